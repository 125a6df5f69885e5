package dev.reinject.quickstart;

import dev.reinject.game.program.Ram;
import dev.reinject.game.varia.VariaStart;
import dev.reinject.quickstart.hook.Assembler;
import dev.reinject.quickstart.hook.PatchSite;
import dev.reinject.quickstart.hook.StartupPatch;
import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.List;

/**
 * The paper's start: a normal game whose new files begin at the landed ship, with some items. A
 * randomizer's own start is kept, since its items were placed to be found from there.
 */
final class SkipIntroPatch {
  private static final int SAVE_GAME = 0x818000;

  private SkipIntroPatch() {}

  static StartupPatch assemble(Rom rom, int origin, Loadout loadout) {
    List<PatchSite> sites = new ArrayList<>(loadout.amounts());
    // The options menu gets here only with a new file, to set the game state of the intro.
    sites.add(
        PatchSite.over(
            0x82EED9,
            "the start of the intro",
            "A9 ?? 00 8D 98 09",
            new Assembler().jsl(origin).nop().nop()));
    Assembler hook = loadout.equip(new Assembler());
    VariaStart varia = VariaStart.read(rom);
    if (varia == null) {
      land(hook);
    } else {
      sites.addAll(settings(rom, varia, loadout));
    }
    hook.ldaImmediate(Ram.LOADING).sta(Ram.GAME_STATE).rtl();
    return new StartupPatch(StartupPatch.PatchKind.SKIP_INTRO, hook, sites);
  }

  /** What the ship does once it has landed: it becomes her save point, and saves. */
  private static void land(Assembler hook) {
    hook.ldaImmediate(Ram.ON_ZEBES).sta(Ram.OPENING);
    hook.ldaImmediate(1).sta(Ram.SAVE_STATIONS_USED).stz(Ram.AREA).stz(Ram.LOAD_STATION);
    hook.lda(Ram.SAVE_SLOT).jsl(SAVE_GAME);
  }

  /** The seed's code places her, sets her energy and saves, from words of its own. */
  private static List<PatchSite> settings(Rom rom, VariaStart varia, Loadout loadout) {
    List<PatchSite> sites = new ArrayList<>();
    if (varia.onCeres(rom)) {
      sites.add(
          PatchSite.overData(varia.locationAt(), "the seed's start", new Assembler().word(0)));
    }
    if (varia.energyAt() != 0) {
      Assembler energy = new Assembler().word(loadout.energy());
      sites.add(PatchSite.overData(varia.energyAt(), "the seed's first energy", energy));
    }
    return sites;
  }
}
