package dev.reinject.wfc;

import java.util.Arrays;

/**
 * Numbers distinct records from 0, in the order that they are first seen. A tile's number is all
 * that the solver sees of it.
 */
public final class Alphabet {
  private long[] records = new long[32];
  private int size;

  /** Open addressing, at most half full. A slot holds a record's number plus one. */
  private int[] slots = new int[2 * records.length];

  public int size() {
    return size;
  }

  public int add(long record) {
    int slot = slot(record);
    return slots[slot] != 0 ? slots[slot] - 1 : append(record, slot);
  }

  public int[] addAll(long[] all) {
    int[] numbers = new int[all.length];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = add(all[i]);
    }
    return numbers;
  }

  /** The record's number, or -1 if it was never added. */
  public int find(long record) {
    return slots[slot(record)] - 1;
  }

  public long record(int number) {
    return records[number];
  }

  private int append(long record, int slot) {
    records[size] = record;
    slots[slot] = ++size;
    if (size == records.length) {
      records = Arrays.copyOf(records, 2 * size);
      slots = new int[2 * records.length];
      for (int number = 0; number < size; number++) {
        slots[slot(records[number])] = number + 1;
      }
    }
    return size - 1;
  }

  /** The slot that has a record, or the empty one where it belongs. */
  private int slot(long record) {
    int mask = slots.length - 1;
    int slot = (int) ((record * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
    while (slots[slot] != 0 && records[slots[slot] - 1] != record) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
