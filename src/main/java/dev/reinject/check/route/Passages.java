package dev.reinject.check.route;

import dev.reinject.game.Direction;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.FloodFill;
import dev.reinject.movement.terrain.Terrain;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a box of whole blocks can be moved in a room. It goes sideways and down freely, and up only
 * within a jump of some ground, so a wide shaft that she can't climb is no way up. A slope counts
 * as rock unless it only bevels a wall. A box's position is its bottom-left block.
 */
final class Passages {
  /** A size in blocks. */
  record PassageSize(int width, int height) {}

  /**
   * The blocks that a plain jump carries her up, and sideways from the ground that it left. Larger
   * values would count wide shafts that she can't climb, and so miss a pinch on the real way.
   */
  private static final int JUMP_HEIGHT = 7;

  private static final int JUMP_WIDTH = 4;

  private final Rect bounds;
  private final int width;
  private final int cells;

  /** By cell, how many open blocks there are from it rightwards. */
  private final int[] openRight;

  /** By cell, whether her feet can rise from there. */
  private final boolean[] rises;

  /**
   * Caps, gates and doors are open either way; {@code breaking} opens all other blocks that can.
   */
  Passages(Terrain terrain, boolean breaking) {
    bounds = terrain.bounds();
    width = bounds.width();
    cells = width * bounds.height();
    openRight = new int[cells];
    rises = new boolean[cells];
    int[] lift = new int[width];
    for (int y = terrain.bounds().height() - 1; y >= 0; y--) {
      for (int x = width - 1, run = 0; x >= 0; x--) {
        Block block = terrain.block(x, y);
        run = isOpen(block, breaking) || isBevel(terrain, x, y) ? run + 1 : 0;
        openRight[y * width + x] = run;
        lift[x] = isOpen(block, false) ? lift[x] - 1 : JUMP_HEIGHT + 1;
      }
      for (int direction = -1; direction <= 1; direction += 2) {
        for (int i = 0, reach = 0; i < width; i++) {
          int x = direction > 0 ? i : width - 1 - i;
          reach = openRight[y * width + x] == 0 ? 0 : lift[x] > 0 ? JUMP_WIDTH + 1 : reach - 1;
          rises[y * width + x] |= reach > 0;
        }
      }
    }
  }

  private static boolean isOpen(Block block, boolean breaking) {
    return switch (block) {
      case SURFACE, QUARTERS -> false;
      case CAP, GATE -> true;
      case CRUMBLE -> breaking;
      default -> !block.isSolid() || (breaking && block.opens());
    };
  }

  /** Whether a block is a slope that lies against rock and fills at most half of itself. */
  private static boolean isBevel(Terrain terrain, int x, int y) {
    Block block = terrain.block(x, y);
    if (block != Block.SURFACE && block != Block.QUARTERS) {
      return false;
    }
    int top = 0;
    int bottom = 0;
    for (int across = 4; across < Level.BLOCK; across += 7) {
      top += terrain.filledAt(x * Level.BLOCK + across, y * Level.BLOCK + 3) ? 1 : 0;
      bottom += terrain.filledAt(x * Level.BLOCK + across, y * Level.BLOCK + 12) ? 1 : 0;
    }
    Block behind = terrain.block(x, top > bottom ? y - 1 : y + 1);
    return top + bottom <= 2 && (behind.isSolid() || behind == Block.SURFACE);
  }

  /** For each goal, the starts from which a box gets next to it, as bits. */
  long[] links(PassageSize box, List<Point> starts, List<Rect> goals) {
    long[] reached = spread(box, starts);
    long[] links = new long[goals.size()];
    for (int goal = 0; goal < links.length; goal++) {
      for (int cell : touching(box, goals.get(goal).grow(1))) {
        links[goal] |= reached[cell];
      }
    }
    return links;
  }

  /** By position, the starts from which a box gets there. */
  private long[] spread(PassageSize box, List<Point> starts) {
    boolean[] fits = fits(box);
    long[] reached = new long[cells];
    FloodFill flood = new FloodFill(bounds);
    for (int start = 0; start < starts.size(); start++) {
      for (int cell : touching(box, starts.get(start).block())) {
        if (fits[cell]) {
          reached[cell] |= 1L << start;
          flood.add(cell);
        }
      }
    }
    flood.spread(
        (from, to, way) -> {
          long gained =
              fits[to] && (way != Direction.UP || rises[from]) ? reached[from] & ~reached[to] : 0;
          reached[to] |= gained;
          return gained != 0;
        });
    return reached;
  }

  private boolean[] fits(PassageSize box) {
    boolean[] fits = new boolean[cells];
    int[] rows = new int[width];
    for (int first = 0; first < cells; first += width) {
      for (int x = 0; x < width; x++) {
        rows[x] = openRight[first + x] >= box.width ? rows[x] + 1 : 0;
        fits[first + x] = rows[x] >= box.height;
      }
    }
    return fits;
  }

  /** The positions at which a box overlaps some blocks. */
  private int[] touching(PassageSize box, Rect blocks) {
    return bounds.cellsIn(blocks.stretch(1 - box.width, box.height - 1)).toArray();
  }

  /**
   * Where a box that can't get from a start to a goal sticks: of the blocks that it covers on its
   * way, the nearest to the goal through open space. Null if even one block can't get through.
   */
  @Nullable Point pinch(PassageSize box, Point start, Rect goal) {
    long[] reached = spread(box, List.of(start));
    // The open cells, from the goal outwards.
    Set<Integer> open = new LinkedHashSet<>();
    FloodFill flood = new FloodFill(bounds);
    Arrays.stream(touching(new PassageSize(1, 1), goal.grow(1)))
        .filter(cell -> openRight[cell] > 0 && open.add(cell))
        .forEach(flood::add);
    flood.spread((from, to, way) -> openRight[to] > 0 && open.add(to));
    for (int cell : open) {
      Rect block = Rect.at(cell % width, cell / width);
      if (block.equals(start.block())
          || Arrays.stream(touching(box, block)).anyMatch(position -> reached[position] != 0)) {
        return new Point(block.x() * Level.BLOCK, block.endY() * Level.BLOCK);
      }
    }
    return null;
  }
}
