package dev.reinject.game.varia;

import dev.reinject.rom.BytePattern;
import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a seed of the VARIA randomizer begins a new file, read from the two routines that it calls
 * while a game loads. There is no intro.
 *
 * @param locationAt the address of the word that names the start: area and load station
 * @param energyAt the address of the word that holds her first energy, or 0 if there is none
 * @param openCaps the numbers of the caps that are blue from the start
 */
public record VariaStart(int locationAt, int energyAt, List<Integer> openCaps) {
  /** In place of an area and station: Ceres, and then the ship. */
  private static final int CERES = 0xFFFE;

  private static final int BEFORE_LOADING = 0x82801D;
  private static final int AFTER_LOADING = 0x828063;
  private static final BytePattern CALL = new BytePattern("22 ?? ?? ??");
  private static final BytePattern CHOOSES_START =
      new BytePattern("AF ?? ?? ?? F0 ?? AF ?? ?? ?? C9 FE FF");
  private static final BytePattern OPENS_CAPS =
      new BytePattern("22 79 9A 80 AF ?? ?? ?? F0 ?? DA A2 00 00 BF ?? ?? ?? 29 FF 00 F0 ??");
  private static final BytePattern THEN_CALLS = new BytePattern("FA 20 ?? ??");
  private static final BytePattern SETS_ENERGY = new BytePattern("AF ?? ?? ?? 8D C4 09 8D C2 09");
  private static final int MAX_CAPS = 256;

  /** The start of a seed, or null for any other ROM. */
  public static @Nullable VariaStart read(Rom rom) {
    int chooser = rom.u24(BEFORE_LOADING + 1);
    if (!CALL.isAt(rom, BEFORE_LOADING)
        || !CHOOSES_START.isAt(rom, chooser)
        || !rom.contains(rom.u24(chooser + 7), 2)) {
      return null;
    }
    int opener = rom.u24(AFTER_LOADING + 1);
    boolean opens = CALL.isAt(rom, AFTER_LOADING) && OPENS_CAPS.isAt(rom, opener);
    return new VariaStart(
        rom.u24(chooser + 7),
        opens ? energyAt(rom, opener) : 0,
        opens ? caps(rom, rom.u24(opener + 15)) : List.of());
  }

  private static int energyAt(Rom rom, int opener) {
    int afterLoop = opener + OPENS_CAPS.length() + rom.u8(opener + OPENS_CAPS.length() - 1);
    if (!THEN_CALLS.isAt(rom, afterLoop)) {
      return 0;
    }
    int routine = (opener & 0xFF0000) | rom.u16(afterLoop + 2);
    boolean found = SETS_ENERGY.isAt(rom, routine) && rom.contains(rom.u24(routine + 1), 2);
    return found ? rom.u24(routine + 1) : 0;
  }

  private static List<Integer> caps(Rom rom, int list) {
    List<Integer> caps = new ArrayList<>();
    for (int at = list; caps.size() < MAX_CAPS && rom.contains(at, 1) && rom.u8(at) != 0; at++) {
      caps.add(rom.u8(at));
    }
    return List.copyOf(caps);
  }

  public boolean onCeres(Rom rom) {
    return rom.u16(locationAt) == CERES;
  }

  /**
   * Whether play on Zebes begins at the ship. Anywhere else, the planet is awake from the start.
   */
  public boolean atShip(Rom rom) {
    return onCeres(rom) || rom.u16(locationAt) == 0;
  }

  /** The area, in the high byte, and the load station at which play on Zebes begins. */
  public int location(Rom rom) {
    return onCeres(rom) ? 0 : rom.u16(locationAt);
  }
}
