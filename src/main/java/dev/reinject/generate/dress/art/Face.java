package dev.reinject.generate.dress.art;

import dev.reinject.game.BlockType;

/** One side of a tile, and what it costs to join it to the facing side of another. Immutable. */
final class Face {
  private static final int WORST = 200;

  /** What a pair costs that only other rooms have. */
  private static final int BORROWED = 4;

  /** What a pair costs that is there so seldom that it may be an artist's slip. */
  private static final int SELDOM = 3;

  /** The most that a pair costs for being the exception among its tiles' many uses. */
  private static final int RARE = 10;

  /** A pair is the exception if both tiles have it less than once in 2 to this power. */
  private static final int USUAL = 3;

  /** What it costs where one kind of rock meets another. More gives larger patches of each. */
  private static final int CLASH = 12;

  /** How many times less a tear in scenery counts if rock covers it. */
  private static final int BEHIND = 4;

  final Joins.PictureSide side;
  private final Pictures.Look look;
  private final boolean rock;
  private final boolean scenery;

  /** Whether there is rock by this side. A slope may have only air there. */
  private final boolean covers;

  Face(int behaviour, Pictures.Look look, Joins.PictureSide side) {
    this.side = side;
    this.look = look;
    rock = Neighbourhood.isRock(behaviour);
    scenery = !rock && look.shown() > 0;
    covers = Tiles.type(behaviour) == BlockType.SLOPE ? side.edge().size() > 0 : rock;
  }

  /**
   * The cost of a pair that all the rooms have so many {@code times}, and this one {@code here}.
   */
  int drawnCost(Face other, int times, int here) {
    int exceptional = Counts.log2(Math.min(side.total(), other.side.total()) / times) - USUAL;
    int cost = Math.max(times > 4 ? 0 : SELDOM, Math.min(RARE, 2 * exceptional)) + clash(other);
    int doubt = Math.max(0, Math.min(2, exceptional));
    if (here == 0) {
      // A pillar that another room lets end in mid-air would look cut off in this one.
      cost += BORROWED + Math.max(cutOff(other), tear(other) * doubt / 2);
    } else {
      cost += Math.max(cutOff(other), tear(other)) * doubt / (here > 4 ? 6 : 2);
    }
    return Math.min(WORST, cost);
  }

  /** The cost of a pair that no room has. */
  int oddCost(Face other) {
    int unlike = side.edge().distance(other.side.edge()) / 6;
    return Math.min(
        WORST, Seams.ODD + unlike + Math.max(tear(other), cutOff(other)) + clash(other));
  }

  private int clash(Face other) {
    return rock && other.rock && look.clashes(other.look) ? CLASH : 0;
  }

  /** Scenery that ends at rock seems to pass behind it. */
  private int tear(Face other) {
    return Math.max(tornBy(other), other.tornBy(this));
  }

  private int tornBy(Face other) {
    int tear = side.tear(other.side.edge());
    return other.covers && !covers ? tear / BEHIND : tear;
  }

  /** Where scenery meets empty air, anything that reaches the edge looks cut off. */
  private int cutOff(Face other) {
    boolean ends = (scenery && other.isEmpty()) || (other.scenery && isEmpty());
    return ends && (side.edge().isLit() || other.side.edge().isLit())
        ? side.edge().distance(other.side.edge()) * 3 / 4
        : 0;
  }

  private boolean isEmpty() {
    return !scenery && !covers;
  }
}
