package dev.reinject.analyze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reinject.io.Json;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a script in a page in headless Chromium. Skips the test if that is not on the PATH. */
final class Browser {
  private Browser() {}

  /** The value that the body of an async function returns, once the page has loaded. */
  static JsonNode evaluate(Path page, String body) throws IOException, InterruptedException {
    Optional<Path> chromium =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .flatMap(dir -> Stream.of(Path.of(dir, "chromium"), Path.of(dir, "chromium-browser")))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(chromium.isPresent(), "needs chromium on the PATH");
    String script =
        """
        <script>(async () => { %s })().catch(error => "failed: " + error).then(value => {
          const bytes = new TextEncoder().encode(JSON.stringify(value));
          document.body.dataset.result = btoa(Array.from(bytes, b => String.fromCharCode(b)).join(""));
        });</script></body>"""
            .formatted(body);
    Path probe = page.resolveSibling("probe.html");
    Files.writeString(probe, Files.readString(page).replace("</body>", script));
    Path dom = page.resolveSibling("dom.html");
    List<String> command = new ArrayList<>(List.of(chromium.get().toString(), "--headless"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox"); // Chromium won't start as root otherwise.
    }
    command.addAll(
        List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--user-data-dir=" + page.resolveSibling("profile"),
            "--virtual-time-budget=20000",
            "--dump-dom",
            probe.toUri().toString()));
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(dom.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(process.waitFor(120, TimeUnit.SECONDS)).as("Chromium ended").isTrue();
    } finally {
      process.destroy();
    }
    Matcher result = Pattern.compile("data-result=\"([^\"]*)\"").matcher(Files.readString(dom));
    assertThat(result.find()).as("the script ran to its end").isTrue();
    return Json.parse(Base64.getDecoder().decode(result.group(1)), "the result", JsonNode.class);
  }
}
