package dev.reinject.emulator;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.game.Liquid;
import dev.reinject.game.Rect;
import dev.reinject.movement.Block;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.Step;
import dev.reinject.movement.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Turns the steps of a route into button presses, watching where Samus is after each frame. */
final class Pilot {
  /** From how far she shoots something that is ahead on her floor. */
  private static final int RANGE = 5 * BLOCK;

  private static final int RUN_UP = 40;

  /** After this many steps a flight pauses in the air, so that a mishap costs little. */
  private static final int SPACE_JUMPS = 3;

  private final Play play;
  private final Samus samus;
  private final Breaker breaker;
  private final Grapple grapple;
  private final Terrain terrain;

  Pilot(Play play, Terrain terrain, Inventory inventory) {
    this.play = play;
    this.terrain = terrain;
    samus = new Samus(play);
    breaker = new Breaker(play, terrain, inventory);
    grapple = new Grapple(play, terrain);
  }

  /**
   * Tries the start of a route, up to the next place where she can rest, and lets her land.
   *
   * @return how many steps that was, or 0 if she only opened something that was in the way
   */
  int fly(List<Step> steps, Style style) {
    play.hold(0, samus.onGround() ? style.delay() : 0);
    if (style.fires() && samus.onGround() && !samus.isBall()) {
      breaker.shootEnemies();
    }
    int count = 1;
    boolean staysUp = false;
    while (count < steps.size() && !canRestBefore(steps.get(count), steps.get(count - 1))) {
      if (count >= SPACE_JUMPS
          && steps.get(count).move() == Move.SPACE_JUMP
          && steps.get(count - 1).move() == Move.SPACE_JUMP) {
        staysUp = true;
        break;
      }
      count++;
    }
    if (samus.onGround() && clearFirstObstacle(steps, count, style)) {
      count = 0;
    }
    for (int i = 0; i < count && play.running(); i++) {
      i += take(steps.subList(i, steps.size()), count - i, style) - 1;
    }
    if (!staysUp
        || count == 0
        || !samus.isSpinning()
        || !Flight.isAt(play, steps.get(count).from())) {
      samus.land();
    }
    return count;
  }

  /** She can't in the air or on a floor that gives way, and need not after a step or two. */
  private boolean canRestBefore(Step next, Step last) {
    Point at = last.to();
    boolean shuffle = last.move().onGround() && Math.abs(at.x() - last.from().x()) <= BLOCK;
    return !shuffle && next.move() != Move.SWING && hasFloor(at);
  }

  private boolean hasFloor(Point at) {
    for (int dx = -5; dx <= 4; dx += 3) {
      Block floor = terrain.blockAtPixel(at.x() + dx, at.y());
      if (terrain.filledAt(at.x() + dx, at.y()) && floor != Block.CRUMBLE) {
        return true;
      }
    }
    return false;
  }

  private boolean clearFirstObstacle(List<Step> steps, int count, Style style) {
    Step first = steps.get(0);
    // What is shot may have to be shot from here: from a tunnel's mouth, or before a jump.
    int ahead = Math.min(steps.size(), count + (first.move() == Move.WALK ? 1 : 0));
    for (int i = 0; i < ahead; i++) {
      Step step = steps.get(i);
      boolean spins = step.pose() == Pose.SPINNING;
      for (Rect blocks : step.breaks()) {
        if (breaker.opensOnContact(blocks, step.move() == Move.BOOST, spins)
            || breaker.isOpen(blocks)) {
          continue;
        }
        if (i >= count && (step.move() != Move.ROLL || !breaker.isShot(blocks))) {
          return false;
        }
        if (first.move().onGround() && !approach(first, blocks, style) && i == 0) {
          return true;
        }
        // What is out of reach from here, the move itself may bring her to.
        boolean met = step.move().onGround();
        if (!met && (!breaker.reaches(blocks) || style.choice() % 5 == 4)) {
          return false;
        }
        return breaker.open(blocks, style) || met || style.choice() % 2 == 1;
      }
    }
    return false;
  }

  private boolean approach(Step step, Rect blocks, Style style) {
    int direction = Integer.signum(step.to().x() - step.from().x());
    int edge = (direction > 0 ? blocks.x() : blocks.endX()) * BLOCK;
    int stop = play.x();
    for (Point point : step.path()) {
      int gap = (edge - point.x()) * direction;
      boolean level = point.y() > blocks.y() * BLOCK && point.y() <= blocks.endY() * BLOCK;
      boolean inRange = breaker.isShot(blocks) && level && gap < RANGE && style.choice() % 2 == 0;
      if (gap < 6) {
        break;
      }
      stop = point.x();
      if (inRange) {
        break;
      }
    }
    return (stop - play.x()) * direction <= 0 || walk(step, stop, style);
  }

  /** Takes the first step, or up to {@code most} if they are one flight, and returns how many. */
  private int take(List<Step> steps, int most, Style style) {
    Step step = steps.get(0);
    if (step.move() == Move.WALK || step.move() == Move.ROLL) {
      int direction = Integer.signum(step.to().x() - step.from().x());
      // A route ends beside its door; a run-up may start beside another, which she must not touch.
      int past = !leadsToDoor(step, direction) ? 0 : steps.size() == 1 ? BLOCK : -BLOCK / 2;
      // A jump finds its own take-off, and she must not slide off a ledge first.
      boolean ledge = !hasFloor(new Point(step.to().x() + 8 * direction, step.to().y()));
      boolean jumps = steps.size() > 1 && steps.get(1).takeOff() == 0;
      if (past == 0 && steps.size() > 1 && (jumps || ledge)) {
        past = -Math.min(jumps ? BLOCK / 2 : 2, Math.abs(step.to().x() - play.x()));
      }
      walk(step, step.to().x() + direction * past, style);
      return 1;
    }
    if (step.move().onGround() && step.takeOff() == step.path().size() - 1) {
      samus.stand();
      run(step.to().x(), Pad.RUN);
      return 1;
    }
    int count = 1;
    List<Point> path = new ArrayList<>(step.path().subList(step.takeOff(), step.path().size()));
    Terrain cleared = breaker.without(breaker.opened());
    step.breaks().forEach(blocks -> cleared.set(blocks, Block.AIR));
    boolean spaceJump = step.move() == Move.SPACE_JUMP;
    while (count < most && steps.get(count).move() == Move.SPACE_JUMP) {
      path.addAll(steps.get(count).path());
      steps.get(count++).breaks().forEach(blocks -> cleared.set(blocks, Block.AIR));
      spaceJump = true;
    }
    if (count == steps.size()) {
      intoDoor(path);
    } else if (step.pose() == Pose.BALL && steps.get(count).move() == Move.ROLL) {
      // A ball gets into a tunnel only by pressing against its wall on the way past.
      path.add(steps.get(count).path().get(1));
    }
    Step swing =
        count < steps.size() && steps.get(count).move() == Move.SWING ? steps.get(count) : null;
    BooleanSupplier stop = swing == null ? () -> false : grapple.catcher(swing, style);
    Flight flight = new Flight(play, cleared, path, style);
    steps.subList(0, count).stream()
        .flatMap(each -> each.breaks().stream())
        .filter(blocks -> swing == null && breaker.isShot(blocks) && !breaker.isOpen(blocks))
        .findFirst()
        .ifPresent(flight::shoot);
    if (spaceJump) {
      spinUp(step, path, style);
      flight.spaceJump(
          count == steps.size()
              || steps.get(count).move() != Move.SPACE_JUMP
              || hasFloor(steps.get(count).from()),
          stop);
    } else {
      launch(step, path, flight, style, stop);
    }
    return count;
  }

  private boolean leadsToDoor(Step step, int direction) {
    return terrain.blockAtPixel(step.to().x() + direction * 12, step.to().y() - 8) == Block.DOOR;
  }

  /** Lengthens a path that ends beside a door into it. */
  private void intoDoor(List<Point> path) {
    Point end = path.get(path.size() - 1);
    for (Point past :
        List.of(new Point(-BLOCK, 0), new Point(BLOCK, 0), new Point(0, -2 * BLOCK))) {
      if (terrain.blockAtPixel(end.x() + past.x(), end.y() + past.y() - 8) == Block.DOOR) {
        path.add(new Point(end.x() + past.x(), end.y() + past.y()));
        return;
      }
    }
  }

  private void launch(
      Step step, List<Point> path, Flight flight, Style style, BooleanSupplier stop) {
    int direction = heading(path);
    switch (step.move()) {
      case SWING -> {
        grapple.swing(step, style);
        flight.arc(false, 0, stop);
      }
      case ROLL_OFF -> {
        samus.morph();
        flight.arc(false, 0, stop);
      }
      case BOMB_JUMP -> {
        samus.morph();
        samus.select(Samus.Weapon.BEAM);
        samus.goTo(step.from().x() - direction * style.early() / 2, 2);
        play.hold(Pad.FIRE, 2);
        // Beside the bomb she is thrown sideways too.
        play.hold(Pad.towards(direction), style.choice() % 2 == 0 ? 0 : 2 + style.choice() % 3);
        samus.holdUntil(0, 90, samus::isRising);
        flight.arc(false, 0, stop);
      }
      case SPRING_JUMP -> {
        samus.morph();
        samus.goTo(step.from().x() - direction * style.early(), 2);
        flight.arc(true, 0, stop);
      }
      case RUNNING_JUMP, BOOST -> {
        samus.stand();
        run(path.get(0).x() - direction * (2 + style.early()), Pad.RUN);
        flight.arc(step.move() == Move.RUNNING_JUMP, Pad.RUN, stop);
      }
      case MID_AIR_MORPH -> {
        samus.stand();
        samus.goTo(step.from().x() - direction * style.early() / 2, 2);
        samus.face(direction);
        play.hold(Pad.JUMP, 2);
        flight.morphWithin(24 + style.choice() % 40);
        flight.arc(true, 0, stop);
      }
      case FALL -> {
        boolean hop = style.choice() % 3 == 1 && samus.onGround();
        if (hop) {
          spinUp(step, path, style);
        } else if (samus.onGround() && style.choice() % 7 != 3) {
          samus.stand();
        }
        flight.arc(hop, 0, stop);
      }
      default -> {
        spinUp(step, path, style);
        flight.arc(true, style.leap() == Style.Leap.RUN ? Pad.RUN : 0, stop);
      }
    }
  }

  /** Gets her to the take-off, in the pose from which the jump button gives the wanted jump. */
  private void spinUp(Step step, List<Point> path, Style style) {
    if (!samus.onGround()) {
      return;
    }
    int direction = heading(path);
    Point from = step.from();
    // Setting off moves her a pixel or two, which must not be off a ledge or down into a liquid.
    boolean wet = terrain.surroundings().liquidAt(from.y()) != Liquid.NONE;
    boolean drops = !hasFloor(new Point(from.x() + 8 * direction, from.y()));
    int inward = !drops ? 0 : wet ? 5 : 3;
    int x = from.x() - direction * (style.early() + inward);
    samus.stand();
    if (style.leap() == Style.Leap.RUN) {
      samus.goTo(x - direction * RUN_UP, 4);
      run(x - 2 * direction, Pad.RUN);
      return;
    }
    samus.goTo(x, style.choice() == 0 ? 3 : 1);
    if (style.leap() == Style.Leap.SPIN) {
      samus.holdUntil(
          Pad.towards(direction),
          16,
          () -> (samus.isRunning() || samus.isAgainstWall()) && samus.facing() == direction);
      if (samus.isAgainstWall()) {
        // She can't spin towards a wall that she touches.
        samus.holdUntil(Pad.towards(-direction), 16, samus::isRunning);
      }
      play.press(Pad.towards(samus.facing()) | Pad.JUMP);
    } else {
      samus.face(direction);
      if (style.leap() == Style.Leap.FROM_CROUCH) {
        samus.crouch();
      }
      play.hold(Pad.JUMP, 2);
    }
  }

  /** The way that a path first moves sideways; her facing if it never does. */
  private int heading(List<Point> path) {
    for (Point point : path) {
      if (point.x() != path.get(0).x()) {
        return Integer.signum(point.x() - path.get(0).x());
      }
    }
    return samus.facing();
  }

  private boolean walk(Step step, int x, Style style) {
    if (step.move() == Move.ROLL) {
      samus.morph();
    } else if (!samus.isBall() || !terrain.solidAt(play.x(), play.feet() - 40)) {
      samus.stand();
    }
    if (samus.goTo(x, 3)) {
      return true;
    }
    // An enemy, or a lip that the model walks over.
    int towards = Pad.towards(x - play.x());
    if (style.choice() != 0 && samus.onGround()) {
      play.hold(towards | (samus.isBall() ? Pad.FIRE : 0) | Pad.JUMP, 4 + style.choice() % 24);
      samus.holdUntil(towards, 90, () -> samus.onGround() || Math.abs(x - play.x()) < 4);
    }
    return false;
  }

  /** Goes on without slowing until she passes a pixel column. */
  private void run(int x, int held) {
    int direction = Integer.signum(x - play.x());
    for (int idle = 0; idle < 20 && play.running() && (x - play.x()) * direction > 0; ) {
      int before = play.x();
      play.press(Pad.towards(direction) | held);
      idle = play.x() == before ? idle + 1 : 0;
    }
  }
}
