package dev.reinject.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.emulator.Recording;
import dev.reinject.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads recorded input. What is accepted must store and load as itself. */
final class RecordingTarget implements Target {
  private static final String RUN =
      """
      {"format": "reinject-input", "version": 1, "room": "8F92B3", "state": "8F92C5",
       "entry": "838922", "items": "bombs,morph", "energy": 99, "missiles": 0, "supers": 0,
       "power_bombs": 0, "ending": {"kind": "left", "door": 1, "x": 8, "y": 0},
       "input": ["1", "12 RIGHT A", "3 DOWN X"]}
      """;

  private final Path file;

  RecordingTarget(Path scratch) {
    file = scratch.resolve("run.json");
  }

  @Override
  public List<byte[]> seeds() {
    return List.of(RUN.getBytes(UTF_8));
  }

  @Override
  public void accept(byte[] input) throws IOException {
    Recording recording = Recording.read(Files.write(file, input));
    assertThat(recording.ending().describe()).isNotBlank();
    assertThat(Recording.read(Files.write(file, Json.document(recording).getBytes(UTF_8))))
        .isEqualTo(recording);
  }
}
