package dev.reinject.check.route;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.FloodFill;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.queue.WorkList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Where a box of whole blocks can be moved in a room. It goes sideways and down freely, and up only
 * within a jump of some ground, so a wide shaft that she can't climb is no way up. A slope counts
 * as rock unless it only bevels a wall. A box's position is its top-left block.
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

  /**
   * Bits to a row in a set of blocks. The last is always clear, so no run of bits spans two rows.
   */
  private final int stride;

  private final BitSet open;

  /** The blocks from which her feet can rise. */
  private final BitSet rises;

  /**
   * Caps, gates and doors are open either way; {@code breaking} opens all other blocks that can.
   */
  Passages(Terrain terrain, boolean breaking) {
    bounds = terrain.bounds();
    stride = bounds.width() + 1;
    long[] passable = terrain.mask(block -> isOpen(block, breaking), stride);
    BitSet slopes = BitSet.valueOf(terrain.mask(Passages::isSlope, stride));
    for (int at = slopes.nextSetBit(0); at >= 0; at = slopes.nextSetBit(at + 1)) {
      passable[at >> 6] |= isBevel(terrain, at % stride, at / stride) ? 1L << at : 0;
    }
    long[] ground = terrain.mask(block -> !isOpen(block, false), stride);
    long[] rising = new long[passable.length];
    for (int word = 0; word < rising.length; word++) {
      for (int down = 0; down <= JUMP_HEIGHT; down++) {
        rising[word] |= bitsFrom(ground, word, down * stride) & passable[word];
      }
    }
    for (int aside = 0; aside < JUMP_WIDTH; aside++) {
      long[] before = rising.clone();
      for (int word = 0; word < rising.length; word++) {
        rising[word] |= (bitsFrom(before, word, -1) | bitsFrom(before, word, 1)) & passable[word];
      }
    }
    open = BitSet.valueOf(passable);
    rises = BitSet.valueOf(rising);
  }

  /** The 64 bits that start some way on from a word. */
  private static long bitsFrom(long[] words, int word, int offset) {
    int at = word + (offset >> 6);
    long low = at >= 0 && at < words.length ? words[at] : 0;
    long high = at + 1 < words.length ? words[at + 1] : 0;
    return low >>> offset | high << 1 << ~offset;
  }

  private static boolean isSlope(Block block) {
    return block == Block.SURFACE || block == Block.QUARTERS;
  }

  private static boolean isOpen(Block block, boolean breaking) {
    return switch (block) {
      case SURFACE, QUARTERS -> false;
      case CAP, GATE -> true;
      case CRUMBLE -> breaking;
      default -> !block.isSolid() || (breaking && block.opens());
    };
  }

  /** Whether a slope lies against rock and fills at most half of itself. */
  private static boolean isBevel(Terrain terrain, int x, int y) {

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
    Spread spread = new Spread(box, starts);
    long[] links = new long[goals.size()];
    for (int goal = 0; goal < links.length; goal++) {
      links[goal] = spread.overlapping(goals.get(goal).grow(1));
    }
    return links;
  }

  /**
   * Where a box that can't get from a start to a goal sticks: of the blocks that it covers on its
   * way, the nearest to the goal through open space. Null if even one block can't get through.
   */
  @Nullable Point pinch(PassageSize box, Point start, Rect goal) {
    Spread spread = new Spread(box, List.of(start));
    Rect padded = new Rect(0, 0, stride, bounds.height());
    BitSet unseen = (BitSet) open.clone();
    List<Rect> covered = new ArrayList<>();
    // The open blocks, from the goal outwards, until one is covered.
    IntPredicate enters =
        at -> {
          boolean fresh = covered.isEmpty() && unseen.get(at);
          if (fresh) {
            unseen.clear(at);
            Rect block = Rect.at(at % stride, at / stride);
            if (block.equals(start.block()) || spread.overlapping(block) != 0) {
              covered.add(block);
            }
          }
          return fresh;
        };
    FloodFill flood = new FloodFill(padded);
    padded.cellsIn(goal.grow(1)).filter(enters).forEach(flood::add);
    flood.spread((from, to, way) -> enters.test(to));
    return covered.isEmpty()
        ? null
        : new Point(covered.get(0).x() * Level.BLOCK, covered.get(0).endY() * Level.BLOCK);
  }

  /** Where a box gets from each of some starts. It slides freely, so a whole run is one step. */
  private final class Spread {
    private final PassageSize box;
    private final BitSet fits = (BitSet) open.clone();

    /** For each run of positions at which it fits, the first, once the run is reached. */
    private final int[] firsts;

    /** By word of a set of blocks, its first positions, and how many runs start before it. */
    private final long[] starting;

    private final int[] before;

    /** By run, the starts that get there. */
    private final long[] reached;

    private final WorkList waiting;

    Spread(PassageSize box, List<Point> starts) {
      this.box = box;
      int positions = stride * bounds.height();
      for (int wider = 1; wider < box.width; wider++) {
        fits.and(fits.get(1, positions + 1));
      }
      for (int taller = 1; taller < box.height; taller++) {
        fits.and(fits.get(stride, positions + stride));
      }
      long[] words = fits.toLongArray();
      starting = new long[words.length];
      before = new int[words.length + 1];
      for (int word = 0; word < words.length; word++) {
        starting[word] = words[word] & ~bitsFrom(words, word, -1);
        before[word + 1] = before[word] + Long.bitCount(starting[word]);
      }
      firsts = new int[before[words.length]];
      reached = new long[firsts.length];
      waiting = new WorkList(firsts.length);
      for (int start = 0; start < starts.size(); start++) {
        Rect area = positionsOver(starts.get(start).block());
        for (int y = area.y(); y < area.endY(); y++) {
          enter(y * stride + area.x(), y * stride + area.endX(), 1L << start);
        }
      }
      // From a position to that of her feet.
      int feet = (box.height - 1) * stride;
      while (!waiting.isEmpty()) {
        int run = waiting.remove();
        int first = firsts[run];
        int end = fits.nextClearBit(first);
        enter(first + stride, end + stride, reached[run]);
        for (int from = rises.nextSetBit(first + feet);
            first >= stride && from >= 0 && from < end + feet; ) {
          int until = Math.min(end + feet, rises.nextClearBit(from));
          enter(from - feet - stride, until - feet - stride, reached[run]);
          from = rises.nextSetBit(until);
        }
      }
    }

    /**
     * Lets some starts into each run that has a position from {@code first} to before {@code end}.
     */
    private void enter(int first, int end, long starts) {
      for (int at = fits.nextSetBit(first); at >= 0 && at < end; at = nextRun(at)) {
        int run = run(at);
        if ((starts & ~reached[run]) != 0) {
          firsts[run] = fits.previousClearBit(at) + 1;
          reached[run] |= starts;
          waiting.add(run);
        }
      }
    }

    /** The number of the run that holds a position. */
    private int run(int position) {
      return before[position >> 6] + Long.bitCount(starting[position >> 6] << ~position) - 1;
    }

    private int nextRun(int position) {
      return fits.nextSetBit(fits.nextClearBit(position));
    }

    /** The starts from which the box comes to overlap some blocks. */
    long overlapping(Rect blocks) {
      Rect area = positionsOver(blocks);
      long starts = 0;
      for (int y = area.y(); y < area.endY(); y++) {
        for (int at = fits.nextSetBit(y * stride + area.x());
            at >= 0 && at < y * stride + area.endX();
            at = nextRun(at)) {
          starts |= reached[run(at)];
        }
      }
      return starts;
    }

    private Rect positionsOver(Rect blocks) {
      return blocks.stretch(1 - box.width, 1 - box.height).clip(bounds);
    }
  }
}
