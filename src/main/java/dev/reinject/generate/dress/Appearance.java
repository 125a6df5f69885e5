package dev.reinject.generate.dress;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Masks;
import dev.reinject.generate.dress.art.Neighbourhood;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.Tiles;
import java.util.BitSet;

/**
 * Says what a draft is to look like, which is not always what it does: a secret that the draft
 * leaves alone stays disguised as rock, and nothing new is disguised. Immutable.
 */
final class Appearance {
  private final Level original;
  private final LayerView seeming;
  private final BitSet disguised;
  private final BitSet keepsTile;

  /** By cell, the original's behaviour if the player sees it for what it is; else -1. */
  private final int[] frank;

  /** Takes a level, its layer 1 as it seems, and the cells where those differ. */
  Appearance(Level original, LayerView seeming, BitSet disguised, BitSet keepsTile) {
    this.original = original;
    this.seeming = seeming;
    this.disguised = disguised;
    this.keepsTile = keepsTile;
    frank = seeming.behaviours().clone();
    for (int cell = 0; cell < frank.length; cell++) {
      if (disguised.get(cell) || seeming.tiles()[cell] == Tiles.UNSEEN) {
        frank[cell] = -1;
      }
    }
  }

  /** Whether a draft's cell acts otherwise than the original's. */
  boolean differs(Level draft, int cell) {
    return Tiles.actsDifferently(draft, original, cell);
  }

  /** What a draft's cell is to seem to do. A new extension looks like the block that it extends. */
  int behaviour(Level draft, int cell) {
    if (differs(draft, cell)) {
      int owner = draft.resolve(cell);
      return owner < 0 ? Tiles.SOLID : Tiles.behaviourAt(draft, owner);
    }
    return disguised.get(cell) && isStranded(draft, cell) ? Tiles.AIR : seeming.behaviours()[cell];
  }

  /** Part of a draft as it is to seem, with its pictures. */
  LayerView of(Level draft, Rect frame) {
    int[] behaviours = new int[frame.width() * frame.height()];
    int[] tiles = new int[behaviours.length];

    BitSet unseen = new BitSet();
    BitSet dugOut = new BitSet();
    for (int y = frame.y(), i = 0; y < frame.endY(); y++) {
      for (int cell = draft.cell(frame.x(), y); cell < draft.cell(frame.endX(), y); cell++, i++) {
        behaviours[i] = Tiles.behaviourAt(draft, cell);
        if (behaviours[i] != frank[cell]) {
          behaviours[i] = behaviour(draft, cell);
          if (seeming.tiles()[cell] == Tiles.UNSEEN) {
            (differs(draft, cell) ? dugOut : unseen).set(i);
          }
        }
        tiles[i] = Tiles.of(behaviours[i], draft.word(cell));
      }
    }
    unseen.andNot(Masks.grown(dugOut, frame, Neighbourhood.REACH));
    for (int i : Masks.list(unseen)) {
      tiles[i] = Tiles.UNSEEN;
    }
    return LayerView.of(frame, behaviours, tiles);
  }

  /** Those of some cells of a draft's shape that may get another picture. */
  BitSet redrawable(BitSet cells, Level draft, LayerView shape, Palette palette) {
    BitSet free = new BitSet();
    for (int i = cells.nextSetBit(0); i >= 0; i = cells.nextSetBit(i + 1)) {
      int cell = shape.inRoom(i, draft.width());
      if (differs(draft, cell) || shape.behaviours()[i] != seeming.behaviours()[cell]) {
        free.set(i);
      } else if (!keepsTile.get(cell) && shape.tiles()[i] != Tiles.UNSEEN) {
        // The look of a breakable, a spike or a secret is all that the player has to go by.
        free.set(
            i,
            Tiles.isPlain(shape.behaviours()[i])
                && (!disguised.get(cell) || isBared(cell, shape.surroundings()[i], palette)));
      }
    }
    return free;
  }

  /** Whether the original's tile would show a side that has nothing on it, and did not before. */
  private boolean isBared(int cell, int surroundings, Palette palette) {
    int tile = palette.number(seeming.tiles()[cell]);
    return tile >= 0 && palette.newBlindSides(tile, seeming.surroundings()[cell], surroundings);
  }

  /** Whether a fake wall has lost all the real rock that it touched. */
  private boolean isStranded(Level draft, int cell) {
    boolean touched = false;
    for (int side = 0; side < 4 && Tiles.behaviourAt(original, cell) == Tiles.AIR; side++) {
      int neighbour = seeming.neighbour(cell, side);
      if (neighbour >= 0 && !draft.type(neighbour).isAir()) {
        return false;
      }
      touched |= neighbour >= 0 && !original.type(neighbour).isAir();
    }
    return touched;
  }
}
