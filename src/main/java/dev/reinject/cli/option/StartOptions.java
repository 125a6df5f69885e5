package dev.reinject.cli.option;

import dev.reinject.quickstart.StartSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How the game begins, for the commands that write a ROM. */
public final class StartOptions {
  @Option(
      names = "--quick-start",
      description = "Power on and play in the new room. Saving is off; save files are left alone.")
  boolean quickStart;

  @Option(
      names = "--skip-intro",
      description = "A normal game with saves, in which a new file begins at the landed ship.")
  boolean skipIntro;

  @Option(
      names = "--unstick",
      description =
          "Let L + R + A + B + Select put a stuck player back where she entered the room.")
  boolean unstick;

  @Option(
      names = "--start-room",
      paramLabel = "ROOM",
      description = "Quick-start in this room instead of the first one that changed.")
  @Nullable String room;

  @Mixin LoadoutOptions loadout = new LoadoutOptions();

  public StartSettings settings() {
    StartSettings start =
        new StartSettings(quickStart, skipIntro, unstick, null, null, null, null, null, null, null);
    return loadout.addTo(start).inRoom(room);
  }
}
