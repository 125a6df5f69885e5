package dev.reinject.playtest.enemy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Enemy;
import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.route.Drawing;
import dev.reinject.playtest.Arena;
import dev.reinject.playtest.combat.Action;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Platform;
import dev.reinject.playtest.engine.locomotion.Buttons;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class BehaviourTest {
  private static final int CRAWLER = 0xDCFF;
  private static final int HOPPER = 0xD93F;
  private static final int FLYER = 0xD0FF;

  private static Foe wake(Arena arena) {
    arena.run(1);
    return arena.foes().get(0);
  }

  @Test
  void aWalkerClimbsBySupportsWithinItsJump() {
    Drawing room =
        Drawing.of(
            """
            ################
            #..............#
            #..............#
            #..............#
            #...........S..#
            #..........#####
            #..............#
            #..............#
            #......###.....#
            #..............#
            #..............#
            ################
            """);
    Arena arena = new Arena(room, "none", Arena.enemy(HOPPER, 13, 10, 100));
    Foe hopper = wake(arena);
    Set<Double> floors = new LinkedHashSet<>();
    arena.runUntil(
        900,
        () -> hopper.motion().onGround() && floors.add(hopper.motion().y()) && floors.size() == 3);
    assertThat(floors).containsExactly(11 * 16.0, 8 * 16.0, 5 * 16.0);
  }

  @Test
  void aWalkerTakesTheNearestSupportWhenItsTargetIsOutOfReach() {
    Drawing room =
        Drawing.of(
            """
            ################
            #..............#
            #..............#
            #...........S..#
            #..........#####
            #..............#
            #..............#
            #..............#
            #..............#
            #..............#
            ###.........####
            #..............#
            #..............#
            ################
            """);
    Arena arena = new Arena(room, "none", Arena.enemy(HOPPER, 6, 12, 100));
    Foe hopper = wake(arena);
    arena.run(600);
    assertThat(hopper.motion().y()).isEqualTo(10 * 16);
    assertThat(hopper.centreX()).isGreaterThan(11 * 16);
  }

  @Test
  void aWalkerUsesAPlatformAsASupport() {
    Drawing room = Arena.hall(12, 12, 2);
    Arena arena = new Arena(room, "none", Arena.enemy(HOPPER, 6, 10, 100));
    arena.live.add(new Platform(Platform.PlatformKind.FIXED, new Rect(64, 128, 48, 8), 0, 0));
    arena.live.add(new Platform(Platform.PlatformKind.FIXED, new Rect(16, 64, 48, 8), 0, 0));
    arena.samus.place(new Point(40, 64), arena.live.terrain());
    Foe hopper = wake(arena);
    assertThat(arena.runUntil(400, () -> hopper.motion().onGround() && hopper.motion().y() == 128))
        .isTrue();
  }

  @Test
  void aFlyerSteersRoundAWall() {
    steersRound(4, 9);
    steersRound(1, 6);
  }

  private static void steersRound(int top, int bottom) {
    Drawing room = Arena.hall(14, 10, 3);
    for (int y = top; y < bottom; y++) {
      Drawing.put(room.level(), 6, y, '#');
    }
    Arena arena = new Arena(room, "none", Arena.enemy(FLYER, 8, top + 2, 100));
    Foe flyer = wake(arena);
    assertThat(
            arena.runUntil(
                1200,
                () -> {
                  assertThat(arena.live.terrain().solidAt(flyer.centreX(), flyer.centreY()))
                      .isFalse();
                  return arena.tally.damage() > 0;
                }))
        .isTrue();
  }

  @Test
  void aHurtFlyerLandsAndWalks() {
    Arena arena = new Arena(Arena.hall(20, 8, 2), "none", Arena.enemy(FLYER, 11, 5, 40));
    Foe flyer = wake(arena);
    assertThat(flyer.behaviour()).isInstanceOf(Flyer.class);
    arena.hold(Buttons.LIGHT, 1);
    assertThat(arena.runUntil(90, flyer.motion()::onGround)).isTrue();
    int landedAt = flyer.centreX();
    arena.run(30);
    assertThat(flyer.behaviour()).isInstanceOf(Hunter.class);
    assertThat(flyer.centreX()).isLessThan(landedAt - 20);
  }

  @Test
  void aCrawlerGoesAllTheWayRoundABlock() {
    Drawing room = Arena.hall(16, 12, 1);
    Drawing.put(room.level(), 10, 5, '#');
    Arena arena = new Arena(room, "none", Arena.enemy(CRAWLER, 10, 4, 100));
    Foe crawler = wake(arena);
    Set<Point> blocks = new HashSet<>();
    for (int frame = 0; frame < 300; frame++) {
      arena.run(1);
      blocks.add(new Point(crawler.centreX() >> 4, crawler.centreY() >> 4));
    }
    assertThat(blocks)
        .contains(new Point(10, 4), new Point(11, 5), new Point(10, 6), new Point(9, 5));
    assertThat(blocks).doesNotContain(new Point(10, 5));
  }

  @Test
  void aPatrollerTurnsAtWallsAndADropperWaitsForHer() {
    Arena arena =
        new Arena(
            Arena.hall(12, 12, 1),
            "none",
            Arena.enemy(0xD63F, 5, 3, 100),
            Arena.enemy(0xDB7F, 9, 1, 100));
    Foe patroller = wake(arena);
    Foe dropper = arena.foes().get(1);
    TreeSet<Integer> columns = new TreeSet<>();
    for (int frame = 0; frame < 400; frame++) {
      arena.run(1);
      columns.add(patroller.centreX() >> 4);
    }
    assertThat(List.of(columns.first(), columns.last())).containsExactly(1, 10);
    assertThat(dropper.centreY()).isEqualTo(24);
    arena.hold(Motion.RIGHT, 50);
    assertThat(arena.runUntil(90, dropper.motion()::onGround)).isTrue();
  }

  @Test
  void aMinionAttacksOnlyWithinReach() {
    Arena near = new Arena(Arena.hall(12, 6, 3), "none", Arena.enemy(0xCEBF, 5, 4, 100));
    Arena far = new Arena(Arena.hall(12, 6, 3), "none", Arena.enemy(0xCEBF, 6, 4, 100));
    near.run(60);
    far.run(60);
    assertThat(near.tally.damage()).isEqualTo(10);
    assertThat(far.tally.damage()).isZero();
  }

  @Test
  void aBossThatKeepsHittingTurnsFromLightToHeavyAndOneThatIsHitGuards() {
    Enemy boss = new Enemy(0xEEFF, 150, 80, 0, 0, 0, 0, 9000, 4, 16, 16, 1, 0);
    assertThat(actions(new Arena(Arena.hall(16, 8, 3), "none", boss), 0))
        .startsWith(Action.LIGHT, Action.LIGHT, Action.LIGHT, Action.LIGHT, Action.HEAVY);
    assertThat(actions(new Arena(Arena.hall(16, 8, 3), "none", boss), Buttons.LIGHT))
        .startsWith(Action.LIGHT, Action.DEFENCE, Action.LIGHT);
  }

  private static List<Action> actions(Arena arena, int buttons) {
    Foe boss = wake(arena);
    List<Action> actions = new ArrayList<>();
    boolean wasBusy = false;
    for (int frame = 0; frame < 500; frame++) {
      boolean busy = !boss.fighter().ready();
      if (busy && !wasBusy) {
        actions.add(boss.fighter().move().action());
      }
      wasBusy = busy;
      arena.hold(buttons, 1);
    }
    return actions;
  }
}
