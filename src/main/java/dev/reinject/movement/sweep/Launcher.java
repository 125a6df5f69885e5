package dev.reinject.movement.sweep;

import dev.reinject.game.Item;
import dev.reinject.game.Liquid;
import dev.reinject.movement.Margin;
import dev.reinject.movement.Move;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Pose;
import dev.reinject.movement.Skill;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.physics.Swing;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Place.PlaceKind;
import dev.reinject.movement.place.PlaceChunk;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.sweep.SweepCache.KnownSweep;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Loadouts;
import dev.reinject.movement.terrain.Surroundings;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Runs the {@link Sweep} of each kind of move through the air, for one loadout. */
final class Launcher {
  /**
   * Columns beyond its place that one move of a Space Jump covers. More would make fewer moves of a
   * flight, but an edit would then invalidate more of them.
   */
  private static final int FLIGHT_COLUMNS = 12;

  private static final int FLIGHT_ROWS = PlaceChunk.AIR_SPACING + 1;

  /** Rows that a jump must clear for there to be time to morph. */
  private static final int MORPH_ROWS = 7;

  /** Rows above the floor that a bomb laid at the top of a bomb jump breaks blocks in. */
  private static final int BOMB_ROWS = 8;

  /** Rows between the heights from which wall jumps are tried. Fewer would find more, slowly. */
  private static final int WALL_SPACING = 4;

  /** Cells from a grapple block to her feet once the beam has wound in, as it does by itself. */
  private static final int SHORT_ROPE = 9;

  /** The same with the beam let out, which only a player model with no margin does. */
  private static final int LONG_ROPE = 15;

  /** How many of those cells are her body, which hangs straight down whatever the beam's angle. */
  private static final int HANGING = 4;

  /** Cells from the middle of a grapple block in a wall to her feet as she clings to it. */
  private static final int CLINGING = 4;

  /** The angles at which a swing is let go: for width, between, and for height. */
  private static final int[] RELEASES = {0x1400, 0x2000, 0x2C00};

  /** The step in which the free arc of a swing is measured. */
  private static final int ARC_STEP = 0x400;

  // By step, up to a quarter turn.
  private static final double[] SINES = byStep(StrictMath::sin);
  private static final double[] COSINES = byStep(StrictMath::cos);

  /**
   * The back swing that an ordinary player pumps up to: 56 degrees. More would let her cross wider
   * gaps, by a timing that fewer players have.
   */
  private static final int ORDINARY_SWING = 0x2800;

  // The bits of a launch's description, above the soft kinds that are open.
  private static final int BOMBING = Cells.SOFT + 1;
  private static final int HIGH = BOMBING << 1;
  private static final int SUITED = BOMBING << 2;
  private static final int RIGHTWARDS = BOMBING << 3;
  private static final int MOVE = BOMBING << 4;

  /** The bit at which a runway's description starts. */
  private static final int RUNWAY = 24;

  private final Places places;
  private final Body body;
  private final Loadouts loadouts;
  private final PlayerModel player;
  private final Sweep sweep;
  private final SweepReader reader;
  private final SweepCache cache;

  /** The runway of the running jump or the boost that is launched next. */
  @Nullable Runway runway;

  /** The side that the next swing is let go to: -1 left, 1 right. */
  int side;

  // Of the current launch: its loadout as a set of one, and the first column of its window.
  private long loadout;
  private int window;

  /** Whether the last sweep had a jump that Hi-Jump could change. */
  private boolean jumped;

  Launcher(Places places, Loadouts loadouts, PlayerModel player, Sweep sweep, SweepCache cache) {
    this.cache = cache;
    reader = new SweepReader(places, sweep);
    this.places = places;
    this.loadouts = loadouts;
    this.player = player;
    this.sweep = sweep;
    body = places.body;
  }

  /**
   * The sweep of a move. It is made only if it is not known yet, or if its path is wanted.
   *
   * @param id the place's number, or -1 for an entrance
   * @param loadout a set of one
   * @param opened the soft kinds that count as air
   * @param bombing whether she first bombs what she can reach from the floor
   */
  KnownSweep launch(Move move, Place place, int id, long loadout, int opened, boolean bombing) {
    this.loadout = loadout;
    Runway run = move == Move.RUNNING_JUMP || move == Move.BOOST ? runway : null;
    boolean cached = id >= 0 && sweep.log == null;
    long launch = describe(move, opened, bombing) | (run == null ? 0 : run.packed() << RUNWAY);
    KnownSweep known = cached ? cache.find(id, launch) : null;
    if (known != null) {
      return known;
    }
    sweep(move, place, run, opened, bombing);
    long counting = (jumped ? -1 : ~HIGH) & (getsWet(sweep.bottom, place) ? -1 : ~SUITED);
    SweptArea area = new SweptArea(launch, counting, sweep, reader, move.pose() != Pose.BALL);
    return cached ? cache.add(id, area) : new KnownSweep(area, null);
  }

  /** All that a sweep depends on, other than its place, runway and terrain. */
  private int describe(Move move, int opened, boolean bombing) {
    return opened
        | (bombing ? BOMBING : 0)
        | (has(Item.HI_JUMP) ? HIGH : 0)
        | (has(Item.GRAVITY) ? SUITED : 0)
        | (move == Move.SWING && side > 0 ? RIGHTWARDS : 0)
        | move.ordinal() * MOVE;
  }

  /** The ordinal of the move that a launch describes. */
  static int moveOf(long launch) {
    return (int) (launch & (1 << RUNWAY) - 1) / MOVE;
  }

  /** The loadouts that move as the one of the last launch did. */
  long sameMotion(SweptArea area) {
    return ((area.counting & HIGH) == 0
            ? -1
            : Loadouts.agreeing(loadouts.with(Item.HI_JUMP), loadout))
        & ((area.counting & SUITED) == 0
            ? -1
            : Loadouts.agreeing(loadouts.with(Item.GRAVITY), loadout));
  }

  /** Whether the Gravity Suit mattered to a sweep that got down to a row. */
  private boolean getsWet(int bottom, Place place) {
    return Math.max(bottom, place.bottom) >= places.cells.terrain.surroundings().lastDryRow();
  }

  /** The lowest row in which the loadout of the last launch is not held back by a liquid. */
  int lastDryRow() {
    return has(Item.GRAVITY) ? Surroundings.DRY : places.cells.terrain.surroundings().lastDryRow();
  }

  private void sweep(Move move, Place place, @Nullable Runway run, int opened, boolean bombing) {
    jumped = false;
    window =
        run == null ? (place.left + place.right) / 2 - 32 : run.end() - 32 + 21 * run.direction();
    window += move == Move.SWING ? 20 * side : 0;
    int row = run == null ? place.top : run.y() >> 3;
    sweep.begin(window, row, move.pose() == Pose.BALL, opened, has(Item.GRAVITY));
    if (bombing) {
      int rows = medium(place.traits()) == Liquid.NONE ? BOMB_ROWS : 4;
      sweep.window.openZone(
          Cells.BOMB, place.left - 3, place.top - rows, place.right + 2, place.bottom - 1);
    }
    if (run != null) {
      launchRun(move, run);
    } else if (place.kind() == PlaceKind.GRAPPLE) {
      swing(place);
    } else {
      launchFrom(move, place);
    }
    sweep.fall();
    if (move == Move.WALL_JUMP) {
      jumpOffWalls();
    }
  }

  private boolean has(Item item) {
    return (loadouts.with(item) & loadout) != 0;
  }

  private Liquid medium(long spot) {
    return RestPoint.wet(spot) && !has(Item.GRAVITY)
        ? places.cells.terrain.surroundings().liquid()
        : Liquid.NONE;
  }

  private double jumpSpeed(Liquid liquid) {
    jumped = true;
    return has(Item.HI_JUMP) ? body.in(liquid).highJump() : body.in(liquid).jump();
  }

  /** The engine looks at her feet after she has curled up, so a spin gets clear of a puddle. */
  private double spinSpeed(int y) {
    Surroundings surroundings = places.cells.terrain.surroundings();
    return jumpSpeed(has(Item.GRAVITY) ? Liquid.NONE : surroundings.liquidAt(y - body.spinLift()));
  }

  private double wallJumpSpeed(int row) {
    jumped = true;
    Liquid liquid = places.cells.terrain.surroundings().liquid();
    Body.Medium medium = body.in(row > sweep.lastDryRow() ? liquid : Liquid.NONE);
    return has(Item.HI_JUMP) ? medium.highWallJump() : medium.wallJump();
  }

  /** Whether a move goes anywhere in open air. */
  boolean flies(Move move) {
    return move == Move.SPACE_JUMP
        || (player.flight() && (move == Move.MID_AIR_MORPH || move == Move.BOMB_CHAIN));
  }

  private void launchFrom(Move move, Place place) {
    if (move == Move.FALL || move == Move.ROLL_OFF) {
      // She sinks through a floor that gives way, and through any more of it beneath.
      int sinking = RestPoint.floor(place.traits()) & Cells.GIVING_WAY;
      if (sinking != 0) {
        sweep.window.openZone(
            Cells.GIVING_WAY, place.left - 1, place.top - 6, place.right, places.cells.rows);
      }
    }
    Liquid liquid = medium(place.traits());
    boolean walks =
        place.kind() == PlaceKind.FLOOR
            && (!RestPoint.givesWay(place.traits()) || player.has(Skill.CRUMBLE_JUMP));
    for (int column = place.left, first = column; column <= place.right; column++) {
      int y = RestPoint.y(place.spot(column));
      if (column == place.right || RestPoint.row(place.spot(column + 1)) != y >> 3) {
        int lowest = Math.max(y, RestPoint.y(place.spot(first)));
        long positions = BitPlane.span(first - window, column - window);
        if (flies(move) && liquid == Liquid.NONE) {
          sweep.start(y >> 3, positions);
        } else {
          takeOff(move, lowest, positions, liquid, walks);
        }
        first = column + 1;
      }
    }
    if (flies(move)) {
      int reach = FLIGHT_COLUMNS - window;
      long columns = BitPlane.span(place.left - FLIGHT_COLUMNS - window, place.right + reach);
      int from = Math.min(place.top, sweep.lastDryRow());
      sweep.fly(
          from - FLIGHT_ROWS, place.bottom + FLIGHT_ROWS, columns, move == Move.MID_AIR_MORPH);
    }
  }

  private void takeOff(Move move, int y, long positions, Liquid liquid, boolean walks) {
    int row = y >> 3;
    switch (move) {
      case FALL, ROLL_OFF -> stepOff(row, positions, walks);
      case BOMB_JUMP -> sweep.jump(y, positions, body.in(liquid).bombJump(), 0, false, 0);
      case SPRING_JUMP -> sweep.jump(y, positions, jumpSpeed(liquid), 0, true, 0);
      case BOMB_CHAIN -> sweep.climb(row, positions);
      case MID_AIR_MORPH -> {
        int straight = player.has(Skill.SQUEEZE) ? 0 : MORPH_ROWS;
        sweep.jump(y, positions, spinSpeed(y), body.spinLift(), true, straight);
      }
      default -> {
        stepOff(row, positions, walks);
        sweep.jump(y, positions, spinSpeed(y), body.spinLift(), true, 0);
      }
    }
  }

  private void stepOff(int row, long positions, boolean walks) {
    long from = sweep.start(row, positions);
    sweep.release(row, walks ? from | from << 1 | from >>> 1 : from);
  }

  private void launchRun(Move move, Runway run) {
    int from = run.end() - run.direction() * run.earlier();
    int first = Math.min(from, run.end());
    int last = Math.max(from, run.end());
    long positions = BitPlane.span(first - window, last - window);
    int row = run.y() >> 3;
    if (move == Move.BOOST) {
      sweep.window.openZone(Cells.SMASHABLE, first - 2, row - 6, last + 1, places.cells.rows);
      sweep.release(row, positions);
    } else {
      sweep.carry(run.direction() * (body.spinSpeed() + run.speed(body)));
      sweep.jump(run.y(), positions, jumpSpeed(Liquid.NONE), body.spinLift(), true, 0);
    }
  }

  /** Drops from under a grapple block, and swings off it to each side that has the room. */
  private void swing(Place hook) {
    int face = places.face(hook);
    int pivot = hook.left - face;
    sweep.tryAt(hook.top, 1L << (hook.left - window) | 1L << (pivot - window));
    boolean wall = places.cells.terrain.block(pivot / 2, hook.top / 2 + 1).isSolid();
    // She can cling only where the wall goes on below the block. A player model that flies may
    // always kick off, which stands in for a high swing beside a lone block.
    if (face == side && (wall || player.flight())) {
      // She reels herself in to the wall, and lets go or kicks off it.
      int row = hook.top + CLINGING;
      long beside = 1L << (hook.left + face - window);
      sweep.release(row, beside);
      sweep.jump(row * Cells.SIZE, beside, wallJumpSpeed(row), 0, true, 0);
    }
    if (!wall) {
      swingUnder(pivot, hook.top);
    }
  }

  private void swingUnder(int column, int top) {
    long under = 1L << (column - window);
    int rope = 0;
    int longest = player.margin().equals(Margin.NONE) ? LONG_ROPE : SHORT_ROPE;
    for (int length = HANGING; length <= longest; length++) {
      long hanging = sweep.start(top + length, under);
      if (hanging == 0) {
        break;
      }
      sweep.release(top + length, hanging);
      rope = length;
    }
    if (rope > SHORT_ROPE) {
      letGo(column, top, rope);
    }
    if (rope > HANGING + 1) {
      letGo(column, top, Math.min(rope, SHORT_ROPE));
    }
  }

  /** How far she can swing to one side before she meets something. */
  private int freeArc(int column, int top, int length, int towards) {
    int angle = 0;
    for (; angle < Swing.QUARTER_TURN; angle += ARC_STEP) {
      int row = rowAt(top, length, angle + ARC_STEP);
      long position = bitAt(column, length, towards * (angle + ARC_STEP));
      sweep.tryAt(row, position);
      if ((sweep.window.free(row) & position) == 0) {
        break;
      }
    }
    return angle;
  }

  private static double[] byStep(DoubleUnaryOperator function) {
    double[] values = new double[Swing.QUARTER_TURN / ARC_STEP + 1];
    Arrays.setAll(values, step -> function.applyAsDouble(Swing.radians(step * ARC_STEP)));
    return values;
  }

  private static int rowAt(int top, int length, int angle) {
    return top + HANGING + (int) Math.round((length - HANGING) * COSINES[angle / ARC_STEP]);
  }

  private long bitAt(int column, int length, int angle) {
    return 1L
        << (column
            + (int) ((length - HANGING) * Integer.signum(angle) * SINES[Math.abs(angle) / ARC_STEP])
            - window);
  }

  private void letGo(int column, int top, int length) {
    int ahead = freeArc(column, top, length, side);
    int back = Math.min(freeArc(column, top, length, -side), Swing.pumped(ahead));
    int pumped = player.margin().equals(Margin.NONE) ? back : Math.min(back, ORDINARY_SWING);
    for (int angle : RELEASES) {
      int row = rowAt(top, length, angle);
      // A swing in a liquid takes long pumping, so only the generous player model makes one.
      if (angle <= ahead && (top + length <= sweep.lastDryRow() || player.flight())) {
        Swing.Release release = Swing.release(pumped, angle, side, body.air().gravity());
        sweep.carry(release.sideways());
        sweep.jump(
            row * Cells.SIZE, bitAt(column, length, side * angle), release.upwards(), 0, true, 0);
        sweep.brake();
        sweep.fall();
      }
    }
  }

  /** Jumps again from wherever she has come next to a wall, until that finds nothing new. */
  private void jumpOffWalls() {
    long[] done = new long[places.cells.rows + 1];

    for (boolean grew = true; grew; ) {
      grew = false;
      for (int row = Math.min(sweep.bottom, sweep.lastDryRow()); row >= sweep.top; row--) {
        long hard = ~places.cells.open.window(row - 2, window);
        long beside = sweep.seen(row) & (hard >>> 1 | hard << 2) & ~done[row];
        // The top of a wall counts at any height.
        long above = ~places.cells.open.window(row - 3, window);
        long fresh = row % WALL_SPACING == 0 ? beside : beside & ~(above >>> 1 | above << 2);
        if (fresh != 0) {
          done[row] |= fresh;
          sweep.jump(row * Cells.SIZE, fresh, wallJumpSpeed(row), 0, true, 0);
          grew = true;
        }
      }
      sweep.fall();
    }
  }
}
