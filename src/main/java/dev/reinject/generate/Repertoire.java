package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.wfc.Grid;
import dev.reinject.wfc.PatternCounter;
import dev.reinject.wfc.Patterns;
import dev.reinject.wfc.TileRules;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** All that can be built from one way of sorting a room's tiles into {@link Kinds}. Immutable. */
final class Repertoire {
  /** Flattens the counts, or plain air and rock would drown out everything else. */
  private static final double EXPONENT = 0.6;

  /** Factors on patterns that would show an invisible wall, and on those with scenery. */
  private static final double INVISIBLE_WALL = 0.01;

  private static final double SCENERY = 3;

  final Kinds kinds;
  final Traits traits;
  final Model model;
  final Surveyor surveyor;

  /** By pattern, a factor on its weight. */
  final double[] appeal;

  private final int[] materialRules;

  /**
   * What decides a free cell's rule.
   *
   * @param acting how it must act, or -1 if that is free too
   */
  private record Place(BitSet colours, int acting) {}

  Repertoire(Study study, Kinds kinds) {
    this.kinds = kinds;
    traits = new Traits(study, kinds);
    PatternCounter counter = new PatternCounter(study.settings().patternSize());
    Grid original = study.samples().get(0).translate(kinds::of);
    int own = counter.add(original, 1).distinct();
    study.samples().stream().skip(1).forEach(s -> counter.add(s.translate(kinds::of), s.worth()));
    Patterns patterns = counter.patternsWithoutDeadEnds(EXPONENT, own);

    TileRules rules = new TileRules(patterns, kinds.count());
    materialRules =
        Arrays.stream(Material.ALL)
            .mapToInt(material -> rules.anyOf(kind -> traits.material[kind] == material))
            .toArray();
    model = new Model(kinds.records, patterns, rules, original, cellRules(study, rules, original));
    surveyor = new Surveyor(study, original.cells(), traits);
    appeal = new double[patterns.count()];
    Arrays.setAll(appeal, pattern -> appeal(patterns, pattern));
  }

  /** The rule that allows any kind of one material. */
  int rule(Material material) {
    return materialRules[material.ordinal()];
  }

  private int[] cellRules(Study study, TileRules rules, Grid original) {
    Level level = study.site().original();
    Map<Place, Integer> byPlace = new HashMap<>();
    Map<Long, Integer> withOwn = new HashMap<>();
    int[] cellRules = original.cells().clone();
    for (int cell = study.fixed().nextClearBit(0);
        cell < cellRules.length;
        cell = study.fixed().nextClearBit(cell + 1)) {
      int own = original.cells()[cell];
      int acting = study.guarded().get(cell) ? Tiles.acting(Tiles.blockAt(level, cell)) : -1;
      Place place = new Place(study.zones().coloursAt(cell), acting);
      int rule = byPlace.computeIfAbsent(place, p -> rules.anyOf(kind -> suits(study, kind, p)));
      cellRules[cell] =
          suits(study, own, place)
              ? rule
              : withOwn.computeIfAbsent((long) rule << 32 | own, unused -> rules.or(rule, own));
    }
    return cellRules;
  }

  private boolean suits(Study study, int kind, Place place) {
    for (int tile : traits.movable[kind]) {
      if ((place.acting < 0 || place.acting == Tiles.acting(study.tiles().block(tile)))
          && study.zones().suits(tile, place.colours)) {
        return true;
      }
    }
    return false;
  }

  private double appeal(Patterns patterns, int pattern) {
    boolean unseen = false;
    boolean air = false;
    boolean scenery = false;
    for (int position = 0; position < patterns.size() * patterns.size(); position++) {
      int kind = patterns.tile(pattern, position);
      unseen |= traits.unseen[kind];
      air |= traits.material[kind] == Material.AIR;
      scenery |= traits.isScenery(kind);
    }
    return unseen && air ? INVISIBLE_WALL : scenery ? SCENERY : 1;
  }
}
