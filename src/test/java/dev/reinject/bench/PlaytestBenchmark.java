package dev.reinject.bench;

import dev.reinject.game.Door;
import dev.reinject.game.Enemy;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.route.Entrance;
import dev.reinject.playtest.Playtest;
import dev.reinject.playtest.Rules;
import dev.reinject.playtest.Simulation;
import dev.reinject.playtest.Trial;
import dev.reinject.playtest.TrialPlanner;
import dev.reinject.playtest.TrialResult;
import dev.reinject.playtest.enemy.Population;
import dev.reinject.playtest.engine.Behaviour;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.Pool;
import dev.reinject.playtest.engine.locomotion.Buttons;
import dev.reinject.playtest.map.RoomStreamer;
import dev.reinject.playtest.view.Camera;
import dev.reinject.playtest.view.GameWindow;
import dev.reinject.quickstart.Loadout;
import dev.reinject.quickstart.StartSettings;
import dev.reinject.render.Picture;
import dev.reinject.sample.SampleImage;
import dev.reinject.wfc.Rng;
import java.awt.GraphicsEnvironment;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** The simulation's speed with a crowd and headless, and its memory over a long walk. */
final class PlaytestBenchmark {
  private static final int WARM_UP = 300;
  private static final int FRAMES = 1200;
  private static final int WALK = 100;

  /** A crawler, a walker, a dropper, a patroller and a flyer. */
  private static final int[] KINDS = {0xDCFF, 0xD93F, 0xDB7F, 0xD63F, 0xD0FF};

  private PlaytestBenchmark() {}

  static void report() {
    Bench.print(
        "| Active characters | Drawn to | Mean ms a step | Slowest 1%% | Steps a second |%n");
    Bench.print("|--:|---|--:|--:|--:|%n");
    Game sample = SampleImage.game();
    for (int count : new int[] {50, 200, 1000, 5000}) {
      Camera camera = new Camera(sample);
      Picture picture = new Picture(Camera.WIDTH, Camera.HEIGHT, 0);
      crowd(
          count,
          "memory (CPU time)",
          simulation -> camera.draw(simulation, picture),
          PlaytestBenchmark::cpu);
    }
    if (!GraphicsEnvironment.isHeadless()) {
      try (GameWindow window = new GameWindow(sample)) {
        crowd(1000, "the window (wall time)", window::show, System::nanoTime);
      }
    }
    headless(Bench.game());
    Bench.print(
        "%n| Streaming | MiB of heap after each fifth of the walk | Rooms | Most held |%n|---|---|--:|--:|%n");
    walk("on", RoomStreamer.Policy.NEIGHBOURHOOD);
    walk("off", RoomStreamer.Policy.KEEP_ALL);
  }

  /** Enemies that do not die, all within two screens, after a player who runs, jumps and fires. */
  private static void crowd(
      int count, String target, Consumer<Simulation> draw, LongSupplier clock) {
    Game game = SampleImage.game();
    Trial way =
        new TrialPlanner(game, StartSettings.QUICK)
            .through(List.of(game.find("The Hive")), null, Rules.TERRAIN_ONLY, 1);
    Loadout ample = new Loadout(Inventory.NONE, 1_000_000, 0, 0, 0);
    Trial trial =
        new Trial(way.rooms(), Entrance.at(new Point(256, 176)), way.goal(), ample, way.rules(), 1);
    Behaviour<Hero> pacing =
        (self, live) ->
            self.press(
                Buttons.LIGHT
                    | (live.frame() / 40 % 2 == 0 ? Motion.LEFT : Motion.RIGHT)
                    | (live.frame() % 90 < 20 ? Motion.JUMP : 0));
    try (Simulation simulation =
        new Simulation(new RoomStreamer(game, RoomStreamer.Policy.ONE_ROOM, true), trial, pacing)) {
      Rng random = new Rng(1, 1);
      List<Enemy> records = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        records.add(
            new Enemy(
                KINDS[i % KINDS.length],
                random.between(96, 416),
                random.between(80, 112),
                0,
                0,
                0,
                0,
                60_000,
                1,
                8,
                8,
                0,
                0));
      }
      Population crowd =
          new Population(simulation.liveRoom(), records, false, new Pool<>(Foe::new), random);
      long[] times = new long[FRAMES];
      for (int frame = -WARM_UP; frame < FRAMES; frame++) {
        long start = clock.getAsLong();
        crowd.step();
        simulation.step();
        draw.accept(simulation);
        times[Math.max(0, frame)] = clock.getAsLong() - start;
      }
      Arrays.sort(times);
      double mean = Arrays.stream(times).average().orElseThrow() / 1e6;
      Bench.print(
          "| %d | %s | %.2f | %.2f | %.0f |%n",
          simulation.liveRoom().all(Foe.class).count(),
          target,
          mean,
          times[FRAMES * 99 / 100] / 1e6,
          1000 / mean);
    }
  }

  private static void headless(Game game) {
    Room room = game.find(game.room(0x8F92B3) != null ? "Gauntlet Entrance" : "Cinder Run");
    TrialPlanner trials = new TrialPlanner(game, StartSettings.QUICK.withItems("morph,bombs"));
    Bench.print(
        "%n| %s, enemies on | Crossed | Frames | CPU ms | Times real time |%n|---|--:|--:|--:|--:|%n",
        room.name());
    for (int[] seeds : new int[][] {{1, 1}, {2, 101}}) {
      long frames = 0;
      int crossed = 0;
      long start = cpu();
      for (int seed = seeds[0]; seed <= seeds[1]; seed++) {
        TrialResult result =
            Playtest.run(game, trials.through(List.of(room), null, Rules.DEFAULT, seed));
        frames += result.frames();
        crossed += result.crossed() ? 1 : 0;
      }
      double millis = (cpu() - start) / 1e6;
      Bench.print(
          "| Seeds %d to %d | %d | %d | %.0f | %.0f |%n",
          seeds[0],
          seeds[1],
          crossed,
          frames,
          millis,
          frames * 1000.0 / Simulation.STEPS_PER_SECOND / millis);
    }
  }

  /** Goes from door to door, depth first, and plays a second in each room. */
  private static void walk(String name, RoomStreamer.Policy policy) {
    Game game = Game.read(Bench.game().rom());
    Room start = game.rooms().get(0);
    RoomStreamer streamer = new RoomStreamer(game, policy, true);
    Trial trial =
        new TrialPlanner(game, StartSettings.QUICK).through(List.of(start), null, Rules.DEFAULT, 1);
    int rooms = Math.min(WALK, game.rooms().size());
    List<String> heaps = new ArrayList<>();
    int most = 0;
    try (Simulation simulation = new Simulation(streamer, trial, (self, live) -> {})) {
      Map<Integer, Integer> visits = new HashMap<>(Map.of(start.address(), 1));
      while (visits.size() < rooms) {
        Door door =
            simulation.liveRoom().room().room().doors().stream()
                .filter(each -> game.room(each.destination()) != null)
                .min(Comparator.comparing(each -> visits.getOrDefault(each.destination(), 0)))
                .orElseThrow();
        boolean fresh = visits.merge(door.destination(), 1, Integer::sum) == 1;
        simulation.pass(door);
        for (int frame = 0; frame < Simulation.STEPS_PER_SECOND; frame++) {
          simulation.step();
        }
        most = Math.max(most, streamer.held().size());
        if (fresh && visits.size() * 5 / rooms > heaps.size()) {
          // The serial collector leaves some garbage in place on all but every fourth pass.
          for (int pass = 0; pass < 4; pass++) {
            System.gc();
          }
          heaps.add(
              Bench.format(
                  "%.1f",
                  ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1048576.0));
        }
      }
    }
    Bench.print("| %s | %s | %d | %d |%n", name, String.join(", ", heaps), rooms, most);
  }

  private static long cpu() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
