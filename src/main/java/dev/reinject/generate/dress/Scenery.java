package dev.reinject.generate.dress;

import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Masks;
import dev.reinject.generate.dress.art.Neighbourhood;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.Seams;
import dev.reinject.generate.dress.art.Tiles;
import dev.reinject.wfc.Alphabet;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Keeps a room's scenery whole and as plentiful as it was. Scenery is air with a picture, and an
 * object is a group of such cells whose pictures run into each other. Immutable.
 */
final class Scenery {
  /** A group of more cells than this is a backdrop, which terrain may pass in front of. */
  private static final int LARGEST = 60;

  /** A piece of rock this small looks broken off without the scenery that it stands on. */
  private static final int CAP = 8;

  private final LayerDresser layer;
  private final Palette palette;
  private final int liquidRow;
  private final int amount;
  private final int blank;
  private final List<int[]> objects = new ArrayList<>();
  private final BitSet backdrops = new BitSet();

  /** By tile, the least that an object with it stands out from the rock in the original. */
  private final int[] leastDepth;

  /** Each object of the original, in all its forms. */
  private final List<List<Prop>> props = new ArrayList<>();

  /** Cuts the objects out of the original. Those from {@code liquidRow} down stay submerged. */
  Scenery(LayerDresser layer, int liquidRow, boolean mirrored) {
    this.layer = layer;
    this.liquidRow = liquidRow;
    palette = layer.palette;
    Tiling original = new Tiling(layer, layer.original);
    BitSet cells = cellsOf(original);
    amount = cells.cardinality();
    blank =
        Arrays.stream(palette.offers(Tiles.AIR))
            .filter(palette::isBlank)
            .boxed()
            .max(Comparator.comparingInt(tile -> palette.own.uses(palette.tile(tile))))
            .orElse(-1);
    leastDepth = new int[palette.size()];
    for (int[] group : Masks.groups(cells, layer.original)) {
      if (group.length > LARGEST) {
        Masks.add(backdrops, group);
      } else {
        objects.add(group);
      }
    }
    for (int[] object : objectsOf(original)) {
      if (object.length <= LARGEST) {
        noteDepth(original, object);
        cutOut(original, object, mirrored);
      }
    }
  }

  /** The original's cells of scenery that are too large a group to move. */
  BitSet backdrops() {
    return backdrops;
  }

  /** The objects that hold up a small piece of rock, as its stalk does a mushroom's cap. */
  BitSet stalks() {
    LayerView view = layer.original;
    BitSet rock = Masks.where(view.tiles().length, c -> Neighbourhood.isRock(view.behaviours()[c]));
    BitSet underCaps = new BitSet();
    for (int[] island : Masks.groups(rock, view)) {
      if (island.length <= CAP) {
        Arrays.stream(island).forEach(cell -> underCaps.set(cell + view.width()));
      }
    }
    BitSet stalks = new BitSet();
    for (int[] object : objects) {
      int foot = object[object.length - 1];
      if (Masks.count(underCaps, object) > 0 && rock.get(foot + view.width())) {
        Masks.add(stalks, object);
      }
    }
    return stalks;
  }

  /** Adds to some cells the rest of each object that they have a part of. */
  void complete(BitSet cells) {
    for (int[] object : objects) {
      if (Masks.count(cells, object) > 0) {
        Masks.add(cells, object);
      }
    }
  }

  /** Erases the objects within some cells that are cut off, stunted or left in mid-air. */
  void prune(Tiling tiling, BitSet cells) {
    for (int[] object : objectsOf(tiling)) {
      if (blank >= 0
          && object.length <= LARGEST
          && Masks.count(cells, object) == object.length
          && !Arrays.stream(object).allMatch(cell -> isAsBefore(tiling, cell))
          && !isWhole(tiling, object)) {
        erase(tiling, object);
      }
    }
  }

  /** Sets objects within some cells, until there is as much scenery as the original has. */
  void plant(Tiling tiling, BitSet cells, Rng rng) {
    new Planter(tiling, layer.zones, cells, liquidRow, rng)
        .plant(props, amount - cellsOf(tiling).cardinality());
  }

  /** An object stays if it is the fringe of the rock, which would look torn without it. */
  private void erase(Tiling tiling, int[] object) {
    int[] tiles = Arrays.stream(object).map(cell -> tiling.tiles[cell]).toArray();
    int before = glaring(tiling, object);
    Arrays.stream(object).forEach(cell -> tiling.tiles[cell] = blank);
    if (glaring(tiling, object) > before) {
      for (int i = 0; i < object.length; i++) {
        tiling.tiles[object[i]] = tiles[i];
      }
    }
  }

  private static int glaring(Tiling tiling, int[] cells) {
    return (int) Arrays.stream(cells).filter(c -> tiling.worstSeam(c) >= Seams.GLARING).count();
  }

  private boolean isWhole(Tiling tiling, int[] object) {
    int depth = depth(tiling, object);
    for (int cell : object) {
      int tile = tiling.tiles[cell];
      for (int side = 0; side < 4; side++) {
        int other = tiling.beside(cell, side);
        boolean ends = palette.isBlank(other) && palette.look(tile).reaches(side);
        if (palette.seam(tile, side, other) >= (ends ? Seams.UNUSUAL : Seams.GLARING)) {
          return false;
        }
      }
      if (3 * depth < 2 * leastDepth[tile]) {
        return false;
      }
    }
    return depth > 0;
  }

  /** Whether a cell's tile, the air beside it and the rock round it are the original's. */
  private boolean isAsBefore(Tiling tiling, int cell) {
    for (int side = 0; side < 4; side++) {
      int other = tiling.shape.neighbour(cell, side);
      if (other >= 0
          && !Neighbourhood.isRock(tiling.shape.behaviours()[other])
          && !tiling.isOriginal(other)) {
        return false;
      }
    }
    return tiling.isOriginal(cell)
        && Neighbourhood.adjoinAlike(
            tiling.shape.surroundings()[cell], layer.original.surroundings()[cell]);
  }

  private void noteDepth(Tiling original, int[] object) {
    int depth = depth(original, object);
    for (int cell : object) {
      int tile = original.tiles[cell];
      for (int either : new int[] {tile, palette.mirror(tile)}) {
        if (either >= 0 && depth > 0 && (leastDepth[either] == 0 || depth < leastDepth[either])) {
          leastDepth[either] = depth;
        }
      }
    }
  }

  /** How many blocks an object stands out from the rock that holds it; 0 if none does. */
  private int depth(Tiling tiling, int[] object) {
    int width = tiling.width();
    int[] held = new int[object.length];
    int roots = 0;
    for (int cell : object) {
      if (heldSides(tiling, cell) != 0) {
        held[roots++] = cell;
      }
    }
    int depth = 0;
    for (int i = 0; i < object.length && roots > 0; i++) {
      int nearest = Integer.MAX_VALUE;
      for (int k = 0; k < roots; k++) {
        int root = held[k];
        int cell = object[i];
        int steps = Math.abs(cell % width - root % width) + Math.abs(cell / width - root / width);
        nearest = Math.min(nearest, steps);
      }
      depth = Math.max(depth, 1 + nearest);
    }
    return depth;
  }

  /** The sides on which a cell's picture is drawn right up to rock, as a bit for each. */
  private int heldSides(Tiling tiling, int cell) {
    int sides = 0;
    for (int side = 0; side < 4; side++) {
      boolean held =
          Neighbourhood.rockAt(tiling.shape.surroundings()[cell], side)
              && palette.look(tiling.tiles[cell]).reaches(side);
      sides |= held ? 1 << side : 0;
    }
    return sides;
  }

  private void cutOut(Tiling original, int[] object, boolean mirrored) {
    Alphabet supports = new Alphabet();
    for (int cell : object) {
      if (!palette.isOffered(original.tiles[cell])) {
        return;
      }
      int held = heldSides(original, cell);
      for (int side = 0; side < 4; side++) {
        if ((held >> side & 1) != 0 && original.beside(cell, side) >= 0) {
          supports.add(original.shape.neighbour(cell, side));
        }
      }
    }
    if (supports.size() > 0) {
      Prop.PropTile[] parts = new Prop.PropTile[object.length];
      Prop.PropTile[] rock = new Prop.PropTile[supports.size()];
      Arrays.setAll(parts, i -> part(original, object[i]));
      Arrays.setAll(rock, i -> part(original, (int) supports.record(i)));
      props.add(new Prop(parts, rock, rock[0].y()).forms(palette, mirrored));
    }
  }

  private static Prop.PropTile part(Tiling tiling, int cell) {
    return new Prop.PropTile(cell % tiling.width(), cell / tiling.width(), tiling.tiles[cell]);
  }

  private List<int[]> objectsOf(Tiling tiling) {
    LayerView shape = tiling.shape;
    return Masks.groups(
        cellsOf(tiling),
        shape,
        (cell, side) ->
            palette.look(tiling.tiles[cell]).reaches(side)
                || palette.look(tiling.beside(cell, side)).reaches(side ^ 1));
  }

  private BitSet cellsOf(Tiling tiling) {
    return Masks.where(tiling.tiles.length, cell -> palette.isScenery(tiling.tiles[cell]));
  }
}
