package dev.reinject.cli;

import dev.reinject.game.Game;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The ROM, as a command's first argument. It is read once, when first needed. */
final class RomArgument {
  @Parameters(
      index = "0",
      paramLabel = "ROM",
      description = "Your Super Metroid ROM, zipped or not. It is only read.")
  Path path;

  private @Nullable Game game;

  Game game() {
    if (game == null) {
      game = Game.read(path);
    }
    return game;
  }
}
