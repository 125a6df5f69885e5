package dev.reinject.pipeline;

import dev.reinject.exchange.RoomLevel;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.generate.Pins;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Crossing;
import dev.reinject.movement.Entrance;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.LeastItems;
import dev.reinject.movement.Reading;
import dev.reinject.movement.RoomMap;
import dev.reinject.movement.Route;
import dev.reinject.movement.Routes;
import dev.reinject.render.CollisionOverlay;
import dev.reinject.render.Overlay;
import dev.reinject.render.Overlays;
import dev.reinject.render.Panels;
import dev.reinject.render.Picture;
import dev.reinject.render.RoomPainter;
import dev.reinject.render.RouteOverlay;
import dev.reinject.render.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws one room with overlays, alone or beside its original. */
public final class RenderJob {
  private final Set<Overlay> overlays = EnumSet.noneOf(Overlay.class);
  private final @Nullable Integer state;
  private final @Nullable Integer door;
  private final @Nullable Inventory items;

  /**
   * A job for any room.
   *
   * @param state the index of the state to draw, or null for that of mid-game play
   * @param door where routes start, or null for the room's first way in
   * @param items for the routes, or null for the least that each takes
   */
  public RenderJob(
      Set<Overlay> overlays,
      @Nullable Integer state,
      @Nullable Integer door,
      @Nullable Inventory items) {
    if ((door != null || items != null) && !overlays.contains(Overlay.ROUTES)) {
      throw new BadInputException("--door and --items choose routes. Add --overlay routes.");
    }
    this.door = door;
    this.items = items;
    this.overlays.addAll(overlays);
    this.state = state;
  }

  /** The room alone. */
  public Picture draw(Game game, Room room) {
    if (overlays.contains(Overlay.CHANGES)) {
      throw new BadInputException(
          "The overlay of changes needs the ROM to compare with. Add --against ORIGINAL.");
    }
    return draw(game, scene(game, room), null);
  }

  /** The room as the original has it, and as it is. */
  public Picture beforeAndAfter(Game original, Game game, Room room) {
    Room was = original.room(room.address());
    if (was == null || !was.bounds().equals(room.bounds())) {
      throw new BadInputException(
          "The original has no room of the size of "
              + room.label()
              + " at that address. Give the ROM that this one was made from.");
    }
    Scene before = scene(original, was);
    Picture after = draw(game, scene(game, room), before);
    return Panels.beforeAndAfter(room.name(), draw(original, before, null), after);
  }

  private Scene scene(Game game, Room room) {
    return Scene.of(game, room, RoomLevel.of(game, room, state).state());
  }

  private Picture draw(Game game, Scene scene, @Nullable Scene before) {
    Picture picture = RoomPainter.paint(scene);
    for (Overlay overlay : overlays) {
      switch (overlay) {
        case COLLISION -> CollisionOverlay.draw(picture, scene);
        case PINS -> Overlays.pins(picture, Pins.of(game, scene.room())::contains);
        case CHANGES -> {
          if (before != null) {
            Overlays.changes(picture, before.level(), scene.level());
          }
        }
        case ENEMIES -> Overlays.enemies(picture, scene);
        case ITEMS -> Overlays.items(picture, scene);
        case ROUTES -> RouteOverlay.draw(picture, routes(game, scene));
      }
    }
    return picture;
  }

  /** From one way in to each other exit, item and station in reach. */
  private List<Route> routes(Game game, Scene scene) {
    RoomMap map =
        RoomMap.of(game, scene.room(), scene.state(), scene.level(), List.of(Inventory.ALL));
    List<Integer> doors = map.entrances().stream().map(Entrance::doorIndex).toList();
    int start = door == null ? 0 : doors.indexOf(door);
    if (start < 0 || doors.isEmpty()) {
      List<Integer> ways = doors.stream().filter(index -> index >= 0).sorted().distinct().toList();
      throw new BadInputException(
          scene.room().label() + " has no such way in. Give --door one of " + ways + ".");
    }
    Entrance entrance = map.entrances().get(start);
    List<Inventory> carried = new ArrayList<>();
    if (items == null) {
      LeastItems least = LeastItems.of(map, Reading.STRICT);
      for (int goal = 0; goal < map.goals().size(); goal++) {
        carried.add(Crossing.earliest(least.least(start, goal)));
      }
    } else {
      carried.addAll(Collections.nCopies(map.goals().size(), items));
    }
    List<Route> routes = new ArrayList<>();
    for (int i = 0; i < carried.size(); i++) {
      Goal goal = map.goals().get(i);
      Routes ways = map.withLoadouts(List.of(carried.get(i))).routes(Reading.STRICT);
      Route route = ways.from(entrance).routes(0).to(goal);
      if (route != null && !(goal.isExit() && goal.index() == entrance.doorIndex())) {
        routes.add(route);
      }
    }
    return routes;
  }
}
