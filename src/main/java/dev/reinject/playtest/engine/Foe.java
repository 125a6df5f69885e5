package dev.reinject.playtest.engine;

import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.physics.Ray;
import dev.reinject.playtest.combat.Action;
import dev.reinject.playtest.combat.Repertoires;
import dev.reinject.playtest.combat.Technique;
import dev.reinject.playtest.engine.locomotion.Carrier;

/** An enemy. These are pooled: {@link #reset} makes one as good as new. */
public final class Foe extends Actor {
  /** Frames that a hit stops it for. More would let steady fire pin it down; fewer, hardly show. */
  private static final int STAGGER = 10;

  private Figures species = Figures.NONE;
  private Motion motion = new Motion(species.body(), new Point(0, 0));
  private Behaviour<Foe> behaviour = (self, live) -> {};
  private int staggered;

  /**
   * The figures of a kind of enemy.
   *
   * @param damage of its touch; its blows are in proportion
   */
  public record Figures(int id, Body body, int health, int damage, boolean boss) {
    static final Figures NONE = new Figures(0, Body.SAMUS, 0, 0, false);
  }

  public void reset(Figures kind, Point feet, Behaviour<Foe> first) {
    motion = new Motion(kind.body(), feet);
    species = kind;
    behaviour = first;
    health = kind.health();
    staggered = 0;
    target = null;
    fighter.reset(kind.boss() ? Repertoires.BOSS : Repertoires.MINION);
    fitBox();
  }

  public void become(Behaviour<Foe> next) {
    behaviour = next;
  }

  public Behaviour<Foe> behaviour() {
    return behaviour;
  }

  public Figures species() {
    return species;
  }

  @Override
  public Motion motion() {
    return motion;
  }

  /** Whether it is reeling from a hit. */
  public boolean staggered() {
    return staggered > 0;
  }

  /** Moves for a frame under gravity, on the terrain and its platforms. */
  public void walk(int buttons, LiveRoom live) {
    Carrier.carryAll(live.platforms(), motion, buttons, live.frame(), live.terrain());
    motion.step(buttons, live.terrain());
  }

  /** Starts an action against a hero, if it is free to. */
  public void attack(Action action, Hero hero) {
    if (fighter.start(action, item -> true)) {
      target = hero;
    }
  }

  @Override
  void step(LiveRoom live) {
    // A boss shrugs hits off, or a combo would pin it down.
    if (staggered > 0) {
      staggered--;
      if (!species.boss()) {
        return;
      }
    }
    behaviour.act(this, live);
    fitBox();
    Hero near = live.nearestHero(this);
    if (!species.boss() && species.damage() > 0 && gap(near) <= Repertoires.MINION_REACH) {
      attack(Action.LIGHT, near);
    }
    Technique blow = fighter.step();
    if (blow != null) {
      Actor aimed = target != null ? target : near;
      Ray ray =
          Ray.of(centreX(), centreY(), aimed.centreX() - centreX(), aimed.centreY() - centreY());
      live.add(new Shot(this, blow, fighter.damage(blow, species.damage()), ray, null));
    }
  }

  @Override
  void touch(Entity other, LiveRoom live) {
    if (other instanceof Hero hero && present && species.damage() > 0 && !hero.rams(live)) {
      hero.receive(Action.LIGHT, species.damage(), centreX(), live);
    }
  }

  @Override
  void hurt(int damage, int fromX, LiveRoom live) {
    health -= damage;
    staggered = STAGGER;
    fighter.noteHurt();
    if (health <= 0) {
      present = false;
      live.tally().kills++;
    }
  }
}
