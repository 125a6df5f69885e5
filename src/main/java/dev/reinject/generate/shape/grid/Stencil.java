package dev.reinject.generate.shape.grid;

import dev.reinject.game.Rect;
import dev.reinject.wfc.Rng;

/** New bits for some blocks of an {@link Outline}, all within one window. */
public final class Stencil {
  /** The widest window. With its surroundings, a row of it still fits a {@code long}. */
  public static final int MAX_WIDTH = 32;

  private static final int CELLS = 0;
  private static final int AIR = 1;
  private static final int SLOPES = 2;
  private static final int SPIKES = 3;
  private static final int PLANES = 4;

  /** The box round the blocks. */
  public final Rect box;

  /** Row by row from the box's top left: which blocks change, and then each plane. */
  private final long[] rows;

  /** A stencil that changes nothing, until its rows are {@link #set}. */
  public Stencil(Rect box) {
    this.box = box;
    rows = new long[PLANES * box.height()];
  }

  /** A whole box of an outline. */
  public static Stencil of(Outline outline, Rect box) {
    Stencil stencil = new Stencil(box);
    int x = box.x();
    long all = -1L >>> -box.width();
    for (int y = box.y(); y < box.endY(); y++) {
      stencil.set(
          y, x, all, outline.air.row(x, y), outline.slopes.row(x, y), outline.spikes.row(x, y));
    }
    return stencil;
  }

  /** Gives some cells of a row new bits. Bit 0 is the column {@code left}, not right of the box. */
  public void set(int y, int left, long cells, long air, long slopes, long spikes) {
    int at = PLANES * (y - box.y());
    int shift = box.x() - left;
    rows[at + CELLS] = cells >>> shift;
    rows[at + AIR] = (air & cells) >>> shift;
    rows[at + SLOPES] = (slopes & cells) >>> shift;
    rows[at + SPIKES] = (spikes & cells) >>> shift;
  }

  /** The blocks that change in a row of the room, from the column {@code left}. */
  public long cells(int left, int y) {
    return over(0, CELLS, left, y);
  }

  /** What becomes of a row of air that starts at the column {@code left}. */
  public long air(long old, int left, int y) {
    return over(old, AIR, left, y);
  }

  private long spikes(long old, int left, int y) {
    return over(old, SPIKES, left, y);
  }

  private long over(long old, int plane, int left, int y) {
    int at = PLANES * (y - box.y());
    int shift = box.x() - left;
    return at < 0 || at >= rows.length
        ? old
        : (old & ~(rows[at + CELLS] << shift)) | rows[at + plane] << shift;
  }

  /** Changes a patch, within whose columns the stencil must start. */
  public void applyTo(Patch patch) {
    int shift = box.x() - patch.left;
    for (int at = 0, y = box.y() - patch.top; at < rows.length; at += PLANES, y++) {
      long stays = ~(rows[at + CELLS] << shift);
      patch.air[y] = (patch.air[y] & stays) | rows[at + AIR] << shift;
      patch.slopes[y] = (patch.slopes[y] & stays) | rows[at + SLOPES] << shift;
      patch.spikes[y] = (patch.spikes[y] & stays) | rows[at + SPIKES] << shift;
    }
  }

  /** How many blocks it changes. */
  public int size() {
    int size = 0;
    for (int at = CELLS; at < rows.length; at += PLANES) {
      size += Long.bitCount(rows[at]);
    }
    return size;
  }

  /** A hash of its place, of an outline's air round it, and of the air and spikes it leaves. */
  public long hashOfChange(Outline outline) {
    int x = box.x() - 1;
    long within = -1L >>> -(box.width() + 2);
    long hash = Rng.mix((long) x << Integer.SIZE | box.y());
    for (int y = box.y() - 1; y <= box.endY(); y++) {
      long before = outline.air.row(x, y) & within;
      long spikes = spikes(outline.spikes.row(x, y), x, y) & within;
      hash = Rng.mix(hash + (before << MAX_WIDTH | air(before, x, y)) + Rng.mix(spikes));
    }
    return hash;
  }
}
