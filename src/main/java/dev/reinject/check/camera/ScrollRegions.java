package dev.reinject.check.camera;

import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.Arrival;
import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.Enemy;
import dev.reinject.game.Level;
import dev.reinject.game.Plms;
import dev.reinject.game.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The space that joins a room's ways in, cut into regions by its scroll triggers. Each trigger is a
 * region too. With Space Jump and every weapon, this is everywhere that Samus can be.
 */
final class ScrollRegions {
  static final int NONE = -1;

  /** How many blocks a door can carry her into a room. */
  private static final int PUSH = 6;

  private static final char TRIGGER =
      PassableSides.code(BlockType.SPECIAL_AIR, Plms.BTS_SCROLL_TRIGGER);

  /** A step from a cell of a trigger to a cell of another region. */
  record Contact(int trigger, int beside) {}

  private final Level level;

  /** By cell, the type and BTS that it acts by, with a byte for each. */
  private final char[] blocks;

  /** By cell, its {@link PassableSides}. */
  private final byte[] sides;

  private final int[] regions;

  /** The cells reached, region by region, each region starting from where she enters it. */
  private final int[] order;

  private final List<Integer> triggers = new ArrayList<>();
  private final List<Contact> contacts = new ArrayList<>();
  private int reached;

  ScrollRegions(RoomSnapshot snapshot, PassableSides openings, int[] entries) {
    this.level = snapshot.level();
    blocks = new char[level.cells()];
    sides = new byte[blocks.length];
    for (int cell = 0; cell < blocks.length; cell++) {
      int owner = level.isExtension(cell) ? level.resolve(cell) : cell;
      blocks[cell] = owner < 0 ? PassableSides.BROKEN_CHAIN : level.code(owner);
      sides[cell] = (byte) openings.of(blocks[cell]);
    }
    regions = new int[level.cells()];
    order = new int[level.cells()];
    Arrays.fill(regions, NONE);
    List<Integer> seeds = new ArrayList<>(Arrays.stream(entries).boxed().toList());
    for (int i = 0; i < seeds.size(); i++) {
      int seed = seeds.get(i);
      if (regions[seed] == NONE && sides(seed) != 0) {
        fill(seed, seeds);
      }
    }
  }

  /** For each of a room's arrivals, a cell that Samus is in once she has arrived. */
  static int[] entries(RoomSnapshot snapshot) {
    return snapshot.game().arrivals(snapshot.room()).stream()
        .mapToInt(a -> entry(snapshot, a))
        .toArray();
  }

  private static int entry(RoomSnapshot snapshot, Arrival arrival) {
    Level level = snapshot.level();
    Rect mouth = arrival.mouth();
    Direction way = arrival.door().direction();
    int x = mouth.x() + mouth.width() / 2 + way.dx();
    int y = mouth.y() + mouth.height() / 2 + way.dy();
    // She is pushed in with no collision test, so a drop can start in the ceiling.
    int lowest = way == Direction.DOWN ? y + PUSH - 1 : y;
    while (y < lowest && snapshot.type(x, y) == BlockType.SOLID) {
      y++;
    }
    if (arrival.door().elevator()) {
      int column = x * Level.BLOCK;
      Enemy lift =
          snapshot.state().enemies().stream()
              .filter(Enemy::isElevator)
              .min(Comparator.comparingInt(enemy -> Math.abs(enemy.x() - column)))
              .orElse(null);
      if (lift != null) {
        x = lift.x() / Level.BLOCK;
        y = lift.y() / Level.BLOCK - 2;
      }
    }
    return level.bounds().nearestCell(x, y);
  }

  /** Makes the region of a cell, and adds the cells of other regions beside it to the seeds. */
  private void fill(int seed, List<Integer> seeds) {
    int region = triggers.size();
    int trigger = triggerAt(seed);
    triggers.add(trigger);
    int width = level.width();
    int next = reached;
    claim(seed, region);
    // Breadth first, with the cells that are reached as the queue.
    while (next < reached) {
      int from = order[next++];
      int x = from % width;
      if (x + 1 < width && regions[from + 1] != region) {
        step(from, from + 1, Direction.RIGHT, trigger, seeds);
      }
      if (x > 0 && regions[from - 1] != region) {
        step(from, from - 1, Direction.LEFT, trigger, seeds);
      }
      if (from + width < regions.length && regions[from + width] != region) {
        step(from, from + width, Direction.DOWN, trigger, seeds);
      }
      if (from >= width && regions[from - width] != region) {
        step(from, from - width, Direction.UP, trigger, seeds);
      }
    }
  }

  private void step(int from, int to, Direction way, int trigger, List<Integer> seeds) {
    if (!PassableSides.join(sides(from), sides(to), way)) {
      return;
    }
    if (triggerAt(to) == trigger) {
      claim(to, regions[from]);
      return;
    }
    seeds.add(to);
    if (trigger != NONE) {
      contacts.add(new Contact(from, to));
    }
  }

  private void claim(int cell, int region) {
    regions[cell] = region;
    order[reached++] = cell;
  }

  private int triggerAt(int cell) {
    return blocks[cell] == TRIGGER ? level.resolve(cell) : NONE;
  }

  /** The {@link PassableSides} of a cell. */
  int sides(int cell) {
    return sides[cell] & 0xFF;
  }

  /** Whether another version lets her into a cell too, and has the same blocks in and beside it. */
  boolean isAsIn(ScrollRegions other, int cell) {
    int width = level.width();
    return other.regions[cell] != NONE
        && actsAsIn(other, cell)
        && actsAsIn(other, cell - 1)
        && actsAsIn(other, cell + 1)
        && actsAsIn(other, cell - width)
        && actsAsIn(other, cell + width);
  }

  private boolean actsAsIn(ScrollRegions other, int cell) {
    return cell < 0 || cell >= blocks.length || blocks[cell] == other.blocks[cell];
  }

  int count() {
    return triggers.size();
  }

  /** A cell's region, or {@link #NONE} if she can't be there. */
  int of(int cell) {
    return regions[cell];
  }

  /** The cell of the PLM that a region belongs to, or {@link #NONE} for ordinary space. */
  int trigger(int region) {
    return triggers.get(region);
  }

  List<Contact> contacts() {
    return contacts;
  }

  /** How many cells she can be in. */
  int reached() {
    return reached;
  }

  /** One of those cells; earlier ones are nearer to where she comes in. */
  int cell(int index) {
    return order[index];
  }

  /** A test of a cell that she can be in. Null means no fault. */
  interface CellRule {
    @Nullable Finding check(int cell, int x, int y);
  }

  /**
   * For each screen, the finding of a rule that is nearest to where she comes in.
   *
   * @param excused the cells that the rule need not look at
   */
  List<Finding> firstInEachScreen(IntPredicate excused, CellRule rule) {
    Map<Rect, Finding> byScreen = new LinkedHashMap<>();
    for (int i = 0; i < reached; i++) {
      if (excused.test(order[i])) {
        continue;
      }
      int x = order[i] % level.width();
      int y = order[i] / level.width();
      Finding finding = rule.check(order[i], x, y);
      if (finding != null) {
        byScreen.putIfAbsent(Rect.at(x / Level.SCREEN, y / Level.SCREEN), finding);
      }
    }
    return List.copyOf(byScreen.values());
  }
}
