package dev.reinject.io;

import java.util.HexFormat;

/** Upper-case hexadecimal, the way the game's addresses and ids are written. */
public final class Hex {
  private static final HexFormat UPPER = HexFormat.of().withUpperCase();

  private Hex() {}

  /** The low {@code digits} digits of a value: {@code of(0x8F92B3, 6)} is {@code 8F92B3}. */
  public static String of(long value, int digits) {
    return UPPER.toHexDigits(value, digits);
  }
}
