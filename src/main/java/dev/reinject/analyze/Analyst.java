package dev.reinject.analyze;

import dev.reinject.check.finding.Finding;
import dev.reinject.check.finding.Verdict;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Route;
import dev.reinject.movement.Skill;
import dev.reinject.movement.route.Crossing;
import dev.reinject.render.RouteOverlay;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Measures versions of one room, in its mid-game state, against the original. Thread-safe. */
public final class Analyst {
  /**
   * How to measure.
   *
   * @param items for the route, or null for the fewest that cross the original
   * @param bot whether the playtest bot plays each version
   * @param skills those that routes may assume, besides those that a batch was made with
   * @param diversityThreshold the distance, above 0 and up to 1, from which two variants count as
   *     different
   */
  public record AnalysisOptions(
      @Nullable Inventory items, boolean bot, Set<Skill> skills, double diversityThreshold) {}

  private final Room room;
  private final Level level;
  private final LevelMetrics metrics;
  private final @Nullable Difficulty difficulty;
  private final Measured original;

  /** Measures the original. Throws {@link BadInputException} if its level is damaged. */
  public Analyst(Game game, Room room, AnalysisOptions options) {
    this.room = room;
    level = game.level(room, room.midGameState());
    metrics = new LevelMetrics(game, room, room.midGameState(), options.items());
    Crossing crossing = metrics.crossing;
    difficulty =
        crossing == null || !options.bot()
            ? null
            : Difficulty.of(game, room, crossing, options.items());
    // The gallery will need the graphics, and only here can damage cost this room alone.
    game.tileset(room, room.midGameState());
    original = afresh(game, room, null, List.of());
  }

  public Measured original() {
    return original;
  }

  /**
   * Measures this room as another ROM has it.
   *
   * @param version the room there, which must have the original's size
   * @param findings its faults that the original lacks
   * @throws BadInputException if its level is damaged
   */
  public Measured measure(Game game, Room version, VariantSource source, List<Finding> findings) {
    RoomState state = version.midGameState();
    boolean asItWas =
        findings.isEmpty()
            && state.equals(room.midGameState())
            && game.level(version, state).equals(level);
    Measured measured =
        asItWas
            ? new Measured(
                new Row(room, source, original.row().values().clone(), ""),
                level,
                original.route(),
                findings)
            : afresh(game, version, source, findings);
    Row row = measured.row();
    row.set(Metric.UNCHANGED, measured.level().equals(level));
    ControlTarget target = source.condition().target();
    if (target != null) {
      row.set(Metric.ON_TARGET, target.isMetBy(row));
    }
    return measured;
  }

  private Measured afresh(
      Game game, Room version, @Nullable VariantSource source, List<Finding> findings) {
    RoomState state = version.midGameState();
    Level blocks = game.level(version, state);
    Row row = Row.blank(room, source, counts(findings));
    row.set(Metric.PLAYABLE, findings.isEmpty());
    LevelMetrics.LevelValues found =
        metrics.of(blocks, state, game.blob(state.level()).data(), List.of());
    found.values().forEach((metric, value) -> row.set(metric, value));
    Route route = found.route();
    if (difficulty != null) {
      difficulty.play(game, version, row);
    }
    int[] line = route == null ? new int[0] : RouteOverlay.line(route);
    return new Measured(row, blocks, line, findings);
  }

  private static String counts(List<Finding> findings) {
    StringJoiner text = new StringJoiner(" ");
    new Verdict(findings).faults().forEach((code, count) -> text.add(code + ":" + count));
    return text.toString();
  }
}
