package dev.reinject.playtest.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.follow.Follower;
import dev.reinject.follow.Follower.SearchResult;
import dev.reinject.follow.RouteTarget;
import dev.reinject.game.Item;
import dev.reinject.game.Plm;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.Drawing;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.Arena;
import dev.reinject.wfc.Rng;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The route follower on the simulation. What it finds is played again on the live room. */
class FollowerTest {
  private static final int BUDGET = 20_000;

  private record Search(SearchResult result, List<Integer> buttons, Arena arena) {}

  private static Search search(
      Drawing room, String items, Function<RoomMap, RouteTarget> target, int seed) {
    Arena arena = new Arena(room, items);
    RoomMap map = room.map(Inventory.parse(items));
    RouteTarget to = target.apply(map);
    arena.run(1);
    ForwardModel future = ForwardModel.of(arena.samus, arena.live);
    SearchResult result =
        new Follower(map, PlayerModel.STRICT, to, 10, new Rng(seed, 0))
            .follow(future, to::isReached, BUDGET);
    List<Integer> buttons = future.presses().stream().map(ForwardModel.Press::buttons).toList();
    buttons.forEach(held -> arena.hold(held, 1));
    return new Search(result, buttons, arena);
  }

  private static Search leave(Drawing room, String items, int seed) {
    return search(room, items, map -> RouteTarget.of(map.exit(0)), seed);
  }

  private static void leaves(Drawing room, String items, int seed) {
    Search search = leave(room, items, seed);
    assertThat(search.result.stopped()).isNull();
    assertThat(search.arena.live.exit()).isNotNull();
  }

  @Test
  void anItemInAWallIsTakenFromBesideItOnceUncovered() {
    Drawing nook = Drawing.of("#######\n" + "#.....#\n".repeat(3) + "#S....s\n#######");
    Goal item = new Goal(Goal.GoalKind.ITEM, 0, Rect.at(6, 4), false);
    Rect beside = new Rect(6 * 16 - 10, 5 * 16 - 42, 10, 42);
    Terrain terrain = nook.terrain();
    assertThat(RouteTarget.of(item).isTouched(beside, terrain)).isFalse();
    terrain.set(item.blocks(), Block.AIR);
    assertThat(RouteTarget.of(item).isTouched(beside, terrain)).isTrue();
    assertThat(RouteTarget.of(item).isTouched(beside.shift(-2, 0), terrain)).isFalse();
  }

  @Test
  void sinksThroughSandToADoorBelow() {
    leaves(
        Drawing.of(
            "########\n"
                + "#......#\n".repeat(3)
                + "#S.....#\n"
                + "###qqq##\n".repeat(3)
                + "###000##"),
        "gravity",
        1);
  }

  /** A floor of 40 blocks, and near its end a shaft of 30 with speed blocks in it. */
  private static Drawing shaft() {
    String rock = "#".repeat(36);
    return Drawing.of(
        "#".repeat(42)
            + "\n"
            + (rock + ".....0\n").repeat(4)
            + (rock + "..####\n").repeat(14)
            + (rock + "vv####\n")
            + (rock + "..####\n").repeat(14)
            + ("#" + ".".repeat(40) + "#\n").repeat(3)
            + ("#" + ".".repeat(20) + "S" + ".".repeat(19) + "#\n")
            + "#".repeat(42));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void goesBackForARunAndSparksUpAShaft(int seed) {
    leaves(shaft(), "speed-booster", seed);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void makesAFastJumpOverAPitThatNoOtherJumpClears(int seed) {
    Drawing pit =
        Drawing.of(
            ("#" + ".".repeat(70) + "0\n").repeat(20)
                + ("#" + ".".repeat(25) + "S" + ".".repeat(44) + "0\n")
                + ("#".repeat(30) + ".".repeat(32) + "#".repeat(10) + "\n").repeat(24));
    leaves(pit, "speed-booster", seed);
    assertThat(leave(pit, "hi-jump", seed).result.stopped()).contains("no route on");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void hopsUpOutOfQuicksand(int seed) {
    Drawing sand =
        Drawing.of(
            "#..........0\n".repeat(5)
                + "#.......####\n".repeat(3)
                + "#qqqqqqq####\n#qqSqqqq####\n############");
    Drawing.put(sand.level(), 3, 9, 'q');
    leaves(sand, "gravity", seed);
  }

  @Test
  void bringsAChargeThroughADoor() {
    String lane = "#" + ".".repeat(44) + "0\n";
    Drawing hall = Drawing.of(lane.repeat(3) + lane.replace("..0", "S.0") + "#".repeat(46));
    Search search =
        search(
            hall, "speed-booster", map -> new RouteTarget(map.exit(0), new Point(24, 64), true), 1);
    assertThat(search.arena.live.exit()).isNotNull();
    assertThat(search.arena.samus.locomotion().spark().charge()).isGreaterThan(120);
  }

  @Test
  void shootsAnItemOutOfItsBlockAndTakesIt() {
    int hidden = Plm.FIRST_ITEM + 4 * (2 * 21 + Item.HI_JUMP.ordinal());
    Drawing room = Arena.hall(14, 8, 2).with(new Plm(hidden, 9, 3, 0));
    assertThat(room.terrain().block(9, 3)).isEqualTo(Block.SHOT);
    Search search = search(room, "none", map -> RouteTarget.of(map.goals().get(0)), 1);
    assertThat(search.result.arrived()).isTrue();
    assertThat(search.arena.kit.items().has(Item.HI_JUMP)).isTrue();
  }

  @Test
  void opensAColouredCapOnlyWithItsWeapon() {
    for (String items : List.of("supers", "missiles")) {
      Drawing room = Drawing.of("#..........0\n".repeat(3) + "#.S........0\n############");
      Arena.capped(room, new Plm(Plm.FIRST_CAP + 2 * 24, 10, 0, 0));
      Search search = leave(room, items, 1);
      assertThat(search.arena.live.exit() != null).as(items).isEqualTo(items.equals("supers"));
      if (!search.result.arrived()) {
        assertThat(search.result.stopped()).startsWith("walk from block");
        assertThat(search.result.frames()).isBetween((long) BUDGET, 2L * BUDGET);
      }
    }
  }

  @Test
  void theSameSeedGivesTheSameInput() {
    assertThat(leave(shaft(), "speed-booster", 7).buttons)
        .isNotEmpty()
        .isEqualTo(leave(shaft(), "speed-booster", 7).buttons);
  }
}
