package dev.reinject.movement.terrain;

import dev.reinject.game.Rect;
import java.util.List;
import java.util.stream.Stream;

/**
 * A terrain cut into cells of 8 by 8 pixels, the size of a square slope's quarter. A cell is a set
 * of the bits below. A <i>position</i> is a corner between cells: the middle of a body's feet.
 */
public final class Cells {
  public static final int SIZE = 8;

  // The "soft" kinds: floor and wall to whoever can't open them, and air to whoever can.
  public static final int SHOT = 1;
  public static final int BOMB = 1 << 1;
  public static final int POWER_BOMB = 1 << 2;
  public static final int SUPER_MISSILE = 1 << 3;
  public static final int SPEED = 1 << 4;
  public static final int CRUMBLE = 1 << 5;
  public static final int SAND = 1 << 6;

  /** A grapple block that breaks for good once she has hung from it. */
  public static final int BRITTLE = 1 << 7;

  /** The first of {@link #GATES} bits, one for each gate. Further gates are walls. */
  public static final int GATE = 1 << 8;

  static final int GATES = 3;
  static final int SOFT_KINDS = 8 + GATES;
  public static final int SOFT = (1 << SOFT_KINDS) - 1;

  public static final int SANDFALL = 1 << 11;

  /** A slope fills some of the cell's first pixel column, where a body's centre would be. */
  public static final int SLOPE = 1 << 12;

  public static final int HARD = 1 << 13;
  public static final int HURTS = 1 << 14;

  /** Also hard, since no route leads through a door; but it is no floor. */
  public static final int DOOR = 1 << 15;

  /** The kinds that she sinks through if she stays on them. */
  public static final int GIVING_WAY = CRUMBLE | SAND;

  /** The kinds that the Speed Booster and a shinespark break. */
  public static final int SMASHABLE = SPEED | BOMB;

  private static final int WITH_PLANES = SOFT | SANDFALL | SLOPE;

  public final Terrain terrain;
  public final int columns;
  public final int rows;

  /** The gates and then the enemies that bar a way, in the order of their bits. */
  public final List<Gate> gates;

  /** The cells that are not hard. */
  public final BitPlane open;

  private final char[] cells;
  private final BitPlane[] planes;
  private int present;

  public Cells(Terrain terrain) {
    this.terrain = terrain;
    gates =
        Stream.concat(terrain.gates().stream(), terrain.surroundings().obstacles().stream())
            .toList();
    columns = terrain.bounds().width() * 2;
    rows = terrain.bounds().height() * 2;
    cells = new char[columns * rows];
    open = new BitPlane(columns, rows);

    planes = new BitPlane[Integer.bitCount(WITH_PLANES)];
    add(SLOPE);
    read(terrain.bounds());
  }

  /** The cells of a terrain that has some {@link Terrain#differences} from the parent's. */
  public Cells(Cells parent, Terrain terrain, List<Rect> changed) {
    this.terrain = terrain;
    gates = parent.gates;
    columns = parent.columns;
    rows = parent.rows;
    cells = parent.cells.clone();
    open = parent.open.copy();
    planes = new BitPlane[parent.planes.length];
    present = parent.present;
    for (int kinds = present; kinds != 0; kinds &= kinds - 1) {
      int index = Integer.numberOfTrailingZeros(kinds);
      planes[index] = parent.planes[index].copy();
    }
    changed.forEach(this::read);
  }

  private void read(Rect blocks) {
    for (int y = blocks.y(); y < blocks.endY(); y++) {
      for (int x = blocks.x(), end; x < blocks.endX(); x = end) {
        Block block = terrain.block(x, y);
        end = x + 1;
        if (block == Block.QUARTERS || block == Block.SURFACE) {
          readSlope(block, x, y);
          continue;
        }

        int kind = kind(block, x, y);
        int limit = Math.min(blocks.endX(), x + Long.SIZE / 2);
        while (end < limit && terrain.block(end, y) == block && kind(block, end, y) == kind) {
          end++;
        }
        set(2 * x, 2 * y, 2 * (end - x), kind);
        set(2 * x, 2 * y + 1, 2 * (end - x), kind);
      }
    }
  }

  private void readSlope(Block block, int x, int y) {
    for (int quarter = 0; quarter < 4; quarter++) {
      int column = 2 * x + (quarter & 1);
      int row = 2 * y + (quarter >> 1);
      if (block == Block.QUARTERS) {
        set(column, row, 1, terrain.solidAt(column * SIZE, row * SIZE) ? HARD : 0);
      } else {
        boolean filled = terrain.inSlope(column * SIZE, row * SIZE, row * SIZE + SIZE - 1);
        set(column, row, 1, filled ? SLOPE : 0);
      }
    }
  }

  private int kind(Block block, int x, int y) {
    return switch (block) {
      // Air is barred only by an enemy. In a gate's place it means that the gate has been opened.
      case AIR -> gates.isEmpty() ? 0 : gate(x, y, terrain.gates().size(), 0);
      case CONVEYOR_LEFT, CONVEYOR_RIGHT, SURFACE, QUARTERS -> 0;
      case THORNS -> HURTS;
      case QUICKSAND -> SAND;
      case SINKING_SAND, CRUMBLE -> CRUMBLE;
      case SANDFALL -> SANDFALL;
      case DOOR -> HARD | DOOR;
      case SOLID, PAD -> HARD;
      case GRAPPLE -> terrain.opens(x, y) ? BRITTLE : HARD;
      case SPIKE -> HARD | HURTS;
      // A flat cap is a floor that a shot opens, whatever its colour. An upright one counts as air.
      case CAP -> terrain.block(x - 1, y) == block || terrain.block(x + 1, y) == block ? SHOT : 0;
      case GATE -> gate(x, y, 0, HARD);
      case SHOT -> SHOT;
      case BOMB -> BOMB;
      case POWER_BOMB -> POWER_BOMB;
      case SUPER_MISSILE -> SUPER_MISSILE;
      case SPEED -> SPEED;
    };
  }

  private int gate(int x, int y, int first, int otherwise) {
    for (int i = first; i < gates.size(); i++) {
      if (gates.get(i).bars().contains(x, y)) {
        return i < GATES ? GATE << i : HARD;
      }
    }
    return otherwise;
  }

  /** Gives a kind to up to 64 cells of a row. */
  private void set(int column, int row, int count, int kind) {
    int old = 0;
    for (int at = row * columns + column, end = at + count; at < end; at++) {
      old |= cells[at];
      cells[at] = (char) kind;
    }

    long bits = BitPlane.span(0, count - 1);
    if ((kind & HARD) == 0) {
      open.add(row, column, bits);
    } else {
      open.clear(row, column, bits);
    }
    for (int kinds = old & WITH_PLANES; kinds != 0; kinds &= kinds - 1) {
      plane(kinds).clear(row, column, bits);
    }
    if ((kind & WITH_PLANES) != 0) {
      add(kind);
      plane(kind).add(row, column, bits);
    }
  }

  private void add(int kind) {
    if ((present & kind) == 0) {
      present |= kind;
      planes[Integer.numberOfTrailingZeros(kind)] = new BitPlane(columns, rows);
    }
  }

  /** The kinds that have a {@link #plane}. A kind that an edit removed may still be among them. */
  public int present() {
    return present;
  }

  /** The gate that has a kind's bit. */
  public Gate gate(int kind) {
    return gates.get(Integer.numberOfTrailingZeros(kind / GATE));
  }

  /** The cells of the lowest kind in a set. */
  public BitPlane plane(int kinds) {
    return planes[Integer.numberOfTrailingZeros(kinds)];
  }

  public int at(int column, int row) {
    return column < 0 || row < 0 || column >= columns || row >= rows
        ? HARD | DOOR
        : cells[row * columns + column];
  }

  /** All the kinds in a box of pixels, both corners included. */
  public int within(int left, int top, int right, int bottom) {
    if (left < 0 || top < 0 || right >= columns * SIZE || bottom >= rows * SIZE) {
      return HARD | DOOR;
    }
    int kinds = 0;
    for (int row = top >> 3; row <= bottom >> 3; row++) {
      for (int column = left >> 3; column <= right >> 3; column++) {
        kinds |= cells[row * columns + column];
      }
    }
    return kinds;
  }

  /** How many cells a length takes. */
  public static int covering(int pixels) {
    return (pixels + SIZE - 1) / SIZE;
  }
}
