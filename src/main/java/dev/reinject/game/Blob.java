package dev.reinject.game;

import dev.reinject.io.BadInputException;
import dev.reinject.io.Text;
import dev.reinject.lz5.Lz5Decoder;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;

/**
 * Level data as the ROM stores it: a size word S, then S bytes of layer 1, S/2 of BTS and perhaps S
 * of layer 2. Planes are found by S, since a blob may hold more rows than its room.
 *
 * @param slotSize the length of the compressed stream, which is all the space it is known to own
 * @param data the decompressed bytes; not to be changed
 */
public record Blob(int address, int slotSize, byte[] data) {
  /** Past this the planes overwrite each other in the console's memory. */
  public static final int MAX_SIZE_WORD = 0x6400;

  /** Reads the stream at an address. */
  public static Blob read(Rom rom, int address) {
    Lz5Decoder.Decoded decoded = rom.decompress(address);
    return new Blob(address, decoded.streamLength(), decoded.data());
  }

  /** The bytes of a blob that holds exactly this level. */
  public static byte[] dataOf(Level level) {
    byte[] data = new byte[2 + level.cells() * (level.hasLayer2() ? 5 : 3)];
    putWord(data, 0, 2 * level.cells());
    return new Blob(0, 0, data).with(level);
  }

  public int sizeWord() {
    return data.length < 2 ? 0 : Rom.word(data, 0);
  }

  public boolean hasLayer2() {
    return data.length >= layer2Start() + sizeWord();
  }

  /** Where its last plane ends, by the size word. */
  public int planesEnd() {
    return 2 + sizeWord() / 2 * (hasLayer2() ? 5 : 3);
  }

  /**
   * The first {@code width} by {@code height} blocks of each plane.
   *
   * @throws BadInputException if the planes are too short for that, or too long for the game
   */
  public Level level(int width, int height) {
    int size = sizeWord();
    if (size < 2 * width * height || size > MAX_SIZE_WORD || data.length < layer2Start()) {
      throw new BadInputException(
          Text.format(
              "The level data at %s (%s bytes, size word %s) does not fit a room of %s by %s"
                  + " blocks. Use an undamaged copy of the ROM.",
              LoRom.format(address), data.length, size, width, height));
    }
    Level level = new Level(width, height, hasLayer2());
    int layer2 = layer2Start();
    for (int cell = 0; cell < level.cells(); cell++) {
      level.set(cell, Rom.word(data, 2 + 2 * cell), data[2 + size + cell]);
      if (level.hasLayer2()) {
        level.setLayer2(cell, Rom.word(data, layer2 + 2 * cell));
      }
    }
    return level;
  }

  /** This blob's bytes with a level's planes in place. Spare rows and the size word are kept. */
  public byte[] with(Level level) {
    int size = sizeWord();
    if (2 * level.cells() > size || level.hasLayer2() != hasLayer2()) {
      throw new IllegalArgumentException("the level does not have this blob's shape");
    }
    byte[] out = data.clone();
    int layer2 = layer2Start();
    for (int cell = 0; cell < level.cells(); cell++) {
      putWord(out, 2 + 2 * cell, level.word(cell));
      out[2 + size + cell] = (byte) level.bts(cell);
      if (level.hasLayer2()) {
        putWord(out, layer2 + 2 * cell, level.layer2(cell));
      }
    }
    return out;
  }

  private int layer2Start() {
    return 2 + sizeWord() + sizeWord() / 2;
  }

  private static void putWord(byte[] out, int at, int word) {
    out[at] = (byte) word;
    out[at + 1] = (byte) (word >> 8);
  }
}
