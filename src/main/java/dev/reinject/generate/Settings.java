package dev.reinject.generate;

import dev.reinject.game.Rect;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Skill;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything but the room and the seed that decides a result.
 *
 * @param departure the share of new floor at which the search stops: 0 to 1
 * @param patternSize 2 or 3
 * @param openness the open space to aim for, as a multiple of the original's: 0.5 to 2
 * @param hazards the spikes to aim for, as a multiple of the original's: 0 to 3
 * @param wallJumps whether routes may rely on wall jumps; likewise {@code bombJumps} on chains
 * @param pins rectangles of blocks to keep as they are
 * @param only the one rectangle that may change, or null for the whole room
 * @param relocate whether a result may outgrow its slot
 */
public record Settings(
    Preset preset,
    double departure,
    Vocabulary vocabulary,
    int patternSize,
    double openness,
    double hazards,
    boolean wallJumps,
    boolean bombJumps,
    List<Rect> pins,
    @Nullable Rect only,
    boolean relocate) {

  public static final Settings DEFAULT = of(Preset.PLAYABLE);

  public Settings {
    require("departure", departure, 0, 1);
    require("openness", openness, 0.5, 2);
    require("hazards", hazards, 0, 3);
    if (patternSize != 2 && patternSize != 3) {
      throw new BadInputException("The pattern size is " + patternSize + ". Give 2 or 3.");
    }
    pins = List.copyOf(pins);
  }

  /** A preset with every other setting at its default. */
  public static Settings of(Preset preset) {
    return new Settings(
        preset, 0.7, Vocabulary.SIMILAR, 2, 1, 1, false, false, List.of(), null, false);
  }

  /** The skills that routes may assume. */
  public Set<Skill> skills() {
    Set<Skill> skills = EnumSet.noneOf(Skill.class);
    if (wallJumps) {
      skills.add(Skill.WALL_JUMP);
    }
    if (bombJumps) {
      skills.add(Skill.BOMB_CHAIN);
    }
    return skills;
  }

  private static void require(String name, double value, double low, double high) {
    if (!(value >= low && value <= high)) {
      throw new BadInputException(
          "The setting " + name + " is " + value + ". Give " + low + " to " + high + ".");
    }
  }
}
