package dev.reinject.lz5;

import static dev.reinject.lz5.Command.LONG_LENGTH;
import static dev.reinject.lz5.Command.NEAR_DISTANCE;
import static dev.reinject.lz5.Command.SHORT_LENGTH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The shortest sequence of commands for some data.
 *
 * <p>Any command still works, at no greater cost, with its first output byte taken off. So being
 * further on is never worse, and it is enough to know the furthest position that each number of
 * stream bytes can reach. The search steps through costs rather than positions, and looks for a
 * match only at those furthest positions, and only for one long enough to get further still.
 */
final class OptimalParse {
  /** The most that a command other than a literal costs. */
  private static final int MAX_COST = 4;

  private final byte[] data;
  private final WordReader words;
  private final MatchFinder matches;

  /** By cost: the furthest position reached. */
  private int[] reach = new int[1024];

  /** By cost: the last step on that way, as {@code source << 14 | its cost << 3 | command}. */
  private int[] lastStep = new int[reach.length];

  /**
   * Costs from which a literal may start, as a ring from {@link #first} up to {@link #last}. They
   * rise, and their {@link #saving} falls, so the first is the best.
   */
  private final int[] literalStarts = new int[2 * LONG_LENGTH];

  private int first;
  private int last;

  /** The cost being extended; when the search is over, that of the whole data. */
  private int cost;

  OptimalParse(byte[] data) {
    this.data = data;
    words = new WordReader(data);
    matches = new MatchFinder(words);
    int furthest = -1;
    while (reach[cost] < data.length) {
      if (reach[cost] > furthest) {
        furthest = reach[cost];
        offerFills(furthest);
        offerCopies(furthest);
      }
      cost++;
      if (cost + MAX_COST == reach.length) {
        reach = Arrays.copyOf(reach, 2 * reach.length);
        lastStep = Arrays.copyOf(lastStep, reach.length);
      }
      offerLiteral();
    }
  }

  /** Whether these are the bytes that it parsed, as they were then. */
  boolean isOf(byte[] other) {
    return words.holds(other);
  }

  /** The length of the stream, with its end marker. */
  int size() {
    return cost + 1;
  }

  List<ParsedCommand> steps() {
    List<ParsedCommand> steps = new ArrayList<>();
    for (int after = cost; after > 0; ) {
      int step = lastStep[after];
      int before = after - (step >> 3 & 0x7FF);
      int start = reach[before];
      steps.add(ParsedCommand.of(Command.ofCode(step), start, reach[after] - start, step >> 14));
      after = before;
    }
    Collections.reverse(steps);
    return steps;
  }

  /** Offers the best literal that ends at the current cost. */
  private void offerLiteral() {
    if (cost < 2) {
      return;
    }
    int mask = literalStarts.length - 1;
    int newest = cost - 2;
    while (last > first && saving(literalStarts[(last - 1) & mask]) <= saving(newest)) {
      last--;
    }
    literalStarts[last++ & mask] = newest;
    if (cost - literalStarts[first & mask] > LONG_LENGTH + 2) {
      first++;
    }
    // A later start saves at least one byte less, which a shorter header can only win back.
    int start = literalStarts[first & mask];
    int size = cost - start;
    int length = size - 1 <= SHORT_LENGTH ? size - 1 : size - 2;
    reach(cost, Math.min(data.length, reach[start] + length), Command.LITERAL, size, 0);
  }

  private int saving(int atCost) {
    return reach[atCost] - atCost;
  }

  /** Fills go before copies so that they win ties: the game runs them four times as fast. */
  private void offerFills(int at) {
    int max = Math.min(LONG_LENGTH, data.length - at);
    if (max < 2) {
      return;
    }
    int alternating = 2 + words.commonLength(at, at + 2, max - 2, 0);
    if (data[at] == data[at + 1]) {
      offer(Command.BYTE_FILL, at, alternating, 0);
      return;
    }
    // Never one byte long: on that, the decompressors of some hacks run away.
    offer(Command.WORD_FILL, at, alternating, 0);
    int rising = 1;
    while (rising < max && data[at + rising] == (byte) (data[at] + rising)) {
      rising++;
    }
    offer(Command.RISING_FILL, at, rising, 0);
  }

  private void offerCopies(int at) {
    offerCopy(Command.NEAR_COPY, at, NEAR_DISTANCE, 0);
    offerCopy(Command.FAR_COPY, at, at, 0);
    offerCopy(Command.INVERTED_FAR_COPY, at, at, -1);
    offerCopy(Command.INVERTED_NEAR_COPY, at, NEAR_DISTANCE, -1);
  }

  private void offerCopy(Command command, int at, int window, int invert) {
    int shortCost = 1 + command.operandBytes;
    int min = lengthToGain(at, shortCost);
    if (min > command.maxShortLength()) {
      min = lengthToGain(at, shortCost + 1);
    }
    int max = Math.min(command.maxLength(), data.length - at);
    int length = matches.longest(at, min, max, window, invert);
    if (length > 0) {
      offer(command, at, length, matches.source());
    }
  }

  /** The least length at which a command of this size beats a literal and all offers so far. */
  private int lengthToGain(int at, int size) {
    int known = at + size - 1;
    for (int i = 1; i <= size; i++) {
      known = Math.max(known, reach[cost + i]);
    }
    return known - at + 1;
  }

  private void offer(Command command, int at, int length, int source) {
    int size = 1 + command.operandBytes;
    int shortLength = Math.min(length, command.maxShortLength());
    reach(cost + size, at + shortLength, command, size, source);
    if (length > shortLength) {
      reach(cost + size + 1, at + length, command, size + 1, source);
    }
  }

  private void reach(int atCost, int position, Command command, int size, int source) {
    if (position > reach[atCost]) {
      reach[atCost] = position;
      lastStep[atCost] = source << 14 | size << 3 | command.ordinal();
    }
  }
}
