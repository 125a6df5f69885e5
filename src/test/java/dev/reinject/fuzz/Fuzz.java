package dev.reinject.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Jazzer's entry points; scripts/fuzz runs them. */
public final class Fuzz {
  private static Target target;

  private Fuzz() {}

  /** Takes the target's name and a work folder, whose {@code corpus} gets the seeds. */
  public static void fuzzerInitialize(String[] args) throws IOException {
    Path folder = Path.of(args[1]);
    target = Target.named(args[0], folder);
    List<byte[]> seeds = target.seeds();
    for (int i = 0; i < seeds.size(); i++) {
      Files.write(folder.resolve("corpus/seed-" + i), seeds.get(i));
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    target.survives(input);
  }
}
