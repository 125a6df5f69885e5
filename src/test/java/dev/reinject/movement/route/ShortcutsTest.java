package dev.reinject.movement.route;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Skill;
import dev.reinject.movement.sweep.Moves;
import dev.reinject.movement.terrain.Loadouts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Work that is reused or skipped gives what doing all of it would. */
class ShortcutsTest {
  private static final int SEEDS = Integer.getInteger("seeds", 4);
  private static final String MATERIALS = "######///__-()^sbpmvcqg";
  private static final List<PlayerModel> PLAYERS =
      List.of(PlayerModel.STRICT, PlayerModel.EXACT.with(Skill.values()), PlayerModel.GENEROUS);

  /** It has two doors, and at the bottom a floor long enough for the Speed Booster. */
  private static Drawing cave(Random random, String materials) {
    Drawing cave = Caves.random(random, 64, 32, materials);
    for (int x = 1; x < 63; x++) {
      for (int y = 26; y < 31; y++) {
        Drawing.put(cave.level(), x, y, '.');
      }
    }
    Drawing.put(cave.level(), 0, 30, '0');
    Drawing.put(cave.level(), 63, 1 + random.nextInt(30), '1');
    return cave;
  }

  private static Inventory[] loadouts(Random random) {
    return random.ints(8, 0, 1 << 21).mapToObj(Inventory::new).toArray(Inventory[]::new);
  }

  private static void assertSameMoves(RoomMap map, RoomMap fresh, String what) {
    assertThat(map.places()).as(what).isEqualTo(fresh.places());
    for (PlayerModel player : PLAYERS) {
      for (int id = 0; id < map.places().size(); id++) {
        Moves moves = map.routes(player).moves(id);
        Moves expected = fresh.routes(player).moves(id);
        assertThat(new Object[] {moves.edges(), moves.targets()})
            .as("%s, from %s, %s", what, map.places().get(id), player)
            .isEqualTo(new Object[] {expected.edges(), expected.targets()});
      }
    }
  }

  @Test
  void scatteredEditsKeepOnlyTheMovesThatStillHold() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      String materials = seed % 4 == 3 ? MATERIALS + "f" : MATERIALS;
      Drawing cave = cave(random, materials);
      Inventory[] loadouts = loadouts(random);
      Level level = cave.level();
      RoomMap map = cave.map(loadouts);
      for (int edit = 0; edit < 5; edit++) {
        assertSameMoves(map, cave.map(loadouts), "seed " + seed + ", edit " + edit);
        for (int block = random.nextInt(6); block >= 0; block--) {
          char symbol =
              random.nextBoolean() ? '.' : materials.charAt(random.nextInt(materials.length()));
          Drawing.put(level, 1 + random.nextInt(62), 1 + random.nextInt(30), symbol);
        }
        if (random.nextInt(3) == 0) {
          Caves.scatter(
              random,
              level,
              new Rect(1 + random.nextInt(56), 1 + random.nextInt(24), 6, 6),
              materials);
        }
        map = map.edited(level);
      }
    }
  }

  @Test
  void sweepsThatOtherLoadoutsMadeGiveTheSameMoves() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      Drawing cave = cave(random, MATERIALS);
      RoomMap map = cave.map(Inventory.NONE);
      for (int round = 0; round < 3; round++) {
        Inventory[] loadouts = loadouts(random);
        assertSameMoves(map.withLoadouts(List.of(loadouts)), cave.map(loadouts), "seed " + seed);
      }
    }
  }

  /** With every kind of block there are more sets than one map holds, and most are skipped. */
  @ParameterizedTest
  @ValueSource(strings = {"####//_-b", MATERIALS})
  void leastItemsAreThoseThatTryingEverySetFinds(String materials) {
    int gated = 0;
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
      RoomMap map = cave(new Random(seed * 7919L), materials).map(Inventory.NONE);
      LeastItems table = LeastItems.of(map, PlayerModel.STRICT);
      List<Inventory> all =
          IntStream.rangeClosed(0, table.items().bits())
              .filter(bits -> (bits & ~table.items().bits()) == 0)
              .mapToObj(Inventory::new)
              .filter(set -> set.items().stream().allMatch(set::canUse))
              .toList();
      for (int goal = 0; goal < map.goals().size(); goal++) {
        List<Inventory> enough = arriving(map.unswept(), all, goal);
        List<Inventory> tooFew =
            all.stream().filter(set -> enough.stream().noneMatch(set::containsAll)).toList();
        assertThat(table.least(0, goal))
            .containsExactlyInAnyOrderElementsOf(
                enough.stream()
                    .filter(set -> enough.stream().filter(set::containsAll).count() == 1)
                    .toList());
        assertThat(table.mostWithout(0, goal))
            .containsExactlyInAnyOrderElementsOf(
                tooFew.stream()
                    .filter(
                        set -> tooFew.stream().filter(other -> other.containsAll(set)).count() == 1)
                    .toList());
        gated += enough.isEmpty() || tooFew.isEmpty() ? 0 : 1;
      }
    }
    assertThat(gated).isPositive();
  }

  @Test
  void otherPlayerModelsBoundTheLeastItems() {
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
      RoomMap map = cave(new Random(seed * 7919L), "####//_-b").map(Inventory.NONE);
      LeastItems strict = LeastItems.of(map, PlayerModel.STRICT);
      LeastItems generous = LeastItems.between(strict, null, map, PlayerModel.GENEROUS);
      LeastItems exact = LeastItems.between(null, generous, map, PlayerModel.EXACT);
      assertThat(generous)
          .usingRecursiveComparison()
          .isEqualTo(LeastItems.of(map.unswept(), PlayerModel.GENEROUS));
      assertThat(exact)
          .usingRecursiveComparison()
          .isEqualTo(LeastItems.of(map.unswept(), PlayerModel.EXACT));
    }
  }

  @Test
  void aSearchTowardsSomeGoalsAnswersAsAWholeOneDoes() {
    long saved = 0;
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      RoomMap map = cave(random, MATERIALS).map(loadouts(random));
      Entrance entrance = map.entrances().get(0);
      for (PlayerModel player : PLAYERS) {
        RoomMap all = map.unswept();
        RoomMap some = map.unswept();
        long[] wanted = random.longs(map.goals().size(), 0, 1 << 8).toArray();
        Reach whole = all.routes(player).from(entrance);
        Reach part = some.routes(player).towards(entrance, wanted);
        long missing = 0;
        for (int goal = 0; goal < wanted.length; goal++) {
          assertThat(part.goal(goal) & wanted[goal]).isEqualTo(whole.goal(goal) & wanted[goal]);
          missing |= wanted[goal] & ~whole.goal(goal);
        }
        for (int id = 0; id < map.places().size(); id++) {
          assertThat(part.place(id) & missing).isEqualTo(whole.place(id) & missing);
        }
        saved += all.work() - some.work();
      }
    }
    assertThat(saved).isPositive();
  }

  @Test
  void eachLoadoutHasTheMovesThatItWouldHaveAlone() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      Drawing cave = cave(random, MATERIALS);
      Inventory[] loadouts = loadouts(random);
      RoomMap map = cave.map(loadouts);
      // These two share their sweeps.
      for (PlayerModel player :
          List.of(PlayerModel.STRICT, PlayerModel.STRICT.with(Skill.WALL_JUMP))) {
        for (int loadout = 0; loadout < loadouts.length; loadout++) {
          Routes alone = map.unswept().withLoadouts(List.of(loadouts[loadout])).routes(player);
          for (int id = 0; id < map.places().size(); id++) {
            assertThat(movesOf(map.routes(player).moves(id), loadout))
                .as("seed %s, from %s with %s", seed, map.places().get(id), loadouts[loadout])
                .isEqualTo(movesOf(alone.moves(id), 0));
          }
        }
      }
    }
  }

  /** The details of one loadout's moves, by target. */
  private static Map<Integer, Long> movesOf(Moves moves, int loadout) {
    Map<Integer, Long> details = new HashMap<>();
    for (int i = 0; i < moves.targets().length; i++) {
      if ((moves.edges()[2 * i] >>> loadout & 1) != 0) {
        details.put(moves.targets()[i], moves.edges()[2 * i + 1]);
      }
    }
    return details;
  }

  private static List<Inventory> arriving(RoomMap map, List<Inventory> sets, int goal) {
    List<Inventory> arriving = new ArrayList<>();
    for (List<Inventory> batch : Loadouts.batches(sets)) {
      long who =
          map.withLoadouts(batch)
              .routes(PlayerModel.STRICT)
              .from(map.entrances().get(0))
              .goal(goal);
      IntStream.range(0, batch.size())
          .filter(i -> (who >>> i & 1) != 0)
          .forEach(i -> arriving.add(batch.get(i)));
    }
    return arriving;
  }
}
