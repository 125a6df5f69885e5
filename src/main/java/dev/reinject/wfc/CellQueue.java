package dev.reinject.wfc;

/** Cells in the order that they were added, each at most once. */
final class CellQueue {
  private final int[] ring;
  private final boolean[] queued;
  private int head;
  private int tail;

  CellQueue(int cells) {
    ring = new int[Integer.highestOneBit(cells) * 2];
    queued = new boolean[cells];
  }

  boolean isEmpty() {
    return head == tail;
  }

  void add(int cell) {
    ring[tail & (ring.length - 1)] = cell;
    tail += queued[cell] ? 0 : 1;
    queued[cell] = true;
  }

  int remove() {
    int cell = ring[head++ & (ring.length - 1)];
    queued[cell] = false;
    return cell;
  }
}
