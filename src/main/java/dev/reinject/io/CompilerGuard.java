package dev.reinject.io;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Keeps a fault in Java 17's optimising compiler from crashing a program that calls the API.
 * Profiled loop predication can move an array read above its bounds check, and a running Java can't
 * switch that off. Where it is on, our own classes are left to the simpler compiler. The caller's
 * classes are compiled as before.
 */
public final class CompilerGuard {
  private static final int FAULTY_JAVA = 17;

  /** The second keeps our lambdas out of the library's compiled loops. */
  private static final String DIRECTIVES =
      """
      [{match: "dev/reinject/*.*", c2: {Exclude: true}},
       {match: "java/*.*", c2: {inline: "-dev/reinject/*.*"}}]
      """;

  private static boolean tried;

  private CompilerGuard() {}

  /** Does its work on the first call only. */
  public static synchronized void install() {
    // Asking Java takes a tenth of a short command's time, so the launchers give the answer.
    if (tried || Boolean.getBoolean("reinject.guarded")) {
      return;
    }
    tried = true;
    try {
      if (Runtime.version().feature() == FAULTY_JAVA && predicationIsOn()) {
        addDirectives();
      }
    } catch (IOException | JMException | IllegalArgumentException | LinkageError e) {
      // This Java has another compiler, or no way to direct it. The job itself can still be done.
    }
  }

  private static boolean predicationIsOn() {
    HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    return vm != null && vm.getVMOption("UseProfiledLoopPredicate").getValue().equals("true");
  }

  private static void addDirectives() throws IOException, JMException {
    Path file = Files.createTempFile("reinject", ".json");
    try {
      Files.writeString(file, DIRECTIVES);
      ManagementFactory.getPlatformMBeanServer()
          .invoke(
              new ObjectName("com.sun.management:type=DiagnosticCommand"),
              "compilerDirectivesAdd",
              new Object[] {new String[] {"\"" + file + "\""}},
              new String[] {String[].class.getName()});
    } finally {
      Files.delete(file);
    }
  }
}
