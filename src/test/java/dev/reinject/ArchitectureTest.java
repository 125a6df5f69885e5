package dev.reinject;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.reinject.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

class ArchitectureTest {
  /** Packages in the order data flows. One may use only those in earlier rows. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("io", "queue"),
          List.of("lz5", "wfc", "patch"),
          List.of("rom"),
          List.of("cpu"),
          List.of("game"),
          List.of("movement"),
          List.of("check"),
          List.of("generate"),
          List.of("inject"),
          List.of("quickstart", "sample"),
          List.of("render"),
          List.of("exchange"),
          List.of("follow"),
          List.of("playtest"),
          List.of("emulator"),
          List.of("analyze"),
          List.of("pipeline"),
          List.of("cli"));

  private static final Path SOURCES = Path.of("src/main/java/dev/reinject");

  private static final int MOST_CLASSES = 24;

  /**
   * Packages with a limit of their own. The Java API fixes 18 types in {@code game}. The readers
   * there make its Rooms and are called by its Game, so they can't leave it without a cycle.
   */
  private static final Map<String, Integer> LARGER = Map.of("game", 34);

  /** Nested types that may share a name. The first is part of the Java API. */
  private static final List<String> SHARED_NAMES =
      List.of("dev.reinject.pipeline.InjectJob$Report");

  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.reinject");

  @Test
  void aPackageUsesOnlyThoseAboveIt() {
    for (int row = 0; row < LAYERS.size() - 1; row++) {
      for (String name : LAYERS.get(row)) {
        String[] forbidden = patterns(fromRow(row).filter(other -> !other.equals(name)));
        noClasses()
            .that()
            .resideInAnyPackage(patterns(Stream.of(name)))
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(forbidden)
            .allowEmptyShould(true)
            .check(MAIN);
      }
    }
  }

  @Test
  void everyPackageHasItsRow() {
    classes().should().resideInAnyPackage(patterns(fromRow(0))).check(MAIN);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("dev.reinject.(**)").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void everyPackageIsSmallAndSaysWhatItKnows() throws IOException {
    Map<Path, List<Path>> packages;
    try (Stream<Path> files = Files.walk(SOURCES)) {
      packages = files.filter(Files::isRegularFile).collect(groupingBy(Path::getParent));
    }
    assertThat(packages)
        .isNotEmpty()
        .allSatisfy(
            (folder, files) -> {
              assertThat(files).contains(folder.resolve("package-info.java"));
              int limit = LARGER.getOrDefault(SOURCES.relativize(folder).toString(), MOST_CLASSES);
              assertThat(files.size() - 1).as("classes in %s", folder).isLessThanOrEqualTo(limit);
            });
  }

  @Test
  void noTypeNameIsUsedTwice() {
    Map<String, List<String>> byName =
        MAIN.stream()
            .filter(type -> !type.isAnonymousClass() && !type.getName().endsWith("package-info"))
            .filter(type -> !SHARED_NAMES.contains(type.getName()))
            .collect(groupingBy(JavaClass::getSimpleName, mapping(JavaClass::getName, toList())));
    assertThat(byName.values().stream().filter(types -> types.size() > 1)).isEmpty();
  }

  @Test
  void onlyTheCommandLineNamesItsFlags() throws IOException {
    assertThat(matchesBelowCli("(?<![\\w-])(--[a-z]{2,}|-o )")).isEmpty();
  }

  /** Such a name must be one that the command line can turn into an option, or a command. */
  @Test
  void everySettingThatAMessageNamesHasAnOption() throws IOException {
    List<String> known = new ArrayList<>();
    for (CommandLine command : Main.everyCommand().getSubcommands().values()) {
      known.add("`" + command.getCommandName() + "`");
      for (OptionSpec option : command.getCommandSpec().options()) {
        known.add("`" + option.longestName().substring(2).replace('-', '_') + "`");
      }
    }
    assertThat(matchesBelowCli("`[a-z_]+`")).contains("`force`").isSubsetOf(known);
  }

  /** Searches the string literals of every package but {@code cli}. */
  private static List<String> matchesBelowCli(String regex) throws IOException {
    Pattern literal = Pattern.compile("\"(?:\\\\.|[^\"\\\\\\n])*+\"");
    List<String> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.startsWith(SOURCES.resolve("cli"))) {
          literal
              .matcher(Files.readString(file))
              .results()
              .flatMap(text -> Pattern.compile(regex).matcher(text.group()).results())
              .forEach(match -> found.add(match.group()));
        }
      }
    }
    return found;
  }

  private static Stream<String> fromRow(int row) {
    return LAYERS.stream().skip(row).flatMap(List::stream);
  }

  private static String[] patterns(Stream<String> names) {
    return names.map(name -> "dev.reinject." + name + "..").toArray(String[]::new);
  }
}
