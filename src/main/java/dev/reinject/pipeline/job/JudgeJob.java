package dev.reinject.pipeline.job;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reinject.analyze.LevelMetrics;
import dev.reinject.check.Baseline;
import dev.reinject.check.SafetyCheck;
import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.finding.Verdict;
import dev.reinject.check.route.DoorCheck;
import dev.reinject.exchange.RoomLevel;
import dev.reinject.exchange.room.CandidateReader;
import dev.reinject.exchange.room.CandidateReader.Submission;
import dev.reinject.game.Blob;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.JobFailedException;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Skill;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.pipeline.Judge;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A playability oracle for levels made elsewhere. It studies each room once, so keep one job for
 * many candidates. Thread-safe; each setter gives a new job.
 */
public final class JudgeJob {
  /** Finds a level's faults, and hands on the maps that it searched. */
  private interface LevelRules {
    List<Finding> findings(Level level, Consumer<RoomMap> searched);
  }

  /** What is known of one state of a room before any candidate is seen. */
  private record StateReference(LevelRules rules, LevelMetrics metrics, Blob blob) {}

  private final Game game;
  private final @Nullable Room room;
  private final @Nullable Integer state;
  private final @Nullable Inventory items;
  private final Set<Skill> skills;
  private final CandidateReader reader;

  /**
   * By the address of a state. Kept for the next candidate, unless a small heap needs the space.
   */
  private final Map<Integer, SoftReference<StateReference>> references = new HashMap<>();

  /** A job that judges each candidate against the room that it names. */
  public JudgeJob(Game game) {
    this(game, null, null, null, Set.of());
  }

  private JudgeJob(
      Game game,
      @Nullable Room room,
      @Nullable Integer state,
      @Nullable Inventory items,
      Set<Skill> skills) {
    this.game = game;
    this.room = room;
    this.state = state;
    this.items = items;
    this.skills = skills;
    reader = new CandidateReader(game, room, state);
  }

  /** Takes candidates to be for a room, whichever they name. */
  public JudgeJob room(@Nullable Room target) {
    return new JudgeJob(game, target, state, items, skills);
  }

  /** Takes candidates to be for the state with an index; for null, the one that each names. */
  public JudgeJob state(@Nullable Integer index) {
    return new JudgeJob(game, room, index, items, skills);
  }

  /**
   * Judges only whether Samus gets from door to door with some items and nothing traps her.
   *
   * @param list such as {@code "morph,bombs"}, {@code "none"} or {@code "all"}; null to judge
   *     against the room again
   */
  public JudgeJob items(@Nullable String list) {
    return new JudgeJob(game, room, state, list == null ? null : Inventory.parse(list), skills);
  }

  /** Sets the skills that routes may assume. */
  public JudgeJob skills(Set<Skill> assumed) {
    return new JudgeJob(game, room, state, items, Set.copyOf(assumed));
  }

  /** Judges a level that has the size of its room. */
  public Judgement judge(RoomLevel candidate) {
    Level level = candidate.level();
    RoomLevel.of(game, candidate.room(), candidate.state())
        .requireSize(level.width(), level.height());
    return judge(new Submission(candidate, true, List.of()));
  }

  /** Judges rows of VGLC text. The job must have a {@link #room}. */
  public Judgement judge(List<String> rows) {
    return judge(reader.read(rows));
  }

  Judgement judge(JsonNode document) {
    return judge(reader.read(document));
  }

  /** Studies the job's room now, so that one that can't be judged is refused at once. */
  void prepare() {
    if (room != null) {
      reference(room, room.state(state));
    }
  }

  private Judgement judge(Submission candidate) {
    Level level = candidate.source().level();
    RoomState in = candidate.source().state();
    StateReference reference = reference(candidate.source().room(), in);
    byte[] data = candidate.drawn() ? reference.blob.with(level) : null;
    List<RoomMap> maps = new ArrayList<>();
    Verdict verdict = new Verdict(reference.rules.findings(level, maps::add));
    // The metrics' route assumes no skills, so moves that were found with some are of no use.
    List<RoomMap> reusable = skills.isEmpty() ? maps : List.of();
    return Judgement.of(
        verdict, reference.metrics.of(level, in, data, reusable).values(), candidate.warnings());
  }

  private synchronized StateReference reference(Room target, RoomState in) {
    SoftReference<StateReference> kept = references.get(in.address());
    StateReference reference = kept == null ? null : kept.get();
    if (reference == null) {
      String unsupported = game.whyUnsupported(target);
      if (unsupported != null) {
        throw new JobFailedException(Judge.notSupported(unsupported).message());
      }
      reference =
          new StateReference(
              rules(target, in), new LevelMetrics(game, target, in, items), game.blob(in.level()));
      references.put(in.address(), new SoftReference<>(reference));
    }
    return reference;
  }

  private LevelRules rules(Room target, RoomState in) {
    if (items == null) {
      return Baseline.of(game, target, in.level(), skills)::findings;
    }
    DoorCheck doors = new DoorCheck(RoomSnapshot.of(game, target, in), items, skills);
    SafetyCheck safety = SafetyCheck.of(game, target, in.level());
    // A level that hangs the game can't be played with any items.
    return (level, searched) ->
        Stream.concat(
                safety.findings(level).stream().filter(finding -> finding.fault().fatal()),
                doors.findings(level, searched).stream())
            .toList();
  }
}
