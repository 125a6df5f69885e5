package dev.reinject.quickstart;

import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.List;

/** Power on and play in one room: no title, menus, intro or fanfare, and no saving. */
final class QuickStartPatch {
  private static final int HOOK = 0x81EF1A;
  private static final int PROGRESS_TABLE = 0x81EF40;
  private static final int STATION_COPY = PROGRESS_TABLE + Progress.LENGTH;

  /** The ship's load station, from which a new file starts. */
  private static final int STATION = 0x80C4C5;

  private static final int STATION_LENGTH = 14;
  private static final int NEW_FILE = 0x81B2CB;
  private static final int LOAD_GAME = 0x828000;
  private static final int SOFT_RESET = 0x808462;

  private QuickStartPatch() {}

  /** The patch with no settings, for recognising it and for checking its places. */
  static List<Piece> template(byte[] station) {
    Spot nowhere = new Spot(0, 0, 0, 0, false, false);
    return pieces(station, 0, 0, nowhere, Loadout.NEW_GAME, new Progress());
  }

  /** The ship's station as the game had it. Hacks move the ship, so any value is accepted. */
  static byte[] station(Rom rom, boolean patched) {
    return rom.bytes(patched ? STATION_COPY : STATION, STATION_LENGTH);
  }

  /**
   * The patch for one start.
   *
   * @param door the record of the door that leads into the room; loading runs its code
   */
  static List<Piece> pieces(
      byte[] station, int room, int door, Spot spot, Loadout loadout, Progress progress) {
    List<Piece> pieces = new ArrayList<>();
    pieces.addAll(boot(loadout, progress));
    pieces.addAll(loadout.amounts());
    pieces.addAll(place(station, room, door, spot));
    pieces.addAll(noFanfare());
    pieces.addAll(noSaves());
    return pieces;
  }

  private static List<Piece> boot(Loadout loadout, Progress progress) {
    Code hook = new Code().jsr(NEW_FILE); // default buttons, energy and ammunition
    loadout
        .equip(hook)
        .ldxImmediate(PROGRESS_TABLE)
        .ldyImmediate(Ram.PROGRESS)
        .ldaImmediate(Progress.LENGTH - 1)
        .mvn(PROGRESS_TABLE >> 16, Ram.PROGRESS >> 16)
        .rtl();
    return List.of(
        // This call read the save files, so no saved progress can leak in now.
        Piece.over(0x808564, "the call at boot", "22 61 82 80", new Code().jsl(HOOK)),
        Piece.inFreeSpace(HOOK, "the quick start's hook", hook),
        Piece.inFreeSpace(
            PROGRESS_TABLE, "the quick start's events", new Code().settings(progress.bytes())),
        // The first game state loads the game instead of showing the title.
        Piece.over(0x828981, "the first game state", "E4 8A", new Code().word(LOAD_GAME)));
  }

  private static List<Piece> place(byte[] station, int room, int door, Spot spot) {
    Code newStation =
        new Code()
            .setting(room)
            .setting(door)
            .word(0)
            .setting(spot.cameraX())
            .setting(spot.cameraY())
            .setting(spot.y() - spot.cameraY())
            .setting(spot.x() - spot.cameraX() - 128);
    Code pose =
        new Code()
            .ldaSetting(spot.pose())
            .sta(Ram.POSE)
            .ldaImmediate(Ram.NORMAL_SPEEDS)
            .sta(Ram.WALKING_SPEEDS)
            .braOver(0x2A); // the flashing and the forward pose of a loaded game
    return List.of(
        Piece.over(STATION, "the starting place", station, newStation),
        // Kept so that another kind of start can put the ship's station back.
        Piece.inFreeSpace(STATION_COPY, "the ship's station", new Code().settings(station)),
        Piece.over(
            0x90F23C, "the starting pose", "AD A2 09 89 20 00 D0 23 89 01 00 D0 0F A0", pose),
        Piece.over(0x90F283, "the first animation frame", "02", new Code().dataByte(0)),
        // This store would start the ride of an elevator that she is already standing on.
        Piece.over(0x82E8E5, "the elevator's start", "8D 18 0E", new Code().nop().nop().nop()));
  }

  private static List<Piece> noFanfare() {
    return List.of(
        Piece.over(0x92ED30, "the fanfare's track", "01", new Code().dataByte(0)),
        Piece.over(0x92ED41, "the wait for the room's music", "68 01", new Code().word(1)),
        Piece.over(0x92ED4E, "the wait for control", "68 01", new Code().word(32)));
  }

  private static List<Piece> noSaves() {
    return List.of(
        Piece.over(0x818000, "the save routine", "08", new Code().rtl()),
        // The game over menu would offer the player's saved game.
        Piece.over(0x8289E0, "the game over menu", "22 AE 90 81", new Code().jml(SOFT_RESET)));
  }
}
