package dev.reinject.generate.dress;

import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.RoomState;
import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Masks;
import java.util.BitSet;

/** Finds the statues that hold a room's items, however tall they are. */
final class Statues {
  /** A picture that a room uses no more often than this is part of some one thing. */
  private static final int RARE = 2;

  /** How far from its item a statue may reach, in blocks. */
  private static final int REACH = 5;

  private Statues() {}

  /** The cells with rare pictures that join an item through others like them. */
  static BitSet of(Level level, RoomState state, LayerView grid) {
    int[] uses = new int[Level.BLOCK_NUMBER + 1];
    for (int cell = 0; cell < level.cells(); cell++) {
      uses[level.word(cell) & Level.BLOCK_NUMBER]++;
    }
    BitSet rare = Masks.where(level.cells(), c -> uses[level.word(c) & Level.BLOCK_NUMBER] <= RARE);
    BitSet statues = new BitSet();
    for (Plm plm : state.plms()) {
      if (plm.kind().isItem() && level.contains(plm.x(), plm.y())) {
        statues.set(level.cell(plm.x(), plm.y()));
      }
    }
    for (int step = 0; step < REACH; step++) {
      statues = Masks.grown(statues, grid.frame(), 1);
      statues.and(rare);
    }
    return statues;
  }
}
