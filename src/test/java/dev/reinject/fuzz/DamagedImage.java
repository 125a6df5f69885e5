package dev.reinject.fuzz;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.rom.Rom;
import dev.reinject.rom.RomFile;
import dev.reinject.sample.SampleImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads a fuzzer's input as damage to an image: the sample, or the ROM that REINJECT_FUZZ_ROM
 * names. Each four bytes choose a region, a byte of it that holds data, and that byte's new value.
 */
final class DamagedImage {
  /** Load stations and header; doors and effects; rooms; slopes; enemies; graphics and levels. */
  private static final int[][] BANKS = {
    {0x80, 0x80},
    {0x83, 0x83},
    {0x8F, 0x8F},
    {0x8F, 0x8F},
    {0x94, 0xA0},
    {0xA1, 0xB4},
    {0xB9, 0xC1},
    {0xC2, 0xDF}
  };

  private final byte[] image;
  private final Game intact;
  private final List<int[]> regions;

  DamagedImage() {
    String rom = System.getenv("REINJECT_FUZZ_ROM");
    image = rom == null ? SampleImage.bytes() : RomFile.read(Path.of(rom)).rom().image();
    intact = Game.read(Rom.wrap(image));
    regions =
        IntStream.range(0, BANKS.length)
            .mapToObj(i -> dataIn(BANKS[i][0], BANKS[i][1]))
            .filter(region -> region.length > 0)
            .toList();
  }

  static List<byte[]> seeds() {
    return List.of(new byte[4], new byte[] {1, 0, 9, 1, 2, 0, 4, 2, 5, 0, 2, 9, 7, 0, 50, 3});
  }

  Game intact() {
    return intact;
  }

  Game with(byte[] damage) {
    byte[] copy = image.clone();
    for (int at = 0; at + 4 <= damage.length; at += 4) {
      int[] region = regions.get((damage[at] & 7) % regions.size());
      int index =
          (damage[at] & 0xF8) << 13 | (damage[at + 1] & 0xFF) << 8 | (damage[at + 2] & 0xFF);
      copy[region[index % region.length]] = damage[at + 3];
    }
    return Game.read(Rom.wrap(copy));
  }

  /** The rooms whose tables or level data the damage reached. */
  List<Room> roomsHit(Game damaged) {
    return damaged.rooms().stream().filter(room -> differs(damaged, room)).toList();
  }

  private boolean differs(Game damaged, Room room) {
    return !room.equals(intact.room(room.address()))
        || room.blobs().stream()
            .anyMatch(blob -> !Arrays.equals(slot(damaged, blob), slot(intact, blob)));
  }

  private byte[] slot(Game game, int blob) {
    return game.rom().bytes(blob, intact.blob(blob).slotSize());
  }

  /** The offsets that are not deep in a run of filler. */
  private int[] dataIn(int firstBank, int lastBank) {
    return IntStream.range((firstBank - 0x80) * 0x8000 + 8, (lastBank - 0x7F) * 0x8000 - 8)
        .filter(
            at ->
                image[at] != image[at - 8]
                    || image[at] != image[at + 1]
                    || image[at] != image[at - 3])
        .toArray();
  }
}
