package dev.reinject.movement;

import dev.reinject.io.Internal;
import dev.reinject.io.Text;
import java.util.EnumSet;
import java.util.Set;

/** A technique that takes practice rather than an item. */
public enum Skill {
  /** Morphing during a jump, to enter a raised tunnel or bomb a high block. The game expects it. */
  MID_AIR_MORPH,
  /** Fast jumps and shinesparks. The game expects them. */
  SPEED_MOVES,
  /** Standing on frozen enemies and platforms, and hanging from enemies. The game expects it. */
  ENEMY_STEPS,
  WALL_JUMP,
  /** Rising on one bomb after another. */
  BOMB_CHAIN,
  /** Spinning into gaps too low to stand in, and rolling into tunnels from a fast fall. */
  SQUEEZE,
  /** Jumping off crumble blocks and sand before they give way. */
  CRUMBLE_JUMP;

  /** Its name on the command line and in files. */
  public String word() {
    return Text.word(this);
  }

  /** Those of the two skills that a user can ask for. */
  @Internal
  public static Set<Skill> optional(boolean wallJumps, boolean bombJumps) {
    Set<Skill> skills = EnumSet.noneOf(Skill.class);
    if (wallJumps) {
      skills.add(WALL_JUMP);
    }
    if (bombJumps) {
      skills.add(BOMB_CHAIN);
    }
    return skills;
  }
}
