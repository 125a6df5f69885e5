package dev.reinject.generate;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Slopes;
import dev.reinject.game.Tileset;

/** What each of a room's {@link Kinds} is and how it looks, learnt from how the room uses it. */
final class Traits {
  /** Pixels of a block's 256 that show. Below this there is nothing to see. */
  private static final int FAINT = 24;

  /** From this on a block looks like something to stand on. */
  private static final int SUBSTANTIAL = 96;

  final Material[] material;

  /** Whether it stops Samus with nothing to show for it: black filler, or a blank picture. */
  final boolean[] unseen;

  /** Whether it shows anything. */
  final boolean[] visible;

  /** Its tiles that may stand where the original has another, commonest first. */
  final int[][] movable;

  private final Level level;
  private final Tileset tileset;
  private final int openSize;

  // By picture, so that a mirror image shares the verdict.
  private final boolean[] usedAsRock = new boolean[Tileset.BLOCKS];
  private final int[] usesAsOpenAir = new int[Tileset.BLOCKS];
  private final boolean[] apartFromFeatures = new boolean[Tileset.BLOCKS];

  Traits(Study study, Kinds kinds) {
    Site site = study.site();
    Tiles tiles = study.tiles();
    OpenSpace open = study.open();
    level = site.original();
    tileset = site.tileset();
    openSize = open.size();
    for (int cell = 0; cell < level.cells(); cell++) {
      Material here = Material.at(level, cell);
      usedAsRock[picture(cell)] |= here == Material.ROCK;
      usesAsOpenAir[picture(cell)] += here == Material.AIR && open.contains(cell) ? 1 : 0;
      apartFromFeatures[picture(cell)] |= !study.pins().isFeature(cell);
    }
    material = new Material[kinds.count()];
    unseen = new boolean[kinds.count()];
    visible = new boolean[kinds.count()];
    movable = new int[kinds.count()][];
    for (int kind = 0; kind < kinds.count(); kind++) {
      int cell = tiles.example(kinds.leader(kind));

      material[kind] = Material.at(level, cell);
      visible[kind] = visible(tileset.pixels(picture(cell)));
      unseen[kind] =
          material[kind] != Material.AIR
              && !visible[kind]
              && filled(site.game().slopes(), cell) > 3 * FAINT;
      movable[kind] =
          kinds.members(kind).stream()
              .mapToInt(Integer::intValue)
              .filter(tile -> movable(tiles.example(tile)))
              .toArray();
    }
  }

  /** Whether a kind is air with a picture. */
  boolean isScenery(int kind) {
    return visible[kind] && material[kind] == Material.AIR;
  }

  /** Whether a pixel is neither transparent nor black. */
  static boolean shows(int pixel) {
    return (pixel & 0xF0F0F0) != 0;
  }

  /** What only ever belongs to a door, a statue or an enemy's pipe stays there. */
  private boolean movable(int cell) {
    return apartFromFeatures[picture(cell)] && !disguised(cell) && !Pins.anchored(level, cell);
  }

  /** Secret passages and pitfalls wear the picture of rock. More of them would be unfair. */
  private boolean disguised(int cell) {
    int picture = picture(cell);
    return usedAsRock[picture]
        && switch (Material.at(level, cell)) {
          case AIR ->
              tileset.opacity(picture) >= SUBSTANTIAL && usesAsOpenAir[picture] < openSize / 6;
          case SPECIAL -> true;
          default -> false;
        };
  }

  private int picture(int cell) {
    return level.word(cell) & Level.BLOCK_NUMBER;
  }

  static boolean visible(int[] pixels) {
    int shown = 0;
    for (int pixel : pixels) {
      shown += shows(pixel) ? 1 : 0;
    }
    return shown >= FAINT;
  }

  /** The pixels that stop Samus. */
  private int filled(Slopes slopes, int cell) {
    int filled = Level.BLOCK * Level.BLOCK;
    for (int i = filled - 1; i >= 0 && level.type(cell) == BlockType.SLOPE; i--) {
      filled -= slopes.filled(level.bts(cell), i % Level.BLOCK, i / Level.BLOCK) ? 0 : 1;
    }
    return filled;
  }
}
