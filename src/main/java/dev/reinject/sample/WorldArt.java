package dev.reinject.sample;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.game.tile.Slopes;
import dev.reinject.game.tile.Tileset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns the world's pictures, rock and backdrops into block numbers, as rooms ask for them. */
final class WorldArt {
  /** The last common block, which stays blank as it does in the game. */
  static final int BLANK = Tileset.COMMON_BLOCKS - 1;

  private static final int COMMON_FIRST_TILE = 0x280;
  private static final int ROCK_ROW = 2;
  private static final int BACKDROP_ROW = 3;

  private final TileSheet common =
      new TileSheet(COMMON_FIRST_TILE, 0x180, 0, Tileset.COMMON_BLOCKS);
  private final TileSheet own =
      new TileSheet(
          0, COMMON_FIRST_TILE, Tileset.COMMON_BLOCKS, Tileset.BLOCKS - Tileset.COMMON_BLOCKS);
  private final Slopes slopes = SlopeTables.slopes();
  private final Definitions definitions;
  private final Map<List<Integer>, Integer> rocks = new HashMap<>();
  private final Map<List<Integer>, Integer> backdrops = new HashMap<>();

  WorldArt(Definitions definitions) {
    this.definitions = definitions;
  }

  /** The block at (column, row) of a drawn picture. */
  int picture(String name, int column, int row) {
    Statement picture = definitions.get("picture", name);
    TileSheet sheet = picture.has(3) ? common : own;
    return sheet.block(
        picture.decimal(2), (x, y) -> picture.digit(column * BLOCK + x, row * BLOCK + y));
  }

  /** The rock block for a neighbourhood of shapes; see {@link RockShader}. */
  int rock(List<Integer> shapes) {
    return rocks.computeIfAbsent(shapes, unused -> own.block(ROCK_ROW, shader(shapes)::colourAt));
  }

  /** Rock from deep in a wall, with a picture in the rock's own colours laid over it. */
  int inlaid(List<Integer> shapes, String name) {
    Statement inlay = definitions.get("picture", name);
    RockShader rock = shader(shapes);
    return own.block(
        ROCK_ROW, (x, y) -> inlay.digit(x, y) != 0 ? inlay.digit(x, y) : rock.colourAt(x, y));
  }

  private RockShader shader(List<Integer> shapes) {
    return new RockShader(
        shapes, slopes, definitions.get("texture", "stones"), definitions.get("texture", "moss"));
  }

  /**
   * The block at (x, y) of a backdrop, whose digits give the depth of the cave at the corners of
   * blocks. Each whole step of depth is one colour, and a texture roughens the steps.
   */
  int backdrop(String name, int x, int y) {
    Statement depths = definitions.get("backdrop", name);
    List<Integer> corners = new ArrayList<>();
    for (int corner = 0; corner < 4; corner++) {
      corners.add(depths.digit(x + corner % 2, y + corner / 2));
    }
    Statement drips = definitions.get("texture", "drips");
    return backdrops.computeIfAbsent(
        corners,
        unused ->
            own.block(
                BACKDROP_ROW,
                (px, py) -> {
                  int upper = corners.get(0) * (BLOCK - px) + corners.get(1) * px;
                  int lower = corners.get(2) * (BLOCK - px) + corners.get(3) * px;
                  int depth = upper * (BLOCK - py) + lower * py; // in 256ths
                  return 1 + (depth + 16 * drips.digit(px, py)) / 256;
                }));
  }

  TileSheet common() {
    return common;
  }

  /** The sheet and table that every tileset of the sample shares. */
  TileSheet own() {
    return own;
  }
}
