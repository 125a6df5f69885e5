package dev.reinject.wfc;

import java.util.Arrays;

/** The solver's trail: a log of the bits removed from a wave. Backtracking reads it in reverse. */
final class UndoLog {
  int[] words = new int[1024];
  long[] masks = new long[1024];
  int size;

  /** Makes room for so many entries. */
  void reserve(int entries) {
    if (size + entries > words.length) {
      words = Arrays.copyOf(words, 2 * (size + entries));
      masks = Arrays.copyOf(masks, words.length);
    }
  }

  /** Logs the bits that a word has lost. Space must be reserved. */
  void add(int word, long mask) {
    words[size] = word;
    masks[size++] = mask;
  }

  /** Drops the oldest entries, whose changes become final. */
  void forget(int entries) {
    size -= entries;
    System.arraycopy(words, entries, words, 0, size);
    System.arraycopy(masks, entries, masks, 0, size);
  }
}
