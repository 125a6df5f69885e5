package dev.reinject.check.block;

import dev.reinject.game.Arrival;
import dev.reinject.game.Game;
import dev.reinject.game.LoadStation;
import dev.reinject.game.PlacedArrivals;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The cells of a level that must stay, each with its reasons. The rules and the generator's pins
 * both collect theirs in one of these.
 */
public final class ProtectedCells {
  private final Rect bounds;
  private final Map<Protection, BitSet> byReason = new EnumMap<>(Protection.class);

  public ProtectedCells(Rect bounds) {
    this.bounds = bounds;
  }

  public void add(Protection reason, BitSet cells) {
    cellsFor(reason).or(cells);
  }

  /** The blocks may reach outside the level. */
  public void add(Protection reason, Rect blocks) {
    bounds.cellsIn(blocks).forEach(cellsFor(reason)::set);
  }

  /** Adds the places that the game's code, and not the level, fixes in a room. */
  public void addFixedPlaces(Game game, Room room) {
    for (Rect blocks : game.fixedBlocks(room)) {
      add(Protection.SCRIPT, blocks);
      add(Protection.FIXTURE, blocks.grow(1));
    }
    for (LoadStation station : game.stationsIn(room)) {
      add(Protection.STATION, station.space());
      add(Protection.FIXTURE, station.block().grow(2));
    }
    for (Arrival arrival : game.arrivals(room)) {
      Rect placed = PlacedArrivals.body(game.rom(), arrival.door());
      if (placed != null) {
        // Routes start at the door, so the way from there to where she really is stays too.
        add(Protection.DOORWAY, placed.grow(1).union(arrival.mouth()));
        add(Protection.FIXTURE, placed);
      }
    }
  }

  /** A new set of the cells that have any of some reasons. */
  public BitSet withAny(Protection... reasons) {
    BitSet cells = new BitSet();
    Stream.of(reasons).map(this::cellsFor).forEach(cells::or);
    return cells;
  }

  /** A new set of the cells that have a reason to keep just so much. */
  public BitSet keeping(Protection.Keeps keeps) {
    return withAny(
        Stream.of(Protection.values())
            .filter(reason -> reason.keeps == keeps)
            .toArray(Protection[]::new));
  }

  private BitSet cellsFor(Protection reason) {
    return byReason.computeIfAbsent(reason, unused -> new BitSet());
  }
}
