package dev.reinject.emulator.trial;

import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomFacts;
import dev.reinject.game.RoomState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The level in the console's memory, against the one in the ROM.
 *
 * @param blocks how many the room has
 * @param redrawn how many differ where the room's objects or code write as it loads
 * @param wrong the others that differ, as {@code [x, y]}
 */
public record LevelMatch(int blocks, int redrawn, List<List<Integer>> wrong) {
  public static LevelMatch of(Room room, RoomState state, Level stored, Level memory) {
    List<Rect> rewritten = new ArrayList<>(RoomFacts.fixedBlocks(room));
    for (Plm plm : state.plms()) {
      rewritten.add(plm.footprint());
    }
    BitSet excused = new BitSet();
    for (Rect area : rewritten) {
      // The game does not clip: a column past the edge runs on into the next row.
      area.filter((x, y) -> stored.cell(x, y) >= 0)
          .forEach(block -> excused.set(stored.cell(block.x(), block.y())));
    }
    int redrawn = 0;
    List<List<Integer>> wrong = new ArrayList<>();
    for (int cell = 0; cell < stored.cells(); cell++) {
      if (stored.tile(cell) == memory.tile(cell)) {
        continue;
      }
      if (excused.get(cell) && stored.layer2(cell) == memory.layer2(cell)) {
        redrawn++;
      } else {
        wrong.add(List.of(cell % stored.width(), cell / stored.width()));
      }
    }
    return new LevelMatch(stored.cells(), redrawn, List.copyOf(wrong));
  }

  public boolean matches() {
    return wrong.isEmpty();
  }
}
