package dev.reinject.cli;

import dev.reinject.game.Game;
import dev.reinject.rom.RomFile;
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

  private @Nullable RomFile file;
  private @Nullable Game game;

  RomFile file() {
    if (file == null) {
      file = RomFile.read(path);
    }
    return file;
  }

  Game game() {
    if (game == null) {
      game = Game.read(file().rom());
    }
    return game;
  }
}
