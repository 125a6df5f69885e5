package dev.reinject.playtest.enemy;

import dev.reinject.game.Level;
import dev.reinject.movement.physics.Ray;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.combat.Repertoires;
import dev.reinject.playtest.engine.Behaviour;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import org.jspecify.annotations.Nullable;

/** Flies at its target, feeling ahead and steering round walls. Badly hurt, it lands and walks. */
final class Flyer implements Behaviour<Foe> {
  /** Pixels a frame. More makes it harder to outrun; with fewer it is no threat. */
  private static final double SPEED = 1;

  /**
   * Pixels that it looks ahead for walls. More would turn it earlier, and keep it out of narrow
   * gaps.
   */
  private static final int FEELER = 12;

  private static final double HALF_ROOT = Math.sqrt(0.5);

  private final @Nullable Behaviour<Foe> landed;

  /** The way it turns from a wall. Keeping to one through a detour takes it round a corner. */
  private int hand;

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
  public void act(Foe self, LiveRoom live) {
    if (landed != null && 2 * self.health() <= self.species().health()) {
      self.become(landed);
      return;
    }
    Hero target = live.nearestHero(self);
    int gap = self.gap(target);
    if (gap > Hunter.NOTICE || gap < Repertoires.MINION_REACH / 2) {
      return;
    }
    Terrain terrain = live.terrain();
    Ray line = Ray.of(0, 0, target.centreX() - self.centreX(), target.centreY() - self.centreY());
    if (detour > 0 && !self.sees(target, terrain)) {
      // Bearing back towards the wall keeps it close, and turns it round the far side.
      if (--detour % FEELER == 0) {
        turn(-hand);
      }
    } else {
      detour = 0;
      headingX = line.dx();
      headingY = line.dy();
      if (blocked(self, terrain)) {
        hand = toOpening(self, -hand, terrain) < toOpening(self, hand, terrain) ? -hand : hand;
      }
    }
    for (int tries = 0; tries < 8 && blocked(self, terrain); tries++) {
      turn(hand);
      detour = 4 * FEELER;
    }
    self.motion().push(headingX * SPEED, headingY * SPEED, terrain);
  }

  /** How far it is along the wall ahead, to one side, until the wall ends. */
  private int toOpening(Foe self, int side, Terrain terrain) {
    boolean upright = Math.abs(headingX) >= Math.abs(headingY);
    int aheadX = upright ? (int) Math.signum(headingX) : 0;
    int aheadY = upright ? 0 : (int) Math.signum(headingY);
    Ray along = Ray.of(self.centreX(), self.centreY(), -side * aheadY, side * aheadX);
    int free = along.clearFor(terrain, Hunter.NOTICE);
    int depth = self.motion().body().radius() + Level.BLOCK;
    for (int at = 0; at < free; at += Level.BLOCK / 2) {
      if (!terrain.filledAt(along.x(at) + aheadX * depth, along.y(at) + aheadY * depth)) {
        return at;
      }
    }
    return Integer.MAX_VALUE;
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
