package dev.reinject.emulator;

import dev.reinject.follow.avatar.LiveEnemy;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.enemy.Species;
import dev.reinject.game.enemy.Trait;
import dev.reinject.game.program.Ram;
import dev.reinject.movement.physics.Body;
import dev.reinject.quickstart.SamusBox;
import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the enemies from the console's memory, where each has a slot of 64 bytes. */
final class EnemySlots {
  private static final int SLOTS = 32;
  private static final int SLOT_SIZE = 0x40;

  // Offsets within a slot.
  private static final int X = 0x02;
  private static final int Y = 0x06;
  private static final int RADIUS_X = 0x0A;
  private static final int RADIUS_Y = 0x0C;
  private static final int PROPERTIES = 0x0E;
  private static final int HEALTH = 0x14;
  private static final int FROZEN = 0x26;

  // Bits of the properties.
  private static final int SOLID = 0x8000;
  private static final int INTANGIBLE = 0x0400;
  private static final int DELETED = 0x0200;

  /** Where in an enemy's header its table of vulnerabilities is named, and the table for none. */
  private static final int VULNERABILITIES = 0xA0003C;

  private static final int USUAL_TABLE = 0xEC1C;

  /** The table has a byte for each of twelve beams, and then one for each of these. */
  private static final List<Weapon> AFTER_THE_BEAMS =
      List.of(Weapon.MISSILE, Weapon.SUPER, Weapon.BOMB, Weapon.POWER_BOMB);

  private static final int BEAMS = 12;
  private static final int ONLY_FREEZES = 0xFF;

  private EnemySlots() {}

  /** Whether a frozen enemy holds her up. */
  static boolean isIceUnder(Play play) {
    SamusBox box = play.box();
    for (int slot = 0; slot < SLOTS; slot++) {
      int at = Ram.ENEMIES + slot * SLOT_SIZE;
      int top = play.word(at + Y) - play.word(at + RADIUS_Y);
      if (play.word(at) != 0
          && play.word(at + FROZEN) > 0
          && Math.abs(play.word(at + X) - box.x()) <= play.word(at + RADIUS_X) + Body.SAMUS.radius()
          && Math.abs(box.y() + box.radius() - top) <= Level.BLOCK / 2) {
        return true;
      }
    }
    return false;
  }

  static List<LiveEnemy> read(Play play, Rom rom) {
    List<LiveEnemy> living = new ArrayList<>();
    for (int slot = 0; slot < SLOTS; slot++) {
      int at = Ram.ENEMIES + slot * SLOT_SIZE;
      int properties = play.word(at + PROPERTIES);
      if (play.word(at) == 0 || play.word(at + HEALTH) == 0 || (properties & DELETED) != 0) {
        continue;
      }
      Species species = Species.of(play.word(at));
      int radiusX = play.word(at + RADIUS_X);
      int radiusY = play.word(at + RADIUS_Y);
      int frozen = play.word(at + FROZEN);
      List<Weapon> weaknesses = weaknesses(play.word(at), play.word(Ram.BEAMS_WORN), rom);
      boolean killable =
          !weaknesses.isEmpty()
              && (properties & INTANGIBLE) == 0
              && Stream.of(Trait.SCENERY, Trait.CARRIES, Trait.ENDLESS, Trait.HOLDS_GRAPPLE)
                  .noneMatch(species::has);
      living.add(
          new LiveEnemy(
              slot,
              new Rect(
                  play.word(at + X) - radiusX,
                  play.word(at + Y) - radiusY,
                  2 * radiusX,
                  2 * radiusY),
              play.word(at + HEALTH),
              frozen,
              frozen > 0 || (properties & SOLID) != 0 || species.has(Trait.CARRIES),
              species.has(Trait.HOLDS_GRAPPLE),
              killable,
              weaknesses));
    }
    return living;
  }

  private static List<Weapon> weaknesses(int id, int beams, Rom rom) {
    int named = id < 0x8000 ? 0 : rom.u16(VULNERABILITIES + id);
    int table = 0xB40000 | (named < 0x8000 ? USUAL_TABLE : named);
    return Stream.concat(Stream.of(Weapon.BEAM), AFTER_THE_BEAMS.stream())
        .filter(
            weapon -> {
              int factor =
                  rom.u8(
                      table
                          + (weapon == Weapon.BEAM
                              ? beams & 0xF
                              : BEAMS + AFTER_THE_BEAMS.indexOf(weapon)));
              return factor != ONLY_FREEZES && (factor & 0x7F) != 0;
            })
        .toList();
  }
}
