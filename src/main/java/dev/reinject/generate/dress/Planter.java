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

  /** By cell, whether it is ground and blank. */
  private final boolean[] vacant;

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
    vacant = new boolean[tiling.tiles.length];
    for (int cell : Masks.list(ground)) {
      vacant[cell] = palette.isBlank(tiling.tiles[cell]);
    }
  }

  /** Adds about so many cells of scenery, from some objects, each in all its forms. */
  void plant(List<List<Prop>> props, int cells) {
    int[] places = Masks.grown(ground, shape.frame(), 1).stream().filter(this::isSurface).toArray();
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
    int usual = forms.get(0).parts().length;
    if (usual > 2 * missing || (!round.strict && usual < WORTH_A_SEAM)) {
      return 0;
    }
    for (int i = 0; i < Math.min(TRIES, places.length); i++) {
      int pick = rng.between(i, places.length - 1);
      int place = places[pick];
      places[pick] = places[i];
      places[i] = place;
      int x = place % shape.width();
      int y = place / shape.width();
      for (int k = 0, form = pick % forms.size(); k < forms.size(); k++) {
        Prop prop = forms.get(form);
        if (tryAt(prop, x, y, round)) {
          return prop.parts().length;
        }
        form = form + 1 < forms.size() ? form + 1 : 0;
      }
    }
    return 0;
  }

  /** Sets an object with its first support at (x, y), if it suits that place. */
  private boolean tryAt(Prop prop, int x, int y, Round round) {
    int dx = x - prop.supports()[0].x();
    int dy = y - prop.supports()[0].y();
    return (y >= liquidRow) == (prop.row() >= liquidRow)
        && hasRoom(prop, dx, dy)
        && isHeld(prop, dx, dy)
        && fitsIn(prop, dx, dy, round.gap)
        && stamp(prop, dx, dy, round.strict);
  }

  private boolean hasRoom(Prop prop, int dx, int dy) {
    for (Prop.PropTile part : prop.parts()) {
      int cell = cellOf(part, dx, dy);
      if (cell < 0 || !vacant[cell]) {
        return false;
      }
    }
    return true;
  }

  private boolean isHeld(Prop prop, int dx, int dy) {
    for (Prop.PropTile support : prop.supports()) {
      int cell = cellOf(support, dx, dy);
      int behaviour = Tiles.behaviour(palette.tile(support.tile()));
      if (cell < 0 || tiling.tiles[cell] < 0 || shape.behaviours()[cell] != behaviour) {
        return false;
      }
    }
    return true;
  }

  /** Whether an object is in the style of a place, and keeps a gap to other scenery. */
  private boolean fitsIn(Prop prop, int dx, int dy, int gap) {
    for (Prop.PropTile part : prop.parts()) {
      int cell = cellOf(part, dx, dy);
      if (zones.costsAt(cell)[part.tile()] >= Zones.FOREIGN) {
        return false;
      }
      int x = part.x() + dx;
      for (int step = Math.max(-gap, -x); step <= gap && x + step < shape.width(); step++) {
        if (palette.isScenery(tiling.tiles[cell + step])) {
          return false;
        }
      }
    }
    return true;
  }

  /** Draws an object, with its own supports where those join better, unless it looks stuck on. */
  private boolean stamp(Prop prop, int dx, int dy, boolean strict) {
    List<int[]> undo = new ArrayList<>();
    for (Prop.PropTile part : prop.parts()) {
      int cell = cellOf(part, dx, dy);
      undo.add(new int[] {cell, tiling.tiles[cell]});
      tiling.tiles[cell] = part.tile();
    }
    for (Prop.PropTile support : prop.supports()) {
      int cell = cellOf(support, dx, dy);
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
    boolean whole = true;
    for (int[] entry : undo) {
      whole = whole && joins(entry[0], strict);
    }
    for (int[] entry : undo) {
      if (whole) {
        vacant[entry[0]] = palette.isBlank(tiling.tiles[entry[0]]);
      } else {
        tiling.tiles[entry[0]] = entry[1];
      }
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

  /** Where a part falls if its object is moved so far; -1 if outside the room. */
  private int cellOf(Prop.PropTile part, int dx, int dy) {
    int x = part.x() + dx;
    int y = part.y() + dy;
    return shape.frame().contains(x, y) ? y * shape.width() + x : -1;
  }
}
