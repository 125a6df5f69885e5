package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.dress.Dresser;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.grid.Stencil;
import dev.reinject.generate.space.BitGrid;
import org.jspecify.annotations.Nullable;

/**
 * Blocks that could replace those of a window.
 *
 * @param stencil the blocks that would change, and how they would act
 * @param plain by row of the window and from its left edge, those that turn into plain air or rock
 *     rather than into the source's block
 * @param cuts how many of them lie where the source's own shape has been cut short
 */
public record Piece(
    Rect window, Stencil stencil, long[] plain, @Nullable AlignedDonor source, int cuts) {

  /** A donor, and the way from a block of the room to its block in the donor. */
  record AlignedDonor(Stock.Donor donor, int dx, int dy) {}

  /**
   * Some cells of a window, given like {@code plain}. There must be one.
   *
   * @param open which of the plain ones turn into air
   */
  static Piece of(
      Rect window,
      long[] cells,
      long[] plain,
      long[] open,
      @Nullable AlignedDonor source,
      int cuts) {
    Stencil stencil = new Stencil(boxRound(cells, window));
    int left = window.x();
    for (int y = stencil.box.y(); y < stencil.box.endY(); y++) {
      int row = y - window.y();
      long air = open[row] & plain[row];
      long slopes = 0;
      long spikes = 0;
      if (source != null) {
        Outline from = source.donor.outline();
        air |= from.air.row(left + source.dx, y + source.dy) & ~plain[row];
        slopes = from.slopes.row(left + source.dx, y + source.dy) & ~plain[row];
        spikes = from.spikes.row(left + source.dx, y + source.dy) & ~plain[row];
      }
      stencil.set(y, left, cells[row], air, slopes, spikes);
    }
    return new Piece(window, stencil, plain, source, cuts);
  }

  private static Rect boxRound(long[] cells, Rect window) {
    long columns = 0;
    long rows = 0;
    for (int y = 0; y < cells.length; y++) {
      columns |= cells[y];
      rows |= BitGrid.any(cells[y]) << y;
    }
    return Rect.between(
        window.x() + Long.numberOfTrailingZeros(columns),
        window.y() + Long.numberOfTrailingZeros(rows),
        window.x() + Long.SIZE - 1 - Long.numberOfLeadingZeros(columns),
        window.y() + Long.SIZE - 1 - Long.numberOfLeadingZeros(rows));
  }

  /** Some cells of a source, just as they are there. */
  static Piece copied(Rect window, long[] cells, AlignedDonor source) {
    long[] none = new long[cells.length];
    return of(window, cells, none, none, source, 0);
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
    return stencil.box.grow(1);
  }

  public int size() {
    return stencil.size();
  }

  /** The blocks of one of the room's rows that change or lie next to one that does. */
  private long around(int y) {
    int left = window.x();
    return BitGrid.spread(
        stencil.cells(left, y - 1) | stencil.cells(left, y) | stencil.cells(left, y + 1));
  }

  /**
   * Writes the piece into a draft. The source's pictures go along, also for the blocks round it, as
   * hints to whoever draws the result.
   */
  public void paste(Level draft, Blueprint blueprint) {
    for (int y = stencil.box.y() - 1; y <= stencil.box.endY(); y++) {
      long cells = stencil.cells(window.x(), y);
      long air = stencil.air(0, window.x(), y);
      for (long rest = around(y); rest != 0; rest &= rest - 1) {
        int x = window.x() + Long.numberOfTrailingZeros(rest);
        int cell = draft.cell(x, y);
        long bit = Long.lowestOneBit(rest);
        if ((plain[y - window.y()] & bit) != 0) {
          draft.set(cell, blank((air & bit) != 0 ? BlockType.AIR : BlockType.SOLID), 0);
        } else if (source != null) {
          Level from = source.donor.level();
          int own = from.cell(x + source.dx, y + source.dy);
          BlockType type = from.type(own);
          boolean sameArt = source.donor.sameArt();
          int word = sameArt ? from.word(own) : blank(type);
          if ((cells & bit) != 0) {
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
    for (int row = stencil.box.y() - 1; row <= stencil.box.endY(); row++) {
      int y = row + source.dy;
      long here = air.row(x, y);
      long surface = ~here & (BitGrid.spread(here) | air.row(x, y - 1) | air.row(x, y + 1));
      for (long rest = around(row) & surface; rest != 0; rest &= rest - 1) {
        int column = Long.numberOfTrailingZeros(rest);
        int word = from.word(from.cell(x + column, y));
        strangers += blueprint.usesNear(word, window.x() + column, row) ? 0 : 1;
      }
    }
    return strangers;
  }
}
