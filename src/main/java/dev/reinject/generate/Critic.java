package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.Canvas.Change;
import dev.reinject.wfc.Rng;
import org.jspecify.annotations.Nullable;

/** Decides which drafts of one search to keep, with the cheapest tests first. */
final class Critic {
  /** The dearest seam allowed, and what seams cost the score from the point where they show. */
  private static final int WORST_SEAM = 50;

  private static final int SHOWING_SEAM = 25;
  private static final double SEAM_PRICE = 0.025;

  /** What a surface tile inside rock costs the score, or an inner one on the surface. */
  private static final double MISPLACED = 0.3;

  private final Study study;
  private final Canvas canvas;
  private final Referee referee;
  private final @Nullable Backdrop backdrop;
  private final Rng rng;
  private final SlotMeter slot;
  private final Taste taste;
  private final Debris originalDebris;
  private Survey present;
  private OpenSpace keptOpen;
  private int routeChecks;

  Critic(
      Study study,
      Repertoire first,
      Canvas canvas,
      Referee referee,
      @Nullable Backdrop backdrop,
      Rng rng) {
    this.study = study;
    this.canvas = canvas;
    this.referee = referee;
    this.backdrop = backdrop;
    this.rng = rng;
    slot = new SlotMeter(study.site(), study.settings().relocate());
    present = first.surveyor.ofOriginal(canvas.kept.bounds());
    keptOpen = study.open();
    taste = new Taste(present, study.settings());
    originalDebris = Debris.of(canvas.keptTiles, canvas.kept.width(), first.traits);
  }

  /** Of the kept level. */
  Survey present() {
    return present;
  }

  OpenSpace open() {
    return keptOpen;
  }

  /** As {@link Taste#hazardsWanted}, for the kept level. */
  int hazardsWanted() {
    return taste.hazardsWanted(present);
  }

  boolean onTarget() {
    return hazardsWanted() == 0 && taste.openWanted(present) == 0;
  }

  /** How many drafts got as far as the dearest test. */
  int routeChecks() {
    return routeChecks;
  }

  /** The latest kept level that surely fits its slot. Ends the work. */
  Level finish() {
    return canvas.finish(slot::fits);
  }

  /** Keeps the canvas's draft if it is better and breaks no rule, and else discards it. */
  boolean offer(Repertoire repertoire, @Nullable Change drafted) {
    if (drafted == null) {
      return false;
    }
    // Dressing may redraw the cells next to the change too.
    Change change = new Change(drafted.area().grow(1).clip(canvas.kept.bounds()), drafted.cells());
    Survey survey = judge(repertoire, change);
    if (survey == null) {
      canvas.discard(change);
      return false;
    }
    canvas.keep(change);
    present = survey;
    keptOpen = new OpenSpace(canvas.kept);
    return true;
  }

  /** The draft's survey if it is better and keeps every rule, or else null. */
  private @Nullable Survey judge(Repertoire repertoire, Change change) {
    Level draft = canvas.draft;
    Surveyor surveyor = repertoire.surveyor;
    // Most drafts fail on what their own neighbourhood shows.
    Rect near = change.area().grow(2).clip(draft.bounds());
    Survey part = surveyor.of(draft, canvas.draftTiles, keptOpen.guess(draft, change.area()), near);
    Survey likely =
        present.changed(surveyor.of(canvas.kept, canvas.keptTiles, keptOpen, near), part);
    if (!(gain(likely) > 0
        && taste.accepts(likely)
        && Taste.calm(part, surveyor.ofOriginal(near))
        && referee.allowsBlocks(draft, change.area()))) {
      return null;
    }
    Survey survey = surveyor.of(draft, canvas.draftTiles, new OpenSpace(draft), draft.bounds());
    boolean promising =
        taste.accepts(survey)
            && Debris.of(canvas.draftTiles, draft.width(), repertoire.traits)
                .asTidyAs(originalDebris)
            && dress(repertoire, change.area()) < gain(survey);
    if (!promising) {
      return null;
    }
    if (backdrop != null) {
      backdrop.suit(draft, change.area(), rng);
    }
    routeChecks++;
    return slot.admits(draft, change.cells()) && referee.accepts(draft, change.area())
        ? survey
        : null;
  }

  private double gain(Survey survey) {
    return taste.score(survey) - taste.score(present);
  }

  /** Turns the draft's new kinds into tiles, and returns what their seams cost the score. */
  private double dress(Repertoire repertoire, Rect area) {
    Level draft = canvas.draft;
    Model model = repertoire.model;
    Dresser dresser =
        new Dresser(study.tiles(), study.across(), study.down(), area.grow(1).clip(draft.bounds()));
    for (int i = 0; i < dresser.cells(); i++) {
      int cell = dresser.cell(draft, i);
      int kind = canvas.draftTiles[cell];
      if (model.free(cell) && canvas.nearChange(cell)) {
        int own = kind == model.original().cells()[cell] ? study.own()[cell] : -1;
        dresser.offer(i, repertoire.traits.movable[kind], own, rng);
      } else {
        dresser.fix(i, study.tiles().find(Tiles.blockAt(draft, cell)));
      }
    }
    dresser.settle();
    double price = 0;
    for (int i = 0; i < dresser.cells(); i++) {
      int cell = dresser.cell(draft, i);
      draft.set(cell, dresser.block(i) >> 8, dresser.block(i));
      int seam = dresser.seam(i);
      boolean changed = canvas.draftTiles[cell] != canvas.keptTiles[cell];
      price += changed && !study.exposure().natural(draft, cell) ? MISPLACED : 0;
      price +=
          seam > WORST_SEAM
              ? Double.POSITIVE_INFINITY
              : SEAM_PRICE * Math.max(0, seam - SHOWING_SEAM);
    }
    return price;
  }
}
