package dev.reinject.generate.shape.score;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Stencil;
import dev.reinject.generate.shape.score.FeatureCounts.Feature;
import dev.reinject.generate.space.BitGrid;

/** Keeps the tallies of a changing room, and says what a change would gain. For one thread. */
public final class Scorecard {
  private final ShapeObjective objective;
  private final Rect bounds;
  private final ScreenColumn[] columns;

  /** By screen, row by row. */
  private final FeatureCounts[] original;

  private final FeatureCounts[] present;
  private final double[] scores;
  private final FeatureCounts originalRoom = new FeatureCounts();
  private final FeatureCounts presentRoom = new FeatureCounts();
  private double roomScore;

  /** Room for the counts with a stencil that is being tried. */
  private final FeatureCounts triedScreen = new FeatureCounts();

  private final FeatureCounts triedRoom = new FeatureCounts();

  /**
   * Starts at the original.
   *
   * @param leaning where this seed would rather have air
   */
  public Scorecard(Blueprint blueprint, ShapeObjective objective, BitGrid leaning) {
    this.objective = objective;
    bounds = blueprint.level.bounds();
    columns = new ScreenColumn[bounds.width() / Level.SCREEN];
    for (int x = 0; x < columns.length; x++) {
      columns[x] = new ScreenColumn(blueprint, leaning, x);
    }
    original = new FeatureCounts[columns.length * bounds.height() / Level.SCREEN];
    scores = new double[original.length];
    FeatureCounts nothing = new FeatureCounts();
    for (int screen = 0; screen < original.length; screen++) {
      original[screen] = counts(screen);
      originalRoom.add(original[screen], nothing);
      scores[screen] = objective.screen(original[screen], original[screen]);
    }
    // Sealed air never changes, and would water down every share.
    originalRoom.set(Feature.AIR, blueprint.open.size());
    present = original.clone();
    presentRoom.set(originalRoom);
    roomScore = objective.room(presentRoom, originalRoom);
  }

  private FeatureCounts counts(int screen) {
    return columns[screen % columns.length].counts(screen / columns.length * Level.SCREEN);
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

  /** What a stencil would gain over the present room. */
  public double gain(Stencil stencil) {
    Rect screens = screensNear(stencil.box);
    double gain = 0;
    triedRoom.set(presentRoom);
    for (int y = screens.y(); y < screens.endY(); y++) {
      for (int x = screens.x(); x < screens.endX(); x++) {
        int screen = y * columns.length + x;
        triedScreen.set(present[screen]);
        columns[x].addChange(stencil, y * Level.SCREEN, triedScreen);
        triedRoom.add(triedScreen, present[screen]);
        gain += objective.screen(triedScreen, original[screen]) - scores[screen];
      }
    }
    return gain + objective.room(triedRoom, originalRoom) - roomScore;
  }

  /** Makes a stencil part of the present room. */
  public void keep(Stencil stencil) {
    Rect screens = screensNear(stencil.box);
    for (int x = screens.x(); x < screens.endX(); x++) {
      columns[x].keep(stencil);
      for (int y = screens.y(); y < screens.endY(); y++) {
        int screen = y * columns.length + x;
        FeatureCounts counts = counts(screen);
        presentRoom.add(counts, present[screen]);
        present[screen] = counts;
        scores[screen] = objective.screen(counts, original[screen]);
      }
    }
    roomScore = objective.room(presentRoom, originalRoom);
  }

  /** The screens whose counts depend on a box of blocks, in screens from the room's top left. */
  private Rect screensNear(Rect box) {
    return Rect.between(
        Math.max(0, box.x() - ScreenColumn.REACH_ACROSS) / Level.SCREEN,
        Math.max(0, box.y() - ScreenColumn.REACH) / Level.SCREEN,
        (Math.min(bounds.width(), box.endX() + ScreenColumn.REACH_ACROSS) - 1) / Level.SCREEN,
        (Math.min(bounds.height(), box.endY() + ScreenColumn.REACH) - 1) / Level.SCREEN);
  }
}
