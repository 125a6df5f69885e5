package dev.reinject.render;

import java.util.Arrays;
import java.util.Optional;

/** A picture as at most 256 ARGB colours and one palette index a pixel. */
record Indexed(int[] palette, byte[] indexes) {
  private static final int COLOURS = 256;
  private static final int SLOT_BITS = 11;

  /** The exact picture, or empty if it has too many colours. */
  static Optional<Indexed> exact(Picture picture) {
    return withBits(picture.pixels(), -1);
  }

  /** The picture with as few low bits of each channel dropped as lets it fit. */
  static Indexed nearest(Picture picture) {
    Optional<Indexed> result = exact(picture);
    for (int dropped = 3; result.isEmpty(); dropped++) {
      result = withBits(picture.pixels(), (0xFF << dropped & 0xFF) * 0x010101);
    }
    return result.get();
  }

  /** Pixels that agree in the masked bits share the colour of the first of them. */
  private static Optional<Indexed> withBits(int[] pixels, int mask) {
    int[] palette = new int[COLOURS];
    int count = 0;
    int[] slots = new int[1 << SLOT_BITS]; // open addressing; palette index + 1
    byte[] indexes = new byte[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      int key = pixels[i] & mask;
      int slot = (key * 0x9E3779B1) >>> (32 - SLOT_BITS);
      while (slots[slot] != 0 && (palette[slots[slot] - 1] & mask) != key) {
        slot = (slot + 1) & (slots.length - 1);
      }
      if (slots[slot] == 0) {
        if (count == COLOURS) {
          return Optional.empty();
        }
        palette[count++] = pixels[i];
        slots[slot] = count;
      }
      indexes[i] = (byte) (slots[slot] - 1);
    }
    return Optional.of(new Indexed(Arrays.copyOf(palette, count), indexes));
  }
}
