package dev.reinject.game;

import dev.reinject.game.name.Names;
import dev.reinject.io.Text;
import java.util.List;

/** The game's 21 pickups, in the order of their PLM ids. */
public enum Item {
  ENERGY_TANK,
  MISSILES,
  SUPERS,
  POWER_BOMBS,
  BOMBS,
  CHARGE,
  ICE,
  HI_JUMP,
  SPEED_BOOSTER,
  WAVE,
  SPAZER,
  SPRING_BALL,
  VARIA,
  GRAVITY,
  X_RAY,
  PLASMA,
  GRAPPLE,
  SPACE_JUMP,
  SCREW_ATTACK,
  MORPH,
  RESERVE_TANK;

  /**
   * The items that open ways, in the order that players usually find them. All progressions use it.
   */
  public static final List<Item> FOUND_IN_ORDER =
      List.of(
          MORPH,
          MISSILES,
          BOMBS,
          SUPERS,
          HI_JUMP,
          SPEED_BOOSTER,
          ICE,
          POWER_BOMBS,
          WAVE,
          GRAPPLE,
          GRAVITY,
          SPACE_JUMP,
          SPRING_BALL,
          SCREW_ATTACK);

  private final String word = Text.word(this);

  /** Its name on the command line and in files. */
  public String word() {
    return word;
  }

  /** The item that a user names, in any letter case and with any punctuation. */
  public static Item parse(String text) {
    return Names.choose(text, values(), Item::word, "item");
  }
}
