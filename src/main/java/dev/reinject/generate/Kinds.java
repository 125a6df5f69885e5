package dev.reinject.generate;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Tileset;
import dev.reinject.wfc.Alphabet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts tiles into kinds that act the same and look alike. The solver places kinds, so the variety
 * that an artist put into a wall no longer locks that wall in place; {@link Dresser} then picks the
 * tiles.
 */
final class Kinds {
  /** Each kind's commonest tile, as a level record with no layer 2. */
  final Alphabet records = new Alphabet();

  private final Tiles tiles;
  private final Tileset tileset;
  private final double tolerance;
  private final @Nullable Kinds finer;
  private final int[] kindOfTile;
  private final Map<Integer, Integer> kindOfStranger = new HashMap<>();
  private final List<List<Integer>> members = new ArrayList<>();
  private final List<Thumbnail> looks = new ArrayList<>();
  private final List<Integer> acts = new ArrayList<>();

  /**
   * Sorts a room's tiles.
   *
   * @param tolerance a {@link Thumbnail#distance}; 0 joins only tiles with the same picture
   * @param finer kinds that these must not split, so that what was made of those still solves these
   */
  Kinds(Tiles tiles, Tileset tileset, double tolerance, @Nullable Kinds finer) {
    this.tiles = tiles;
    this.tileset = tileset;
    this.tolerance = tolerance;
    this.finer = finer;
    kindOfTile = new int[tiles.count()];
    List<Integer> commonestFirst =
        IntStream.range(0, tiles.count())
            .boxed()
            .sorted(Comparator.comparingInt(tile -> -tiles.uses(tile)))
            .toList();
    for (int tile : commonestFirst) {
      int block = tiles.block(tile);
      int leader = finer == null ? tile : finer.leader(finer.of(block));
      int kind = leader == tile ? nearest(block) : kindOfTile[leader];
      if (kind < 0) {
        kind = records.add((long) block << 16);
        members.add(new ArrayList<>());
        looks.add(Thumbnail.of(tileset.pixels(block >> 8)));
        acts.add(acts(block));
      }
      kindOfTile[tile] = kind;
      members.get(kind).add(tile);
    }
  }

  double tolerance() {
    return tolerance;
  }

  int count() {
    return members.size();
  }

  /** A kind's tiles, commonest first. */
  List<Integer> members(int kind) {
    return members.get(kind);
  }

  int leader(int kind) {
    return members.get(kind).get(0);
  }

  /** The kind of any block of this tileset, or -1 if the room has nothing like it. */
  synchronized int of(int block) {
    int tile = tiles.find(block);
    if (tile >= 0) {
      return kindOfTile[tile];
    }
    int fine = finer == null ? -1 : finer.of(block);
    return finer != null && fine >= 0
        ? kindOfTile[finer.leader(fine)]
        : kindOfStranger.computeIfAbsent(block, this::nearest);
  }

  private int nearest(int block) {
    int act = acts(block);
    Thumbnail look = Thumbnail.of(tileset.pixels(block >> 8));
    int best = -1;
    double least = Math.nextUp(tolerance);
    for (int kind = 0; kind < count(); kind++) {
      double distance = acts.get(kind) == act ? look.distance(looks.get(kind)) : 1;
      if (distance < least) {
        least = distance;
        best = kind;
      }
    }
    return best;
  }

  /** What a stand-in must share with a block: all that {@link Traits} and the engine go by. */
  private int acts(int block) {
    int bits =
        switch (BlockType.ofWord(block >> 8)) {
          case AIR, SOLID, SLOPE -> Tiles.acting(block);
          // The picture of anything else tells the player what it does, or is animated.
          default -> block & ~(Level.FLIP_X << 8);
        };
    return Traits.visible(tileset.pixels(block >> 8)) ? ~bits : bits;
  }
}
