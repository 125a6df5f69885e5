package dev.reinject.rom;

import dev.reinject.io.Hashes;

/** Which release an image is. This only names it: {@link Game} accepts one by its structure. */
public enum Edition {
  NTSC("NTSC, unmodified"),
  NTSC_MODIFIED("NTSC, modified"),
  PAL("PAL, unmodified"),
  PAL_MODIFIED("PAL, modified"),
  SAMPLE("the reinject sample world");

  public static final String TITLE = "Super Metroid";

  /** The header title of the sample image. */
  public static final String SAMPLE_TITLE = "REINJECT SAMPLE";

  private static final int NTSC_CRC = 0xD63ED5F8;
  private static final int PAL_CRC = 0xAD2CBF9C;

  private final String description;

  Edition(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  public static Edition of(Rom rom) {
    if (rom.header().title().equals(SAMPLE_TITLE)) {
      return SAMPLE;
    }
    int crc = Hashes.crc32Value(rom.view());
    if (rom.header().pal()) {
      return crc == PAL_CRC ? PAL : PAL_MODIFIED;
    }
    return crc == NTSC_CRC ? NTSC : NTSC_MODIFIED;
  }
}
