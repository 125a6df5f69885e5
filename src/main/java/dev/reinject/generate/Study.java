package dev.reinject.generate;

import dev.reinject.check.Baseline;
import dev.reinject.game.Level;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the default method learns of a site, whatever the seed and however it sorts tiles.
 *
 * @param fixed the cells that keep their tile: pins, terrain that is drawn on layer 2, and screens
 *     that the player never sees
 * @param guarded the cells that may get another picture but must act the same
 * @param own the room's tile in each cell
 */
record Study(
    Site site,
    Settings settings,
    Pins pins,
    OpenSpace open,
    BitSet fixed,
    BitSet guarded,
    Tiles tiles,
    int[] own,
    List<Sample> samples,
    Seams across,
    Seams down,
    Zones zones,
    Exposure exposure) {

  static Study of(Site site, Settings settings, List<Baseline> baselines) {
    Level level = site.original();
    Pins pins = new Pins(site, settings);
    BitSet guarded = new BitSet();
    IntStream.range(0, level.cells()).filter(pins::contains).forEach(guarded::set);
    baselines.forEach(baseline -> guarded.or(baseline.kept()));
    OpenSpace open = new OpenSpace(level);
    Tiles tiles = new Tiles(level, settings.vocabulary() != Vocabulary.OWN);
    List<Sample> samples = Sample.gather(site, settings.vocabulary());
    int[] own = samples.get(0).translate(tiles::find).cells();
    return new Study(
        site,
        settings,
        pins,
        open,
        fixed(site, pins, open),
        guarded,
        tiles,
        own,
        samples,
        new Seams(samples, tiles, site.tileset(), true),
        new Seams(samples, tiles, site.tileset(), false),
        new Zones(level, own, tiles, site.tileset()),
        new Exposure(level));
  }

  private static BitSet fixed(Site site, Pins pins, OpenSpace open) {
    Level level = site.original();
    BitSet visited = new BitSet();
    for (int cell = 0; cell < level.cells(); cell++) {
      if (open.contains(cell)) {
        visited.set(screen(level, cell));
      }
    }
    BitSet fixed = Backdrop.terrain(site, open);
    for (int cell = 0; cell < level.cells(); cell++) {
      if (pins.keepsTile(cell) || !visited.get(screen(level, cell))) {
        fixed.set(cell);
      }
    }
    return fixed;
  }

  private static int screen(Level level, int cell) {
    return level.cell(cell % level.width() / Level.SCREEN, cell / level.width() / Level.SCREEN);
  }

  /** Whether a cell may turn into another material. */
  boolean malleable(int cell) {
    return !fixed.get(cell) && !guarded.get(cell);
  }
}
