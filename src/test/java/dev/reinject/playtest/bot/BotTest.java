package dev.reinject.playtest.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.BlockType;
import dev.reinject.game.Enemy;
import dev.reinject.game.Item;
import dev.reinject.game.Plm;
import dev.reinject.movement.Pose;
import dev.reinject.movement.route.Drawing;
import dev.reinject.playtest.Arena;
import dev.reinject.playtest.engine.Platform;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each room takes one item or move. The bot must get through with it, and not without. */
class BotTest {
  private static void takes(String items, String without, String room) {
    assertThat(new Arena(Drawing.of(room), items).botLeaves()).as(items).isTrue();
    assertThat(new Arena(Drawing.of(room), without).botLeaves()).as(without).isFalse();
  }

  private static String walled(char block) {
    return """
        ############
        #.....x....0
        #.....x....0
        #.....x....0
        #.S...x....0
        ############
        """
        .replace('x', block);
  }

  @Test
  void climbsOnARipperOnlyOnceItHasFrozenIt() {
    Enemy ripper = new Enemy(0xD47F, 3 * 16 + 8, 12 * 16 + 4, 0, 0, 0, 0, 200, 5, 8, 4, 0, 0);
    String well =
        "#########\n" + "#.......0\n".repeat(4) + "#......##\n".repeat(12) + "#S.....##\n#########";
    assertThat(new Arena(Drawing.of(well), "ice").botLeaves()).isFalse();

    Arena arena = new Arena(Drawing.of(well).with(ripper), "ice");
    arena.population.addSteps(List.of(ripper), true);
    Platform step = arena.live.platforms().get(0);
    assertThat(arena.botLeaves()).isTrue();
    assertThat(IntStream.range(0, arena.live.frame()).map(step::ice).max().orElseThrow())
        .isPositive();
  }

  @Test
  void breaksEachKindOfWall() {
    assertThat(new Arena(Drawing.of(walled('s')), "none").botLeaves()).isTrue();
    takes("morph,bombs", "morph", walled('b'));
    takes("screw-attack", "none", walled('b'));
    takes("morph,power-bombs", "morph,bombs", walled('p'));
    takes("missiles,supers", "missiles", walled('m'));
  }

  @Test
  void doesNotLandWhereSheCanOnlyCrouchWhileShootingHerWayUp() {
    for (int seed = 0; seed < 16; seed++) {
      Random random = new Random(seed);
      StringBuilder rows = new StringBuilder("##########\n" + "#........0\n".repeat(4));
      for (int y = 0; y < 10; y++) {
        rows.append('#');
        random.ints(8, 0, 2).forEach(pick -> rows.append("s.".charAt(pick)));
        rows.append("#\n");
      }
      Drawing thicket = Drawing.of(rows + "#........#\n#........#\n#.S......#\n##########");
      Arena arena = new Arena(thicket, "none");
      arena.botLeaves();
      assertThat(arena.samus.motion().pose()).as("seed %d", seed).isNotEqualTo(Pose.CROUCHING);
    }
  }

  @Test
  void getsIntoARaisedTunnel() {
    takes(
        "morph,bombs",
        "none",
        """
        ############
        #....#######
        #....#######
        #..........0
        #....#######
        #.S..#######
        ############
        """);
  }

  @Test
  void jumpsHighAndInMidAir() {
    String shaft =
        "########\n" + "#......0\n".repeat(4) + "#....###\n".repeat(8) + "#.S..###\n########";
    takes("hi-jump", "none", shaft);
    takes("space-jump", "none", shaft);
  }

  @Test
  void runsOverCrumbleBlocksAndBoostsThroughSpeedBlocks() {
    String lane = "#" + ".".repeat(50) + "v....0\n";
    takes(
        "speed-booster",
        "none",
        "#".repeat(57)
            + "\n"
            + lane
            + lane
            + lane.replace("#..", "#.S")
            + "#".repeat(12)
            + "c".repeat(10)
            + "#".repeat(35)
            + "\n"
            + ("#".repeat(12) + ".".repeat(10) + "#".repeat(35) + "\n").repeat(8));
  }

  @Test
  void swingsOverAPit() {
    takes(
        "grapple",
        "none",
        "#".repeat(30)
            + "\n"
            + "########g####g####g####g######\n"
            + "#............................0\n".repeat(6)
            + "#.S..........................0\n"
            + "####.......................###\n".repeat(12));
  }

  @Test
  void pullsDownABrittleBlock() {
    for (String items : List.of("grapple", "none")) {
      Drawing room =
          Drawing.of(
              "########",
              "#......0",
              "#......0",
              "#......0",
              "###g####",
              "#......#",
              "#......#",
              "#......#",
              "#.S....#",
              "########");
      room.level().setType(room.level().cell(3, 4), BlockType.GRAPPLE, 2);
      assertThat(new Arena(room, items).botLeaves()).isEqualTo(items.equals("grapple"));
    }
  }

  @Test
  void shootsAGatesSwitchFromItsSideOrThroughItWithTheWaveBeam() {
    Plm gate = new Plm(0xC82A, 8, 1, 0x8000);
    Plm near = new Plm(0xC836, 8, 1, 0);
    Plm far = new Plm(0xC836, 8, 1, 2);
    String room =
        "################\n"
            + "#..............0\n".repeat(4)
            + "#.S............0\n################";
    assertThat(new Arena(Drawing.of(room).with(gate, near), "none").botLeaves()).isTrue();
    assertThat(new Arena(Drawing.of(room).with(gate, far), "none").botLeaves()).isFalse();
    assertThat(new Arena(Drawing.of(room).with(gate, far), "wave").botLeaves()).isTrue();
  }

  @Test
  void fetchesTheItemThatItsWayTakes() {
    Plm morph = new Plm(Plm.FIRST_ITEM + 4 * Item.MORPH.ordinal(), 1, 3, 0);
    Drawing room =
        Drawing.of("############", "#......#####", "#......#####", "#....S.....0", "############");
    assertThat(new Arena(room.with(morph), "none").botLeaves()).isTrue();
  }

  @Test
  void killsWhatIsInItsWay() {
    Arena arena = new Arena(Drawing.of(walled('.')), "none", Arena.enemy(0xCEBF, 8, 4, 60));
    assertThat(arena.botLeaves()).isTrue();
    assertThat(arena.tally.kills()).isEqualTo(1);
    assertThat(arena.tally.damage()).isZero();
  }
}
