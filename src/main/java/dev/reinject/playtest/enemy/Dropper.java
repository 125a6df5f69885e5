package dev.reinject.playtest.enemy;

import dev.reinject.playtest.engine.Behaviour;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;

/** Hangs from the ceiling until a hero passes below, then drops and takes to the ground. */
record Dropper(Behaviour<Foe> dropped) implements Behaviour<Foe> {
  /** Pixels to either side. With more it lands before she gets there; with fewer, behind her. */
  private static final int TRIGGER = 40;

  @Override
  public void act(Foe self, LiveRoom live) {
    Hero hero = live.nearestHero(self);
    if (Math.abs(hero.centreX() - self.centreX()) < TRIGGER
        && hero.centreY() > self.centreY()
        && self.sees(hero, live.terrain())) {
      self.become(dropped);
    }
  }
}
