package dev.reinject.playtest.engine;

import dev.reinject.game.Rect;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.combat.Action;
import dev.reinject.playtest.engine.locomotion.Carrier;

/**
 * A ledge, lift or frozen enemy that can be jumped through from below. Its position depends only on
 * the frame and on when it was frozen, so a bot can foresee it.
 */
public final class Platform extends Entity implements Carrier {
  /** How a platform treats what stands on it. */
  public enum PlatformKind {
    FIXED,
    /** Goes to and fro, and takes its riders along. */
    MOVING,
    /** Lets go of whoever holds down. */
    DROP_THROUGH,
    /** An enemy that goes to and fro, and holds her only while the Ice Beam has stopped it. */
    FREEZABLE
  }

  /** More than anything falls in a frame. */
  private static final int CATCH = 8;

  private static final int ICE_FRAMES = 400;

  private final PlatformKind kind;
  private final Rect home;
  private final int travelX;
  private final int travelY;
  private int damage;

  // The frames in which its last spell of ice begins and ends, and the length of all before.
  private int freezes;
  private int thaws;
  private int frozenBefore;

  /** Its box at the start and how far it travels from there, in pixels. */
  public Platform(PlatformKind kind, Rect home, int travelX, int travelY) {
    this.kind = kind;
    this.home = home;
    this.travelX = travelX;
    this.travelY = travelY;
    setBox(home);
  }

  /** An enemy that the Ice Beam makes a platform of. Until then its touch does some damage. */
  public static Platform freezable(Rect home, int travelX, int damage) {
    Platform enemy = new Platform(PlatformKind.FREEZABLE, home, travelX, 0);
    enemy.damage = damage;
    return enemy;
  }

  /** A copy that is hit by the Ice Beam in some frame, which may be yet to come. */
  public Platform frozenIn(int frame) {
    Platform copy = new Platform(kind, home, travelX, travelY);
    copy.freezes = freezes;
    copy.thaws = thaws;
    copy.frozenBefore = frozenBefore;
    copy.freeze(frame);
    return copy;
  }

  void freeze(int frame) {
    if (frame >= thaws) {
      frozenBefore += thaws - freezes;
      freezes = frame;
    }
    thaws = frame + ICE_FRAMES;
  }

  /** For how long it is still frozen in some frame. */
  public int ice(int frame) {
    return frame < freezes ? 0 : Math.max(0, thaws - frame);
  }

  /** Its box in some frame. */
  public Rect boxIn(int frame) {
    return home.shift(offset(travelX, frame), offset(travelY, frame));
  }

  public PlatformKind kind() {
    return kind;
  }

  /** A pixel a frame along the longer axis, there and back. */
  private int offset(int travel, int frame) {
    int length = Math.max(Math.abs(travelX), Math.abs(travelY));
    if (length == 0) {
      return 0;
    }
    int stopped = frozenBefore + Math.max(0, Math.min(frame, thaws) - freezes);
    int phase = Math.floorMod(frame - stopped, 2 * length);
    return travel * Math.min(phase, 2 * length - phase) / length;
  }

  @Override
  void step(LiveRoom live) {
    setBox(boxIn(live.frame()));
  }

  @Override
  void touch(Entity other, LiveRoom live) {
    if (other instanceof Hero hero && damage > 0 && ice(live.frame()) == 0 && !hero.rams(live)) {
      hero.receive(Action.LIGHT, damage, centreX(), live);
    }
  }

  @Override
  public boolean carry(Motion body, int buttons, int frame, Terrain terrain) {
    int wasLeft = home.x() + offset(travelX, frame - 1);
    int wasTop = home.y() + offset(travelY, frame - 1);
    int feet = (int) body.y();
    int radius = body.body().radius();
    if (body.x() + radius <= wasLeft
        || body.x() - radius >= wasLeft + home.width()
        || feet > wasTop
        || feet < wasTop - CATCH
        || body.speedY() < 0
        || (kind == PlatformKind.FREEZABLE && ice(frame) == 0)
        || (kind == PlatformKind.DROP_THROUGH && (buttons & Motion.DOWN) != 0)) {
      return false;
    }
    int nowTop = home.y() + offset(travelY, frame);
    if (feet == wasTop) {
      body.push(home.x() + offset(travelX, frame) - wasLeft, nowTop - wasTop, terrain);
    }
    body.support(nowTop);
    return true;
  }
}
