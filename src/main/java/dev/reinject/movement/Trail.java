package dev.reinject.movement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A log of a {@link Sweep}, from which one path through it can be read back. */
final class Trail {
  /**
   * A change of row followed by a spread sideways.
   *
   * @param seeds the positions that came from {@code fromRow}
   * @param chained whether they came from the entry just before, rather than from any earlier one
   * @param fallen how many rows the fall that this is part of has covered
   */
  private record Entry(
      int fromRow, int row, long seeds, long reached, boolean chained, int fallen) {}

  /** A fall this long clears a ledge with room to spare. */
  private static final int COMFORTABLE_ROWS = 2;

  private final List<Entry> entries = new ArrayList<>();

  void clear() {
    entries.clear();
  }

  void add(int fromRow, int row, long seeds, long reached, boolean chained, int fallen) {
    entries.add(new Entry(fromRow, row, seeds, reached, chained, fallen));
  }

  /** A path to a position of the window, or to one next to it; from its start to its end. */
  List<Point> pathTo(int left, int column, int row) {
    List<Point> path = new ArrayList<>();
    path.add(point(column, row));
    long bit = 1L << (column - left);
    int at = ending(row, bit);
    if (at < 0) {
      bit = bit << 1 | bit >>> 1;
      at = ending(row, bit);
    }
    while (at >= 0) {
      Entry entry = entries.get(at);
      bit = Long.lowestOneBit(bit & entry.reached);
      path.add(point(left + Long.numberOfTrailingZeros(bit), entry.row));
      bit = nearest(entry, bit);
      path.add(point(left + Long.numberOfTrailingZeros(bit), entry.fromRow));
      at = entry.chained ? at - 1 : earliest(entry.fromRow, bit, at);
    }
    Collections.reverse(path);
    return path.stream().distinct().toList();
  }

  private static Point point(int column, int row) {
    return new Point(column * Cells.SIZE, row * Cells.SIZE);
  }

  /** Falls are logged from the highest down, so the last that does the job is the quickest. */
  private int ending(int row, long bits) {
    for (int at = entries.size() - 1; at >= 0; at--) {
      Entry entry = entries.get(at);
      if (entry.row == row && (entry.reached & bits) != 0 && entry.fallen >= COMFORTABLE_ROWS) {
        return at;
      }
    }
    return earliest(row, bits, entries.size());
  }

  private int earliest(int row, long bits, int before) {
    for (int at = 0; at < before; at++) {
      if (entries.get(at).row == row && (entries.get(at).reached & bits) != 0) {
        return at;
      }
    }
    return -1;
  }

  /** The seed from which the spread came to a position. */
  private static long nearest(Entry entry, long bit) {
    long around = bit;
    while ((around & entry.seeds) == 0) {
      long wider = around | ((around << 1 | around >>> 1) & entry.reached);
      if (wider == around) {
        return bit;
      }
      around = wider;
    }
    return Long.lowestOneBit(around & entry.seeds);
  }
}
