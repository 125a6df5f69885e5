package dev.reinject.generate.shape.score;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.BitGrid;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.score.FeatureCounts.Feature;
import java.util.Arrays;

/** Keeps the tallies of a changing room, and says what a change within a window would gain. */
public final class Scorecard {
  private final Blueprint blueprint;
  private final ShapeObjective objective;
  private final BitGrid leaning;
  private final int screensAcross;
  private final FeatureCounts[] original;
  private final FeatureCounts[] present;
  private final FeatureCounts originalRoom = new FeatureCounts();
  private final FeatureCounts presentRoom = new FeatureCounts();
  private final double[] scores;
  private double roomScore;

  public Scorecard(Blueprint blueprint, ShapeObjective objective, BitGrid leaning) {
    this.blueprint = blueprint;
    this.objective = objective;
    this.leaning = leaning;
    screensAcross = blueprint.level.width() / Level.SCREEN;
    original = tallies(screensAcross * blueprint.level.height() / Level.SCREEN);
    present = tallies(original.length);
    FeatureCounts nothing = new FeatureCounts();
    for (int screen = 0; screen < original.length; screen++) {
      Rect blocks =
          new Rect(
              screen % screensAcross * Level.SCREEN,
              screen / screensAcross * Level.SCREEN,
              Level.SCREEN,
              Level.SCREEN);
      new Patch(blueprint, blueprint.outline, leaning, blocks.grow(-Patch.REACH))
          .count(blocks.y(), blocks.endY(), 1, new FeatureCounts[] {original[screen]});
      present[screen].set(original[screen]);
      originalRoom.add(original[screen], nothing);
    }
    // Sealed air never changes, and would water down every share.
    originalRoom.counts[Feature.AIR.ordinal()] = blueprint.open.size();
    presentRoom.set(originalRoom);
    scores = new double[present.length];
    rescore();
  }

  private void rescore() {
    Arrays.setAll(scores, screen -> objective.screen(present[screen], original[screen]));
    roomScore = objective.room(presentRoom, originalRoom);
  }

  private static FeatureCounts[] tallies(int count) {
    FeatureCounts[] tallies = new FeatureCounts[count];
    Arrays.setAll(tallies, unused -> new FeatureCounts());
    return tallies;
  }

  /** The share of open space that has been reshaped. */
  public double reshaped() {
    int moved = presentRoom.of(Feature.MOVED);
    int either = (originalRoom.of(Feature.AIR) + presentRoom.of(Feature.AIR) + moved) / 2;
    return (double) moved / Math.max(1, either);
  }

  /** Above 0 if the user wants more spikes than the room has, and below for fewer. */
  public int hazardsWanted() {
    return objective.hazardsWanted(presentRoom, originalRoom);
  }

  public boolean steered() {
    return objective.steered(presentRoom, originalRoom);
  }

  /** Starts on a window of the present outline. */
  public Audition open(Outline outline, Rect window) {
    return new Audition(new Patch(blueprint, outline, leaning, window));
  }

  /** Changes within one window, of which at most one is kept. */
  public final class Audition {
    public final Patch patch;
    private final int[] screens;
    private final FeatureCounts[] after;
    private final FeatureCounts room = new FeatureCounts();

    private Audition(Patch patch) {
      this.patch = patch;
      Rect area = patch.screens;
      screens = new int[area.width() * area.height()];
      for (int i = 0; i < screens.length; i++) {
        screens[i] = (area.y() + i / area.width()) * screensAcross + area.x() + i % area.width();
      }
      after = tallies(screens.length);
    }

    /** What the patch, which has changed within an area, gains over the present room. */
    public double gain(Rect area) {
      for (int i = 0; i < screens.length; i++) {
        after[i].set(present[screens[i]]);
      }
      patch.count(area.y() - Patch.REACH + 1, area.endY() + Patch.REACH - 1, 1, after);
      patch.count(area.y() - Patch.REACH + 1, area.endY() + Patch.REACH - 1, -1, after);
      double gain = 0;
      room.set(presentRoom);
      for (int i = 0; i < screens.length; i++) {
        if (!Arrays.equals(after[i].counts, present[screens[i]].counts)) {
          room.add(after[i], present[screens[i]]);
          gain += objective.screen(after[i], original[screens[i]]) - scores[screens[i]];
        }
      }
      return gain + objective.room(room, originalRoom) - roomScore;
    }

    /** Makes the patch whose gain was last asked for the present. */
    public void keep() {
      for (int i = 0; i < screens.length; i++) {
        present[screens[i]].set(after[i]);
      }
      presentRoom.set(room);
      rescore();
    }
  }
}
