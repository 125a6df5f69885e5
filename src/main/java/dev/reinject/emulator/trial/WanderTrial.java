package dev.reinject.emulator.trial;

import dev.reinject.emulator.Ending;
import dev.reinject.emulator.Play;
import dev.reinject.emulator.Recording;
import dev.reinject.emulator.host.Snes;
import dev.reinject.emulator.trial.RoomRun.Incident;
import dev.reinject.emulator.trial.RoomRun.Wander;
import dev.reinject.game.Arrival;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.route.Entrance;
import dev.reinject.quickstart.Start;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plays at random from each door of one room, and keeps what goes wrong. */
record WanderTrial(TrialContext context) {
  /** How far round an incident the blocks must be the original's for it to be inherited. */
  private static final int NEIGHBOURHOOD = 2;

  Wander run(@Nullable Game original) {
    Snes snes = context.snes();
    BitSet visited = new BitSet();
    List<Incident> incidents = new ArrayList<>();
    long played = 0;
    Map<Entrance, Arrival> ways = context.waysIn();
    for (Arrival arrival : ways.values()) {
      Start start = context.startAt(arrival, Inventory.ALL);
      Play play = start == null ? null : context.booter().boot(snes, start);
      if (start == null || play == null) {
        continue;
      }
      long began = snes.frames();
      Rng rng = new Rng(context.trials().seed(), arrival.door().address());
      List<Wanderer.Mishap> found =
          new Wanderer(play, rng, visited).wander(context.trials().wanderFrames() / ways.size());
      played += snes.frames() - began;
      for (Wanderer.Mishap each : found) {
        String name = context.room().id() + "-incident" + (incidents.size() + 1);
        byte[] film =
            context.trials().gifs()
                ? context.booter().replay(snes, start, each.input(), true).gif()
                : null;
        String gif = context.save(name, Recording.of(start, each.input(), each.ending()), film);
        boolean inherited = original != null && isAsIn(original, each.ending());
        incidents.add(new Incident(each.ending(), inherited, name + ".json", gif));
      }
    }
    return new Wander(played, visited.cardinality(), incidents);
  }

  private boolean isAsIn(Game original, Ending at) {
    Room room = context.room();
    Room same = original.room(room.address());
    if (same == null
        || !same.bounds().equals(room.bounds())
        || same.states().size() != room.states().size()) {
      return false;
    }
    Level before = original.level(same, same.states().get(room.states().indexOf(context.state())));
    Level after = context.booter().game().level(room, context.state());
    Rect near = after.block(after.bounds().nearestCell(at.x(), at.y())).grow(NEIGHBOURHOOD);
    return after.bounds().cellsIn(near).noneMatch(cell -> after.differsInBlock(before, cell));
  }
}
