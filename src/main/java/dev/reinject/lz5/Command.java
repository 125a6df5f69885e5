package dev.reinject.lz5;

/** The eight commands of LC_LZ5, in the order of their three-bit codes. */
enum Command {
  LITERAL(0),
  BYTE_FILL(1),
  WORD_FILL(2),
  RISING_FILL(1),
  FAR_COPY(2),
  INVERTED_FAR_COPY(2),
  NEAR_COPY(1),
  INVERTED_NEAR_COPY(1);

  /** The header that ends a stream. */
  static final int END = 0xFF;

  /** The most that a one-byte header, {@code cccnnnnn}, can count. */
  static final int SHORT_LENGTH = 32;

  /** The most that a two-byte header, {@code 111cccnn nnnnnnnn}, can count. */
  static final int LONG_LENGTH = 1024;

  /** How far back a near copy reaches. */
  static final int NEAR_DISTANCE = 255;

  private static final Command[] BY_CODE = values();

  /** Bytes after the header, a literal's data aside. */
  final int operandBytes;

  Command(int operandBytes) {
    this.operandBytes = operandBytes;
  }

  /** The command whose code is in the low three bits. */
  static Command ofCode(int bits) {
    return BY_CODE[bits & 7];
  }

  /** Code 7 has no short form, because {@code 111} announces a long header. */
  int maxShortLength() {
    return this == INVERTED_NEAR_COPY ? 0 : SHORT_LENGTH;
  }

  /** Code 7 stops at 768, because a longer one would start with {@link #END}. */
  int maxLength() {
    return this == INVERTED_NEAR_COPY ? 768 : LONG_LENGTH;
  }

  boolean isCopy() {
    return compareTo(FAR_COPY) >= 0;
  }
}
