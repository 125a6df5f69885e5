package dev.reinject.generate.dress.art;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Decides which tiles may be put in new places of a room. */
public final class Admission {
  /** The least share, in percent, of a picture's uses that must act as its tile does. */
  private static final int HONEST = 35;

  /** Less for slopes, whose pictures often serve as square blocks too. */
  private static final int HONEST_SLOPE = 10;

  /** The tip of a rock has fewer opaque pixels than this. */
  private static final int FRINGE = 64;

  /** Only so many of a tile's commonest neighbours say what it belongs with. */
  private static final int NEIGHBOURS = 5;

  private final Art art;
  private final Census own;
  private final Census all;

  private final BitSet colours = new BitSet();

  /** By block number: used by the room's teachers, and used only for a door, a statue or a pipe. */
  private final BitSet ownBlocks = new BitSet();

  private final BitSet featureBlocks = new BitSet();

  /**
   * Learns a room's colours and features.
   *
   * @param features the cells that belong to something with a meaning
   */
  public Admission(Art art, Census own, Census all, LayerView original, BitSet features) {
    this.art = art;
    this.own = own;
    this.all = all;

    for (int tile : own.allTiles()) {
      ownBlocks.set(tile & Level.BLOCK_NUMBER);
      if (!Tiles.isCommon(tile)) {
        colours.or(art.pictures.of(tile).colourSet());
      }
    }
    BitSet ordinary = new BitSet();
    for (int cell = 0; cell < original.tiles().length; cell++) {
      int tile = original.tiles()[cell];
      if (tile >= 0) {
        (features.get(cell) ? featureBlocks : ordinary).set(tile & Level.BLOCK_NUMBER);
      }
    }
    featureBlocks.andNot(ordinary);
  }

  public boolean admits(int tile) {
    return isHonest(tile)
        && !(featureBlocks.get(tile & Level.BLOCK_NUMBER) && Tiles.isPlain(Tiles.behaviour(tile)))
        && (own.uses(tile) > 0 || isGoodGuest(tile));
  }

  /** Whether a tile looks like what it is. More fake walls and unseen ledges would be unfair. */
  boolean isHonest(int tile) {
    Pictures.Look look = art.pictures.of(tile);
    BlockType type = Tiles.type(Tiles.behaviour(tile));
    return switch (type) {
      case AIR -> look.opacity() == 0 || art.honesty(tile) >= HONEST;
      case SOLID -> !look.visible() || art.honesty(tile) >= HONEST;
      case SLOPE -> look.visible() && art.honesty(tile) >= HONEST_SLOPE;
      default -> look.visible();
    };
  }

  /** Whether nearly all of a tile is in colours that the room has. */
  boolean hasColoursOf(int tile) {
    Pictures.Look look = art.pictures.of(tile);
    return 6 * look.foreignTo(colours) <= look.colours().length;
  }

  /** Terrain in the room's colours that the artists join to the room's own, such as a corner. */
  private boolean isGoodGuest(int tile) {
    int behaviour = Tiles.behaviour(tile);
    if (!Tiles.isPlain(behaviour)
        || (behaviour == Tiles.AIR && !isFringe(tile))
        || Tiles.isCommon(tile)
        || !hasColoursOf(tile)) {
      return false;
    }
    int sides = 0;
    for (int side = 0; side < 4; side++) {
      sides += adjoinsOwn(tile, side) ? 1 : 0;
    }
    // A room lacks most slopes, and so also most of what lies next to them.
    boolean slope = Tiles.type(behaviour) == BlockType.SLOPE;
    return sides >= (slope ? 1 : 2) || ownBlocks.get(tile & Level.BLOCK_NUMBER);
  }

  /** Whether a tile of air is only the tip of the rock beside it. */
  private boolean isFringe(int tile) {
    return art.pictures.of(tile).opacity() < FRINGE
        && IntStream.range(0, 4).anyMatch(side -> all.rockBeside(tile, side) == all.uses(tile));
  }

  /** Whether one of a tile's commonest neighbours on a side is the room's own, and visible. */
  private boolean adjoinsOwn(int tile, int side) {
    int[] neighbours = all.joins().side(tile, side).neighbours();
    for (int i = 0; i < Math.min(NEIGHBOURS, neighbours.length); i++) {
      if (ownBlocks.get(neighbours[i] & Level.BLOCK_NUMBER)
          && art.pictures.of(neighbours[i]).visible()) {
        return true;
      }
    }
    return false;
  }
}
