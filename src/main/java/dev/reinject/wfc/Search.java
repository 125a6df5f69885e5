package dev.reinject.wfc;

import java.util.Objects;

/** One run of observe and propagate, with backtracking. */
final class Search {
  /** Dead ends at one depth before the cause is taken to lie further back. */
  private static final int PATIENCE = 6;

  /** Changes that can be undone. Older choices are final, which bounds memory on a large grid. */
  private static final int MEMORY = 16_384;

  private final Patterns patterns;
  private final Domains domains;
  private final Wave wave;
  private final EntropyTree tree;
  private final Rng rng;
  private final Bias bias;

  // The choices in force, oldest first.
  private final int[] marks;
  private final int[] chosenCell;
  private final int[] chosenPattern;
  private int depth;
  private int settled;

  private final int[] candidates;
  private final double[] cumulative;

  Search(Patterns patterns, Domains domains, Wave wave, Rng rng, Bias bias) {
    this.patterns = patterns;
    this.domains = domains;
    this.wave = wave;
    this.rng = rng;
    this.bias = bias;
    tree = new EntropyTree(wave.cells, rng);
    marks = new int[wave.cells.length];
    chosenCell = new int[wave.cells.length];
    chosenPattern = new int[wave.cells.length];
    candidates = new int[patterns.count()];
    cumulative = new double[patterns.count()];
  }

  /** Decides every cell, unless that takes more than {@code budget} dead ends. */
  boolean run(int budget) {
    int deadEnds = 0;
    int deepest = 0;
    int stuck = 0;
    for (int cell = tree.least(); cell >= 0; cell = tree.least()) {
      int pattern = draw(cell);
      marks[depth] = wave.mark();
      chosenCell[depth] = cell;
      chosenPattern[depth++] = pattern;
      boolean consistent = narrow(cell, domains.single(pattern));
      while (!consistent) {
        if (depth == settled || deadEnds++ == budget) {
          return false;
        }
        stuck = depth > deepest ? 1 : stuck + 1;
        deepest = Math.max(deepest, depth);
        if (stuck % PATIENCE == 0) {
          // Trying every pattern near a dead end is hopeless when an older choice caused it.
          retreat(Math.max(settled, depth - (4 << Math.min(16, stuck / PATIENCE))));
          consistent = true;
        } else {
          retreat(depth - 1);
          consistent = ban(chosenCell[depth], chosenPattern[depth]);
        }
      }
      for (; settled < depth - 1 && wave.trailSize() - marks[settled] > MEMORY; settled++) {
        wave.forget(marks[settled], marks[settled + 1]);
      }
    }
    return true;
  }

  private boolean ban(int cell, int pattern) {
    long[] bits = wave.cells[cell].bits.clone();
    bits[pattern / 64] &= ~(1L << pattern);
    return narrow(cell, Objects.requireNonNull(domains.of(bits, wave.cells[cell])));
  }

  private boolean narrow(int cell, Domain domain) {
    int from = wave.trailSize();
    if (wave.narrow(cell, domain) >= 0) {
      return false;
    }
    refresh(from, wave.trailSize());
    return true;
  }

  private void retreat(int toDepth) {
    int end = wave.trailSize();
    depth = toDepth;
    wave.undo(marks[depth]);
    refresh(marks[depth], end);
  }

  private void refresh(int from, int to) {
    for (int entry = from; entry < to; entry++) {
      tree.update(wave.changed(entry));
    }
  }

  /** One of a cell's patterns, by weight. */
  private int draw(int cell) {
    long[] bits = wave.cells[cell].bits;
    int x = cell % wave.width;
    int y = cell / wave.width;
    int count = 0;
    double total = 0;
    for (int word = 0; word < bits.length; word++) {
      for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
        int pattern = word * 64 + Long.numberOfTrailingZeros(rest);
        total += patterns.weight[pattern] * bias.factor(x, y, pattern);
        candidates[count] = pattern;
        cumulative[count++] = total;
      }
    }
    double target = rng.nextDouble() * total;
    int index = 0;
    while (index < count - 1 && cumulative[index] <= target) {
      index++;
    }
    return candidates[index];
  }
}
