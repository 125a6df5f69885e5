package dev.reinject.game.program;

import dev.reinject.cpu.Cpu;
import dev.reinject.cpu.Memory;
import dev.reinject.io.NotSupportedException;
import dev.reinject.rom.Rom;

/**
 * Finds the lists and graphics of one state, as the game does when it loads that state. Methods
 * throw {@link NotSupportedException} where its code can't be followed.
 */
public final class StateLoader {
  // The fields of a state, by offset.
  public static final int LEVEL = 0x00;
  public static final int FX = 0x06;
  public static final int POPULATION = 0x08;

  private static final int LOAD_STATE = 0x82DEF2;
  private static final int MAX_STEPS = 20_000;
  private static final int CERES = 6;
  private static final int LONG_X = 0xBF;

  private static final Lookup ENEMIES =
      new Lookup("the enemies", 0xA0)
          .at(0xA08A8C, LONG_X, 0xA10000)
          .at(0xA08AE1, LONG_X, 0xA10000)
          .at(0xA08AF7, LONG_X, 0xA10000);
  private static final Lookup PLMS =
      new Lookup("the room objects", 0x84)
          .atByte(0x848484, LONG_X, 0x8F0000, 3)
          .atByte(0x848491, LONG_X, 0x8F0000, 2)
          .at(0x8484A9, LONG_X, 0x8F0000);
  private static final Lookup SCROLLS =
      new Lookup("the scrolls", 0x8F).at(0x82EB2B, 0xB9, 0).at(0x82E87B, 0xB9, 0);
  private static final Lookup TILESET =
      new Lookup("the tilesets", 0x8F).at(0x82DF02, 0xBE, Layout.TILESETS & 0xFFFF);

  // Each loads the address of a part of the common set, in two halves, and then decompresses it.
  private static final int LOAD_COMMON_SHEET = 0x82E795;
  private static final int LOAD_COMMON_TABLE = 0x82E83B;
  private static final int SECOND_HALF = 5;
  private static final int ADDRESS_LOADED = 10;

  /** The test for Ceres, and where it leads for a room with no common blocks. */
  private static final int CHOOSE_TABLES = 0x82E833;

  private static final int WITHOUT_COMMON_TABLE = 0x82E85F;

  private final Rom rom;
  private final Memory memory;
  private final int stateBank;

  /** A loader for the state at an address, of the room with a header and an area number. */
  public StateLoader(Rom rom, int room, int area, int state) {
    this.rom = rom;
    stateBank = state >> 16;
    memory = Program.memory(rom);
    memory.write(Ram.ROOM, 2, room);
    memory.write(Ram.AREA, 2, area);
    memory.write(Ram.GRAPHICS_FLAGS, 1, memory.read(room + 8, 1));
    memory.write(Ram.ROOM_STATE, 2, state);
    // This also sets whatever a hack's other routines expect to find in RAM.
    if (Program.isIn(rom) && !loadsTheUsualFields(state)) {
      throw new NotSupportedException("the code at 82:DEF2 loads states in a way of its own");
    }
  }

  /** The address of the enemy list that the state's pointer stands for. */
  public int enemies(int pointer) {
    return ENEMIES.follow(memory, pointer);
  }

  public int plms(int pointer) {
    return PLMS.follow(memory, pointer);
  }

  public int scrolls(int pointer) {
    int bank = Instruction.setsBank(0x82EA73, 0x8F).bank(memory, "the scrolls");
    return SCROLLS.follow(memory, bank, pointer);
  }

  /** Throws {@link dev.reinject.io.BadInputException} if the table leads outside the ROM. */
  public TilesetAddresses tileset(int index) {
    int bank = stateBank == 0 ? Layout.TILESETS >> 16 : stateBank;
    int entry = bank << 16 | rom.u16(TILESET.follow(memory, bank, 2 * index));
    return new TilesetAddresses(
        common(LOAD_COMMON_SHEET, Layout.COMMON_SHEET),
        hasCommonTable() ? common(LOAD_COMMON_TABLE, Layout.COMMON_TABLE) : 0,
        rom.u24(entry),
        rom.u24(entry + 3),
        rom.u24(entry + 6));
  }

  private boolean loadsTheUsualFields(int state) {
    return new Cpu(memory, LOAD_STATE, stateBank).runRoutine(MAX_STEPS)
        && memory.read(Ram.LEVEL, 3) == memory.read(state + LEVEL, 3)
        && memory.read(Ram.FX, 2) == memory.read(state + FX, 2)
        && memory.read(Ram.POPULATION, 2) == memory.read(state + POPULATION, 2);
  }

  private boolean hasCommonTable() {
    if (!Program.isIn(rom)) {
      return memory.read(Ram.AREA, 2) != CERES;
    }
    Cpu cpu = new Cpu(memory.copy(), CHOOSE_TABLES, stateBank);
    if (!cpu.runUntil(
        () -> cpu.isAt(LOAD_COMMON_TABLE) || cpu.isAt(WITHOUT_COMMON_TABLE), MAX_STEPS)) {
      throw new NotSupportedException("the code at 82:E833 loads tilesets in a way of its own");
    }
    return cpu.isAt(LOAD_COMMON_TABLE);
  }

  private int common(int at, int usual) {
    Instruction high = Instruction.loadsConstant(at, usual >> 8 & 0xFF00);
    Instruction low = Instruction.loadsConstant(at + SECOND_HALF, usual & 0xFFFF);
    int between = memory.read(at + 3, 1);
    if (high.isInPlace(memory) && low.isInPlace(memory) && (between == 0 || between == 0x85)) {
      return (high.operandIn(memory) & 0xFF00) << 8 | low.operandIn(memory);
    }
    Memory scratch = memory.copy();
    Cpu cpu = high.start(scratch, stateBank);
    if (!cpu.runUntil(() -> cpu.isAt(at + ADDRESS_LOADED), MAX_STEPS)
        || !rom.contains(scratch.read(Ram.COMPRESSED_SOURCE, 3), 1)) {
      throw high.notFollowed("the common tiles");
    }
    return scratch.read(Ram.COMPRESSED_SOURCE, 3);
  }
}
