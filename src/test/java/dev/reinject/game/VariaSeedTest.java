package dev.reinject.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.varia.VariaObjectives;
import dev.reinject.game.varia.VariaStart;
import dev.reinject.sample.SampleImage;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Reading what the VARIA randomizer changes. */
class VariaSeedTest {
  private static final Game SAMPLE = SampleImage.game();

  private final SampleSeed seed = new SampleSeed(SAMPLE);

  private List<Plm> plms(String room) {
    return seed.game().find(room).defaultState().plms();
  }

  @Test
  void theStartIsTheSeedsOwn() {
    assertThat(VariaStart.read(SAMPLE.rom())).isNull();
    Game game = seed.startIn("Root Shaft").game();
    VariaStart start = VariaStart.read(game.rom());
    assertThat(LoadStations.startOf(game, start).room())
        .isEqualTo(game.find("Root Shaft").address());
    assertThat(start.energyAt()).isEqualTo(SampleSeed.FIRST_ENERGY);
  }

  @Test
  void plmsThatCodeSpawnsAreInTheirRoomAlone() {
    seed.spawn("Cinder Run", 0xB76F, 20, 10, 7).spawn("Cinder Run", seed.indicator(), 6, 2, 1);
    assertThat(plms("Cinder Run"))
        .extracting(Plm::kind)
        .containsExactly(PlmKind.SAVE_STATION, PlmKind.BLUE_CAP);
    assertThat(plms("Cinder Run").get(1).footprint()).isEqualTo(new Rect(6, 2, 4, 1));
    assertThat(plms("Crystal Crossing")).isEmpty();
  }

  @Test
  void aBeamCapNamesItsBeamUnlessItIsOpenFromTheStart() {
    seed.replace("Root Shaft", seed.beamCap(2));
    Plm cap = plms("Root Shaft").get(0);
    assertThat(cap.key()).isEqualTo(Item.ICE);
    assertThat(cap.footprint()).isEqualTo(new Rect(30, 38, 1, 4));

    seed.openAtStart(cap.argument());
    assertThat(plms("Root Shaft").get(0).kind()).isEqualTo(PlmKind.BLUE_CAP);
    assertThat(plms("Root Shaft").get(0).key()).isNull();
  }

  @Test
  void objectivesAboutBossesAreReadAndOthersCountAsMet() {
    assertThat(VariaObjectives.read(SAMPLE.rom())).isNull();
    int notABoss = 0x85;
    VariaObjectives read =
        VariaObjectives.read(seed.objectives(2, false, 0x48, 0x51, notABoss).game().rom());
    assertThat(read.bosses()).containsExactly(0x08, 0x11);
    assertThat(read.metBy(Set.of())).isFalse();
    assertThat(read.metBy(Set.of(0x11))).isTrue();
  }

  @Test
  void nothingIsNoItem() {
    Plm plm =
        seed.replace("Quiet Nook", seed.nothing())
            .game()
            .find("Quiet Nook")
            .defaultState()
            .plms()
            .get(0);
    assertThat(plm.kind()).isEqualTo(PlmKind.NO_ITEM);
    assertThat(plm.item()).isNull();
  }

  @Test
  void aDoorThatPlacesHerArrivesAtTheDoorBesideThatPlace() {
    // Out to the right, and in at a door on the right.
    Door door = SAMPLE.find("Trailhead").doors().get(0);
    Game game = seed.join(door, "Cinder Run", 76 * 16, 136).game();
    Arrival arrival = game.arrivals(game.find("Cinder Run")).get(0);
    assertThat(arrival.door().address()).isEqualTo(door.address());
    assertThat(arrival.doorIndex()).isEqualTo(1);
    assertThat(arrival.mouth()).isEqualTo(new Rect(79, 6, 1, 4));
    assertThat(arrival.door().direction()).isEqualTo(Direction.LEFT);
  }
}
