package dev.reinject.generate.dress;

import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Neighbourhood;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.Pictures;
import dev.reinject.generate.dress.art.Seams;
import java.util.BitSet;

/** Judges how a dressed layer looks where it is not the original. */
final class Inspection {
  /** What an unseen wall counts for, against one odd join. */
  private static final int FACELESS = 25;

  /** What an odd join costs that tears little. It counts as one fault. */
  private static final int PLAIN_SEAM = 62;

  /** The price, for its sides and its zone, from which a tile is out of place. */
  private static final int OUT_OF_PLACE = 24;

  private final LayerDresser layer;
  private final Tiling tiling;
  private final Palette palette;
  private final LayerView shape;

  Inspection(LayerDresser layer, Tiling tiling) {
    this.layer = layer;
    this.tiling = tiling;
    palette = tiling.palette;
    shape = tiling.shape;
  }

  /** The faults of some cells and of their joins to the right and below, counted in odd joins. */
  double faults(BitSet cells) {
    double faults = 0;
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      int inRoom = shape.inRoom(cell, layer.original.width());
      faults +=
          (isFaceless(cell, inRoom) ? FACELESS : 0)
              + (isOutOfPlace(cell, inRoom) ? 1 : 0)
              + weight(tiling.seam(cell, Pictures.RIGHT))
              + weight(tiling.seam(cell, Pictures.BOTTOM));
    }
    return faults;
  }

  /** One pipe that is cut off is worse than many joins that are merely new. */
  private static double weight(int seam) {
    return seam < Seams.UNUSUAL
        ? 0
        : (double) (seam * seam * seam) / (PLAIN_SEAM * PLAIN_SEAM * PLAIN_SEAM);
  }

  /** Whether a tile lies open or buried as it hardly ever does, or is far from its like. */
  private boolean isOutOfPlace(int cell, int inRoom) {
    int tile = tiling.tiles[cell];
    return tile >= 0
        && palette.exposure(tile, shape.surroundings()[cell]) + layer.zones.costsAt(inRoom)[tile]
            >= OUT_OF_PLACE;
  }

  private boolean isFaceless(int cell, int inRoom) {
    long now = shape.surroundings()[cell];
    long before = layer.original.surroundings()[inRoom];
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
