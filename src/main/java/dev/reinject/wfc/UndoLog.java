package dev.reinject.wfc;

import java.util.Arrays;

/** The solver's trail: a log of the bits removed from a wave. Backtracking reads it in reverse. */
final class UndoLog {
  /** Two for each entry: a {@link #place}, and the bits that it has lost. */
  long[] log = new long[1024];

  /** Where the next entry goes. */
  int end;

  /**
   * One word of a cell. The place of a word in another cell is {@code place(step, 0)} further on.
   */
  static long place(int cell, int word) {
    return (long) cell << 32 | word;
  }

  static int cell(long place) {
    return (int) (place >> 32);
  }

  static int word(long place) {
    return (int) place;
  }

  int size() {
    return end / 2;
  }

  /** Makes room for so many entries. */
  void reserve(int entries) {
    if (end + 2 * entries > log.length) {
      log = Arrays.copyOf(log, 2 * end + 4 * entries);
    }
  }

  /**
   * Logs the bits that a place loses, if there are any, and returns the new end. Space must be
   * reserved even for none. It is static so that a loop can keep the end in a register.
   */
  static int add(long[] log, int end, long place, long mask) {
    // About one mask in three has bits. A branch on that would often be mispredicted.
    log[end] = place;
    log[end + 1] = mask;
    return end + ((int) ((mask | -mask) >> 63) & 2);
  }

  /** Drops the oldest entries, whose changes become final. */
  void forget(int entries) {
    end -= 2 * entries;
    System.arraycopy(log, 2 * entries, log, 0, end);
  }
}
