package dev.reinject.generate;

import dev.reinject.check.block.ProtectedCells;
import dev.reinject.check.block.Protection;
import dev.reinject.check.block.Protection.Keeps;
import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.generate.group.SharedLevelGroup;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Text;
import java.util.BitSet;

/** The cells that stay as they are, over every state of every room that shares the level. */
public final class Pins {
  private final BitSet tiles;
  private final BitSet behaviours;
  private final BitSet features;

  /** The pins that the ROM calls for. */
  public static Pins of(Game game, Room room) {
    return of(game, room, Settings.DEFAULT);
  }

  /** Those and the user's. */
  public static Pins of(Game game, Room room, Settings settings) {
    return new Pins(SharedLevelGroup.of(game, room), settings);
  }

  Pins(SharedLevelGroup group, Settings settings) {
    Rect bounds = group.original().bounds();
    ProtectedCells cells = new ProtectedCells(bounds);
    for (Level level : group.originals()) {
      for (Room room : group.rooms()) {
        cells.addFixedPlaces(group.game(), room);
        DoorPins.mark(group.game(), room, level, cells);
        ObjectPins.mark(room, level, cells);
        // Whole lanes, kept tile for tile, would leave the paper's method little to change.
        if (settings.preset() == Preset.PAPER) {
          ObjectPins.markPlatformLanes(room, level, cells);
        } else {
          ObjectPins.markHabitats(group.game(), room, level, cells);
        }
      }
      markSpecialBlocks(group, level, cells);
    }
    for (Rect area : settings.pinsIn(group.game(), group.room())) {
      cells.add(Protection.USER, within(group.room(), area));
    }
    Rect only = settings.onlyIn(group.game(), group.room());
    if (only != null) {
      markOutside(within(group.room(), only), bounds, Protection.USER, cells);
    }
    behaviours = cells.keeping(Keeps.BEHAVIOUR);
    features = cells.withAny(Protection.FIXTURE);
    features.or(behaviours);
    tiles = cells.keeping(Keeps.TILE);
    // The edge only has to act the same: it is redrawn where the block beside it opens.
    markOutside(bounds.grow(-1), bounds, Protection.EDGE, cells);
    behaviours.or(cells.withAny(Protection.EDGE));
    if (settings.preset() == Preset.PAPER) {
      tiles.or(behaviours);
      tiles.or(cells.keeping(Keeps.TILE_IF_UNCHECKED));
      for (Room room : group.rooms()) {
        room.states().forEach(state -> sealScreens(group.original(), room, state));
      }
    }
  }

  /** Whether a cell stays, at least in how it acts. */
  public boolean contains(int cell) {
    return tiles.get(cell) || behaviours.get(cell);
  }

  /** All the cells that stay. */
  public BitSet cells() {
    BitSet cells = keepsTile();
    cells.or(behaviours);
    return cells;
  }

  /** The cells whose pictures stay too. With the paper's method that holds for every pin. */
  public BitSet keepsTile() {
    return (BitSet) tiles.clone();
  }

  /** The cells that are pinned for something that is there, rather than for where they lie. */
  public BitSet features() {
    return (BitSet) features.clone();
  }

  private static void markSpecialBlocks(SharedLevelGroup group, Level level, ProtectedCells cells) {
    for (int cell = 0; cell < level.cells(); cell++) {
      if (group.isAnchored(level, cell)) {
        Rect around = level.block(cell).grow(1);
        // A biting plant redraws two blocks to its left.
        boolean plant = level.type(cell) == BlockType.SPECIAL_AIR && level.bts(cell) >= 0x80;
        cells.add(Protection.FIXTURE, plant ? around.stretch(-1, 0) : around);
      }
    }
  }

  private static void markOutside(Rect area, Rect bounds, Protection reason, ProtectedCells cells) {
    bounds.filter((x, y) -> !area.contains(x, y)).forEach(block -> cells.add(reason, block));
  }

  /** Keeps the rock round each screen that the camera can't enter. */
  private void sealScreens(Level level, Room room, RoomState state) {
    for (int screen = 0; screen < room.screens(); screen++) {
      if (state.scrolls().get(screen) == 0) {
        int left = screen % room.width() * Level.SCREEN;
        int top = screen / room.width() * Level.SCREEN;
        for (int i = 0; i < Level.SCREEN; i++) {
          sealPair(level, left, top + i, -1, 0);
          sealPair(level, left + Level.SCREEN - 1, top + i, 1, 0);
          sealPair(level, left + i, top, 0, -1);
          sealPair(level, left + i, top + Level.SCREEN - 1, 0, 1);
        }
      }
    }
  }

  /** Pins a wall block on one side of a screen's edge, the closed screen's if it has one. */
  private void sealPair(Level level, int x, int y, int dx, int dy) {
    if (level.type(level.cell(x, y)) == BlockType.SOLID) {
      tiles.set(level.cell(x, y));
    } else if (level.contains(x + dx, y + dy)
        && level.type(level.cell(x + dx, y + dy)) == BlockType.SOLID) {
      tiles.set(level.cell(x + dx, y + dy));
    }
  }

  private static Rect within(Room room, Rect area) {
    if (area.isEmpty() || !area.clip(room.bounds()).equals(area)) {
      throw new BadInputException(
          Text.format(
              "The rectangle of %s by %s blocks at (%s, %s) is not inside %s, which is %s by %s."
                  + " Give one that is, in blocks from the top left.",
              area.width(),
              area.height(),
              area.x(),
              area.y(),
              room.label(),
              room.bounds().width(),
              room.bounds().height()));
    }
    return area;
  }
}
