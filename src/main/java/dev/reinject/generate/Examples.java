package dev.reinject.generate;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.generate.group.SharedLevelGroup;
import dev.reinject.generate.shape.piece.Stock.Example;
import dev.reinject.io.BadInputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Chooses the rooms whose shapes a room is rebuilt from. */
final class Examples {
  /** More rooms give more to choose from, but the later ones are ever less like this one. */
  private static final int MAX_CELLS = 30_000;

  private record RankedExample(Example example, double likeness) {}

  private Examples() {}

  /** The room itself, and then what a vocabulary allows, the most alike first. */
  static List<Example> of(SharedLevelGroup group, Vocabulary vocabulary) {
    List<Example> examples = new ArrayList<>(List.of(new Example(group.original(), true)));
    if (vocabulary.compareTo(Vocabulary.BORROWED) < 0) {
      return examples;
    }
    int cells = 0;
    for (RankedExample candidate : candidates(group, vocabulary == Vocabulary.SIMILAR)) {
      if (cells < MAX_CELLS) {
        examples.add(candidate.example);
        cells += candidate.example.level().cells();
      }
    }
    return examples;
  }

  /** The rooms that the user named. */
  static List<Example> of(SharedLevelGroup group, List<Room> named) {
    return named.stream()
        .map(
            room ->
                new Example(group.game().level(room, room.midGameState()), sameArt(group, room)))
        .toList();
  }

  private static List<RankedExample> candidates(SharedLevelGroup group, boolean otherArt) {
    Game game = group.game();
    BitSet own = new BitSet();
    for (int cell = 0; cell < group.original().cells(); cell++) {
      own.set(group.original().word(cell) & Level.BLOCK_NUMBER);
    }
    Set<Integer> read = new HashSet<>(group.blobs());
    List<RankedExample> candidates = new ArrayList<>();
    for (Room room : game.rooms()) {
      RoomState state = room.midGameState();
      try {
        boolean sameArt = sameArt(group, room);
        if ((sameArt || (otherArt && room.area() == group.room().area()))
            && read.add(state.level())) {
          Level level = game.level(room, state);
          candidates.add(
              new RankedExample(new Example(level, sameArt), sameArt ? likeness(level, own) : -1));
        }
      } catch (BadInputException e) {
        // A damaged room has nothing to lend, and must not block this one.
      }
    }
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.likeness));
    return candidates;
  }

  private static boolean sameArt(SharedLevelGroup group, Room room) {
    Game game = group.game();
    return game.tilesetAddresses(room, room.midGameState())
        .sameArt(game.tilesetAddresses(group.room(), group.room().midGameState()));
  }

  /** The share of a level's floors and ceilings that is drawn with some pictures. */
  private static double likeness(Level level, BitSet pictures) {
    int surface = 1;
    int known = 0;
    for (int cell = level.width(); cell < level.cells(); cell++) {
      boolean air = level.type(cell).isAir();
      if (air != level.type(cell - level.width()).isAir()) {
        surface++;
        known +=
            pictures.get(level.word(air ? cell - level.width() : cell) & Level.BLOCK_NUMBER)
                ? 1
                : 0;
      }
    }
    return (double) known / surface;
  }
}
