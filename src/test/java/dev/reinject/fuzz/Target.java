package dev.reinject.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.io.BadInputException;
import dev.reinject.io.JobFailedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A parser to fuzz. It may refuse an input with a message; anything else thrown is a finding. */
interface Target {
  List<String> NAMES =
      List.of(
          "lz5",
          "bps",
          "ips",
          "json",
          "tiled",
          "raw",
          "vglc",
          "judge",
          "settings",
          "manifest",
          "recording",
          "zip",
          "tables",
          "commands");

  static Target named(String name, Path scratch) throws IOException {
    return switch (name) {
      case "lz5" -> new StreamTarget();
      case "bps", "ips" -> new PatchTarget(name);
      case "json", "tiled", "raw" -> new RoomFileTarget(name);
      case "vglc" -> new VglcTarget(scratch);
      case "judge" -> new JudgeTarget();
      case "settings" -> new SettingsTarget(scratch);
      case "manifest" -> new ManifestTarget(scratch);
      case "recording" -> new RecordingTarget(scratch);
      case "zip" -> new ZipTarget(scratch);
      case "tables" -> new TablesTarget();
      case "commands" -> new CommandsTarget(scratch);
      default -> throw new IllegalArgumentException("the targets are " + NAMES);
    };
  }

  /** Valid inputs to start from. */
  List<byte[]> seeds() throws IOException;

  /** Parses an input, and checks what can be checked of the result. */
  void accept(byte[] input) throws IOException;

  /** Whether the input was taken rather than refused. */
  default boolean survives(byte[] input) throws IOException {
    try {
      accept(input);
      return true;
    } catch (BadInputException refusal) {
      return false;
    } catch (JobFailedException failure) {
      // Our own read-back is a last defence: an input that reaches it has found a bug.
      assertThat(failure).hasMessageNotContaining("read-back");
      return false;
    }
  }
}
