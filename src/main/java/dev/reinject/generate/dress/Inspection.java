package dev.reinject.generate.dress;

import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Neighbourhood;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.Pictures;
import dev.reinject.generate.dress.art.Seams;

/** Judges how a dressed layer looks where it is not the original. */
final class Inspection {
  /** What an unseen wall counts for, against one odd join. */
  private static final int FACELESS = 25;

  /**
   * The seam cost of a tear that counts as one fault. More gives newer rooms, with more pipes cut
   * off.
   */
  private static final int TEAR = 26;

  /**
   * An odd join counts as one fault where this share of new joins is odd, and more where more are.
   */
  private static final double USUAL_ODD = 0.07;

  /** The price, for its sides and its zone, from which a tile is out of place. */
  private static final int OUT_OF_PLACE = 24;

  private final LayerDresser layer;
  private final Tiling tiling;
  private final Palette palette;
  private final LayerView shape;

  private int joins;
  private int oddJoins;
  private double faults;

  /** Looks at some cells, and at their joins to the right and below. */
  Inspection(LayerDresser layer, Tiling tiling, int[] cells) {
    this.layer = layer;
    this.tiling = tiling;
    palette = tiling.palette;
    shape = tiling.shape;
    for (int cell : cells) {
      int inRoom = shape.inRoom(cell, layer.original.width());
      faults += (isFaceless(cell, inRoom) ? FACELESS : 0) + (isOutOfPlace(cell, inRoom) ? 1 : 0);
      inspect(cell, Pictures.RIGHT);
      inspect(cell, Pictures.BOTTOM);
    }
  }

  /** How much worse it looks than the same cells did earlier, counted in odd joins. */
  int worseThan(Inspection earlier) {
    double weight = (double) oddJoins / (joins + 1) / USUAL_ODD;
    return (int) Math.round(faults - earlier.faults + weight * (oddJoins - earlier.oddJoins));
  }

  private void inspect(int cell, int side) {
    int other = shape.neighbour(cell, side);
    if (other >= 0 && !(tiling.isOriginal(cell) && tiling.isOriginal(other))) {
      int seam = tiling.seam(cell, side);
      boolean odd =
          seam >= Seams.ODD
              && !palette.seams.costs(tiling.tiles[cell], side).isDrawn(tiling.tiles[other]);
      // One pipe that is cut off is worse than many joins that are merely new.
      double tear = (double) Math.max(0, seam - (odd ? Seams.ODD : Seams.UNUSUAL)) / TEAR;
      joins++;
      oddJoins += odd ? 1 : 0;
      faults += tear * tear;
    }
  }

  /** Whether a tile lies open or buried as it hardly ever does, or is far from its like. */
  private boolean isOutOfPlace(int cell, int inRoom) {
    int tile = tiling.tiles[cell];
    return tile >= 0
        && palette.exposure(tile, shape.surroundings()[cell]) + layer.zones.costsAt(inRoom)[tile]
            >= OUT_OF_PLACE;
  }

  private boolean isFaceless(int cell, int inRoom) {
    int now = shape.surroundings()[cell];
    int before = layer.original.surroundings()[inRoom];
    int tile = tiling.tiles[cell];
    if (tile < 0) {
      // Either there is no tile for it, or it is filler that has come into the open.
      return shape.behaviours()[cell] != layer.original.behaviours()[inRoom]
          || (Neighbourhood.isRock(shape.behaviours()[cell])
              && (Neighbourhood.openSides(now) & ~Neighbourhood.openSides(before)) != 0);
    }
    return tiling.isOriginal(cell)
        ? palette.newBlindSides(tile, before, now)
        : palette.blindSides(tile, now) != 0;
  }
}
