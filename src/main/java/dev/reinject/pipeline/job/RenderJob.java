package dev.reinject.pipeline.job;

import dev.reinject.check.Checker;
import dev.reinject.check.Checker.CheckedTrip;
import dev.reinject.game.Area;
import dev.reinject.game.Arrival;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.generate.Pins;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Route;
import dev.reinject.movement.Skill;
import dev.reinject.movement.route.Crossing;
import dev.reinject.render.AreaLayout;
import dev.reinject.render.AreaMap;
import dev.reinject.render.CollisionOverlay;
import dev.reinject.render.MapSheet;
import dev.reinject.render.Overlay;
import dev.reinject.render.Overlays;
import dev.reinject.render.Panels;
import dev.reinject.render.Picture;
import dev.reinject.render.PlaythroughOverlay;
import dev.reinject.render.RoomPainter;
import dev.reinject.render.RoomView;
import dev.reinject.render.RouteOverlay;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws a room or an area with overlays, alone or beside its original.
 *
 * @param state the index of the state to draw, or null for that of mid-game play
 * @param door where routes start, or null for the room's first way in
 * @param items for the routes, or null for the least that each takes
 * @param skills those that routes and faults assume
 */
public record RenderJob(
    EnumSet<Overlay> overlays,
    @Nullable Integer state,
    @Nullable Integer door,
    @Nullable Inventory items,
    Set<Skill> skills) {
  public RenderJob {
    boolean itemsUnused = items != null && !overlays.contains(Overlay.FAULTS);
    if ((door != null || itemsUnused) && !overlays.contains(Overlay.ROUTES)) {
      throw new BadInputException("`door` and `items` choose routes. Add `overlay` routes.");
    }
  }

  /** The room alone. */
  public Picture draw(Game game, Room room) {
    requireNoChanges();
    return drawAlone(game, scene(game, room), null);
  }

  private void requireNoChanges() {
    if (overlays.contains(Overlay.CHANGES)) {
      throw new BadInputException(
          "The overlay of changes needs the ROM to compare with. Add `against` ORIGINAL.");
    }
  }

  /** The room as the original has it, and as it is. */
  public Picture beforeAndAfter(Game original, Game game, Room room) {
    Picture before = drawAlone(original, counterpart(original, room), null);
    return Panels.beforeAndAfter(room.name(), before, drawAlone(game, scene(game, room), original));
  }

  private Picture drawAlone(Game game, RoomView scene, @Nullable Game original) {
    Picture picture = draw(game, scene, original);
    PlaythroughOverlay playthrough = playthrough(game, scene.room()::equals);
    if (playthrough != null) {
      playthrough.draw(picture, scene.room());
    }
    return picture;
  }

  /**
   * The map of an area, which has yet to be written.
   *
   * @param rooms how many it has
   * @param leftOut the damaged ones
   */
  public record AreaSheet(MapSheet sheet, int rooms, List<Room> leftOut) {}

  /**
   * An area's rooms, joined as on the pause map.
   *
   * @param original to draw it before and after, or null
   * @param shrink how many times smaller than in the game it is at least
   */
  public AreaSheet area(Game game, Area area, @Nullable Game original, int shrink) {
    if (state != null || door != null) {
      throw new BadInputException("`state` and `door` are one room's. Leave them out for an area.");
    }
    if (original == null) {
      requireNoChanges();
    }
    List<Room> all = game.rooms().stream().filter(room -> room.area() == area).toList();
    List<Room> rooms = all.stream().filter(room -> RoomView.canDraw(game, room)).toList();
    List<Room> leftOut = all.stream().filter(room -> !rooms.contains(room)).toList();
    if (rooms.isEmpty()) {
      throw new BadInputException(
          "This ROM has no room in %s that can be drawn. `reinject rooms` lists its rooms.",
          area.title());
    }
    Stream<RoomView> before =
        original == null
            ? Stream.empty()
            : rooms.stream()
                .map(room -> scene(game, room).with(counterpart(original, room).level()));
    AreaLayout layout =
        new AreaLayout(Stream.concat(rooms.stream().map(room -> scene(game, room)), before));
    String key = overlays.contains(Overlay.PLAYTHROUGH) ? "; " + PlaythroughOverlay.KEY : "";
    Predicate<Room> within = room -> room.area() == area;
    List<AreaMap> maps = new ArrayList<>();
    if (original != null) {
      maps.add(
          new AreaMap(
              area.title() + ": before",
              layout,
              room -> draw(original, counterpart(original, room), null),
              playthrough(original, within)));
    }
    maps.add(
        new AreaMap(
            area.title() + (original == null ? "" : ": after") + key,
            layout,
            room -> draw(game, scene(game, room), original),
            playthrough(game, within)));
    return new AreaSheet(MapSheet.of(List.of(maps), shrink), rooms.size(), leftOut);
  }

  private @Nullable PlaythroughOverlay playthrough(Game game, Predicate<Room> rooms) {
    return overlays.contains(Overlay.PLAYTHROUGH)
        ? new PlaythroughOverlay(game, new Checker(game, null, skills).playthrough().legs(), rooms)
        : null;
  }

  private RoomView counterpart(Game original, Room room) {
    Room was = original.counterpart(room);
    if (was == null || !was.bounds().equals(room.bounds())) {
      throw new BadInputException(
          "The original has no "
              + room.label()
              + " of this size. Give the ROM that this one was made from.");
    }
    return scene(original, was);
  }

  private RoomView scene(Game game, Room room) {
    return RoomView.of(game, room, room.state(state));
  }

  /** Draws a scene; with an original, the overlays show what is new. */
  private Picture draw(Game game, RoomView scene, @Nullable Game original) {
    Picture picture = RoomPainter.paint(scene);
    Room room = scene.room();
    for (Overlay overlay : overlays) {
      switch (overlay) {
        case COLLISION -> CollisionOverlay.draw(picture, scene);
        case PINS -> Overlays.pins(picture, Pins.of(game, room)::contains);
        case CHANGES -> {
          if (original != null) {
            Overlays.changes(picture, counterpart(original, room).level(), scene.level());
          }
        }
        case ENEMIES -> Overlays.enemies(picture, scene);
        case ITEMS -> Overlays.items(picture, scene);
        case ROUTES -> RouteOverlay.draw(picture, routes(game, scene));
        case PLAYTHROUGH -> {} // It goes on from room to room, so it is drawn over the whole.
        case FAULTS -> {
          Inventory carried = items == null ? Inventory.ALL : items;
          Checker checker = new Checker(game, original, skills);
          Overlays.faults(picture, checker.findings(room, scene.state(), carried));
        }
      }
    }
    return picture;
  }

  /** From one way in to each other exit, item and station in reach. */
  private List<Route> routes(Game game, RoomView scene) {
    Checker checker = new Checker(game, null, skills);
    List<CheckedTrip> trips = checker.trips(scene.room(), scene.state());
    Arrival start =
        trips.stream()
            .map(CheckedTrip::arrival)
            .filter(arrival -> door == null || arrival.doorIndex() == door)
            .findFirst()
            .orElse(null);
    if (start == null && door != null) {
      throw new BadInputException(
          "%s has no way in at door %s. `reinject check` lists them.", scene.room().label(), door);
    }
    List<Route> routes = new ArrayList<>();
    for (CheckedTrip trip : trips) {
      boolean back = trip.goal().isExit() && trip.goal().index() == trip.arrival().doorIndex();
      if (trip.arrival().equals(start) && !back) {
        Inventory carried = items == null ? Crossing.earliest(trip.least()) : items;
        Route route =
            checker.routes(scene.room(), scene.state(), trip.entrance(), carried).to(trip.goal());
        if (route != null) {
          routes.add(route);
        }
      }
    }
    return routes;
  }
}
