package dev.reinject.cli;

import dev.reinject.io.OutputFile;
import dev.reinject.sample.SampleImage;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Runs the common commands once on the sample, so that the launcher can list the classes that they
 * load and keep those ready-parsed for later starts.
 */
public final class Rehearsal {
  /** A word that starts with a slash is a file in the scratch folder. */
  static final String COMMANDS =
      """
      --help
      generate --help
      info /s.sfc
      rooms /s.sfc --json
      generate /s.sfc --room CinderRun --preset paper -o /a.sfc --preview /a.png --report /a.json
      generate /s.sfc --room QuietNook --room CinderRun --departure 0.05 --seed 1 -o /b.bps
      patch /s.sfc /b.bps -o /b.sfc
      batch /s.sfc --settings /a.json --seeds 1..2 --format ips -o /batch
      check /b.sfc --against /s.sfc --room CinderRun --json
      render /s.sfc --room QuietNook -o /room.png
      export /b.sfc --room CinderRun -o /room.json
      inject /s.sfc /room.json -o /c.sfc
      """;

  private Rehearsal() {}

  /** The one argument is an empty scratch folder. */
  public static void main(String[] args) {
    OutputFile.of(Path.of(args[0], "s.sfc"), true).writeUnsynced(SampleImage.bytes());
    for (String command : COMMANDS.lines().toList()) {
      Main.run(
          words(command, args[0]),
          OutputStream.nullOutputStream(),
          OutputStream.nullOutputStream());
    }
  }

  static String[] words(String command, String folder) {
    return Arrays.stream(command.split(" "))
        .map(word -> word.startsWith("/") ? folder + word : word)
        .toArray(String[]::new);
  }
}
