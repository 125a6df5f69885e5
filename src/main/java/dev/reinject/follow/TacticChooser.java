package dev.reinject.follow;

import static dev.reinject.follow.NodeCost.OBSTACLE;
import static dev.reinject.follow.chance.Odds.HALF_THE_TIME;
import static dev.reinject.follow.chance.Odds.SOMETIMES;

import dev.reinject.follow.SearchNode.StateKey;
import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.chance.RandomChoice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks each try of one search: the best of several tactics in a rehearsal, where frames cost a
 * thousandth of an emulator's.
 */
final class TacticChooser {
  /** What it costs for each earlier try that was to end at the same spot. It makes tries differ. */
  private static final int PER_REPEAT = 25;

  /** What a frame of play costs. More would favour short tactics, and so take more tries. */
  private static final double PER_FRAME = 0.3;

  /** Frames of lag that a tactic should bear. More would pass over tight jumps that she needs. */
  private static final int LAG = 2;

  /** A forecast that gains less than this is no headway. */
  private static final int LEAST_GAIN = 10;

  /**
   * The percentage of tactics that leave the model's way: at first, for each failed try, and at
   * most. More gets round what the model lacks sooner, and follows its good ways less well.
   */
  private static final int EXPLORATION = 8;

  private static final int EXPLORATION_PER_FAILURE = 3;
  private static final int MOST_EXPLORATION = 35;

  /**
   * The percentage of tries that skip the rehearsal: for each failed try, and at most. More finds
   * what only the game allows, and spends the game's frames on tactics that could have been sifted.
   */
  private static final int DISTRUST_PER_FAILURE = 3;

  private static final int MOST_DISTRUST = 30;

  /** How many times as many tactics are rehearsed at a hard spot. More picks better, and slower. */
  private static final int MOST_EFFORT = 4;

  /** Failed tries after which a move may be one that bears no {@link #LAG}. */
  private static final int FAILURES_WITH_LAG = 3;

  /** Rehearsals that end within a square of this many pixels count as a repeat. */
  private static final int SAME_END = 24;

  /** What a tactic came to in a rehearsal. It has no end if that was nowhere to go on from. */
  private record Forecast(Tactic tactic, @Nullable StateKey end, double cost) {}

  private final Avatar avatar;
  private final Heuristic heuristic;
  private final NodeCost costs;
  private final RandomChoice random;
  private final int rehearsals;
  private final Map<StateKey, Integer> repeats = new HashMap<>();
  private long spent;

  TacticChooser(
      Avatar avatar, Heuristic heuristic, NodeCost costs, RandomChoice random, int rehearsals) {
    this.avatar = avatar;
    this.heuristic = heuristic;
    this.costs = costs;
    this.random = random;
    this.rehearsals = rehearsals;
  }

  /** The frames of rehearsal that the avatar has played itself, as a simulated one does. */
  long spent() {
    return spent;
  }

  /**
   * A tactic for the state that the avatar is in.
   *
   * @param failures how many tries have been made in this part of the room
   * @param stalled whether the last few got no further
   */
  Tactic choose(SearchNode from, TacticSampler sampler, int failures, boolean stalled) {
    Tactic fight = sampler.withoutRehearsal(costs.hunted() > 0, failures);
    if (fight != null) {
      return fight;
    }
    int exploration = Math.min(MOST_EXPLORATION, EXPLORATION + EXPLORATION_PER_FAILURE * failures);
    Avatar prompt = sampler.needsTheGame() ? null : avatar.rehearsal(0);
    // The more tries have failed, the likelier it is that the rehearsal is wrong about this place.
    if (prompt == null || random.chance(Math.min(MOST_DISTRUST, DISTRUST_PER_FAILURE * failures))) {
      return sampler.caution(failures).then(sampler.draw(failures == 0 ? 0 : exploration / 2));
    }
    List<Tactic> drawn =
        Stream.generate(() -> sampler.draw(exploration))
            .limit((long) rehearsals * Math.min(MOST_EFFORT, 1 + failures))
            .toList();
    Avatar lagging =
        failures > FAILURES_WITH_LAG && random.chance(SOMETIMES) ? null : avatar.rehearsal(LAG);
    double staying = from.left() + costs.losses(from.samus());
    Forecast best = null;
    for (Tactic tactic : drawn) {
      Forecast forecast = rehearse(tactic, prompt, from, sampler);
      if (lagging != null && forecast.end != null && (best == null || forecast.cost < best.cost)) {
        double late = Math.min(rehearse(tactic, lagging, from, sampler).cost, staying + OBSTACLE);
        // The worse outcome counts double, so that a sure tactic beats a lucky one.
        double mean = (forecast.cost + 2 * Math.max(forecast.cost, late)) / 3;
        forecast = new Forecast(tactic, forecast.end, mean);
      }
      best = best == null || forecast.cost < best.cost ? forecast : best;
    }
    StateKey end = Objects.requireNonNull(best).end;
    // A move that the rehearsal can't make may still come off in the game.
    if (prompt != avatar
        && best.cost > staying - LEAST_GAIN
        && stalled
        && random.chance(HALF_THE_TIME)) {
      return sampler.caution(failures).then(sampler.draw(0));
    }
    if (end != null) {
      repeats.merge(end, 1, Integer::sum);
    }
    return sampler.caution(failures).then(best.tactic);
  }

  private Forecast rehearse(Tactic tactic, Avatar stage, SearchNode from, TacticSampler sampler) {
    Avatar.SavePoint start = stage.save();
    RouteTarget target = heuristic.target();
    Controls controls = new Controls(stage, target::isReached);
    controls.playOut(tactic, sampler.bottom());
    spent += stage == avatar ? Math.max(Follower.SHORTEST_TRY, controls.frames()) : 0;
    int left =
        target.isReached(stage)
            ? -OBSTACLE
            : controls.active() ? heuristic.left(stage, from.opened()) : Heuristic.UNKNOWN;
    boolean opens = !from.newlyCleared(stage, sampler.obstacles()).isEmpty();
    StateKey end = StateKey.of(stage.samus(), from.opened(), SAME_END, opens ? 1 : 0);
    int ahead = opens ? Math.min(left, from.left()) - 2 * OBSTACLE : left;
    int repeated = PER_REPEAT * repeats.getOrDefault(end, 0);
    // The only way on must stay the best, but other tactics for it get their turn.
    int gain = from.left() - ahead;
    double cost =
        ahead
            + costs.losses(stage.samus())
            + PER_FRAME * controls.frames()
            + (gain > 0 && repeated > gain / 4 ? random.between(gain / 4, gain * 3 / 4) : repeated);
    start.restore();
    return left == Heuristic.UNKNOWN
        ? new Forecast(tactic, null, Double.MAX_VALUE)
        : new Forecast(tactic, end, cost);
  }
}
