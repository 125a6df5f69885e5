package dev.reinject.quickstart;

import dev.reinject.game.Arrival;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Plms;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import java.util.List;
import java.util.Optional;

/** The places where a quick start can put Samus in one state of a room. */
public final class Entrances {
  private final Game game;
  private final Room room;
  private final RoomState state;
  private final Level loaded;
  private final StartSettings settings;

  /** Takes the level as it is stored, before its PLMs load. */
  public Entrances(Game game, Room room, RoomState state, Level level, StartSettings settings) {
    this.game = game;
    this.room = room;
    this.state = state;
    this.loaded = Plms.load(level, state.plms());
    this.settings = settings;
  }

  /** The start at the first door that the settings allow. */
  public Start best() {
    return game.arrivals(room).stream()
        .filter(arrival -> settings.door() == null || settings.door() == arrival.doorIndex())
        .flatMap(arrival -> at(arrival, List.of(), 99).stream())
        .findFirst()
        .orElseThrow(() -> new BadInputException(room.label() + " has no such door to start at."));
  }

  /** The start at one arrival, if she fits there. The settings overrule the items and energy. */
  public Optional<Start> at(Arrival arrival, List<Item> items, int energy) {
    Loadout loadout = Loadout.of(settings, items, energy);
    return Spots.at(arrival, state, loaded, game.slopes(), loadout.items().contains(Item.MORPH))
        .map(spot -> new Start(room, state, arrival, spot, loadout));
  }
}
