package dev.reinject.emulator;

import dev.reinject.emulator.host.Snes;
import dev.reinject.game.Arrival;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.program.Ram;
import dev.reinject.inject.Injector;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hex;
import dev.reinject.io.JobFailedException;
import dev.reinject.quickstart.Start;
import dev.reinject.quickstart.StartSettings;
import dev.reinject.quickstart.Starter;
import dev.reinject.render.Animation;
import dev.reinject.render.Picture;
import org.jspecify.annotations.Nullable;

/** Boots copies of a ROM with a quick start, and plays input on them from power-on. Thread-safe. */
public final class Booter {
  /** A GIF shows one frame in this many, or fewer if it would have over {@link #MAX_PICTURES}. */
  private static final int GIF_STEP = 3;

  private static final int MAX_PICTURES = 2000;

  /** Work RAM is random until the game has cleared it. */
  private static final int UNCLEARED_FRAMES = 30;

  private static final int HOOK_FRAMES = 600;

  /**
   * What some input did.
   *
   * @param gif null unless asked for
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Replayed(Ending ending, int frames, byte @Nullable [] gif) {}

  private final Game game;
  private final Starter starter;
  private final Injector injector;
  private volatile Snes.@Nullable SaveState beforeHook;

  /**
   * Checks the ROM.
   *
   * @throws BadInputException if it can't take the quick start
   */
  public Booter(Game game) {
    this.game = game;
    starter = new Starter(game, StartSettings.QUICK);
    injector = new Injector(game);
  }

  public Game game() {
    return game;
  }

  /** Powers on and waits for control; null if it never comes. */
  public @Nullable Play boot(Snes snes, Start start) {
    // Outside a playthrough the pickups are gone, so she gains none that a route must not need.
    byte[] image = injector.inject(starter.edits(start, start.progress() == null)).image();
    snes.powerOn(image);
    Snes.SaveState known = beforeHook;
    if (known != null) {
      snes.restore(known);
    } else {
      runUpToHook(snes);
    }
    return Play.begin(snes, game.slopes(), start);
  }

  /**
   * Until the hook gives her energy, no byte that depends on the start has been read. A state holds
   * no ROM, so one from before then spares every later boot the logo and the sound driver's upload.
   */
  private void runUpToHook(Snes snes) {
    Snes.SaveState last = null;
    for (int frame = 0; frame < HOOK_FRAMES; frame++) {
      snes.run(0);
      if (frame >= UNCLEARED_FRAMES && snes.word(Ram.ENERGY) != 0) {
        beforeHook = last;
        return;
      }
      last = frame >= UNCLEARED_FRAMES && frame % 10 == 0 ? snes.save() : last;
    }
  }

  /** Runs a recording on this ROM, whichever ROM it was made on. */
  public Replayed replay(Snes snes, Recording recording, boolean gif) {
    String into = recording.into();
    Room next = into == null ? null : game.find(into);
    return playOn(bootOrFail(snes, startOf(recording)), recording.frames(), next, gif);
  }

  public Replayed replay(Snes snes, Start start, int[] input, boolean gif) {
    return playOn(bootOrFail(snes, start), input, null, gif);
  }

  private Play bootOrFail(Snes snes, Start start) {
    Play play = boot(snes, start);
    if (play == null) {
      throw new JobFailedException(
          "The game never gave control in " + start.room().label() + ". Run check on this ROM.");
    }
    return play;
  }

  /**
   * Plays the part of some input that has not been played yet, until she leaves by a door.
   *
   * @param into a room that she may go on into, or null
   */
  public static Replayed playOn(Play play, int[] input, @Nullable Room into, boolean gif) {
    int first = play.frames();
    int step = Math.max(GIF_STEP, (input.length - first) / MAX_PICTURES);
    Animation animation = gif && input.length > first ? new Animation() : null;
    for (int frame = first; frame < input.length; frame = play.frames()) {
      Door exit = play.exit();
      if (exit == null) {
        Picture picture = play.step(input[frame], animation != null && (frame - first) % step == 0);
        if (animation != null && picture != null) {
          animation.add(picture, step);
        }
      } else if (into == null
          || exit.destination() != into.address()
          || !play.enter(into, input[frame])) {
        break;
      }
    }
    byte[] drawn = animation == null || play.frames() == first ? null : animation.finish();
    return new Replayed(Ending.of(play), play.frames() - first, drawn);
  }

  Start startOf(Recording recording) {
    Room room = game.find(recording.room());
    for (RoomState state : room.states()) {
      for (Arrival arrival : game.arrivals(room)) {
        if (Hex.of(state.address(), 6).equalsIgnoreCase(recording.state())
            && Hex.of(arrival.door().address(), 6).equalsIgnoreCase(recording.entry())) {
          return Start.at(
                  game,
                  room,
                  state,
                  arrival,
                  recording.place(),
                  recording.loadout(),
                  recording.progress())
              .orElseThrow(() -> notThisRom(room));
        }
      }
    }
    throw notThisRom(room);
  }

  private static BadInputException notThisRom(Room room) {
    return new BadInputException(
        "The recording's state and entry are no start in "
            + room.label()
            + " of this ROM. Give the ROM that it was made on.");
  }
}
