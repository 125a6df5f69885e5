package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.io.Version;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MainTest {
  @Test
  void helpGoesToStandardOutput() {
    Cli run = Cli.run("--help").succeeded();
    assertThat(run.out()).contains("Usage: reinject", "Examples:");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void helpIsAlsoACommand() {
    assertThat(Cli.run("help")).isEqualTo(Cli.run("--help"));
    assertThat(Cli.run("help", "batch")).isEqualTo(Cli.run("batch", "--help"));
  }

  @Test
  void slipsOfTypingAreExplainedInTheUsersWords() {
    Cli.run("rooms", "sm.sfc", "--room", "Landing", "Site").refused("'Site'", "quotes");
    Cli.run("demo", "--seed", "abc").refused("'abc' is not a whole number.");
    Cli.run("generate", "sm.sfc", "--departure", "50%").refused("'50%' is not a number");
  }

  @Test
  void noCommandIsWrongUsage() {
    assertThat(Cli.run().refused("Usage: reinject").out()).isEmpty();
  }

  @Test
  void anUnknownOptionIsOneLine() {
    assertThat(Cli.run("--frobnicate").refused("--frobnicate", "--help").err()).hasLineCount(1);
  }

  @Test
  void aFullStandardOutputFailsButAClosedPipeDoesNot() {
    assertThat(statusWhenOutputSays("No space left on device")).isEqualTo(1);
    assertThat(statusWhenOutputSays("Broken pipe")).isZero();
  }

  private static int statusWhenOutputSays(String error) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new IOException(error);
          }
        };
    return Main.run(new String[] {"--version"}, failing, OutputStream.nullOutputStream());
  }

  @Test
  void theVersionIsThePoms() throws IOException {
    assertThat(Cli.run("--version").succeeded().out()).contains(Version.NUMBER);
    assertThat(Files.readString(Path.of("pom.xml")))
        .containsPattern("reinject</artifactId>\\s*<version>" + Version.NUMBER + "</version>");
  }
}
