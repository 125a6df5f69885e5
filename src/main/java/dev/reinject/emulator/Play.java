package dev.reinject.emulator;

import dev.reinject.emulator.host.Snes;
import dev.reinject.game.Door;
import dev.reinject.game.Level;
import dev.reinject.game.Liquid;
import dev.reinject.game.Room;
import dev.reinject.game.enemy.Species;
import dev.reinject.game.enemy.Trait;
import dev.reinject.game.program.Ram;
import dev.reinject.game.tile.Slopes;
import dev.reinject.movement.terrain.Surroundings;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.quickstart.SamusBox;
import dev.reinject.quickstart.Start;
import dev.reinject.render.Picture;
import dev.reinject.rom.Rom;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The running game: where Samus is, and every button pressed since she had control. */
public final class Play {
  /** About three times what a quick start takes. */
  private static final int BOOT_FRAMES = 1500;

  /** A frame that takes longer than this is a message or a hang, not just a busy frame. */
  private static final int LAG_FRAMES = 8;

  /** The longest message stays for 360 frames before a button can close it. */
  private static final int HANG_FRAMES = 600;

  private static final int PLM_SLOTS = 40;

  /** The routine that sets her position on every frame, for 160 or 320 frames (84:AC89). */
  private static final int HOLD_SAMUS = 0xAC89;

  /** A moment to go back to. */
  public record Checkpoint(Snes.SaveState state, int[] input, Room room) {}

  private final Snes snes;
  private final Slopes slopes;
  private final Start start;
  private int[] input = new int[1024];
  private Room room;
  private int length;
  private int stalled;

  private Play(Snes snes, Slopes slopes, Start start) {
    this.slopes = slopes;
    this.snes = snes;
    this.start = start;
    room = start.room();
  }

  /** Waits, after a boot, until the player has control in the room; null if that never happens. */
  static @Nullable Play begin(Snes snes, Slopes slopes, Start start) {
    Play play = new Play(snes, slopes, start);
    for (int frame = 0; frame < BOOT_FRAMES; frame++) {
      snes.run(0);
      if (play.inControl()) {
        return play;
      }
    }
    return null;
  }

  public Start start() {
    return start;
  }

  /** Runs a frame, and more if it opens a message, until that is closed or the game has hung. */
  public void press(int buttons) {
    step(buttons, false);
    while (stalled > LAG_FRAMES && !hung()) {
      step(stalled % 2 * Pad.JUMP, false);
    }
  }

  public void hold(int buttons, int frames) {
    for (int i = 0; i < frames && running(); i++) {
      press(buttons);
    }
  }

  /** Runs exactly one frame, and returns its picture if asked to. */
  @Nullable Picture step(int buttons, boolean capture) {
    if (length == input.length) {
      input = Arrays.copyOf(input, 2 * length);
    }
    input[length++] = buttons;
    int counter = snes.word(Ram.FRAME_COUNTER);

    Picture picture = null;
    if (capture) {
      picture = snes.runAndCapture(buttons);
    } else {
      snes.run(buttons);
    }
    stalled = snes.word(Ram.FRAME_COUNTER) == counter ? stalled + 1 : 0;

    return picture;
  }

  public Checkpoint save() {
    return new Checkpoint(snes.save(), input(), room);
  }

  public void restore(Checkpoint checkpoint) {
    snes.restore(checkpoint.state);
    length = checkpoint.input.length;
    System.arraycopy(checkpoint.input, 0, input, 0, length);
    stalled = 0;
    room = checkpoint.room;
  }

  /** The buttons of each frame so far. */
  public int[] input() {
    return Arrays.copyOf(input, length);
  }

  /** How many frames that input has. */
  int frames() {
    return length;
  }

  /** The game's numbers of the items that are gone. */
  public BitSet itemsTaken() {
    return BitSet.valueOf(snes.read(Ram.ITEMS_TAKEN, Ram.ITEMS_TAKEN_LENGTH));
  }

  /** Whether the ship has taken control of her, to let her in. */
  public boolean boarded() {
    return running() && Species.of(word(Ram.ENEMIES)).has(Trait.SHIP) && !inControl();
  }

  /** The frames that the console has run, those of abandoned tries included. */
  public long spent() {
    return snes.frames();
  }

  public int word(int address) {
    return snes.word(address);
  }

  public int x() {
    return (short) word(Ram.SAMUS_X);
  }

  public SamusBox box() {
    return new SamusBox(x(), (short) word(Ram.SAMUS_Y), word(Ram.SAMUS_RADIUS_Y));
  }

  /** The blocks as they are in the console's memory now. */
  public Level level(boolean withLayer2) {
    byte[] bank = snes.bank(Ram.LAYER_1 >> 16);

    Level level = new Level(room.bounds().width(), room.bounds().height(), withLayer2);
    for (int cell = 0; cell < level.cells(); cell++) {
      level.set(
          cell, Rom.word(bank, (Ram.LAYER_1 + 2 * cell) & 0xFFFF), bank[(Ram.BTS + cell) & 0xFFFF]);
      if (withLayer2) {
        level.setLayer2(cell, Rom.word(bank, (Ram.LAYER_2 + 2 * cell) & 0xFFFF));
      }
    }
    return level;
  }

  /** Those blocks as terrain. The room's objects have drawn themselves into them already. */
  Terrain terrain() {

    Surroundings bare =
        new Surroundings(
            slopes, room.area(), room.doors(), List.of(), Liquid.NONE, Surroundings.DRY, false);
    return Terrain.of(bare, level(false));
  }

  /** Whether the room has a live PLM with an id. */
  boolean hasPlm(int id) {
    return IntStream.range(0, PLM_SLOTS).anyMatch(slot -> word(Ram.PLM_IDS + 2 * slot) == id);
  }

  /** Holds buttons while she goes through a door, and says whether she has control beyond it. */
  public boolean enter(Room next, int buttons) {
    room = next;
    for (int frame = 0; frame < BOOT_FRAMES && !inControl(); frame++) {
      step(buttons, false);
    }
    return inControl();
  }

  private boolean inControl() {
    return inRoom() && word(Ram.SAMUS_HANDLER) == Ram.PLAYER_IN_CONTROL;
  }

  /** The room that she started in, or last {@link #enter entered}. */
  public Room room() {
    return room;
  }

  /** Whether a biting plant holds her, which it does without regard to the blocks round it. */
  public boolean held() {
    for (int slot = 0; slot < 2 * PLM_SLOTS; slot += 2) {
      if (word(Ram.PLM_IDS + slot) != 0 && word(Ram.PLM_ROUTINES + slot) == HOLD_SAMUS) {
        return true;
      }
    }
    return false;
  }

  /** Whether she stands on a frozen enemy, which can press her into a ceiling until it thaws. */
  public boolean onIce() {
    return EnemySlots.isIceUnder(this);
  }

  boolean hung() {
    return stalled >= HANG_FRAMES;
  }

  /** Whether she is alive in the room and the game goes on. */
  public boolean running() {
    return inRoom() && !hung();
  }

  private boolean inRoom() {
    return word(Ram.GAME_STATE) == Ram.PLAYING && word(Ram.ROOM) == (room.address() & 0xFFFF);
  }

  /** The door that she is going through, or null. */
  public @Nullable Door exit() {
    int state = word(Ram.GAME_STATE);
    if (state < Ram.HIT_A_DOOR || state > Ram.BETWEEN_ROOMS) {
      return null;
    }
    for (Door door : room.doors()) {
      if ((door.address() & 0xFFFF) == word(Ram.DOOR)) {
        return door;
      }
    }
    return null;
  }
}
