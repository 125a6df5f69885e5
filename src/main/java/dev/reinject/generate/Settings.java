package dev.reinject.generate;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reinject.game.Game;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Skill;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How rooms are generated: each setting with its default and its range. A field is also a key of a
 * settings file. Callers set them through the subclass {@code Recipe}.
 */
@JsonAutoDetect(fieldVisibility = Visibility.ANY)
public class Settings {
  /** Every setting at its default. */
  public static final Settings DEFAULT = new Settings();

  protected Preset preset = Preset.PLAYABLE;
  protected double departure = 0.4;
  protected Vocabulary vocabulary = Vocabulary.SIMILAR;

  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  protected List<String> learnFrom = List.of();

  protected int patternSize = 2;
  protected double openness = 1;
  protected double hazards = 1;
  protected boolean wallJumps;
  protected boolean bombJumps;
  protected List<String> pins = List.of();
  protected List<String> only = List.of();
  protected boolean relocate;

  protected Settings() {}

  /** The method of generation. */
  public Preset preset() {
    return preset;
  }

  /** The {@link Newness#reshaped reshaped} share at which the search stops. */
  public double departure() {
    return departure;
  }

  /** Where shapes and patterns come from. */
  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /** The rooms, by name or address, to learn from in place of those of the vocabulary. */
  public List<String> learnFrom() {
    return learnFrom;
  }

  /** The side of a pattern, in blocks. */
  public int patternSize() {
    return patternSize;
  }

  /** The open space to aim for, as a multiple of the original's. */
  public double openness() {
    return openness;
  }

  /** The spikes to aim for, as a multiple of the original's. */
  public double hazards() {
    return hazards;
  }

  /** Whether a result may outgrow its slot. */
  public boolean relocate() {
    return relocate;
  }

  /** The skills that routes may assume. */
  public Set<Skill> skills() {
    return Skill.optional(wallJumps, bombJumps);
  }

  /** The rectangles of a room that stay as they are. */
  public List<Rect> pinsIn(Game game, Room room) {
    return rectsIn(game, room, pins);
  }

  /** The one rectangle of a room that may change, or null if all of it may. */
  public @Nullable Rect onlyIn(Game game, Room room) {
    List<Rect> rects = rectsIn(game, room, only);
    if (rects.size() > 1) {
      throw new BadInputException(room.label() + " has several `only` rectangles. Give one.");
    }
    return rects.isEmpty() ? null : rects.get(0);
  }

  /** Throws {@link BadInputException} if a value is out of range. */
  public void requireInRange() {
    requireWithin("departure", departure, 0, 1);
    requireWithin("openness", openness, 0.5, 2);
    requireWithin("hazards", hazards, 0, 3);
    if (patternSize != 2 && patternSize != 3) {
      throw new BadInputException("The pattern size is " + patternSize + ". Give 2 or 3.");
    }
  }

  private static void requireWithin(String name, double value, double low, double high) {
    if (!(value >= low && value <= high)) {
      throw new BadInputException(
          "The setting " + name + " is " + value + ". Give " + low + " to " + high + ".");
    }
  }

  private static List<Rect> rectsIn(Game game, Room room, List<String> texts) {
    return texts.stream()
        .map(RoomRect::parse)
        .filter(each -> each.isIn(game, room))
        .map(RoomRect::rect)
        .toList();
  }
}
