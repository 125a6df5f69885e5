package dev.reinject.generate.shape.score;

import dev.reinject.check.finding.Finding;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Outline;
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

  public Risks(Rect room) {
    height = room.height();
    across = room.width() / SQUARE;
    risks = new double[across * (height / SQUARE) * EDITS.length];
  }

  /** What a patch, as it is now, does to the outline that it was read from. */
  public Edits edits(Patch patch, Outline outline, Rect area) {
    int most = EDITS.length * (area.width() / SQUARE + 2) * (area.height() + 3);
    if (places.length < most) {
      places = new int[most];
      blocks = new int[most];
    }
    int count = 0;
    int end = Math.min(area.endY() + 2, height);
    for (int y = area.y(); y < end; y++) {
      long was = outline.air.row(patch.left, y);
      long wasFloor =
          ~was & outline.air.row(patch.left, y - 1) & outline.air.row(patch.left, y - 2);
      long is = patch.air(y);
      long isFloor = ~is & patch.air(y - 1) & patch.air(y - 2);
      // In the order of BlockEdit.
      long[] rows = {was & ~is, is & ~was, isFloor & ~wasFloor, wasFloor & ~isFloor};
      for (int edit = 0; edit < rows.length; edit++) {
        for (long rest = rows[edit]; rest != 0; ) {
          int first = Long.numberOfTrailingZeros(rest) / SQUARE * SQUARE;
          long square = ((1L << SQUARE) - 1) << first;
          places[count] =
              (y / SQUARE * across + (patch.left + first) / SQUARE) * EDITS.length + edit;
          blocks[count++] = Long.bitCount(rest & square);
          rest &= ~square;
        }
      }
    }
    return new Edits(Arrays.copyOf(places, count), Arrays.copyOf(blocks, count));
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
