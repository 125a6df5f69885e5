package dev.reinject.pipeline;

import dev.reinject.io.BadInputException;
import dev.reinject.io.FileKind;
import dev.reinject.patch.PatchFormat;
import dev.reinject.rom.Rom;
import dev.reinject.rom.RomFile;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a user gave as a ROM: the image itself, or a patch and its base.
 *
 * @param file the image, with the patch applied if there is one
 * @param base what the patch was applied to, or null if this is no patch
 */
public record RomSource(Path path, RomFile file, @Nullable Rom base) {
  /**
   * Reads a ROM or a patch.
   *
   * @param original a patch's base, which is read only for a patch
   */
  public static RomSource read(Path path, @Nullable Path original) {
    return of(
        path, RomFile.bytesOf(path), original == null ? null : () -> RomFile.read(original).rom());
  }

  /** The same for a file whose bytes have been read already. */
  public static RomSource of(Path path, byte[] bytes, @Nullable Supplier<Rom> original) {
    FileKind kind = FileKind.of(bytes);
    if (kind == null || !kind.isPatch()) {
      return new RomSource(path, RomFile.of(path, bytes), null);
    }
    if (original == null) {
      throw new BadInputException(
          "%s is %s, not a ROM. It needs the ROM that it was made from. Add `against` ORIGINAL.",
          path, kind);
    }
    Rom base = original.get();
    try {
      RomFile patched = RomFile.of(Path.of("Its result"), PatchFormat.apply(base.image(), bytes));
      if (kind == FileKind.IPS) {
        requireOwnBase(base, patched.rom());
      }
      return new RomSource(path, patched, base);
    } catch (BadInputException e) {
      throw new BadInputException(path + " can't be applied. " + e.getMessage(), e);
    }
  }

  /**
   * The image as {@link RomFile#unwrap} gives it, for jobs that also take files other than ROMs.
   *
   * @param original the base, which must be given for a patch and only for one
   */
  public static byte[] unwrap(Path path, byte[] bytes, @Nullable Path original) {
    FileKind kind = FileKind.of(bytes);
    if (kind != null && kind.isPatch()) {
      Supplier<Rom> base = original == null ? null : () -> RomFile.read(original).rom();
      return of(path, bytes, base).file.rom().image();
    }
    if (original != null) {
      throw needsNoBase(path, original);
    }
    return RomFile.unwrap(path, bytes);
  }

  /** The refusal of a base that would not be used. */
  public static BadInputException needsNoBase(Path path, Path base) {
    return new BadInputException(
        path + " is not a patch, so it has no use for the base " + base + ". Leave that out.");
  }

  /** IPS does not name its base, but ours carry the checksum that the result must have. */
  private static void requireOwnBase(Rom base, Rom result) {
    if (result.header().checksum() != base.header().checksum() && !result.checksumValid()) {
      throw new BadInputException(
          "The result lacks the checksum that the patch gives it, so it was made from another ROM."
              + " Give that ROM as its base.");
    }
  }
}
