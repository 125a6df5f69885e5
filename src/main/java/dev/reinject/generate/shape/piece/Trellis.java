package dev.reinject.generate.shape.piece;

import dev.reinject.generate.shape.piece.Profiles.Transition;
import dev.reinject.wfc.Rng;
import java.util.Arrays;

/**
 * The cheapest path (Viterbi) through some {@link Profiles}, from the first of a row of posts to
 * the last. A state is a crest at a height. Only costs are stored: the few steps of the cheapest
 * path are found again on the way back, which is quicker than noting the best step into every
 * state.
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
  }

  private final Profiles profiles;
  private final Post[] posts;

  /** By post, where its costs start. They go crest by crest, and up from its first height. */
  private final int[] starts;

  private final double[] costs;

  /** By post and transition into it, what that costs this time. */
  private final double[] prices;

  /** By crest, whether any path has it at the post that was done last. */
  private final boolean[] reached;

  Trellis(Profiles profiles, Post[] posts) {
    this.profiles = profiles;
    this.posts = posts;
    starts = new int[posts.length + 1];
    for (int i = 0; i < posts.length; i++) {
      starts[i + 1] = starts[i] + (profiles.crests.length + 1) * posts[i].heights();
    }
    costs = new double[starts[posts.length]];
    prices = new double[posts.length * profiles.transitions.length];
    reached = new boolean[profiles.crests.length];
  }

  /**
   * The state at each post of the cheapest path, with new noise. Its ends stay as they are.
   *
   * @param course by post, the height to keep near
   * @param spiked by post, whether a spike is wanted
   */
  CrestState[] cheapest(int[] course, boolean[] spiked, Rng rng) {
    Arrays.fill(costs, NEVER);
    Arrays.fill(reached, true);
    costs[presentAt(0)] = 0;
    for (int i = 1; i < posts.length; i++) {
      costs[presentAt(i)] = costs[presentAt(i - 1)] + STAY;
      enter(i, rng);
      charge(i, course[i], spiked[i]);
    }
    CrestState[] path = new CrestState[posts.length];
    path[path.length - 1] = posts[path.length - 1].present;
    for (int i = path.length - 1; i > 0; i--) {
      path[i - 1] = cameFrom(i, path[i]);
    }
    return path;
  }

  private int at(int i, int crest, int height) {
    return starts[i] + crest * posts[i].heights() + height - posts[i].first;
  }

  private int presentAt(int i) {
    return at(i, posts[i].present.crest, posts[i].present.height);
  }

  /** Lowers the costs at a post by each transition from the one before. */
  private void enter(int i, Rng rng) {
    Post before = posts[i - 1];
    Post post = posts[i];
    boolean smoothOnly = post.running || before.running;
    int fromRow = before.heights();
    int toRow = post.heights();
    int fromStart = at(i - 1, 0, 0);
    int toStart = at(i, 0, 0);
    int priced = i * profiles.transitions.length;
    for (Transition transition : profiles.transitions) {
      double price = NEVER;
      if (reached[transition.from()] && (transition.smooth() || !smoothOnly)) {
        price = transition.cost() + NOISE[rng.nextInt(NOISE.length)];
        int rise = transition.rise();
        int from = fromStart + transition.from() * fromRow - rise;
        int to = toStart + transition.to() * toRow;
        // A post where nothing may change has only its present crest, whatever the layers.
        int top =
            post.last
                + 1
                - (toRow > 1 ? transition.layers() : transition.to() == post.present.crest ? 0 : 1);
        int high = Math.min(top, before.last + 1 + rise);
        for (int height = Math.max(post.first, before.first + rise); height <= high; height++) {
          costs[to + height] = Math.min(costs[to + height], costs[from + height] + price);
        }
      }
      prices[priced++] = price;
    }
  }

  /** Adds what each state of a post costs by itself. */
  private void charge(int i, int course, boolean spiked) {
    Post post = posts[i];
    int state = starts[i];
    for (int crest = 0; crest < reached.length; crest++) {
      double price = Surface.hasSpike(profiles.crests[crest]) == spiked ? 0 : SPIKE;
      boolean any = false;
      for (int height = post.first; height <= post.last + 1; height++, state++) {
        any |= costs[state] < NEVER;
        costs[state] += price + PULL * Math.abs(height - course);
      }
      reached[crest] = any;
    }
  }

  /** The state at the post before from which one is cheapest to reach. The first wins a tie. */
  private CrestState cameFrom(int i, CrestState state) {
    Post before = posts[i - 1];
    CrestState best = before.present;
    double least = state.is(posts[i].present) ? costs[presentAt(i - 1)] + STAY : NEVER;
    int priced = i * profiles.transitions.length;
    for (Transition transition : profiles.transitions) {
      int height = state.height - transition.rise();
      if (transition.to() == state.crest && height >= before.first && height <= before.last + 1) {
        double cost = costs[at(i - 1, transition.from(), height)] + prices[priced];
        if (cost < least) {
          least = cost;
          best = new CrestState(transition.from(), height);
        }
      }
      priced++;
    }
    return best;
  }
}
