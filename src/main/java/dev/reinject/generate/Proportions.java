package dev.reinject.generate;

import dev.reinject.game.Area;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.space.OpenSpace;
import dev.reinject.movement.terrain.Block;

/**
 * The openness and hazards that a level has reached. Like the settings that aim for them, each is a
 * multiple of the original's, and it is NaN if the original has none.
 *
 * @param openness the cells of {@link OpenSpace}
 * @param hazards the spikes that are in open space or touch it
 */
public record Proportions(double openness, double hazards) {
  /** Measures a level against its original. The area decides which blocks hurt. */
  public static Proportions of(Area area, Level original, Level result) {
    OpenSpace before = new OpenSpace(original);
    OpenSpace after = new OpenSpace(result);
    return new Proportions(
        ratio(after.size(), before.size()),
        ratio(spikes(area, result, after), spikes(area, original, before)));
  }

  private static double ratio(int now, int was) {
    return was == 0 ? Double.NaN : (double) now / was;
  }

  private static int spikes(Area area, Level level, OpenSpace open) {
    int spikes = 0;
    for (int cell = 0; cell < level.cells(); cell++) {
      int owner = level.resolve(cell);
      Block block = owner < 0 ? Block.AIR : Block.of(level.type(owner), level.bts(owner), area);
      if ((block == Block.SPIKE || block == Block.THORNS) && touches(level, open, cell)) {
        spikes++;
      }
    }
    return spikes;
  }

  private static boolean touches(Level level, OpenSpace open, int cell) {
    Rect block = level.block(cell);
    return level.bounds().cellsIn(block.grow(1, 0)).anyMatch(open::contains)
        || level.bounds().cellsIn(block.grow(0, 1)).anyMatch(open::contains);
  }
}
