package dev.reinject;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.reinject.game.Game;
import dev.reinject.rom.RomFile;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The game's real rooms, which can't be in the repository. The folder is named by REINJECT_CORPUS,
 * or lies beside the checkout. A test that asks for it skips, saying so, when it is absent.
 */
public final class Corpus {
  private static final Path FOLDER =
      Path.of(System.getenv().getOrDefault("REINJECT_CORPUS", "../shared/corpus"));

  private static Game game;

  private Corpus() {}

  /** A file of the corpus, such as rooms.json. */
  public static Path file(String name) {
    Path file = FOLDER.resolve(name).toAbsolutePath();
    assumeTrue(Files.exists(file), "needs the room corpus; set REINJECT_CORPUS to its folder");
    return file;
  }

  public static Path rom() {
    return file("rooms.sfc");
  }

  public static synchronized Game game() {
    if (game == null) {
      game = Game.read(RomFile.read(rom()).rom());
    }
    return game;
  }
}
