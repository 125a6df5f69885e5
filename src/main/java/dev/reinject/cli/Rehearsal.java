package dev.reinject.cli;

import dev.reinject.cli.console.Subcommand;
import dev.reinject.io.OutputFile;
import dev.reinject.sample.SampleImage;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the common commands once on the sample, so that the launcher can list the classes that they
 * load and keep those ready-parsed for later starts.
 */
public final class Rehearsal {
  /** A word that starts with a slash is a file in the scratch folder. */
  private static final String COMMANDS =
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
      playtest /s.sfc --room CinderRun --items all
      """;

  private Rehearsal() {}

  /** The one argument is an empty scratch folder. */
  public static void main(String[] args) {
    failures(Path.of(args[0]));
  }

  /** Runs them all, and returns those that failed. */
  static List<String> failures(Path folder) {
    OutputFile.of(folder.resolve("s.sfc"), true).writeUnsynced(SampleImage.bytes());
    OutputStream nowhere = OutputStream.nullOutputStream();
    List<String> failures = new ArrayList<>();
    for (String command : COMMANDS.lines().toList()) {
      String[] words =
          Arrays.stream(command.split(" "))
              .map(word -> word.startsWith("/") ? folder + word : word)
              .toArray(String[]::new);
      if (Main.run(words, nowhere, nowhere) != Subcommand.DONE) {
        failures.add(command);
      }
    }
    return failures;
  }
}
