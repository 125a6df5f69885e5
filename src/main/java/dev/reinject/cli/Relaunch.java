package dev.reinject.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reinject.io.Text;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What {@code java -jar} runs. A jar can't name options for Java, so this starts the command in a
 * second Java process with the launcher's options, and waits for it.
 */
public final class Relaunch {
  private Relaunch() {}

  public static void main(String[] typed) {
    String[] args = WindowsArguments.restore(typed);
    List<String> usersOptions = ManagementFactory.getRuntimeMXBean().getInputArguments();
    if (mustStay(usersOptions, args)) {
      Main.main(args);
      return;
    }
    ProcessBuilder second = new ProcessBuilder(command(usersOptions, args)).inheritIO();
    // What these hold is among the user's options already.
    second.environment().remove("JAVA_TOOL_OPTIONS");
    second.environment().remove("JDK_JAVA_OPTIONS");
    try {
      Process process = second.start();
      Runtime.getRuntime().addShutdownHook(new Stopper(process));
      System.exit(process.waitFor());
    } catch (IOException | InterruptedException cantStart) {
      Main.main(args);
    }
  }

  /**
   * Whether the command belongs in this process: a debugger or profiler watches it, the user has
   * chosen its collector, or it holds a file that the shell opened for {@code <(...)}.
   */
  static boolean mustStay(List<String> usersOptions, String[] args) {
    for (String option : usersOptions) {
      if (option.startsWith("-agent")
          || option.startsWith("-javaagent")
          || option.startsWith("-XX:StartFlightRecording")
          || (option.startsWith("-XX:+Use") && option.endsWith("GC"))) {
        return true;
      }
    }
    for (String word : args) {
      if (word.contains("/dev/fd/") || word.contains("/proc/self/")) {
        return true;
      }
    }
    return false;
  }

  static List<String> command(List<String> usersOptions, String[] args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    for (String line : Text.resource(Relaunch.class, "java-options").split("\n", -1)) {
      if (line.startsWith("-")) {
        command.add(line);
      }
    }
    // A job of a few seconds ends before the optimising compiler could repay its work.
    command.add(isLong(args) ? "-XX:+TieredCompilation" : "-XX:TieredStopAtLevel=1");
    command.addAll(usersOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.add(Relaunched.class.getName());
    command.add(Long.toString(ProcessHandle.current().pid()));
    for (String word : args) {
      // Plain ASCII survives any locale, and Windows' rules for quotes and wildcards.
      command.add(URLEncoder.encode(word, UTF_8).replace("*", "%2A"));
    }
    return command;
  }

  /** The file's two lines are the signs of a long job, and the commands that never are one. */
  private static boolean isLong(String[] args) {
    String[] lines = Text.resource(Relaunch.class, "long-jobs").split("\\R", -1);
    if (args.length > 0 && List.of(lines[1].split(" ", -1)).contains(args[0])) {
      return false;
    }
    List<String> signs = List.of(lines[0].split(" ", -1));
    for (String word : args) {
      if (signs.contains(word.split("=", -1)[0])) {
        return true;
      }
    }
    return false;
  }

  /** Passes a stop signal on, and lets the command clear up before this process ends. */
  private static final class Stopper extends Thread {
    private final Process process;

    Stopper(Process process) {
      this.process = process;
    }

    @Override
    public void run() {
      // Windows can only kill, but there Ctrl-C reaches both processes.
      if (process.supportsNormalTermination()) {
        process.destroy();
      }
      try {
        process.waitFor();
      } catch (InterruptedException e) {
        interrupt();
      }
    }
  }
}
