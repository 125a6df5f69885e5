package dev.reinject.playtest;

/**
 * What is in play besides the terrain.
 *
 * @param enemies whether rooms have their enemy lists: creatures, platforms and puzzles. If not,
 *     those that a route may stand on are still there, but do no harm
 * @param locks whether a coloured cap needs its weapon. If not, any shot opens it, which is what
 *     {@code check} assumes
 * @param companion whether a companion is there from the start
 */
public record Rules(boolean enemies, boolean locks, boolean companion) {
  public static final Rules DEFAULT = new Rules(true, false, false);
  public static final Rules TERRAIN_ONLY = new Rules(false, false, false);
}
