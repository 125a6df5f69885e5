package dev.reinject.check.finding;

import dev.reinject.io.Text;
import java.util.Locale;

/** The kinds of thing that can be wrong with a room. */
public enum Fault {
  EXTENSION_LOOP("H1", true),
  EXTENSION_LEAVES_ROOM("H2", true),
  DOOR_NOT_LISTED("H3", true),
  TRIGGER_WITHOUT_OBJECT("H4", true),
  ITEM_WITHOUT_OBJECT("H5", true),
  BTS_OUTSIDE_TABLE("H6", true),
  OPEN_EDGE("H7", false),
  LOW_CEILING_SLOPE("T1", false),
  COVERED_FLOOR_SLOPE("T2", false),
  UNSUPPORTED_SLOPE("T3", false),
  EXTENDED_SLOPE("T4", false),
  CROUCH_TRAP("T5", false),
  REGROWTH_TRAP("T6", false),
  BROKEN_BREAKABLE("T7", false),
  TRAP("trap", false),
  STRAY_DOOR("stray-door", false),
  STRAY_CAP("stray-cap", false),
  OFF_CAMERA("off-camera", false),
  TRIGGER_BYPASSED("trigger-bypassed", false),
  ENEMY_IN_ROCK("enemy-in-rock", false),
  ENEMY_WITHOUT_FLOOR("enemy-without-floor", false),
  ENEMY_PATH_BLOCKED("enemy-path-blocked", false),
  DRAGGED_INTO_ROCK("dragged-into-rock", false),
  ENDLESS_FLOOR_SEARCH("endless-floor-search", true),
  ENEMY_OUT_OF_REACH("enemy-out-of-reach", false),
  UNREADABLE("unreadable", true),
  NOT_SUPPORTED("not-supported", false),

  // The rest arise only beside an original.
  ROUTE_LOST("route-lost", false),
  GATE_ADDED("gate-added", false),
  GATE_LOST("gate-lost", false),
  ONE_WAY_OPENED("one-way-opened", false),
  STRETCH_CHANGED("stretch-changed", false),
  REGROWS_ROUND_HER("regrows-round-her", false),
  OUT_OF_SIGHT("out-of-sight", false),
  TIGHTER("tighter", false),
  RUN_UP_LOST("run-up-lost", false),
  HARDER("harder", false),
  COSTLIER("costlier", false);

  private final String code;
  private final boolean fatal;

  Fault(String code, boolean fatal) {
    this.code = code;
    this.fatal = fatal;
  }

  /** Its name in reports. */
  public String code() {
    return code;
  }

  /** Its code, with words after it if the code is not made of words: "H7 open edge". */
  public String label() {
    String words = name().toLowerCase(Locale.ROOT).replace('_', ' ');
    return Character.isDigit(code.charAt(1)) ? code + " " + words : code;
  }

  /** A fault of this kind in the block at (x, y). Each %s of the message takes one value. */
  public Finding at(int x, int y, String message, Object... values) {
    return new Finding(this, x, y, Text.format(message, values));
  }

  /** Whether it hangs or crashes the game. */
  public boolean fatal() {
    return fatal;
  }

  public boolean concernsEnemy() {
    return compareTo(ENEMY_IN_ROCK) >= 0 && compareTo(ENEMY_OUT_OF_REACH) <= 0;
  }
}
