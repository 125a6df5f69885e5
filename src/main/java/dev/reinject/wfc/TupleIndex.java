package dev.reinject.wfc;

import java.util.Arrays;

/** Numbers tuples of a fixed length in the order that they are first seen. */
final class TupleIndex {
  private final int arity;
  private int[] values;
  private int count;

  /** Open addressing; a slot holds a tuple's number plus one. */
  private int[] slots = new int[128];

  TupleIndex(int arity) {
    this.arity = arity;
    values = new int[arity * slots.length / 2];
  }

  int count() {
    return count;
  }

  int get(int tuple, int position) {
    return values[tuple * arity + position];
  }

  /** The tuple's number, or -1 if it was never added. */
  int find(int[] tuple) {
    return slots[slot(tuple, 0)] - 1;
  }

  int add(int[] tuple) {
    int slot = slot(tuple, 0);
    if (slots[slot] != 0) {
      return slots[slot] - 1;
    }
    System.arraycopy(tuple, 0, values, count * arity, arity);
    slots[slot] = ++count;
    if (count * 2 == slots.length) {
      values = Arrays.copyOf(values, values.length * 2);
      slots = new int[slots.length * 2];
      for (int each = 0; each < count; each++) {
        slots[slot(values, each * arity)] = each + 1;
      }
    }
    return count - 1;
  }

  private int slot(int[] tuple, int from) {
    int hash = 0;
    for (int i = 0; i < arity; i++) {
      hash = (hash + tuple[from + i]) * 0x9E3779B1;
    }
    int mask = slots.length - 1;
    int slot = (hash >>> 12) & mask;
    while (slots[slot] != 0 && !matches(slots[slot] - 1, tuple, from)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean matches(int stored, int[] tuple, int from) {
    for (int i = 0; i < arity; i++) {
      if (values[stored * arity + i] != tuple[from + i]) {
        return false;
      }
    }
    return true;
  }
}
