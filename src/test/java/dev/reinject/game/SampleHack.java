package dev.reinject.game;

import dev.reinject.game.program.RoomHeader;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import dev.reinject.sample.SampleImage;
import java.util.Arrays;
import java.util.HexFormat;

/** A copy of the sample world, to be changed as hacks change the game. */
public final class SampleHack {
  private final byte[] image = SampleImage.bytes();

  /** Writes bytes given in hexadecimal, such as "BF 00 00 DF". */
  public SampleHack put(int address, String hex) {
    byte[] bytes = HexFormat.of().parseHex(hex.replace(" ", ""));
    System.arraycopy(bytes, 0, image, LoRom.offset(address), bytes.length);
    return this;
  }

  public SampleHack words(int address, int... words) {
    for (int i = 0; i < words.length; i++) {
      image[LoRom.offset(address) + 2 * i] = (byte) words[i];
      image[LoRom.offset(address) + 2 * i + 1] = (byte) (words[i] >> 8);
    }
    return this;
  }

  public SampleHack copy(int from, int to, int length) {
    System.arraycopy(image, LoRom.offset(from), image, LoRom.offset(to), length);
    return this;
  }

  /** Leaves free space where the bytes were. */
  public SampleHack move(int from, int to, int length) {
    copy(from, to, length);
    Arrays.fill(image, LoRom.offset(from), LoRom.offset(from) + length, (byte) 0xFF);
    return this;
  }

  /** Gives a room a state list of the caller's, by moving its header to an address in bank 8F. */
  public SampleHack rehouse(Room room, int to, String conditions) {
    int length = conditions.replace(" ", "").length() / 2;
    copy(room.address(), to, RoomHeader.SIZE).put(to + RoomHeader.SIZE, conditions);
    copy(room.address() + RoomHeader.SIZE, to + RoomHeader.SIZE + length, 2 + 26);
    SampleImage.game().arrivals(room).forEach(arrival -> words(arrival.door().address(), to));
    return this;
  }

  public byte[] bytes() {
    return image.clone();
  }

  public Game game() {
    return Game.read(Rom.wrap(bytes()));
  }
}
