package dev.reinject.rom;

import java.nio.charset.StandardCharsets;

/**
 * The cartridge header at file offset 7FC0.
 *
 * @param title without padding; bytes that are not printable ASCII become {@code ?}
 * @param romSize the size is 1 KiB shifted left by this; likewise {@code sramSize}
 */
public record Header(
    String title,
    int mapMode,
    int chips,
    int romSize,
    int sramSize,
    int region,
    int complement,
    int checksum) {
  public static final int ADDRESS = 0x80FFC0;
  public static final int TITLE_LENGTH = 21;

  static Header read(Rom rom) {
    byte[] title = rom.bytes(ADDRESS, TITLE_LENGTH);
    for (int i = 0; i < title.length; i++) {
      if (title[i] < ' ' || title[i] > '~') {
        title[i] = (byte) (title[i] == 0 ? ' ' : '?');
      }
    }
    return new Header(
        new String(title, StandardCharsets.US_ASCII).strip(),
        rom.u8(ADDRESS + 0x15),
        rom.u8(ADDRESS + 0x16),
        rom.u8(ADDRESS + 0x17),
        rom.u8(ADDRESS + 0x18),
        rom.u8(ADDRESS + 0x19),
        rom.u16(ADDRESS + 0x1C),
        rom.u16(ADDRESS + 0x1E));
  }

  /** Whether the country byte names a 50 Hz country: Europe to Indonesia, or Australia. */
  public boolean pal() {
    return (region >= 0x02 && region <= 0x0C) || region == 0x11;
  }
}
