package dev.reinject.playtest.enemy;

import dev.reinject.movement.Terrain;
import dev.reinject.playtest.combat.Repertoires;
import dev.reinject.playtest.engine.Behaviour;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.Ray;
import dev.reinject.playtest.engine.Stage;
import org.jspecify.annotations.Nullable;

/** Flies at its target, feeling ahead and steering round walls. Badly hurt, it lands and walks. */
final class Flyer implements Behaviour<Foe> {
  private static final double SPEED = 1;
  private static final int FEELER = 12;
  private static final double HALF_ROOT = Math.sqrt(0.5);

  private final @Nullable Behaviour<Foe> landed;

  /** The way it turns from a wall. Keeping to one is what takes it round a corner. */
  private final int hand;

  private double headingX;
  private double headingY;
  private int detour;

  /** It never lands if {@code landed} is null. */
  Flyer(int hand, @Nullable Behaviour<Foe> landed) {
    this.hand = hand;
    this.landed = landed;
    headingX = hand;
  }

  @Override
  public void act(Foe self, Stage stage) {
    if (landed != null && 2 * self.health() <= self.species().health()) {
      self.become(landed);
      return;
    }
    Hero target = stage.nearestHero(self);
    int gap = self.gap(target);
    if (gap > Hunter.NOTICE || gap < Repertoires.MINION_REACH / 2) {
      return;
    }
    Terrain terrain = stage.terrain();
    Ray line = Ray.of(0, 0, target.centreX() - self.centreX(), target.centreY() - self.centreY());
    if (detour > 0 && !Ray.sees(self, target, terrain)) {
      // Bearing back towards the wall keeps it close, and turns it round the far side.
      if (--detour % FEELER == 0) {
        turn(-hand);
      }
    } else {
      detour = 0;
      headingX = line.dx();
      headingY = line.dy();
    }
    for (int tries = 0; tries < 8 && blocked(self, terrain); tries++) {
      turn(hand);
      detour = 4 * FEELER;
    }
    self.motion().push(headingX * SPEED, headingY * SPEED, terrain);
  }

  private void turn(int way) {
    double x = headingX;
    headingX = (x - way * headingY) * HALF_ROOT;
    headingY = (headingY + way * x) * HALF_ROOT;
  }

  private boolean blocked(Foe self, Terrain terrain) {
    int x = self.centreX() + (int) (headingX * FEELER / 2);
    int y = self.centreY() + (int) (headingY * FEELER / 2);
    int radiusX = self.motion().body().radius() - 1;
    int radiusY = self.motion().height() / 2 - 1;
    return terrain.filledAt(x - radiusX, y - radiusY)
        || terrain.filledAt(x + radiusX, y - radiusY)
        || terrain.filledAt(x - radiusX, y + radiusY)
        || terrain.filledAt(x + radiusX, y + radiusY);
  }
}
