package dev.reinject.generate.dress;

import dev.reinject.game.BlockType;
import dev.reinject.game.Fx;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Liquid;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.generate.dress.art.Admission;
import dev.reinject.generate.dress.art.Art;
import dev.reinject.generate.dress.art.Census;
import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Masks;
import dev.reinject.generate.dress.art.Neighbourhood;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.StandIns;
import dev.reinject.generate.dress.art.Tiles;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Dresses drafts of one room in its own art. A draft is a level whose block types and BTS are the
 * shape, and whose pictures are hints. Immutable, so it can serve many threads.
 */
public final class Dresser {
  /** The picture of a draft's cell that has no hint. */
  public static final int NO_PICTURE = Level.BLOCK_NUMBER;

  /** How far round a step {@link #tryOn} redraws. More is a truer forecast, and slower. */
  private static final int TRIAL_REACH = 3;

  /**
   * How far round a change every tile is chosen afresh. Further ones change only to mend a join.
   */
  private static final int REDRAWN = 2;

  /** How much further than the new tiles an object may be set, to make up for one that is lost. */
  private static final int SCENERY_REACH = 6;

  private final Level original;
  private final BitSet keepsTile;
  private final BitSet disguised;
  private final BitSet statues;

  private final Appearance appearance;
  private final Supplier<StandIns> standIns;
  private final LayerDresser layer;
  private final Scenery scenery;
  private final @Nullable Backdrop backdrop;

  /** Learns the art of one of a room's states. */
  public Dresser(Game game, Room room, RoomState state, DressOptions options) {
    original = game.level(room, state);
    keepsTile = options.keepsTile();
    Art art = Art.of(game, room, state);
    disguised = art.disguised(original);
    LayerView view = art.view(new Art.ShownLevel(original, state));
    statues = Statues.of(original, state, view);
    List<LayerView> sources = new ArrayList<>(List.of(view));
    Art.sources(game, options.teachers(), game.tilesetAddresses(room, state))
        .forEach(teacher -> sources.add(art.view(teacher)));
    Census own = art.census(sources, options.mirrored());
    Census all = options.borrowed() && options.teachers().isEmpty() ? art.census : own;
    Admission admission = new Admission(art, own, all, view, options.features());

    boolean hasCommonSet = game.tilesetAddresses(room, state).commonTable() != 0;
    standIns = () -> new StandIns(game, art, admission, hasCommonSet);
    Palette palette = new Palette(art.pictures, own, all, admission::admits);
    layer = new LayerDresser(palette, view, options.mirrored());
    scenery = new Scenery(layer, liquidRow(state.fx(null)), options.mirrored());
    boolean locked = original.hasLayer2() && state.layer2Locked();
    backdrop = locked ? new Backdrop(original, view, art.pictures) : null;
    BitSet keepsFront = backdrop == null ? new BitSet() : backdrop.terrain();
    keepsFront.or(keepsTile);
    appearance = new Appearance(original, view, disguised, keepsFront);
  }

  private static int liquidRow(@Nullable Fx fx) {
    return fx == null || fx.liquid() == Liquid.NONE
        ? Integer.MAX_VALUE
        : fx.surface() / Level.BLOCK;
  }

  /** Whether the room has a tile for a block that acts so. */
  public boolean canDraw(int word, int bts) {
    return layer.palette.offers(Tiles.behaviour(BlockType.ofWord(word), bts)).length > 0;
  }

  /** Whether the art has a pattern for the 2×2 blocks of a draft with (x, y) at their top left. */
  public boolean drawable(Level draft, int x, int y) {
    int cell = draft.cell(x, y);
    int[] window = {cell, cell + 1, cell + draft.width(), cell + draft.width() + 1};
    boolean same = true;
    for (int i = 0; i < window.length; i++) {
      boolean unchanged = !appearance.differs(draft, window[i]);
      same &= unchanged;
      window[i] =
          unchanged ? layer.original.behaviours()[window[i]] : Tiles.behaviourAt(draft, window[i]);
    }
    return same || layer.book.hasShape(window);
  }

  /** Whether the art has a pattern for a level of 2×2 blocks. */
  public boolean canDraw(Level window) {
    int[] behaviours = new int[window.cells()];
    Arrays.setAll(behaviours, cell -> Tiles.behaviourAt(window, cell));
    return layer.book.hasShape(behaviours);
  }

  /**
   * The cells that dressing could not make good again: fake walls, hidden breakables, rock that is
   * drawn on layer 2, statues, and scenery that holds rock up. A shape should leave them and their
   * neighbours as they are.
   */
  public BitSet secrets() {
    BitSet secrets = scenery.stalks();
    secrets.or(disguised);
    secrets.or(statues);
    if (backdrop != null) {
      secrets.or(backdrop.terrain());
    }
    return secrets;
  }

  /**
   * A level that acts exactly as a draft does. Far from any change it is the original.
   *
   * @param spareBytes what a level leaves of its slot. While that is negative plainer art is tried;
   *     if none fits, the richest comes back.
   */
  public Level dress(Level draft, Rng rng, ToIntFunction<Level> spareBytes) {
    long seed = rng.nextLong();
    Level richest = dress(draft, seed, Thrift.NONE);
    if (spareBytes.applyAsInt(richest) >= 0) {
      return richest;
    }
    for (Thrift thrift : List.of(Thrift.SOME, Thrift.MUCH)) {
      Level plainer = dress(draft, seed, thrift);
      if (spareBytes.applyAsInt(plainer) >= 0) {
        return plainer;
      }
    }
    return richest;
  }

  /**
   * Quickly gives one step of a search its tiles, to see whether the art can follow it.
   *
   * @param before the draft before the step, with the pictures that earlier calls gave it
   * @param draft the same with an area changed. Its pictures in and round the area are replaced.
   * @return how much worse it looks than before, counted in odd joins; perhaps less than 0
   */
  public int tryOn(Level before, Level draft, Rect area, long seed) {
    Rect frame = area.grow(TRIAL_REACH + Neighbourhood.REACH).clip(draft.bounds());
    LayerView old = appearance.of(before, frame);
    LayerView shape = appearance.of(draft, frame);
    BitSet changed = Masks.differing(shape.behaviours(), old.behaviours());
    BitSet spare =
        appearance.redrawable(
            Masks.grown(changed, shape.frame(), TRIAL_REACH), draft, shape, layer.palette);
    BitSet free = Masks.grown(changed, shape.frame(), 1);
    free.and(spare);
    free.or(changed);
    Tiling was = new Tiling(layer, old);
    leaveEmptyAir(free, shape, was.tiles);
    Tiling now = hinted(shape, was.tiles, free);
    layer.sketch(now, free, spare, scenery.backdrops(), seed);
    for (int y = frame.y(), i = 0; y < frame.endY(); y++) {
      for (int cell = draft.cell(frame.x(), y); cell < draft.cell(frame.endX(), y); cell++, i++) {
        int tile = now.tiles[i];
        paint(draft, cell, tile < 0 ? before.word(cell) : layer.palette.tile(tile));
      }
    }
    changed.or(Masks.differing(now.tiles, was.tiles));
    int[] near = Masks.list(Masks.grown(changed, frame, 1));
    return new Inspection(layer, now, near).worseThan(new Inspection(layer, was, near));
  }

  private Level dress(Level draft, long seed, Thrift thrift) {
    BitSet changed = Masks.where(draft.cells(), cell -> appearance.differs(draft, cell));
    LayerView shape = appearance.of(draft, draft.bounds());
    BitSet near = Masks.grown(changed, shape.frame(), REDRAWN);
    BitSet tried = Masks.grown(changed, shape.frame(), TRIAL_REACH);
    for (int cell : Masks.list(tried)) {
      if (draft.word(cell) != original.word(cell)) {
        near.set(cell);
      }
    }
    scenery.complete(near);
    BitSet free = appearance.redrawable(near, draft, shape, layer.palette);
    int[] originals = layer.originalTiles(draft.bounds());
    leaveEmptyAir(free, shape, originals);
    BitSet ground =
        appearance.redrawable(
            Masks.grown(near, shape.frame(), SCENERY_REACH), draft, shape, layer.palette);
    Tiling tiling = hinted(shape, originals, free);
    layer.dress(tiling, free, ground, scenery.backdrops(), seed, thrift);
    scenery.prune(tiling, ground);
    if (thrift != Thrift.MUCH) {
      scenery.plant(tiling, ground, new Rng(seed, 0));
    }
    Level level = original.copy();
    for (int cell = 0; cell < level.cells(); cell++) {
      level.setType(cell, draft.type(cell), draft.bts(cell));
    }
    StandIns others = standIns.get();
    for (int cell : Masks.list(ground)) {
      int tile = tiling.tiles[cell];
      paint(
          level,
          cell,
          tile < 0
              ? others.picture(shape.behaviours()[cell], shape.surroundings()[cell])
              : layer.palette.tile(tile));
    }
    if (backdrop != null) {
      near.andNot(keepsTile);
      near.or(changed);
      backdrop.suit(level, shape, near, seed, thrift);
    }
    return level;
  }

  /**
   * Drops the cells that were blank air and have no rock next to them. No tile there need change.
   */
  private void leaveEmptyAir(BitSet free, LayerView shape, int[] tiles) {
    for (int cell : Masks.list(free)) {
      if (Neighbourhood.adjoinAlike(shape.surroundings()[cell], 0)
          && shape.behaviours()[cell] == Tiles.AIR
          && layer.palette.isBlank(tiles[cell])) {
        free.clear(cell);
      }
    }
  }

  private static void paint(Level level, int cell, int picture) {
    level.set(cell, (level.word(cell) & ~Tiles.PICTURE) | Tiles.picture(picture), level.bts(cell));
  }

  /** A tiling with a shape's own pictures in the free cells, and other tiles elsewhere. */
  private Tiling hinted(LayerView shape, int[] elsewhere, BitSet free) {
    int[] hints = elsewhere.clone();
    for (int cell : Masks.list(free)) {
      hints[cell] = layer.palette.number(shape.tiles()[cell]);
    }
    return new Tiling(layer, shape, hints);
  }
}
