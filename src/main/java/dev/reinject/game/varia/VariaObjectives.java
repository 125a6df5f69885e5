package dev.reinject.game.varia;

import dev.reinject.rom.BytePattern;
import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a VARIA seed asks for in place of the four bosses, read from the routine that tests it on
 * every frame. Only objectives about bosses are read. The others count as met.
 *
 * @param required how many of them must be met
 * @param startEscape whether that starts the escape at once, rather than opening Tourian
 */
public record VariaObjectives(List<Objective> objectives, int required, boolean startEscape) {
  /**
   * To beat so many of some bosses.
   *
   * @param bosses their bits in the game's record, each as 8 times the area plus the bit's number
   */
  public record Objective(List<Integer> bosses, int count) {}

  private static final int EACH_FRAME = 0x828BA8;
  private static final BytePattern HOOK = new BytePattern("20 ?? ?? 22 BD E8 8F 6B");
  private static final BytePattern CALLS_ONE = new BytePattern("B0 ?? FC ?? ?? 90");
  private static final BytePattern TESTS_ESCAPE = new BytePattern("AF ?? ?? ?? 29 FF 00 F0 ?? 20");
  private static final int ROUTINE_LENGTH = 0x100;
  private static final int MAX_OBJECTIVES = 64;

  // The boss bits follow the events, and the same routine tests both.
  private static final BytePattern TESTS_EVENT = new BytePattern("A9 ?? 00 22 33 82 80 60");
  private static final int FIRST_BOSS_EVENT = 0x40;
  private static final int BOSS_BITS = 0x38;

  private static final BytePattern COUNTS = new BytePattern("DA 20 ?? ?? E0 ?? 00 FA 60");
  private static final BytePattern CALL_AND_BRANCH = new BytePattern("20 ?? ?? 90 ??");
  private static final BytePattern ALL_HELD = new BytePattern("38 60");
  private static final Objective UNREAD = new Objective(List.of(), 0);

  /** The objectives of a seed, or null for any other ROM. */
  public static @Nullable VariaObjectives read(Rom rom) {
    int hook = rom.u24(EACH_FRAME + 1);
    if (!HOOK.isAt(rom, hook)) {
      return null;
    }
    int routine = near(rom, hook + 1);
    int call = find(rom, CALLS_ONE, routine);
    // The table of tests has its length and the number required in front of it.
    int table = call < 0 ? 0 : near(rom, call + 3);
    if (!rom.contains(table - 4, 4 + 2 * MAX_OBJECTIVES) || rom.u16(table - 4) > MAX_OBJECTIVES) {
      return null;
    }
    List<Objective> objectives = new ArrayList<>();
    for (int i = 0; i < rom.u16(table - 4); i++) {
      objectives.add(objective(rom, near(rom, table + 2 * i)));
    }
    int test = find(rom, TESTS_ESCAPE, routine);
    int flag = test < 0 ? 0 : rom.u24(test + 1);
    return new VariaObjectives(
        List.copyOf(objectives), rom.u16(table - 2), rom.contains(flag, 1) && rom.u8(flag) != 0);
  }

  /** Every boss that an objective names. */
  public List<Integer> bosses() {
    return objectives.stream().flatMap(each -> each.bosses.stream()).distinct().sorted().toList();
  }

  public boolean metBy(Set<Integer> beaten) {
    return objectives.stream()
            .filter(each -> each.bosses.stream().filter(beaten::contains).count() >= each.count)
            .count()
        >= required;
  }

  private static Objective objective(Rom rom, int test) {
    if (boss(rom, test) >= 0) {
      return new Objective(List.of(boss(rom, test)), 1);
    }
    if (COUNTS.isAt(rom, test)) {
      // The counter clears X, and has an INX after each test.
      List<Integer> bosses =
          bossesTested(rom, near(rom, test + 2) + 3, CALL_AND_BRANCH.length() + 1);
      return bosses.isEmpty() ? UNREAD : new Objective(bosses, rom.u8(test + 5));
    }
    List<Integer> bosses = bossesTested(rom, test, CALL_AND_BRANCH.length());
    return ALL_HELD.isAt(rom, test + bosses.size() * CALL_AND_BRANCH.length())
        ? new Objective(bosses, bosses.size())
        : UNREAD;
  }

  private static List<Integer> bossesTested(Rom rom, int start, int step) {
    List<Integer> bosses = new ArrayList<>();
    for (int at = start;
        CALL_AND_BRANCH.isAt(rom, at) && boss(rom, near(rom, at + 1)) >= 0;
        at += step) {
      bosses.add(boss(rom, near(rom, at + 1)));
    }
    return List.copyOf(bosses);
  }

  /** The boss whose death a routine tests, or a negative number. */
  private static int boss(Rom rom, int test) {
    int bit = TESTS_EVENT.isAt(rom, test) ? rom.u8(test + 1) - FIRST_BOSS_EVENT : -1;
    return bit < BOSS_BITS ? bit : -1;
  }

  /** Where a pointer within its own bank leads. */
  private static int near(Rom rom, int pointer) {
    return (pointer & 0xFF0000) | rom.u16(pointer);
  }

  private static int find(Rom rom, BytePattern pattern, int routine) {
    for (int at = routine; at < routine + ROUTINE_LENGTH; at++) {
      if (pattern.isAt(rom, at)) {
        return at;
      }
    }
    return -1;
  }
}
