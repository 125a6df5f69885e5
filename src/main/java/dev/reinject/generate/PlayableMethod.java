package dev.reinject.generate;

import dev.reinject.check.Baseline;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.generate.dress.DressOptions;
import dev.reinject.generate.dress.Dresser;
import dev.reinject.generate.group.Method;
import dev.reinject.generate.group.SharedLevelGroup;
import dev.reinject.generate.group.SlotMeter;
import dev.reinject.generate.shape.ShapeSearch;
import dev.reinject.generate.shape.grid.Aims;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.piece.Stock;
import dev.reinject.wfc.Rng;
import java.util.BitSet;
import java.util.List;

/**
 * The default method: {@link ShapeSearch} decides what each block does, and {@link Dresser} then
 * gives it tiles and scenery.
 */
final class PlayableMethod implements Method {
  private final SharedLevelGroup group;
  private final Settings settings;
  private final List<Baseline> baselines;
  private final Dresser dresser;
  private final Blueprint blueprint;
  private final Stock stock;

  PlayableMethod(SharedLevelGroup group, Settings settings, List<Baseline> baselines) {
    this.group = group;
    this.settings = settings;
    this.baselines = baselines;
    Level level = group.original();
    RoomState state = group.room().midGameState();
    Pins pins = new Pins(group, settings);
    BitSet keepsTile = pins.keepsTile();
    BitSet keepsShape = pins.cells();
    baselines.forEach(baseline -> keepsShape.or(baseline.kept()));
    List<Room> teachers = settings.learnFrom().stream().map(group.game()::find).toList();
    boolean mirrored = settings.vocabulary() != Vocabulary.OWN;
    boolean borrowed = settings.vocabulary().compareTo(Vocabulary.BORROWED) >= 0;
    dresser =
        new Dresser(
            group.game(),
            group.room(),
            state,
            new DressOptions(keepsTile, pins.features(), teachers, mirrored, borrowed));
    blueprint = new Blueprint(level, state, dresser, keepsShape, keepsTile);
    stock =
        new Stock(
            teachers.isEmpty()
                ? Examples.of(group, settings.vocabulary())
                : Examples.of(group, teachers),
            mirrored,
            dresser,
            group.game().slopes());
  }

  @Override
  public Level run(Rng rng) {
    Aims aims =
        new Aims(
            settings.departure(),
            settings.openness(),
            settings.hazards(),
            settings.patternSize() > 2);
    ShapeSearch search =
        new ShapeSearch(blueprint, stock, aims, new BaselineGuard(group, baselines), rng);
    search.run();
    SlotMeter slot = new SlotMeter(group, settings.relocate());
    // Every earlier shape was playable too, and the original fits.
    while (search.steps() > 0) {
      Level level = dresser.dress(search.draft(), rng, slot::spareBytes);
      if (slot.spareBytes(level) >= 0) {
        return level;
      }
      search.undo(1 + search.steps() / 5);
    }
    return group.original();
  }

  @Override
  public String whyUnchanged() {
    return settings.departure() == 0
        ? "the departure is 0"
        : "no better shape was found that its art can draw and that keeps every route and rule";
  }
}
