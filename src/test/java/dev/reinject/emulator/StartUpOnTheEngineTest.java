package dev.reinject.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.emulator.host.Snes;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.game.program.Ram;
import dev.reinject.inject.Injector;
import dev.reinject.quickstart.StartSettings;
import dev.reinject.quickstart.Starter;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The start-up patches, run on the game's code. */
class StartUpOnTheEngineTest {
  private static final int UNSTICK = Pad.AIM_UP | Pad.AIM_DOWN | Pad.JUMP | Pad.RUN | Pad.SELECT;

  /** The number of the message on the screen. */
  private static final int MESSAGE = 0x1C1F;

  private Snes snes;

  @AfterEach
  void switchOff() {
    if (snes != null) {
      snes.close();
    }
  }

  private void powerOn(String roomName, StartSettings settings) {
    Game game = Cores.game();
    List<Room> rooms = List.of(game.find(roomName));
    snes = Snes.start(Cores.core());
    snes.powerOn(
        new Injector(game)
            .inject(new Starter(game, settings).plan(rooms, Map.of()).edits())
            .image());
    hold(0, 30);
  }

  private void hold(int buttons, int frames) {
    for (int i = 0; i < frames; i++) {
      snes.run(buttons);
    }
  }

  /** Holds some buttons and taps others until something is true. */
  private void until(int held, int tapped, BooleanSupplier done) {
    for (int frame = 0; !done.getAsBoolean(); frame++) {
      assertThat(frame).as("frames, in game state %X", snes.word(Ram.GAME_STATE)).isLessThan(2500);
      snes.run(held | (frame / 8 % 2 * tapped));
    }
  }

  private boolean inControl() {
    return snes.word(Ram.GAME_STATE) == Ram.PLAYING
        && snes.word(Ram.SAMUS_HANDLER) == Ram.PLAYER_IN_CONTROL;
  }

  private List<Integer> place() {
    return List.of(snes.word(Ram.ROOM), snes.word(Ram.SAMUS_X), snes.word(Ram.SAMUS_Y));
  }

  @Test
  void quickStartGivesControlAtTheDoorWithTheLoadout() {
    powerOn(
        "Gauntlet Entrance",
        StartSettings.QUICK
            .atDoor(0)
            .withItems("morph,bombs,spazer,plasma")
            .withEnergy(299)
            .withAmmo(7, 0, 0));
    until(0, 0, this::inControl);
    assertThat(place()).containsExactly(0x92B3, 1240, 139);
    assertThat(snes.word(Ram.ITEMS_WORN)).isEqualTo(0x1004);
    assertThat(snes.word(Ram.BEAMS_OWNED)).isEqualTo(0x000C);
    assertThat(snes.word(Ram.BEAMS_WORN)).isEqualTo(0x0008);
    assertThat(snes.word(Ram.ENERGY)).isEqualTo(299);
    assertThat(snes.word(0x09C6)).as("missiles").isEqualTo(7);
  }

  @Test
  void dyingStartsAgainAndWritesNoSave() {
    powerOn(
        "Cathedral",
        StartSettings.QUICK.atDoor(0).withItems("none").withEnergy(1).withAmmo(0, 0, 0));
    byte[] saves = snes.saveRam();
    until(0, 0, this::inControl);
    List<Integer> start = place();
    until(0, 0, () -> snes.word(Ram.GAME_STATE) > 0x12);
    until(0, 0, this::inControl);
    assertThat(place()).isEqualTo(start);
    assertThat(snes.saveRam()).isEqualTo(saves);
  }

  @Test
  void aSaveStationWritesNothing() {
    powerOn("Crateria Save Room", StartSettings.QUICK);
    byte[] saves = snes.saveRam();
    // A station is locked until she has come in by the door.
    until(0, 0, this::inControl);
    int room = snes.word(Ram.ROOM);
    until(Pad.RIGHT, Pad.FIRE, () -> snes.word(Ram.ROOM) != room && inControl());
    until(Pad.LEFT, Pad.FIRE, () -> snes.word(Ram.ROOM) == room && inControl());
    until(Pad.LEFT, Pad.JUMP, () -> snes.word(Ram.SAMUS_X) < 104);
    until(0, 0, () -> snes.word(MESSAGE) != 0);
    until(0, Pad.JUMP, () -> snes.word(MESSAGE) == 0x18); // "save completed"
    assertThat(snes.saveRam()).isEqualTo(saves);
  }

  @Test
  void skipIntroBeginsAtTheShipAndSaves() {
    powerOn("Landing Site", StartSettings.SKIP_INTRO.withItems("morph,missiles").withEnergy(199));
    until(0, Pad.START, () -> snes.word(Ram.GAME_STATE) == 0x02); // the options menu
    byte[] saves = snes.saveRam();
    until(0, Pad.JUMP, () -> snes.word(Ram.GAME_STATE) == Ram.PLAYING);
    until(0, 0, this::inControl);
    assertThat(snes.word(Ram.ROOM)).isEqualTo(0x91F8);
    assertThat(snes.word(Ram.ITEMS_OWNED)).isEqualTo(0x0004);
    assertThat(snes.word(Ram.ENERGY)).isEqualTo(199);
    assertThat(snes.saveRam()).isNotEqualTo(saves);
  }

  @Test
  void unstickReturnsHerToWhereSheCameIn() {
    powerOn(
        "Gauntlet Entrance",
        StartSettings.QUICK
            .withUnstick()
            .atDoor(0)
            .withItems("all")
            .withEnergy(999)
            .withAmmo(0, 0, 0));
    until(0, 0, this::inControl);
    until(Pad.RIGHT, Pad.FIRE, () -> snes.word(Ram.ROOM) == 0x91F8 && inControl());
    List<Integer> entry = place();
    hold(Pad.RIGHT, 60);
    hold(Pad.RIGHT | Pad.JUMP, 20);
    assertThat(place()).isNotEqualTo(entry);

    hold(UNSTICK, 3);
    assertThat(inControl()).isFalse();
    until(0, 0, this::inControl);
    assertThat(place()).isEqualTo(entry);
    assertThat(snes.word(Ram.ENERGY)).isEqualTo(999);
    until(Pad.LEFT, Pad.FIRE, () -> snes.word(Ram.ROOM) == 0x92B3 && inControl());
  }
}
