package dev.reinject.quickstart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.game.SampleSeed;
import dev.reinject.inject.Injector;
import dev.reinject.io.BadInputException;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import dev.reinject.rom.RomFile;
import dev.reinject.sample.SampleImage;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StarterTest {
  private static final Game GAME = Cartridge.game(Cartridge.image(SampleImage.game().rom()));
  private static final StartSettings SKIP_INTRO =
      StartSettings.SKIP_INTRO.withItems("morph").withEnergy(299).withAmmo(5, null, null);
  private static final StartSettings UNSTICK = StartSettings.NONE.withUnstick();

  private static StartSettings quick(Integer door, String items) {
    return StartSettings.QUICK.atDoor(door).withItems(items);
  }

  private static Startup plan(Game game, String room, StartSettings settings) {
    return new Starter(game, settings).plan(List.of(game.find(room)), Map.of());
  }

  private static Game patched(Game game, String room, StartSettings settings) {
    return Cartridge.game(new Injector(game).inject(plan(game, room, settings).edits()).image());
  }

  private static String hex(Game game, int address, int length) {
    return HexFormat.ofDelimiter(" ").withUpperCase().formatHex(game.rom().bytes(address, length));
  }

  @Test
  void theQuickStartAssemblesToTheExpectedInstructions() {
    Game game = patched(GAME, "Cinder Run", quick(0, "morph,bombs,ice,spazer,plasma,missiles"));
    assertThat(hex(game, 0x828AE4, 7)).isEqualTo("22 50 FC 8A 4C 00 80");
    assertThat(hex(game, 0x8AFC50, 32))
        .isEqualTo(
            "4B 62 06 00 F4 FF 7F 5C CB B2 81"
                + " A9 04 10 8D A2 09 8D A4 09 A9 0A 00 8D A6 09 A9 0E 00 8D A8 09");
    assertThat(hex(game, 0x81B2D6, 3)).as("50 missiles").isEqualTo("A9 32 00");
    assertThat(hex(game, 0x90F23F, 11)).isEqualTo("8D 1C 0A A9 55 9F 8D 6C 0A 80 2A");
    assertThat(hex(game, 0x818000, 1)).as("saving returns at once").isEqualTo("6B");
    assertThat(hex(game, 0x8289E0, 4)).isEqualTo("5C 62 84 80");
    Room room = GAME.find("Cinder Run");
    assertThat(game.rom().u16(0x80C4C5)).isEqualTo(room.address() & 0xFFFF);
  }

  @Test
  void byDefaultSheGetsWhatCrossesTheRoomAndIsToldThatSavingIsOff() {
    List<String> notes = plan(GAME, "Cinder Run", StartSettings.QUICK).notes();
    assertThat(notes.get(0)).contains("Cinder Run", "morph", "bombs").doesNotContain("space-jump");
    assertThat(notes.get(1)).contains("Saving is off");
  }

  @Test
  void aChangedInstructionIsRefusedByItsAddress() {
    Map<StartSettings, List<Integer>> places =
        Map.of(
            StartSettings.QUICK,
            List.of(0x808567, 0x81B2CF, 0x828090, 0x90F249, 0x8289E3),
            SKIP_INTRO,
            List.of(0x82EEDE, 0x81B2EA),
            UNSTICK,
            List.of(0x828B47, 0x82805F));
    places.forEach(
        (settings, addresses) -> {
          for (int address : addresses) {
            byte[] image = GAME.rom().image();
            image[LoRom.offset(address)] ^= 0x10;
            assertThatThrownBy(() -> new Starter(Cartridge.game(image), settings))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(LoRom.format(address));
          }
        });
  }

  @Test
  void thePatchesMoveOutOfAHacksWayAndGoOnToItsHooks() {
    byte[] image = GAME.rom().image();
    Cartridge.put(image, 0x81EF1A, "EA".repeat(0x400));
    Cartridge.put(image, 0x8AFC00, "EA".repeat(0x200));
    Cartridge.put(image, 0x818000, "4C");
    Cartridge.put(image, 0x82805B, "22112282" + "22334481");
    Game hack = Cartridge.game(image);
    Game game = patched(patched(hack, "Trailhead", UNSTICK), "Trailhead", StartSettings.QUICK);
    assertThat(hex(game, 0x81EF1A, 0x400)).isEqualTo(hex(hack, 0x81EF1A, 0x400));
    assertThat(hex(game, 0x8AF000, 0x1000)).isEqualTo(hex(hack, 0x8AF000, 0x1000));
    assertThat(hex(game, game.rom().u24(0x82805C), 16)).contains("22 11 22 82 5C 33 44 81");
    assertThat(hex(patched(game, "Trailhead", SKIP_INTRO), 0x818000, 1)).isEqualTo("4C");

    Cartridge.put(image, 0x92FC00, "EA");
    assertThatThrownBy(() -> new Starter(Cartridge.game(image), StartSettings.QUICK))
        .hasMessageContaining("free space");
  }

  @Test
  void skippingTheIntroOfASeedKeepsItsStartAndGivesTheEnergyAskedFor() {
    SampleSeed seed = new SampleSeed(GAME).startIn("Root Shaft").put(0x82EEDA, "1F");
    Game game = patched(seed.game(), "Trailhead", SKIP_INTRO);
    assertThat(game.rom().u16(SampleSeed.START_LOCATION)).isEqualTo(7);
    assertThat(game.rom().u16(SampleSeed.FIRST_ENERGY)).isEqualTo(299);

    Game fromCeres = seed.words(SampleSeed.START_LOCATION, 0xFFFE).game();
    game = patched(fromCeres, "Trailhead", SKIP_INTRO);
    assertThat(game.rom().u16(SampleSeed.START_LOCATION)).as("the ship").isZero();
  }

  @Test
  void theWayOutOfAnEarlierReleaseIsNamedAndReplaced() {
    byte[] image = GAME.rom().image();
    Cartridge.put(image, 0x828B47, "2260F081");
    Cartridge.put(image, 0x82805B, "2220F181EAEAEAEA");
    Cartridge.put(image, 0x81F060, "AD9809C90600");
    Cartridge.put(image, 0x81F120, "AF0CFF7ED008");
    Game old = Cartridge.game(image);
    assertThat(readiness(old.rom()).start()).contains("L + R + Select + Start");
    Game renewed = patched(old, "Trailhead", UNSTICK);
    assertThat(readiness(renewed.rom()).start()).contains("L + R + A + B + Select");
    assertThat(hex(renewed, 0x818000, 0x10000))
        .isEqualTo(hex(patched(GAME, "Trailhead", UNSTICK), 0x818000, 0x10000));
  }

  @Test
  void anImageWithoutCodeIsRefusedAsThat() {
    assertThatThrownBy(() -> new Starter(SampleImage.game(), StartSettings.QUICK))
        .hasMessageContaining("does not boot");
    assertThat(plan(SampleImage.game(), "Trailhead", StartSettings.NONE).edits()).isEmpty();
  }

  @Test
  void aSecondStartLeavesNoTraceOfTheFirst() {
    Game first = patched(GAME, "Cinder Run", quick(1, "all"));
    assertThat(patched(first, "Fern Hollow", StartSettings.QUICK).rom().image())
        .isEqualTo(patched(GAME, "Fern Hollow", StartSettings.QUICK).rom().image());
    Game skipping = patched(first, "Trailhead", SKIP_INTRO);
    assertThat(skipping.rom().image())
        .isEqualTo(patched(GAME, "Trailhead", SKIP_INTRO).rom().image());
    assertThat(patched(skipping, "Cinder Run", quick(1, "all")).rom().image())
        .isEqualTo(first.rom().image());
  }

  @Test
  void ourPatchWithAnInstructionChangedIsNotTakenForOurs() {
    byte[] image = patched(GAME, "Trailhead", StartSettings.QUICK).rom().image();
    Cartridge.put(image, Rom.wrap(image).u24(0x828AE5), "EA");
    assertThatThrownBy(() -> new Starter(Cartridge.game(image), StartSettings.QUICK))
        .hasMessageContaining("80:8564");
  }

  @Test
  void thePatchesFitTogetherAndAreNamedByInfo() {
    Game all = patched(patched(GAME, "Trailhead", UNSTICK), "Trailhead", StartSettings.QUICK);
    assertThat(readiness(all.rom()).start()).contains("saving is off", "frees Samus");
    Game skipping = patched(patched(all, "Trailhead", SKIP_INTRO), "Trailhead", UNSTICK);
    assertThat(readiness(skipping.rom()).start()).contains("Ceres skipped", "frees Samus");
    assertThat(readiness(GAME.rom()).start()).isEqualTo("unchanged");
  }

  private static Readiness readiness(Rom rom) {
    return Readiness.of(new RomFile(rom, false, null));
  }

  @Test
  void eachFaultOfAHeaderFailsItsOwnCheck() {
    Game ready = patched(GAME, "Trailhead", StartSettings.QUICK);
    assertThat(readiness(ready.rom()).ready()).isTrue();
    Map<String, Integer> bytes =
        Map.of("mapper", 0x7FD5, "size", 0x7FD7, "save RAM", 0x7FD8, "region", 0x7FD9);
    bytes.forEach(
        (name, offset) -> {
          byte[] image = ready.rom().image();
          image[offset] ^= 1;
          assertThat(failed(readiness(Rom.wrap(image)))).containsExactly(name, "checksum");
        });
    assertThat(failed(Readiness.of(new RomFile(ready.rom(), true, "sm.smc"))))
        .containsExactly("file", "copier header");
    assertThat(failed(readiness(SampleImage.game().rom()))).containsExactly("program");
  }

  private static List<String> failed(Readiness readiness) {
    assertThat(readiness.ready()).isFalse();
    return readiness.checks().stream().filter(c -> !c.ok()).map(Readiness.Check::name).toList();
  }

  @Test
  void settingsThatMakeNoSenseAreRefused() {
    assertThatThrownBy(() -> plan(GAME, "Cinder Run", quick(9, null)))
        .hasMessageContainingAll("Door 9", "entrances are 0, 1");
    assertThatThrownBy(() -> new Starter(GAME, quick(null, "morf"))).hasMessageContaining("morph");
    assertThatThrownBy(() -> StartSettings.NONE.withItems("all"))
        .hasMessageContaining("`quick_start`");
    assertThatThrownBy(() -> StartSettings.QUICK.withEnergy(1500))
        .hasMessageContaining("1 to 1499");
  }
}
