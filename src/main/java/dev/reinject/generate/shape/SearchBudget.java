package dev.reinject.generate.shape;

import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a step must gain to be worth its tests, and when a search has done enough. The bar
 * starts high, so that route checks go to large steps first, and falls while windows bring nothing.
 * Work is counted, never timed.
 */
final class SearchBudget {
  /** In blocks moved. */
  private static final double FIRST_BAR = 14;

  private static final double LAST_BAR = 3;
  private static final double SMALL_STEP = 12;

  /** Barren windows that lower the bar by two thirds: so many, and one for some free cells. */
  private static final double PATIENCE = 120;

  private static final double CELLS_PER_WINDOW = 6;

  /** A piece that cleared the bar hints at more. */
  private static final double RAISE = 1.04;

  /** Route checks: so many, and more by the room's side, since each costs by its area. */
  private static final double CHECKS = 150;

  private static final double CHECKS_PER_SIDE = 1.5;

  /** Trying tiles on, as a share of a route check. */
  private static final double TILES = 0.3;

  /** So is a check that ends before any of Samus's moves is worked out. */
  private static final double EARLY = 0.2;

  private static final Set<Fault> FOUND_EARLY =
      EnumSet.of(Fault.OFF_CAMERA, Fault.OUT_OF_SIGHT, Fault.TRIGGER_BYPASSED, Fault.TIGHTER);

  private final double fall;
  private double checks;
  private double bar = FIRST_BAR;

  SearchBudget(int freeCells) {
    fall = 1 / (PATIENCE + freeCells / CELLS_PER_WINDOW);
    checks = CHECKS + CHECKS_PER_SIDE * Math.sqrt(freeCells);
  }

  double bar() {
    return bar;
  }

  /** Pays for a window, in a search that has come some share of the way to its aim. */
  void spendWindow(double progress) {
    // Small steps are worth most to the rooms that have found few large ones.
    bar *= 1 - fall * (bar < SMALL_STEP ? 0.4 + Math.min(1, progress * progress) : 1.2);
  }

  void spendTiles() {
    checks -= TILES;
  }

  /** Pays for a check of the rules, which ended at a fault or found none. */
  void spendRules(@Nullable Finding fault) {
    checks -= fault != null && FOUND_EARLY.contains(fault.fault()) ? EARLY : 1;
    bar *= RAISE;
  }

  boolean isSpent() {
    return checks <= 0 || bar < LAST_BAR;
  }
}
