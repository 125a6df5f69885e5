package dev.reinject.quickstart;

import dev.reinject.inject.Edit;
import dev.reinject.rom.Rom;
import java.util.Arrays;
import java.util.HexFormat;

/** One place that a patch changes: what must be there first, and what goes there. */
final class Piece {
  private final int address;
  private final String purpose;
  private final byte[] original;
  private final Code code;

  private Piece(int address, String purpose, byte[] original, Code code) {
    this.address = address;
    this.purpose = purpose;
    this.original = original;
    this.code = code;
  }

  /** Replaces the game's own code, which is given in hex as the NTSC cartridge has it. */
  static Piece over(int address, String purpose, String original, Code code) {
    return over(address, purpose, HexFormat.ofDelimiter(" ").parseHex(original), code);
  }

  static Piece over(int address, String purpose, byte[] original, Code code) {
    if (original.length != code.bytes().length) {
      throw new IllegalArgumentException(purpose + " is not as long as what it replaces");
    }
    return new Piece(address, purpose, original, code);
  }

  /** Takes bytes that the game leaves unused, and so filled with FF. */
  static Piece inFreeSpace(int address, String purpose, Code code) {
    byte[] unused = new byte[code.bytes().length];
    Arrays.fill(unused, (byte) 0xFF);
    return new Piece(address, purpose, unused, code);
  }

  int address() {
    return address;
  }

  Edit edit() {
    return Edit.at(address, code.bytes(), purpose);
  }

  /** The edit that puts back what was there. */
  Edit undo() {
    return Edit.at(address, original, "what " + purpose + " replaced");
  }

  boolean isIn(Rom rom) {
    return code.matches(rom.bytes(address, original.length));
  }

  /** How far into the piece the ROM first differs from the original, or -1 if it doesn't. */
  int firstChange(Rom rom) {
    return Arrays.mismatch(original, rom.bytes(address, original.length));
  }

  int original(int index) {
    return original[index] & 0xFF;
  }

  String purpose() {
    return purpose;
  }
}
