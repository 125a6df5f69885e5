package dev.reinject.pipeline.job;

import static java.util.Objects.requireNonNullElse;

import dev.reinject.analyze.BatchCondition;
import dev.reinject.analyze.VariantSource;
import dev.reinject.exchange.BatchInfo;
import dev.reinject.exchange.Manifest;
import dev.reinject.exchange.RoomReport;
import dev.reinject.exchange.StoredFiles;
import dev.reinject.game.Game;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hashes;
import dev.reinject.movement.Skill;
import dev.reinject.pipeline.Reinject;
import dev.reinject.pipeline.RomSource;
import dev.reinject.rom.Rom;
import dev.reinject.rom.RomFile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A changed ROM on disk, whole or as a patch.
 *
 * @param batch what its manifest says of it, or null for a file on its own
 */
record VariantFile(Path path, BatchCondition condition, @Nullable BatchEntry batch) {
  /**
   * A file's seed and hash, and its batch's skills.
   *
   * @param rooms the addresses of those that the batch chose
   * @param unplayable the addresses of those that the batch found not playable
   */
  record BatchEntry(
      long seed, String sha256, Set<String> rooms, Set<String> unplayable, Set<Skill> skills) {}

  /**
   * The files that a batch made, as one condition.
   *
   * @param keep says which to return, and may throw to stop the reading
   * @throws BadInputException if the batch was made from another ROM
   */
  static List<VariantFile> ofBatch(
      Path input, String name, Reinject original, BiPredicate<Path, BatchEntry> keep) {
    BatchInfo info = StoredFiles.batchInfo(input);
    Set<Skill> skills = info.settings().skills();
    String given = original.identity().sha256();
    boolean ofBase = given.equals(info.baseSha256());
    boolean needsBase = info.baseSha256() != null && !info.fileFormat().equals("sfc");
    if (!ofBase && (needsBase || !info.inputSha256().equals(given))) {
      throw new BadInputException(
          "%s was not made from %s. Give `against` the batch's input, or its base if that"
              + " was a patch.",
          input, original.path());
    }
    // Rows repeat one list of rooms, which for the whole game is long.
    Map<Set<String>, Set<String>> lists = new HashMap<>();
    Map<Path, BatchEntry> files = new LinkedHashMap<>();
    int[] failed = {0};
    Manifest.read(
        input,
        row -> {
          if (row.file() == null || row.sha256() == null) {
            failed[0]++;
            return;
          }
          List<RoomReport> reports = requireNonNullElse(row.rooms(), List.of());
          BatchEntry entry =
              new BatchEntry(
                  row.seed(),
                  row.sha256(),
                  lists.computeIfAbsent(addresses(reports, room -> true), rooms -> rooms),
                  addresses(reports, room -> Boolean.FALSE.equals(room.playable())),
                  skills);
          Path path = resolve(input, row.file());
          if (keep.test(path, entry)) {
            files.put(path, entry);
          }
        });
    BatchCondition condition = BatchCondition.of(name, info, failed[0]);
    return files.entrySet().stream()
        .map(file -> new VariantFile(file.getKey(), condition, file.getValue()))
        .toList();
  }

  private static Set<String> addresses(List<RoomReport> reports, Predicate<RoomReport> which) {
    return reports.stream()
        .filter(room -> room != null && room.address() != null && which.test(room))
        .map(RoomReport::address)
        .collect(Collectors.toUnmodifiableSet());
  }

  VariantSource source() {
    return new VariantSource(path.toString(), batch == null ? null : batch.seed(), condition);
  }

  private static Path resolve(Path folder, String file) {
    try {
      return folder.resolve(file);
    } catch (InvalidPathException e) {
      throw new BadInputException(
          "The manifest in " + folder + " names a file that can't exist. Delete that row.", e);
    }
  }

  /**
   * Its rooms.
   *
   * @param original the ROM that a patch applies to
   * @throws BadInputException if it can't be read, or is not the file that its batch made
   */
  Game read(Rom original) {
    byte[] bytes = RomFile.bytesOf(path);
    if (batch != null && !Hashes.sha256(bytes).equals(batch.sha256())) {
      throw new BadInputException(
          path + " has changed since its batch made it. Delete it and run the batch again.");
    }
    return Game.read(RomSource.of(path, bytes, () -> original).file().rom(), path);
  }
}
