package dev.reinject.playtest.engine.locomotion;

import dev.reinject.movement.terrain.Terrain;

/** The blocks as a moving hero affects them: the room's own, or a bot's picture of them. */
public interface Ground {
  /** Frames that a crumble block holds. */
  int CRUMBLE_DELAY = 4;

  Terrain terrain();

  /** Removes a block, with all that belongs to it, some frames from now. */
  void open(int x, int y, int delay);
}
