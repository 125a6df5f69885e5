package dev.reinject.game.tile;

import dev.reinject.game.program.TilesetAddresses;
import dev.reinject.rom.Rom;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * The pictures of a room's 1,024 blocks. Methods take a level word and use its block number and
 * flips, not its type. Thread-safe; a block is decoded when it is first asked for.
 */
public final class Tileset {
  /** Pixels to a block. */
  public static final int BLOCK = 16;

  /** The parts of a level's word that choose its picture. */
  public static final int BLOCK_NUMBER = 0x3FF;

  public static final int FLIP_X = 0x400;
  public static final int FLIP_Y = 0x800;

  public static final int BLOCKS = 0x400;

  /** Of the common set (CRE): doors, items and the like, shared by all tilesets. */
  public static final int COMMON_BLOCKS = 0x100;

  private static final int COMMON_SHEET_OFFSET = 0x5000;
  private static final int TILE_BYTES = 32;
  private static final int BLOCK_BYTES = 8;
  private static final int PICTURE_BITS = 0xFFF;

  private final byte[] sheet = new byte[0x400 * TILE_BYTES];
  private final byte[] table = new byte[BLOCKS * BLOCK_BYTES];
  private final int[] palette = new int[128];
  private final AtomicReferenceArray<int[]> decoded = new AtomicReferenceArray<>(PICTURE_BITS + 1);

  private Tileset() {}

  /**
   * Decodes a tileset as the game loads it.
   *
   * @throws dev.reinject.io.BadInputException if a pointer or a stream is damaged
   */
  public static Tileset read(Rom rom, TilesetAddresses streams) {
    Tileset tileset = new Tileset();
    // The tileset's own sheet goes last: Kraid's is large enough to replace the common tiles.
    load(rom, streams.commonSheet(), tileset.sheet, COMMON_SHEET_OFFSET);
    load(rom, streams.sheet(), tileset.sheet, 0);
    if (streams.commonTable() == 0) {
      load(rom, streams.table(), tileset.table, 0);
    } else {
      load(rom, streams.commonTable(), tileset.table, 0);
      load(rom, streams.table(), tileset.table, COMMON_BLOCKS * BLOCK_BYTES);
    }
    byte[] colours = new byte[2 * tileset.palette.length];
    load(rom, streams.palette(), colours, 0);
    for (int i = 0; i < tileset.palette.length; i++) {
      tileset.palette[i] = argb(Rom.word(colours, 2 * i));
    }
    return tileset;
  }

  /** The block's 256 ARGB pixels, row-major, 0 where transparent. Shared: do not change them. */
  public int[] pixels(int word) {
    int[] pixels = decoded.get(word & PICTURE_BITS);
    if (pixels == null) {
      pixels = decode(word);
      decoded.set(word & PICTURE_BITS, pixels);
    }
    return pixels;
  }

  /** How many of the block's 256 pixels are opaque. */
  public int opacity(int word) {
    int opaque = 0;
    for (int pixel : pixels(word)) {
      opaque += pixel >>> 31;
    }
    return opaque;
  }

  private int[] decode(int word) {
    int[] pixels = new int[BLOCK * BLOCK];
    int blockFlip = ((word & FLIP_X) != 0 ? 0x0F : 0) | ((word & FLIP_Y) != 0 ? 0xF0 : 0);
    for (int quarter = 0; quarter < 4; quarter++) {
      // yxpcccnn nnnnnnnn: flips, priority, palette row, tile number
      int entry = Rom.word(table, (word & BLOCK_NUMBER) * BLOCK_BYTES + 2 * quarter);
      int tile = (entry & 0x3FF) * TILE_BYTES;
      int paletteRow = (entry >> 10 & 7) * 16;
      int tileFlip = ((entry & 0x4000) != 0 ? 0x07 : 0) | ((entry & 0x8000) != 0 ? 0x70 : 0);
      int corner = (quarter >> 1) * 8 * BLOCK + (quarter & 1) * 8;
      for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 8; x++) {
          int value = planes(tile + 2 * y, 7 - x) | planes(tile + 16 + 2 * y, 7 - x) << 2;
          if (value != 0) {
            pixels[(corner + y * BLOCK + x) ^ tileFlip ^ blockFlip] = palette[paletteRow + value];
          }
        }
      }
    }
    return pixels;
  }

  private int planes(int at, int bit) {
    return (sheet[at] >> bit & 1) | (sheet[at + 1] >> bit & 1) << 1;
  }

  private static void load(Rom rom, int address, byte[] into, int offset) {
    byte[] data = rom.decompress(address).data();
    System.arraycopy(data, 0, into, offset, Math.min(data.length, into.length - offset));
  }

  /** A SNES colour, five bits each of blue, green and red, as opaque ARGB. */
  private static int argb(int bgr) {
    int rgb = (bgr & 0x1F) << 19 | (bgr >> 5 & 0x1F) << 11 | (bgr >> 10 & 0x1F) << 3;
    return 0xFF000000 | rgb | (rgb >> 5 & 0x070707);
  }
}
