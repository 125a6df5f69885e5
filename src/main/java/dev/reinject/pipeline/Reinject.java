package dev.reinject.pipeline;

import dev.reinject.exchange.Recipe;
import dev.reinject.exchange.Report;
import dev.reinject.game.Game;
import dev.reinject.game.Selection;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hashes;
import dev.reinject.io.Internal;
import dev.reinject.rom.Rom;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A ROM to work from, and the way into the Java API. The file is read once and never written.
 *
 * <p>Unusable input throws {@link BadInputException}, and a job that can't be done throws {@link
 * dev.reinject.io.JobFailedException}; both messages are fit to show a user. Thread-safe.
 */
public final class Reinject {
  private final RomSource source;
  private final Game game;
  private Report.@Nullable Input identity;

  @Internal
  public Reinject(RomSource source) {
    this.source = source;
    game = Game.read(source.file().rom(), source.path());
  }

  /** Reads a ROM: bare, with a copier header, or in a zip. */
  public static Reinject open(Path rom) {
    return open(rom, null);
  }

  /**
   * Reads a ROM, or a BPS or IPS patch. Patches that are made from a patch apply to the same base.
   *
   * @param original the base, which is read only for a patch
   */
  public static Reinject open(Path romOrPatch, @Nullable Path original) {
    return new Reinject(RomSource.read(romOrPatch, original));
  }

  public Path path() {
    return source.path();
  }

  /** The ROM that the patch was applied to, or null if this was not read from a patch. */
  @Internal
  public @Nullable Rom base() {
    return source.base();
  }

  RomWriter writer() {
    return new RomWriter(game.rom(), base());
  }

  /** The rooms and their levels. */
  public Game game() {
    return game;
  }

  /** What {@code info} prints. */
  public RomInfo info() {
    return RomInfo.of(this, source.file());
  }

  /** What {@code rooms} prints. */
  public RoomListing rooms() {
    return RoomListing.of(game, Selection.everyRoom());
  }

  /** One variant. This keeps no room's model, so it takes less memory than {@link #variants}. */
  public Variant generate(Recipe recipe, long seed, Workers workers) {
    return variants(recipe).make(seed, workers, false);
  }

  /** The variants that a recipe gives. Later changes to the recipe don't reach them. */
  public Variants variants(Recipe recipe) {
    return new Variants(this, recipe.resolvedIn(game));
  }

  /** The ROM's name and hashes, worked out only if a report needs them. */
  public synchronized Report.Input identity() {
    if (identity == null) {
      identity =
          new Report.Input(
              path().toString(), Hashes.sha256(game.rom().view()), Hashes.crc32(game.rom().view()));
    }
    return identity;
  }
}
