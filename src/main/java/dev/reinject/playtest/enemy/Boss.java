package dev.reinject.playtest.enemy;

import dev.reinject.playtest.combat.Tactics;
import dev.reinject.playtest.engine.Behaviour;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;

/** Chooses its actions by {@link Tactics}, and closes in between them. */
final class Boss implements Behaviour<Foe> {
  // Pixels within which it attacks, and to which it closes in. More makes it easier to dodge.
  private static final int RANGE = 150;
  private static final int DISTANCE = 56;

  private final Tactics tactics = new Tactics();
  private final Behaviour<Foe> approach;

  Boss(Behaviour<Foe> approach) {
    this.approach = approach;
  }

  @Override
  public void act(Foe self, LiveRoom live) {
    Hero target = live.nearestHero(self);
    if (self.gap(target) <= RANGE && self.fighter().settled()) {
      self.attack(tactics.next(self.fighter()), target);
    }
    if (self.gap(target) > DISTANCE && !self.fighter().guarding()) {
      approach.act(self, live);
    }
  }
}
