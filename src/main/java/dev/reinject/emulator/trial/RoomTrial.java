package dev.reinject.emulator.trial;

import dev.reinject.emulator.Booter;
import dev.reinject.emulator.Play;
import dev.reinject.emulator.host.Snes;
import dev.reinject.emulator.trial.RoomRun.Load;
import dev.reinject.exchange.RoomLevel;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.program.Ram;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.quickstart.Start;
import dev.reinject.quickstart.StartChooser;
import dev.reinject.render.Png;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Runs the {@link TrialPlan} in one room, on one console. */
public final class RoomTrial {
  private final Game game;
  private final Room room;
  private final TrialContext context;
  private final List<Start> starts = new ArrayList<>();

  /**
   * Plans the starts, without using the console yet.
   *
   * @param files takes each file's name, which starts with the room's address, and its bytes
   * @throws BadInputException if the room is damaged, or there is no such way to start in it
   */
  public RoomTrial(
      Booter booter, Snes snes, Room room, TrialPlan trials, BiConsumer<String, byte[]> files) {
    this.room = room;
    game = booter.game();
    RoomLevel played = RoomLevel.of(game, room, trials.state());
    RoomState state = played.state();
    StartChooser entrances = new StartChooser(game, room, state, trials.start());
    RoomMap map = RoomMap.of(game, room, state, played.level(), List.of(Inventory.ALL));
    context = new TrialContext(booter, snes, room, state, entrances, map, trials, files);
    for (RoomState each :
        trials.state() != null ? List.of(state) : RoomLevel.distinctStates(room)) {
      StartChooser ways =
          each.equals(state) ? entrances : new StartChooser(game, room, each, trials.start());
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
        playable && context.trials().crossFrames() > 0 ? new CrossTrial(context).run() : null,
        playable && context.trials().wanderFrames() > 0
            ? new WanderTrial(context).run(original)
            : null);
  }

  private Load load(Start start) {
    RoomState wanted = start.state();
    int index = room.states().indexOf(wanted);
    Level stored = game.level(room, wanted);

    String words = start.entrance() + ", with " + start.loadout().describe();
    Play play = context.booter().boot(context.snes(), start);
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
    String name = room.id() + (wanted.equals(context.state()) ? "" : "-state" + index) + ".png";
    context.files().accept(name, Png.encode(context.snes().runAndCapture(0)));
    return new Load(index, words, match, name, null);
  }
}
