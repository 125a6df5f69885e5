package dev.reinject.playtest.engine;

import dev.reinject.game.Door;
import dev.reinject.game.Item;
import dev.reinject.game.Plm;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.engine.locomotion.Buttons;
import dev.reinject.playtest.equipment.DoorCaps;
import dev.reinject.playtest.map.LoadedRoom;
import dev.reinject.playtest.map.SavedProgress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One visit to a room: its blocks and entities, stepped sixty times a second. */
public final class LiveRoom {
  private final LoadedRoom room;
  private final SavedProgress progress;
  private final Tally tally;
  private final Blocks blocks;
  private final Contacts contacts = new Contacts();
  private final List<Entity> entities = new ArrayList<>();
  private final List<Hero> heroes = new ArrayList<>();
  private final List<Platform> platforms = new ArrayList<>();
  private final List<Barrier> barriers = new ArrayList<>();
  private Hero player;
  private int frame;

  /** The room with its items, and the hero whom the player controls at an entrance. */
  public LiveRoom(
      LoadedRoom room,
      SavedProgress progress,
      DoorCaps locks,
      Tally tally,
      Hero player,
      Point feet) {
    this.room = room;
    this.progress = progress;
    this.tally = tally;
    this.player = player;
    blocks = new Blocks(room.map().terrain(), locks);
    // Doors push her in through whatever is in the way.
    Rect landing =
        Rect.between(
            (feet.x() - 5) >> 4,
            (feet.y() - Body.SAMUS.standing()) >> 4,
            (feet.x() + 4) >> 4,
            feet.blockY());
    for (Rect cap : landing.filter((x, y) -> terrain().block(x, y) == Block.CAP)) {
      blocks.open(cap.x(), cap.y(), 0);
    }
    player.place(feet, terrain());
    add(player);
    List<Plm> plms = room.state().plms();
    for (int i = 0; i < plms.size(); i++) {
      Item item = plms.get(i).item();
      Plm plm = plms.get(i);
      if (progress.isDone(room.room(), i) && terrain().block(plm.x(), plm.y()).opens()) {
        blocks.open(plm.x(), plm.y(), 0);
      } else if (item != null && !progress.isDone(room.room(), i)) {
        add(new Pickup(plm, i, item));
      }
    }
  }

  /** Puts an entity in play. It first moves in the next frame. */
  public void add(Entity entity) {
    entity.present = true;
    entities.add(entity);
    if (entity instanceof Hero hero) {
      heroes.add(hero);
    } else if (entity instanceof Platform platform) {
      platforms.add(platform);
    } else if (entity instanceof Barrier barrier) {
      barriers.add(barrier);
    }
  }

  /** Takes an enemy out of play at once, so that it can be reused. */
  public void remove(Foe foe) {
    foe.present = false;
    entities.remove(foe);
  }

  public void step() {
    blocks.step(++frame, heroes);
    for (int i = 0, count = entities.size(); i < count; i++) {
      entities.get(i).step(this);
    }
    contacts.deliver(entities, this);
    entities.removeIf(entity -> !entity.present);
    heroes.removeIf(hero -> !hero.present);
  }

  /** The door that the player leaves by now, or null. */
  public @Nullable Door exit() {
    int index = player.present ? player.locomotion().door(terrain()) : -1;
    if (index < 0 && player.pressed(Buttons.RIDE)) {
      for (Goal goal : room.map().goals()) {
        if (isElevator(goal) && player.locomotion().standsOn(goal.blocks())) {
          index = goal.index();
        }
      }
    }
    return index < 0 ? null : room.room().doors().get(index);
  }

  public boolean isElevator(Goal goal) {
    return goal.isExit() && terrain().block(goal.blocks().x(), goal.blocks().y()) == Block.PAD;
  }

  /** Gives the player another hero to control. */
  public void control(Hero hero) {
    player = hero;
  }

  public Hero nearestHero(Entity to) {
    Hero nearest = player;
    for (int i = 0; i < heroes.size(); i++) {
      nearest = to.gap(heroes.get(i)) < to.gap(nearest) ? heroes.get(i) : nearest;
    }
    return nearest;
  }

  /** The entities of one class, in the order that they appeared. */
  public <E extends Entity> Stream<E> all(Class<E> kind) {
    return entities.stream().filter(kind::isInstance).map(kind::cast);
  }

  public List<Entity> entities() {
    return Collections.unmodifiableList(entities);
  }

  public List<Hero> heroes() {
    return heroes;
  }

  public List<Platform> platforms() {
    return platforms;
  }

  public List<Barrier> barriers() {
    return barriers;
  }

  public Hero player() {
    return player;
  }

  public LoadedRoom room() {
    return room;
  }

  public Blocks blocks() {
    return blocks;
  }

  public Terrain terrain() {
    return blocks.terrain();
  }

  public SavedProgress progress() {
    return progress;
  }

  Tally tally() {
    return tally;
  }

  /** The number of the frame being played, or last played, from 1. */
  public int frame() {
    return frame;
  }
}
