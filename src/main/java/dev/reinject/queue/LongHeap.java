package dev.reinject.queue;

import java.util.Arrays;

/** A priority queue of longs, least first. Unlike the JDK's, it makes no object for each. */
public final class LongHeap {
  private long[] heap = new long[64];
  private int size;

  public boolean isEmpty() {
    return size == 0;
  }

  /** The least, of a heap that is not empty. */
  public long peek() {
    return heap[0];
  }

  public void add(long value) {
    if (size == heap.length) {
      heap = Arrays.copyOf(heap, 2 * size);
    }
    int at = size++;
    for (; at > 0 && heap[(at - 1) / 2] > value; at = (at - 1) / 2) {
      heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = value;
  }

  /** Takes the least out of a heap that is not empty. */
  public long remove() {
    long least = heap[0];
    long value = heap[--size];
    int at = 0;
    for (int child = 1; child < size; at = child, child = 2 * at + 1) {
      child += heap[child + 1] < heap[child] ? 1 : 0;
      if (heap[child] >= value) {
        break;
      }
      heap[at] = heap[child];
    }
    heap[at] = value;
    return least;
  }
}
