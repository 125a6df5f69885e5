package dev.reinject.exchange;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run did to one room.
 *
 * @param reason why it was left unchanged; null if it changed
 * @param change null if it was left unchanged
 */
public record RoomReport(
    String address,
    String name,
    boolean changed,
    @Nullable String reason,
    @Nullable Integer tiles,
    @Nullable Integer tilesChanged,
    @Nullable Double newFloor,
    @Nullable Boolean crossable,
    @Nullable Boolean playable,
    @Nullable List<String> findings,
    @Nullable Integer bytesUsed,
    @Nullable Integer slotSize,
    @Nullable List<Stream> blobs,
    @Nullable List<String> alsoChanges) {

  /** One stream of level data; {@code movedTo} is null if it stayed in its slot. */
  public record Stream(String address, int bytesUsed, int slotSize, @Nullable String movedTo) {}

  public static RoomReport unchanged(String address, String name, String reason) {
    return new RoomReport(
        address, name, false, reason, null, null, null, null, null, null, null, null, null, null);
  }
}
