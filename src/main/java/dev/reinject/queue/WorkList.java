package dev.reinject.queue;

/**
 * A queue of small numbers that holds each at most once. It never allocates, as searches run it
 * hot.
 */
public final class WorkList {
  private final int[] ring;
  private final boolean[] waiting;
  private int head;
  private int tail;

  /** For the numbers below a limit. */
  public WorkList(int limit) {
    ring = new int[Integer.highestOneBit(limit) * 2];
    waiting = new boolean[limit];
  }

  public boolean isEmpty() {
    return head == tail;
  }

  public void add(int number) {
    // The ring always has a free slot, so this can write first and needs no branch.
    ring[tail & (ring.length - 1)] = number;
    tail += waiting[number] ? 0 : 1;
    waiting[number] = true;
  }

  public int remove() {
    int number = ring[head++ & (ring.length - 1)];
    waiting[number] = false;
    return number;
  }
}
