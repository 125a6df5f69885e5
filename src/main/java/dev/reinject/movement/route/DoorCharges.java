package dev.reinject.movement.route;

import dev.reinject.game.Arrival;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomFacts;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Footing;
import dev.reinject.movement.route.RunUps.RunUp;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The shinesparks that she can bring in by the doors of one game. Thread-safe. */
final class DoorCharges {
  /** By room and arrival. Finding one reads every state of the room before. */
  private final Map<List<?>, Optional<Inventory>> known = new ConcurrentHashMap<>();

  private DoorCharges() {}

  /**
   * What it takes to come in by a door with a shinespark stored: she goes out through it, walks to
   * the far end of the floor there, and runs back. Null if the room before has no such floor in
   * every state, or if a cap may shut her out.
   */
  static @Nullable Inventory before(Game game, Room room, Arrival arrival) {
    return game.store(DoorCharges.class, DoorCharges::new)
        .known
        .computeIfAbsent(
            List.of(room.address(), arrival),
            unused -> Optional.ofNullable(find(game, room, arrival)))
        .orElse(null);
  }

  private static @Nullable Inventory find(Game game, Room room, Arrival arrival) {
    Room before = game.room(arrival.source());
    if (before == null
        || !arrival.door().direction().sideways()
        || arrival.doorIndex() < 0
        || before.bounds().width() * Level.BLOCK - 4 * Level.BLOCK < RunUps.CHARGE
        || RoomFacts.script(before) != null) {
      return null;
    }
    try {
      Door out = room.doors().get(arrival.doorIndex());
      for (Arrival back : game.arrivals(before)) {
        if (back.door().equals(out) && back.doorIndex() == arrival.door().index()) {
          return both(toUncap(room, arrival.mouth()), chargeIn(game, before, back));
        }
      }
    } catch (BadInputException e) {
      // That room's own report has the cause.
    }
    return null;
  }

  private static @Nullable Inventory chargeIn(Game game, Room room, Arrival arrival) {
    Inventory needs = both(Inventory.of(Item.SPEED_BOOSTER), toUncap(room, arrival.mouth()));
    for (int i = 0; i < room.states().size() && needs != null; i++) {
      RoomState state = room.states().get(i);
      Cells cells = new Cells(Terrain.of(game, room, state, game.level(room, state)));
      Footing footing = new Footing(cells, Body.SAMUS);
      RunUp run = RunUps.inwards(cells, footing::spot, Entrance.of(arrival, cells.terrain));
      needs = run == null || run.pixels() < RunUps.CHARGE ? null : needs.with(run.needs());
    }
    return needs;
  }

  /** What opens the caps that a door has in mid-game play; null for one that no weapon opens. */
  private static @Nullable Inventory toUncap(Room room, Rect door) {
    Inventory needs = Inventory.NONE;
    for (Plm plm : room.midGameState().plms()) {
      if (plm.kind().isCap() && plm.footprint().grow(1).intersects(door)) {
        needs =
            both(
                needs,
                switch (plm.kind()) {
                  case RED_CAP, GREEN_CAP -> Inventory.of(Item.SUPERS);
                  case YELLOW_CAP -> Inventory.of(Item.MORPH, Item.POWER_BOMBS);
                  default -> null;
                });
      }
    }
    return needs;
  }

  private static @Nullable Inventory both(@Nullable Inventory one, @Nullable Inventory other) {
    return one == null || other == null ? null : one.with(other);
  }
}
