package dev.reinject.wfc;

/**
 * Numbers tuples of one length, two or more, in the order that they are first seen. A tuple is
 * stored as a pair: the number of all but its last element, and that element.
 */
final class TupleIndex {
  private final Alphabet prefixes = new Alphabet();
  private final Alphabet tuples = new Alphabet();

  int count() {
    return tuples.size();
  }

  int add(int[] tuple) {
    int prefix = tuple[0];
    for (int i = 1; i < tuple.length - 1; i++) {
      prefix = prefixes.add(pair(prefix, tuple[i]));
    }
    return tuples.add(pair(prefix, tuple[tuple.length - 1]));
  }

  private static long pair(int first, int second) {
    return (long) first << 32 | Integer.toUnsignedLong(second);
  }
}
