package dev.reinject.emulator.tour;

import dev.reinject.check.trip.LegRoute;
import dev.reinject.check.world.Leg;
import dev.reinject.emulator.Booter;
import dev.reinject.emulator.Ending;
import dev.reinject.emulator.EngineAvatar;
import dev.reinject.emulator.Pad;
import dev.reinject.emulator.Play;
import dev.reinject.emulator.Recording;
import dev.reinject.emulator.host.Snes;
import dev.reinject.follow.Follower;
import dev.reinject.follow.Hunt;
import dev.reinject.follow.RouteTarget;
import dev.reinject.follow.avatar.Avatar;
import dev.reinject.game.Game;
import dev.reinject.game.Plm;
import dev.reinject.game.program.Ram;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.quickstart.SaveData;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Plays legs on a console. The route follower searches for input, which is then played once more
 * from power-on, without saved states. Not thread-safe.
 */
public final class EngineLegPlayer implements LegPlayer {
  /** Long enough for {@link Play#press} to notice an item's message and sit it out. */
  private static final int MESSAGE_FRAMES = 12;

  /** The frames of one press, or of the pause after it, in which she finishes a change of pose. */
  private static final int TAP = 10;

  /** How near to its middle the ship's hatch lets her in, in pixels (A2:A9BD). */
  private static final int HATCH = 6;

  private static final Missed NO_START = new Missed(0, "the door, which has no space for a start");

  /** Input from the first frame of control to the end of a leg. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Found(int[] input, long searched) {}

  private final Booter booter;
  private final Game game;
  private final Snes snes;
  private final TourSettings settings;

  public EngineLegPlayer(Booter booter, Snes snes, TourSettings settings) {
    this.booter = booter;
    this.snes = snes;
    this.settings = settings;
    game = booter.game();
  }

  @Override
  public List<Attempt> play(List<PlannedLeg> legs, int search) {
    LegRoute first = LegRoute.of(game, legs.get(0).leg());
    LegStart start = first == null ? null : LegStart.of(game, legs.get(0), first);
    Play play = start == null ? null : booter.boot(snes, start.start());
    if (start == null || play == null) {
      return List.of(start == null ? NO_START : Missed.NO_CONTROL);
    }
    Inventory off = start.switchedOff(legs.get(0));
    List<Found> found = new ArrayList<>();
    Missed missed = null;
    for (int i = 0; i < legs.size() && missed == null; i++) {
      PlannedLeg leg = legs.get(i);
      Rng rng = new Rng(settings.seed(), (long) leg.number() << 8 | search);
      long began = snes.frames();
      play.hold(0, i == 0 ? 0 : MESSAGE_FRAMES);
      String stopped = i == 0 ? runUp(play, start, rng) : null;
      if (stopped == null) {
        stopped = search(play, leg, i == 0 ? first : LegRoute.of(game, leg.leg()), off, rng);
      }
      if (stopped == null) {
        found.add(new Found(play.input(), snes.frames() - began));
      } else {
        missed = new Missed(snes.frames() - began, stopped);
      }
    }
    List<Attempt> attempts = prove(start, legs, found);
    if (missed != null && attempts.stream().allMatch(Shown.class::isInstance)) {
      attempts.add(missed);
    }
    return attempts;
  }

  @Override
  public Attempt repeat(PlannedLeg leg, Recording earlier) {
    LegRoute route = LegRoute.of(game, leg.leg());
    LegStart start = route == null ? null : LegStart.of(game, leg, route);
    return start == null
        ? NO_START
        : prove(start, List.of(leg), List.of(new Found(earlier.frames(), 0))).get(0);
  }

  /** Brings a shinespark through the door if the leg takes one. Returns where that failed. */
  private @Nullable String runUp(Play play, LegStart start, Rng rng) {
    LegStart.RunUpRoom runUp = start.runUp();
    if (runUp == null) {
      return null;
    }
    RouteTarget door = runUp.door();
    String stopped =
        new Follower(runUp.map(), PlayerModel.STRICT, door, EngineAvatar.REHEARSALS, rng)
            .follow(new EngineAvatar(play, game, runUp.map()), door::isReached, settings.frames())
            .stopped();
    if (stopped != null) {
      return "the run-up, " + stopped;
    }
    return play.enter(runUp.into(), 0) ? null : "the door after the run-up";
  }

  /** Searches on from where she is. Returns where it got no further, or null if she arrives. */
  private @Nullable String search(
      Play play, PlannedLeg leg, @Nullable LegRoute route, Inventory off, Rng rng) {
    Goal goal = route == null ? null : route.goal();
    if (route == null || goal == null) {
      return "the start, since only the room's script knows the way";
    }
    RoomMap map = route.map().withLoadouts(List.of(leg.loadout().items().without(off)));
    EngineAvatar avatar = new EngineAvatar(play, game, map);
    int rehearsals = EngineAvatar.REHEARSALS;
    boolean ship = leg.leg().boards();
    RouteTarget target =
        ship ? RouteTarget.near(RouteTarget.of(goal).point()) : RouteTarget.of(goal);
    Follower follower = new Follower(map, route.player(), target, rehearsals, rng);
    if (waitsForKills(leg) && follower.hasWay(avatar)) {
      Follower.SearchResult hunt =
          Hunt.until(
              now -> avatar.killsDone(),
              settings.frames(),
              avatar,
              map,
              route.player(),
              rehearsals,
              rng);
      if (!hunt.arrived()) {
        return hunt.stopped();
      }
    }
    Point hatch = new Point(play.word(Ram.ENEMIES + 2), play.word(Ram.ENEMIES + 6));
    Predicate<Avatar> done =
        ship ? now -> standsOn(hatch, now) : now -> now.samus().energy() > 0 && isDone(leg, play);
    String stopped = follower.follow(avatar, done, settings.frames()).stopped();
    return stopped == null && ship && !board(play, hatch) ? "the ship's hatch" : stopped;
  }

  private static boolean waitsForKills(PlannedLeg leg) {
    return TourPlan.caps(leg.leg()).stream()
        .filter(Plm::opensOnKillQuota)
        .anyMatch(cap -> !leg.progress().capsOpened().contains(SaveData.numberOf(cap).orElse(-1)));
  }

  private static boolean standsOn(Point hatch, Avatar avatar) {
    return avatar.samus().grounded()
        && Math.abs(avatar.samus().speedX()) < 3
        && Math.abs(avatar.samus().x() - hatch.x()) <= HATCH
        && avatar.samus().y() <= hatch.y();
  }

  /** She must stand upright on the hatch, which she may have slid past, before she presses down. */
  private static boolean board(Play play, Point hatch) {
    for (int buttons : new int[] {0, Pad.UP, 0, Pad.UP, 0}) {
      play.hold(buttons, TAP);
    }
    for (int taps = 0; taps < 20 && Math.abs(hatch.x() - play.x()) > HATCH; taps++) {
      play.hold(hatch.x() < play.x() ? Pad.LEFT : Pad.RIGHT, TAP / 2);
      play.hold(0, TAP);
    }
    play.hold(Pad.DOWN, TAP);
    return play.boarded();
  }

  /** Asks the game itself, not the follower. */
  private boolean isDone(PlannedLeg planned, Play play) {
    Leg leg = planned.leg();
    Plm item = TourPlan.item(leg);
    if (item != null) {
      return SaveData.numberOf(item).stream().anyMatch(play.itemsTaken()::get);
    }
    if (leg.boards()) {
      return play.boarded();
    }
    return play.room().address() == leg.room().address()
        && play.exit() != null
        && Objects.equals(leg.exit(), play.exit().index());
  }

  /** Plays what was found from power-on, as far as it does what it did in the search. */
  private List<Attempt> prove(LegStart start, List<PlannedLeg> legs, List<Found> found) {
    List<Attempt> attempts = new ArrayList<>();
    Play play = found.isEmpty() ? null : booter.boot(snes, start.start());
    for (int i = 0; i < found.size(); i++) {
      Found each = found.get(i);
      Booter.Replayed run =
          play == null ? null : Booter.playOn(play, each.input, start.into(), settings.gifs());
      if (play == null || run == null || !isDone(legs.get(i), play)) {
        attempts.add(new Missed(each.searched, "the input went otherwise from power-on"));
        break;
      }
      Ending ending = run.ending();
      Recording recording =
          Recording.of(start.start(), start.place(), start.into(), play.input(), ending);
      attempts.add(
          new Shown(
              each.searched,
              recording,
              start.switchedOff(legs.get(0)),
              run.frames(),
              play.word(Ram.ENERGY),
              run.gif()));
    }
    return attempts;
  }
}
