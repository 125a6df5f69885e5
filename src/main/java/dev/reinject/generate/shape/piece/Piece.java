package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.dress.Dresser;
import dev.reinject.generate.shape.grid.BitGrid;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.score.Patch;
import org.jspecify.annotations.Nullable;

/**
 * Blocks that could replace those of a window.
 *
 * @param cells by row of the window, the blocks that would change, from its left edge
 * @param plain those that turn into plain air or rock rather than into the source's block
 * @param open which of the plain ones turn into air
 * @param cuts how many of them lie where the source's own shape has been cut short
 */
public record Piece(
    Rect window, long[] cells, long[] plain, long[] open, @Nullable AlignedDonor source, int cuts) {

  /** A donor, and the way from a block of the room to its block in the donor. */
  record AlignedDonor(Stock.Donor donor, int dx, int dy) {}

  /** Some cells of a source, just as they are there. */
  static Piece copied(Rect window, long[] cells, AlignedDonor source) {
    long[] none = new long[cells.length];
    return new Piece(window, cells, none, none, source, 0);
  }

  /** Some cells of a level of the window's size, which has no pictures. */
  static Piece drawn(Level level, Rect window, long[] cells) {
    Stock.Donor donor =
        new Stock.Donor(level, false, false, new Outline(level), new BitGrid(level.bounds()));
    return copied(window, cells, new AlignedDonor(donor, -window.x(), -window.y()));
  }

  /** A layer 1 word with no picture yet. */
  static int blank(BlockType type) {
    return type.ordinal() << 12 | Dresser.NO_PICTURE;
  }

  /** The box round the blocks that change, and those next to them, whose pictures may. */
  public Rect area() {
    long all = 0;
    int first = cells.length;
    int last = 0;
    for (int y = 0; y < cells.length; y++) {
      all |= cells[y];
      first = cells[y] != 0 ? Math.min(first, y) : first;
      last = cells[y] != 0 ? y : last;
    }
    int right = Long.SIZE - 1 - Long.numberOfLeadingZeros(all);
    return Rect.between(Long.numberOfTrailingZeros(all), first, right, last)
        .shift(window.x(), window.y())
        .grow(1);
  }

  public int size() {
    return BitGrid.count(cells);
  }

  /** Puts the piece in a patch. */
  public void paste(Patch patch) {
    int shift = window.x() - patch.left;
    for (int i = 0; i < cells.length; i++) {
      long air = open[i] & plain[i];
      long slopes = 0;
      long spikes = 0;
      long copied = cells[i] & ~plain[i];
      if (source != null && copied != 0) {
        Outline from = source.donor.outline();
        int x = window.x() + source.dx;
        int y = window.y() + i + source.dy;
        air |= from.air.row(x, y) & copied;
        slopes = from.slopes.row(x, y) & copied;
        spikes = from.spikes.row(x, y) & copied;
      }
      patch.write(
          window.y() + i, cells[i] << shift, air << shift, slopes << shift, spikes << shift);
    }
  }

  /** The blocks of a row that change or lie next to one that does. */
  private long around(int row) {
    long above = row > 0 ? cells[row - 1] : 0;
    long below = row < cells.length - 1 ? cells[row + 1] : 0;
    return BitGrid.spread(above | cells[row] | below);
  }

  /**
   * Writes the piece into a draft. The source's pictures go along, also for the blocks round it, as
   * hints to whoever draws the result.
   */
  public void paste(Level draft, Blueprint blueprint) {
    for (int row = 0; row < cells.length; row++) {
      for (long rest = around(row); rest != 0; rest &= rest - 1) {
        int x = window.x() + Long.numberOfTrailingZeros(rest);
        int y = window.y() + row;
        int cell = draft.cell(x, y);
        long bit = Long.lowestOneBit(rest);
        if ((plain[row] & bit) != 0) {
          draft.set(cell, blank((open[row] & bit) != 0 ? BlockType.AIR : BlockType.SOLID), 0);
        } else if (source != null) {
          Level from = source.donor.level();
          int own = from.cell(x + source.dx, y + source.dy);
          BlockType type = from.type(own);
          boolean sameArt = source.donor.sameArt();
          int word = sameArt ? from.word(own) : blank(type);
          if ((cells[row] & bit) != 0) {
            draft.set(
                cell, word, type == BlockType.AIR || type == BlockType.SOLID ? 0 : from.bts(own));
          } else if (sameArt
              && !blueprint.keepsTile.get(cell)
              && Outline.isPlain(draft, cell)
              && type == draft.type(cell)
              && from.bts(own) == draft.bts(cell)) {
            draft.set(cell, word, from.bts(own));
          }
        }
      }
    }
  }

  /** How many blocks of its surface have a picture that this part of the room does not use. */
  public int strangers(Blueprint blueprint) {
    if (source == null || !source.donor.sameArt()) {
      return size() / 3;
    }
    Level from = source.donor.level();
    BitGrid air = source.donor.outline().air;
    int x = window.x() + source.dx;
    int strangers = 0;
    for (int row = 0; row < cells.length; row++) {
      int y = window.y() + row + source.dy;
      long here = air.row(x, y);
      long surface = ~here & (BitGrid.spread(here) | air.row(x, y - 1) | air.row(x, y + 1));
      for (long rest = around(row) & surface; rest != 0; rest &= rest - 1) {
        int column = Long.numberOfTrailingZeros(rest);
        int word = from.word(from.cell(x + column, y));
        strangers += blueprint.usesNear(word, window.x() + column, window.y() + row) ? 0 : 1;
      }
    }
    return strangers;
  }
}
