package dev.reinject.game;

import dev.reinject.game.program.Layout;
import dev.reinject.game.varia.VariaStart;
import dev.reinject.rom.BytePattern;
import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the VARIA randomizer does to the rooms' PLMs. Each change is recognised by its code and not
 * by an address, so any other ROM's lists come back as they are.
 */
final class VariaPlms {
  private static final int PLM_BANK = 0x840000;

  /** The routine that spawns more PLMs, called as a room loads, goes down a table of these. */
  private static final int SPAWN_ENTRY_SIZE = 8;

  private static final int SPAWN_CALL = 0x82E8D5;
  private static final BytePattern SPAWNS =
      new BytePattern("DA A2 ?? ?? BF 00 00 8F F0 ?? CD 9B 07");
  private static final int MAX_SPAWNS = 1024;
  private static final int PLM_SIZE = 6;

  private static final int CAP_SETUP = 0xC7B1;
  private static final int ITEM_SETUP = 0xEE86;

  /** "Become a blue cap if opened before; when hit go there; test each hit with that routine." */
  private static final BytePattern CAP_LIST = new BytePattern("72 8A ?? ?? 24 8A ?? ?? C1 86");

  /** The blue caps that face left and right. Those that lie flat come after them. */
  private static final int LAST_UPRIGHT_BLUE_CAP = 0xC4E2;

  private static final int ANY_SHOT = 0xBD0F;
  private static final BytePattern TESTS_BEAM = new BytePattern("20 ?? ?? F0 ?? BD 77 1D 89 ?? 00");
  private static final BytePattern TESTS_MISSILE_ALONE =
      new BytePattern("BD 77 1D F0 ?? 29 00 0F C9 00 01 D0");
  private static final List<Item> BEAMS = List.of(Item.WAVE, Item.ICE, Item.SPAZER, Item.PLASMA);

  /** "If not yet taken, wait until she is near; then count as taken and draw air." */
  private static final BytePattern NOTHING =
      new BytePattern("7C 88 ?? ?? C1 86 ?? ?? B4 86 99 88 24 87 A9 DF");

  /** "Be a shot block; count as taken; grow back." */
  private static final BytePattern HIDDEN_NOTHING =
      new BytePattern("2E 8A 07 E0 7C 88 ?? ?? 99 88 2E 8A 32 E0");

  /** The bits of a cap's argument that number it. */
  private static final int CAP_NUMBER = 0x3FF;

  /** A PLM that is spawned in one state of a room, or in all of them for state 0. */
  private record Spawn(int room, int state, Plm plm) {}

  private final Rom rom;
  private final List<Spawn> spawns = new ArrayList<>();
  private final List<Integer> openCaps;

  VariaPlms(Rom rom) {
    this.rom = rom;
    VariaStart start = VariaStart.read(rom);
    openCaps = start == null ? List.of() : start.openCaps();
    int routine = rom.u24(SPAWN_CALL + 1);
    if (SPAWNS.isAt(rom, routine)) {
      readSpawns(Layout.ROOM_CODE_BANK | rom.u16(routine + 2));
    }
  }

  /** An entry may also name a door to come in by. Its PLMs are taken to be there from any. */
  private void readSpawns(int table) {
    for (int entry = table; goesOn(entry, SPAWN_ENTRY_SIZE); entry -= SPAWN_ENTRY_SIZE) {
      int list = Layout.ROOM_CODE_BANK | rom.u16(entry + 6);
      for (int at = list; goesOn(at, PLM_SIZE); at += PLM_SIZE) {
        Plm plm = new Plm(rom.u16(at), rom.u8(at + 2), rom.u8(at + 3), rom.u16(at + 4));
        spawns.add(new Spawn(rom.u16(entry), rom.u16(entry + 2), plm));
      }
    }
  }

  private boolean goesOn(int at, int size) {
    return spawns.size() < MAX_SPAWNS && rom.contains(at, size) && rom.u16(at) != 0;
  }

  /** The PLMs that a state really has, given the addresses of its room and itself, and its list. */
  List<Plm> inState(int room, int state, List<Plm> listed) {
    List<Plm> all = new ArrayList<>(listed);
    for (Spawn spawn : spawns) {
      if (spawn.room == (room & 0xFFFF) && (spawn.state == 0 || spawn.state == (state & 0xFFFF))) {
        all.add(spawn.plm);
      }
    }
    all.replaceAll(this::understood);
    return List.copyOf(all);
  }

  private Plm understood(Plm plm) {
    boolean readable = plm.kind() == PlmKind.UNKNOWN || plm.kind() == PlmKind.RED_CAP;
    Plm.Custom custom = readable ? custom(PLM_BANK | plm.id()) : null;
    Plm known = custom == null ? plm : plm.as(custom);
    // The game opens no cap whose argument is negative.
    if (known.kind().isCap()
        && known.argument() < 0x8000
        && openCaps.contains(known.argument() & CAP_NUMBER)) {
      return known.as(new Plm.Custom(PlmKind.BLUE_CAP, known.footprint().width() > 1, null));
    }
    return known;
  }

  private Plm.@Nullable Custom custom(int header) {
    if (!rom.contains(header, 4)) {
      return null;
    }
    int list = PLM_BANK | rom.u16(header + 2);
    if (rom.u16(header) == CAP_SETUP && CAP_LIST.isAt(rom, list)) {
      return cap(list);
    }
    if (rom.u16(header) == ITEM_SETUP && NOTHING.isAt(rom, list)) {
      return new Plm.Custom(PlmKind.NO_ITEM, false, null);
    }
    return rom.u16(header) == ITEM_SETUP && HIDDEN_NOTHING.isAt(rom, list)
        ? new Plm.Custom(PlmKind.NO_HIDDEN_ITEM, false, null)
        : null;
  }

  private Plm.@Nullable Custom cap(int list) {
    boolean flat = rom.u16(list + 2) > LAST_UPRIGHT_BLUE_CAP;
    int test = PLM_BANK | rom.u16(list + CAP_LIST.length());
    if (test == (PLM_BANK | ANY_SHOT)) {
      // It only blinks in the colour of the cap on the other side.
      return new Plm.Custom(PlmKind.BLUE_CAP, flat, null);
    }
    if (TESTS_MISSILE_ALONE.isAt(rom, test)) {
      return new Plm.Custom(PlmKind.RED_CAP, flat, Item.MISSILES);
    }
    int beam = TESTS_BEAM.isAt(rom, test) ? Integer.numberOfTrailingZeros(rom.u8(test + 9)) : -1;
    return beam >= 0 && beam < BEAMS.size()
        ? new Plm.Custom(PlmKind.BEAM_CAP, flat, BEAMS.get(beam))
        : null;
  }
}
