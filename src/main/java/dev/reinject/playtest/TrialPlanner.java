package dev.reinject.playtest;

import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Room;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.route.Crossing;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.LeastItems;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.route.Routes;
import dev.reinject.playtest.bot.Bot;
import dev.reinject.playtest.map.LoadedRoom;
import dev.reinject.quickstart.Loadout;
import dev.reinject.quickstart.Start;
import dev.reinject.quickstart.StartChooser;
import dev.reinject.quickstart.StartSettings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes a trial of what a user asked for. What they left open is as the quick start has it.
 *
 * @param asked holds the door to start at, the items, the energy and the ammunition
 */
public record TrialPlanner(Game game, StartSettings asked) {

  /**
   * A trial through some rooms in order.
   *
   * @param exit the door to leave the last by, or null for the farthest
   * @throws BadInputException if the rooms or doors do not join up
   */
  public Trial through(List<Room> rooms, @Nullable Integer exit, Rules rules, long seed) {
    LoadedRoom first = LoadedRoom.of(game, rooms.get(0), false);
    if (rooms.size() == 1 && exit == null) {
      Start start = quickStart(first, asked.door(), asked.items());
      Entrance entrance = Objects.requireNonNull(first.entranceBy(start.arrival().door()));
      Goal goal = Itinerary.farthest(game, first, entrance, start.loadout().items());
      return new Trial(rooms, entrance, goal, start.loadout(), rules, seed);
    }
    List<RoomCrossing> links = new ArrayList<>();
    List<Entrance> entrances = startingEntrances(first);
    for (int i = 0; i < rooms.size(); i++) {
      LoadedRoom room = i == 0 ? first : LoadedRoom.of(game, rooms.get(i), false);
      if (i > 0) {
        entrances = List.of(links.get(i - 1).leadsInto(room));
      }
      List<Goal> exits =
          i + 1 < rooms.size()
              ? doorsTo(room, rooms.get(i + 1))
              : lastGoal(room, entrances.get(0), exit);
      if (!exits.isEmpty()) {
        links.add(link(room, entrances, exits));
      }
    }
    Goal goal = links.size() < rooms.size() ? null : links.get(links.size() - 1).goal;
    return new Trial(rooms, links.get(0).entrance, goal, loadout(links), rules, seed);
  }

  /** The way through one room. */
  private record RoomCrossing(LoadedRoom room, Entrance entrance, Goal goal) {
    Entrance leadsInto(LoadedRoom next) {
      Entrance into = next.entranceBy(room.room().doors().get(goal.index()));
      if (into == null) {
        throw new BadInputException(
            "Door %s of %s comes out beyond the edge of %s. Choose another route.",
            goal.index(), room.room().label(), next.room().label());
      }
      return into;
    }

    Inventory leastItems() {
      RoomMap map = room.map();
      List<Inventory> sets =
          LeastItems.of(map, Bot.PLAYER)
              .least(map.entrances().indexOf(entrance), map.goals().indexOf(goal));
      return StartChooser.suited(Crossing.earliest(sets), map.terrain().surroundings());
    }
  }

  private List<Entrance> startingEntrances(LoadedRoom room) {
    return new StartChooser(game, room.room(), room.state(), asked)
        .arrivals().stream().map(arrival -> room.entranceBy(arrival.door())).toList();
  }

  private static List<Goal> doorsTo(LoadedRoom room, Room next) {
    List<Goal> exits = room.exitsTo(next);
    if (exits.isEmpty()) {
      throw new BadInputException(
          "No door leads from %s to %s. Name every room of the route, in order.",
          room.room().label(), next.label());
    }
    return exits;
  }

  private List<Goal> lastGoal(LoadedRoom room, Entrance entrance, @Nullable Integer exit) {
    Goal goal =
        exit == null
            ? Itinerary.farthest(game, room, entrance, mostItems())
            : room.map().exit(exit);
    if (goal == null && exit != null) {
      String doors =
          room.map().goals().stream()
              .filter(Goal::isExit)
              .map(door -> String.valueOf(door.index()))
              .collect(Collectors.joining(", "));
      throw new BadInputException(
          "Door %s is no way out of %s. %s",
          exit,
          room.room().label(),
          doors.isEmpty() ? "Leave `to` out." : "Its exits are " + doors + ".");
    }
    return goal == null ? List.of() : List.of(goal);
  }

  private Inventory mostItems() {
    return Objects.requireNonNullElse(asked.inventory(), Inventory.ALL);
  }

  /** Prefers a way that does not turn back at the door, and then one that her items open. */
  private RoomCrossing link(LoadedRoom room, List<Entrance> entrances, List<Goal> exits) {
    Routes routes = room.map().withLoadouts(List.of(mostItems())).routes(Bot.PLAYER);
    return entrances.stream()
        .flatMap(entrance -> exits.stream().map(goal -> new RoomCrossing(room, entrance, goal)))
        .min(
            Comparator.<RoomCrossing, Boolean>comparing(
                    link -> link.goal.index() == link.entrance.doorIndex())
                .thenComparing(link -> routes.from(link.entrance).goal(link.goal) == 0))
        .orElseThrow();
  }

  /** The items that all the links take, and the energy that their quick starts add up to. */
  private Loadout loadout(List<RoomCrossing> links) {
    Inventory items =
        asked.items() != null
            ? mostItems()
            : links.stream().map(RoomCrossing::leastItems).reduce(Inventory.NONE, Inventory::with);
    List<Loadout> starts = links.stream().map(link -> supplies(link, items)).toList();
    Loadout first = starts.get(0);
    int tanks = starts.stream().skip(1).mapToInt(start -> start.energy() / 100).sum();
    int energy =
        asked.energy() != null
            ? first.energy()
            : Math.min(StartSettings.MAX_ENERGY, first.energy() + 100 * tanks);
    return new Loadout(items, energy, first.missiles(), first.supers(), first.powerBombs());
  }

  /**
   * The energy and ammunition of a quick start at a crossing. Only those are used, so Morph Ball is
   * added if she has no space to stand there.
   */
  private Loadout supplies(RoomCrossing link, Inventory items) {
    Integer door = link.entrance.doorIndex() < 0 ? null : link.entrance.doorIndex();
    try {
      return quickStart(link.room, door, items.toString()).loadout();
    } catch (BadInputException noRoom) {
      return quickStart(link.room, door, items.with(Item.MORPH).toString()).loadout();
    }
  }

  private Start quickStart(LoadedRoom room, @Nullable Integer door, @Nullable String items) {
    StartSettings settings = asked.atDoor(door).withItems(items);
    return new StartChooser(game, room.room(), room.state(), settings).best(room.level());
  }
}
