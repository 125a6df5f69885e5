package dev.reinject.generate.group;

import dev.reinject.game.Blob;
import dev.reinject.game.Level;
import dev.reinject.lz5.Lz5Encoder;

/** Keeps a level within its slot over many small changes, compressing only when it may be close. */
public final class SlotMeter {
  /** Well above what a changed cell costs on average, but no bound: {@link #fits} is exact. */
  private static final int BYTES_PER_CELL = 1;

  private final SharedLevelGroup group;
  private final boolean unlimited;
  private int spare;

  public SlotMeter(SharedLevelGroup group, boolean unlimited) {
    this.group = group;
    this.unlimited = unlimited;
  }

  /** Whether a level that has just changed in some cells seems to fit still. */
  public boolean admits(Level level, int cellsChanged) {
    spare -= BYTES_PER_CELL * cellsChanged;
    return spare >= 0 || fits(level);
  }

  public boolean fits(Level level) {
    return spareBytes(level) >= 0;
  }

  /** What a level leaves of the tightest of the group's slots. */
  public int spareBytes(Level level) {
    spare = Integer.MAX_VALUE;
    for (int index = 0; index < group.blobs().size() && !unlimited; index++) {
      Blob blob = group.game().blob(group.blobs().get(index));
      int size = Lz5Encoder.size(blob.with(group.version(index, level)));
      spare = Math.min(spare, blob.slotSize() - size);
    }
    return spare;
  }
}
