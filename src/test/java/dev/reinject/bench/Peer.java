package dev.reinject.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Another program's run on the same input: it takes files as arguments and prints numbers.
 *
 * @param executable null if the user named none
 */
record Peer(Path executable) {
  Optional<double[]> run(List<Path> files) throws IOException {
    if (executable == null) {
      return Optional.empty();
    }
    List<String> command =
        Stream.concat(Stream.of(executable), files.stream()).map(Path::toString).toList();
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(executable + " failed with status " + process.exitValue());
    }
    return Optional.of(
        Stream.of(said.strip().split("\\s+", -1)).mapToDouble(Double::parseDouble).toArray());
  }
}
