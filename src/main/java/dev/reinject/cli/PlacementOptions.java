package dev.reinject.cli;

import dev.reinject.inject.Placement;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a room may go if it outgrows its slot. Null means that an option was not given. */
final class PlacementOptions {
  @Option(names = "--relocate", description = "Let a room outgrow its slot and move to free space.")
  @Nullable Boolean relocate;

  @Option(
      names = "--grow",
      description = "Relocate, and grow the ROM to 4 MiB if its free space runs out.")
  @Nullable Boolean grow;

  Placement chosen() {
    return Placement.of(Boolean.TRUE.equals(relocate), Boolean.TRUE.equals(grow));
  }
}
