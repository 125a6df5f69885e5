package dev.reinject.analyze;

import dev.reinject.game.Level;
import dev.reinject.game.RoomState;
import dev.reinject.generate.space.Danger;
import dev.reinject.generate.space.OpenSpace;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The measures that need only a level's blocks. */
final class TerrainMetrics {
  private TerrainMetrics() {}

  /** The share of blocks that are not air. */
  static double density(Level level) {
    long filled =
        IntStream.range(0, level.cells()).filter(cell -> !level.actingType(cell).isAir()).count();
    return (double) filled / level.cells();
  }

  /** The share of floor that is safe to stand on; NaN without floor. */
  static double leniency(Level level, RoomState state) {
    OpenSpace open = new OpenSpace(level);
    BitSet dangerous = Danger.cells(level, state);
    int[] floor = IntStream.range(0, level.cells()).filter(open::isFloor).toArray();
    return (double) IntStream.of(floor).filter(cell -> !dangerous.get(cell)).count() / floor.length;
  }
}
