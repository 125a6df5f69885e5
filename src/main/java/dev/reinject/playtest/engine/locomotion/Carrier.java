package dev.reinject.playtest.engine.locomotion;

import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;

/** Something to stand on that is not terrain. */
public interface Carrier {
  /** Holds up a body and takes it along, before that steps. False if the body is not on it. */
  boolean carry(Motion body, int buttons, int frame, Terrain terrain);

  /** Lets the first that is under a body carry it. */
  static void carryAll(
      List<? extends Carrier> all, Motion body, int buttons, int frame, Terrain terrain) {
    for (Carrier each : all) {
      if (each.carry(body, buttons, frame, terrain)) {
        return;
      }
    }
  }
}
