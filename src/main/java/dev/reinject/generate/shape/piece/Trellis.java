package dev.reinject.generate.shape.piece;

import dev.reinject.generate.shape.grid.Stencil;
import dev.reinject.generate.shape.piece.Profiles.Transition;
import dev.reinject.wfc.Rng;
import java.util.Arrays;

/**
 * The cheapest path (Viterbi) through some {@link Profiles}, from the first of a row of posts to
 * the last. A state is a crest at a height. Only costs are stored: the few steps of the cheapest
 * path are found again on the way back, which is quicker than noting the best step into every
 * state. One trellis serves path after path, on one thread.
 */
final class Trellis {
  /** What a block off the course costs, against the logarithm of a transition's rarity. */
  private static final double PULL = 1.8;

  /** What it costs to lay or lift a spike where that is not wanted, or not to where it is. */
  private static final double SPIKE = 8;

  /** What it costs to go on as the surface does now, whether or not the stock has that. */
  private static final double STAY = 2;

  private static final double NEVER = Double.POSITIVE_INFINITY;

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

  /** A crest, by its {@link Profiles#number}, on rock that ends at a height. */
  record CrestState(int crest, int height) {
    boolean is(CrestState other) {
      return crest == other.crest && height == other.height;
    }
  }

  /**
   * One section of the surface.
   *
   * @param first with {@code last}, the heights of the blocks that may change. With none, the first
   *     is the present height and the last is below it.
   * @param running whether Samus must be able to run there
   */
  record Post(CrestState present, int first, int last, boolean running) {
    int heights() {
      return last + 2 - first;
    }

    /** The heights that a transition's crest may have, as bits from the first. */
    long allowed(Transition transition) {
      if (last < first) {
        return transition.to() == present.crest ? 1 : 0;
      }
      return (1L << (heights() - transition.layers())) - 1;
    }
  }

  private Post[] posts = {};

  /** By post, where its costs start. They go crest by crest, and up from its first height. */
  private final int[] starts = new int[Stencil.MAX_WIDTH + 1];

  private double[] costs = {};

  /** By post and transition into it, what that costs this time. */
  private double[] prices = {};

  /** By crest, a bit for each height that some path has: at the post before, and at this one. */
  private long[] reached = {};

  private long[] entered = {};

  /**
   * The state at each post of the cheapest path, with new noise. Its ends stay as they are.
   *
   * @param course by post, the height to keep near
   * @param spiked by post, whether a spike is wanted
   */
  CrestState[] cheapest(Profiles profiles, Post[] row, int[] course, boolean[] spiked, Rng rng) {
    start(profiles, row);
    for (int i = 1; i < posts.length; i++) {
      enter(profiles, i, rng);
      charge(profiles, i, course[i], spiked[i]);
    }
    CrestState[] path = new CrestState[posts.length];
    path[path.length - 1] = posts[path.length - 1].present;
    for (int i = path.length - 1; i > 0; i--) {
      path[i - 1] = cameFrom(profiles, i, path[i]);
    }
    return path;
  }

  private void start(Profiles profiles, Post[] row) {
    posts = row;
    int crests = profiles.crests.length + 1;
    for (int i = 0; i < posts.length; i++) {
      starts[i + 1] = starts[i] + crests * posts[i].heights();
    }
    if (costs.length < starts[posts.length]) {
      costs = new double[2 * starts[posts.length]];
    }
    if (prices.length < posts.length * profiles.transitions.length) {
      prices = new double[Stencil.MAX_WIDTH * profiles.transitions.length];
    }
    Arrays.fill(costs, 0, starts[posts.length], NEVER);
    costs[presentAt(0)] = 0;
    reached = new long[crests];
    entered = new long[crests];
    reached[posts[0].present.crest] = 1;
  }

  private int at(int i, int crest, int height) {
    return starts[i] + crest * posts[i].heights() + height - posts[i].first;
  }

  private int presentAt(int i) {
    return at(i, posts[i].present.crest, posts[i].present.height);
  }

  /** Lowers the costs at a post by each way in from the one before. */
  private void enter(Profiles profiles, int i, Rng rng) {
    Post before = posts[i - 1];
    Post post = posts[i];
    costs[presentAt(i)] = costs[presentAt(i - 1)] + STAY;
    entered[post.present.crest] = 1L << (post.present.height - post.first);
    boolean smoothOnly = post.running || before.running;
    int priced = i * profiles.transitions.length;
    for (Transition transition : profiles.transitions) {
      double price = NEVER;
      long sources = reached[transition.from()];
      // The first post draws noise for every crest, though only its own leads anywhere.
      if ((sources != 0 || i == 1) && (!smoothOnly || transition.smooth())) {
        price = transition.cost() + NOISE[rng.nextInt(NOISE.length)];
        int shift = before.first + transition.rise() - post.first;
        long targets = Long.rotateLeft(sources, shift) & post.allowed(transition);
        entered[transition.to()] |= targets;
        int from = starts[i - 1] + transition.from() * before.heights() - shift;
        int to = starts[i] + transition.to() * post.heights();
        for (; targets != 0; targets &= targets - 1) {
          int up = Long.numberOfTrailingZeros(targets);
          costs[to + up] = Math.min(costs[to + up], costs[from + up] + price);
        }
      }
      prices[priced++] = price;
    }
  }

  /** Adds what each state of a post costs by itself, and moves on from that post. */
  private void charge(Profiles profiles, int i, int course, boolean spiked) {
    Post post = posts[i];
    for (int crest = 0; crest < profiles.crests.length; crest++) {
      double price = profiles.spiked[crest] == spiked ? 0 : SPIKE;
      int row = starts[i] + crest * post.heights();
      for (long rest = entered[crest]; rest != 0; rest &= rest - 1) {
        int up = Long.numberOfTrailingZeros(rest);
        costs[row + up] += price + PULL * Math.abs(post.first + up - course);
      }
      reached[crest] = entered[crest];
      entered[crest] = 0;
    }
  }

  /** The state at the post before from which one is cheapest to reach. The first wins a tie. */
  private CrestState cameFrom(Profiles profiles, int i, CrestState state) {
    Post before = posts[i - 1];
    int crest = before.present.crest;
    int height = before.present.height;
    double least = state.is(posts[i].present) ? costs[presentAt(i - 1)] + STAY : NEVER;
    for (int number : profiles.into[state.crest]) {
      Transition transition = profiles.transitions[number];
      int from = state.height - transition.rise();
      if (from >= before.first && from <= before.last + 1) {
        double price = prices[i * profiles.transitions.length + number];
        double cost = costs[at(i - 1, transition.from(), from)] + price;
        if (cost < least) {
          least = cost;
          crest = transition.from();
          height = from;
        }
      }
    }
    return new CrestState(crest, height);
  }
}
