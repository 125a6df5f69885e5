package dev.reinject.generate.shape.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.SampleShape;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.grid.Stencil;
import dev.reinject.generate.shape.score.FeatureCounts.Feature;
import dev.reinject.generate.space.BitGrid;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ScreenColumnTest {
  private static final BlockType[] TYPES = {
    BlockType.SOLID, BlockType.SOLID, BlockType.SLOPE, BlockType.SPIKE, BlockType.SPIKE_AIR
  };

  private final Random random = new Random(4);
  private final Blueprint blueprint = new SampleShape(new BitSet()).blueprint;
  private final BitGrid leaning = BitGrid.of(blueprint.level, cell -> random.nextBoolean());
  private Level level = blueprint.level;

  @Test
  void theCountsWithAStencilAreThoseOfItsBlocksOneByOne() {
    ScreenColumn column = new ScreenColumn(blueprint, leaning, 1);
    Level kept = level;
    for (int trial = 0; trial < 120; trial++) {
      Rect box =
          new Rect(
                  Level.SCREEN - 6 + random.nextInt(22),
                  random.nextInt(level.height()),
                  1 + random.nextInt(8),
                  1 + random.nextInt(8))
              .clip(level.bounds());
      level = kept.copy();
      level.bounds().cellsIn(box).forEach(cell -> level.set(cell, anyType().ordinal() << 12, 0));
      Stencil stencil = Stencil.of(new Outline(level), box);
      for (int top = 0; top < level.height(); top += Level.SCREEN) {
        FeatureCounts counts = column.counts(top);
        column.addChange(stencil, top, counts);
        Rect screen = new Rect(Level.SCREEN, top, Level.SCREEN, Level.SCREEN);
        for (Feature feature : Feature.values()) {
          assertThat(counts.of(feature))
              .as("%s after a change in %s", feature, box)
              .isEqualTo(screen.filter((x, y) -> has(feature, x, y)).size());
        }
      }
      if (random.nextBoolean()) {
        column.keep(stencil);
        kept = level;
      }
    }
  }

  private BlockType anyType() {
    return random.nextInt(4) > 0 ? BlockType.AIR : TYPES[random.nextInt(TYPES.length)];
  }

  private boolean has(Feature feature, int x, int y) {
    boolean air = air(x, y);
    boolean moved = air != blueprint.outline.air.get(x, y);
    boolean airAside = air(x - 1, y) || air(x + 1, y);
    boolean airUpOrDown = air(x, y - 1) || air(x, y + 1);
    boolean wet = air && blueprint.liquid.get(x, y);
    return switch (feature) {
      case SLOPES -> type(x, y) == BlockType.SLOPE;
      case MOVED -> moved;
      case MOVED_AS_LEANING -> moved && air == leaning.get(x, y);
      case AIR -> air;
      case FLOOR -> floor(x, y);
      case OLD_FLOOR -> floor(x, y) && blueprint.floor.get(x, y);
      case FAR_FLOOR ->
          floor(x, y)
              && air(x, y - 3)
              && !spike(x, y)
              && !blueprint.nearFloor.get(x, y)
              && Rect.at(x, y).grow(1).anyMatch((atX, atY) -> atX != x && floor(atX, atY));
      case DANGEROUS_FLOOR ->
          floor(x, y)
              && (spike(x, y)
                  || spike(x, y - 1)
                  || (blueprint.dangerous.get(x, y) && !blueprint.outline.spikes.get(x, y)));
      case CORNERS ->
          air
              ? (square(x - 1, y) || square(x + 1, y)) && (square(x, y - 1) || square(x, y + 1))
              : square(x, y) && airAside && airUpOrDown;
      case SURFACE -> !air && (airAside || airUpOrDown);
      case THIN -> !air && ((air(x - 1, y) && air(x + 1, y)) || (air(x, y - 1) && air(x, y + 1)));
      case PINCHES -> air && (pinched(x, y, 1) || pinched(x, y, -1));
      case SPIKES -> spike(x, y) && (airAside || airUpOrDown);
      case SPIKE_BEDS -> spike(x, y) && run(x, y, 0, -1) >= 4;
      case LIQUID -> wet;
      case SHORE -> wet && !blueprint.liquid.get(x, y - 1) && run(x, y, 0, -1) >= 3;
      case SLITS -> air && (span(x, y, 0, 1) < 3 || !airAside);
      case CRAMPED -> air && (span(x, y, 0, 1) < 5 || span(x, y, 1, 0) < 3);
    };
  }

  /** Whether air lies along one diagonal, and rock comes close from both ends of the other. */
  private boolean pinched(int x, int y, int way) {
    return air(x + way, y - 1)
        && air(x - way, y + 1)
        && !(air(x - way, y - 1) && air(x, y - 1) && air(x - way, y))
        && !(air(x + way, y + 1) && air(x, y + 1) && air(x + way, y));
  }

  private int span(int x, int y, int dx, int dy) {
    return 1 + run(x, y, dx, dy) + run(x, y, -dx, -dy);
  }

  /** How many blocks of air follow one, one way. */
  private int run(int x, int y, int dx, int dy) {
    return air(x + dx, y + dy) ? 1 + run(x + dx, y + dy, dx, dy) : 0;
  }

  private boolean floor(int x, int y) {
    return !air(x, y) && run(x, y, 0, -1) >= 2;
  }

  private boolean square(int x, int y) {
    return !air(x, y) && type(x, y) != BlockType.SLOPE;
  }

  private boolean spike(int x, int y) {
    return type(x, y) == BlockType.SPIKE || type(x, y) == BlockType.SPIKE_AIR;
  }

  private boolean air(int x, int y) {
    return type(x, y).isAir();
  }

  private BlockType type(int x, int y) {
    return level.contains(x, y) ? level.type(level.cell(x, y)) : BlockType.SOLID;
  }
}
