package dev.reinject.generate.dress.art;

import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.program.TilesetAddresses;
import dev.reinject.game.tile.Tileset;
import dev.reinject.io.BadInputException;
import dev.reinject.wfc.Alphabet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** A tileset and how the game's rooms draw with it. Immutable, and shared by those rooms. */
public final class Art {
  /** From this many opaque pixels on, a block looks like something to stand on. */
  private static final int SUBSTANTIAL = 96;

  /** A screen that the camera is shut out of is filler if it has no more pictures than this. */
  private static final int FILLER = 3;

  private static final int TYPES = BlockType.values().length;

  /** By game and tileset. Learning takes longer than dressing most rooms. */
  private static final Map<Game, Map<TilesetAddresses, Art>> LEARNT = new WeakHashMap<>();

  /** A level, and the state that shows it. */
  public record ShownLevel(Level level, RoomState state) {}

  public final Pictures pictures;
  public final Census census;

  /** By block number and type, how many cells of all the rooms have it. */
  private final int[] uses = new int[Tileset.BLOCKS * TYPES];

  private Art(Tileset tileset, List<ShownLevel> sources) {
    pictures = new Pictures(tileset);
    sources.forEach(source -> countTypes(source.level, uses));
    census = census(sources.stream().map(this::view).toList(), true);
  }

  public static Art of(Game game, Room room, RoomState state) {
    Map<TilesetAddresses, Art> arts;
    synchronized (LEARNT) {
      arts = LEARNT.computeIfAbsent(game, unused -> new ConcurrentHashMap<>());
    }
    return arts.computeIfAbsent(
        game.tilesetAddresses(room, state),
        art -> new Art(game.tileset(room, state), sources(game, game.rooms(), art)));
  }

  /** The levels of those rooms that are drawn with a tileset's art, each once. */
  public static List<ShownLevel> sources(Game game, List<Room> rooms, TilesetAddresses art) {
    Set<Integer> read = new HashSet<>();
    List<ShownLevel> sources = new ArrayList<>();
    for (Room room : rooms) {
      for (RoomState state : room.states()) {
        try {
          if (game.tilesetAddresses(room, state).sameArt(art) && read.add(state.level())) {
            sources.add(new ShownLevel(game.level(room, state), state));
          }
        } catch (BadInputException e) {
          // A damaged room has nothing to teach, and must not block the others.
        }
      }
    }
    return sources;
  }

  public Census census(List<LayerView> sources, boolean mirrored) {
    List<LayerView> views = new ArrayList<>();
    for (LayerView view : sources) {
      views.add(view);
      if (mirrored) {
        views.add(view.mirrored());
      }
    }
    return new Census(views, pictures);
  }

  /** A level's layer 1 as it seems to the player. */
  public LayerView view(ShownLevel source) {
    Level level = source.level;
    BitSet disguised = disguised(level);
    BitSet filler = filler(source);
    int[] behaviours = new int[level.cells()];
    int[] tiles = new int[level.cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      behaviours[cell] = disguised.get(cell) ? Tiles.SOLID : Tiles.behaviourAt(level, cell);

      tiles[cell] = filler.get(cell) ? Tiles.UNSEEN : Tiles.of(behaviours[cell], level.word(cell));
    }
    return LayerView.of(level.bounds(), behaviours, tiles);
  }

  /** The cells that look like solid rock and are not: fake walls, pitfalls, hidden breakables. */
  public BitSet disguised(Level level) {
    int[] here = new int[uses.length];
    countTypes(level, here);
    BitSet disguised = new BitSet();
    for (int cell = 0; cell < level.cells(); cell++) {
      BlockType type = level.type(cell);
      int word = level.word(cell);
      if (type != BlockType.SOLID
          && type != BlockType.SLOPE
          && type != BlockType.DOOR
          && (3 * count(here, word, BlockType.SOLID) >= count(here, word, type)
              || count(uses, word, BlockType.SOLID) > count(uses, word, type))
          && pictures.of(word).opacity() >= SUBSTANTIAL) {
        disguised.set(cell);
      }
    }
    return disguised;
  }

  /** The share, in percent, of a tile's picture's uses that have the tile's type. */
  int honesty(int tile) {
    int all = 0;
    for (int type = 0; type < TYPES; type++) {
      all += uses[(tile & Level.BLOCK_NUMBER) * TYPES + type];
    }
    return 100 * count(uses, tile, Tiles.type(Tiles.behaviour(tile))) / Math.max(1, all);
  }

  private static int count(int[] counts, int word, BlockType type) {
    return counts[(word & Level.BLOCK_NUMBER) * TYPES + type.ordinal()];
  }

  private static void countTypes(Level level, int[] counts) {
    for (int cell = 0; cell < level.cells(); cell++) {
      counts[(level.word(cell) & Level.BLOCK_NUMBER) * TYPES + level.type(cell).ordinal()]++;
    }
  }

  /** The screens that are never seen, where the artists let everything end abruptly. */
  private static BitSet filler(ShownLevel source) {
    Level level = source.level;
    BitSet filler = new BitSet();
    int across = level.width() / Level.SCREEN;
    for (int screen = 0; screen < across * (level.height() / Level.SCREEN); screen++) {
      if (source.state.scrolls().get(screen) != 0) {
        continue;
      }
      int corner = level.cell(screen % across * Level.SCREEN, screen / across * Level.SCREEN);
      Alphabet words = new Alphabet();
      int air = 0;
      for (int i = 0; i < Level.SCREEN * Level.SCREEN; i++) {
        int cell = corner + level.cell(i % Level.SCREEN, i / Level.SCREEN);
        words.add(level.word(cell));
        air += level.type(cell).isAir() ? 1 : 0;
      }
      // Rock and air together are terrain, even if its pictures are all on layer 2.
      boolean shapeless = air == 0 || air == Level.SCREEN * Level.SCREEN;
      if (shapeless && words.size() <= FILLER) {
        for (int y = 0; y < Level.SCREEN; y++) {
          filler.set(corner + level.cell(0, y), corner + level.cell(Level.SCREEN, y));
        }
      }
    }
    return filler;
  }
}
