package dev.reinject.follow.avatar;

import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Samus in one room of a running game, which a follower can play and rewind. */
public interface Avatar {
  /** A state to go back to. */
  interface SavePoint {
    void restore();
  }

  SamusState samus();

  Inventory items();

  /** The blocks as they are now. The caller must not change them. */
  Terrain terrain();

  /** The living enemies. */
  List<LiveEnemy> enemies();

  /** Whether she has a weapon, and ammunition if it takes any. */
  boolean has(Weapon weapon);

  /** What a shut cap in some blocks must be hit with, or null if any shot will do. */
  @Nullable Item keyTo(Rect cap);

  /** False once she has died or left the room. */
  boolean playing();

  /** The index of the door that she is leaving by, or -1. */
  int exit();

  /** Plays one frame with some {@link Keys} held. */
  void press(int keys);

  /** Makes {@link Keys#FIRE} use a weapon. This may take some frames. */
  void select(Weapon weapon);

  SavePoint save();

  /**
   * A cheap simulation of this state, in which tactics can be tried first; null if there is none.
   *
   * @param lag frames by which she is slower there to do as she is told, to show up a narrow escape
   */
  @Nullable Avatar rehearsal(int lag);
}
