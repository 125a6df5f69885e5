package dev.reinject.generate.shape;

/**
 * Decides what a step must gain to be worth its tests, and when a search has done enough. The bar
 * starts high, so that route checks go to large steps first, and falls while windows bring nothing.
 * Work is counted, never timed.
 */
final class SearchBudget {
  /** In blocks moved. */
  private static final double FIRST_BAR = 10;

  private static final double LAST_BAR = 0.5;

  /** A large room's route checks cost more. With this many free cells, its bars are doubled. */
  private static final double CELLS_PER_BAR = 2500;

  /**
   * Small steps cost as much as large ones and roughen the outline. So from this share of its aim,
   * a search stops at an ever higher bar.
   */
  private static final double NEARLY_THERE = 0.85;

  /** Below this share of its aim a room is worth more effort: more windows, and more tests. */
  private static final double FAR_BEHIND = 0.75;

  private static final double EXTRA_EFFORT = 1.6;

  /**
   * The windows that it takes to lower the bar by two thirds: this many, and more in a large room.
   * More windows find more steps, and take longer.
   */
  private static final double PATIENCE = 78;

  private static final double CELLS_PER_WINDOW = 20;

  /**
   * The share of the bar from which a piece waits in the pool. Most below it would go stale first.
   */
  private static final double POOLED = 0.4;

  /** A piece that cleared the bar hints at more. */
  private static final double RAISE = 1.02;

  /**
   * The work of the tests, in the units of {@link StepGuard#work}: so much, some for each free
   * cell, and a limit. More gives newer rooms; 30 million take about a second.
   */
  private static final double WORK = 6e6;

  private static final double WORK_PER_CELL = 5000;
  private static final double MOST_WORK = 26e6;

  /** What a test takes besides finding routes. */
  private static final double WORK_PER_TEST = 7000;

  private final double fall;
  private final double scale;
  private final double work;
  private double effort = 1;
  private int tests;
  private double bar = FIRST_BAR;
  private double lastBar = LAST_BAR;

  SearchBudget(int freeCells) {
    fall = 1 / (PATIENCE + freeCells / CELLS_PER_WINDOW);
    scale = 1 + freeCells / CELLS_PER_BAR;
    work = Math.min(MOST_WORK, WORK + WORK_PER_CELL * freeCells);
  }

  double bar() {
    return bar * scale;
  }

  /** What a piece must gain to be kept for when the bar is lower. */
  double leastToPool() {
    return Math.max(lastBar, bar * POOLED) * scale;
  }

  /** Pays for a window, in a search that has come some share of the way to its aim. */
  void spendWindow(double progress) {
    effort = progress < FAR_BEHIND ? EXTRA_EFFORT : 1;
    bar *= 1 - fall / effort;
    double beyond = Math.max(0, Math.min(1, progress) - NEARLY_THERE) / (1 - NEARLY_THERE);
    lastBar = LAST_BAR + beyond * (FIRST_BAR / 2 - LAST_BAR);
  }

  void spendTiles() {
    tests++;
  }

  void spendRules() {
    tests++;
    bar *= RAISE;
  }

  /** Whether to stop, once the rules have taken so much work. */
  boolean isSpent(long routeWork) {
    return routeWork + WORK_PER_TEST * tests >= effort * work || bar < lastBar;
  }
}
