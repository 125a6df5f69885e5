package dev.reinject.generate;

import dev.reinject.game.Blob;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.generate.dress.DressOptions;
import dev.reinject.generate.dress.Dresser;
import dev.reinject.generate.dress.art.Tiles;
import dev.reinject.lz5.Lz5Encoder;
import dev.reinject.wfc.Rng;
import java.util.BitSet;
import java.util.List;

/** Gives a shape that a user made the tiles and scenery that the default method would. */
public final class Dressing {
  private Dressing() {}

  /**
   * A level with exactly a shape's block types and BTS, in the room's own art. Far from where the
   * shape differs, the pictures are the ROM's.
   *
   * @param shape the room's size. Its pictures count only as hints, in cells that act differently.
   */
  public static Level dress(Game game, Room room, RoomState state, Level shape, long seed) {
    Level original = game.level(room, state);
    Level draft = original.copy();
    Pins pins = Pins.of(game, room);
    BitSet keepsTile = pins.keepsTile();
    for (int cell = 0; cell < draft.cells(); cell++) {
      draft.setType(cell, shape.type(cell), shape.bts(cell));
      if (Tiles.actsDifferently(original, shape, cell)) {
        boolean painted = Tiles.picture(shape.word(cell)) != Tiles.picture(original.word(cell));
        draft.set(cell, shape.word(cell) | (painted ? 0 : Dresser.NO_PICTURE), shape.bts(cell));
        // The generator stays clear of pinned tiles, but a user need not, and may bare their sides.
        draft.bounds().cellsIn(draft.block(cell).grow(1)).forEach(keepsTile::clear);
      }
    }
    if (draft.equals(original)) {
      return draft;
    }
    Blob blob = game.blob(state.level());
    DressOptions options = new DressOptions(keepsTile, pins.features(), List.of(), true, true);
    return new Dresser(game, room, state, options)
        .dress(
            draft,
            new Rng(seed, room.address()),
            level -> blob.slotSize() - Lz5Encoder.size(blob.with(level)));
  }

  /** How many cells of a shape were given a new picture, on either layer, that a level lacks. */
  public static int picturesDropped(Level original, Level shape, Level dressed) {
    int count = 0;
    for (int cell = 0; cell < shape.cells(); cell++) {
      int picture = Tiles.picture(shape.word(cell));
      int behind = shape.layer2(cell);
      boolean dropped =
          (picture != Tiles.picture(original.word(cell))
                  && picture != Tiles.picture(dressed.word(cell))
                  && picture != Dresser.NO_PICTURE)
              || (behind != original.layer2(cell) && behind != dressed.layer2(cell));
      count += dropped ? 1 : 0;
    }
    return count;
  }
}
