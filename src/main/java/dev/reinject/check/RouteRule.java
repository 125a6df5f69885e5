package dev.reinject.check;

import java.util.List;

/** A promise about routes that a changed room keeps. Immutable. */
interface RouteRule {
  /**
   * The faults of a map.
   *
   * @param thorough whether to find them all and tell their kinds apart, rather than stop early
   */
  List<Finding> check(Reaches now, boolean thorough);
}
