package dev.reinject.playtest;

import dev.reinject.game.BlockType;
import dev.reinject.game.Condition;
import dev.reinject.game.Enemy;
import dev.reinject.game.Plm;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.route.Drawing;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Surroundings;
import dev.reinject.playtest.bot.Bot;
import dev.reinject.playtest.enemy.Population;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.engine.Pool;
import dev.reinject.playtest.engine.Tally;
import dev.reinject.playtest.equipment.DoorCaps;
import dev.reinject.playtest.equipment.Kit;
import dev.reinject.playtest.map.LoadedRoom;
import dev.reinject.playtest.map.SavedProgress;
import dev.reinject.quickstart.Loadout;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A room made from a {@link Drawing}, with Samus at its S. */
public final class Arena {
  public final Kit kit;
  public final Hero samus;
  public final Tally tally = new Tally();
  public final SavedProgress progress = new SavedProgress();
  public final Pool<Foe> pool = new Pool<>(Foe::new);
  public final LiveRoom live;
  public final Population population;
  private final Drawing drawing;

  public Arena(Drawing drawing, String items, Enemy... enemies) {
    this(drawing, items, 0, enemies);
  }

  public Arena(Drawing drawing, String items, int quota, Enemy... enemies) {
    this.drawing = drawing;
    kit = new Kit(new Loadout(Inventory.parse(items), 999, 10, 10, 10));
    samus = new Hero(kit, true);
    RoomMap map = drawing.map(Inventory.NONE);
    Surroundings around = map.terrain().surroundings();
    RoomState state =
        new RoomState(
            0,
            Condition.ALWAYS,
            0,
            0,
            0,
            List.of(),
            List.of(enemies),
            quota,
            around.plms(),
            List.of(),
            0,
            0,
            0,
            0);
    Room room =
        new Room(
            0x8F8000, 0, "Arena", 0, around.area(), 0, 0, 1, 1, List.of(state), around.doors());
    LoadedRoom loaded = new LoadedRoom(room, state, drawing.level(), map, List.of(), null);
    live =
        new LiveRoom(
            loaded, progress, new DoorCaps(loaded, progress, true), tally, samus, drawing.start());
    population = new Population(live, state.enemies(), true, pool, new Rng(1, 0));
  }

  /** A closed hall, with Samus on the floor in a column. */
  public static Drawing hall(int width, int height, int column) {
    List<String> rows = new ArrayList<>(List.of("#".repeat(width)));
    for (int y = 1; y < height - 1; y++) {
      StringBuilder row = new StringBuilder("#" + ".".repeat(width - 2) + "#");
      if (y == height - 2) {
        row.setCharAt(column, 'S');
      }
      rows.add(row.toString());
    }
    rows.add("#".repeat(width));
    return Drawing.of(rows.toArray(String[]::new));
  }

  /** Adds an upright cap, with the stored blocks that its PLM relies on. */
  public static Drawing capped(Drawing room, Plm cap) {
    for (int i = 1; i < 4; i++) {
      room.level()
          .setType(
              room.level().cell(cap.x(), cap.y() + i), BlockType.VERTICAL_EXTENSION, -i & 0xFF);
    }
    return room.with(cap);
  }

  /** An enemy that fills a block and does 10 damage. */
  public static Enemy enemy(int id, int x, int y, int health) {
    return new Enemy(id, x * 16 + 8, y * 16 + 8, 0, 0, 0, 0, health, 10, 8, 8, 0, 0);
  }

  public void run(int frames) {
    for (int i = 0; i < frames; i++) {
      population.step();
      live.step();
    }
  }

  /** Plays until something holds, and says whether it came to that in time. */
  public boolean runUntil(int frames, BooleanSupplier done) {
    for (int i = 0; i < frames && !done.getAsBoolean(); i++) {
      run(1);
    }
    return done.getAsBoolean();
  }

  public void hold(int buttons, int frames) {
    samus.become((self, unused) -> self.press(buttons));
    run(frames);
    samus.become((self, unused) -> {});
  }

  /** Whether the bot gets Samus out by door 0. */
  public boolean botLeaves() {
    Goal exit = drawing.map(Inventory.NONE).exit(0);
    Bot bot = new Bot(Bot.Role.CROSS, () -> exit, samus, live, population, false);
    samus.become(bot);
    runUntil(4000, () -> live.exit() != null || bot.stuck() != null);
    return live.exit() != null;
  }

  public List<Foe> foes() {
    return live.all(Foe.class).toList();
  }
}
