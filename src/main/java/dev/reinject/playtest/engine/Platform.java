package dev.reinject.playtest.engine;

import dev.reinject.game.Rect;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;

/**
 * Something to stand on that is not terrain. It can be jumped through from below. Where it is
 * depends on the frame alone, so a bot can foresee it.
 */
public final class Platform extends Entity {
  /** How a platform treats what stands on it. */
  public enum PlatformKind {
    FIXED,
    /** Goes to and fro, and takes its riders along. */
    MOVING,
    /** Lets go of whoever holds down. */
    DROP_THROUGH
  }

  /** More than anything falls in a frame. */
  private static final int CATCH = 8;

  private final PlatformKind kind;
  private final Rect home;
  private final int travelX;
  private final int travelY;

  /** Its box at the start and how far it travels from there, in pixels. */
  public Platform(PlatformKind kind, Rect home, int travelX, int travelY) {
    this.kind = kind;
    this.home = home;
    this.travelX = travelX;
    this.travelY = travelY;
    moveTo(0);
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
    int phase = Math.floorMod(frame, 2 * length);
    return travel * Math.min(phase, 2 * length - phase) / length;
  }

  private void moveTo(int frame) {
    setBox(home.shift(offset(travelX, frame), offset(travelY, frame)));
  }

  @Override
  void step(LiveRoom live) {
    moveTo(live.frame());
  }

  /** Lets the first platform that is under a body deal with it, before that steps. */
  static void carryAll(List<Platform> all, Motion body, int buttons, int frame, Terrain terrain) {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).carry(body, buttons, frame, terrain)) {
        return;
      }
    }
  }

  private boolean carry(Motion body, int buttons, int frame, Terrain terrain) {
    int wasLeft = home.x() + offset(travelX, frame - 1);
    int wasTop = home.y() + offset(travelY, frame - 1);
    int feet = (int) body.y();
    int radius = body.body().radius();
    if (body.x() + radius <= wasLeft
        || body.x() - radius >= wasLeft + home.width()
        || feet > wasTop
        || feet < wasTop - CATCH
        || body.speedY() < 0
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
