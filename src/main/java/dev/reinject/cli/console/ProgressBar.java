package dev.reinject.cli.console;

import dev.reinject.io.Text;
import java.io.PrintWriter;
import java.util.function.LongSupplier;

/** One line of standard error with the count, rate and time left. Silent off a terminal. */
public final class ProgressBar implements AutoCloseable {
  private static final int CELLS = 24;
  private static final long REDRAW_NANOS = 100_000_000;

  private final PrintWriter err;
  private final String unit;
  private final boolean shown;
  private final LongSupplier clock;
  private final long start;
  private long drawnAt;
  private int width;

  /** A bar that counts the plural {@code unit}: "rooms". */
  public ProgressBar(PrintWriter err, String unit) {
    this(err, unit, onTerminal(), System::nanoTime);
  }

  ProgressBar(PrintWriter err, String unit, boolean shown, LongSupplier clock) {
    this.err = err;
    this.unit = unit;
    this.shown = shown;
    this.clock = clock;
    this.start = clock.getAsLong();
    this.drawnAt = start;
  }

  /** Java can't ask about standard error alone, so the launcher does and passes on the answer. */
  @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
  private static boolean onTerminal() {
    String told = System.getProperty("reinject.terminal");
    return told == null ? System.console() != null : Boolean.parseBoolean(told);
  }

  /** Reports progress; any thread may call it. */
  public synchronized void update(long done, long total) {
    long now = clock.getAsLong();
    if (!shown || done == 0 || now - drawnAt < REDRAW_NANOS) {
      return;
    }
    drawnAt = now;
    double rate = done * 1e9 / (double) (now - start);
    long left = Math.round((double) (total - done) / rate);
    int filled = (int) (CELLS * done / total);
    String bar = "#".repeat(filled) + "-".repeat(CELLS - filled);
    draw(
        Text.format(
            "[%s] %d/%d %s, %.1f/s, %d:%02d left",
            bar, done, total, unit, rate, left / 60, left % 60));
  }

  /** Wipes the line, so that a message can take its place. */
  @Override
  public synchronized void close() {
    if (width > 0) {
      draw("");
    }
  }

  private void draw(String line) {
    err.print(line + " ".repeat(Math.max(0, width - line.length())) + "\r");
    err.flush();
    width = line.length();
  }
}
