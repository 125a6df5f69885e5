package dev.reinject.movement.place;

import dev.reinject.movement.place.Place.PlaceKind;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The places in a square of 16 by 16 positions. No place crosses a chunk's edge, so an edit leaves
 * the chunks away from it as they are.
 */
public final class PlaceChunk {
  static final int SIZE = 16;

  /** Rows of positions between the rows of air places. */
  public static final int AIR_SPACING = 8;

  final Place[] places;

  /**
   * For each position and kind, up to the last that it has, its {@link Stretch} or 0. Places count
   * from 1.
   */
  private final char[] stretches;

  PlaceChunk(Cells cells, Footing footing, int left, int top) {
    List<Place> found = new ArrayList<>();
    findFloors(cells, footing, left, top, found);

    for (int row = top; row < Math.min(top + SIZE, cells.rows); row++) {
      if (mayHoldAir(cells, row)) {
        findAir(cells, footing, left, row, found);
      }
    }
    findGrappleBlocks(cells.terrain, left, top, found);
    places = found.toArray(new Place[0]);
    int kinds = places.length == 0 ? 0 : places[places.length - 1].kind().ordinal() + 1;
    stretches = new char[kinds * SIZE * SIZE];
    for (int i = 0; i < places.length; i++) {
      Place place = places[i];
      for (int column = place.right, more = 0, after = -1; column >= place.left; column--) {
        int row = RestPoint.row(place.spot(column));
        more = row == after ? more + 1 : 0;
        after = row;
        stretches[slot(place.kind().ordinal(), column, row)] =
            (char) Stretch.of(i + 1, place, more);
      }
    }
  }

  /** Whether a row is one of those that have air places. */
  public static boolean mayHoldAir(Cells cells, int row) {
    return row % AIR_SPACING == 0 || row == cells.terrain.surroundings().lastDryRow();
  }

  private static void findFloors(
      Cells cells, Footing footing, int left, int top, List<Place> found) {
    long[] spots = new long[SIZE * SIZE];
    for (int row = top; row < top + SIZE; row++) {
      for (long bits = mayRest(cells, footing, left, row); bits != 0; bits &= bits - 1) {
        int column = left + Long.numberOfTrailingZeros(bits);
        spots[slot(0, column, row)] = footing.spot(column, row);
      }
    }
    long[] chain = new long[SIZE];
    for (int first = left; first < left + SIZE; first++) {
      for (int row = top; row < top + SIZE; row++) {
        long spot = spots[slot(0, first, row)];
        int length = 0;
        while (spot != 0) {
          int column = first + length;
          spots[slot(0, column, RestPoint.row(spot))] = 0;
          chain[length++] = spot;
          int nextRow = RestPoint.nextRow(spot, 1);
          boolean inside = column + 1 < left + SIZE && nextRow >= top && nextRow < top + SIZE;
          long next = inside ? spots[slot(0, column + 1, nextRow)] : 0;
          spot = joins(spot, next) ? next : 0;
        }
        if (length > 0) {
          found.add(new Place(PlaceKind.FLOOR, first, Arrays.copyOf(chain, length)));
        }
      }
    }
  }

  /** The positions of a row with no hard cell just above them and something just below. */
  private static long mayRest(Cells cells, Footing footing, int left, int row) {
    int start = left - SIZE;
    long filled = ~cells.open.window(row, start);
    for (int kinds = cells.present() & ~Cells.SANDFALL; kinds != 0; kinds &= kinds - 1) {
      filled |= cells.plane(kinds).window(row, start);
    }
    long above = ~cells.open.window(row - 1, start);
    return (footing.overlapping(filled) & ~footing.overlapping(above)) >>> SIZE & 0xFFFF;
  }

  private static boolean joins(long spot, long next) {
    // She has no time to walk along a floor that gives way.
    return RestPoint.alike(spot, next)
        && !RestPoint.givesWay(spot)
        && RestPoint.nextRow(next, -1) == RestPoint.row(spot)
        && (RestPoint.room(spot) == RestPoint.STAND
            ? RestPoint.walks(spot, 1) && RestPoint.walks(next, -1)
            : RestPoint.rolls(spot, 1) && RestPoint.rolls(next, -1));
  }

  private static void findAir(Cells cells, Footing footing, int left, int row, List<Place> found) {
    long open = ~footing.overlapping(~cells.open.window(row - 1, left - SIZE)) >>> SIZE & 0xFFFF;
    long run = 0;
    int first = 0;
    for (int i = 0; i <= SIZE; i++) {
      long spot = (open >> i & 1) == 0 ? 0 : footing.inAir(left + i, row);
      if (spot != run) {
        if (run != 0) {
          long[] spots = new long[i - first];
          Arrays.fill(spots, run);
          found.add(new Place(PlaceKind.AIR, left + first, spots));
        }
        run = spot;
        first = i;
      }
    }
  }

  /** A grapple block has a place for its underside and each of its sides that is in the open. */
  private static void findGrappleBlocks(Terrain terrain, int left, int top, List<Place> found) {
    for (int y = top / 2; y < (top + SIZE) / 2; y++) {
      for (int x = left / 2; x < (left + SIZE) / 2; x++) {
        Block before = terrain.block(x - 1, y);
        Block block = terrain.block(x, y);
        if (block == Block.GRAPPLE
            ? !before.isSolid()
            : before == Block.GRAPPLE && !block.isSolid()) {
          found.add(hook(2 * x, y));
        }
        if (block == Block.GRAPPLE && !terrain.block(x, y + 1).isSolid()) {
          found.add(hook(2 * x + 1, y));
        }
      }
    }
  }

  private static Place hook(int column, int blockY) {
    long spot = RestPoint.of(blockY * 16 + 8, RestPoint.STAND, false, false, 0, 0, 0);
    return new Place(PlaceKind.GRAPPLE, column, new long[] {spot});
  }

  private static int slot(int kind, int column, int row) {
    return kind << 8 | (row & 15) << 4 | (column & 15);
  }

  /** As in {@link #stretches}. */
  int stretchAt(int kind, int column, int row) {
    int slot = slot(kind, column, row);
    return slot < stretches.length ? stretches[slot] : 0;
  }
}
