package dev.reinject.generate.dress;

import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Masks;
import dev.reinject.generate.dress.art.Neighbourhood;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.Seams;
import dev.reinject.generate.dress.art.Tiles;
import dev.reinject.generate.dress.art.Zones;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Sets whole objects of scenery on the floors, walls and ceilings of one tiling. */
final class Planter {
  /** Places tried for an object. More finds room for awkward ones, and takes longer. */
  private static final int TRIES = 400;

  /** More copies of one object keep scenery plentiful, but fill a room with the smallest. */
  private static final int MOST_COPIES = 2;

  /** An object of this many cells may meet its support in an odd join, if it does not glare. */
  private static final int WORTH_A_SEAM = 4;

  /**
   * One round over the surfaces.
   *
   * @param gap the empty blocks that an object needs on each side
   * @param strict whether each join must be a drawn one
   */
  private record Round(int gap, boolean strict) {}

  private static final List<Round> ROUNDS =
      List.of(new Round(2, true), new Round(0, true), new Round(1, false));

  private final Tiling tiling;
  private final Palette palette;
  private final LayerView shape;
  private final Zones zones;
  private final BitSet ground;
  private final int liquidRow;
  private final Rng rng;

  /**
   * Plants in the cells of {@code ground}. What was from {@code liquidRow} down stays submerged.
   */
  Planter(Tiling tiling, Zones zones, BitSet ground, int liquidRow, Rng rng) {
    this.tiling = tiling;
    this.zones = zones;
    this.ground = ground;
    this.liquidRow = liquidRow;
    this.rng = rng;
    palette = tiling.palette;
    shape = tiling.shape;
  }

  /** Adds about so many cells of scenery, from some objects, each in all its forms. */
  void plant(List<List<Prop>> props, int cells) {
    int[] places = Masks.grown(ground, shape, 1).stream().filter(this::isSurface).toArray();
    int missing = cells;
    int[] copies = new int[props.size()];
    for (Round round : ROUNDS) {
      // Each object in turn, or the small ones, which fit anywhere, would take every place.
      List<Integer> waiting = new ArrayList<>(IntStream.range(0, props.size()).boxed().toList());
      waiting.removeIf(index -> copies[index] == MOST_COPIES);
      for (int turn = 0; missing > 0 && !waiting.isEmpty(); ) {
        Collections.swap(waiting, turn, rng.between(turn, waiting.size() - 1));
        int planted = plant(props.get(waiting.get(turn)), places, round, missing);
        missing -= planted;
        if (planted == 0 || ++copies[waiting.get(turn)] == MOST_COPIES) {
          waiting.remove(turn);
        } else {
          turn++;
        }
        turn = turn < waiting.size() ? turn : 0;
      }
    }
  }

  private boolean isSurface(int cell) {
    return Neighbourhood.isRock(shape.behaviours()[cell])
        && Neighbourhood.openSides(shape.surroundings()[cell]) != 0;
  }

  /** Sets one object at a random place that suits it. Returns its size, or 0 if there is none. */
  private int plant(List<Prop> forms, int[] places, Round round, int missing) {
    int usual = forms.get(0).parts().size();
    if (usual > 2 * missing || (!round.strict && usual < WORTH_A_SEAM)) {
      return 0;
    }
    for (int i = 0; i < Math.min(TRIES, places.length); i++) {
      int pick = rng.between(i, places.length - 1);
      int place = places[pick];
      places[pick] = places[i];
      places[i] = place;
      for (int k = 0; k < forms.size(); k++) {
        Prop prop = forms.get((pick + k) % forms.size());
        if (isHeld(prop, place)
            && hasRoom(prop, place, round.gap)
            && stamp(prop, place, round.strict)) {
          return prop.parts().size();
        }
      }
    }
    return 0;
  }

  private boolean isHeld(Prop prop, int place) {
    for (Prop.PropTile support : prop.supports()) {
      int cell = cellOf(prop, support, place);
      int behaviour = Tiles.behaviour(palette.tile(support.tile()));
      if (cell < 0 || tiling.tiles[cell] < 0 || shape.behaviours()[cell] != behaviour) {
        return false;
      }
    }
    return (place / shape.width() >= liquidRow) == (prop.row() >= liquidRow);
  }

  private boolean hasRoom(Prop prop, int place, int gap) {
    for (Prop.PropTile part : prop.parts()) {
      int cell = cellOf(prop, part, place);
      if (cell < 0
          || !ground.get(cell)
          || !palette.isBlank(tiling.tiles[cell])
          || zones.costsAt(cell)[part.tile()] >= Zones.FOREIGN) {
        return false;
      }
      int x = cell % shape.width();
      for (int dx = Math.max(-gap, -x); dx <= gap && x + dx < shape.width(); dx++) {
        if (palette.isScenery(tiling.tiles[cell + dx])) {
          return false;
        }
      }
    }
    return true;
  }

  /** Draws an object, with its own supports where those join better, unless it looks stuck on. */
  private boolean stamp(Prop prop, int place, boolean strict) {
    List<int[]> undo = new ArrayList<>();
    for (Prop.PropTile part : prop.parts()) {
      int cell = cellOf(prop, part, place);
      undo.add(new int[] {cell, tiling.tiles[cell]});
      tiling.tiles[cell] = part.tile();
    }
    for (Prop.PropTile support : prop.supports()) {
      int cell = cellOf(prop, support, place);
      int present = tiling.tiles[cell];
      if (tiling.worstSeam(cell) >= Seams.ODD && suits(support.tile(), cell)) {
        tiling.tiles[cell] = support.tile();
        if (tiling.worstSeam(cell) < Seams.ODD) {
          undo.add(new int[] {cell, present});
        } else {
          tiling.tiles[cell] = present;
        }
      }
    }
    boolean whole = undo.stream().allMatch(entry -> joins(entry[0], strict));
    for (int i = 0; i < undo.size() && !whole; i++) {
      tiling.tiles[undo.get(i)[0]] = undo.get(i)[1];
    }
    return whole;
  }

  private boolean suits(int tile, int cell) {
    return ground.get(cell)
        && palette.isOffered(tile)
        && palette.misfit(tile, shape.surroundings()[cell]) + zones.costsAt(cell)[tile] < Seams.ODD;
  }

  private boolean joins(int cell, boolean strict) {
    for (int side = 0; side < 4; side++) {
      boolean lenient = !strict && Neighbourhood.rockAt(shape.surroundings()[cell], side);
      int seam = palette.seam(tiling.tiles[cell], side, tiling.beside(cell, side));
      if (seam >= (lenient ? Seams.GLARING : Seams.ODD)) {
        return false;
      }
    }
    return true;
  }

  /** Where a part falls if the object's first support is at a place; -1 if outside the room. */
  private int cellOf(Prop prop, Prop.PropTile part, int place) {
    Prop.PropTile anchor = prop.supports().get(0);
    int x = place % shape.width() + part.x() - anchor.x();
    int y = place / shape.width() + part.y() - anchor.y();
    return x >= 0 && x < shape.width() && y >= 0 && y < shape.height() ? y * shape.width() + x : -1;
  }
}
