package dev.reinject.quickstart;

import dev.reinject.game.program.CopyProtection;
import dev.reinject.game.varia.VariaStart;
import dev.reinject.io.Hex;
import dev.reinject.io.Internal;
import dev.reinject.io.Text;
import dev.reinject.quickstart.hook.PatchSlot;
import dev.reinject.quickstart.hook.Patcher;
import dev.reinject.quickstart.hook.StartupPatch.PatchKind;
import dev.reinject.rom.Header;
import dev.reinject.rom.Rom;
import dev.reinject.rom.RomFile;
import java.util.List;

/**
 * Whether a file can go onto a flashcart as it is.
 *
 * @param ready whether every check passed
 * @param start how the game begins, in words
 */
public record Readiness(boolean ready, List<Check> checks, String start) {
  /**
   * One thing that a flashcart or the console needs.
   *
   * @param detail what was found and, if that is wrong, what to do
   */
  public record Check(String name, boolean ok, String detail) {}

  private static final int LO_ROM = 0x20;
  private static final int FAST_ROM = 0x10;
  private static final int RAM_AND_BATTERY = 0x02;
  private static final int SRAM_8_KIB = 0x03;
  private static final int SRAM_512_KIB = 0x09;
  private static final int ROM_4_MIB = 0x0C;
  private static final String REWRITE = "; reinject corrects this in the ROMs that it writes";

  @Internal
  public static Readiness of(RomFile file) {
    Rom rom = file.rom();
    Header header = rom.header();
    List<Check> checks =
        List.of(
            check("file", file.zipEntry() == null, "not zipped", "a zip; unzip it for the cart"),
            check("copier header", !file.copierHeader(), "none", "512 extra bytes" + REWRITE),
            check(
                "size",
                rom.size() % (1 << 20) == 0 && header.romSize() == ROM_4_MIB,
                (rom.size() >> 20) + " MiB",
                Text.format(
                    "%s bytes with size byte %s; carts expect 3 or 4 MiB and 0C",
                    rom.size(), Hex.of(header.romSize(), 2))),
            check(
                "mapper",
                (header.mapMode() & ~FAST_ROM) == LO_ROM && header.chips() == RAM_AND_BATTERY,
                "LoROM with a battery",
                Text.format(
                    "map mode %s and chips %s; the game has 30 and 02",
                    Hex.of(header.mapMode(), 2), Hex.of(header.chips(), 2))),
            region(rom),
            saveRam(rom),
            check(
                "checksum",
                rom.checksumValid(),
                Hex.of(rom.checksum(), 4),
                Hex.of(header.checksum(), 4) + " should be " + Hex.of(rom.checksum(), 4) + REWRITE),
            check("program", rom.hasProgram(), "present", "none; this image does not boot"));
    return new Readiness(checks.stream().allMatch(Check::ok), checks, start(rom));
  }

  /** The game's test takes every region byte but 00 to mean a 50 Hz console. */
  private static Check region(Rom rom) {
    int region = rom.header().region();
    return check(
        "region",
        region == 0 || !CopyProtection.testsRegion(rom),
        "NTSC; needs a 60 Hz console",
        "byte " + Hex.of(region, 2) + "; with any but 00 the game stops on a 60 Hz console");
  }

  private static Check saveRam(Rom rom) {
    int size = rom.header().sramSize();
    String found = "size byte " + Hex.of(size, 2);
    if (size == SRAM_8_KIB || CopyProtection.testsSaveRam(rom)) {
      return check(
          "save RAM",
          size == SRAM_8_KIB,
          "8 KiB",
          found + "; with any but 03 the game's copy protection stops it");
    }
    return check(
        "save RAM",
        size > SRAM_8_KIB && size <= SRAM_512_KIB,
        (1 << size) + " KiB, which the cart must have; the copy protection is off",
        found + "; the game's saves need 03 to 09");
  }

  private static Check check(String name, boolean ok, String right, String wrong) {
    return new Check(name, ok, ok ? right : wrong);
  }

  private static String start(Rom rom) {
    Patcher wayOut = new Patcher(rom, PatchSlot.UNSTICK);
    String unstick = "";
    if (wayOut.has(PatchKind.UNSTICK)) {
      unstick = "; " + UnstickPatch.BUTTONS + " frees Samus";
    } else if (wayOut.has(PatchKind.OLD_UNSTICK)) {
      unstick = "; L + R + Select + Start frees Samus";
    }
    Patcher start = new Patcher(rom, PatchSlot.START);
    if (start.has(PatchKind.QUICK_START)) {
      return "quick start, saving is off" + unstick;
    }
    if (start.has(PatchKind.SKIP_INTRO)) {
      return "intro and Ceres skipped" + unstick;
    }
    return (VariaStart.read(rom) == null ? "unchanged" : "the randomizer's") + unstick;
  }
}
