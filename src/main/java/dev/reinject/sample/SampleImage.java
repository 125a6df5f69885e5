package dev.reinject.sample;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.reinject.game.Blob;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.program.Layout;
import dev.reinject.lz5.Lz5Encoder;
import dev.reinject.rom.Checksum;
import dev.reinject.rom.Edition;
import dev.reinject.rom.Header;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import java.util.Arrays;
import java.util.List;

/**
 * Packs samples/world into an image with the game's data layout. It holds no program, so it does
 * not boot, and nothing of the game but that layout.
 */
public final class SampleImage {
  /** The room that {@code demo} regenerates. */
  public static final String SHOWCASE = "Fern Hollow";

  private static final int LEVELS = 0xC2C2BB;
  private static final int GRAPHICS = 0xBA8000;
  private static final int TILESET_ENTRIES = 0x8FE6A2;

  /** Banks CF to DF are left as free space, which is FF. */
  private static final int FREE_SPACE = 0xCF8000;

  private static final int PALETTE_BYTES = 0x100;

  private static final class Packed {
    static final byte[] IMAGE = pack();
    static final Game GAME = Game.read(Rom.wrap(IMAGE));
  }

  private SampleImage() {}

  /** A fresh copy of the image: 3 MiB, headerless, with a valid checksum. */
  public static byte[] bytes() {
    return Packed.IMAGE.clone();
  }

  /** The image, read as any ROM is. */
  public static Game game() {
    return Packed.GAME;
  }

  private static byte[] pack() {
    byte[] image = new byte[Rom.MIN_SIZE];
    Arrays.fill(image, LoRom.offset(FREE_SPACE), image.length, (byte) 0xFF);
    Definitions world = new Definitions("world.txt", "art.txt");
    WorldArt art = new WorldArt(world);
    List<RoomSource> rooms = RoomSource.readAll();
    RoomPacker packer = new RoomPacker(image, world, rooms);
    Cursor levels = new Cursor(image, LEVELS);
    for (RoomSource room : rooms) {
      Level level = LevelBuilder.build(room, world, art);
      byte[] data = Blob.dataOf(level);
      // The game's own slots average about twice what their rooms need.
      packer.pack(
          room, level, levels.append(Lz5Encoder.encodeExactly(data, 2 * Lz5Encoder.size(data))));
    }
    tilesets(image, world, art);
    new Cursor(image, Layout.SLOPE_HEIGHTS).append(SlopeTables.heights());
    new Cursor(image, Layout.SLOPE_QUADRANTS).append(SlopeTables.quadrants());
    Cursor header = new Cursor(image, Header.ADDRESS);
    String padding = " ".repeat(Header.TITLE_LENGTH - Edition.SAMPLE_TITLE.length());
    header.append((Edition.SAMPLE_TITLE + padding).getBytes(US_ASCII));
    header.bytes(0x30, 0x02, 0x0C, 0x03, 0, 0, 0); // fast LoROM, battery, sizes, NTSC
    Checksum.fix(image);
    return image;
  }

  private static void tilesets(byte[] image, Definitions world, WorldArt art) {
    new Cursor(image, Layout.COMMON_SHEET).append(Lz5Encoder.encode(art.common().tiles()));
    new Cursor(image, Layout.COMMON_TABLE).append(Lz5Encoder.encode(art.common().table()));
    Cursor graphics = new Cursor(image, GRAPHICS);
    int table = graphics.append(Lz5Encoder.encode(art.own().table()));
    int sheet = graphics.append(Lz5Encoder.encode(art.own().tiles()));
    Cursor pointers = new Cursor(image, Layout.TILESETS);
    Cursor entries = new Cursor(image, TILESET_ENTRIES);
    for (Statement tileset : world.all("tileset")) {
      int palette = graphics.append(Lz5Encoder.encode(palette(world, tileset.word(1))));
      pointers.words(entries.address());
      entries.addresses(table, sheet, palette);
    }
  }

  private static byte[] palette(Definitions world, String tileset) {
    byte[] palette = new byte[PALETTE_BYTES];
    for (Statement row : world.all("colours")) {
      boolean applies = row.word(1).equals(tileset) || row.word(1).equals("all");
      for (int colour = 1; applies && row.has(2 + colour); colour++) {
        int rgb = row.hex(2 + colour);
        int bgr = (rgb >> 19 & 0x1F) | (rgb >> 11 & 0x1F) << 5 | (rgb >> 3 & 0x1F) << 10;
        int at = 2 * (16 * row.decimal(2) + colour);
        palette[at] = (byte) bgr;
        palette[at + 1] = (byte) (bgr >> 8);
      }
    }
    return palette;
  }
}
