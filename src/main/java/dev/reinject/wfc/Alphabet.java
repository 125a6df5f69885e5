package dev.reinject.wfc;

/** Gives each distinct tile record a small number, which is all that the solver sees of it. */
public final class Alphabet {
  private final TupleIndex index = new TupleIndex(2);

  public int size() {
    return index.count();
  }

  public int add(long record) {
    return index.add(halves(record));
  }

  public int[] addAll(long[] records) {
    int[] tiles = new int[records.length];
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = add(records[i]);
    }
    return tiles;
  }

  /** The record's number, or -1 if it was never added. */
  public int find(long record) {
    return index.find(halves(record));
  }

  public long record(int tile) {
    return (long) index.get(tile, 0) << 32 | Integer.toUnsignedLong(index.get(tile, 1));
  }

  private static int[] halves(long record) {
    return new int[] {(int) (record >> 32), (int) record};
  }
}
