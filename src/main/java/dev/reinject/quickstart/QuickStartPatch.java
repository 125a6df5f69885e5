package dev.reinject.quickstart;

import dev.reinject.game.program.Layout;
import dev.reinject.game.program.Ram;
import dev.reinject.quickstart.hook.Assembler;
import dev.reinject.quickstart.hook.PatchSite;
import dev.reinject.quickstart.hook.StartupPatch;
import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Power on and play in one room: no title, menus, intro or fanfare, and no saving. */
final class QuickStartPatch {
  private static final int NEW_FILE = 0x81B2CB;
  private static final int SAVE_GAME = 0x818000;
  private static final int LOAD_GAME = 0x828000;
  private static final int FIRST_STATE = 0x828AE4;
  private static final int SOFT_RESET = 0x808462;

  /** A call that comes once the room has loaded, and before its enemies start. */
  private static final int ROOM_LOADED = 0x828090;

  private QuickStartPatch() {}

  /** A patch that starts nowhere, for checking that a ROM can take one. */
  static StartupPatch trial(Rom rom, int origin) {
    SpawnPoint nowhere = new SpawnPoint(0, 0, 0, 0, false, false);
    return assemble(rom, origin, 0, 0, nowhere, Loadout.NEW_GAME, new ProgressBits(), null);
  }

  /**
   * The patch for one start.
   *
   * @param origin the address of its hooks
   * @param door the record of the door that leads into the room; loading runs its code
   * @param saved gives her energy and the timer; null for full energy and no timer
   */
  static StartupPatch assemble(
      Rom rom,
      int origin,
      int room,
      int door,
      SpawnPoint spot,
      Loadout loadout,
      ProgressBits progress,
      @Nullable SaveData saved) {
    List<PatchSite> sites = new ArrayList<>();
    Assembler hooks = new Assembler().data(progress.bytes());

    // Remove the call that reads the save files.
    Assembler nothing = new Assembler().nop().nop().nop().nop();
    sites.add(PatchSite.over(0x808564, "the call at boot", "22 61 82 80", nothing));
    // The first game state starts a new file instead of showing the title. Its entry in the table
    // of states is rewritten unchanged, so that a hack that has moved it is refused.
    Assembler first = new Assembler().jsl(origin + hooks.length()).jmp(LOAD_GAME);
    sites.add(PatchSite.over(FIRST_STATE, "the first game state", "9C F8 0D 9C FA 0D 9C", first));
    sites.add(
        PatchSite.over(
            0x828981, "the table of states", "E4 8A", new Assembler().word(FIRST_STATE)));
    newFile(hooks, loadout, origin);

    // Loading would start an elevator ride, though she has arrived already, so cancel it.
    Assembler loaded = new Assembler().jsl(origin + hooks.length());
    sites.add(PatchSite.over(ROOM_LOADED, "the end of loading", PatchSite.ANY_CALL, loaded));
    if (saved != null) {
      resume(hooks, saved);
    }
    hooks.stz(Ram.ELEVATOR_STATUS).jml(rom.u24(ROOM_LOADED + 1));

    sites.addAll(loadout.amounts());
    Layout layout = new Layout(rom);
    sites.addAll(place(layout.stationBank + rom.u16(layout.stationLists), room, door, spot));
    sites.addAll(noFanfare());
    sites.addAll(noSaves());
    return new StartupPatch(StartupPatch.PatchKind.QUICK_START, hooks, sites);
  }

  private static void newFile(Assembler hook, Loadout loadout, int progressTable) {
    // Default buttons, energy and ammunition. The save routine is now a bare RTL.
    hook.jsrThrough(NEW_FILE, SAVE_GAME);
    loadout.equip(hook).phb();
    // A hack may have loaded a save file by now.
    hook.ldaImmediate(0).sta(Ram.OPENING).stz(Ram.AREA).stz(Ram.LOAD_STATION);
    // A hack sets its own variables in the menus that we skip, and the game never clears them.
    hook.sta(Ram.SPARE).ldxImmediate(Ram.SPARE).ldyImmediate(Ram.SPARE + 1);
    hook.ldaImmediate(Ram.SPARE_LENGTH - 2).mvn(Ram.SPARE >> 16, Ram.SPARE >> 16);
    hook.ldxImmediate(progressTable).ldyImmediate(Ram.PROGRESS);
    hook.ldaImmediate(ProgressBits.LENGTH - 1).mvn(progressTable >> 16, Ram.PROGRESS >> 16);
    hook.plb().rtl();
  }

  /** Loading stops the timer, so this comes after it. */
  private static void resume(Assembler hook, SaveData saved) {
    hook.ldaImmediate(saved.energy()).sta(Ram.ENERGY);
    Integer seconds = saved.timer();
    if (seconds != null) {
      hook.ldaImmediate(digits(seconds / 60) << 8 | digits(seconds % 60)).sta(Ram.TIMER_SECONDS);
      // As it is once it has moved to its corner of the screen (80:9E58).
      hook.ldaImmediate(0x8006).sta(Ram.TIMER_STATUS);
      hook.ldaImmediate(0xDC00).sta(Ram.TIMER_X).ldaImmediate(0x3000).sta(Ram.TIMER_Y);
      hook.ldaImmediate(Ram.COUNT_DOWN).sta(Ram.TIMER_HANDLER);
    }
  }

  private static int digits(int number) {
    return (number / 10) << 4 | number % 10;
  }

  /** Takes over the ship's load station, from which a new file starts. */
  private static List<PatchSite> place(int station, int room, int door, SpawnPoint spot) {
    Assembler newStation =
        new Assembler()
            .word(room)
            .word(door)
            .word(0)
            .word(spot.cameraX())
            .word(spot.cameraY())
            .word(spot.y() - spot.cameraY())
            .word(spot.x() - spot.cameraX() - 128);
    Assembler pose =
        new Assembler()
            .ldaImmediate(spot.pose())
            .sta(Ram.POSE)
            .ldaImmediate(Ram.NORMAL_SPEEDS)
            .sta(Ram.WALKING_SPEEDS)
            .braOver(0x2A); // the flashing and the forward pose of a loaded game
    return List.of(
        PatchSite.overData(station, "the starting place", newStation),
        PatchSite.over(
            0x90F23C, "the starting pose", "AD A2 09 89 20 00 D0 23 89 01 00 D0 0F A0", pose),
        PatchSite.over(0x90F283, "the first animation frame", "02", new Assembler().dataByte(0)));
  }

  private static List<PatchSite> noFanfare() {
    return List.of(
        PatchSite.over(0x92ED30, "the fanfare's track", "01", new Assembler().dataByte(0)),
        PatchSite.over(0x92ED41, "the wait for the room's music", "68 01", new Assembler().word(1)),
        PatchSite.over(0x92ED4E, "the wait for control", "68 01", new Assembler().word(32)));
  }

  private static List<PatchSite> noSaves() {
    return List.of(
        PatchSite.overData(SAVE_GAME, "the save routine", new Assembler().rtl()),
        // The game over menu would offer the player's saved game.
        PatchSite.over(
            0x8289E0, "the game over menu", "22 AE 90 81", new Assembler().jml(SOFT_RESET)));
  }
}
