package dev.reinject.playtest.engine;

import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Item;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.physics.Ray;
import dev.reinject.playtest.combat.Action;
import dev.reinject.playtest.combat.Technique;
import org.jspecify.annotations.Nullable;

/** A blow on its way. It hurts the other side, and a hero's opens blocks. */
public final class Shot extends Entity {
  public static final int RADIUS = 4;

  private final Actor owner;
  private final Technique move;
  private final int damage;
  private final Ray ray;
  private final @Nullable Weapon weapon;
  private final int reach;
  private int flown;

  /** An enemy's has no weapon. */
  Shot(Actor owner, Technique move, int damage, Ray ray, @Nullable Weapon weapon) {
    this.owner = owner;
    this.move = move;
    this.damage = damage;
    this.ray = ray;
    this.weapon = weapon;
    reach = move.reach() + (weapon == null ? owner.motion().body().radius() : 0);
    centreOn(ray.fromX(), ray.fromY(), RADIUS, RADIUS);
  }

  /** Whether a weapon's shots go through walls. */
  public static boolean pierces(@Nullable Weapon weapon, Inventory items) {
    return weapon == Weapon.BEAM && items.has(Item.WAVE);
  }

  public Action action() {
    return move.action();
  }

  public boolean hostile() {
    return weapon == null;
  }

  @Override
  boolean probes() {
    return !hostile();
  }

  @Override
  void step(LiveRoom live) {
    for (int last = flown + move.speed(); present && flown < last; flown++) {
      int x = ray.x(flown);
      int y = ray.y(flown);
      centreOn(x, y, RADIUS, RADIUS);
      boolean stopped = false;
      if (live.terrain().filledAt(x, y)) {
        boolean opened = weapon != null && live.blocks().strike(x >> 4, y >> 4, weapon);
        stopped = opened || !pierces(weapon, owner.motion().inventory());
      }
      if (stopped || flown >= reach) {
        spend();
      }
    }
  }

  @Override
  void touch(Entity other, LiveRoom live) {
    if (present
        && other.present
        && other instanceof Actor actor
        && (actor instanceof Hero) == hostile()) {
      if (actor.receive(move.action(), damage, centreX(), live)) {
        owner.fighter.noteHit(actor.equals(owner.target));
      }
      spend();
    }
    if (present && other instanceof Platform platform && freezes(weapon, platform)) {
      platform.freeze(live.frame());
      spend();
    }
  }

  /** Whether a weapon's shot freezes a platform. A room has such only if she has the Ice Beam. */
  public static boolean freezes(@Nullable Weapon weapon, Platform platform) {
    return weapon == Weapon.BEAM && platform.kind() == Platform.PlatformKind.FREEZABLE;
  }

  private void spend() {
    present = false;
    owner.fighter.noteBlowSpent();
  }
}
