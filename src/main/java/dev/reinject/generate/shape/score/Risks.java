package dev.reinject.generate.shape.score;

import dev.reinject.check.finding.Finding;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.grid.Stencil;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Learns which edits the rules refuse where, so that a search does not pay for the same refusal
 * twice. A ledge over a moat may be forbidden while a lower ceiling in the same place is fine.
 */
public final class Risks {
  /** What a piece can do to a block. */
  enum BlockEdit {
    FILL,
    DIG,
    ADD_FLOOR,
    REMOVE_FLOOR
  }

  /** Risks are kept for squares of this side, as an edit one block away has much the same. */
  private static final int SQUARE = 2;

  /** Blocks from a finding within which its cause lies, if it has a place of its own. */
  private static final int NEAR = 6;

  /** Blame goes mostly to edits that have some already. Less of this makes that more so. */
  private static final double FIRST_SUSPICION = 0.02;

  /** The share of a risk that is left once an edit there has passed. */
  private static final double ACQUITTED = 0.5;

  private static final BlockEdit[] EDITS = BlockEdit.values();

  /** The edits of one piece: places in {@link #risks}, and the blocks edited in each. */
  public record Edits(int[] places, int[] blocks) {}

  private final int across;
  private final int height;

  /** By square and edit: the risk of one such block. A total of 1 leaves a chance of 40%. */
  private final double[] risks;

  /** Room for the edits that are being listed. */
  private int[] places = {};

  private int[] blocks = {};
  private int count;

  public Risks(Rect room) {
    height = room.height();
    across = room.width() / SQUARE;
    risks = new double[across * (height / SQUARE) * EDITS.length];
  }

  /** What a stencil does to an outline. */
  public Edits edits(Stencil stencil, Outline outline) {
    Rect box = stencil.box;
    int most = EDITS.length * (box.width() / SQUARE + 2) * (box.height() + 2);
    if (places.length < most) {
      places = new int[most];
      blocks = new int[most];
    }
    count = 0;
    int left = box.x() / SQUARE * SQUARE;
    // The air of the row above, and where it is two blocks high, before the stencil and after.
    long wasAbove = outline.air.row(left, box.y() - 1);
    long wasHeadroom = wasAbove & outline.air.row(left, box.y() - 2);
    long isAbove = wasAbove;
    long isHeadroom = wasHeadroom;
    for (int y = box.y(); y < Math.min(box.endY() + 2, height); y++) {
      long was = outline.air.row(left, y);
      long is = stencil.air(was, left, y);
      long wasFloor = ~was & wasHeadroom;
      long isFloor = ~is & isHeadroom;
      int square = y / SQUARE * across + left / SQUARE;
      list(BlockEdit.FILL, square, was & ~is);
      list(BlockEdit.DIG, square, is & ~was);
      list(BlockEdit.ADD_FLOOR, square, isFloor & ~wasFloor);
      list(BlockEdit.REMOVE_FLOOR, square, wasFloor & ~isFloor);
      wasHeadroom = was & wasAbove;
      isHeadroom = is & isAbove;
      wasAbove = was;
      isAbove = is;
    }
    return new Edits(Arrays.copyOf(places, count), Arrays.copyOf(blocks, count));
  }

  /** Lists an edit of some blocks of a row, which starts at the left of a square. */
  private void list(BlockEdit edit, int firstSquare, long row) {
    for (long rest = row; rest != 0; ) {
      int square = Long.numberOfTrailingZeros(rest) / SQUARE;
      long within = ((1L << SQUARE) - 1) << (square * SQUARE);
      places[count] = (firstSquare + square) * EDITS.length + edit.ordinal();
      blocks[count++] = Long.bitCount(rest & within);
      rest &= ~within;
    }
  }

  /** The chance that some edits pass, against that of edits of which nothing is known. */
  public double chance(Edits edits) {
    double risk = 0;
    for (int i = 0; i < edits.places.length; i++) {
      risk += risks[edits.places[i]] * edits.blocks[i];
    }
    return 1 / (1 + risk * (1 + risk / 2));
  }

  /** Shares out some blame among the edits that can have caused a fault, or among all. */
  public void blame(Edits edits, @Nullable Finding fault, double blame) {
    double[] suspicion = new double[edits.places.length];
    double total = 0;
    for (int i = 0; i < suspicion.length; i++) {
      int place = edits.places[i];
      suspicion[i] =
          (fault == null ? 1 : suspicion(fault, place)) * (FIRST_SUSPICION + risks[place]);
      total += suspicion[i] * edits.blocks[i];
    }
    for (int i = 0; i < suspicion.length; i++) {
      risks[edits.places[i]] += blame * suspicion[i] / total;
    }
  }

  /** Edits that have passed were blamed for another's fault. */
  public void acquit(Edits edits) {
    for (int place : edits.places) {
      risks[place] *= ACQUITTED;
    }
  }

  /** How likely one edit is to cause a kind of fault, against the others. */
  private double suspicion(Finding fault, int place) {
    BlockEdit edit = EDITS[place % EDITS.length];
    int square = place / EDITS.length;
    int x = square % across * SQUARE + SQUARE / 2;
    int y = square / across * SQUARE + SQUARE / 2;
    boolean near = Math.max(Math.abs(x - fault.x()), Math.abs(y - fault.y())) <= NEAR;
    return switch (fault.fault()) {
      case GATE_LOST, ONE_WAY_OPENED ->
          edit == BlockEdit.ADD_FLOOR ? 20 : edit == BlockEdit.DIG ? 1 : 0.1;
      case GATE_ADDED, ROUTE_LOST, HARDER, COSTLIER ->
          edit == BlockEdit.REMOVE_FLOOR ? 4 : edit == BlockEdit.FILL ? 1 : 0.2;
      case TIGHTER -> edit == BlockEdit.FILL ? 1 : 0.2;
      case RUN_UP_LOST -> edit == BlockEdit.REMOVE_FLOOR ? 20 : 0.1;
      case OFF_CAMERA, TRIGGER_BYPASSED -> (edit == BlockEdit.DIG ? 1 : 0.05) * (near ? 20 : 1);
      default -> near ? 20 : 1;
    };
  }
}
