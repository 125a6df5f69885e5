package dev.reinject.pipeline.job;

import dev.reinject.analyze.BatchCondition;
import dev.reinject.pipeline.Reinject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The variants' files that some inputs name. Each folder is a condition, and so are the rest. */
final class AnalysisInputs {
  private static final String SINGLE_FILES = "files";

  private final Map<String, List<VariantFile>> byCondition = new LinkedHashMap<>();
  private final List<String> warnings = new ArrayList<>();

  /** A merged folder and its parts name the same files. */
  private final Set<Path> seen = new HashSet<>();

  private long rows;

  /**
   * Reads the manifests.
   *
   * @param rooms the addresses of those to measure; a batch without any gives no files
   */
  AnalysisInputs(List<Path> inputs, Reinject original, List<String> rooms) {
    List<String> folderNames =
        inputs.stream()
            .distinct()
            .map(input -> Files.isDirectory(input) ? lastName(input) : SINGLE_FILES)
            .toList();
    BatchCondition singles = BatchCondition.ofFiles(SINGLE_FILES);
    for (Path input : inputs) {
      List<VariantFile> files;
      if (Files.isDirectory(input)) {
        String name = lastName(input);
        if (Collections.frequency(folderNames, name) > 1) {
          name = input.getNameCount() > 1 ? input.toString() : "./" + input;
        }
        files =
            VariantFile.ofBatch(
                input,
                name,
                original,
                (file, entry) ->
                    admit(file, rooms.stream().filter(entry.rooms()::contains).count()));
      } else {
        files = admit(input, 1) ? List.of(new VariantFile(input, singles, null)) : List.of();
      }
      if (files.isEmpty()) {
        warnings.add(input + " adds no variant of the chosen rooms.");
      } else {
        byCondition
            .computeIfAbsent(files.get(0).condition().name(), unused -> new ArrayList<>())
            .addAll(files);
      }
    }
  }

  private boolean admit(Path file, long itsRows) {
    if (itsRows == 0 || !seen.add(identity(file))) {
      return false;
    }
    rows += itsRows;
    Measurements.requireWithinLimit(rows);
    return true;
  }

  private static String lastName(Path folder) {
    return Objects.toString(folder.toAbsolutePath().normalize().getFileName(), folder.toString());
  }

  /** The same for every way of naming a file. */
  private static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException missing) {
      return file.toAbsolutePath().normalize();
    }
  }

  List<BatchCondition> conditions() {
    return byCondition.values().stream().map(files -> files.get(0).condition()).toList();
  }

  /** One file of each condition in turn, so that a gallery that fills up shows them all. */
  List<VariantFile> files() {
    List<VariantFile> files = new ArrayList<>();
    int longest = byCondition.values().stream().mapToInt(List::size).max().orElse(0);
    for (int turn = 0; turn < longest; turn++) {
      for (List<VariantFile> condition : byCondition.values()) {
        if (turn < condition.size()) {
          files.add(condition.get(turn));
        }
      }
    }
    return files;
  }

  /** Of inputs that gave no file. */
  List<String> warnings() {
    return warnings;
  }
}
