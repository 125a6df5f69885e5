package dev.reinject.playtest;

import dev.reinject.game.Door;
import dev.reinject.game.Enemy;
import dev.reinject.game.Room;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.Entrance;
import dev.reinject.playtest.bot.Bot;
import dev.reinject.playtest.enemy.Population;
import dev.reinject.playtest.engine.Behaviour;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.engine.Pool;
import dev.reinject.playtest.engine.Tally;
import dev.reinject.playtest.equipment.DoorCaps;
import dev.reinject.playtest.equipment.Kit;
import dev.reinject.playtest.map.LoadedRoom;
import dev.reinject.playtest.map.RoomStreamer;
import dev.reinject.playtest.map.SavedProgress;
import dev.reinject.rom.Edition;
import dev.reinject.wfc.Rng;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The engine that both the bot and the window run: heroes in a streamed world, one frame a step. It
 * reads no clock, so the same trial and input give the same frames.
 */
public final class Simulation implements AutoCloseable {
  public static final int STEPS_PER_SECOND = 60;

  /** What the hero that the player does not control is doing. */
  public enum Orders {
    FOLLOW,
    LEAD,
    STAY
  }

  private final RoomStreamer streamer;
  private final Rules rules;
  private final Itinerary itinerary;
  private final @Nullable Behaviour<Hero> human;
  private final boolean sample;
  private final Rng random;
  private final Kit kit;
  private final SavedProgress progress = new SavedProgress();
  private final Tally tally = new Tally();
  private final Pool<Foe> pool = new Pool<>(Foe::new);
  private Hero player;
  private @Nullable Hero companion;
  private Orders orders = Orders.FOLLOW;
  private Visit visit;
  private @Nullable Bot bot;
  private int frames;
  private int deaths;

  /** One stay in a room, from coming in until leaving or dying. */
  private final class Visit {
    final Entrance entrance;
    final LiveRoom live;
    final Population population;
    private @Nullable Goal goal;
    private boolean chosen;

    Visit(LoadedRoom room, Entrance entrance) {
      this.entrance = entrance;
      DoorCaps locks = new DoorCaps(room, progress, rules.locks());
      live = new LiveRoom(room, progress, locks, tally, player, entrance.feet());
      List<Enemy> steps =
          room.map().terrain().surroundings().footholds().stream()
              .filter(enemy -> Population.isStep(enemy, kit.items()))
              .toList();
      List<Enemy> others =
          room.state().enemies().stream()
              .filter(enemy -> rules.enemies() && !steps.contains(enemy))
              .toList();
      population = new Population(live, others, sample, pool, random);
      population.addSteps(steps, rules.enemies());
    }

    @Nullable Goal goal() {
      if (!chosen) {
        chosen = true;
        goal = itinerary.goal(live.room(), entrance, kit.items());
      }
      return goal;
    }
  }

  /** A trial at its start. The player is {@code human}, or a bot if that is null. */
  public Simulation(RoomStreamer streamer, Trial trial, @Nullable Behaviour<Hero> human) {
    this.streamer = streamer;
    this.human = human;
    rules = trial.rules();
    itinerary = new Itinerary(streamer.game(), trial);
    sample = Edition.of(streamer.game().rom()) == Edition.SAMPLE;
    random = new Rng(trial.seed(), 0);
    kit = new Kit(trial.loadout());
    player = new Hero(kit, true);
    companion = rules.companion() ? new Hero(kit, false) : null;
    visit = new Visit(streamer.enter(trial.rooms().get(0)), trial.entrance());
    gather();
  }

  /** Plays one frame. If the player died in the last, the room starts again first. */
  public void step() {
    if (!player.present()) {
      restart();
    }
    frames++;
    visit.population.step();
    visit.live.step();
    deaths += player.present() ? 0 : 1;
  }

  /** Puts the heroes back at the entrance with full energy, and restores the blocks and enemies. */
  public void restart() {
    player.revive();
    if (companion != null) {
      companion.revive();
    }
    enter(visit.live.room(), visit.entrance);
  }

  /** Takes the heroes through a door, and says whether it leads to a room that can be entered. */
  public boolean pass(Door door) {
    Room next = streamer.game().room(door.destination());
    if (next == null || !door.screen().intersects(next.bounds())) {
      return false;
    }
    LoadedRoom loaded = streamer.enter(next);
    itinerary.entered(next);
    enter(loaded, Objects.requireNonNull(loaded.entranceBy(door)));
    return true;
  }

  private void enter(LoadedRoom room, Entrance entrance) {
    visit.population.dismiss();
    visit = new Visit(room, entrance);
    gather();
  }

  /** Brings the companion in beside the player, or has it join where the room says. */
  private void gather() {
    Point feet = visit.entrance.feet();
    Point joins = visit.population.companion();
    if (companion == null && joins != null) {
      companion = new Hero(kit, false);
      feet = joins;
    }
    if (companion != null) {
      if (companion.health() <= 0) {
        companion.revive();
      }
      companion.place(feet, visit.live.terrain());
      visit.live.add(companion);
    }
    assignRoles();
  }

  /** Swaps control with the companion, if there is one in play. */
  public void tag() {
    Hero other = companion;
    if (other != null && other.present() && player.present()) {
      companion = player;
      player = other;
      visit.live.control(player);
      assignRoles();
    }
  }

  public void order(Orders next) {
    orders = next;
    assignRoles();
  }

  private void assignRoles() {
    if (human != null) {
      player.become(human);
    } else {
      bot = bot(Bot.Role.CROSS, player);
      player.become(bot);
    }
    if (companion != null) {
      companion.become(
          switch (orders) {
            case FOLLOW -> bot(Bot.Role.FOLLOW, companion);
            case LEAD -> bot(Bot.Role.LEAD, companion);
            case STAY -> (self, live) -> {};
          });
    }
  }

  private Bot bot(Bot.Role role, Hero hero) {
    return new Bot(role, visit::goal, hero, visit.live, visit.population, role != Bot.Role.CROSS);
  }

  public LiveRoom liveRoom() {
    return visit.live;
  }

  /** The companion, or null if there is none or it is down until the next room. */
  public @Nullable Hero companion() {
    return companion != null && companion.present() ? companion : null;
  }

  public Orders orders() {
    return orders;
  }

  /** What has happened so far, and why the run ended if it failed. */
  public TrialResult result(boolean crossed, @Nullable String reason) {
    int rooms = itinerary.passed() + (crossed ? 1 : 0);
    return new TrialResult(
        crossed, frames, (int) Math.round(tally.damage()), deaths, tally.kills(), rooms, reason);
  }

  public Tally tally() {
    return tally;
  }

  int deaths() {
    return deaths;
  }

  @Nullable Goal goal() {
    return visit.goal();
  }

  /** Whether the player has got to the end of the trial. */
  public boolean atGoal() {
    return itinerary.isDone(visit.live);
  }

  Bot bot() {
    return Objects.requireNonNull(bot, "a human is playing");
  }

  Pool<Foe> pool() {
    return pool;
  }

  @Override
  public void close() {
    streamer.close();
  }
}
