package dev.reinject.cli;

import dev.reinject.io.OutputFile;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** {@code --force}, for a command that declares its own output options. */
class ForceOption {
  @Option(names = "--force", description = "Replace output files that already exist.")
  boolean force;

  /** A file to write, which may be none of the inputs. */
  final OutputFile fileAt(Path path, Path... inputs) {
    return OutputFile.of(path, force, inputs);
  }
}
