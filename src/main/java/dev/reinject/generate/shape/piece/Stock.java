package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.Level;
import dev.reinject.game.tile.Slopes;
import dev.reinject.generate.dress.Dresser;
import dev.reinject.generate.shape.grid.BitGrid;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.space.OpenSpace;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The rooms that pieces are cut from, with each place on their surfaces filed under the shape of
 * the 3 by 3 blocks round it. Immutable.
 */
public final class Stock {
  private static final int NEIGHBOURHOODS = 512;

  /**
   * A room to learn from.
   *
   * @param sameArt whether its pictures mean the same as those of the room that is being made
   */
  public record Example(Level level, boolean sameArt) {}

  /**
   * An example, or its mirror image.
   *
   * @param first whether it is the most fitting example
   * @param unusable what no piece may bring along: doors, breakable blocks, sealed air and blocks
   *     that the art lacks
   */
  record Donor(Level level, boolean first, boolean sameArt, Outline outline, BitGrid unusable) {}

  /** A block of a source. */
  record DonorBlock(Donor source, int x, int y) {}

  private final List<Profiles> profiles = new ArrayList<>();
  private final List<Donor> sources = new ArrayList<>();

  /** By neighbourhood: its places, as source, row and column in 12, 10 and 10 bits. */
  private final int[][] places = new int[NEIGHBOURHOODS][0];

  private final int[] counts = new int[NEIGHBOURHOODS];

  /**
   * Files some examples.
   *
   * @param examples the most fitting first, since those are drawn on most
   */
  public Stock(List<Example> examples, boolean mirrored, Dresser dresser, Slopes slopes) {
    for (Example example : examples) {
      boolean first = sources.isEmpty();
      add(example.level(), first, example.sameArt(), dresser);
      if (mirrored) {
        add(mirror(example.level()), first, example.sameArt(), dresser);
      }
    }
    for (Direction facing : Direction.values()) {
      profiles.add(new Profiles(sources, facing, dresser, slopes));
    }
  }

  Profiles profiles(Direction facing) {
    return profiles.get(facing.ordinal());
  }

  private void add(Level level, boolean first, boolean sameArt, Dresser dresser) {
    OpenSpace open = new OpenSpace(level);
    BitGrid unusable =
        BitGrid.of(
            level,
            cell ->
                switch (level.type(cell)) {
                  case SOLID -> false;
                  case AIR -> !open.contains(cell);
                  default ->
                      !Outline.isPlain(level, cell)
                          || !dresser.canDraw(level.word(cell), level.bts(cell));
                });
    Outline outline = new Outline(level);
    for (int y = 1; y < level.height() - 1; y++) {
      for (int x = 1; x < level.width() - 1; x++) {
        int key = outline.neighbourhood(x, y);
        if (isSurface(key) && !unusable.get(x, y)) {
          if (counts[key] == places[key].length) {
            places[key] = Arrays.copyOf(places[key], 2 * counts[key] + 8);
          }
          places[key][counts[key]++] = sources.size() << 20 | y << 10 | x;
        }
      }
    }
    sources.add(new Donor(level, first, sameArt, outline, unusable));
  }

  static boolean isSurface(int neighbourhood) {
    return neighbourhood != 0 && neighbourhood != NEIGHBOURHOODS - 1;
  }

  private static Level mirror(Level level) {
    Level mirror = new Level(level.width(), level.height(), false);
    for (int y = 0; y < level.height(); y++) {
      for (int x = 0; x < level.width(); x++) {
        int cell = level.cell(level.width() - 1 - x, y);
        int turn = level.type(cell) == BlockType.SLOPE ? Slopes.FLIP_X : 0;
        mirror.set(mirror.cell(x, y), level.word(cell) ^ Level.FLIP_X, level.bts(cell) ^ turn);
      }
    }
    return mirror;
  }

  /** The first example as it is, or mirrored if there are mirror images. */
  Donor first(boolean mirrored) {
    return sources.get(mirrored && sources.size() > 1 && sources.get(1).first ? 1 : 0);
  }

  /** How many places have a neighbourhood. */
  int count(int neighbourhood) {
    return counts[neighbourhood];
  }

  /** One of them, more likely from an early example. There must be one. */
  DonorBlock pick(int neighbourhood, Rng rng) {
    double lot = rng.nextDouble();
    int place = places[neighbourhood][(int) (lot * lot * counts[neighbourhood])];
    return new DonorBlock(sources.get(place >>> 20), place & 0x3FF, place >> 10 & 0x3FF);
  }
}
