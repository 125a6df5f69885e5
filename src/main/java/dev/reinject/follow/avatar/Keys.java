package dev.reinject.follow.avatar;

import dev.reinject.movement.physics.Motion;

/** What a tactic can press, as bits. The first six are {@link Motion}'s. */
public final class Keys {
  public static final int LEFT = Motion.LEFT;
  public static final int RIGHT = Motion.RIGHT;
  public static final int UP = Motion.UP;
  public static final int DOWN = Motion.DOWN;
  public static final int JUMP = Motion.JUMP;
  public static final int RUN = Motion.RUN;
  public static final int FIRE = 1 << 6;
  public static final int AIM_UP = 1 << 7;
  public static final int AIM_ASLANT_UP = 1 << 8;
  public static final int AIM_ASLANT_DOWN = 1 << 9;

  /** Works only in the air. */
  public static final int AIM_DOWN = 1 << 10;

  private Keys() {}

  /** Left for a negative number, right for a positive one, nothing for 0. */
  public static int towards(double dx) {
    return dx < 0 ? LEFT : dx > 0 ? RIGHT : 0;
  }

  /** -1 if one column lies to the left of another, and else 1. */
  public static int side(int from, int to) {
    return to < from ? -1 : 1;
  }

  /** The sign of the sideways part of an aim, for one who faces left (-1) or right (1). */
  public static int aimX(int keys, int facing) {
    return (keys & (AIM_UP | AIM_DOWN)) != 0 ? 0 : facing;
  }

  /** The sign of its downward part. */
  public static int aimY(int keys) {
    return (keys & (AIM_UP | AIM_ASLANT_UP)) != 0
        ? -1
        : (keys & (AIM_DOWN | AIM_ASLANT_DOWN)) != 0 ? 1 : 0;
  }
}
