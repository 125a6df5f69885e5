package dev.reinject.pipeline;

import dev.reinject.check.finding.Finding;
import dev.reinject.exchange.Recipe;
import dev.reinject.exchange.Report;
import dev.reinject.exchange.RoomReport;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.UnsupportedRoom;
import dev.reinject.generate.Outcome;
import dev.reinject.generate.Proportions;
import dev.reinject.inject.Injection;
import dev.reinject.inject.WrittenBlob;
import dev.reinject.io.Hashes;
import dev.reinject.io.Hex;
import dev.reinject.io.OutputFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A ROM with regenerated rooms, in memory. It has passed its read-back. */
public final class Variant {
  /** A large room by the paper's method can have hundreds; {@code check} lists them all. */
  private static final int FINDINGS_KEPT = 5;

  private final Variants origin;
  private final long seed;
  private final List<RoomTask.JudgedRoom> results;
  private final Injection injection;
  private final List<String> notes;
  private final int romCrc;

  Variant(
      Variants origin,
      long seed,
      List<RoomTask.JudgedRoom> results,
      Injection injection,
      List<String> notes) {
    this.origin = origin;
    this.seed = seed;
    this.results = results;
    this.injection = injection;
    this.notes = notes;
    romCrc = Hashes.crc32Value(injection.image());
  }

  public long seed() {
    return seed;
  }

  /** The settings that it was made with. Changes to the copy have no effect. */
  public Recipe recipe() {
    return origin.recipe().resolvedIn(origin.source().game());
  }

  /** What became of each chosen room. */
  public List<RoomReport> rooms() {
    return results.stream().map(this::describe).toList();
  }

  /** What a player should know about how the game starts. */
  public List<String> notes() {
    return notes;
  }

  /** The input's rooms that are damaged, and so could not be regenerated. */
  public List<RoomListing.Damage> unreadable() {
    return RoomListing.damage(
        origin.source().game(), outcomes().stream().map(Outcome::room).toList());
  }

  /** The chosen rooms that were left alone because they are not supported. */
  public List<UnsupportedRoom> unsupported() {
    return origin.unsupported();
  }

  /** The new ROM's rooms and levels, read from its bytes. */
  public Game game() {
    return Game.read(injection.rom());
  }

  /** The size of the new ROM in bytes. */
  public int size() {
    return injection.image().length;
  }

  /** The bytes of a file in this format. Don't change them. */
  public byte[] bytes(OutputFormat format) {
    return origin.writer().bytes(injection, romCrc, format);
  }

  /** A PNG of the changed rooms, before and after. */
  public byte[] preview() {
    return Preview.of(origin.source().game(), outcomes());
  }

  /** Saves it in the format that the extension names. An existing file is never replaced. */
  public void save(Path file) {
    OutputFormat format = OutputFormat.of(file);
    OutputFile.of(file, false, origin.source().path()).write(bytes(format));
  }

  /** The report on this variant as saved under a name. */
  public Report report(Path file) {
    OutputFormat format = OutputFormat.of(file);
    byte[] bytes = bytes(format);
    String sha256 = Hashes.sha256(bytes);
    String romSha256 = format == OutputFormat.SFC ? sha256 : romSha256();
    Report.Output output =
        new Report.Output(
            file.toString(), format.extension(), bytes.length, sha256, romSha256, romCrc32());
    return new Report(seed, origin.recipe(), origin.source().identity(), output, rooms(), notes);
  }

  String romSha256() {
    return Hashes.sha256(injection.rom().view());
  }

  String romCrc32() {
    return Hex.of(romCrc, 8);
  }

  /** Lets a later variant have this one's memory. Neither it nor its bytes may be used again. */
  void recycle() {
    origin.injector().recycle(injection);
  }

  private List<Outcome> outcomes() {
    return results.stream().map(RoomTask.JudgedRoom::outcome).toList();
  }

  /** To four places; null for NaN. */
  static @Nullable Double rounded(double share) {
    return Double.isNaN(share) ? null : Math.round(share * 1e4) / 1e4;
  }

  private RoomReport describe(RoomTask.JudgedRoom result) {
    Outcome outcome = result.outcome();
    Room room = outcome.room();
    if (outcome.unchangedReason() != null) {
      return RoomReport.unchanged(room.id(), room.name(), outcome.unchangedReason());
    }
    List<RoomReport.Stored> stored = new ArrayList<>();
    for (int address : room.blobs()) {
      for (WrittenBlob blob : injection.blobs()) {
        if (blob.from() == address) {
          String movedTo = blob.moved() ? Hex.of(blob.to(), 6) : null;
          stored.add(
              new RoomReport.Stored(
                  Hex.of(address, 6), blob.bytesUsed(), blob.slotSize(), movedTo));
        }
      }
    }
    Level original = origin.source().game().level(room, room.midGameState());
    Level level = outcome.levels().getOrDefault(room.midGameState().level(), original);
    Proportions reached = Proportions.of(room.area(), original, level);
    return new RoomReport(
        room.id(),
        room.name(),
        true,
        null,
        room.bounds().width() * room.bounds().height(),
        outcome.tilesChanged(),
        rounded(outcome.newness().reshaped()),
        rounded(outcome.newness().farFloor()),
        rounded(outcome.newness().newFloor()),
        rounded(reached.openness()),
        rounded(reached.hazards()),
        TerrainDigest.of(original, level),
        result.verdict().crossable(),
        result.verdict().playable(),
        result.verdict().faults(),
        result.verdict().findings().stream().limit(FINDINGS_KEPT).map(Finding::toString).toList(),
        stored.isEmpty() ? null : stored.get(0).bytesUsed(),
        stored.isEmpty() ? null : stored.get(0).slotSize(),
        stored,
        origin.source().game().roomsSharingWith(room).stream().map(Room::id).toList());
  }
}
