package dev.reinject.follow.chance;

/**
 * How often a variant of a tactic is drawn. The scale is coarse on purpose: a search draws dozens
 * of tactics at a hard spot, so it matters only that the variant which works in most places comes
 * up most, and that the others come up at all. Raising one finds its special case sooner, and
 * wastes more tries everywhere else.
 */
public enum Odds {
  RARELY(5),
  NOW_AND_THEN(15),
  SOMETIMES(35),
  HALF_THE_TIME(50),
  USUALLY(70),
  NEARLY_ALWAYS(85);

  final int percent;

  Odds(int percent) {
    this.percent = percent;
  }
}
