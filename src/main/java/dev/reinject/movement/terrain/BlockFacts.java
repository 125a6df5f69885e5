package dev.reinject.movement.terrain;

import dev.reinject.game.Area;
import dev.reinject.game.BlockType;
import dev.reinject.game.tile.Slopes;
import dev.reinject.io.Tsv;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/**
 * An entry of block-facts.tsv, the one table of what blocks do.
 *
 * @param text its character in a VGLC export
 */
public record BlockFacts(Block block, char text, Set<Remark> remarks) {
  /**
   * Where a user of the table takes a block for more than its {@link Block}, to be on the safe
   * side.
   */
  public enum Remark {
    /** Its BTS is past the end of the game's table of reactions for its type. */
    PAST_TABLE,
    /**
     * Routes take it for rock, but an enemy, a switch, the grapple beam or a hack may remove it.
     */
    MAY_OPEN,
    /** Routes pass through it, but the block and camera rules take it for a wall. */
    WALL,
    /** It does no harm on the cartridge, but the measure of leniency counts it as spikes. */
    UNSAFE_FLOOR,
    /** It works only where it stands: a door, a cap, a trigger, or what an area gives a meaning. */
    ANCHORED
  }

  private static final BlockFacts SQUARE_SLOPE = new BlockFacts(Block.QUARTERS, '/', Set.of());

  /** By area, and then by type and BTS. */
  private static final BlockFacts[][] TABLE = read();

  /** The facts of a block that is no extension, or is the last of a chain of them. */
  public static BlockFacts of(BlockType type, int bts, Area area) {
    return type == BlockType.SLOPE && Slopes.isSquare(bts)
        ? SQUARE_SLOPE
        : TABLE[area.ordinal()][type.ordinal() << 8 | bts];
  }

  /**
   * The same, leaving out what single areas make of it, such as sand. Crateria has no such blocks.
   */
  public static BlockFacts of(BlockType type, int bts) {
    return of(type, bts, Area.CRATERIA);
  }

  public boolean has(Remark remark) {
    return remarks.contains(remark);
  }

  /** Whether it stops Samus from the side while it is there. */
  public boolean isHard() {
    return block.isSolid() || block == Block.QUARTERS || block == Block.DOOR || has(Remark.WALL);
  }

  /** Whether she could ever be inside it, given every item. Slopes depend on their shape. */
  public boolean mayBePassed() {
    return !isHard() || block.opens() || block == Block.CRUMBLE || has(Remark.MAY_OPEN);
  }

  private static BlockFacts[][] read() {
    BlockFacts[][] table = new BlockFacts[Area.values().length][BlockType.values().length << 8];
    for (String[] row : Tsv.rows(BlockFacts.class, "block-facts.tsv")) {
      BlockFacts facts =
          new BlockFacts(
              Tsv.constant(Block.class, row[3]),
              row[4].charAt(0),
              Tsv.constants(Remark.class, row[5]));
      int first = Tsv.hex(row[1].substring(0, 2));
      int last = Tsv.hex(row[1].substring(3));
      for (Area area :
          row[2].equals("any") ? EnumSet.allOf(Area.class) : Tsv.constants(Area.class, row[2])) {
        for (char digit : row[0].toCharArray()) {
          int type = Character.digit(digit, 16) << 8;
          Arrays.fill(table[area.ordinal()], type + first, type + last + 1, facts);
        }
      }
    }
    return table;
  }
}
