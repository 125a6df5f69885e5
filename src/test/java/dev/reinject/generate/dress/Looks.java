package dev.reinject.generate.dress;

import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.tile.Tileset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Measures how a level looks from its words and pixels, with none of the dresser's logic. */
public final class Looks {
  private final Level original;
  private final Tileset tileset;
  private final Set<List<Integer>> drawn = new HashSet<>();

  public Looks(Game game, Room room) {
    original = game.level(room, room.midGameState());
    tileset = game.tileset(room, room.midGameState());
    var art = game.tilesetAddresses(room, room.midGameState());
    for (Room other : game.rooms()) {
      if (game.tilesetAddresses(other, other.midGameState()).sameArt(art)) {
        Level level = game.level(other, other.midGameState());
        for (int[] join : joins(level)) {
          int first = picture(level, join[0]);
          int second = picture(level, join[1]);
          drawn.add(List.of(first, second, join[2]));
          drawn.add(
              join[2] == 0
                  ? List.of(second ^ 0x400, first ^ 0x400, 0)
                  : List.of(first ^ 0x400, second ^ 0x400, 1));
        }
      }
    }
  }

  /** Of neighbouring pictures where one changed, the share that no room of the art has. */
  public double oddJoins(Level level) {
    return joins(level).stream()
        .filter(join -> repainted(level, join[0]) || repainted(level, join[1]))
        .mapToInt(
            j -> drawn.contains(List.of(picture(level, j[0]), picture(level, j[1]), j[2])) ? 0 : 1)
        .average()
        .orElse(0);
  }

  /** The solid cells that meet air with nothing to see, and did not in the original. */
  public List<Integer> invisibleFaces(Level level) {
    List<Integer> cells = new ArrayList<>();
    for (int[] join : joins(level)) {
      for (int end = 0; end < 2; end++) {
        if (isInvisibleFace(level, join[end], join[1 - end])
            && !isInvisibleFace(original, join[end], join[1 - end])) {
          cells.add(join[end]);
        }
      }
    }
    return cells;
  }

  /** How many cells are air with a picture. */
  public long scenery(Level level) {
    return IntStream.range(0, level.cells()).filter(cell -> isScenery(level, cell)).count();
  }

  /** How many cells of scenery join nothing but air, however far they are followed. */
  public long floating(Level level) {
    Set<Integer> held = new HashSet<>();
    Deque<Integer> open = new ArrayDeque<>();
    IntStream.range(0, level.cells()).filter(c -> !level.type(c).isAir()).forEach(open::add);
    while (!open.isEmpty()) {
      int cell = open.remove();
      for (int next : List.of(cell - 1, cell + 1, cell - level.width(), cell + level.width())) {
        if (next >= 0 && next < level.cells() && isScenery(level, next) && held.add(next)) {
          open.add(next);
        }
      }
    }
    return scenery(level) - held.size();
  }

  public static int picture(Level level, int cell) {
    return level.word(cell) & 0xFFF;
  }

  /** What each cell does. The BTS of air and of solid blocks means nothing. */
  public static int[] behaviours(Level level) {
    return IntStream.range(0, level.cells())
        .map(c -> level.word(c) >> 12 << 8 | ((level.word(c) & 0x7000) == 0 ? 0 : level.bts(c)))
        .toArray();
  }

  private boolean repainted(Level level, int cell) {
    return picture(level, cell) != picture(original, cell);
  }

  private boolean isInvisibleFace(Level level, int rock, int air) {
    return level.type(rock) == BlockType.SOLID
        && level.type(air) == BlockType.AIR
        && !shows(level, rock);
  }

  private boolean isScenery(Level level, int cell) {
    return level.type(cell) == BlockType.AIR && shows(level, cell);
  }

  private boolean shows(Level level, int cell) {
    return Arrays.stream(tileset.pixels(level.word(cell))).anyMatch(p -> (p & 0xFFFFFF) != 0);
  }

  /** Each pair of neighbours, then 0 if they are side by side and 1 if not. */
  private static List<int[]> joins(Level level) {
    List<int[]> joins = new ArrayList<>();
    for (int cell = 0; cell < level.cells(); cell++) {
      if ((cell + 1) % level.width() != 0) {
        joins.add(new int[] {cell, cell + 1, 0});
      }
      if (cell + level.width() < level.cells()) {
        joins.add(new int[] {cell, cell + level.width(), 1});
      }
    }
    return joins;
  }
}
