package dev.reinject.movement.sweep;

import static dev.reinject.movement.terrain.Cells.SIZE;

import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Skill;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.physics.Fall;
import dev.reinject.movement.physics.Rise;
import dev.reinject.movement.physics.SandDrift;
import dev.reinject.movement.physics.Timetables;
import dev.reinject.movement.place.Footing;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Sand;
import dev.reinject.movement.terrain.Surroundings;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Every path of a jump or fall at once.
 *
 * <p>In the air, height depends only on time and on when the button is let go, while sideways speed
 * is the player's to choose. So the positions that she can hold on reaching a row are a set of
 * columns, which fits a long. From row to row the set is cut down to what is free, and spread
 * sideways by as many cells as the time allows. Rises come first and leave <i>releases</i>, the
 * sets from which a fall may begin; then all the falls are run.
 */
final class Sweep {
  /** Spare rows above and below the room in the arrays that are indexed by row. */
  private static final int PAD = 2;

  /**
   * Rows between the heights at which a jump is cut short, where no ceiling does it. Fewer would
   * find lower openings, and cost a fall each.
   */
  private static final int CUT_SPACING = 3;

  /**
   * Rows after which a fall that finds nothing new is dropped. Fewer is quicker, and misses more.
   */
  private static final int SETTLING_ROWS = 3;

  /**
   * Pixels that a jump gains by starting and ending with her centre past the edges. The engine
   * allows up to 9; 4 reproduces the widest gaps that were measured.
   */
  private static final double OVERHANG = 4;

  /** Frames that pass between the end of a rise that is cut short and the start of the fall. */
  private static final double PAUSE = 2;

  final SweepWindow window;

  /** The rows that hold anything, both included. */
  int top;

  int bottom;

  @Nullable SweepLog log;

  private final Cells cells;
  private final Footing footing;
  private final Body body;
  private final PlayerModel player;
  private final long[] seen;

  /** Ledges one column beside her path, onto which she can steer as she slides past them. */
  private final long[] grabs;

  private final long[] fallen;
  private final long[] released;
  private final long[] releasedRunning;

  /** By row, the sideways motion that a release starts with, in pixels and less than a cell. */
  private final double[] credit;

  private final double[] runningCredit;
  private final Timetables timetables;

  /** Null where there is no falling sand, or it does not count. */
  private final @Nullable SandDrift drift;

  private final boolean squeezes;

  // The rows and columns at which she tried to start.
  int originTop;
  int originBottom;
  long originColumns;

  private int lastDryRow;
  private boolean suited;
  private double wetGravity;
  private double steering;
  private double running;

  /** Whether she misses a tunnel unless she falls slowly. */
  private boolean needsTime;

  // The positions in flight: those that steer, and those that still carry the speed of a run. A
  // credit is sideways motion, in pixels, that has not yet added up to a whole cell.
  private long slow;
  private long fast;
  private double slowCredit;
  private double fastCredit;

  Sweep(Places places, PlayerModel player) {
    this.player = player;
    cells = places.cells;
    footing = places.footing;
    body = places.body;
    window = new SweepWindow(places);
    int rows = cells.rows + 2 * PAD;
    seen = new long[rows];
    grabs = new long[rows];
    fallen = new long[rows];
    released = new long[rows];
    releasedRunning = new long[rows];
    credit = new double[rows];
    runningCredit = new double[rows];
    timetables = places.timetables;
    squeezes = player.has(Skill.SQUEEZE);
    boolean sandfalls = (cells.present() & Cells.SANDFALL) != 0 && !player.flight();
    drift = sandfalls ? new SandDrift(cells.plane(Cells.SANDFALL)) : null;
  }

  /**
   * Starts afresh.
   *
   * @param left the window's first column
   * @param opened the soft kinds that count as air
   * @param suited whether liquids have no effect
   */
  void begin(int left, int row, boolean ball, int opened, boolean suited) {
    for (int at = top + PAD; at <= bottom + PAD; at++) {
      seen[at] = 0;
      grabs[at] = 0;
      fallen[at] = 0;
    }
    top = row;
    bottom = row;
    originTop = row;
    originBottom = row;
    originColumns = 0;
    int height = Cells.covering(ball ? body.ball() : body.spinning());
    int gap = ball || squeezes ? height : Cells.covering(body.standing());
    window.look(left, row, ball, height, gap, opened);
    Surroundings surroundings = cells.terrain.surroundings();
    lastDryRow = suited ? Surroundings.DRY : surroundings.lastDryRow();
    this.suited = suited;
    wetGravity = body.in(surroundings.liquid()).gravity();
    steering = withMargin(ball ? body.ballSpeed() : body.spinSpeed());
    running = 0;
    needsTime = ball && !squeezes;
    if (drift != null) {
      // In a liquid, falling sand takes her down before a plain fall gathers any sideways speed.
      drift.slowTo(row > lastDryRow ? 0 : Sand.timeLeft(body.air().bombJump()));
    }
    if (log != null) {
      log.clear();
    }
  }

  private double withMargin(double speed) {
    return speed * (1 - player.margin().reach());
  }

  /** Gives later jumps a sideways speed, negative to the left, that lasts until she turns. */
  void carry(double speed) {
    running = withMargin(speed);
  }

  /** Ends that speed where the rises so far end, as the game does after a swing. */
  void brake() {
    Arrays.fill(releasedRunning, top + PAD, bottom + PAD + 1, 0);
  }

  int lastDryRow() {
    return lastDryRow;
  }

  long seen(int row) {
    return seen[row + PAD];
  }

  /** A copy of the rows from {@link #top} to {@link #bottom}. */
  long[] seen() {
    return Arrays.copyOfRange(seen, top + PAD, bottom + PAD + 1);
  }

  /** Notes that it matters whether she fits at some positions, though she may never be there. */
  void tryAt(int row, long positions) {
    originTop = Math.min(originTop, row);
    originBottom = Math.max(originBottom, row);
    originColumns |= positions;
  }

  long landings(int row) {
    return seen[row + PAD] | grabs[row + PAD];
  }

  /** Puts her at some positions, if she fits, and returns those. */
  long start(int row, long positions) {
    tryAt(row, positions);
    long fitting = positions & window.free(row);
    if (log != null) {
      log.addOrigin(row, fitting & ~seen(row));
    }
    if (fitting != 0) {
      mark(row, fitting);
    }
    return fitting;
  }

  private void mark(int row, long positions) {
    seen[row + PAD] |= positions;
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
  }

  /** Lets her fall from rest at some positions. */
  void release(int row, long positions) {
    slow = start(row, positions);
    fast = 0;
    slowCredit = 0;
    fastCredit = 0;
    releaseAfter(row, 0);
  }

  private void releaseAfter(int row, double frames) {
    int at = row + PAD;
    double steered = slowCredit + frames * steering;
    if (slow != 0) {
      credit[at] = released[at] == 0 ? steered : Math.min(credit[at], steered);
      released[at] |= slow;
    }
    if (fast != 0) {
      runningCredit[at] =
          releasedRunning[at] == 0 ? fastCredit : Math.min(runningCredit[at], fastCredit);
      releasedRunning[at] |= fast;
    }
  }

  /**
   * Rises from some positions.
   *
   * @param y the pixel row that she leaves
   * @param lift pixels that her feet gain at once, by her pose growing shorter
   * @param controlled whether a button holds the rise, so that it can be cut short or misjudged
   * @param straightRows rows that she must rise without steering or stopping
   */
  void jump(int y, long positions, double speed, int lift, boolean controlled, int straightRows) {
    int row = y >> 3;
    slow = start(row, positions);
    fast = running == 0 ? 0 : slow;
    slowCredit = OVERHANG;
    fastCredit = OVERHANG;
    if (drift != null) {
      drift.start(OVERHANG);
      drift.slowTo(Sand.timeLeft(speed));
    }
    if (slow == 0) {
      return;
    }
    Rise rise = timetables.rise(y, speed, lift, controlled ? player.margin().rise() : 0, suited);
    int rows = rise.rows();
    double sandRows = drift == null ? 0 : rowsThroughSand(row, speed);
    long free = window.free(row);
    for (int risen = 0; risen <= rows && slow != 0; risen++, row--) {
      long here = free;
      free = window.free(row - 1);
      long above = free;
      if (drift != null && risen >= sandRows) {
        above &= ~footing.overlapping(cells.plane(Cells.SANDFALL).window(row - 2, window.left()));
      }
      boolean straight = risen < Math.min(straightRows, rows);
      boolean cut = controlled && risen > 0 && (rows - risen) % CUT_SPACING == 0 && risen < rows;
      if (!straight && ((slow & ~above) != 0 || cut)) {
        releaseAfter(row, PAUSE);
      }
      // The last stretch ends between two rows.
      int next = risen < rows ? row - 1 : row;
      double frames = straight ? 0 : rise.frames(risen);
      cross(row, next, here & above, frames, risen > 0);
      if (next == row) {
        releaseAfter(row, 0);
      } else if (!straight) {
        grabs[next + PAD] |= (slow << 1 | slow >>> 1) & above & ~here;
      }
    }
  }

  /** The rows that a jump from a row clears in falling sand. */
  private double rowsThroughSand(int row, double speed) {
    double held = Math.max(0, speed - Sand.drag(Block.SANDFALL));
    return held * held / (2 * (row > lastDryRow ? wetGravity : body.air().gravity()) * SIZE);
  }

  /** Moves the sets in flight to the next row of a rise. */
  private void cross(int from, int to, long free, double frames, boolean chained) {
    long seeds = slow & free;
    slow = steer(seeds, to, free, frames);
    if (slow != 0) {
      mark(to, slow);
      if (log != null) {
        log.add(from, to, seeds, slow, chained, 0);
      }
    }
  }

  /** Where she can steer to from some positions, through what is free on the way into a row. */
  private long steer(long from, int row, long free, double frames) {
    SandDrift sand = drift;
    if (sand != null) {
      sand.enter(row - 1, window.left(), frames, steering);
    }
    long reached = from;
    double pixels = slowCredit + frames * steering;
    for (; pixels >= SIZE; pixels -= SIZE) {
      reached |= (reached << 1 | reached >>> 1) & (sand == null ? free : free & ~sand.barred());
    }
    slowCredit = pixels;
    fast &= free;
    return fast == 0 ? reached : reached | runOn(free, frames);
  }

  /** The positions that those with the speed of a run pass meanwhile. */
  private long runOn(long free, double frames) {
    long passed = 0;
    fastCredit += (drift == null ? frames : drift.framesAt(fast, frames)) * Math.abs(running);
    for (; fastCredit >= SIZE; fastCredit -= SIZE) {
      fast = (running > 0 ? fast << 1 : fast >>> 1) & free;
      passed |= fast;
    }
    return passed;
  }

  /** Runs the falls from all releases, highest first. */
  void fall() {
    for (int row = top, last = bottom; row <= last; row++) {
      int at = row + PAD;
      if (released[at] != 0) {
        fast = releasedRunning[at];
        slowCredit = credit[at];
        fastCredit = runningCredit[at];
        if (drift != null) {
          drift.start(0);
        }
        fallFrom(row, released[at]);
        released[at] = 0;
        releasedRunning[at] = 0;
      }
    }
  }

  private void fallFrom(int start, long positions) {
    Fall fall = timetables.fall(lastDryRow - start);
    int grabbing = needsTime ? fall.slowRows() : Integer.MAX_VALUE;
    int unsettled = log != null ? Integer.MAX_VALUE : needsTime ? grabbing : SETTLING_ROWS - 1;
    long here = window.free(start);
    long falling = positions;
    int row = start + 1;
    for (; ; row++) {
      int rows = row - start;
      long below = window.free(row);
      long seeds = falling & here & below;
      falling = steer(seeds, row, here & below, fall.frames(rows));
      if (falling == 0) {
        row--;
        break;
      }
      seen[row + PAD] |= falling;
      if (log != null) {
        log.add(row - 1, row, seeds, falling, rows > 1, rows);
      }
      if (rows <= grabbing) {
        grabs[row + PAD] |= (falling << 1 | falling >>> 1) & below & ~here;
      }
      // A fall from higher up has had more time to steer. Once this one covers only positions that
      // such a fall did, it will hardly find new ones.
      if (rows > unsettled && (falling & ~fallen[row + PAD]) == 0) {
        break;
      }
      fallen[row + PAD] |= falling;
      here = below;
    }
    bottom = Math.max(bottom, row);
  }

  /** Rises straight up without end, as on a chain of bombs, and may stop anywhere. */
  void climb(int fromRow, long positions) {
    slow = start(fromRow, positions);
    fast = 0;
    slowCredit = 0;
    for (int row = fromRow; slow != 0 && row <= lastDryRow; row--) {
      long here = window.free(row);
      long above = window.free(row - 1);
      cross(row, row - 1, here & above, 0, row < fromRow);
      grabs[row - 1 + PAD] |= (slow << 1 | slow >>> 1) & above & ~here;
      releaseAfter(row - 1, 0);
    }
  }

  /**
   * Spreads what has been seen through all that is free within a box, above the liquid.
   *
   * @param needsRoom whether she rises only where she could unmorph and jump
   */
  void fly(int firstRow, int lastRow, long columns, boolean needsRoom) {
    int first = Math.max(firstRow, 0);
    int last = Math.min(Math.min(lastRow, lastDryRow), cells.rows);
    for (int row = Math.max(first, top); row <= Math.min(last, bottom); row++) {
      fill(row, row, seen[row + PAD] & columns, columns);
    }
    for (boolean grew = true; grew; ) {
      for (int row = Math.max(first, top); row < last && row <= bottom; row++) {
        flow(row, row + 1, columns, columns);
      }
      grew = false;
      for (int row = Math.min(last, bottom); row > first && row >= top; row--) {
        long room = needsRoom ? window.free(row - 2) | window.free(row + 1) : -1;
        grew |= flow(row, row - 1, columns & room, columns);
      }
    }
    if (last == lastDryRow && last >= first) {
      release(last, seen[last + PAD]);
    }
  }

  private boolean flow(int from, int to, long through, long columns) {
    long seeds = seen[from + PAD] & through & window.free(to) & ~seen[to + PAD];
    fill(from, to, seeds, columns);
    return seeds != 0;
  }

  private void fill(int from, int row, long seeds, long columns) {
    if (seeds == 0) {
      return;
    }
    long reached = BitPlane.fillRuns(seeds, window.free(row) & columns);
    mark(row, reached);
    if (log != null) {
      log.add(from, row, seeds, reached, false, 0);
    }
  }

  /** The positions of a row that are within some rows above or below one that she has been at. */
  long around(int row, int above, int below) {
    long near = 0;
    for (int at = Math.max(top, row - above); at <= Math.min(bottom, row + below); at++) {
      near |= seen[at + PAD];
    }
    return widened(near);
  }

  /** Some positions, and those within two columns of them. */
  static long widened(long positions) {
    long near = positions | positions << 1 | positions >>> 1;
    return near | near << 1 | near >>> 1;
  }
}
