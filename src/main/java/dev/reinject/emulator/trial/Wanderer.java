package dev.reinject.emulator.trial;

import dev.reinject.emulator.Ending;
import dev.reinject.emulator.Pad;
import dev.reinject.emulator.Play;
import dev.reinject.game.Level;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Plays random input to find hangs, embedding and ways out of the room. Each spell of play goes on
 * from the least tried part of the room reached so far, as in Go-Explore, since plain random input
 * seldom gets far from the door.
 */
final class Wanderer {
  private static final int REGION = 8 * Level.BLOCK;
  private static final int BURSTS = 8;

  /** Long enough to walk out of a wall that she merely touches. */
  private static final int STRUGGLE_FRAMES = 30;

  private static final int HELD_FRAMES = 400;

  /** Input that ends badly. */
  @SuppressWarnings("ArrayRecordComponent")
  record Mishap(Ending ending, int[] input) {}

  private static final class Outpost {
    final Play.Checkpoint checkpoint;
    int tries;

    Outpost(Play.Checkpoint checkpoint) {
      this.checkpoint = checkpoint;
    }
  }

  private final Play play;
  private final Rng rng;
  private final BitSet visited;
  private final Map<Integer, Outpost> outposts = new LinkedHashMap<>();
  private final List<Mishap> incidents = new ArrayList<>();

  /** Marks in {@code visited} each block that her centre passes through. */
  Wanderer(Play play, Rng rng, BitSet visited) {
    this.play = play;
    this.rng = rng;
    this.visited = visited;
  }

  /** Plays for about this many frames, and returns the first incident at each place. */
  List<Mishap> wander(int frames) {
    long end = play.spent() + frames;
    settle();
    while (play.spent() < end) {
      Outpost from =
          outposts.values().stream().min(Comparator.comparingInt(o -> o.tries)).orElseThrow();
      from.tries++;
      play.restore(from.checkpoint);
      spell();
    }
    return incidents;
  }

  private void spell() {
    int heading = rng.nextInt(2) == 0 ? Pad.LEFT : Pad.RIGHT;
    for (int i = 0; i < BURSTS; i++) {
      burst(chance(20) ? heading ^ (Pad.LEFT | Pad.RIGHT) : heading);
      // What counts is where a plant leaves her.
      for (int frame = 0; frame < HELD_FRAMES && play.running() && play.held(); frame++) {
        play.press(0);
      }
      Ending ending = Ending.of(play);
      if (ending.kind() == Ending.Fate.EMBEDDED) {
        ending = struggle();
      }
      if (ending.isFault()) {
        report(ending);
      }
      if (ending.kind() != Ending.Fate.PLAYING || !play.running()) {
        return;
      }
      settle();
    }
  }

  private void burst(int heading) {
    if (chance(12)) {
      // Twice down makes a ball, and twice up stands her up again.
      int button = chance(50) ? Pad.DOWN : Pad.UP;
      for (int i = 0; i < 2; i++) {
        play.hold(button, 2);
        play.hold(0, 5);
      }
    }
    int held = (chance(85) ? heading : 0) | (chance(50) ? Pad.RUN : 0);
    int tapped = (chance(40) ? Pad.FIRE : 0) | (chance(4) ? Pad.SELECT : 0);
    int aim = chance(20) ? Pad.AIM_DOWN << rng.nextInt(2) : 0;
    // The direction comes first, so that a jump is a spin jump.
    play.hold(held | tapped | aim, 2);
    held |= chance(55) ? Pad.JUMP : 0;
    for (int frames = rng.between(4, 55); frames > 0 && play.running(); frames--) {
      play.press(held);
      int width = play.start().room().bounds().width();
      visited.set(Math.max(0, play.box().y() / Level.BLOCK * width + play.x() / Level.BLOCK));
    }
  }

  /** She counts as embedded only if walking either way, and a jump, leave her so. */
  private Ending struggle() {
    // What counts is where she is once a frozen enemy under her has thawed.
    for (int frame = 0; frame < HELD_FRAMES && play.running() && play.onIce(); frame++) {
      play.press(0);
    }
    Ending ending = Ending.of(play);
    // A plant leaves her a pixel deep in the floor, which only the jump gets her out of.
    for (int button : new int[] {Pad.LEFT, Pad.RIGHT, Pad.JUMP}) {
      if (ending.kind() == Ending.Fate.EMBEDDED) {
        play.hold(button, STRUGGLE_FRAMES);
        ending = Ending.of(play);
      }
    }
    return ending;
  }

  private void settle() {
    int region = (play.box().y() / REGION) << 16 | play.x() / REGION;
    outposts.computeIfAbsent(region, unused -> new Outpost(play.save()));
  }

  private void report(Ending ending) {
    for (Mishap known : incidents) {
      Ending other = known.ending();
      if (other.kind() == ending.kind()
          && Math.abs(other.x() - ending.x()) + Math.abs(other.y() - ending.y()) <= 3) {
        return;
      }
    }
    incidents.add(new Mishap(ending, play.input()));
  }

  private boolean chance(int percent) {
    return rng.nextInt(100) < percent;
  }
}
