package dev.reinject.inject;

import dev.reinject.game.Room;
import java.util.List;

/**
 * Level data that was replaced.
 *
 * @param from its address in the input
 * @param to its address in the output
 * @param bytesUsed the size of its shortest stream
 * @param slotSize the space that it had at {@code from}
 * @param rooms every room that shows it
 */
public record WrittenBlob(int from, int to, int bytesUsed, int slotSize, List<Room> rooms) {
  public boolean moved() {
    return from != to;
  }
}
