package dev.reinject.wfc;

/**
 * Narrows a copy of a {@link Puzzle} and keeps it arc-consistent, with a trail for undoing that.
 * Most steps remove a pattern or two, so it looks only at the words in which a field has become
 * empty.
 *
 * <p>The order of its work decides how long the trail grows, and so which choices {@link Search}
 * makes final in a large grid. Another order would give other solutions there.
 */
final class Wave {
  /**
   * The longs to each entry of {@link #narrowWords}, and to a round of entries, one for each flag.
   */
  private static final int ENTRY = 4;

  private static final int ROUND = ENTRY * Long.SIZE;

  /** The {@link Side#WIDE_FLAG} of each side. */
  private static final long WIDE = 0x0001_0001_0001_0001L << Side.WIDE_FLAG;

  final Domains cells;
  final UndoLog trail = new UndoLog();
  private final Side[] sides;

  /** The dirty cells, oldest first, as a ring that always has a free slot. */
  private final int[] queue;

  private int head;
  private int tail;

  /**
   * An entry for each word of narrow fields: its {@link Side#tops}, where it and the facing word
   * lie from the cell's start, and that facing word's {@link UndoLog#place} from cell 0. Words that
   * share a flag are a round apart.
   */
  private final long[] narrowWords;

  Wave(Domains cells) {
    this.cells = cells;
    sides = cells.patterns.sides;
    queue = new int[2 * Integer.highestOneBit(cells.count())];
    int most = Math.max(sides[Side.LEFT].tops.length, sides[Side.UP].tops.length);
    narrowWords = new long[ROUND * (1 + most / Side.WIDE_FLAG)];
    for (int direction = 0; direction < 4; direction++) {
      Side side = sides[direction];
      for (int word = 0; word < side.tops.length; word++) {
        int at =
            ROUND * (word / Side.WIDE_FLAG) + ENTRY * (Side.FLAGS * direction + side.flagOf(word));
        int facing = sides[direction ^ 1].offset + word;
        narrowWords[at] = side.tops[word];
        narrowWords[at + 1] = (long) side.offset + word;
        narrowWords[at + 2] = (long) cells.step(direction) + facing;
        narrowWords[at + 3] = UndoLog.place(cells.step(direction), facing);
      }
    }
  }

  /** Starts again from a grid of the same size. */
  void reset(Domains start) {
    System.arraycopy(start.bits, 0, cells.bits, 0, cells.bits.length);
    trail.end = 0;
  }

  /** Keeps only a set's patterns in a cell. False if that leaves some cell with none. */
  boolean narrow(int cell, long[] set, Entropies entropies) {
    trail.reserve(set.length);
    int from = trail.end;
    for (int word = 0; word < set.length; word++) {
      keep(cell, word, set[word]);
    }
    tail = cells.remove(trail, from, queue, tail);
    // No neighbour caused this, so the side that the set is laid out as has news too.
    for (int at = from; at < trail.end; at += 2) {
      cells.mark(cell, 1L << sides[Side.LEFT].flagOf(UndoLog.word(trail.log[at])));
    }
    return propagate(entropies);
  }

  /**
   * Removes from each dirty cell's neighbours the patterns whose edges it has lost. Those of one
   * word have no bearing on those of another, so all are logged first, flag by flag, and then
   * removed.
   */
  private boolean propagate(Entropies entropies) {
    boolean consistent = true;
    while (head != tail) {
      int next = queue[head++ & (queue.length - 1)];
      long changed = cells.clean(next);
      consistent = consistent && cells.size(next) > 0;
      if (consistent) {
        entropies.update(next);
        trail.reserve(cells.patterns.cellWords);
        int from = trail.end;
        long rest = (changed & WIDE) == 0 ? changed : logThroughWide(next, changed);
        trail.end = logNarrow(cells.bits, narrowWords, next, rest, trail.log, trail.end);
        if (trail.end != from) {
          tail = cells.remove(trail, from, queue, tail);
        }
      }
    }
    return consistent;
  }

  /** Takes back every change since the trail had this size. */
  void undo(int mark, Entropies entropies) {
    while (trail.size() > mark) {
      trail.end -= 2;
      long place = trail.log[trail.end];
      int cell = UndoLog.cell(place);
      cells.flip(cell, UndoLog.word(place), trail.log[trail.end + 1], 1);
      entropies.update(cell);
    }
  }

  /**
   * Logs the losses by a cell's flags up to the last that stands for wide fields. Returns the
   * others.
   */
  private long logThroughWide(int cell, long flags) {
    long rest = flags;
    while ((rest & WIDE) != 0) {
      int flag = Long.numberOfTrailingZeros(rest & WIDE);
      trail.end =
          logNarrow(cells.bits, narrowWords, cell, rest & ~(-1L << flag), trail.log, trail.end);
      logWide(cell, flag / Side.FLAGS);
      rest &= -2L << flag;
    }
    return rest;
  }

  /**
   * Logs what a cell's neighbours lose by the narrow fields of some flags. Returns the log's end.
   */
  private static int logNarrow(
      long[] bits, long[] words, int cell, long flags, long[] log, int from) {
    int end = from;
    for (long rest = flags; rest != 0; rest &= rest - 1) {
      int at = ENTRY * Long.numberOfTrailingZeros(rest);
      do {
        long place = words[at + 3] + UndoLog.place(cell, 0);
        long support = Side.support(bits[cell + (int) words[at + 1]], words[at]);
        end = UndoLog.add(log, end, place, bits[cell + (int) words[at + 2]] & ~support);
        at += ROUND;
      } while (at < words.length && words[at] != 0);
    }
    return end;
  }

  /** The same for the wide fields of one side. */
  private void logWide(int cell, int direction) {
    Side side = sides[direction];
    int neighbour = cell + cells.step(direction);
    int facing = sides[direction ^ 1].offset;
    for (int field = 0; field < side.wide.length - 1; field++) {
      if (side.isWideEmpty(field, cells.bits, cell + side.offset)) {
        for (int word = side.wide[field]; word < side.wide[field + 1]; word++) {
          keep(neighbour, facing + word, 0);
        }
      }
    }
  }

  /** Logs that a word of a cell loses all that is not in a mask. */
  private void keep(int cell, int word, long mask) {
    long gone = cells.bits[cell + word] & ~mask;
    if (gone != 0) {
      trail.end = UndoLog.add(trail.log, trail.end, UndoLog.place(cell, word), gone);
    }
  }
}
