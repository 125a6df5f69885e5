package dev.reinject.movement;

/**
 * How far short of the physical limits a route stays.
 *
 * @param rise pixels taken off the top of each jump
 * @param reach the share of sideways speed in the air that goes unused, from 0 to 1
 */
public record Margin(int rise, double reach) {
  public static final Margin NONE = new Margin(0, 0);

  /** Leaves a ledge of 6 blocks in air, 10 with Hi-Jump, and 3 under water. */
  public static final Margin ORDINARY = new Margin(9, 0.1);
}
