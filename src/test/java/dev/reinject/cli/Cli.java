package dev.reinject.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reinject.io.Json;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** One run of the command line in this process: its exit status and what it printed. */
public record Cli(int status, String out, String err) {
  /** Runs {@code reinject} with these arguments; paths and numbers are turned into text. */
  public static Cli run(Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(Arrays.stream(args).map(String::valueOf).toArray(String[]::new), out, err);
    return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Asserts exit status 0. */
  public Cli succeeded() {
    assertThat(status).as("exit status; standard error was: %s", err).isZero();
    return this;
  }

  /** Asserts exit status 2 and a message with these parts. */
  public Cli refused(String... parts) {
    return stopped(2, parts);
  }

  /** Asserts exit status 1 and a message with these parts. */
  public Cli failed(String... parts) {
    return stopped(1, parts);
  }

  /** Standard output, which must be exactly one JSON document. */
  public JsonNode json() {
    return Json.parse(out.getBytes(UTF_8), "standard output", JsonNode.class);
  }

  private Cli stopped(int expected, String... parts) {
    assertThat(status).as("exit status; standard error was: %s", err).isEqualTo(expected);
    assertThat(err).doesNotContain("Exception", "\tat ", "a bug in reinject");
    for (String part : parts) {
      assertThat(err).contains(part);
    }
    return this;
  }
}
