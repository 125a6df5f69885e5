package dev.reinject.lz5;

import dev.reinject.io.BadInputException;

/** A stream that the game could not decode safely. */
public final class Lz5Exception extends BadInputException {
  private static final long serialVersionUID = 1L;

  private final int offset;
  private final String reason;

  Lz5Exception(int offset, String reason) {
    super("The LC_LZ5 stream is damaged at byte " + offset + ": " + reason + ".");
    this.offset = offset;
    this.reason = reason;
  }

  /** Where the faulty command starts in the input array. */
  public int offset() {
    return offset;
  }

  public String reason() {
    return reason;
  }
}
