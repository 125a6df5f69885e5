package dev.reinject.playtest.engine;

import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Item;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.RoomDamage;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.physics.Ray;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.combat.Action;
import dev.reinject.playtest.combat.Repertoires;
import dev.reinject.playtest.combat.Technique;
import dev.reinject.playtest.engine.locomotion.Buttons;
import dev.reinject.playtest.engine.locomotion.Hazards;
import dev.reinject.playtest.engine.locomotion.Locomotion;
import dev.reinject.playtest.equipment.Kit;

/** Samus or her companion. Its behaviour presses buttons, as a player does. */
public final class Hero extends Actor {

  private static final int SAFE_AFTER_BLOW = 96;

  /** Pixels a frame. More gets her clear of an enemy sooner, but throws her off more ledges. */
  private static final double KNOCK_BACK = 1.5;

  private static final int RAM_DAMAGE = 500;

  private final Kit kit;
  private final boolean samus;
  private final Locomotion locomotion = new Locomotion();
  private Behaviour<Hero> behaviour = (self, live) -> {};
  private int buttons;
  private int held;
  private int safe;

  public Hero(Kit kit, boolean samus) {
    this.kit = kit;
    this.samus = samus;
    health = kit.energy();
  }

  /** Puts it at rest in the tallest pose that fits, and ends what it was doing. */
  public void place(Point feet, Terrain terrain) {
    motion().equip(kit.items());
    locomotion.place(feet, terrain);
    fighter.reset(Repertoires.HERO);
    target = null;
    safe = 0;
    fitBox();
  }

  public void revive() {
    health = kit.energy();
  }

  public void become(Behaviour<Hero> next) {
    behaviour = next;
  }

  /** Holds buttons for this frame. */
  public void press(int now) {
    buttons = now;
  }

  public Kit kit() {
    return kit;
  }

  public boolean isSamus() {
    return samus;
  }

  public Locomotion locomotion() {
    return locomotion;
  }

  @Override
  public Motion motion() {
    return locomotion.motion();
  }

  /** Whether it was hurt a moment ago, and can't be again yet. */
  public boolean recovering() {
    return safe > 0;
  }

  @Override
  boolean probes() {
    return true;
  }

  @Override
  void step(LiveRoom live) {
    held = buttons;
    buttons = 0;
    motion().equip(kit.items());
    behaviour.act(this, live);
    locomotion.step(buttons, live.frame(), live.blocks(), live.platforms());
    fitBox();
    if (motion().pose() == Pose.BALL) {
      layBombs(live);
    }
    fight(live);
    suffer(live);
  }

  /** Whether some of these buttons went down in this frame. */
  boolean pressed(int some) {
    return (buttons & ~held & some) != 0;
  }

  private void layBombs(LiveRoom live) {
    Weapon weapon = pressed(Buttons.HEAVY) ? Weapon.POWER_BOMB : Weapon.BOMB;
    if (pressed(Buttons.LIGHT | Buttons.HEAVY) && kit.usable(weapon)) {
      kit.spend(weapon);
      live.add(new Bomb(weapon, centreX(), centreY()));
    }
  }

  private void fight(LiveRoom live) {
    int wanted = motion().pose() == Pose.BALL ? buttons & Buttons.DEFEND : buttons;
    if ((wanted & Buttons.DEFEND) != 0) {
      fighter.start(Action.DEFENCE, kit::usable);
    } else if ((wanted & Buttons.SUPER) != 0) {
      fighter.start(Action.HEAVY, item -> item != Item.MISSILES && kit.usable(item));
    } else if ((wanted & (Buttons.HEAVY | Buttons.LIGHT)) != 0) {
      fighter.start((wanted & Buttons.HEAVY) != 0 ? Action.HEAVY : Action.LIGHT, kit::usable);
    }
    Technique blow = fighter.step();
    if (blow != null) {
      Weapon weapon =
          blow.action() == Action.LIGHT
              ? Weapon.BEAM
              : blow.needs() == Item.SUPERS ? Weapon.SUPER : Weapon.MISSILE;
      kit.spend(weapon);
      int dy = Buttons.aimY(buttons);
      int dx = Buttons.aimX(buttons) == 0 && dy == 0 ? motion().facing() : Buttons.aimX(buttons);
      int damage = fighter.damage(blow, Repertoires.BEAM_DAMAGE);
      live.add(new Shot(this, blow, damage, Ray.fromGun(motion(), dx, dy), weapon));
    }
  }

  private void suffer(LiveRoom live) {
    safe = Math.max(0, safe - 1);
    lose(Hazards.drain(motion(), live.terrain()), live);
    int spikes = safe > 0 ? 0 : Hazards.spikes(motion(), live.terrain());
    if (spikes > 0) {
      lose(spikes * RoomDamage.share(kit.items()), live);
      safe = RoomDamage.INVINCIBLE_FRAMES;
    }
  }

  /** Whether its speed or spin hurts enemies, instead of the other way round. */
  boolean rams(LiveRoom live) {
    return locomotion.ram(live.terrain()) != null;
  }

  @Override
  void touch(Entity other, LiveRoom live) {
    if (other instanceof Foe foe && !foe.staggered() && rams(live)) {
      foe.receive(Action.LIGHT, RAM_DAMAGE, centreX(), live);
    }
  }

  @Override
  void hurt(int damage, int fromX, LiveRoom live) {
    if (safe == 0) {
      lose(damage * RoomDamage.share(kit.items()), live);
      fighter.noteHurt();
      safe = SAFE_AFTER_BLOW;
      motion().launch(fromX > centreX() ? -KNOCK_BACK : KNOCK_BACK, -KNOCK_BACK);
    }
  }

  private void lose(double energy, LiveRoom live) {
    double lost = Math.min(health, energy);
    health -= lost;
    live.tally().damage += equals(live.player()) ? lost : 0;
    present &= health > 0;
  }
}
