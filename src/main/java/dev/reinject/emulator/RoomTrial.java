package dev.reinject.emulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reinject.emulator.RoomRun.Crossed;
import dev.reinject.emulator.RoomRun.Incident;
import dev.reinject.emulator.RoomRun.Load;
import dev.reinject.emulator.RoomRun.Wander;
import dev.reinject.exchange.RoomLevel;
import dev.reinject.game.Arrival;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.PlmKind;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hex;
import dev.reinject.io.Json;
import dev.reinject.movement.Crossing;
import dev.reinject.movement.Entrance;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.LeastItems;
import dev.reinject.movement.Reading;
import dev.reinject.movement.RoomMap;
import dev.reinject.movement.Route;
import dev.reinject.quickstart.Entrances;
import dev.reinject.quickstart.Ram;
import dev.reinject.quickstart.Start;
import dev.reinject.quickstart.StartSettings;
import dev.reinject.render.Png;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Runs the {@link Trials} in one room, on one console. */
public final class RoomTrial {
  /** How far round an incident the blocks must be the original's for it to be inherited. */
  private static final int NEIGHBOURHOOD = 2;

  /** The top six bits of a grey cap's argument: no bit of its own, and rule 4. */
  private static final int NEVER_OPENS = 0x24;

  private final Booter booter;
  private final Snes snes;
  private final Game game;
  private final Room room;
  private final Trials trials;
  private final BiConsumer<String, byte[]> files;
  private final RoomState state;
  private final Entrances entrances;
  private final RoomMap map;
  private final List<Start> starts = new ArrayList<>();

  /**
   * Plans the starts, without using the console yet.
   *
   * @param files takes each file's name, which starts with the room's address, and its bytes
   * @throws BadInputException if the room is damaged, or there is no such way to start in it
   */
  public RoomTrial(
      Booter booter, Snes snes, Room room, Trials trials, BiConsumer<String, byte[]> files) {
    this.booter = booter;
    this.snes = snes;
    this.room = room;
    this.trials = trials;
    this.files = files;
    game = booter.game();
    RoomLevel played = RoomLevel.of(game, room, trials.state());
    state = played.state();
    entrances = new Entrances(game, room, state, trials.start());
    map = RoomMap.of(game, room, state, played.level(), List.of(Inventory.ALL));
    for (RoomState each :
        trials.state() != null ? List.of(state) : RoomLevel.distinctStates(room)) {
      Entrances ways =
          each.equals(state) ? entrances : new Entrances(game, room, each, trials.start());
      starts.add(ways.best(game.level(room, each)));
    }
  }

  /**
   * Loads the room, then searches and wanders if that is asked for.
   *
   * @param original the ROM that this one was made from, if known
   */
  public RoomRun run(@Nullable Game original) {
    List<Load> loads = starts.stream().map(this::load).toList();
    boolean playable = loads.get(0).memory() != null;
    return new RoomRun(
        room.id(),
        room.name(),
        room.area().title(),
        loads,
        playable && trials.crossFrames() > 0 ? crossAll() : null,
        playable && trials.wanderFrames() > 0 ? wander(original) : null);
  }

  private Load load(Start start) {
    RoomState wanted = start.state();
    int index = room.states().indexOf(wanted);
    Level stored = game.level(room, wanted);

    String words = start.entrance() + ", with " + start.loadout().describe();
    Play play = booter.boot(snes, start);
    if (play == null) {
      return new Load(index, words, null, null, "the game never gave control in the room");
    }
    // Her items can select another state, with other objects.
    RoomState loaded =
        room.states().stream()
            .filter(each -> (each.address() & 0xFFFF) == play.word(Ram.ROOM_STATE))
            .findFirst()
            .orElse(wanted);
    LevelMatch match = LevelMatch.of(room, loaded, stored, play.level(stored.hasLayer2()));
    String name = room.id() + (wanted.equals(state) ? "" : "-state" + index) + ".png";
    files.accept(name, Png.encode(snes.runAndCapture(0)));
    return new Load(index, words, match, name, null);
  }

  /** One arrival for each door and each drop; several doors of other rooms may share one. */
  private Map<Entrance, Arrival> waysIn() {
    Map<Entrance, Arrival> ways = new LinkedHashMap<>();
    for (Arrival arrival : entrances.arrivals()) {
      ways.putIfAbsent(Entrance.of(arrival, map.terrain()), arrival);
    }
    return ways;
  }

  private List<Crossed> crossAll() {
    Inventory asked = trials.start().inventory();
    LeastItems least = asked == null ? LeastItems.of(map, Reading.STRICT) : null;
    List<Crossed> results = new ArrayList<>();
    waysIn()
        .forEach(
            (entrance, arrival) -> {
              for (Goal exit : map.goals()) {
                boolean wanted =
                    trials.to() == null
                        ? exit.index() != entrance.doorIndex()
                        : trials.to() == exit.index();
                if (!exit.isExit() || !wanted) {
                  continue;
                }
                Inventory items = asked;
                if (least != null) {
                  int from = map.entrances().indexOf(entrance);
                  items = Crossing.earliest(least.least(from, map.goals().indexOf(exit)));
                }
                RoomMap equipped = map.withLoadouts(List.of(items));
                Route route = equipped.routes(Reading.STRICT).from(entrance).routes(0).to(exit);
                if (route != null) {
                  results.add(cross(arrival, equipped, exit, route));
                }
              }
            });
    return results;
  }

  private Crossed cross(Arrival arrival, RoomMap equipped, Goal exit, Route route) {
    // The model knows nothing of enemies, so she gets what helps against them alone.
    Inventory items = route.inventory().with(Item.VARIA).with(Item.PLASMA);
    Start start =
        entrances.at(arrival, map.terrain(), items, StartSettings.MAX_ENERGY).orElse(null);
    int from = arrival.doorIndex();
    if (isSealed(exit)) {
      return notShown(from, exit, route, 0, "a grey cap that the game never opens");
    }
    Play play = start == null ? null : booter.boot(snes, start);
    if (start == null || play == null) {
      return notShown(from, exit, route, 0, "the quick start does not work at this door");
    }
    long began = snes.frames();
    Rng rng = new Rng(trials.seed(), ((long) arrival.door().address() << 8) + exit.index());
    Crosser crosser = new Crosser(play, equipped, exit, rng);
    int[] input = crosser.search(route, trials.crossFrames());
    long searched = snes.frames() - began;
    if (input == null) {
      return notShown(from, exit, route, searched, crosser.obstacle());
    }
    Booter.Replayed proof = booter.replay(snes, start, input, trials.gifs());
    if (!Integer.valueOf(exit.index()).equals(proof.ending().door())) {
      return notShown(from, exit, route, searched, "the input went otherwise from power-on");
    }
    String name = room.id() + "-" + label(arrival) + "-to-" + exit.index();
    String gif = save(name, Recording.of(start, input, proof.ending()), proof.gif());
    String carried = route.inventory().toString();
    return new Crossed(
        from, exit.index(), carried, true, input.length, searched, null, name + ".json", gif);
  }

  /** The model counts every cap as open, but a few grey ones have no rule and no bit to open by. */
  private boolean isSealed(Goal exit) {
    return state.plms().stream()
        .filter(plm -> plm.kind() == PlmKind.GREY_CAP && plm.argument() >> 10 == NEVER_OPENS)
        .anyMatch(plm -> plm.footprint().grow(2).intersects(exit.blocks()));
  }

  private static Crossed notShown(int from, Goal exit, Route route, long searched, String why) {
    String carried = route.inventory().toString();
    return new Crossed(from, exit.index(), carried, false, null, searched, why, null, null);
  }

  /** The door's number, unless it has none or another way in has the same. */
  private String label(Arrival arrival) {
    int index = arrival.doorIndex();
    boolean unique = waysIn().keySet().stream().filter(e -> e.doorIndex() == index).count() == 1;
    return index >= 0 && unique ? "door" + index : "entry" + Hex.of(arrival.door().address(), 4);
  }

  private Wander wander(@Nullable Game original) {
    BitSet visited = new BitSet();
    List<Incident> incidents = new ArrayList<>();
    long played = 0;
    Map<Entrance, Arrival> ways = waysIn();
    for (Arrival arrival : ways.values()) {
      Start start =
          entrances
              .at(arrival, map.terrain(), Inventory.ALL, StartSettings.MAX_ENERGY)
              .orElse(null);
      Play play = start == null ? null : booter.boot(snes, start);
      if (start == null || play == null) {
        continue;
      }
      long began = snes.frames();
      Rng rng = new Rng(trials.seed(), arrival.door().address());
      List<Wanderer.Incident> found =
          new Wanderer(play, rng, visited).wander(trials.wanderFrames() / ways.size());
      played += snes.frames() - began;
      for (Wanderer.Incident each : found) {
        String name = room.id() + "-incident" + (incidents.size() + 1);
        byte[] film = trials.gifs() ? booter.replay(snes, start, each.input(), true).gif() : null;
        String gif = save(name, Recording.of(start, each.input(), each.ending()), film);
        boolean inherited = original != null && isAsIn(original, each.ending());
        incidents.add(new Incident(each.ending(), inherited, name + ".json", gif));
      }
    }
    return new Wander(played, visited.cardinality(), incidents);
  }

  private boolean isAsIn(Game original, Ending at) {
    Room same = original.room(room.address());
    if (same == null
        || !same.bounds().equals(room.bounds())
        || same.states().size() != room.states().size()) {
      return false;
    }
    Level before = original.level(same, same.states().get(room.states().indexOf(state)));
    Level after = game.level(room, state);
    int x = Math.max(0, Math.min(after.width() - 1, at.x()));
    int y = Math.max(0, Math.min(after.height() - 1, at.y()));
    Rect near = new Rect(x, y, 1, 1).grow(NEIGHBOURHOOD).clip(after.bounds());
    for (int row = near.y(); row < near.endY(); row++) {
      for (int cell = after.cell(near.x(), row); cell < after.cell(near.endX(), row); cell++) {
        if (before.type(cell) != after.type(cell) || before.bts(cell) != after.bts(cell)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Writes a run's files, and returns the name of its GIF if it has one. */
  private @Nullable String save(String name, Recording recording, byte @Nullable [] gif) {
    files.accept(name + ".json", Json.document(recording).getBytes(UTF_8));
    if (gif == null) {
      return null;
    }
    files.accept(name + ".gif", gif);
    return name + ".gif";
  }
}
