package dev.reinject.game.habitat;

import dev.reinject.game.Enemy;
import dev.reinject.game.Level;
import dev.reinject.game.PixelBox;
import dev.reinject.game.tile.Slopes;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * The space that one enemy moves through, throws Samus into or needs.
 *
 * @param sweep where its body is sure to come; for one that roams or chases her, only its start
 * @param clear where new rock would bury it, stop it short or trap her
 * @param firm where it needs the floor, wall or ceiling that is there
 */
public record Habitat(List<PixelBox> sweep, List<PixelBox> clear, List<PixelBox> firm) {
  /** Pixels that stay as they are round a species of which we know nothing. */
  private static final int UNKNOWN_RANGE = 3 * Level.BLOCK;

  /**
   * The habitat of a creature's first record.
   *
   * @param level with its PLMs loaded
   */
  public static Habitat of(Enemy enemy, Level level, Slopes slopes) {
    PixelBox body = PixelBox.of(enemy);
    Searches searches = new Searches(level, slopes);
    return switch (enemy.species().course()) {
      case STILL, ROAMS, GHOST, SCRIPT -> anywhere(body);
      case UNKNOWN -> frozen(body, List.of(body.widen(UNKNOWN_RANGE, UNKNOWN_RANGE)));
      case LANE -> anywhere(searches.lane(body));
      case GRIPPER -> searches.gripper(enemy);
      case GLIDER -> searches.glider(enemy);
      case POWAMP -> searches.powamp(enemy);
      case ALCOON -> searches.alcoon(enemy);
      case WALL_PIRATE -> searches.wallPirate(enemy);
      case MINI_KRAID -> searches.miniKraid(enemy);
      case TURTLE -> searches.turtle(enemy);
      case ETECOON -> searches.etecoon(enemy);
      case DACHORA -> searches.dachora(enemy);
      case SHUTTER -> Tracks.shutter(enemy);
      case SIDE_SHUTTER -> Tracks.sideShutter(enemy);
      case GROWING_SHUTTER -> Tracks.growingShutter(enemy);
      case KZAN -> Tracks.kzan(enemy);
      case BOYON -> Tracks.boyon(enemy);
      case CACATAC -> Tracks.cacatac(enemy);
      case OWTCH -> Tracks.owtch(enemy);
      case BABY_TURTLE -> along(body.widen(48, 0));
      case SQUEEPT -> fromPool(body, 152);
      case CHOOT -> Tracks.choot(enemy);
      case DRAGON -> fromPool(body, 49);
      case FIREFLEA -> Tracks.fireflea(enemy);
      case HIBASHI -> through(body.stretch(0, -110));
      case PUROMI -> Tracks.puromi(enemy);
      case EVIR -> Tracks.evir(enemy);
      case YAPPING_MAW -> Tracks.yappingMaw(enemy);
      case MAGDOLLITE -> fromPool(body, 126);
      case BOULDER -> Tracks.boulder(enemy);
      // It rises to her height, and most set out only when she is within 96 pixels above.
      case PIPE -> new Habitat(List.of(body), List.of(body.stretch(0, -96)), List.of());
      case NINJA_PIRATE -> Tracks.ninjaPirate(enemy);
    };
  }

  /** The box round all that it sweeps. */
  public PixelBox bounds() {
    return sweep.stream().reduce(PixelBox::union).orElseThrow();
  }

  /** The cells of a level that must get no new rock. Rock that is there already may go. */
  public BitSet open(Level level) {
    return cells(clear, level, shape -> !shape.isRock());
  }

  /** The cells of a level whose rock must stay. Air among them may be filled. */
  public BitSet footing(Level level) {
    return cells(firm, level, shape -> !shape.isAir());
  }

  private static BitSet cells(List<PixelBox> boxes, Level level, Predicate<Solidity> wanted) {
    BitSet cells = new BitSet();
    for (PixelBox box : boxes) {
      box.blocks()
          .clip(level.bounds())
          .filter((x, y) -> wanted.test(Solidity.at(level, x, y)))
          .forEach(block -> cells.set(level.cell(block.x(), block.y())));
    }
    return cells;
  }

  /** It makes do with whatever is there. */
  static Habitat anywhere(PixelBox sweep) {
    return new Habitat(List.of(sweep), List.of(), List.of());
  }

  /** It needs the air that it moves through. */
  static Habitat through(PixelBox sweep) {
    return through(List.of(sweep));
  }

  static Habitat through(List<PixelBox> sweep) {
    return new Habitat(sweep, sweep, List.of());
  }

  /** It rises out of lava, and needs some beside and below it, or it seems to rise out of rock. */
  private static Habitat fromPool(PixelBox body, int height) {
    PixelBox column = body.stretch(0, -height);
    PixelBox pool = column.stretch(0, Level.BLOCK).widen(Level.BLOCK / 2, 0);
    return new Habitat(List.of(column), List.of(pool), List.of());
  }

  /** It needs a lane and the floor under it. */
  static Habitat along(PixelBox lane) {
    return new Habitat(List.of(lane), List.of(lane), List.of(lane.floor()));
  }

  /** No shape may change in an area. */
  static Habitat frozen(PixelBox sweep, List<PixelBox> area) {
    return new Habitat(List.of(sweep), area, area);
  }
}
