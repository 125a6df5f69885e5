package dev.reinject.game.name;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormerNamesTest {
  private static final Path TABLES = Path.of("src/main/resources/dev/reinject/game");

  @Test
  void eachLeadsToOneCurrentNameAndHidesNone() throws IOException {
    List<String> current = rows("name/names.tsv").map(row -> row[3]).toList();
    assertThat(current)
        .allMatch(
            name -> FormerNames.current(name) == null || name.equals(FormerNames.current(name)));
    assertThat(rows("name/former-names.tsv"))
        .isNotEmpty()
        .allMatch(row -> current.contains(row[1]) && row[1].equals(FormerNames.current(row[0])));
  }

  @Test
  void findTheRoomsOfTheGame() {
    assertThat(Corpus.game().find("crab tunnel").id()).isEqualTo("8FD08A");
    assertThat(Corpus.game().find("Pink Brinstar Power Bomb").id()).isEqualTo("8F9E11");
  }

  private static Stream<String[]> rows(String table) throws IOException {
    return Files.readAllLines(TABLES.resolve(table)).stream()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split("\t", -1));
  }
}
