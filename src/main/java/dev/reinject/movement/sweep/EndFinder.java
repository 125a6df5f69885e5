package dev.reinject.movement.sweep;

import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Move;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Pose;
import dev.reinject.movement.place.Footholds;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Place.PlaceKind;
import dev.reinject.movement.place.PlaceChunk;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.Stretch;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Goals;
import dev.reinject.movement.terrain.Goals.Trigger;
import java.util.Arrays;
import java.util.List;

/** Turns the positions of a sweep into the places and goals of a map. Not thread-safe. */
final class EndFinder {
  private final Places places;
  private final List<Goal> goals;
  private final Trigger[] triggers;
  private final int halfWidth;

  /** The move that stands for a jump with no spin. */
  private final Move plainJump;

  /** By foothold, its row; -1 if she can't land on it. */
  private final int[] footholdRows;

  private int[] ends = new int[32 * SweepEnds.STRIDE];
  private int size;

  EndFinder(Places places, Goals goals, PlayerModel player) {
    plainJump = player.flight() ? Move.SPACE_JUMP : Move.JUMP;
    this.places = places;
    this.goals = goals.all;
    triggers = goals.triggers;
    halfWidth = Cells.covering(places.body.radius());
    footholdRows = new int[places.footholds.all.size()];
    for (int i = 0; i < footholdRows.length; i++) {
      Footholds.Foothold foothold = places.footholds.all.get(i);
      footholdRows[i] =
          foothold.place().kind() == PlaceKind.ENEMY && foothold.boarded()
              ? foothold.place().top
              : -1;
    }
  }

  /**
   * The floors, goals, air and enemies that a sweep from a place comes to.
   *
   * @param lastAirRow the lowest row in which she can stop in the air; -1 for none
   */
  SweepEnds landings(SweptArea area, Move move, Place from, int lastAirRow) {
    int middle = (from.left + from.right) / 2;
    for (int i = 0; i < area.floors.length; i += 2) {
      addPlaces(PlaceKind.FLOOR, area.left, (int) area.floors[i], area.floors[i + 1], middle);
    }
    for (Trigger trigger : triggers) {
      Rect cells = trigger.cells();
      if (cells.x() - halfWidth <= area.lastColumn
          && cells.endX() + halfWidth > area.firstColumn
          && !trigger.standing()) {
        addGoal(area, trigger, move);
      }
    }
    for (int row = area.top, last = Math.min(area.bottom, lastAirRow); row <= last; row++) {
      if (PlaceChunk.mayHoldAir(places.cells, row)) {
        long positions = area.seen(row) & places.air.window(row, area.left);
        addPlaces(PlaceKind.AIR, area.left, row, positions, middle);
      }
    }
    if (move.pose() != Pose.BALL) {
      addFootholds(area);
    }
    return finish(0);
  }

  SweepEnds tunnels(SweptArea area) {
    for (int i = 0; i < area.lowFloors.length; i += 2) {
      addPlaces(PlaceKind.FLOOR, area.left, (int) area.lowFloors[i], area.lowFloors[i + 1], 0);
    }
    return finish(0);
  }

  /** In a level place she comes down as near to {@code middle} as she can. */
  private void addPlaces(PlaceKind kind, int window, int row, long positions, int middle) {
    int origin = Places.key(kind, 0, row) + window;
    for (long rest = positions; rest != 0; ) {
      int first = Long.numberOfTrailingZeros(rest);
      int stretch = places.stretch(origin + first);
      int more = Stretch.more(stretch);
      long inPlace = rest & (((2L << more) - 1) << first);
      rest ^= inPlace;
      int wanted = Math.max(first, Math.min(first + more, middle - window));
      int key = origin + (Stretch.isLevel(stretch) ? nearest(inPlace, wanted) : first);
      add(Stretch.place(stretch), Stretch.isSoft(stretch) ? key | SweepEnds.DOUBTFUL : key, key);
    }
  }

  private void addGoal(SweptArea area, Trigger trigger, Move move) {
    Rect cells = trigger.cells();
    int window = area.left;
    long columns =
        BitPlane.span(cells.x() - halfWidth + 1 - window, cells.endX() + halfWidth - 1 - window);
    // Her head gets a cell higher in a plain jump than in a spin.
    int reach = area.height + (move == plainJump ? 1 : 0);
    int last = Math.min(area.bottom, cells.endY() + reach - 1);
    for (int row = last; columns != 0 && row > cells.y() && row >= area.top; row--) {
      long touching = area.seen(row) & columns;
      if (touching != 0 && row - area.height == cells.endY()) {
        touching &= withHeadroom(area, trigger);
      }
      if (touching != 0) {
        int column = window + nearest(touching, (cells.x() + cells.endX()) / 2 - window);
        int key = Places.key(PlaceKind.FLOOR, column, row);
        add(places.all.length + trigger.goal(), key, key);
        return;
      }
    }
  }

  /** The positions from which her head can rise into a trigger, or meets the goal itself. */
  private long withHeadroom(SweptArea area, Trigger trigger) {
    int row = trigger.cells().endY() - 1;
    long blocked = ~places.cells.open.window(row, area.left);
    for (int kinds = area.shut(); kinds != 0; kinds &= kinds - 1) {
      blocked |= places.cells.plane(kinds).window(row, area.left);
    }
    Rect goal = goals.get(trigger.goal()).blocks();
    long under = BitPlane.span(2 * goal.x() - area.left, 2 * goal.endX() - 1 - area.left);
    return places.footing.overlapping(under) | ~places.footing.overlapping(blocked);
  }

  private void addFootholds(SweptArea area) {
    for (int i = 0; i < footholdRows.length; i++) {
      int row = footholdRows[i];
      if (row >= area.top && row <= area.bottom) {
        int id = places.firstFoothold() + i;
        Place place = places.all[id];
        long landings =
            area.seen(row) & BitPlane.span(place.left - area.left, place.right - area.left);
        if (landings != 0) {
          int middle = (place.left + place.right) / 2 - area.left;
          addHold(id, area.left + nearest(landings, middle), row);
        }
      }
    }
  }

  /** The set bit nearest to an index. */
  private static int nearest(long bits, int index) {
    int within = Math.max(0, Math.min(63, index));
    if ((bits >>> within & 1) != 0) {
      return within;
    }
    // Either is 64 if there is no bit that way.
    int up = Long.numberOfTrailingZeros(bits >>> within);
    int down = Long.numberOfLeadingZeros(bits << (63 - within));
    return down < up ? within - down : within + up;
  }

  /** Adds an enemy or a grapple block that she gets to from a position. */
  void addHold(int id, int column, int row) {
    int key = Places.key(places.all[id]);
    add(
        id,
        id < places.firstFoothold() ? key : key | SweepEnds.DOUBTFUL,
        Places.key(PlaceKind.AIR, column, row));
  }

  private void add(int target, int key, int position) {
    if (size == ends.length) {
      ends = Arrays.copyOf(ends, 2 * size);
    }
    ends[size] = target;
    ends[size + 1] = key;
    ends[size + 2] = position;
    size += SweepEnds.STRIDE;
  }

  /** The ends that were added since the last call. */
  SweepEnds finish(int work) {
    SweepEnds found =
        size == 0 && work == 0 ? SweepEnds.NONE : new SweepEnds(Arrays.copyOf(ends, size), work);
    size = 0;
    return found;
  }
}
