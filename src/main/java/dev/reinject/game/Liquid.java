package dev.reinject.game;

/** What fills a room below its surface. */
public enum Liquid {
  NONE,
  LAVA,
  ACID,
  WATER
}
