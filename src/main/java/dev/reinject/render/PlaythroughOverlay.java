package dev.reinject.render;

import dev.reinject.check.trip.LegRoute;
import dev.reinject.check.world.Collectible;
import dev.reinject.check.world.Leg;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Point;
import dev.reinject.movement.Route;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Draws the legs of a playthrough, coloured by how early they come, and numbers its items and deeds
 * in their order.
 */
public final class PlaythroughOverlay {
  /** For a caption. */
  public static final String KEY = "the playthrough, from yellow through green and blue to pink";

  private static final int[] COLOURS = {0xFFFFE060, 0xFF70FF80, 0xFF50D0FF, 0xFFFF70E0};

  /** The pixels of each dash and each gap, in a line that is no route of the model. */
  private static final int DASH = 24;

  /**
   * One leg, in pixels of its room.
   *
   * @param line the x and y of each point
   * @param label what she does at its end, or null if she only leaves
   */
  @SuppressWarnings("ArrayRecordComponent")
  private record Trail(int room, int[] line, boolean dashed, int colour, @Nullable String label) {}

  /** The latest first, so that the first pass through a place ends up on top. */
  private final List<Trail> trails = new ArrayList<>();

  /** Works out the routes of those legs that lie in some rooms. */
  public PlaythroughOverlay(Game game, List<Leg> legs, Predicate<Room> wanted) {
    int errands = 0;
    for (int i = 0; i < legs.size(); i++) {
      Leg leg = legs.get(i);
      String label = leg.exit() == null ? ++errands + " " + leg.what() : null;
      LegRoute way = wanted.test(leg.room()) ? LegRoute.of(game, leg) : null;
      if (way != null) {
        Route route = way.route();
        int[] line = route == null ? straight(leg, way) : RouteOverlay.line(route);
        int colour = colour(i, legs.size());
        trails.add(0, new Trail(leg.room().address(), line, route == null, colour, label));
      }
    }
  }

  /** To the goal; if only a script knows that, to the middle of the room. */
  private static int[] straight(Leg leg, LegRoute way) {
    Goal goal = way.goal();
    Collectible item = leg.collectible();
    Rect to =
        goal != null
            ? goal.blocks()
            : item != null ? Rect.at(item.x(), item.y()) : leg.room().bounds();
    Point from = way.start();
    int half = Level.BLOCK / 2;
    return new int[] {
      from.x(), from.y() - half, (to.x() + to.endX()) * half, (to.y() + to.endY()) * half
    };
  }

  private static int colour(int leg, int legs) {
    int along = 0xFF * (COLOURS.length - 1) * leg / legs;
    int next = along % 0xFF << 24 | (COLOURS[along / 0xFF + 1] & 0xFFFFFF);
    return Picture.blend(COLOURS[along / 0xFF], next);
  }

  /** Draws over the picture of one room. */
  public void draw(Picture picture, Room room) {
    Rect map = new Rect(0, 0, picture.width(), picture.height());
    draw(picture, Map.of(room, new Rect(0, 0, room.width(), room.height())), map, 1);
  }

  /**
   * Draws over part of a map.
   *
   * @param places of its rooms, in screens
   * @param map the whole map, in pixels of the picture
   */
  void draw(Picture picture, Map<Room, Rect> places, Rect map, int shrink) {
    Map<Integer, Rect> byAddress = new HashMap<>();
    places.forEach((room, place) -> byAddress.put(room.address(), place));
    int size = Level.SCREEN_PIXELS / shrink;
    List<Trail> placed = new ArrayList<>();
    for (Trail trail : trails) {
      Rect place = byAddress.get(trail.room);
      if (place != null) {
        int[] line = trail.line.clone();
        for (int i = 0; i < line.length; i += 2) {
          line[i] = map.x() + place.x() * size + line[i] / shrink;
          line[i + 1] = map.y() + place.y() * size + line[i + 1] / shrink;
        }
        placed.add(new Trail(trail.room, line, trail.dashed, trail.colour, trail.label));
      }
    }
    int pen = shrink == 1 ? 3 : shrink <= 4 ? 2 : 1;
    placed.forEach(trail -> stroke(picture, trail, pen + 2, Panels.GROUND, DASH / shrink));
    placed.forEach(trail -> stroke(picture, trail, pen, trail.colour, DASH / shrink));
    label(picture, placed, map, shrink);
  }

  private static void stroke(Picture picture, Trail trail, int pen, int colour, int dash) {
    int[] line = trail.line;
    for (int i = 2; i < line.length; i += 2) {
      int x = line[i - 2];
      int y = line[i - 1];
      int dx = line[i] - x;
      int dy = line[i + 1] - y;
      if (Math.max(y, y + dy) < -pen || Math.min(y, y + dy) > picture.height() + pen) {
        continue;
      }
      int parts = trail.dashed ? Math.max(Math.abs(dx), Math.abs(dy)) / (dash + pen) | 1 : 1;
      for (int part = 0; part < parts; part += 2) {
        picture.line(
            x + dx * part / parts,
            y + dy * part / parts,
            x + dx * (part + 1) / parts,
            y + dy * (part + 1) / parts,
            pen,
            colour);
      }
    }
  }

  /** A label that would cover another moves down. */
  private static void label(Picture picture, List<Trail> trails, Rect map, int shrink) {
    int scale = shrink == 1 ? 2 : 1;
    List<Rect> taken = new ArrayList<>();
    for (Trail trail : trails) {
      if (trail.label == null || trail.line.length == 0) {
        continue;
      }
      String text = shrink <= 4 ? trail.label : trail.label.substring(0, trail.label.indexOf(' '));
      int x = trail.line[trail.line.length - 2];
      int y = trail.line[trail.line.length - 1];
      picture.disc(x, y, 3 * scale + 1, Panels.GROUND);
      picture.disc(x, y, 3 * scale, trail.colour);
      Rect plate = PixelFont.plateOf(text, scale);
      plate =
          plate.shift(
              Math.max(map.x(), Math.min(x - plate.width() / 2, map.endX() - plate.width())),
              Math.min(y + 5 * scale, map.endY() - plate.height()));
      while (taken.stream().anyMatch(plate::intersects)) {
        plate = plate.shift(0, plate.height());
      }
      taken.add(plate);
      PixelFont.plate(picture, text, plate.x(), plate.y(), scale, trail.colour);
    }
  }
}
