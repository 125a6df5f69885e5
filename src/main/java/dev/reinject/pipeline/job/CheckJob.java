package dev.reinject.pipeline.job;

import dev.reinject.check.Checker;
import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Plm;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.Selection;
import dev.reinject.game.UnsupportedRoom;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hex;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.Route;
import dev.reinject.movement.Skill;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.RouteTree;
import dev.reinject.pipeline.Judge;
import dev.reinject.pipeline.RoomListing;
import dev.reinject.pipeline.Workers;
import dev.reinject.pipeline.job.CheckReport.FindingEntry;
import dev.reinject.pipeline.job.CheckReport.RoomEntry;
import dev.reinject.pipeline.job.CheckReport.TripEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reports the routes and faults of rooms, and for a whole game the walk over its map.
 *
 * @param original the game to compare with, or null
 * @param stateIndex the state to report routes for, or null for that of mid-game play
 */
public record CheckJob(
    Game game,
    @Nullable Game original,
    Inventory items,
    Set<Skill> skills,
    @Nullable Integer stateIndex) {

  public CheckReport run(Selection selection, Workers workers) {
    List<Room> chosen = selection.orAll().in(game);
    List<Room> rooms = chosen.stream().filter(room -> game.whyUnsupported(room) == null).toList();
    List<UnsupportedRoom> unsupported = selection.orAll().unsupported(game);
    if (rooms.isEmpty()) {
      throw UnsupportedRoom.refusal(unsupported);
    }
    List<Room> named = selection.named(game);
    if (stateIndex != null && !named.containsAll(rooms)) {
      throw new BadInputException("Each room has its own states. Give `state` only with `room`.");
    }
    // A damaged room is refused if it is the only one chosen. Otherwise it is one more finding.
    if (rooms.size() == 1) {
      game.requireReadable(rooms.get(0));
    }
    Checker checker = new Checker(game, original, skills);
    List<RoomState> states = rooms.stream().map(room -> room.state(stateIndex)).toList();
    boolean whole = chosen.size() == game.rooms().size();
    List<Integer> largestFirst =
        IntStream.range(0, rooms.size())
            .boxed()
            .sorted(Comparator.comparingInt(i -> -rooms.get(i).screens()))
            .toList();
    RoomEntry[] entries = new RoomEntry[rooms.size()];
    AtomicReference<CheckReport.@Nullable MapEntry> summary = new AtomicReference<>();
    workers.run(
        rooms.size(),
        turn -> {
          int i = largestFirst.get(turn);
          entries[i] = check(checker, rooms.get(i), states.get(i), named.contains(rooms.get(i)));
          // One thread walks the map, with the large rooms' trips known, while others do the rest.
          if (whole && turn == rooms.size() / 4) {
            summary.set(MapSummary.of(checker, game, original));
          }
        });

    List<RoomEntry> all = new ArrayList<>(List.of(entries));
    chosen.stream().filter(this::isEditedUnseen).forEach(room -> all.add(notJudged(room)));
    if (whole) {
      game.unreadable().forEach((address, why) -> all.add(damaged(address, "", why)));
    }
    CheckReport.MapEntry map = summary.get();
    List<FindingEntry> findings = all.stream().flatMap(room -> room.findings().stream()).toList();
    int errors = (int) findings.stream().filter(FindingEntry::error).count();
    return new CheckReport(
        CheckReport.VERSION,
        items.toString(),
        skills.stream().sorted().map(Skill::word).toList(),
        errors + (map == null ? 0 : map.errors()),
        findings.size() - errors,
        all,
        RoomListing.Unsupported.of(unsupported),
        map);
  }

  private RoomEntry check(Checker checker, Room room, RoomState state, boolean withRoutes) {
    try {
      Map<Entrance, RouteTree> trees = new HashMap<>();
      List<TripEntry> trips = new ArrayList<>();
      for (Checker.CheckedTrip trip : checker.trips(room, state)) {
        Route route =
            withRoutes
                ? trees
                    .computeIfAbsent(
                        trip.entrance(), from -> checker.routes(room, state, from, items))
                    .to(trip.goal())
                : null;
        trips.add(entry(state, trip, route));
      }
      List<List<Integer>> links = new ArrayList<>();
      for (TripEntry trip : trips) {
        if (trip.reached() && trip.door() != null && trip.to() != null) {
          links.add(List.of(trip.door(), trip.to()));
        }
      }
      return new RoomEntry(
          room.id(),
          room.name(),
          room.states().indexOf(state),
          links.stream().distinct().toList(),
          trips,
          checker.findings(room, state, items).stream()
              .map(finding -> entry(finding, original != null || finding.fault().fatal()))
              .sorted(Comparator.comparing(finding -> !finding.error()))
              .toList());
    } catch (BadInputException e) {
      return damaged(room.address(), room.name(), String.valueOf(e.getMessage()));
    }
  }

  private TripEntry entry(RoomState state, Checker.CheckedTrip trip, @Nullable Route route) {
    Goal goal = trip.goal();
    String what = goal.isExit() ? "exit" : "station";
    for (Plm plm : state.plms()) {
      Item item = plm.item();
      if (item != null
          && goal.kind() == Goal.GoalKind.ITEM
          && plm.footprint().equals(goal.blocks())) {
        what = item.word();
      }
    }

    return new TripEntry(
        trip.arrival().doorIndex() < 0 ? null : trip.arrival().doorIndex(),
        Hex.of(trip.arrival().source(), 6),
        what,
        goal.isExit() ? goal.index() : null,
        goal.blocks().x(),
        goal.blocks().y(),
        trip.madeWith(items),
        trip.least().stream().map(Inventory::toString).toList(),
        route == null ? null : blocks(route));
  }

  private static List<List<Integer>> blocks(Route route) {
    List<List<Integer>> blocks = new ArrayList<>();
    for (Point point : route.path()) {
      List<Integer> block = List.of(point.blockX(), point.blockY());
      if (blocks.isEmpty() || !blocks.get(blocks.size() - 1).equals(block)) {
        blocks.add(block);
      }
    }
    return blocks;
  }

  private static FindingEntry entry(Finding finding, boolean error) {
    String severity = error ? "error" : "warning";
    return new FindingEntry(
        finding.fault().code(), severity, finding.x(), finding.y(), finding.message());
  }

  /** Whether a room that we can't judge has other blocks than in the original. */
  private boolean isEditedUnseen(Room room) {
    if (original == null || game.whyUnsupported(room) == null) {
      return false;
    }
    Room was = original.room(room.address());
    return was != null && original.isReadable(was) && !game.hasSameLevels(room, original);
  }

  private RoomEntry notJudged(Room room) {
    Finding finding = Judge.notSupported(String.valueOf(game.whyUnsupported(room)));
    return unchecked(room.id(), room.name(), entry(finding, true));
  }

  /** Damage that the original has too is no new fault, but is still worth a warning. */
  private RoomEntry damaged(int address, String name, String why) {
    boolean old = original != null && damagedIn(original, address);
    String id = Hex.of(address, 6);
    FindingEntry finding = entry(new Finding(Fault.UNREADABLE, 0, 0, why), !old);
    return unchecked(id, name.isEmpty() ? id : name, finding);
  }

  private static boolean damagedIn(Game game, int address) {
    Room room = game.room(address);
    return room == null ? game.unreadable().containsKey(address) : !game.isReadable(room);
  }

  private static RoomEntry unchecked(String id, String name, FindingEntry why) {
    return new RoomEntry(id, name, 0, List.of(), List.of(), List.of(why));
  }
}
