package dev.reinject.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reinject.cli.Main;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A way to start reinject as a whole process, and to time it. */
record Invocation(List<String> start) {
  /** Seconds by the wall clock, and of CPU time in every thread and child. */
  record Timing(double wall, double cpu, int status) {}

  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final Pattern MINUTES_AND_SECONDS = Pattern.compile("(\\d+)m([\\d.]+)s");

  /** The checkout's launcher, once it has built the jar and its archive of classes. */
  static Invocation launcher(Path checkout) throws IOException {
    Invocation launcher = new Invocation(List.of(checkout.resolve("scripts/reinject").toString()));
    launcher.succeed(checkout, "--version");
    return launcher;
  }

  static Invocation javaJar(Path jar) {
    return new Invocation(List.of(JAVA, "-jar", jar.toString()));
  }

  /** The calls behind a command, in a Java with no options, as a program on the API has it. */
  static Invocation api(Path jar) {
    return new Invocation(List.of(JAVA, "-cp", jar.toString(), Main.class.getName()));
  }

  Timing succeed(Path folder, String... words) throws IOException {
    Timing timing = time(folder, List.of(words));
    if (timing.status != 0) {
      throw new IOException(String.join(" ", words) + " ended with status " + timing.status);
    }
    return timing;
  }

  /** Java can't ask for the CPU time of a process that has ended, but a shell can. */
  Timing time(Path folder, List<String> words) throws IOException {
    List<String> command =
        new ArrayList<>(List.of("sh", "-c", "\"$@\" >/dev/null 2>&1; s=$?; times; exit $s", "sh"));
    command.addAll(start);
    command.addAll(words);
    long before = System.nanoTime();
    Process process = new ProcessBuilder(command).directory(folder.toFile()).start();
    String times = new String(process.getInputStream().readAllBytes(), UTF_8);
    int status = process.onExit().join().exitValue();
    double wall = (System.nanoTime() - before) / 1e9;
    double cpu = 0;
    for (Matcher time = MINUTES_AND_SECONDS.matcher(times.replace(',', '.')); time.find(); ) {
      cpu += 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2));
    }
    return new Timing(wall, cpu, status);
  }
}
