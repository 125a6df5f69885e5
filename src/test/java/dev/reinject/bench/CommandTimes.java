package dev.reinject.bench;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.io.Hex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Times every command as a whole process, by the wall clock, in each of some ways to start it. */
final class CommandTimes {
  /** In an order in which each finds the files of those before it. */
  private static final List<String> COMMANDS =
      List.of(
          "info ROM",
          "rooms ROM",
          "generate ROM ROOMS --preset paper --seed SEED -o paper.sfc --force",
          "generate ROM ROOMS --seed SEED -o new.bps --force",
          "patch ROM new.bps -o new.sfc --force",
          "batch ROM ROOM --preset paper --seeds SEED00..SEED99 --format bps -o batch-NEW",
          "check new.sfc ROOMS --against ROM",
          "render ROM ROOM -o room.png --force",
          "export new.sfc ROOMS --format json -o json --force",
          "export new.sfc ROOMS --format tiled -o tiled --force",
          "inject ROM FILES -o injected.sfc --force",
          "analyze new.sfc ROOMS --against ROM -o analysis --force",
          "decompress ROM --at LEVEL -o level.bin --force",
          "compress level.bin -o level.lz5 --force",
          "playtest ROM ROOM --items all --seed SEED",
          "emulate ROM ROOM");

  private static final int MAX_RUNS = 3;

  /** A command that has taken this long in all is not repeated. */
  private static final double ENOUGH_SECONDS = 0.4;

  /** A column of the table: one room, or the whole game if that is null. */
  private record Subject(String title, Path rom, Room room, Path folder) {}

  private final List<Invocation> ways;
  private final long firstSeed;

  /** Numbers the batches' folders, since a batch that is there already is not made again. */
  private int folders;

  CommandTimes(List<Invocation> ways, long firstSeed) {
    this.ways = ways;
    this.firstSeed = firstSeed;
  }

  void reportGame(Path rom, Path scratch) throws IOException {
    report(List.of(subject("Whole game", rom, null, scratch)));
  }

  void reportRooms(Path rom, Path scratch) throws IOException {
    Subject none = new Subject("", rom, null, scratch);
    Bench.print("`--help`: %s. ", times(none, "--help"));
    Bench.print("`demo`: %s.%n%n", times(none, "demo -o demo --force"));
    List<Subject> subjects = new ArrayList<>();
    Path sample = scratch.resolve("demo/sample.sfc");
    subjects.add(subject("Sample", sample, largest(Game.read(sample)), scratch));
    Game game = Bench.game();
    Room small =
        game.rooms().stream()
            .filter(room -> room.screens() == 1 && room.doors().size() > 1)
            .max(Comparator.comparingInt(room -> game.blob(room.blobs().get(0)).slotSize()))
            .orElse(game.rooms().get(0));
    subjects.add(subject(small.name(), rom, small, scratch));
    subjects.add(subject(largest(game).name(), rom, largest(game), scratch));
    report(subjects);
  }

  private void report(List<Subject> subjects) throws IOException {
    Bench.print("| Launcher / `java -jar` / API, from seed %d |", firstSeed);
    subjects.forEach(subject -> Bench.print(" %s |", subject.title));
    System.out.println("\n|---|" + "--:|".repeat(subjects.size()));
    for (String command : COMMANDS) {
      if (!applies(command, subjects.get(0))) {
        continue;
      }
      String shown = command.replaceAll(" (ROOMS?|--force|--seed SEED|-o \\S+)\\b", "");
      Bench.print("| `%s` |", shown.replace("--seeds SEED00..SEED99", "(100 seeds)"));
      for (Subject subject : subjects) {
        Bench.print(" %s |", times(subject, command));
      }
      System.out.println();
    }
  }

  private static Subject subject(String title, Path rom, Room room, Path scratch)
      throws IOException {
    return new Subject(title, rom, room, Files.createTempDirectory(scratch, "subject"));
  }

  private static Room largest(Game game) {
    return game.rooms().stream().max(Comparator.comparingInt(Room::screens)).orElseThrow();
  }

  private static boolean applies(String command, Subject subject) {
    return subject.room != null || !command.matches(".* (ROOM|level.bin)\\b.*");
  }

  private String times(Subject subject, String command) throws IOException {
    List<String> times = new ArrayList<>();
    for (Invocation way : ways) {
      times.add(time(way, subject, command));
    }
    return String.join(" / ", times);
  }

  /** The median of a few runs, each with another seed, and the exit status if it was not 0. */
  private String time(Invocation way, Subject subject, String command) throws IOException {
    List<Double> seconds = new ArrayList<>();
    int status = 0;
    for (double total = 0; seconds.size() < MAX_RUNS && total < ENOUGH_SECONDS; ) {
      Invocation.Timing run =
          way.time(subject.folder, arguments(subject, command, firstSeed + seconds.size()));
      status = Math.max(status, run.status());
      seconds.add(run.wall());
      total += run.wall();
    }
    seconds.sort(null);
    double median = (seconds.get(seconds.size() / 2) + seconds.get((seconds.size() - 1) / 2)) / 2;
    return status > 1 ? "refused" : Bench.format("%.2f", median) + (status == 0 ? "" : " (exit 1)");
  }

  private List<String> arguments(Subject subject, String command, long seed) throws IOException {
    List<String> arguments = new ArrayList<>();
    for (String word : command.split(" ", -1)) {
      switch (word) {
        case "ROM" -> arguments.add(subject.rom.toString());
        case "ROOM", "ROOMS" ->
            arguments.add(subject.room == null ? "--all" : "--room=" + subject.room.id());
        case "batch-NEW" -> arguments.add("batch-" + folders++);
        case "LEVEL" -> arguments.add(Hex.of(subject.room.blobs().get(0), 6));
        case "FILES" -> {
          try (var files = Files.list(Files.createDirectories(subject.folder.resolve("json")))) {
            files
                .map(Path::toString)
                .filter(name -> name.endsWith(".json"))
                .forEach(arguments::add);
          }
        }
        default -> arguments.add(word.replace("SEED", Long.toString(seed)));
      }
    }
    return arguments;
  }
}
