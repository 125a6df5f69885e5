package dev.reinject.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Runs real processes in a folder, for what can't be tested inside one. */
final class Shell {
  final Map<String, String> environment = new HashMap<>();
  private final Path dir;

  Shell(Path dir) {
    this.dir = dir;
  }

  /** Writes an executable shell script. */
  Path script(String name, String body) throws IOException {
    Path file = dir.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  /** A stand-in for the launcher that runs the classes under test, with options for Java. */
  Path reinject(String javaOptions) throws IOException {
    return java(javaOptions, Main.class);
  }

  Path java(String javaOptions, Class<?> main) throws IOException {
    environment.put("CLASSPATH", System.getProperty("java.class.path"));
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    return script(
        "bin/reinject",
        "exec '"
            + java
            + "' -XX:TieredStopAtLevel=1 -XX:-UsePerfData "
            + javaOptions
            + " '"
            + main.getName()
            + "' \"$@\"");
  }

  Process start(Object... command) throws IOException {
    ProcessBuilder process =
        new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList())
            .directory(dir.toFile())
            .redirectOutput(dir.resolve("stdout").toFile())
            .redirectError(dir.resolve("stderr").toFile());
    process.environment().putAll(environment);
    return process.start();
  }

  Cli run(Object... command) throws IOException {
    int status = start(command).onExit().join().exitValue();
    return new Cli(
        status, Files.readString(dir.resolve("stdout")), Files.readString(dir.resolve("stderr")));
  }
}
