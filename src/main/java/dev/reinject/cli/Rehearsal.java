package dev.reinject.cli;

import java.io.OutputStream;

/**
 * Runs the common commands once on the sample, so that the launcher can list the classes that they
 * load and keep those ready-parsed for later starts.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** The one argument is a scratch folder. */
  public static void main(String[] args) {
    run("--help");
    run("generate", "--help");
    run("demo", "-o", args[0]);
  }

  private static void run(String... args) {
    Main.run(args, OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
  }
}
