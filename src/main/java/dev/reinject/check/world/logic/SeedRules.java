package dev.reinject.check.world.logic;

import dev.reinject.game.Area;
import dev.reinject.game.Condition;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.varia.VariaObjectives;
import dev.reinject.game.varia.VariaStart;
import dev.reinject.rom.BytePattern;
import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rules of the game that a randomizer changes.
 *
 * @param atFirst what has already happened when a new file begins
 * @param objectives what opens the way into Tourian
 * @param lastEyeDoor what the eye door before Mother Brain takes besides a missile
 * @param acidStatue what the statue that drains the acid asks of a ball
 * @param escapeFrames the time from Mother Brain to the ship
 * @param ending what wins a game that has no Mother Brain to beat, or null
 */
public record SeedRules(
    GameFlags atFirst,
    Requirement objectives,
    Requirement lastEyeDoor,
    Requirement acidStatue,
    int escapeFrames,
    @Nullable GameFlags ending) {

  private static final GameFlags FOUR_BOSSES =
      GameFlags.boss(Area.WRECKED_SHIP, GameFlags.BOSS)
          .with(GameFlags.boss(Area.BRINSTAR, GameFlags.BOSS))
          .with(GameFlags.boss(Area.MARIDIA, GameFlags.BOSS))
          .with(GameFlags.boss(Area.NORFAIR, GameFlags.BOSS));

  /** VARIA can blank the statue's test for Space Jump. */
  private static final int STATUE_TEST = 0x84D18F;

  private static final BytePattern BLANKED = new BytePattern("EA EA EA EA EA EA EA EA");

  /** With "fast Tourian" it gives eye doors an instruction that ignores hits in one room. */
  private static final int EYE_DOOR_HIT = 0x84D887;

  private static final BytePattern IGNORES_HITS = new BytePattern("AD 9B 07 C9 C4 DD");

  /** Where the escape's timer is set, to minutes and seconds in decimal digits. */
  private static final int TIMER = 0x809E20;

  private static final BytePattern SETS_TIMER = new BytePattern("A9 ?? ?? 22 8C 9E 80");
  private static final int USUAL_TIME = 0x0300;

  private static final BytePattern WAKES_PLANET =
      new BytePattern("AF 20 D8 7E 09 01 00 8F 20 D8 7E");

  /** More than the game has, and few enough to try every set of them. */
  private static final int MAX_BOSSES = 12;

  public static SeedRules of(Game game) {
    Rom rom = game.rom();
    VariaStart start = VariaStart.read(rom);
    VariaObjectives own = VariaObjectives.read(rom);
    Requirement objectives = own == null ? Requirement.of(FOUR_BOSSES) : meeting(own);
    boolean fast = IGNORES_HITS.isAt(rom, 0x840000 | rom.u16(EYE_DOOR_HIT));
    return new SeedRules(
        start == null || start.atShip(rom)
            ? GameFlags.NONE
            : GameFlags.event(Condition.EVENT_PLANET_AWAKE),
        objectives,
        fast ? objectives : Requirement.ALWAYS,
        BLANKED.isAt(rom, STATUE_TEST) ? Requirement.ALWAYS : Requirement.all(Item.SPACE_JUMP),
        escapeFrames(rom),
        own != null && own.startEscape()
            ? objectives.anyOf().stream().findFirst().orElse(FOUR_BOSSES)
            : null);
  }

  private static int escapeFrames(Rom rom) {
    int time = SETS_TIMER.isAt(rom, TIMER) ? rom.u16(TIMER + 1) : USUAL_TIME;
    return 60 * (60 * decimal(time >> 8) + decimal(time & 0xFF));
  }

  private static int decimal(int twoDigits) {
    return 10 * (twoDigits >> 4) + (twoDigits & 0x0F);
  }

  /** The events that a door's code sets. A seed wakes the planet that way. */
  public static GameFlags setByPassing(Rom rom, Door door) {
    return WAKES_PLANET.isAt(rom, door.code())
        ? GameFlags.event(Condition.EVENT_PLANET_AWAKE)
        : GameFlags.NONE;
  }

  /** The smallest sets of bosses that meet the objectives. */
  private static Requirement meeting(VariaObjectives objectives) {
    List<Integer> bosses = objectives.bosses().stream().limit(MAX_BOSSES).toList();
    List<GameFlags> enough = new ArrayList<>();
    for (int subset = 0; subset < 1 << bosses.size(); subset++) {
      Set<Integer> beaten = new HashSet<>();
      GameFlags flags = GameFlags.NONE;
      for (int i = 0; i < bosses.size(); i++) {
        if ((subset >> i & 1) != 0) {
          int boss = bosses.get(i);
          beaten.add(boss);
          flags = flags.with(GameFlags.boss(Area.values()[boss / 8], 1 << (boss % 8)));
        }
      }
      if (objectives.metBy(beaten) && enough.stream().noneMatch(flags::containsAll)) {
        enough.add(flags);
      }
    }
    return new Requirement(enough);
  }
}
