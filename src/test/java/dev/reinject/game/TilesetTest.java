package dev.reinject.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.program.StateLoader;
import dev.reinject.game.tile.Tileset;
import dev.reinject.lz5.Lz5Encoder;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** A tileset with one coloured pixel, written out by hand from the format. */
class TilesetTest {
  private static final int RED = 0xFFFF0000;
  private static final int BLUE = 0xFF0000FF;

  private static Rom rom(int ownSheetSize) {
    byte[] image = new byte[Rom.MIN_SIZE];
    // Tile 1 has colour 9 (planes 0 and 3) in column 2 of row 1. Common tile 280 has colour 1 at 0,
    // 0.
    byte[] sheet = new byte[ownSheetSize];
    sheet[32 + 2] = 0x20;
    sheet[32 + 16 + 3] = 0x20;
    byte[] palette = new byte[256];
    palette[2 * (3 * 16 + 9)] = 0x1F;
    palette[2 + 1] = 0x7C;
    // The first block has tile 1 top left, in palette row 3; the second bottom right, flipped
    // twice.
    byte[] table = {1, 0x0C, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, (byte) 0xCC};
    put(image, 0xB98000, Lz5Encoder.encode(new byte[] {(byte) 0x80}));
    put(image, 0xB9A09D, Lz5Encoder.encode(new byte[] {(byte) 0x80, 2}));
    put(image, 0xC08000, Lz5Encoder.encode(table));
    put(image, 0xC18000, Lz5Encoder.encode(sheet));
    put(image, 0xC28000, Lz5Encoder.encode(palette));
    put(image, 0x8FE7A9, new byte[] {0, (byte) 0x90});
    put(
        image,
        0x8F9000,
        new byte[] {0, -128, (byte) 0xC0, 0, -128, (byte) 0xC1, 0, -128, (byte) 0xC2});
    return Rom.wrap(image);
  }

  @Test
  void readsPlanesPaletteRowsAndTileFlips() {
    Tileset tileset = read(rom(64), Area.BRINSTAR);
    assertOnePixel(tileset, 0x100, 2, 1, RED);
    assertOnePixel(tileset, 0x101, 13, 14, RED);
    assertOnePixel(tileset, 0x000, 0, 0, BLUE);
  }

  @Test
  void aLevelWordFlipsTheWholeBlockWhateverItsType() {
    Tileset tileset = read(rom(64), Area.BRINSTAR);
    assertOnePixel(tileset, 0x8500, 13, 1, RED);
    assertOnePixel(tileset, 0x1900, 2, 14, RED);
    assertOnePixel(tileset, 0xFD01, 2, 1, RED);
  }

  @Test
  void ceresHasNoCommonBlocks() {
    assertOnePixel(read(rom(64), Area.CERES), 0x000, 2, 1, RED);
  }

  @Test
  void anOversizeSheetReplacesTheCommonTiles() {
    assertThat(read(rom(0x8000), Area.BRINSTAR).opacity(0)).isZero();
  }

  private static Tileset read(Rom rom, Area area) {
    return Tileset.read(rom, new StateLoader(rom, 0x8F8000, area.ordinal(), 0x8F800D).tileset(1));
  }

  private static void assertOnePixel(Tileset tileset, int word, int x, int y, int colour) {
    int[] expected = new int[256];
    expected[y * 16 + x] = colour;
    assertThat(Arrays.mismatch(tileset.pixels(word), expected)).isEqualTo(-1);
    assertThat(tileset.opacity(word)).isOne();
  }

  private static void put(byte[] image, int address, byte[] data) {
    System.arraycopy(data, 0, image, LoRom.offset(address), data.length);
  }
}
