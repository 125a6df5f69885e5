package dev.reinject.wfc;

/** Makes some patterns likelier in some places. It steers choices and forbids nothing. */
@FunctionalInterface
public interface Bias {
  Bias NONE = (x, y, pattern) -> 1;

  /** A positive factor on the weight of a pattern whose top-left tile is at (x, y). */
  double factor(int x, int y, int pattern);
}
