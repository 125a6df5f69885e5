package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.JUMP;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.Step;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hops up through quicksand and along it to a column, and leaves it there with a spin jump. Only a
 * spin from the very top of the sand is a full jump.
 *
 * @param slack the pixels from the column within which she may take off
 * @param hold the frames for which she holds the button in each hop
 */
record SandHop(int x, int slack, int hold, int direction, AirControl arc) implements Tactic {
  private static final int MOST_HOPS = 16;
  private static final int SINKING_FRAMES = 400;

  /** Pixels of sand that a spin lifts her clear of. */
  private static final int SHALLOW = 7;

  /** One that ends with the first of some steps that leaves the sand; null if she is in none. */
  static @Nullable SandHop along(List<Step> steps, Avatar avatar, RandomChoice random) {
    Terrain terrain = avatar.terrain();
    if (steps.isEmpty() || !isInSand(avatar.samus().feet(), 1, terrain)) {
      return null;
    }
    Step out =
        steps.stream()
            .filter(step -> !isInSand(step.to(), 1, terrain))
            .findFirst()
            .orElse(random.pick(steps));
    List<Point> path = out.path().subList(out.takeOff(), out.path().size());
    int direction = random.mostlyTowards(path.get(0).x(), out.to().x());
    int x = path.get(0).x() - direction * random.pick(0, 8, 16, 32);
    return new SandHop(
        x,
        random.pick(8, 16, 48, 1000),
        random.between(10, 24),
        direction,
        AirControl.along(path, true, random));
  }

  /** Goes to the end of a step that leads down through sand, and sinks; null for any other. */
  static @Nullable Tactic sink(Step step, Terrain terrain) {
    if (step.to().y() <= step.from().y() + BLOCK
        || step.path().stream().noneMatch(at -> isInSand(at, 1, terrain))) {
      return null;
    }
    return Walk.to(step.to().x())
        .then(
            controls -> controls.holdUntil(0, SINKING_FRAMES, () -> controls.y() > step.to().y()));
  }

  private static boolean isInSand(Point feet, int depth, Terrain terrain) {
    return terrain.blockAtPixel(feet.x(), feet.y() - depth) == Block.QUICKSAND;
  }

  @Override
  public void play(Controls controls) {
    Terrain terrain = controls.avatar().terrain();
    controls.take(Pose.STANDING);
    for (int hop = 0; hop < MOST_HOPS && isInSand(controls.samus().feet(), 1, terrain); hop++) {
      boolean there = Math.abs(x - controls.x()) <= slack;
      if (there && !isInSand(controls.samus().feet(), SHALLOW, terrain)) {
        new TakeOff(TakeOff.TakeOffKind.SPIN, controls.x(), controls.x(), direction, 0)
            .then(arc)
            .play(controls);
        return;
      }
      controls.press(there ? 0 : controls.steer(x));
      for (int frame = 0; frame < hold; frame++) {
        controls.press(JUMP | controls.steer(x));
      }
      controls.land(x);
    }
  }
}
