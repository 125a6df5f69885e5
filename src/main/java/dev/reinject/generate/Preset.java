package dev.reinject.generate;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The method of generation. */
public enum Preset {
  /** Step by step from the original, keeping only changes that leave the room playable. */
  @JsonProperty("playable")
  PLAYABLE,
  /**
   * The paper's: the whole room from its own 40-bit patterns. It never hangs the game, but may not
   * be crossable. Only pins, the pattern size and relocation apply to it.
   */
  @JsonProperty("paper")
  PAPER
}
