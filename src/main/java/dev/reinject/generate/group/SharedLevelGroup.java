package dev.reinject.generate.group;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.movement.terrain.BlockFacts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The rooms and blobs that have to change together: rooms that share a blob, and the blobs of a
 * room that has several. The search works on one level, and its changes go to all of them.
 *
 * @param rooms by address, so that the group is the same whichever of them was named
 * @param blobs the first room's mid-game one first
 * @param originals the level of each blob; not to be changed
 */
public record SharedLevelGroup(
    Game game, List<Room> rooms, List<Integer> blobs, List<Level> originals) {
  public static SharedLevelGroup of(Game game, Room named) {
    List<Room> rooms = new ArrayList<>(List.of(named));
    for (int next = 0; next < rooms.size(); next++) {
      for (int blob : rooms.get(next).blobs()) {
        for (Room user : game.roomsUsing(blob)) {
          if (rooms.stream().noneMatch(room -> room.address() == user.address())) {
            rooms.add(user);
          }
        }
      }
    }
    rooms.sort(Comparator.comparingInt(Room::address));
    List<Integer> blobs = new ArrayList<>();
    List<Level> originals = new ArrayList<>();
    for (Room room : rooms) {
      for (int blob : room.blobs()) {
        if (!blobs.contains(blob)) {
          blobs.add(blob);
          originals.add(game.blob(blob).level(named.bounds().width(), named.bounds().height()));
        }
      }
    }
    return new SharedLevelGroup(game, rooms, blobs, originals);
  }

  public Room room() {
    return rooms.get(0);
  }

  /** The level that the search starts from. */
  public Level original() {
    return originals.get(0);
  }

  /** Whether one level can serve all: a hack may read the same blob at two sizes. */
  public boolean coherent() {
    return rooms.stream().allMatch(room -> room.bounds().equals(room().bounds()));
  }

  /**
   * Whether a block of one of the originals must stay where it is: it works only there, or the
   * blobs differ there and no one change would suit them all.
   */
  public boolean isAnchored(Level level, int cell) {
    for (Level other : originals) {
      if (other.tile(cell) != original().tile(cell)) {
        return true;
      }
    }
    int owner = level.resolve(cell);
    return owner < 0
        || BlockFacts.of(level.type(owner), level.bts(owner)).has(BlockFacts.Remark.ANCHORED);
  }

  /** One blob's level with the changes made to the first. */
  public Level version(int index, Level changed) {
    if (index == 0) {
      return changed;
    }
    Level level = originals.get(index).copy();
    for (int cell = 0; cell < level.cells(); cell++) {
      if (changed.tile(cell) != original().tile(cell)) {
        level.set(cell, changed.word(cell), changed.bts(cell));
        if (level.hasLayer2() && changed.hasLayer2()) {
          level.setLayer2(cell, changed.layer2(cell));
        }
      }
    }
    return level;
  }

  /** Every {@link #version}, by blob address. */
  public SortedMap<Integer, Level> versions(Level changed) {
    SortedMap<Integer, Level> levels = new TreeMap<>();
    for (int index = 0; index < blobs.size(); index++) {
      levels.put(blobs.get(index), version(index, changed));
    }
    return levels;
  }
}
