package dev.reinject.check;

import dev.reinject.game.Level;
import dev.reinject.movement.Entrance;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Move;
import dev.reinject.movement.Place;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.Reach;
import dev.reinject.movement.Reading;
import dev.reinject.movement.RoomMap;
import dev.reinject.movement.Route;
import dev.reinject.movement.Routes;
import dev.reinject.movement.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stretches of an original that may rest on something that the strict model lacks: those
 * without which it misses a goal that a player with the same items might reach. A way to skip an
 * item by climbing walls or bombs is left out if that item gives a plain way, and no enemy or
 * run-up is near to suggest that the game means it to be done without.
 */
final class Stretches {
  private final RoomMap base;
  private final Readings readings;
  private final Keep keep;
  private final Props props;
  private final List<Bridge> bridges = new ArrayList<>();
  private final Map<Inventory, RoomMap> maps = new HashMap<>();

  private Stretches(Stage stage, Needs needs, Keep keep) {
    this.base = needs.map();
    this.readings = needs.readings();
    this.keep = keep;
    props = new Props(stage);
  }

  /** Marks the stretches' blocks, and returns a bridge for each. */
  static List<Bridge> find(Stage stage, Needs needs, Keep keep) {
    Stretches stretches = new Stretches(stage, needs, keep);
    // The plainest explanation comes first, and later routes use the bridges that are there.
    for (Reading reading : needs.readings().beyondStrict()) {
      for (Needs.Trip trip : needs.beyondStrict(reading)) {
        stretches.new Search(trip, needs).explain(reading);
      }
    }
    return List.copyOf(stretches.bridges);
  }

  private static boolean climbs(Step step) {
    return step.move() == Move.WALL_JUMP || step.move() == Move.BOMB_CHAIN;
  }

  private final class Search {
    private final int entrance;
    private final int goal;
    private final Inventory items;
    private final boolean hard;
    private final boolean vital;
    private final RoomMap map;

    Search(Needs.Trip trip, Needs needs) {
      hard = needs.hard(trip);
      vital = needs.vital(trip);
      entrance = trip.entrance();
      goal = trip.goal();
      items = trip.items();
      map = maps.computeIfAbsent(items, unused -> base.withLoadouts(List.of(items)));
    }

    void explain(Reading reading) {
      if (reach().goals()[goal] != 0) {
        return;
      }
      Route route = start(reading).routes(0).to(map.goals().get(goal));
      if (route == null) {
        return;
      }
      List<Step> climbs = route.steps().stream().filter(Stretches::climbs).toList();
      if (reading.flight()) {
        fly(route.path());
      } else if (vital || climbs.isEmpty() || climbs.stream().anyMatch(s -> helped(s.path()))) {
        follow(route, null, true);
      }
    }

    private boolean helped(List<Point> path) {
      return !props.along(path, hard, items).isEmpty();
    }

    private Reach start(Reading reading) {
      return map.routes(reading).from(map.entrances().get(entrance));
    }

    private BridgedReach reach() {
      Reading strict = readings.strict();
      return BridgedReach.of(map.routes(strict), start(strict), entrance, bridges);
    }

    /** Bridges each part of a route, from floor to floor, that nothing known replaces. */
    private void follow(@Nullable Route route, @Nullable Point start, boolean toGoal) {
      List<Step> steps = route == null ? List.of() : route.steps();
      int done = -1;
      while (true) {
        BridgedReach reach = reach();
        int last = toGoal ? steps.size() - 2 : steps.size() - 1;
        for (int i = last; i > done; i--) {
          int floor = floorAt(steps.get(i).to());
          done = floor >= 0 && reach.places()[floor] != 0 ? i : done;
        }
        if (done == steps.size() - 1 || reach.goals()[goal] != 0) {
          return;
        }
        Point from = done < 0 ? start : steps.get(done).to();
        do {
          mark(steps.get(++done));
        } while (done < steps.size() - 1 && floorAt(steps.get(done).to()) < 0);
        Point to = done > last ? null : steps.get(done).to();
        bridges.add(new Bridge(items, entrance, from, to, goal));
      }
    }

    private void mark(Step step) {
      // A wall jump needs its wall; any other move only its air and the floor at each end.
      int margin = step.move() == Move.WALL_JUMP ? 1 : 0;
      step.path().forEach(point -> keep.add(Keep.body(point, step.pose()).grow(margin)));
      step.path().subList(0, step.takeOff() + 1).forEach(keep::addFloor);
      keep.addFloor(step.to());
      if (climbs(step)) {
        props.along(step.path(), hard, items).forEach(keep::add);
      }
    }

    /** The floor place that she stands on at a point, or -1. */
    private int floorAt(Point feet) {
      int floor = map.floorBelow(feet);
      return floor >= 0 && feet.blockY() >= map.places().get(floor).blocks().y() ? floor : -1;
    }

    /**
     * No known move explains this path. It is kept from the last floor under it that an expert can
     * reach to the first from which an expert can go on, with all that could help her between.
     */
    private void fly(List<Point> path) {
      Routes expert = map.routes(readings.expert());
      Reach before = start(readings.expert());
      Goal wanted = map.goals().get(goal);
      long[] onward = expert.leadingTo(wanted::equals, start(readings.generous()).places());
      int first = -1;
      for (int i = 0; i < path.size(); i++) {
        int floor = map.floorBelow(path.get(i));
        first = floor >= 0 && before.place(floor) != 0 ? i : first;
      }
      Point from = first < 0 ? null : ground(path.get(first));
      Point to = null;
      List<Point> gap = new ArrayList<>(from == null ? List.of() : column(path.get(first)));
      for (int i = Math.max(first, 0); i < path.size() && to == null; i++) {
        int floor = map.floorBelow(path.get(i));
        to = floor >= 0 && onward[floor] != 0 ? ground(path.get(i)) : null;
        gap.addAll(to == null ? List.of(path.get(i)) : column(path.get(i)));
      }
      if (gap.isEmpty() || !(vital || helped(gap))) {
        return;
      }
      gap.forEach(point -> keep.add(Keep.body(point, Pose.STANDING).grow(1)));
      props.along(gap, hard, items).forEach(keep::add);
      if (from != null) {
        follow(before.routes(0).toPlace(map.floorBelow(from)), null, false);
      }
      bridges.add(new Bridge(items, entrance, from, to, goal));
      if (to != null) {
        follow(expert.from(Entrance.at(to)).routes(0).to(wanted), to, true);
      }
    }

    /** The points from one in the air down to the floor. */
    private List<Point> column(Point above) {
      List<Point> points = new ArrayList<>(List.of(ground(above)));
      for (int y = above.y(); y < points.get(0).y(); y += Level.BLOCK) {
        points.add(new Point(above.x(), y));
      }
      return points;
    }

    /** A point on the floor below another. */
    private Point ground(Point above) {
      Place floor = map.places().get(map.floorBelow(above));
      return new Point(above.x(), Math.max(above.y(), (floor.blocks().y() + 1) * Level.BLOCK - 8));
    }
  }
}
