package dev.reinject.movement.physics;

import static dev.reinject.movement.terrain.Cells.SIZE;

import dev.reinject.movement.terrain.BitPlane;

/** Steering through falling sand, where only a share of her time in the air counts. */
public final class SandDrift {
  private final BitPlane sand;

  /** That share. */
  private double share;

  /** Sideways motion through sand, in pixels, that has not yet added up to a whole cell. */
  private double credit;

  /** The sand in the row that she is passing. */
  private long here;

  public SandDrift(BitPlane sand) {
    this.sand = sand;
  }

  /** Sets the share for the rises and falls that follow. */
  public void slowTo(double newShare) {
    share = newShare;
  }

  /** Starts a rise or a fall, with some pixels of sideways motion to her credit. */
  public void start(double pixels) {
    credit = pixels;
  }

  /** Passes a row of cells in some frames. */
  public void enter(int row, int window, double frames, double steering) {
    here = sand.window(row, window);
    credit += (here == 0 ? 0 : frames * share) * steering;
  }

  /** The positions of the row that the next sideways step can't get into. */
  public long barred() {
    boolean through = credit >= SIZE;
    credit -= through ? SIZE : 0;
    return through ? 0 : here;
  }

  /** The frames that count for those who are at some positions of the row. */
  public double framesAt(long positions, double frames) {
    return (positions & here) == 0 ? frames : frames * share;
  }
}
