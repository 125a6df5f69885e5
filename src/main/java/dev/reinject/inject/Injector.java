package dev.reinject.inject;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Internal;
import dev.reinject.io.JobFailedException;
import dev.reinject.rom.Checksum;
import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * The only way to change a user's ROM: it plans bounded edits that don't overlap, applies them to a
 * copy, fixes the checksum and reads the result back. Thread-safe; make one for many images.
 */
public final class Injector {
  private final Game game;
  private final Slots slots;
  private final byte[] source;
  private final int sourceChecksum;

  /** Copies of the input that {@link #recycle} has won back. */
  private final Queue<byte[]> spareImages = new ConcurrentLinkedQueue<>();

  public Injector(Game game) {
    this.game = game;
    slots = new Slots(game);
    source = game.rom().image();
    sourceChecksum = game.rom().checksum();
  }

  /** An image with only these edits. */
  public Injection inject(List<Edit> edits) {
    return inject(Map.of(), Placement.IN_SLOT, edits);
  }

  /**
   * An image with new levels. A level equal to the stored one leaves its bytes alone.
   *
   * @param levels by the address of the blob that each replaces
   * @param others further edits, such as the quick start's
   * @throws JobFailedException if a level has nowhere to go, or edits collide
   * @throws BadInputException if a level's slot is not safe to write
   */
  public Injection inject(Map<Integer, Level> levels, Placement placement, List<Edit> others) {
    LevelPlan plan = new LevelPlan(game, slots, placement);
    new TreeMap<>(levels).forEach(plan::add);

    List<Edit> edits = new ArrayList<>(others);
    edits.addAll(plan.edits());
    byte[] checksum = new byte[Checksum.LENGTH];
    edits.add(new Edit(Checksum.OFFSET, checksum, "the checksum"));
    edits.sort(Comparator.comparingInt(Edit::offset));
    int size = plan.grows() ? Rom.MAX_SIZE : source.length;
    requireApart(edits, size);

    byte[] image = copyOfSource(size);
    edits.forEach(edit -> put(edit, image));
    int sum = size == source.length ? checksumAfter(edits) : Checksum.of(image);
    System.arraycopy(Checksum.bytes(sum), 0, checksum, 0, checksum.length);
    System.arraycopy(checksum, 0, image, Checksum.OFFSET, checksum.length);

    Injection injection = new Injection(image, List.copyOf(edits), plan.blobs());
    ReadBack.confirm(game, source, levels, injection);
    return injection;
  }

  /**
   * Takes back an image that nobody will read again. Undoing its edits is far cheaper than a new
   * copy of the input, and the next read-back compares every byte all the same.
   */
  @Internal
  public void recycle(Injection spent) {
    byte[] image = spent.image();
    if (image.length == source.length) {
      for (Edit edit : spent.edits()) {
        System.arraycopy(source, edit.offset(), image, edit.offset(), edit.bytes().length);
      }
      spareImages.add(image);
    }
  }

  /**
   * Checks that a blob could be replaced, so that a job can leave its room out before it starts.
   *
   * @throws BadInputException if it is damaged or shares bytes with other level data
   */
  public void requireWritable(int blob) {
    slots.sizeOf(blob);
  }

  private byte[] copyOfSource(int size) {
    byte[] image = size == source.length ? spareImages.poll() : null;
    if (image == null) {
      image = Arrays.copyOf(source, size);
      Arrays.fill(image, source.length, size, FreeSpace.FILL);
    }
    return image;
  }

  private static void put(Edit edit, byte[] image) {
    System.arraycopy(edit.bytes(), 0, image, edit.offset(), edit.bytes().length);
  }

  private static void requireApart(List<Edit> sorted, int size) {
    for (int i = 0; i < sorted.size(); i++) {
      Edit edit = sorted.get(i);
      if (edit.offset() < 0 || edit.offset() > size - edit.bytes().length) {
        throw new JobFailedException(
            "Nothing was written: " + edit.describe() + " leaves the ROM.");
      }
      if (i > 0 && sorted.get(i - 1).end() > edit.offset()) {
        throw new JobFailedException(
            "Nothing was written: %s overlaps %s.", sorted.get(i - 1).describe(), edit.describe());
      }
    }
  }

  /** The input's sum plus what the edits add, which spares each variant a pass over the image. */
  private int checksumAfter(List<Edit> edits) {
    int sum = sourceChecksum;
    for (Edit edit : edits) {
      if (edit.offset() == Checksum.OFFSET) {
        continue;
      }
      for (int at = edit.offset(); at < edit.end(); at++) {
        int change = (edit.bytes()[at - edit.offset()] & 0xFF) - (source[at] & 0xFF);
        sum += change * Checksum.weight(at, source.length);
      }
    }
    return sum & 0xFFFF;
  }
}
