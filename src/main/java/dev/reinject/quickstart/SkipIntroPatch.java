package dev.reinject.quickstart;

import java.util.ArrayList;
import java.util.List;

/** The paper's start: a normal game whose new files begin at the landed ship, with some items. */
final class SkipIntroPatch {
  private static final int HOOK = 0x81F020;
  private static final int SAVE_GAME = 0x818000;

  private SkipIntroPatch() {}

  static List<Piece> pieces(Loadout loadout) {
    Code hook =
        loadout
            .equip(new Code())
            // What the ship does once it has landed: it becomes her save point, and saves.
            .ldaImmediate(Ram.ON_ZEBES)
            .sta(Ram.OPENING)
            .ldaImmediate(1)
            .sta(Ram.SAVE_STATIONS_USED)
            .stz(Ram.AREA)
            .stz(Ram.LOAD_STATION)
            .lda(Ram.SAVE_SLOT)
            .jsl(SAVE_GAME)
            .ldaImmediate(Ram.LOADING)
            .sta(Ram.GAME_STATE)
            .rtl();
    List<Piece> pieces = new ArrayList<>();
    // The options menu gets here only with a new file, to start the intro.
    pieces.add(
        Piece.over(
            0x82EED9,
            "the start of the intro",
            "A9 1E 00 8D 98 09",
            new Code().jsl(HOOK).nop().nop()));
    pieces.add(Piece.inFreeSpace(HOOK, "the hook that skips the intro", hook));
    pieces.addAll(loadout.amounts());
    return pieces;
  }
}
