package dev.reinject.movement.terrain;

/**
 * One window of a {@link BitPlane}, cut out as far up and down as it is read. The sweeps from a
 * place read the same rows many times. Not thread-safe.
 */
public final class Strip {
  /** Rows above and below the room that may be read: more than the longest rope. */
  private static final int PAD = 32;

  /** Rows that are cut out ahead of need. */
  private static final int AHEAD = 8;

  private final long[] rows;
  private final long columns;
  private BitPlane plane;
  private int left;

  // The rows that are cut out, both included.
  private int first;
  private int last = -1;

  /** For planes of some rows, of whose windows only some columns count. */
  public Strip(BitPlane plane, int rows, long columns) {
    this.plane = plane;
    this.columns = columns;
    this.rows = new long[rows + 2 * PAD];
  }

  /** Moves to a window of a plane, where reading will start near a row. */
  public void show(BitPlane newPlane, int newLeft, int row) {
    if (newPlane != plane || newLeft != left || row < first || row > last) {
      plane = newPlane;
      left = newLeft;
      first = row;
      last = row - 1;
    }
  }

  public long at(int row) {
    if (row < first || row > last) {
      reach(row);
    }
    return rows[row + PAD];
  }

  private void reach(int row) {
    int from = row < first ? Math.max(-PAD, row - AHEAD) : last + 1;
    int to = row < first ? first - 1 : Math.min(rows.length - PAD - 1, row + AHEAD);
    plane.cut(left, from, to, columns, rows, PAD);
    first = Math.min(first, from);
    last = Math.max(last, to);
  }

  /** Sets more bits in a row. They last until {@link #forget}. */
  public void add(int row, long bits) {
    rows[row + PAD] = at(row) | (bits & columns);
  }

  public void forget() {
    last = first - 1;
  }
}
