package dev.reinject.movement.place;

import dev.reinject.game.Liquid;
import dev.reinject.game.Rect;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.physics.Timetables;
import dev.reinject.movement.place.Place.PlaceKind;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Cells;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All the places of a terrain, numbered chunk by chunk. A <i>key</i> names a position and a kind of
 * place. Unlike a number it means the same after an edit, so that is what moves lead to.
 */
public final class Places {
  private static final int FLOOR = PlaceKind.FLOOR.ordinal();

  public final Cells cells;
  public final Body body;
  public final Footing footing;
  public final Clearance clearance;
  public final Footholds footholds;
  public final Timetables timetables;

  /** Those of the chunks, and then those on enemies. */
  public final Place[] all;

  public final List<Place> grappleBlocks = new ArrayList<>();

  /** The positions that are in a floor place; {@link #air} likewise. */
  public final BitPlane floors;

  public final BitPlane air;

  /** The floor positions where she can stand with nothing in her way. */
  public final BitPlane standing;

  private final int across;
  private final PlaceChunk[] chunks;
  private final int[] firstIds;

  public Places(Cells cells, Body body) {
    this(cells, body, null, List.of(cells.terrain.bounds()));
  }

  /** The places of edited cells. Only the chunks near some changed blocks are worked out anew. */
  public Places(Places parent, Cells cells, List<Rect> changed) {
    this(cells, parent.body, parent, changed);
  }

  private Places(Cells cells, Body body, @Nullable Places parent, List<Rect> changed) {
    this.cells = cells;
    this.body = body;
    footing = new Footing(cells, body);
    across = chunksFor(cells.columns);
    if (parent == null) {
      chunks = new PlaceChunk[across * chunksFor(cells.rows)];
      floors = blank(cells);
      air = blank(cells);
      standing = blank(cells);
      timetables = new Timetables(body, cells.terrain.surroundings(), cells.rows + 1);
    } else {
      chunks = parent.chunks.clone();
      floors = parent.floors.copy();
      air = parent.air.copy();
      standing = parent.standing.copy();
      timetables = parent.timetables;
    }
    Rect stale = dependingOn(changed);
    clearance =
        new Clearance(cells, footing, standing, parent == null ? null : parent.clearance, stale);
    renewChunks(changed);

    firstIds = new int[chunks.length + 1];
    for (int i = 0; i < chunks.length; i++) {
      firstIds[i + 1] = firstIds[i] + chunks[i].places.length;
    }
    footholds = new Footholds(cells, body);
    all = new Place[firstIds[chunks.length] + footholds.all.size()];
    for (int i = 0; i < footholds.all.size(); i++) {
      all[firstFoothold() + i] = footholds.all.get(i).place();
    }
    for (int i = 0; i < chunks.length; i++) {
      System.arraycopy(chunks[i].places, 0, all, firstIds[i], chunks[i].places.length);
    }
    for (Place place : all) {
      if (place.kind() == PlaceKind.GRAPPLE) {
        grappleBlocks.add(place);
      }
    }
  }

  private void renewChunks(List<Rect> changed) {
    boolean[] renewed = new boolean[chunks.length];
    for (Rect blocks : changed) {
      Rect stale = dependingOn(blocks).clip(new Rect(0, 0, cells.columns, cells.rows));
      for (int y = stale.y() / PlaceChunk.SIZE; y < chunksFor(stale.endY()); y++) {
        for (int x = stale.x() / PlaceChunk.SIZE; x < chunksFor(stale.endX()); x++) {
          if (!renewed[y * across + x]) {
            renewed[y * across + x] = true;
            PlaceChunk chunk =
                new PlaceChunk(cells, footing, x * PlaceChunk.SIZE, y * PlaceChunk.SIZE);
            chunks[y * across + x] = chunk;
            redraw(chunk, x * PlaceChunk.SIZE, y * PlaceChunk.SIZE);
          }
        }
      }
    }
  }

  /** For each place of the version that this one was edited from, its number here or -1. */
  public int[] numbersOf(Places parent) {
    int[] numbers = new int[parent.all.length];
    for (int chunk = 0, old = 0; chunk <= chunks.length; chunk++) {
      boolean same = chunk < chunks.length && chunks[chunk] == parent.chunks[chunk];
      int end = chunk < chunks.length ? parent.firstIds[chunk + 1] : numbers.length;
      for (; old < end; old++) {
        int id = same ? old - parent.firstIds[chunk] + firstIds[chunk] : id(key(parent.all[old]));
        numbers[old] = same || (id >= 0 && all[id].equals(parent.all[old])) ? id : -1;
      }
    }
    return numbers;
  }

  private static int chunksFor(int positions) {
    return (positions + PlaceChunk.SIZE - 1) / PlaceChunk.SIZE;
  }

  private static BitPlane blank(Cells cells) {
    return new BitPlane(cells.columns, cells.rows);
  }

  private void redraw(PlaceChunk chunk, int left, int top) {
    for (int row = top; row < Math.min(top + PlaceChunk.SIZE, cells.rows); row++) {
      floors.clear(row, left, 0xFFFF);
      air.clear(row, left, 0xFFFF);
      standing.clear(row, left, 0xFFFF);
    }
    for (Place place : chunk.places) {
      if (place.kind() == PlaceKind.AIR) {
        air.add(place.top, place.left, BitPlane.span(0, place.right - place.left));
      } else if (place.kind() == PlaceKind.FLOOR) {
        for (int column = place.left; column <= place.right; column++) {
          long spot = place.spot(column);
          floors.add(RestPoint.row(spot), column, 1);
          if (RestPoint.room(spot) == RestPoint.STAND && RestPoint.standNeeds(spot) == 0) {
            standing.add(RestPoint.row(spot), column, 1);
          }
        }
      }
    }
  }

  /** The positions whose spots or clearance can depend on some blocks. */
  public Rect dependingOn(Rect blocks) {
    int aside = Cells.covering(body.radius()) + 3;
    int tall = Cells.covering(body.standing());
    return Rect.between(
        2 * blocks.x() - aside,
        2 * blocks.y() - tall,
        2 * blocks.endX() + aside,
        2 * blocks.endY() + tall + 4);
  }

  /** The box round those of several groups of blocks; empty if there are none. */
  public Rect dependingOn(List<Rect> groups) {
    return groups.stream().reduce(Rect::union).map(this::dependingOn).orElse(new Rect(0, 0, 0, 0));
  }

  public static int key(PlaceKind kind, int column, int row) {
    return kind.ordinal() << 20 | row << 10 | column;
  }

  public static int key(Place place) {
    return key(place.kind(), place.left, RestPoint.row(place.traits()));
  }

  public static int column(int key) {
    return key & 0x3FF;
  }

  public static int row(int key) {
    return key >> 10 & 0x3FF;
  }

  /** The number of the place that holds a key, or -1. */
  public int id(int key) {
    int id = key >> 20 == PlaceKind.ENEMY.ordinal() ? -1 : id(key >> 20, column(key), row(key));
    if (id >= 0) {
      return id;
    }
    int index = footholds.index(key);
    return index < 0 ? -1 : firstFoothold() + index;
  }

  /** The number of the first place that is on an enemy. */
  public int firstFoothold() {
    return firstIds[chunks.length];
  }

  /** The foothold that a place is, or null if it is not on an enemy. */
  public Footholds.@Nullable Foothold foothold(int id) {
    return id < firstFoothold() ? null : footholds.all.get(id - firstFoothold());
  }

  private int id(int kind, int column, int row) {
    int chunk = (row >> 4) * across + (column >> 4);
    int index = Stretch.place(chunks[chunk].stretchAt(kind, column, row)) - 1;
    return index < 0 ? -1 : firstIds[chunk] + index;
  }

  /** The {@link Stretch} at a position of {@link #floors} or {@link #air}, by its key. */
  public int stretch(int key) {
    int chunk = (row(key) >> 4) * across + (column(key) >> 4);
    return chunks[chunk].stretchAt(key >> 20, column(key), row(key))
        + ((firstIds[chunk] - 1) << Stretch.BITS);
  }

  /** The floor spot at a position, which may be outside the room, or 0. */
  public long spot(int column, int row) {
    if (column < 0 || row < 0 || column >= cells.columns || row >= cells.rows) {
      return 0;
    }
    int id = id(FLOOR, column, row);
    return id < 0 ? 0 : all[id].spot(column);
  }

  /** The way that a grapple place faces: -1 left, 1 right, 0 down. */
  public int face(Place hook) {
    if (hook.left % 2 == 1) {
      return 0;
    }
    return cells.terrain.block(hook.left / 2, hook.top / 2) == Block.GRAPPLE ? -1 : 1;
  }

  /** Whether a spot is in a door's cap, where a step further back would leave the room. */
  public boolean inDoorway(int column, long spot) {
    int y = RestPoint.y(spot) - 1;
    return cells.terrain.blockAtPixel(column * Cells.SIZE, y) == Block.CAP
        && cells.terrain.blockAtPixel(column * Cells.SIZE - 1, y) == Block.CAP;
  }

  /** The spot that a ball rolls to from another, or 0. */
  public long next(long spot, int column, int direction) {
    return RestPoint.rolls(spot, direction)
        ? spot(column + direction, RestPoint.nextRow(spot, direction))
        : 0;
  }

  /** The spot that she walks to from another while standing, or 0. */
  public long walk(long spot, int column, int direction) {
    return RestPoint.walks(spot, direction) ? next(spot, column, direction) : 0;
  }

  /** The limits on her moves at a spot, for a player whom liquids slow unless she is suited. */
  public Body.Medium medium(long spot, boolean suited) {
    return body.in(
        RestPoint.wet(spot) && !suited ? cells.terrain.surroundings().liquid() : Liquid.NONE);
  }
}
