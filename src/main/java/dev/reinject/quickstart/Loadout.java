package dev.reinject.quickstart;

import static java.util.Objects.requireNonNullElse;

import dev.reinject.game.Item;
import dev.reinject.game.program.Ram;
import dev.reinject.movement.Inventory;
import dev.reinject.quickstart.hook.Assembler;
import dev.reinject.quickstart.hook.PatchSite;
import java.util.List;

/**
 * What Samus starts with.
 *
 * @param items her equipment; ammunition and energy count by their amounts alone
 */
public record Loadout(Inventory items, int energy, int missiles, int supers, int powerBombs) {
  /** What the game's own start gives. */
  static final Loadout NEW_GAME = new Loadout(Inventory.NONE, 99, 0, 0, 0);

  private static final int MISSILES = 50;
  private static final int SUPERS_OR_POWER_BOMBS = 20;

  /** What the settings ask for; where they are silent, these items and this energy. */
  static Loadout of(StartSettings settings, Inventory otherwise, int energy) {
    Inventory items = requireNonNullElse(settings.inventory(), otherwise);
    return new Loadout(
        items,
        requireNonNullElse(settings.energy(), energy),
        requireNonNullElse(settings.missiles(), items.has(Item.MISSILES) ? MISSILES : 0),
        requireNonNullElse(settings.supers(), items.has(Item.SUPERS) ? SUPERS_OR_POWER_BOMBS : 0),
        requireNonNullElse(
            settings.powerBombs(), items.has(Item.POWER_BOMBS) ? SUPERS_OR_POWER_BOMBS : 0));
  }

  /** Appends the instructions that put the equipment on her. */
  Assembler equip(Assembler code) {
    int suit = items.items().stream().mapToInt(Loadout::suitBit).reduce(0, (a, b) -> a | b);
    int beams = items.items().stream().mapToInt(Loadout::beamBit).reduce(0, (a, b) -> a | b);
    // Firing Spazer with Plasma reads past the game's beam tables.
    int worn = items.has(Item.PLASMA) ? beams & ~beamBit(Item.SPAZER) : beams;
    return code.ldaImmediate(suit)
        .sta(Ram.ITEMS_WORN)
        .sta(Ram.ITEMS_OWNED)
        .ldaImmediate(worn)
        .sta(Ram.BEAMS_WORN)
        .ldaImmediate(beams)
        .sta(Ram.BEAMS_OWNED);
  }

  /** The four loads in the game's routine for a new file. Each sets an amount and its maximum. */
  List<PatchSite> amounts() {
    return List.of(
        amount(0x81B2CD, "energy", "A9 63 00", energy),
        amount(0x81B2D6, "missiles", "A9 00 00", missiles),
        amount(0x81B2DF, "supers", "A9 00 00", supers),
        amount(0x81B2E8, "power bombs", "A9 00 00", powerBombs));
  }

  private static PatchSite amount(int address, String what, String expected, int value) {
    return PatchSite.over(
        address, "the starting " + what, expected, new Assembler().ldaImmediate(value));
  }

  /** For a summary: {@code 199 energy, bombs, morph, 50 missiles}. */
  public String describe() {
    StringBuilder text = new StringBuilder().append(energy).append(" energy");
    items.items().stream()
        .filter(item -> (suitBit(item) | beamBit(item)) != 0)
        .forEach(item -> text.append(", ").append(item.word()));
    text.append(missiles > 0 ? ", " + missiles + " missiles" : "");
    text.append(supers > 0 ? ", " + supers + " supers" : "");
    return text.append(powerBombs > 0 ? ", " + powerBombs + " power bombs" : "").toString();
  }

  private static int suitBit(Item item) {
    return switch (item) {
      case VARIA -> 0x0001;
      case SPRING_BALL -> 0x0002;
      case MORPH -> 0x0004;
      case SCREW_ATTACK -> 0x0008;
      case GRAVITY -> 0x0020;
      case HI_JUMP -> 0x0100;
      case SPACE_JUMP -> 0x0200;
      case BOMBS -> 0x1000;
      case SPEED_BOOSTER -> 0x2000;
      case GRAPPLE -> 0x4000;
      case X_RAY -> 0x8000;
      default -> 0;
    };
  }

  private static int beamBit(Item item) {
    return switch (item) {
      case WAVE -> 0x0001;
      case ICE -> 0x0002;
      case SPAZER -> 0x0004;
      case PLASMA -> 0x0008;
      case CHARGE -> 0x1000;
      default -> 0;
    };
  }
}
