package dev.reinject.check;

import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Plm;
import dev.reinject.game.Room;
import dev.reinject.game.RoomFacts;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A walk over the whole map from the ship, collecting items until no more can be had. She moves as
 * the strict reading allows, in whichever state of a room serves. Coloured caps and eye doors take
 * their weapon. Grey caps that can open are open, bosses beaten and scripts played out, so that a
 * scripted room joins all its doors. Ammunition and energy never run out.
 *
 * <p>The game asks for things that the model lacks, such as standing on frozen enemies. So when the
 * walk comes to a halt it takes one {@link Leap} that the generous reading allows, and goes on.
 */
public final class MapWalk {
  /** An item or station, by the address of its room. */
  public record Prize(int room, int x, int y, String what) {}

  /** A trip taken on trust: in a room, to a goal. */
  public record Leap(Room room, Goal goal) {
    private boolean sameAs(Leap other) {
      return room.home() == other.room.home()
          && (room.home() != 0 || room.address() == other.room.address())
          && goal.blocks().equals(other.goal.blocks());
    }
  }

  /** A way into a room: a door of another, or the start if null. */
  private record Visit(Room room, @Nullable Door door) {}

  private final Atlas atlas;
  private final Predicate<Leap> allowed;

  /** The addresses of the door records that she has gone through. */
  private final BitSet passed = new BitSet();

  private final Set<Integer> rooms = new TreeSet<>();
  private final Set<Prize> prizes = new LinkedHashSet<>();
  private final Deque<Visit> waiting = new ArrayDeque<>();

  /** The visits that left some goal untaken, and so are worth another with more items. */
  private final List<Visit> unfinished = new ArrayList<>();

  private final List<Leap> leaps = new ArrayList<>();
  private Inventory items = Inventory.NONE;

  private MapWalk(Atlas atlas, Predicate<Leap> allowed) {
    this.atlas = atlas;
    this.allowed = allowed;
    enter(Start.of(atlas.game).room(), null);
    Inventory tried = items;
    do {
      while (!waiting.isEmpty() || !items.equals(tried)) {
        if (waiting.isEmpty()) {
          tried = items;
          waiting.addAll(unfinished);
          unfinished.clear();
        } else {
          explore(waiting.remove());
        }
      }
    } while (leap(true) || leap(false));
  }

  /** The walk that gets furthest, with no leap that it could do without. */
  static MapWalk of(Atlas atlas) {
    MapWalk best = new MapWalk(atlas, leap -> true);
    List<Leap> all = best.leaps();
    for (int i = all.size() - 1; i >= 0; i--) {
      List<Leap> others = new ArrayList<>(best.leaps);
      if (others.remove(all.get(i))) {
        MapWalk without = new MapWalk(atlas, others::contains);
        best =
            without.rooms.equals(best.rooms) && without.prizes.equals(best.prizes) ? without : best;
      }
    }
    return best;
  }

  /** The walk that takes no more on trust than an original's did. */
  static MapWalk following(Atlas atlas, MapWalk original) {
    return new MapWalk(atlas, leap -> original.leaps.stream().anyMatch(leap::sameAs));
  }

  public List<Leap> leaps() {
    return List.copyOf(leaps);
  }

  /** The addresses of the rooms that she gets into. */
  public Set<Integer> rooms() {
    return Collections.unmodifiableSet(rooms);
  }

  /** The items and stations that she gets to, in the order found. */
  public Set<Prize> prizes() {
    return Collections.unmodifiableSet(prizes);
  }

  /** What she ends up with. */
  public Inventory items() {
    return items;
  }

  /** Every item and station of a game, in reach or not. */
  public static Set<Prize> allPrizes(Game game) {
    Set<Prize> all = new LinkedHashSet<>();
    for (Room room : game.rooms()) {
      prizePlms(room).forEach(plm -> all.add(prize(room, plm)));
    }
    return all;
  }

  private static Stream<Plm> prizePlms(Room room) {
    return room.states().stream()
        .flatMap(state -> state.plms().stream())
        .filter(plm -> plm.kind().isItem() || plm.kind().isStation());
  }

  private static Prize prize(Room room, Plm plm) {
    Item item = plm.item();
    return new Prize(room.address(), plm.x(), plm.y(), item == null ? "station" : item.word());
  }

  private void enter(int address, @Nullable Door door) {
    Room room = atlas.game.room(address);
    if (room != null && (door == null || !passed(door))) {
      passed.set(door == null ? 0 : door.address() & 0xFFFF);
      waiting.add(new Visit(room, door));
    }
  }

  private boolean passed(Door door) {
    return passed.get(door.address() & 0xFFFF);
  }

  private void explore(Visit visit) {
    Room room = visit.room;
    if (atlas.orNone(room).isEmpty()) {
      return; // The room's own report has the cause.
    }
    rooms.add(room.address());
    if (RoomFacts.script(room) != null) {
      room.doors().forEach(door -> enter(door.destination(), door));
      prizePlms(room).forEach(plm -> collect(room, plm));
      return;
    }
    boolean finished = true;
    for (Trips trips : atlas.of(room)) {
      int entrance = entrance(visit, trips);
      for (int number = 0; entrance >= 0 && number < trips.map.goals().size(); number++) {
        Goal goal = trips.map.goals().get(number);
        if (!isNew(room, trips, goal)) {
          continue;
        }
        if (trips.reaches(entrance, number, items) && opens(trips, goal)) {
          take(room, trips, goal);
        } else {
          finished = false;
        }
      }
    }
    if (!finished) {
      unfinished.add(visit);
    }
  }

  /**
   * Takes the first leap to an exit, or else to an item or station. Returns whether there is one.
   */
  private boolean leap(boolean toExit) {
    for (Visit visit : unfinished) {
      Room room = visit.room;
      for (Trips trips : atlas.of(room)) {
        int entrance = entrance(visit, trips);
        for (Goal goal : entrance < 0 ? List.<Goal>of() : trips.map.goals()) {
          Leap leap = new Leap(room, goal);
          if (goal.isExit() == toExit
              && isNew(room, trips, goal)
              && opens(trips, goal)
              && allowed.test(leap)
              && trips.mightReach(entrance, goal, items)) {
            leaps.add(leap);
            take(room, trips, goal);
            return true;
          }
        }
      }
    }
    return false;
  }

  private boolean isNew(Room room, Trips trips, Goal goal) {
    if (!goal.isExit()) {
      return !prizes.contains(prize(room, trips.stage.scene().state().plms().get(goal.index())));
    }
    Door door = room.doors().get(goal.index());
    return !passed(door) && atlas.game.room(door.destination()) != null;
  }

  private boolean opens(Trips trips, Goal goal) {
    return !goal.isExit()
        || (goal.isWayOut()
            && trips.stage.scene().state().plms().stream().allMatch(plm -> letsPass(plm, goal)));
  }

  private void take(Room room, Trips trips, Goal goal) {
    if (goal.isExit()) {
      Door door = room.doors().get(goal.index());
      enter(door.destination(), door);
    } else {
      collect(room, trips.stage.scene().state().plms().get(goal.index()));
    }
  }

  private int entrance(Visit visit, Trips trips) {
    if (visit.door == null) {
      return trips.map.entrances().size() - 1;
    }
    return trips.entrance(visit.door);
  }

  private boolean letsPass(Plm plm, Goal exit) {
    boolean opens =
        switch (plm.kind()) {
          case RED_CAP, EYE_DOOR -> items.has(Item.MISSILES) || items.has(Item.SUPERS);
          case GREEN_CAP -> items.has(Item.SUPERS);
          case YELLOW_CAP -> items.canUse(Item.POWER_BOMBS);
          default -> true;
        };
    return opens || !plm.footprint().grow(BlockRule.REACH).intersects(exit.blocks());
  }

  private void collect(Room room, Plm plm) {
    prizes.add(prize(room, plm));
    Item item = plm.item();
    items = item == null ? items : items.with(item);
  }
}
