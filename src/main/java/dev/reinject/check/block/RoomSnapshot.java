package dev.reinject.check.block;

import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Plms;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.tile.Slopes;
import dev.reinject.io.Hex;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.BlockFacts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * What the rules look at: one state of a room, with its level as it is after PLMs load. Questions
 * about a block follow extensions, and outside the room there is only air.
 */
public record RoomSnapshot(Game game, Room room, RoomState state, Level level) {

  /** A state of a room as the ROM has it. */
  public static RoomSnapshot of(Game game, Room room, RoomState state) {
    return new RoomSnapshot(game, room, state, Plms.load(game.level(room, state), state.plms()));
  }

  /** Each state that uses the level data at an address, in rooms of the same size as this one. */
  public static List<RoomSnapshot> using(Game game, Room room, int blob) {
    List<RoomSnapshot> snapshots = new ArrayList<>();
    for (Room user : game.roomsUsing(blob)) {
      for (RoomState state : user.states()) {
        if (state.level() == blob && user.bounds().equals(room.bounds())) {
          snapshots.add(of(game, user, state));
        }
      }
    }
    return snapshots;
  }

  /** The same state with other level data. */
  public RoomSnapshot with(Level stored) {
    return new RoomSnapshot(game, room, state, Plms.load(stored, state.plms()));
  }

  public BlockType type(int x, int y) {
    return level.contains(x, y) ? level.actingType(level.cell(x, y)) : BlockType.AIR;
  }

  public int bts(int x, int y) {
    int owner = level.resolve(x, y);
    return owner < 0 ? 0 : level.bts(owner);
  }

  public BlockFacts facts(int x, int y) {
    return BlockFacts.of(type(x, y), bts(x, y), room.area());
  }

  /** Whether a block stops Samus from the side: a solid type or a square slope. */
  public boolean hard(int x, int y) {
    return facts(x, y).isHard();
  }

  /** Whether something can rest on a block or cling to it. */
  boolean ground(int x, int y) {
    return type(x, y) == BlockType.SLOPE || hard(x, y);
  }

  public boolean floorSlope(int x, int y) {
    return surface(x, y) && !Slopes.isCeiling(bts(x, y));
  }

  /** Whether a block is a slope that stops only a fall or only a rise. */
  boolean surface(int x, int y) {
    return facts(x, y).block() == Block.SURFACE;
  }

  /** Whether another snapshot has a block that acts alike at (x, y), whatever its picture. */
  public boolean actsLike(RoomSnapshot other, int x, int y) {
    BlockType type = type(x, y);
    return type == other.type(x, y)
        && (type == BlockType.AIR || type == BlockType.SOLID || bts(x, y) == other.bts(x, y));
  }

  /** Marks the cells of an area that are extensions. */
  public void findExtensions(Rect area, BitSet cells) {
    for (int y = area.y(); y < area.endY(); y++) {
      for (int cell = level.cell(area.x(), y); cell < level.cell(area.endX(), y); cell++) {
        if (level.isExtension(cell)) {
          cells.set(cell);
        }
      }
    }
  }

  /** The blocks whose rules can see a changed area, directly or along extensions. */
  public Rect near(Rect changed) {
    BitSet extensions = new BitSet();
    findExtensions(level.bounds(), extensions);
    return near(changed, extensions);
  }

  /** The same, given cells among which are all the extensions. */
  public Rect near(Rect changed, BitSet extensions) {
    Rect affected = changed;
    for (int cell = extensions.nextSetBit(0); cell >= 0; cell = extensions.nextSetBit(cell + 1)) {
      if (runsThrough(cell, changed)) {
        affected = affected.union(level.block(cell));
      }
    }
    return affected.grow(BlockRules.REACH).clip(level.bounds());
  }

  private boolean runsThrough(int extension, Rect area) {
    int end = level.resolve(extension);
    for (int at = extension; end >= 0 && at != end; ) {
      at = level.extensionTarget(at);
      if (area.contains(at % level.width(), at / level.width())) {
        return true;
      }
    }
    return end < 0;
  }

  /** A cell as editors show it: type and BTS, such as {@code F:07}. */
  String describe(int cell) {
    return Hex.of(level.type(cell).ordinal(), 1) + ":" + Hex.of(level.bts(cell), 2);
  }
}
