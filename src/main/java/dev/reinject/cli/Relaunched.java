package dev.reinject.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reinject.cli.console.Subcommand;
import java.net.URLDecoder;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** The process that {@link Relaunch} starts. */
public final class Relaunched {
  /** Shorter would stop an orphan sooner, and wake a busy machine more often. */
  private static final long WATCH_NANOS = 50_000_000;

  private Relaunched() {}

  /** Takes the first process's id, and then the command's words, each encoded as in a URL. */
  public static void main(String[] args) {
    Thread watch = new Thread(() -> endWith(Long.parseLong(args[0])));
    watch.setDaemon(true);
    watch.start();
    String[] words = new String[args.length - 1];
    for (int i = 0; i < words.length; i++) {
      words[i] = URLDecoder.decode(args[i + 1], UTF_8);
    }
    Main.main(words);
  }

  /** A process that is killed outright can't pass that on, and the command must not outlive it. */
  private static void endWith(long parent) {
    Optional<ProcessHandle> first = ProcessHandle.of(parent);
    while (first.isPresent() && first.get().isAlive()) {
      LockSupport.parkNanos(WATCH_NANOS);
    }
    System.exit(Subcommand.FAILED);
  }
}
