package dev.reinject.generate;

/** Judges a {@link Survey}: whether a level still feels like its room, and how good it is if so. */
final class Taste {
  // What things are worth, in blocks of the original's floor done away with.
  private static final double MOVED = 0.06;
  private static final double FLOOR_OFF = 0.6;
  private static final double RAGGED = 0.2;
  private static final double SCENERY_LOST = 0.1;
  private static final double SLOPE_LOST = 0.2;
  private static final double OPEN_OFF = 0.03;
  private static final double HAZARDS_OFF = 0.15;
  private static final double STEERED = 0.5;

  private final Survey original;
  private final Settings settings;

  Taste(Survey original, Settings settings) {
    this.original = original;
    this.settings = settings;
  }

  /** Higher is better. It rewards moving the old floor, not adding more, which clutter would do. */
  double score(Survey survey) {
    double openOff = Math.abs(survey.open() - original.open() * settings.openness());
    double hazardsOff =
        Math.abs(
            survey.amount(Material.HAZARD) - original.amount(Material.HAZARD) * settings.hazards());
    return survey.newFloor()
        - survey.floor()
        + MOVED * survey.moved()
        - FLOOR_OFF * Math.abs(survey.floor() - 1.3 * original.floor())
        - RAGGED * Math.max(survey.ragged(), original.ragged())
        - SLOPE_LOST * Math.max(0, original.slopes() - survey.slopes())
        - SCENERY_LOST * Math.abs(original.scenery() - survey.scenery())
        - (settings.openness() == 1 ? OPEN_OFF : STEERED) * openOff
        - (settings.hazards() == 1 ? HAZARDS_OFF : 4 * STEERED) * hazardsOff;
  }

  /** Whether a whole level is free of blemishes and has about as much of everything. */
  boolean accepts(Survey survey) {
    for (Material material : Material.ALL) {
      double target = material == Material.HAZARD ? settings.hazards() : 1;
      if (material.isSpecial()
          && !near(survey.amount(material), original.amount(material), target)) {
        return false;
      }
    }
    return survey.blemishes() == 0
        && near(survey.open(), original.open(), settings.openness())
        && near(survey.floor(), original.floor(), 1)
        && near(survey.outline(), original.outline(), 1)
        && survey.scenery() >= original.scenery() / 2;
  }

  /** 1 if the user wants more spikes than a level has, -1 if fewer, and 0 if it is near enough. */
  int hazardsWanted(Survey survey) {
    return wanted(
        survey.amount(Material.HAZARD), original.amount(Material.HAZARD), settings.hazards());
  }

  /** The same for open space. */
  int openWanted(Survey survey) {
    return wanted(survey.open(), original.open(), settings.openness());
  }

  private static int wanted(int value, int original, double target) {
    double missing = original * target - value;
    return target == 1 || Math.abs(missing) <= Math.max(0.5, 0.03 * original)
        ? 0
        : (int) Math.signum(missing);
  }

  /** Whether a part of a level is not much busier than that part of the original. */
  static boolean calm(Survey part, Survey originalPart) {
    return part.outline() <= 1.3 * originalPart.outline() + 10
        && part.ragged() <= 1.3 * originalPart.ragged() + 12;
  }

  /** The band reaches from the original to the target, so that the search can walk there. */
  private static boolean near(int value, int original, double target) {
    return value >= 0.75 * original * Math.min(1, target)
        && value <= 1.35 * original * Math.max(1, target);
  }
}
