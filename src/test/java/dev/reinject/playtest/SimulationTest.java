package dev.reinject.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Game;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.terrain.Block;
import dev.reinject.playtest.engine.Barrier;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.engine.Pickup;
import dev.reinject.playtest.engine.Plate;
import dev.reinject.playtest.map.RoomStreamer;
import dev.reinject.quickstart.StartSettings;
import dev.reinject.sample.SampleImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The systems together, in the sample world. */
class SimulationTest {
  private static final Rules LOCKED = new Rules(true, true, false);

  private final Game game = SampleImage.game();
  private int buttons;

  private Trial trial(Rules rules, long seed, String... rooms) {
    StartSettings fromTheEast = StartSettings.QUICK.atDoor(0).withEnergy(299);
    return new TrialPlanner(game, fromTheEast)
        .through(Stream.of(rooms).map(game::find).toList(), null, rules, seed);
  }

  private Simulation byHand(Trial trial) {
    RoomStreamer streamer = new RoomStreamer(game, RoomStreamer.Policy.NEIGHBOURHOOD, false);
    return new Simulation(streamer, trial, (self, live) -> self.press(buttons));
  }

  private void hold(Simulation simulation, int pressed, int frames) {
    buttons = pressed;
    for (int i = 0; i < frames; i++) {
      simulation.step();
    }
  }

  @Test
  void theBotPlaysThroughEverySystemToTheBoss() {
    for (int seed = 1; seed <= 3; seed++) {
      TrialResult result =
          Playtest.run(
              game,
              trial(
                  LOCKED,
                  seed,
                  "Ledge Hall",
                  "Twin Gate",
                  "The Hive",
                  "Warden Den",
                  "Menagerie",
                  "Reliquary"));
      assertThat(result.reason()).isNull();
      assertThat(result.rooms()).isEqualTo(6);
      assertThat(result.kills()).as("two waves of three, and the boss").isGreaterThanOrEqualTo(7);
    }
  }

  @Test
  void aSeedDecidesEveryFrame() {
    Function<Integer, List<Rect>> frames =
        seed -> {
          List<Rect> boxes = new ArrayList<>();
          Playtest.run(
              game,
              trial(LOCKED, seed, "Twin Gate", "The Hive"),
              false,
              simulation ->
                  simulation.liveRoom().entities().forEach(entity -> boxes.add(entity.box())));
          return boxes;
        };
    List<Rect> first = frames.apply(1);
    assertThat(frames.apply(1).equals(first)).isTrue();
    assertThat(IntStream.rangeClosed(2, 5).anyMatch(seed -> !frames.apply(seed).equals(first)))
        .isTrue();
  }

  @Test
  void itemsTakenAndDoorsOpenedOutlastTheirRoom() {
    RoomStreamer streamer = new RoomStreamer(game, RoomStreamer.Policy.NEIGHBOURHOOD, false);
    try (Simulation simulation =
        new Simulation(streamer, trial(LOCKED, 1, "Ledge Hall", "Twin Gate", "The Hive"), null)) {
      assertThat(simulation.liveRoom().all(Pickup.class)).hasSize(1);
      assertThat(simulation.liveRoom().terrain().block(1, 7)).isEqualTo(Block.CAP);
      assertThat(Playtest.play(simulation, unused -> {}).crossed()).isTrue();
      assertThat(streamer.held()).doesNotContain(game.find("Ledge Hall").address());
      simulation.pass(game.find("The Hive").doors().get(0));
      simulation.pass(game.find("Twin Gate").doors().get(0));
      assertThat(simulation.liveRoom().room().room().name()).isEqualTo("Ledge Hall");
      assertThat(simulation.liveRoom().all(Pickup.class)).isEmpty();
      assertThat(simulation.liveRoom().terrain().block(1, 7)).isEqualTo(Block.AIR);
    }
  }

  @Test
  void restartingRestoresTheEnemiesFromThePool() {
    RoomStreamer streamer = new RoomStreamer(game, RoomStreamer.Policy.ONE_ROOM, false);
    try (Simulation simulation = new Simulation(streamer, trial(LOCKED, 1, "The Hive"), null)) {
      assertThat(Playtest.play(simulation, unused -> {}).kills()).isEqualTo(6);
      simulation.restart();
      // The door stays open, so this time she kills only those that get in her way.
      assertThat(Playtest.play(simulation, unused -> {}).kills()).isBetween(7, 12);
      assertThat(simulation.pool().created()).isEqualTo(3);
    }
  }

  @Test
  void oneCharacterAloneCannotPassTheBarrier() {
    try (Simulation simulation = byHand(trial(LOCKED, 1, "Twin Gate"))) {
      simulation.order(Simulation.Orders.STAY);
      int stays = simulation.companion().centreX();
      hold(simulation, Motion.LEFT | Motion.RUN, 400);
      assertThat(simulation.liveRoom().barriers().get(0).side(simulation.liveRoom().player()))
          .isEqualTo(1);
      assertThat(simulation.companion().centreX()).isEqualTo(stays);
    }
  }

  @Test
  void taggingLeavesOneOnThePlateWhileTheOtherGoesThrough() {
    try (Simulation simulation = byHand(trial(LOCKED, 1, "Twin Gate"))) {
      LiveRoom live = simulation.liveRoom();
      Hero samus = live.player();
      Barrier barrier = live.barriers().get(0);
      simulation.order(Simulation.Orders.STAY);
      for (int frame = 0; frame < 300 && live.all(Plate.class).noneMatch(Plate::held); frame++) {
        hold(simulation, Motion.LEFT, 1);
      }
      simulation.tag();
      hold(simulation, Motion.LEFT, 200);
      assertThat(simulation.companion()).isSameAs(samus);
      assertThat(barrier.side(live.player())).isEqualTo(-1);
      assertThat(barrier.side(samus)).isEqualTo(1);
    }
  }

  @Test
  void aFollowerHoldsThePlateByItself() {
    try (Simulation simulation = byHand(trial(LOCKED, 1, "Twin Gate"))) {
      hold(simulation, Motion.LEFT, 500);
      assertThat(simulation.liveRoom().barriers().get(0).side(simulation.liveRoom().player()))
          .isEqualTo(-1);
    }
  }

  @Test
  void aCompanionLeadsTheWayAndWaitsForHer() {
    try (Simulation simulation = byHand(trial(new Rules(false, false, true), 1, "Ledge Hall"))) {
      Hero samus = simulation.liveRoom().player();
      simulation.order(Simulation.Orders.LEAD);
      hold(simulation, 0, 400);
      assertThat(samus.centreX() - simulation.companion().centreX()).isBetween(100, 260);
      samus.place(new Point(5 * 16, 10 * 16), simulation.liveRoom().terrain());
      simulation.companion().place(new Point(4 * 16, 10 * 16), simulation.liveRoom().terrain());
      hold(simulation, 0, 200);
      assertThat(simulation.companion().locomotion().door(simulation.liveRoom().terrain()))
          .isEqualTo(1);
    }
  }

  @Test
  void aCompanionFightsWhileSheDoesNothing() {
    try (Simulation simulation = byHand(trial(new Rules(true, false, true), 1, "The Hive"))) {
      hold(simulation, Motion.LEFT, 100);
      hold(simulation, 0, 900);
      assertThat(simulation.tally().kills()).isGreaterThanOrEqualTo(3);
    }
  }

  @Test
  void theBotPlaysEveryCrossingOfTheSample() {
    for (Room room : game.rooms()) {
      Trial trial =
          new TrialPlanner(game, StartSettings.QUICK)
              .through(List.of(room), null, Rules.TERRAIN_ONLY, 1);
      assertThat(Playtest.run(game, trial).reason()).as(room.name()).isNull();
    }
  }
}
