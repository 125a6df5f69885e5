package dev.reinject.sample;

import static dev.reinject.game.Level.BLOCK;
import static dev.reinject.sample.RockShader.FULL;
import static dev.reinject.sample.RockShader.OPEN;

import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.Level;
import dev.reinject.game.tile.Slopes;
import dev.reinject.sample.RoomSource.Doorway;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Builds a room's level from its map: blocks, rock that suits its neighbours, doors and scenery.
 */
final class LevelBuilder {
  private static final String ROCK = "rock";
  private static final int BLUE_CAP = 0x40;

  private final RoomSource room;
  private final Definitions world;
  private final WorldArt art;
  private final Level level;

  /** Each cell's rock, as {@link RockShader} names shapes. */
  private final int[] shapes;

  private LevelBuilder(RoomSource room, Definitions world, WorldArt art) {
    this.room = room;
    this.world = world;
    this.art = art;
    boolean layer2 = !room.lines().all("backdrop").isEmpty();
    level = new Level(room.map().width(), room.map().height(), layer2);
    shapes = new int[level.cells()];
  }

  static Level build(RoomSource room, Definitions world, WorldArt art) {
    LevelBuilder terrain = new LevelBuilder(room, world, art);
    terrain.blocks();
    terrain.rock();
    terrain.doors();
    terrain.scenery();
    terrain.backdrop();
    return terrain.level;
  }

  private void blocks() {
    List<String> rows = room.map().grid();
    Statement[] legend = new Statement[128];
    int[] pictures = new int[legend.length];
    for (int cell = 0; cell < level.cells(); cell++) {
      char symbol = rows.get(cell / level.width()).charAt(cell % level.width());
      if (legend[symbol] == null) {
        Statement block = blockFor(String.valueOf(symbol));
        boolean drawn = block.has(4) && !block.word(4).equals(ROCK);
        legend[symbol] = block;
        pictures[symbol] = drawn ? art.picture(block.word(4), 0, 0) : WorldArt.BLANK;
      }
      Statement block = legend[symbol];
      level.set(cell, block.hex(2) << 12 | pictures[symbol], block.hex(3));
      boolean rock = block.has(4) && block.word(4).equals(ROCK);
      shapes[cell] = !rock ? OPEN : level.type(cell) == BlockType.SLOPE ? level.bts(cell) : FULL;
    }
  }

  /** A room may define blocks of its own. Under the marks for doors and the like lies air. */
  private Statement blockFor(String symbol) {
    if (!room.lines().all("block", symbol).isEmpty()) {
      return room.lines().get("block", symbol);
    }
    boolean mark = false;
    for (String keyword : List.of("door", "item", "enemy", "plm", "start")) {
      mark |= !room.lines().all(keyword, symbol).isEmpty();
    }
    return world.get("block", mark ? "." : symbol);
  }

  private void rock() {
    for (int y = 0; y < level.height(); y++) {
      for (int x = 0; x < level.width(); x++) {
        int cell = level.cell(x, y);
        if (shapes[cell] == OPEN) {
          continue;
        }
        setPicture(cell, art.rock(around(x, y)));
        int ramp = risesTo(x - 1, y, 0) ? shape(x - 1, y) : shape(x + 1, y);
        if (shapes[cell] == FULL && (risesTo(x - 1, y, 0) || risesTo(x + 1, y, Slopes.FLIP_X))) {
          level.setType(cell, BlockType.SLOPE, SlopeTables.RAMP_END | (ramp & Slopes.FLIP_Y));
        }
      }
    }
  }

  /** Whether there is a slope at (x, y) that rises to the right, or with the flip to the left. */
  private boolean risesTo(int x, int y, int flip) {
    return shape(x, y) >= 0 && (shape(x, y) & Slopes.FLIP_X) == flip;
  }

  private void doors() {
    List<Statement> doors = room.lines().all("door");
    for (int index = 0; index < doors.size(); index++) {
      Doorway doorway = room.doorway(doors.get(index));
      boolean left = doorway.exit() == Direction.LEFT;
      for (int row = 0; row < 4; row++) {
        // The picture is the upper half of a door on the left.
        int flips = (left ? 0 : Level.FLIP_X) | (row < 2 ? 0 : Level.FLIP_Y);
        int part = row < 2 ? row : 3 - row;
        int door = level.cell(doorway.blocks().x(), doorway.blocks().y() + row);
        int cap = level.cell(doorway.cap().x(), doorway.cap().y() + row);
        setPicture(door, flips | art.picture("door", 0, part));
        setPicture(cap, flips | art.picture("door", 1, part));
        level.setType(door, BlockType.DOOR, index);
        if (row == 0) {
          level.setType(cap, BlockType.SHOOTABLE, left ? BLUE_CAP + 1 : BLUE_CAP);
        } else {
          level.setType(cap, BlockType.VERTICAL_EXTENSION, -row);
        }
      }
    }
  }

  /** Random's sequence is fixed by its specification, so every JDK scatters alike. */
  private void scenery() {
    Random random = new Random(room.key().hashCode());
    for (Statement scatter : world.all("scatter", room.lines().get("tileset").word(1))) {
      for (int cell = 0; cell < level.cells(); cell++) {
        if (random.nextInt(100) < scatter.decimal(4)) {
          plant(scatter, cell % level.width(), cell / level.width());
        }
      }
    }
  }

  private void plant(Statement scatter, int x, int y) {
    String name = scatter.word(2);
    int rows = world.get("picture", name).height() / BLOCK;
    switch (scatter.word(3)) {
      case "floor" -> attach(name, x, y, rows, y + rows);
      case "ceiling" -> attach(name, x, y, rows, y - 1);
      case "deep" -> {
        if (around(x, y).equals(Collections.nCopies(9, FULL))) {
          setPicture(level.cell(x, y), art.inlaid(around(x, y), name));
        }
      }
      default -> throw scatter.wrong("scenery goes on the floor, on the ceiling or deep");
    }
  }

  /**
   * Draws a column of scenery if it is clear and has level rock in row {@code holdY} to hold it.
   */
  private void attach(String name, int x, int top, int rows, int holdY) {
    boolean fits = shape(x - 1, holdY) == FULL && shape(x, holdY) == FULL;
    fits &= shape(x + 1, holdY) == FULL;
    // One more clear block at the free end keeps scenery out of tunnels.
    int from = holdY < top ? top : top - 1;
    for (int y = from; fits && y <= from + rows; y++) {
      fits = level.contains(x, y) && level.word(level.cell(x, y)) == WorldArt.BLANK;
      fits = fits && room.map().grid().get(y).charAt(x) == '.';
    }
    for (int row = 0; fits && row < rows; row++) {
      setPicture(level.cell(x, top + row), art.picture(name, 0, row));
    }
  }

  private void backdrop() {
    for (Statement backdrop : room.lines().all("backdrop")) {
      for (int cell = 0; cell < level.cells(); cell++) {
        int x = cell % level.width();
        level.setLayer2(cell, art.backdrop(backdrop.word(1), x, cell / level.width()));
      }
    }
  }

  private List<Integer> around(int x, int y) {
    List<Integer> around = new ArrayList<>(9);
    for (int i = 0; i < 9; i++) {
      around.add(shape(x - 1 + i % 3, y - 1 + i / 3));
    }
    return around;
  }

  /** Past the edge of the room the edge goes on. */
  private int shape(int x, int y) {
    return shapes[level.bounds().nearestCell(x, y)];
  }

  private void setPicture(int cell, int picture) {
    level.set(cell, (level.word(cell) & 0xF000) | picture, level.bts(cell));
  }
}
