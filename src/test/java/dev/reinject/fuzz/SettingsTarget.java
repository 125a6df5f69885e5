package dev.reinject.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.exchange.BatchInfo;
import dev.reinject.exchange.Recipe;
import dev.reinject.exchange.StoredFiles;
import dev.reinject.game.Game;
import dev.reinject.generate.Preset;
import dev.reinject.io.Json;
import dev.reinject.pipeline.Reinject;
import dev.reinject.quickstart.Starter;
import dev.reinject.sample.SampleImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads settings, alone or in a report or batch.json. What is accepted must store and load as
 * itself.
 */
final class SettingsTarget implements Target {
  private final Game game = SampleImage.game();
  private final Path scratch;

  SettingsTarget(Path scratch) {
    this.scratch = scratch;
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    Path rom = Files.write(scratch.resolve("sample.sfc"), SampleImage.bytes());
    Recipe recipe = new Recipe().rooms("Quiet Nook").preset(Preset.PAPER).pin("1,2,3,4");
    Object report = Reinject.open(rom).variants(recipe).make(1).report(Path.of("out.sfc"));
    return Stream.of(recipe, report, BatchInfo.of("0".repeat(64), null, recipe, "bps", 0))
        .map(file -> Json.document(file).getBytes(UTF_8))
        .toList();
  }

  @Override
  public void accept(byte[] input) throws IOException {
    Recipe recipe = load(input);
    String stored = Json.document(recipe);
    assertThat(Json.document(load(stored.getBytes(UTF_8)))).isEqualTo(stored);
    new Starter(game, recipe.startSettings());
  }

  private Recipe load(byte[] json) throws IOException {
    return StoredFiles.recipe(Files.write(scratch.resolve("settings.json"), json)).resolvedIn(game);
  }
}
