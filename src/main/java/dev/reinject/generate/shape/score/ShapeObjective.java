package dev.reinject.generate.shape.score;

import dev.reinject.generate.shape.grid.Aims;
import dev.reinject.generate.shape.score.FeatureCounts.Feature;

/**
 * How good a shape is; higher is better. Rewarding distance alone would turn a room inside out, so
 * each screen's reward is capped, and it pays for straying from its original's character. Prices
 * are in blocks moved.
 */
public final class ShapeObjective {
  /** The part of a moved block's reward that it gets only if the seed leans that way. */
  private static final double LEANING = 0.25;

  /** Without these two only ceilings would move. */
  private static final double FAR_FLOOR = 4;

  private static final double OLD_FLOOR = 1;

  /** A room that is reshaped by more than this is its own negative, whatever was asked. */
  private static final double MOST_RESHAPED = 0.5;

  /**
   * Charges for straying from the original's amount of a feature.
   *
   * @param share with {@code slack}, how far it may stray for nothing: a share of the original's
   *     amount, and some blocks
   * @param bothWays whether having less is charged too
   */
  private record Band(Feature feature, double price, double share, int slack, boolean bothWays) {
    double charge(FeatureCounts now, FeatureCounts was, double times) {
      double off = now.of(feature) - was.of(feature) * times;
      return price
          * Math.max(0, (bothWays ? Math.abs(off) : off) - share * was.of(feature) - slack);
    }
  }

  /** What makes a screen a cave or a hall, roomy or tight, wet or dry. */
  private static final Band[] CHARACTER = {
    new Band(Feature.FLOOR, 1.8, 0.25, 4, true),
    new Band(Feature.CORNERS, 0.8, 0, 3, false),
    new Band(Feature.SURFACE, 0.15, 0, 10, false),
    new Band(Feature.SLITS, 2, 0, 0, false),
    new Band(Feature.PINCHES, 6, 0, 0, false),
    new Band(Feature.CRAMPED, 0.1, 0, 4, false),
    new Band(Feature.THIN, 1.5, 0, 0, false),
    new Band(Feature.SLOPES, 0.3, 0.4, 4, true),
    new Band(Feature.LIQUID, 0.6, 0.3, 4, true),
    new Band(Feature.SHORE, 4, 0.3, 0, true)
  };

  /** Unless the user wants more or fewer, spikes stay in their screen, and under a jump. */
  private static final Band[] SPIKE_BEDS = {
    new Band(Feature.SPIKES, 3, 0.25, 0, true), new Band(Feature.SPIKE_BEDS, 6, 0.25, 0, true)
  };

  private static final Band SCREEN_AIR = new Band(Feature.AIR, 0.1, 0.3, 8, true);
  private static final Band ROOM_AIR = new Band(Feature.AIR, 0.2, 0.3, 0, true);
  private static final Band STEERED_AIR = new Band(Feature.AIR, 2, 0, 0, true);
  private static final Band ROOM_SLOPES = new Band(Feature.SLOPES, 0.8, 0.14, 0, true);
  private static final Band SLOPES_LIMIT = new Band(Feature.SLOPES, 4, 0.24, 3, true);
  private static final Band ROOM_SPIKES = new Band(Feature.SPIKES, 6, 0.08, 0, true);
  private static final Band STEERED_SPIKES = new Band(Feature.SPIKES, 15, 0, 0, true);

  /** Slopes are easier lost than made, so the aim for them is a little high. */
  private static final double SLOPES_AIM = 1.1;

  /** The price of each block by which the share of dangerous floor drifts. */
  private static final double DRIFT = 4;

  /** New floor is mostly safe, so the aim for that share is a little high too. */
  private static final double DANGER_AIM = 1.12;

  private final Aims aims;

  public ShapeObjective(Aims aims) {
    this.aims = aims;
  }

  /** The worth of one screen. */
  double screen(FeatureCounts now, FeatureCounts was) {
    double share = Math.min(aims.reshaped(), MOST_RESHAPED);
    double moved =
        (1 - LEANING) * now.of(Feature.MOVED) + LEANING * now.of(Feature.MOVED_AS_LEANING);
    // A free screen may do twice its share, to make up for one that is pinned.
    double score = capped(moved, 2 * share * (was.of(Feature.AIR) + 20));
    score += FAR_FLOOR * capped(now.of(Feature.FAR_FLOOR), share * (was.of(Feature.FLOOR) + 12));
    score -= OLD_FLOOR * now.of(Feature.OLD_FLOOR);
    score -= SCREEN_AIR.charge(now, was, aims.openness()) + charge(CHARACTER, now, was);
    return score - (aims.hazards() == 1 ? charge(SPIKE_BEDS, now, was) : 0);
  }

  /** What the whole room adds, so that small leanings of its screens don't add up to a drift. */
  double room(FeatureCounts now, FeatureCounts was) {
    double price =
        (aims.openness() == 1 ? ROOM_AIR : STEERED_AIR).charge(now, was, aims.openness());
    price += ROOM_SLOPES.charge(now, was, SLOPES_AIM) + SLOPES_LIMIT.charge(now, was, SLOPES_AIM);
    price += (aims.hazards() == 1 ? ROOM_SPIKES : STEERED_SPIKES).charge(now, was, aims.hazards());
    if (aims.hazards() == 1) {
      double share = (double) was.of(Feature.DANGEROUS_FLOOR) / Math.max(1, was.of(Feature.FLOOR));
      price +=
          DRIFT
              * Math.abs(
                  now.of(Feature.DANGEROUS_FLOOR)
                      - Math.min(1, DANGER_AIM * share) * now.of(Feature.FLOOR));
    }
    return -price;
  }

  private static double charge(Band[] bands, FeatureCounts now, FeatureCounts was) {
    double price = 0;
    for (Band band : bands) {
      price += band.charge(now, was, 1);
    }
    return price;
  }

  /** Whether a room is as near to the aims for open space and spikes as is worth getting. */
  boolean steered(FeatureCounts now, FeatureCounts was) {
    return wanted(Feature.AIR, now, was, aims.openness()) == 0 && hazardsWanted(now, was) == 0;
  }

  /** 1 if the user wants more spikes than a room has, -1 if fewer, and 0 if it is near enough. */
  int hazardsWanted(FeatureCounts now, FeatureCounts was) {
    return wanted(Feature.SPIKES, now, was, aims.hazards());
  }

  private static int wanted(Feature feature, FeatureCounts now, FeatureCounts was, double times) {
    double missing = was.of(feature) * times - now.of(feature);
    return times == 1 || Math.abs(missing) <= Math.max(0.5, 0.08 * was.of(feature))
        ? 0
        : (int) Math.signum(missing);
  }

  private static double capped(double value, double cap) {
    return value <= cap ? value : cap + 0.1 * (value - cap);
  }
}
