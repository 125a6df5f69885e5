package dev.reinject.render;

import static dev.reinject.game.Level.SCREEN;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.generate.space.OpenSpace;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where an area's rooms lie on its map, in screens. A room is a rectangle, but its unused screens
 * are filler that other rooms overlap, so each square of the map goes to the room with the most
 * open space there.
 */
public final class AreaLayout {
  /** A screen with no open space is filler unless it has more different blocks than this. */
  private static final int FILLER_BLOCKS = 12;

  /** The pause map is this wide. */
  private static final int MAP_COLUMNS = 64;

  /** More than any screen has of open space. */
  private static final int FAVOUR = 1 << 16;

  private record MapSquare(int column, int row) {}

  private record Occupant(Room room, int strength) {}

  private final Map<Room, Rect> places = new LinkedHashMap<>();
  private final Map<MapSquare, Occupant> occupants = new HashMap<>();
  private final Rect bounds;

  /** Lays out one or more rooms. A room may come in several versions, which share a place. */
  public AreaLayout(Stream<RoomView> views) {
    Map<Room, int[]> strengths = new LinkedHashMap<>();
    views.forEachOrdered(
        view ->
            strengths.merge(
                view.room(),
                weigh(view.level()),
                (one, other) ->
                    IntStream.range(0, one.length).map(i -> Math.max(one[i], other[i])).toArray()));
    // A small room inside a large one would be hidden, so such rooms get their squares outright.
    List<Room> favoured = arrange(strengths, List.of(), List.of());
    // A hack may leave many rooms at one position. Those that are still hidden go below the map.
    List<Room> hidden = arrange(strengths, favoured, List.of());
    List<Room> unused = arrange(strengths, favoured, hidden);
    shelve(hidden, strengths);
    bounds = extent();
  }

  /** Puts all rooms but some at their own positions, and returns those that are hidden there. */
  private List<Room> arrange(Map<Room, int[]> strengths, List<Room> favoured, List<Room> absent) {
    occupants.clear();
    places.clear();
    strengths.forEach(
        (room, each) -> {
          if (!absent.contains(room)) {
            put(room, room.mapX(), room.mapY(), each, favoured.contains(room) ? FAVOUR : 0);
          }
        });
    return strengths.entrySet().stream()
        .filter(each -> isHidden(each.getKey(), each.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** For each screen, 1 if it is no filler, and 1 more for each block of open space. */
  private static int[] weigh(Level level) {
    int[] strengths = new int[level.cells() / (SCREEN * SCREEN)];
    OpenSpace open = new OpenSpace(level);
    int columns = level.width() / SCREEN;
    for (int screen = 0; screen < strengths.length; screen++) {
      BitSet words = new BitSet();
      int space = 0;
      for (int i = 0; i < SCREEN * SCREEN; i++) {
        int cell =
            level.cell(
                screen % columns * SCREEN + i % SCREEN, screen / columns * SCREEN + i / SCREEN);
        words.set(level.word(cell));
        space += open.contains(cell) ? 1 : 0;
      }
      boolean filler = open.size() > 0 && space == 0 && words.cardinality() <= FILLER_BLOCKS;
      strengths[screen] = filler ? 0 : 1 + space;
    }
    // A screen of plain rock or sand between two others is part of the way, and no filler.
    for (int screen = 1; screen < strengths.length - 1; screen++) {
      boolean inner = screen % columns > 0 && screen % columns < columns - 1;
      if (inner
          && strengths[screen] == 0
          && Math.min(strengths[screen - 1], strengths[screen + 1]) > 0) {
        strengths[screen] = 1;
      }
    }
    return strengths;
  }

  private void put(Room room, int left, int top, int[] strengths, int favour) {
    places.put(room, new Rect(left, top, room.width(), room.height()));
    for (int screen = 0; screen < strengths.length; screen++) {
      if (strengths[screen] > 0) {
        occupants.merge(
            new MapSquare(left + screen % room.width(), top + screen / room.width()),
            new Occupant(room, strengths[screen] + (strengths[screen] > 1 ? favour : 0)),
            (first, second) -> second.strength > first.strength ? second : first);
      }
    }
  }

  /** Whether others cover over half of its open space. */
  private boolean isHidden(Room room, int[] strengths) {
    int balance = 0;
    for (int screen = 0; screen < strengths.length; screen++) {
      Occupant occupant =
          occupants.get(
              new MapSquare(
                  room.mapX() + screen % room.width(), room.mapY() + screen / room.width()));
      balance +=
          occupant != null && occupant.room.address() == room.address()
              ? strengths[screen]
              : -strengths[screen];
    }
    return balance < 0;
  }

  private void shelve(List<Room> rooms, Map<Room, int[]> strengths) {
    Rect map = extent();
    int screens = rooms.stream().mapToInt(Room::screens).sum();
    int width = Math.min(MAP_COLUMNS, Math.max(map.width(), 2 * (int) Math.sqrt(screens)));
    int left = 0;
    int top = map.endY() + 1;
    int bottom = top;
    for (Room room : rooms) {
      if (left > 0 && left + room.width() > width) {
        left = 0;
        top = bottom + 1;
      }
      put(room, map.x() + left, top, Objects.requireNonNull(strengths.get(room)), 0);
      left += room.width() + 1;
      bottom = Math.max(bottom, top + room.height());
    }
  }

  private Rect extent() {
    return occupants.keySet().stream()
        .map(square -> Rect.at(square.column, square.row))
        .reduce(Rect::union)
        .orElse(Rect.at(0, 0));
  }

  int columns() {
    return bounds.width();
  }

  int rows() {
    return bounds.height();
  }

  /** The screens of each room, counted from the first column and row that are in use. */
  Map<Room, Rect> places() {
    Map<Room, Rect> shifted = new LinkedHashMap<>();
    places.forEach((room, place) -> shifted.put(room, place.shift(-bounds.x(), -bounds.y())));
    return shifted;
  }

  /** The room that is drawn at a square, or null. */
  @Nullable Room ownerAt(int column, int row) {
    Occupant occupant = occupants.get(new MapSquare(column + bounds.x(), row + bounds.y()));
    return occupant == null ? null : occupant.room;
  }
}
