package dev.reinject.quickstart;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.varia.VariaStart;
import dev.reinject.inject.Edit;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Text;
import dev.reinject.movement.Inventory;
import dev.reinject.quickstart.hook.PatchSlot;
import dev.reinject.quickstart.hook.Patcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Plans the start-up patches for images made from one ROM. Thread-safe. */
public final class Starter {
  private final Game game;
  private final StartSettings settings;
  private final Patcher startPatcher;
  private final Patcher unstickPatcher;

  /** By the address of their state, since a batch starts in the same room again and again. */
  private final Map<Integer, StartChooser> choosers = new ConcurrentHashMap<>();

  /**
   * Checks the ROM and the settings, so that a job can be refused before it does any work.
   *
   * @throws BadInputException if the ROM has other bytes where a wanted patch goes
   */
  public Starter(Game game, StartSettings settings) {
    this.game = game;
    this.settings = settings;
    startPatcher = new Patcher(game.rom(), PatchSlot.START);
    unstickPatcher = new Patcher(game.rom(), PatchSlot.UNSTICK);
    if (settings.quickStart()) {
      startPatcher.edits(QuickStartPatch::trial);
    }
    if (settings.room() != null) {
      game.find(settings.room());
    }
    Loadout loadout = newFile();
    if (settings.skipIntro()) {
      skipIntro(loadout);
    }
    if (settings.unstick()) {
      unstickPatcher.edits(UnstickPatch::assemble);
    }
  }

  /**
   * The patches for one image.
   *
   * @param rooms those that the job was given; a quick start is in the first that changed
   * @param levels the new level data, by the address of the blob that each replaces
   */
  public Startup plan(List<Room> rooms, Map<Integer, Level> levels) {
    List<Edit> edits = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    if (settings.quickStart()) {
      Start start = start(rooms, levels);
      edits.addAll(edits(start, false));
      notes.add(
          Text.format(
              "Quick start: %s, at %s, with %s.",
              start.room().label(), start.entrance(), start.loadout().describe()));
      notes.add("Saving is off, and save files are left alone.");
    }
    if (settings.skipIntro()) {
      Loadout loadout = newFile();
      edits.addAll(skipIntro(loadout));
      notes.add("A new file begins " + newFilePlace() + ", with " + loadout.describe() + ".");
    }
    if (settings.unstick()) {
      edits.addAll(unstickPatcher.edits(UnstickPatch::assemble));
      notes.add("If stuck, hold " + UnstickPatch.BUTTONS + ".");
    }
    return new Startup(List.copyOf(edits), List.copyOf(notes));
  }

  private Loadout newFile() {
    VariaStart varia = VariaStart.read(game.rom());
    int energy =
        varia != null && varia.energyAt() != 0
            ? startPatcher.bare().u16(varia.energyAt())
            : Loadout.NEW_GAME.energy();
    return Loadout.of(settings, Inventory.NONE, energy);
  }

  private String newFilePlace() {
    VariaStart varia = VariaStart.read(game.rom());
    boolean atShip = varia == null || varia.onCeres(startPatcher.bare());
    return atShip ? "at the landed ship" : "where the seed starts";
  }

  private List<Edit> skipIntro(Loadout loadout) {
    return startPatcher.edits((rom, origin) -> SkipIntroPatch.assemble(rom, origin, loadout));
  }

  /**
   * The quick start's edits for one start.
   *
   * @param itemsTaken whether the game's pickups are gone, so that her items can't change
   */
  public List<Edit> edits(Start start, boolean itemsTaken) {
    SaveData saved = start.progress();
    ProgressBits progress =
        saved != null
            ? ProgressBits.of(saved)
            : ProgressBits.selecting(start.room(), start.state());
    if (itemsTaken) {
      progress.takeItems();
    }
    return startPatcher.edits(
        (rom, origin) ->
            QuickStartPatch.assemble(
                rom,
                origin,
                start.room().address(),
                start.arrival().door().address(),
                start.spot(),
                start.loadout(),
                progress,
                saved));
  }

  private Start start(List<Room> rooms, Map<Integer, Level> levels) {
    String named = settings.room();
    Room room =
        named != null
            ? game.find(named)
            : rooms.stream()
                .filter(each -> each.states().stream().anyMatch(s -> changed(each, s, levels)))
                .findFirst()
                .orElse(rooms.get(0));
    RoomState state =
        Stream.concat(Stream.of(room.midGameState()), room.states().stream())
            .filter(each -> changed(room, each, levels))
            .findFirst()
            .orElse(room.midGameState());
    Level level = levels.getOrDefault(state.level(), game.level(room, state));
    return choosers
        .computeIfAbsent(state.address(), unused -> new StartChooser(game, room, state, settings))
        .best(level);
  }

  private boolean changed(Room room, RoomState state, Map<Integer, Level> levels) {
    Level level = levels.get(state.level());
    return level != null && !level.equals(game.level(room, state));
  }
}
