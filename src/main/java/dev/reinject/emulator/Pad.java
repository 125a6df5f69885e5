package dev.reinject.emulator;

import dev.reinject.io.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * The controller's buttons as bits, in libretro's order, named by what a new game binds to them.
 */
public final class Pad {
  public static final int RUN = 1;
  public static final int CANCEL = 1 << 1;
  public static final int SELECT = 1 << 2;
  public static final int START = 1 << 3;
  public static final int UP = 1 << 4;
  public static final int DOWN = 1 << 5;
  public static final int LEFT = 1 << 6;
  public static final int RIGHT = 1 << 7;
  public static final int JUMP = 1 << 8;
  public static final int FIRE = 1 << 9;
  public static final int AIM_DOWN = 1 << 10;
  public static final int AIM_UP = 1 << 11;

  private static final List<String> NAMES =
      List.of("B", "Y", "SELECT", "START", "UP", "DOWN", "LEFT", "RIGHT", "A", "X", "L", "R");

  private Pad() {}

  /** The names on the controller, such as {@code RIGHT A}; empty for no button. */
  static String format(int buttons) {
    StringJoiner names = new StringJoiner(" ");
    for (int bit = 0; bit < NAMES.size(); bit++) {
      if ((buttons >> bit & 1) != 0) {
        names.add(NAMES.get(bit));
      }
    }
    return names.toString();
  }

  /** The button with this name on the controller, in any letter case. */
  public static int parse(String name) {
    int bit = NAMES.indexOf(name.toUpperCase(Locale.ROOT));
    if (bit < 0) {
      throw new BadInputException(
          "\"" + name + "\" is not a button. The buttons are " + String.join(", ", NAMES) + ".");
    }
    return 1 << bit;
  }
}
