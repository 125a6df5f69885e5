package dev.reinject.emulator.trial;

import dev.reinject.check.trip.RoomLinkCache;
import dev.reinject.check.trip.Trips;
import dev.reinject.emulator.Booter;
import dev.reinject.emulator.EngineAvatar;
import dev.reinject.emulator.Play;
import dev.reinject.emulator.Recording;
import dev.reinject.emulator.host.Snes;
import dev.reinject.emulator.trial.RoomRun.Crossed;
import dev.reinject.follow.Follower;
import dev.reinject.follow.RouteTarget;
import dev.reinject.follow.avatar.Avatar;
import dev.reinject.game.Arrival;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Room;
import dev.reinject.io.Hex;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Route;
import dev.reinject.movement.route.Crossing;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.quickstart.Start;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tries each of the model's routes from door to door in one room. */
final class CrossTrial {

  private final TrialContext context;
  private final Snes snes;
  private final Room room;
  private final TrialPlan trials;
  private final RoomMap map;

  CrossTrial(TrialContext context) {
    this.context = context;
    snes = context.snes();
    room = context.room();
    trials = context.trials();
    map = context.map();
  }

  List<Crossed> run() {
    Inventory asked = trials.start().inventory();
    Game game = context.booter().game();
    Trips trips =
        asked == null
            ? new RoomLinkCache(game, PlayerModel.STRICT).of(room, context.state())
            : null;
    List<Crossed> results = new ArrayList<>();
    for (Map.Entry<Entrance, Arrival> way : context.waysIn().entrySet()) {
      Entrance entrance = way.getKey();
      Door door = way.getValue().door();
      for (Goal exit : map.goals().stream().filter(goal -> isWanted(entrance, goal)).toList()) {
        Inventory items =
            trips == null
                ? asked
                : Crossing.earliest(trips.least(trips.entrance(door), trips.goals.indexOf(exit)));
        RoomMap equipped = map.withLoadouts(List.of(items));
        Route route =
            equipped
                .routes(PlayerModel.STRICT)
                .from(Entrance.at(entrance.feet()))
                .routes(0)
                .to(exit);
        if (route != null) {
          results.add(cross(way.getValue(), equipped, exit, route));
        }
      }
    }
    return results;
  }

  /** The door that she came by, and one that never opens, are tried only if they are asked for. */
  private boolean isWanted(Entrance entrance, Goal goal) {
    Integer to = trials.to();
    return to == null
        ? goal.isWayOut() && goal.index() != entrance.doorIndex()
        : goal.isExit() && goal.index() == to;
  }

  private Crossed cross(Arrival arrival, RoomMap equipped, Goal exit, Route route) {
    // The model knows nothing of enemies, so she gets what helps against them alone.
    Inventory items = route.inventory().with(Item.VARIA).with(Item.PLASMA);
    Start start = context.startAt(arrival, items);
    int from = arrival.doorIndex();
    if (exit.sealed()) {
      return notShown(from, exit, route, 0, "a grey cap that the game never opens");
    }
    long searched = 0;
    for (int search = 1; ; search++) {
      Play play = start == null ? null : context.booter().boot(snes, start);
      if (start == null || play == null) {
        return notShown(from, exit, route, 0, "the quick start does not work at this door");
      }
      long began = snes.frames();
      long stream = (((long) arrival.door().address() << 8) + exit.index()) << 8 | search;
      Rng rng = new Rng(trials.seed(), stream);
      Avatar avatar = new EngineAvatar(play, context.booter().game(), equipped);
      String stopped =
          new Follower(
                  equipped, PlayerModel.STRICT, RouteTarget.of(exit), EngineAvatar.REHEARSALS, rng)
              .follow(avatar, now -> now.exit() == exit.index(), trials.crossFrames())
              .stopped();
      searched += snes.frames() - began;
      if (stopped == null) {
        return prove(arrival, exit, route, play, searched);
      }
      if (search == EngineAvatar.SEARCHES) {
        return notShown(from, exit, route, searched, stopped);
      }
    }
  }

  /** Plays what was found once more, from power-on. */
  private Crossed prove(Arrival arrival, Goal exit, Route route, Play play, long searched) {
    int from = arrival.doorIndex();
    Start start = play.start();
    int[] input = play.input();
    Booter.Replayed proof = context.booter().replay(snes, start, input, trials.gifs());
    if (!Integer.valueOf(exit.index()).equals(proof.ending().door())) {
      return notShown(from, exit, route, searched, "the input went otherwise from power-on");
    }
    String name = room.id() + "-" + label(arrival) + "-to-" + exit.index();
    String gif = context.save(name, Recording.of(start, input, proof.ending()), proof.gif());
    String carried = route.inventory().toString();
    return new Crossed(
        from, exit.index(), carried, true, input.length, searched, null, name + ".json", gif);
  }

  private static Crossed notShown(int from, Goal exit, Route route, long searched, String why) {
    String carried = route.inventory().toString();
    return new Crossed(from, exit.index(), carried, false, null, searched, why, null, null);
  }

  /** The door's number, unless it has none or another way in has the same. */
  private String label(Arrival arrival) {
    int index = arrival.doorIndex();
    boolean unique =
        context.waysIn().keySet().stream().filter(e -> e.doorIndex() == index).count() == 1;
    return index >= 0 && unique ? "door" + index : "entry" + Hex.of(arrival.door().address(), 4);
  }
}
