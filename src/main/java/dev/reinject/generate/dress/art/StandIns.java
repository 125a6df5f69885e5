package dev.reinject.generate.dress.art;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.tile.Slopes;
import dev.reinject.io.BadInputException;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds a picture for a block of a kind that the room has no tile for, as a user may ask for any.
 * It looks in the other rooms of the art, then in the common set, then for the nearest outline.
 * Serves one thread.
 */
public final class StandIns {
  /** What a picture costs whose colours the room lacks, in pixels of a wrong outline. */
  private static final int FOREIGN = 96;

  private final Game game;
  private final Art art;
  private final Admission admission;
  private final boolean hasCommonSet;
  private final Map<Integer, Integer> bySearch = new HashMap<>();

  public StandIns(Game game, Art art, Admission admission, boolean hasCommonSet) {
    this.game = game;
    this.art = art;
    this.admission = admission;
    this.hasCommonSet = hasCommonSet;
  }

  public int picture(int behaviour, int surroundings) {
    boolean slope = Tiles.type(behaviour) == BlockType.SLOPE;
    int picture = slope ? -1 : inTheArt(family(behaviour), surroundings);
    return picture >= 0 ? picture : bySearch.computeIfAbsent(behaviour, this::search);
  }

  private int search(int behaviour) {
    int common = Tiles.isPlain(behaviour) || !hasCommonSet ? -1 : inTheCommonSet(family(behaviour));
    return common >= 0 ? common : byOutline(behaviour);
  }

  /** The behaviour with its size, and whether it comes back, left out. Those don't show. */
  private static int family(int behaviour) {
    int bts = behaviour & 0xFF;
    return switch (Tiles.type(behaviour)) {
      case SHOOTABLE, BOMBABLE, SPECIAL -> behaviour & (bts < 8 ? ~7 : bts < 0x10 ? ~1 : ~0);
      default -> behaviour;
    };
  }

  private int inTheArt(int family, int surroundings) {
    int best = -1;
    int least = Integer.MAX_VALUE;
    for (int tile : art.census.allTiles()) {

      if (family(Tiles.behaviour(tile)) == family && admission.isHonest(tile)) {
        // A common picture is the same in every room, so the player knows it.
        int cost =
            Neighbourhood.nearest(art.census.places(tile), surroundings)
                + (isCommon(tile) ? 0 : admission.hasColoursOf(tile) ? FOREIGN / 2 : FOREIGN)
                + FOREIGN / art.census.uses(tile);
        best = cost < least ? Tiles.picture(tile) : best;
        least = Math.min(least, cost);
      }
    }
    return best;
  }

  private boolean isCommon(int word) {
    return hasCommonSet && Tiles.isCommon(word);
  }

  /** The common picture that the game most often gives a family, or -1. */
  private int inTheCommonSet(int family) {
    int[] uses = new int[Tiles.PICTURE + 1];
    for (Room room : game.rooms()) {
      RoomState state = room.midGameState();
      try {
        Level level = game.level(room, state);
        boolean common = game.tilesetAddresses(room, state).commonTable() != 0;
        for (int cell = 0; cell < level.cells() && common; cell++) {
          if (isCommon(level.word(cell)) && family(Tiles.behaviourAt(level, cell)) == family) {
            uses[Tiles.picture(level.word(cell))]++;
          }
        }
      } catch (BadInputException e) {
        // A damaged room has nothing to lend.
      }
    }
    int best = -1;
    for (int picture = 0; picture < uses.length; picture++) {
      if (uses[picture] > (best < 0 ? 0 : uses[best]) && art.pictures.of(picture).visible()) {
        best = picture;
      }
    }
    return best;
  }

  /** The picture of the art, flipped any way, whose opaque pixels best match a block's own. */
  private int byOutline(int behaviour) {
    boolean[] filled = outline(behaviour);
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int tile : art.census.allTiles()) {
      int acts = Tiles.behaviour(tile);
      boolean rock = Neighbourhood.isRock(behaviour);
      if (!Tiles.isPlain(acts)
          || Neighbourhood.isRock(acts) != rock
          || (rock && !art.pictures.of(tile).visible())) {
        continue;
      }
      int premium = (admission.hasColoursOf(tile) ? 0 : FOREIGN) + (acts == behaviour ? 0 : BLOCK);
      for (int flips = 0; flips <= Level.FLIP_Y; flips += Level.FLIP_Y) {
        int[] pixels = art.pictures.pixels(tile ^ flips);
        int cost = premium + (flips == 0 ? 0 : BLOCK);
        for (int pixel = 0; pixel < pixels.length; pixel++) {
          cost += (pixels[pixel] != 0) == filled[pixel] ? 0 : 1;
        }
        best = cost < least ? Tiles.picture(tile ^ flips) : best;
        least = Math.min(least, cost);
      }
    }
    return best;
  }

  private boolean[] outline(int behaviour) {
    Slopes slopes = game.slopes();
    boolean slope = Tiles.type(behaviour) == BlockType.SLOPE;
    boolean[] filled = new boolean[BLOCK * BLOCK];
    for (int i = 0; i < filled.length; i++) {
      filled[i] =
          slope
              ? slopes.filled(behaviour & 0xFF, i % BLOCK, i / BLOCK)
              : Neighbourhood.isRock(behaviour);
    }
    return filled;
  }
}
