package dev.reinject.generate.dress;

import dev.reinject.game.Level;
import dev.reinject.generate.dress.art.Census;
import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Masks;
import dev.reinject.generate.dress.art.Neighbourhood;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.Pictures;
import dev.reinject.generate.dress.art.Tiles;
import java.util.BitSet;
import java.util.List;

/**
 * Makes a layer 2 that moves with the terrain suit new terrain. The artists left gaps and scraps
 * wherever rock hid it, so what a change uncovers is redrawn from the parts that were on show.
 */
final class Backdrop {
  /** From this many opaque pixels on, a block hides layer 2. */
  private static final int HIDES = 250;

  private final Pictures pictures;
  private final LayerDresser layer;

  /** Learns from a level, and from its layer 1 as it seems. */
  Backdrop(Level original, LayerView front, Pictures pictures) {
    this.pictures = pictures;
    LayerView shown = shown(original, front);
    Census census = new Census(List.of(shown), pictures);
    layer =
        new LayerDresser(
            new Palette(pictures, census, census, tile -> !isFakeWall(tile, census)), shown, false);
  }

  /** The rock whose picture is on layer 2, with nothing in front of it. */
  BitSet terrain() {
    int[] tiles = layer.original.tiles();
    return Masks.where(
        tiles.length,
        cell ->
            tiles[cell] >= 0
                && Tiles.behaviour(tiles[cell]) == Tiles.SOLID
                && pictures.of(tiles[cell]).coloured());
  }

  /** Whether a tile stands for rock more often than it lies behind air, as a fake wall's does. */
  private boolean isFakeWall(int tile, Census census) {
    return Tiles.behaviour(tile) == Tiles.AIR
        && pictures.of(tile).coloured()
        && census.uses(Tiles.of(Tiles.SOLID, tile)) > census.uses(tile);
  }

  /** Redraws layer 2 of a level whose layer 1 is done, in those of some cells that are on show. */
  void suit(Level level, LayerView front, BitSet cells, long seed, Thrift thrift) {
    LayerView shown = shown(level, front);
    BitSet free = new BitSet();
    cells.stream().filter(cell -> shown.tiles()[cell] >= 0).forEach(free::set);
    Tiling tiling = new Tiling(layer, shown);
    layer.dress(tiling, free, free, new BitSet(), seed, thrift);
    for (int cell : Masks.list(tiling.free)) {
      int picture = Tiles.picture(layer.palette.tile(tiling.tiles[cell]));
      if (picture != Tiles.picture(shown.tiles()[cell])) {
        level.setLayer2(cell, picture);
      }
    }
  }

  /** Layer 2 where it shows. Behind rock with no picture it stands for the rock, so is solid. */
  private LayerView shown(Level level, LayerView front) {
    int[] tiles = new int[level.cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      int opacity = pictures.of(level.word(cell)).opacity();
      boolean bare = opacity == 0 && Neighbourhood.isRock(front.behaviours()[cell]);
      tiles[cell] =
          opacity >= HIDES || front.tiles()[cell] == Tiles.UNSEEN
              ? Tiles.UNSEEN
              : Tiles.of(bare ? Tiles.SOLID : Tiles.AIR, level.layer2(cell));
    }
    return front.withTiles(tiles);
  }
}
