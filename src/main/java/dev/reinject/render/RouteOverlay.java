package dev.reinject.render;

import dev.reinject.movement.Point;
import dev.reinject.movement.Route;
import java.util.List;

/** Draws routes, each in its own colour and ending in a label with the items that it uses. */
public final class RouteOverlay {
  private static final int[] COLOURS = {
    0xFFFFE060, 0xFF60E8FF, 0xFFFF80D0, 0xFF90FF70, 0xFFFFA050, 0xFFC0A0FF
  };

  /** A route follows her feet; this far up it clears the floor and still fits a tunnel. */
  private static final int LIFT = 7;

  private RouteOverlay() {}

  public static void draw(Picture picture, List<Route> routes) {
    for (int i = 0; i < routes.size(); i++) {
      int[] line = line(routes.get(i));
      stroke(picture, line, 4, Panels.GROUND);
      stroke(picture, line, 2, COLOURS[i % COLOURS.length]);
    }
    for (int i = 0; i < routes.size(); i++) {
      int[] line = line(routes.get(i));
      if (line.length > 0) {
        int x = line[line.length - 2];
        int y = line[line.length - 1];
        dot(picture, line[0], line[1], 0xFFFFFFFF);
        dot(picture, x, y, COLOURS[i % COLOURS.length]);
        String items = routes.get(i).inventory().toString();
        PixelFont.label(
            picture, items, x - PixelFont.width(items, 1) / 2, y + 8, COLOURS[i % COLOURS.length]);
      }
    }
  }

  /** The x and y of each point of the line that shows a route. */
  public static int[] line(Route route) {
    List<Point> path = route.path();
    int[] line = new int[2 * path.size()];
    for (int i = 0; i < path.size(); i++) {
      line[2 * i] = path.get(i).x();
      line[2 * i + 1] = path.get(i).y() - LIFT;
    }
    return line;
  }

  private static void stroke(Picture picture, int[] line, int pen, int colour) {
    for (int i = 2; i < line.length; i += 2) {
      picture.line(line[i - 2], line[i - 1], line[i], line[i + 1], pen, colour);
    }
  }

  private static void dot(Picture picture, int x, int y, int colour) {
    picture.disc(x, y, 4, Panels.GROUND);
    picture.disc(x, y, 3, colour);
  }
}
