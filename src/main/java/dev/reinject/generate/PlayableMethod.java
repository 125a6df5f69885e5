package dev.reinject.generate;

import dev.reinject.check.Baseline;
import dev.reinject.game.Level;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The default method. The original is always a solution, so it starts there and changes one window
 * at a time, keeping a change only if every rule still holds. It builds with the room's exact tiles
 * for as long as that gains, since they join best, and then with ever looser look-alikes.
 */
final class PlayableMethod implements Method {
  /** How unlike tiles of one kind may be, at each stage. */
  private static final double[] TOLERANCES = {0, 0.14, 0.25, 0.32};

  /** The share of the departure that is worth reaching with look-alikes. */
  private static final double LOOK_ALIKE_GOAL = 0.8;

  /** Fruitless windows in a row that end a round, before that share is reached and after. */
  private static final int GIVE_UP = 40;

  private static final int GIVE_UP_WHEN_CONTENT = 8;

  /** A room that still gains and has cost little gets more rounds at the last stage. */
  private static final int ROUNDS = 7;

  private static final long SMALL_ROOM = 400_000_000;

  private final Study study;
  private final List<Baseline> baselines;
  private final @Nullable Backdrop backdrop;
  private final List<Repertoire> stages = new ArrayList<>();

  PlayableMethod(Site site, Settings settings, List<Baseline> baselines) {
    this.baselines = baselines;
    study = Study.of(site, settings, baselines);
    backdrop = Backdrop.of(site);
  }

  @Override
  public Level run(Rng rng) {
    Settings settings = study.settings();
    Remodel remodel =
        new Remodel(study, stage(0), new Referee(study.site(), baselines), backdrop, rng);
    double enough = LOOK_ALIKE_GOAL * settings.departure();
    remodel.work(stage(0), enough, GIVE_UP, true);
    remodel.work(
        stage(0),
        settings.departure(),
        remodel.newFloor() < enough ? 0 : GIVE_UP_WHEN_CONTENT,
        true);
    int last = settings.vocabulary() == Vocabulary.SIMILAR ? TOLERANCES.length - 1 : 0;
    int reached = 0;
    for (int round = 1; round < ROUNDS && remodel.newFloor() < enough; round++) {
      double before = remodel.newFloor();
      reached = Math.min(round, last);
      remodel.work(stage(reached), enough, GIVE_UP, false);
      if (round >= last && (remodel.newFloor() <= before || remodel.spent() > SMALL_ROOM)) {
        break;
      }
    }
    for (int index = reached;
        index <= last && settings.departure() > 0 && !remodel.onTarget();
        index++) {
      remodel.steer(stage(index), GIVE_UP);
    }
    return remodel.finish();
  }

  /** Built when first needed: many rooms are done after the first stage. */
  private synchronized Repertoire stage(int index) {
    while (stages.size() <= index) {
      Kinds finer = stages.isEmpty() ? null : stages.get(stages.size() - 1).kinds;
      Kinds kinds =
          new Kinds(study.tiles(), study.site().tileset(), TOLERANCES[stages.size()], finer);
      stages.add(new Repertoire(study, kinds));
    }
    return stages.get(index);
  }

  @Override
  public String whyUnchanged() {
    return study.settings().departure() == 0
        ? "the departure is 0"
        : "no change that its patterns allow kept every route and rule";
  }
}
