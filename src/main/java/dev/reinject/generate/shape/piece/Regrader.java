package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Stencil;
import dev.reinject.generate.shape.piece.Surface.Section;
import dev.reinject.generate.shape.piece.Trellis.CrestState;
import dev.reinject.generate.shape.piece.Trellis.Post;
import dev.reinject.generate.space.BitGrid;
import dev.reinject.wfc.Rng;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Gives one stretch of floor, ceiling or wall a new line. Between pins few whole pieces fit, but a
 * line can wind past them: it is the cheapest path through a {@link Trellis} of the stock's
 * profiles that keeps near a course drawn at random.
 */
final class Regrader {
  private final Surface surface;
  private final Profiles profiles;
  private final Rect window;
  private final Section[] sections;

  /** The heights of the window's first and last blocks. */
  private final int lowRim;

  private final int highRim;

  /** By section: where its air ends, and how it may move. */
  private final int[] tops;

  private final Post[] posts;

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
    Deque<Section> sections = new ArrayDeque<>(Stencil.MAX_WIDTH);
    sections.add(start);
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
    return new Regrader(surface, profiles, fixed, runs, window, sections.toArray(new Section[0]));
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
      Section[] sections) {
    this.surface = surface;
    this.profiles = profiles;
    this.window = window;
    this.sections = sections;
    int one = surface.height(window.x(), window.y());
    int other = surface.height(window.endX() - 1, window.endY() - 1);
    lowRim = Math.min(one, other);
    highRim = Math.max(one, other);
    tops = new int[sections.length];
    for (int i = 0; i < tops.length; i++) {
      tops[i] = surface.top(sections[i], highRim + Brush.PASSAGE);
    }
    posts = new Post[sections.length];
    for (int i = 0; i < posts.length; i++) {
      posts[i] = post(i, fixed, runs);
    }
  }

  /** Works out how far a section may move. */
  private Post post(int i, BitGrid fixed, BitGrid runs) {
    Section section = sections[i];
    int along = section.along();
    boolean free = i > 0 && i < sections.length - 1;
    for (int height = section.height(); height < section.airStart(); height++) {
      free &= height > lowRim && height < highRim && !isSet(fixed, along, height);
    }
    int first = section.height();
    int last = first - 1;
    if (free) {
      int bottom = surface.bottom(section, lowRim - Brush.THICKNESS);
      int floor = Math.max(lowRim + 1, bottom == 0 ? 0 : bottom + Brush.THICKNESS);
      while (first > floor && !isSet(fixed, along, first - 1)) {
        first--;
      }
      int ceiling = Math.min(highRim - 1, lowestTop(i) - 1 - Brush.PASSAGE);
      last = section.airStart() - 1;
      while (last < ceiling && last >= lowRim && !isSet(fixed, along, last + 1)) {
        last++;
      }
    }
    return new Post(
        new CrestState(profiles.number(section.crest()), section.height()),
        first,
        last,
        surface.facing == Direction.UP && isSet(runs, along, section.airStart()));
  }

  /** Where the air ends over a section, or over those that a box passes on its way there. */
  private int lowestTop(int i) {
    int top = tops[i];
    int end = Math.min(sections.length, i + Brush.PASSAGE);
    for (int near = Math.max(0, i + 1 - Brush.PASSAGE); near < end; near++) {
      top = Math.min(top, tops[near]);
    }
    return top;
  }

  /** How many blocks could change. */
  int leeway() {
    int blocks = 0;
    for (Post post : posts) {
      blocks += post.last() - post.first() + 1;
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
  @Nullable Piece draw(
      Trellis trellis, BitGrid wasAir, BitGrid leaning, int hazardsWanted, Rng rng) {
    int[] course = course(wasAir, leaning, rng);
    // A new bed of spikes is short enough to jump, and sunk into the surface.
    int bed = hazardsWanted > 0 ? rng.nextInt(sections.length) : 0;
    int bedEnd = hazardsWanted > 0 ? bed + rng.between(2, 5) : 0;
    boolean spikesOnly = hazardsWanted != 0 && rng.nextInt(2) == 0;
    boolean[] spiked = new boolean[sections.length];
    for (int i = 0; i < sections.length; i++) {
      boolean inBed = i >= bed && i < bedEnd;
      spiked[i] = inBed || (Surface.hasSpike(sections[i].crest()) && hazardsWanted >= 0);
      if (spikesOnly) {
        course[i] = sections[i].height() - (inBed ? 2 : 0);
      }
    }
    return piece(trellis.cheapest(profiles, posts, course, spiked, rng));
  }

  /** Reaches of random length, each shifted the way that would move more. */
  private int[] course(BitGrid wasAir, BitGrid leaning, Rng rng) {
    int[] course = new int[sections.length];
    for (int start = 0, end; start < course.length; start = end) {
      end = Math.min(course.length, start + rng.between(4, 16));
      int shift = rng.between(3, 7);
      double raised = 0;
      double lowered = 0;
      for (int i = start; i < end; i++) {
        int height = sections[i].height();
        raised +=
            worth(i, height, Math.min(posts[i].last(), height + shift - 1), false, wasAir, leaning);
        lowered +=
            worth(i, Math.max(posts[i].first(), height - shift), height - 1, true, wasAir, leaning);
      }
      raised *= 0.3 + rng.nextDouble();
      lowered *= 0.3 + rng.nextDouble();
      shift *= Math.max(raised, lowered) <= 0 ? 0 : raised > lowered ? 1 : -1;
      // A reach is level, unless it follows a long incline.
      int drop = Math.abs(sections[start].height() - sections[end - 1].height());
      boolean level = drop < 3 || rng.nextInt(2) == 0;
      for (int i = start; i < end; i++) {
        course[i] = sections[level ? (start + end) / 2 : i].height() + shift;
      }
    }
    return course;
  }

  /** The blocks that would be moved, less those put back, if some turned into air or out of it. */
  private double worth(int i, int low, int high, boolean air, BitGrid wasAir, BitGrid leaning) {
    int along = sections[i].along();
    double worth = 0;
    for (int height = low; height <= high; height++) {
      boolean back = isSet(wasAir, along, height) == air;
      worth += back ? -1 : isSet(leaning, along, height) == air ? 1 : 0.5;
    }
    return worth;
  }

  private @Nullable Piece piece(CrestState[] path) {
    Level level = new Level(window.width(), window.height(), false);
    long[] cells = new long[window.height()];
    boolean any = false;
    for (int i = 1; i < path.length - 1; i++) {
      Section was = sections[i];
      if (path[i].is(posts[i].present())) {
        continue;
      }
      int crest = profiles.crests[path[i].crest()];
      int height = path[i].height();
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
