package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.Level;
import dev.reinject.game.tile.Slopes;
import dev.reinject.generate.dress.Dresser;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.space.BitGrid;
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

  /** The blocks of a word that have both neighbours in it too. */
  private static final int SURROUNDED = Long.SIZE - 2;

  private static final int AIR_OR_ROCK =
      BitGrid.types(type -> type == BlockType.AIR || type == BlockType.SOLID);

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
    Outline outline = new Outline(level);
    BitGrid unusable = unusable(level, outline, dresser);
    for (int y = 1; y < level.height() - 1; y++) {
      for (int left = 0; left < level.width() - 2; left += SURROUNDED) {
        long above = outline.air.row(left, y - 1);
        long here = outline.air.row(left, y);
        long below = outline.air.row(left, y + 1);
        long inside = unusable.columns(left) >>> 1 & ~1L;
        long usable = surface(above, here, below) & inside & ~unusable.row(left, y);
        for (long rest = usable; rest != 0; rest &= rest - 1) {
          int x = Long.numberOfTrailingZeros(rest);
          file(neighbourhood(above, here, below, x), sources.size() << 20 | y << 10 | (left + x));
        }
      }
    }
    sources.add(new Donor(level, first, sameArt, outline, unusable));
  }

  private void file(int neighbourhood, int place) {
    int count = counts[neighbourhood]++;
    if (count == places[neighbourhood].length) {
      places[neighbourhood] = Arrays.copyOf(places[neighbourhood], 2 * count + 8);
    }
    places[neighbourhood][count] = place;
  }

  private static BitGrid unusable(Level level, Outline outline, Dresser dresser) {
    OpenSpace open = new OpenSpace(level);
    BitGrid airOrRock = BitGrid.ofTypes(level, AIR_OR_ROCK);
    BitGrid unusable = new BitGrid(level.bounds());
    for (int y = 0; y < level.height(); y++) {
      for (int left = 0; left < level.width(); left += Long.SIZE) {
        long sealed = outline.air.row(left, y) & ~open.row(left, y);
        long doubtful = (sealed | ~airOrRock.row(left, y)) & unusable.columns(left);
        for (long rest = doubtful; rest != 0; rest &= rest - 1) {
          int x = left + Long.numberOfTrailingZeros(rest);
          int cell = level.cell(x, y);
          if (level.type(cell) == BlockType.AIR
              || !Outline.isPlain(level, cell)
              || !dresser.canDraw(level.word(cell), level.bts(cell))) {
            unusable.set(x, y);
          }
        }
      }
    }
    return unusable;
  }

  /** The blocks of a row that have both air and rock among the 3 by 3 round them. */
  static long surface(long above, long here, long below) {
    return BitGrid.spread(above | here | below) & BitGrid.spread(~(above & here & below));
  }

  /** Which of the 3 by 3 blocks round a bit of a row are air, as nine bits. */
  static int neighbourhood(long above, long here, long below, int x) {
    int left = x - 1;
    return (int) ((above >>> left & 7) | (here >>> left & 7) << 3 | (below >>> left & 7) << 6);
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
  int pick(int neighbourhood, Rng rng) {
    double lot = rng.nextDouble();
    return places[neighbourhood][(int) (lot * lot * counts[neighbourhood])];
  }

  Donor source(int place) {
    return sources.get(place >>> 20);
  }

  static int x(int place) {
    return place & 0x3FF;
  }

  static int y(int place) {
    return place >> 10 & 0x3FF;
  }
}
