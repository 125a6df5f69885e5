package dev.reinject.playtest.engine.locomotion;

import dev.reinject.follow.avatar.Weapon;
import dev.reinject.movement.physics.Motion;

/** What a hero can press beside {@link Motion}'s buttons. Input is an int of both kinds. */
public final class Buttons {
  /** The beam; as a ball, a bomb. */
  public static final int LIGHT = 1 << 6;

  /** A missile; as a ball, a power bomb. */
  public static final int HEAVY = 1 << 7;

  /** A heavy attack that starts with a super missile. */
  public static final int SUPER = 1 << 8;

  public static final int DEFEND = 1 << 9;
  public static final int GRAPPLE = 1 << 10;

  /** Takes the elevator that she stands on. */
  public static final int RIDE = 1 << 15;

  private static final int AIM_LEFT = 1 << 11;
  private static final int AIM_RIGHT = 1 << 12;
  private static final int AIM_UP = 1 << 13;
  private static final int AIM_DOWN = 1 << 14;

  private Buttons() {}

  /** Aims in one of eight directions, by the signs given. With no aim she fires ahead. */
  public static int aim(int dx, int dy) {
    return (dx < 0 ? AIM_LEFT : dx > 0 ? AIM_RIGHT : 0) | (dy < 0 ? AIM_UP : dy > 0 ? AIM_DOWN : 0);
  }

  /** The button for a direction along the floor, by its sign. */
  public static int towards(double dx) {
    return dx < 0 ? Motion.LEFT : dx > 0 ? Motion.RIGHT : 0;
  }

  public static int aimX(int buttons) {
    return axis(buttons, AIM_LEFT, AIM_RIGHT);
  }

  public static int aimY(int buttons) {
    return axis(buttons, AIM_UP, AIM_DOWN);
  }

  static int axis(int buttons, int negative, int positive) {
    return ((buttons & positive) != 0 ? 1 : 0) - ((buttons & negative) != 0 ? 1 : 0);
  }

  /** The button that uses a gun or lays a bomb. */
  public static int firing(Weapon weapon) {
    return switch (weapon) {
      case MISSILE, POWER_BOMB -> HEAVY;
      case SUPER -> SUPER;
      default -> LIGHT;
    };
  }
}
