package dev.reinject.generate.shape.grid;

import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.Fx;
import dev.reinject.game.Level;
import dev.reinject.game.Liquid;
import dev.reinject.game.Rect;
import dev.reinject.game.RoomState;
import dev.reinject.game.tile.Slopes;
import dev.reinject.generate.dress.Dresser;
import dev.reinject.generate.space.BitGrid;
import dev.reinject.generate.space.Danger;
import dev.reinject.generate.space.OpenSpace;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** What the search knows of the original room, whatever the seed. Immutable. */
public final class Blueprint {
  /** Rock that stays at a screen's closed side, so that the map is true and walls are in view. */
  private static final int SIDE_ROCK = 1;

  private static final int TOP_ROCK = 3;
  private static final int BOTTOM_ROCK = 3;

  /** Blocks that stay round a grapple block. A swing that ends at a wall takes perfect timing. */
  private static final int ROUND_GRAPPLE = 3;

  /** The scroll value that lets the camera show a screen's last rows. */
  private static final int WHOLE_SCREEN = 2;

  /** How far past a step the dresser may redraw pictures. */
  public static final int REDRAWN = 4;

  public final Level level;
  public final Dresser dresser;
  public final OpenSpace open;
  public final Outline outline;

  /** The blocks that must act as they do, and those that keep their picture too. */
  public final BitGrid fixed;

  public final BitSet keepsTile;

  /** The cells of open space that are not fixed. */
  public final int[] free;

  public final BitGrid floor;
  public final BitGrid nearFloor;
  public final BitGrid liquid;
  public final BitGrid dangerous;

  /** The BTS of each slope that the room has, mirrored or not. */
  public final int[] slopes;

  /** The share of the room's corners that are slopes: near 1 in a cave, and near 0 in a hall. */
  public final double roundness;

  /** By screen, the pictures that are used in it or next to it. */
  private final BitSet[] pictures;

  /**
   * Reads a room.
   *
   * @param keepsShape the cells that must go on acting as they do
   * @param keepsTile those among them that keep their picture too
   */
  public Blueprint(
      Level level, RoomState state, Dresser dresser, BitSet keepsShape, BitSet keepsTile) {
    this.level = level;
    this.dresser = dresser;
    BitSet secrets = dresser.secrets();
    this.keepsTile = keepsTile;
    open = new OpenSpace(level);
    outline = new Outline(level);
    floor = BitGrid.of(level, open::isFloor);
    dangerous = BitGrid.of(level, Danger.cells(level, state)::get);
    Fx fx = state.fx(null);
    int surface = fx == null || fx.liquid() == Liquid.NONE ? Integer.MAX_VALUE : fx.surface();
    liquid = BitGrid.of(level, cell -> cell / level.width() * Level.BLOCK + 8 >= surface);
    nearFloor = new BitGrid(level.bounds());
    fixed = BitGrid.of(level, keepsShape::get);
    for (int cell = 0; cell < level.cells(); cell++) {
      Rect block = new Rect(cell % level.width(), cell / level.width(), 1, 1);
      if (open.isFloor(cell)) {
        nearFloor.fill(block.grow(OpenSpace.NEAR).clip(level.bounds()));
      }
      boolean sealed = level.type(cell) == BlockType.AIR && !open.contains(cell);
      if (sealed || secrets.get(cell) || !Outline.isPlain(level, cell)) {
        int margin = level.type(cell) == BlockType.GRAPPLE ? ROUND_GRAPPLE : 1;
        fixed.fill(block.grow(margin).clip(level.bounds()));
      }
    }
    slopes =
        IntStream.range(0, level.cells())
            .filter(cell -> level.type(cell) == BlockType.SLOPE)
            .flatMap(cell -> IntStream.of(level.bts(cell), level.bts(cell) ^ Slopes.FLIP_X))
            .sorted()
            .distinct()
            .toArray();
    roundness = roundness(level, open);
    pictures = new BitSet[level.cells() / (Level.SCREEN * Level.SCREEN)];
    for (int y = 0; y < level.height(); y += Level.SCREEN) {
      for (int x = 0; x < level.width(); x += Level.SCREEN) {
        Rect screen = new Rect(x, y, Level.SCREEN, Level.SCREEN);
        fixWalls(screen, state.scrolls());
        pictures[screen(x, y)] = picturesIn(screen.grow(Level.SCREEN).clip(level.bounds()));
      }
    }
    free =
        IntStream.range(0, level.cells())
            .filter(
                cell ->
                    open.contains(cell) && !fixed.get(cell % level.width(), cell / level.width()))
            .toArray();
  }

  private static double roundness(Level level, OpenSpace open) {
    int round = 0;
    int square = 1;
    int width = level.width();
    for (int cell = width; cell < level.cells() - width; cell++) {
      if ((open.contains(cell - 1) || open.contains(cell + 1))
          && (open.contains(cell - width) || open.contains(cell + width))) {
        round += level.type(cell) == BlockType.SLOPE ? 1 : 0;
        square += level.type(cell) == BlockType.SOLID ? 1 : 0;
      }
    }
    return (double) round / (round + square);
  }

  /**
   * Keeps the rock at each side of a screen that open space does not cross. It may be thin where
   * the camera goes on to the next screen.
   */
  private void fixWalls(Rect screen, List<Integer> scrolls) {
    boolean showsBottom = scrolls.get(screen(screen.x(), screen.y())) == WHOLE_SCREEN;
    int bottom = showsBottom ? BOTTOM_ROCK - 1 : BOTTOM_ROCK;
    int sides = 0;
    for (Direction side : Direction.values()) {
      int depth = side.sideways() ? SIDE_ROCK : side.dy() < 0 ? TOP_ROCK : bottom;
      Rect next = screen.shift(side.dx() * Level.SCREEN, side.dy() * Level.SCREEN);
      if (hasOpenSpace(next) && scrolls.get(screen(next.x(), next.y())) != 0) {
        depth = SIDE_ROCK;
      }
      Rect edge = strip(screen, side, 1);
      if (!crossed(edge, side)) {
        sides++;
        Rect wall = strip(screen, side, depth);
        for (int y = wall.y(); y < wall.endY(); y++) {
          for (int x = wall.x(); x < wall.endX(); x++) {
            if (level.type(level.cell(x, y)) == BlockType.SOLID) {
              fixed.set(x, y);
            }
          }
        }
      }
    }
    if (sides == Direction.values().length && !hasOpenSpace(screen)) {
      fixed.fill(screen);
    }
  }

  private static Rect strip(Rect screen, Direction side, int depth) {
    int shift = Level.SCREEN - depth;
    return screen.shift(side.dx() * shift, side.dy() * shift).clip(screen);
  }

  private boolean crossed(Rect edge, Direction side) {
    for (int y = edge.y(); y < edge.endY(); y++) {
      for (int x = edge.x(); x < edge.endX(); x++) {
        if (isOpen(x, y) && isOpen(x + side.dx(), y + side.dy())) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean hasOpenSpace(Rect area) {
    for (int y = area.y(); y < area.endY(); y++) {
      for (int x = area.x(); x < area.endX(); x++) {
        if (isOpen(x, y)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isOpen(int x, int y) {
    return level.contains(x, y) && open.contains(level.cell(x, y));
  }

  private BitSet picturesIn(Rect area) {
    BitSet used = new BitSet();
    for (int y = area.y(); y < area.endY(); y++) {
      for (int cell = level.cell(area.x(), y); cell < level.cell(area.endX(), y); cell++) {
        used.set(level.word(cell) & Level.BLOCK_NUMBER);
      }
    }
    return used;
  }

  /** Whether the original uses a word's picture within a screen or so of a place. */
  public boolean usesNear(int word, int x, int y) {
    return pictures[screen(x, y)].get(word & Level.BLOCK_NUMBER);
  }

  private int screen(int x, int y) {
    return y / Level.SCREEN * (level.width() / Level.SCREEN) + x / Level.SCREEN;
  }
}
