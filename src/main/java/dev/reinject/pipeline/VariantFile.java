package dev.reinject.pipeline;

import static java.util.Objects.requireNonNullElse;

import dev.reinject.exchange.BatchInfo;
import dev.reinject.exchange.Manifest;
import dev.reinject.exchange.RoomReport;
import dev.reinject.exchange.StoredFiles;
import dev.reinject.game.Game;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hashes;
import dev.reinject.io.InputFile;
import dev.reinject.movement.Skill;
import dev.reinject.patch.PatchFormat;
import dev.reinject.rom.Rom;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A changed ROM on disk, whole or as a patch.
 *
 * @param batch what its manifest says of it, or null for a file on its own
 */
record VariantFile(Path path, @Nullable Entry batch) {
  /** A file's seed and hash, and its batch's rooms, by address, and skills. */
  record Entry(long seed, String sha256, Set<String> rooms, Set<Skill> skills) {}

  /**
   * Gives the file itself, or for a batch's folder each file that it made.
   *
   * @throws BadInputException if the batch was made from another ROM
   */
  static void list(Path input, Reinject original, Consumer<VariantFile> each) {
    if (!Files.isDirectory(input)) {
      each.accept(new VariantFile(input, null));
      return;
    }
    BatchInfo info = StoredFiles.batchInfo(input);
    Set<Skill> skills = info.settings().settings(List.of(), null).skills();
    if (!info.inputSha256().equals(original.identity().sha256())) {
      throw new BadInputException(
          input + " was not made from " + original.path() + ". Give --against the batch's input.");
    }
    // Rows repeat one list of rooms, which for the whole game is long.
    Map<Set<String>, Set<String>> lists = new HashMap<>();
    Manifest.read(
        input,
        row -> {
          if (row.file() != null && row.sha256() != null) {
            List<RoomReport> reports = requireNonNullElse(row.rooms(), List.of());
            Set<String> rooms =
                reports.stream()
                    .filter(Objects::nonNull)
                    .map(RoomReport::address)
                    .collect(Collectors.toSet());
            Entry entry =
                new Entry(row.seed(), row.sha256(), lists.computeIfAbsent(rooms, r -> r), skills);
            each.accept(new VariantFile(resolve(input, row.file()), entry));
          }
        });
  }

  private static Path resolve(Path folder, String file) {
    try {
      return folder.resolve(file);
    } catch (InvalidPathException e) {
      throw new BadInputException(
          "The manifest in " + folder + " names a file that can't exist. Delete that row.", e);
    }
  }

  static boolean isPatch(Path path) {
    String name = path.toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".bps") || name.endsWith(".ips");
  }

  /**
   * Its rooms.
   *
   * @param original the image that a patch applies to
   * @throws BadInputException if it can't be read, or is not the file that its batch made
   */
  Game read(byte[] original) {
    if (batch == null && !isPatch(path)) {
      return Game.read(path);
    }
    byte[] bytes = InputFile.read(path, PatchFormat.MAX_FILE_SIZE, "a ROM or a patch");
    if (batch != null && !Hashes.sha256(ByteBuffer.wrap(bytes)).equals(batch.sha256())) {
      throw new BadInputException(
          path + " has changed since its batch made it. Delete it and run the batch again.");
    }
    try {
      return Game.read(Rom.wrap(isPatch(path) ? PatchFormat.apply(original, bytes) : bytes));
    } catch (BadInputException e) {
      throw new BadInputException(path + " can't be used. " + e.getMessage(), e);
    }
  }
}
