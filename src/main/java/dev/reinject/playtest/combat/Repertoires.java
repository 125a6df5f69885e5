package dev.reinject.playtest.combat;

import static dev.reinject.playtest.combat.Action.DEFENCE;
import static dev.reinject.playtest.combat.Action.HEAVY;
import static dev.reinject.playtest.combat.Action.LIGHT;

import dev.reinject.game.Item;
import java.util.List;

/** Every move in the simulation, and the combos that they make. */
public final class Repertoires {
  /** The power beam's damage. The charged beam and both missiles also do what the game's do. */
  public static final int BEAM_DAMAGE = 20;

  private static final String WINDOW = "+".repeat(16);

  public static final Technique BEAM =
      new Technique("beam", LIGHT, null, ".!......" + WINDOW, 100, 6, 192);
  public static final Technique MISSILE =
      new Technique("missile", HEAVY, Item.MISSILES, "....!..........." + WINDOW, 500, 6, 192);
  public static final Technique SUPER =
      new Technique(
          "super missile", HEAVY, Item.SUPERS, "......!............." + WINDOW, 1500, 7, 192);

  private static final Technique CHARGED =
      new Technique("charged beam", LIGHT, Item.CHARGE, "........!......." + WINDOW, 300, 6, 192);
  private static final Technique SPAZER =
      new Technique("spazer", LIGHT, Item.SPAZER, ".!......" + WINDOW, 200, 6, 192);
  private static final Technique PLASMA =
      new Technique("plasma", LIGHT, Item.PLASMA, ".!......" + WINDOW, 750, 7, 192);
  private static final Technique EVADE =
      new Technique("evade", DEFENCE, null, ".eeeeeeeeeeeeeeeeee......" + WINDOW, 0, 0, 0);
  private static final Technique COUNTER =
      new Technique("counter", LIGHT, null, "!....." + WINDOW, 200, 7, 192);

  /** Samus and her companion. */
  public static final List<ComboTree> HERO =
      List.of(
          tree(
              BEAM,
              tree(PLASMA, tree(CHARGED)),
              tree(SPAZER, tree(CHARGED)),
              tree(BEAM, tree(CHARGED))),
          tree(MISSILE, tree(SUPER)),
          tree(SUPER),
          tree(EVADE, tree(COUNTER)));

  /** How near a hero must be, in pixels, for a minion to strike. */
  public static final int MINION_REACH = 24;

  private static final String REST = ".".repeat(50);

  private static final Technique BITE =
      new Technique("bite", LIGHT, null, "....................!" + REST, 100, 3, MINION_REACH);

  /** Ordinary enemies, which strike at whoever comes within reach. */
  public static final List<ComboTree> MINION = List.of(tree(BITE));

  private static final Technique SPIT =
      new Technique("spit", LIGHT, null, "................!............." + WINDOW, 50, 3, 176);
  private static final Technique VOLLEY =
      new Technique("volley", LIGHT, null, "........!.......!............." + WINDOW, 50, 3, 176);
  private static final Technique SLAM =
      new Technique("slam", HEAVY, null, ".".repeat(40) + "!" + REST, 100, 4, 176);
  private static final Technique GUARD =
      new Technique("guard", DEFENCE, null, "...." + "e".repeat(48) + "........" + WINDOW, 0, 0, 0);

  public static final List<ComboTree> BOSS =
      List.of(tree(SPIT, tree(VOLLEY)), tree(SLAM), tree(GUARD, tree(VOLLEY)));

  private Repertoires() {}

  private static ComboTree tree(Technique first, ComboTree... followers) {
    return new ComboTree(first, List.of(followers));
  }
}
