package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.BitGrid;
import dev.reinject.generate.shape.piece.Profiles.Transition;
import dev.reinject.generate.shape.piece.Surface.Section;
import dev.reinject.wfc.Rng;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives one stretch of floor, ceiling or wall a new line. Between pins few whole pieces fit, but a
 * line can wind past them: it is the cheapest path (Viterbi) through the stock's {@link Profiles}
 * that keeps near a course drawn at random.
 */
final class Regrader {
  /** What a block off the course costs, against the logarithm of a transition's rarity. */
  private static final double PULL = 1.8;

  /** What it costs to lay or lift a spike where that is not wanted, or not to where it is. */
  private static final double SPIKE = 8;

  /**
   * Gumbel noise on the costs draws transitions as often as the stock has them. Without, all is
   * flat.
   */
  private static final double[] NOISE = new double[64];

  /** A little under 1, since the course adds variety of its own. */
  private static final double NOISE_SCALE = 0.8;

  static {
    Arrays.setAll(
        NOISE, i -> NOISE_SCALE * StrictMath.log(-StrictMath.log((i + 0.5) / NOISE.length)));
  }

  private final Surface surface;
  private final Profiles profiles;
  private final Rect window;
  private final List<Section> sections;

  /** The heights within the window's rim. */
  private final int lowest;

  private final int heights;

  /** By section, the first and last height that may change, and whether Samus must run there. */
  private final int[] first;

  private final int[] last;
  private final boolean[] running;

  /** By section, its state as it is. */
  private final int[] present;

  /**
   * Traces the surface under a block of air as far as the window goes.
   *
   * @param runs the floors that must stay smooth
   */
  static @Nullable Regrader of(
      Surface surface, Profiles profiles, BitGrid fixed, BitGrid runs, Rect window, int x, int y) {
    Section start = surface.under(surface.along(x, y), surface.height(x, y));
    if (start == null || !isWithin(surface, start, window)) {
      return null;
    }
    Deque<Section> sections = new ArrayDeque<>(List.of(start));
    for (Section at = surface.next(start, -1);
        at != null && isWithin(surface, at, window);
        at = surface.next(at, -1)) {
      sections.addFirst(at);
    }
    for (Section at = surface.next(start, 1);
        at != null && isWithin(surface, at, window);
        at = surface.next(at, 1)) {
      sections.addLast(at);
    }
    return new Regrader(surface, profiles, fixed, runs, window, List.copyOf(sections));
  }

  private static boolean isWithin(Surface surface, Section section, Rect window) {
    int along = section.along();
    return window.contains(surface.x(along, section.height()), surface.y(along, section.height()));
  }

  private Regrader(
      Surface surface,
      Profiles profiles,
      BitGrid fixed,
      BitGrid runs,
      Rect window,
      List<Section> sections) {
    this.surface = surface;
    this.profiles = profiles;
    this.window = window;
    this.sections = sections;
    int one = surface.height(window.x(), window.y());
    int other = surface.height(window.endX() - 1, window.endY() - 1);
    lowest = Math.min(one, other);
    heights = Math.abs(one - other) + 1;
    first = new int[sections.size()];
    last = new int[sections.size()];
    running = new boolean[sections.size()];
    present = new int[sections.size()];
    Arrays.setAll(present, this::presentState);
    for (int i = 0; i < first.length; i++) {
      Section section = sections.get(i);
      int along = section.along();
      boolean free = i > 0 && i < first.length - 1;
      for (int height = section.height(); height < section.airStart(); height++) {
        free &= height > lowest && height < lowest + heights - 1 && !isSet(fixed, along, height);
      }
      int floor =
          Math.max(lowest + 1, section.bottom() == 0 ? 0 : section.bottom() + Brush.THICKNESS);
      int ceiling = Math.min(lowest + heights - 2, lowestTop(i) - 1 - Brush.PASSAGE);
      first[i] = section.height();
      while (free
          && first[i] > floor
          && first[i] < lowest + heights
          && !isSet(fixed, along, first[i] - 1)) {
        first[i]--;
      }
      last[i] = free ? section.airStart() - 1 : section.height() - 1;
      while (free && last[i] < ceiling && last[i] >= lowest && !isSet(fixed, along, last[i] + 1)) {
        last[i]++;
      }
      first[i] = free ? first[i] : Integer.MAX_VALUE;
      running[i] = surface.facing() == Direction.UP && isSet(runs, along, section.airStart());
    }
  }

  /** Where the air ends over a section, or over those that a box passes on its way there. */
  private int lowestTop(int i) {
    int top = sections.get(i).top();
    int end = Math.min(sections.size(), i + Brush.PASSAGE);
    for (Section near : sections.subList(Math.max(0, i + 1 - Brush.PASSAGE), end)) {
      top = Math.min(top, near.top());
    }
    return top;
  }

  /** How many blocks could change. */
  int leeway() {
    int blocks = 0;
    for (int i = 0; i < first.length; i++) {
      blocks += first[i] > last[i] ? 0 : last[i] - first[i] + 1;
    }
    return blocks;
  }

  private boolean isSet(BitGrid grid, int along, int height) {
    return grid.get(surface.x(along, height), surface.y(along, height));
  }

  /**
   * A new line, or null if the old one is best.
   *
   * @param leaning where this seed would rather have air
   * @param hazardsWanted above 0 for more spikes, below for fewer
   */
  @Nullable Piece draw(BitGrid wasAir, BitGrid leaning, int hazardsWanted, Rng rng) {
    int crests = profiles.crests.size();
    int states = crests * heights + 1;
    int[] course = course(wasAir, leaning, rng);
    // A new bed of spikes is short enough to jump, and sunk into the surface.
    int bed = hazardsWanted > 0 ? rng.nextInt(sections.size()) : 0;
    int bedEnd = hazardsWanted > 0 ? bed + rng.between(2, 5) : 0;
    if (hazardsWanted != 0 && rng.nextInt(2) == 0) {
      Arrays.setAll(course, i -> sections.get(i).height() - (i >= bed && i < bedEnd ? 2 : 0));
    }
    char[][] cameFrom = new char[sections.size()][states];
    double[] before = new double[states];
    double[] costs = new double[states];
    Arrays.fill(before, Double.POSITIVE_INFINITY);
    before[present[0]] = 0;
    boolean[] reached = new boolean[crests];
    Arrays.fill(reached, true);
    for (int i = 1; i < sections.size(); i++) {
      Arrays.fill(costs, Double.POSITIVE_INFINITY);
      int stay = present[i];
      costs[stay] = before[present[i - 1]] + 2;
      cameFrom[i][stay] = (char) present[i - 1];
      for (Transition transition : profiles.transitions) {
        if (reached[transition.from()]
            && (transition.smooth() || !(running[i] || running[i - 1]))) {
          follow(
              i,
              transition,
              transition.cost() + NOISE[rng.nextInt(NOISE.length)],
              stay,
              before,
              costs,
              cameFrom[i]);
        }
      }
      Section section = sections.get(i);
      boolean spiked =
          (hasSpike(section.crest()) && hazardsWanted >= 0) || (i >= bed && i < bedEnd);
      for (int crest = 0; crest < crests; crest++) {
        double price = hasSpike(profiles.crests.get(crest)) == spiked ? 0 : SPIKE;
        reached[crest] = false;
        int from = first[i] <= last[i] ? first[i] - lowest : section.height() - lowest;
        int to = Math.min(heights - 1, Math.max(last[i] + 1, section.height()) - lowest);
        for (int h = from, state = crest * heights + from; h <= to; h++, state++) {
          if (costs[state] < Double.POSITIVE_INFINITY) {
            costs[state] += price + PULL * Math.abs(lowest + h - course[i]);
            reached[crest] = true;
          }
        }
      }
      double[] swap = before;
      before = costs;
      costs = swap;
    }
    int[] path = new int[sections.size()];
    path[path.length - 1] = present[path.length - 1];
    for (int i = path.length - 1; i > 0; i--) {
      path[i - 1] = cameFrom[i][path[i]];
    }
    return piece(path);
  }

  private void follow(
      int i,
      Transition transition,
      double cost,
      int stay,
      double[] before,
      double[] costs,
      char[] cameFrom) {
    int rise = transition.rise();
    int from = transition.from() * heights - rise;
    int to = transition.to() * heights;
    int low = Math.max(0, rise);
    int high = heights - 1 + Math.min(0, rise);
    if (stay >= to + low && stay <= to + high) {
      relax(from + stay - to, stay, cost, before, costs, cameFrom);
    }
    if (first[i] <= last[i]) {
      high = Math.min(high, last[i] + 1 - transition.layers() - lowest);
      for (int h = Math.max(low, first[i] - lowest); h <= high; h++) {
        relax(from + h, to + h, cost, before, costs, cameFrom);
      }
    }
  }

  private static void relax(
      int from, int to, double cost, double[] before, double[] costs, char[] cameFrom) {
    if (before[from] + cost < costs[to]) {
      costs[to] = before[from] + cost;
      cameFrom[to] = (char) from;
    }
  }

  private static boolean hasSpike(int crest) {
    BlockType top = Surface.typeAt(crest, Math.max(0, Surface.layers(crest) - 1));
    return top == BlockType.SPIKE || top == BlockType.SPIKE_AIR;
  }

  /** The state of a section as it is: the last of all if the stock has no such crest. */
  private int presentState(int i) {
    int crest = profiles.crests.indexOf(sections.get(i).crest());
    return crest < 0
        ? profiles.crests.size() * heights
        : crest * heights + sections.get(i).height() - lowest;
  }

  /** Reaches of random length, each shifted the way that would move more. */
  private int[] course(BitGrid wasAir, BitGrid leaning, Rng rng) {
    int[] course = new int[sections.size()];
    for (int start = 0, end; start < course.length; start = end) {
      end = Math.min(course.length, start + rng.between(4, 16));
      int shift = rng.between(3, 7);
      double raised = 0;
      double lowered = 0;
      for (int i = start; i < end; i++) {
        int height = sections.get(i).height();
        raised += worth(i, height, Math.min(last[i], height + shift - 1), false, wasAir, leaning);
        lowered += worth(i, Math.max(first[i], height - shift), height - 1, true, wasAir, leaning);
      }
      raised *= 0.3 + rng.nextDouble();
      lowered *= 0.3 + rng.nextDouble();
      shift *= Math.max(raised, lowered) <= 0 ? 0 : raised > lowered ? 1 : -1;
      // A reach is level, unless it follows a long incline.
      int drop = Math.abs(sections.get(start).height() - sections.get(end - 1).height());
      boolean level = drop < 3 || rng.nextInt(2) == 0;
      for (int i = start; i < end; i++) {
        course[i] = sections.get(level ? (start + end) / 2 : i).height() + shift;
      }
    }
    return course;
  }

  /** The blocks that would be moved, less those put back, if some turned into air or out of it. */
  private double worth(int i, int low, int high, boolean air, BitGrid wasAir, BitGrid leaning) {
    int along = sections.get(i).along();
    double worth = 0;
    for (int height = low; height <= high; height++) {
      boolean back = isSet(wasAir, along, height) == air;
      worth += back ? -1 : isSet(leaning, along, height) == air ? 1 : 0.5;
    }
    return worth;
  }

  private @Nullable Piece piece(int[] path) {
    Level level = new Level(window.width(), window.height(), false);
    long[] cells = new long[window.height()];
    boolean any = false;
    for (int i = 1; i < path.length - 1; i++) {
      Section was = sections.get(i);
      if (path[i] == present[i]) {
        continue;
      }
      int crest = profiles.crests.get(path[i] / heights);
      int height = lowest + path[i] % heights;
      int end = Math.max(was.airStart(), height + Surface.layers(crest));
      for (int at = Math.min(height, was.height()); at < end; at++) {
        int block = Surface.blockAt(crest, at - height);
        int x = surface.x(was.along(), at) - window.x();
        int y = surface.y(was.along(), at) - window.y();
        level.set(level.cell(x, y), Piece.blank(BlockType.ofWord(block << 4)), block);
        cells[y] |= 1L << x;
        any = true;
      }
    }
    return any ? Piece.drawn(level, window, cells) : null;
  }
}
