package dev.reinject.movement.terrain;

import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.PlmKind;
import dev.reinject.game.Plms;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.tile.Slopes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * A room as a body meets it: its blocks after PLMs load, and its liquid. Everything outside is
 * solid. Blocks can be opened and closed at run time on a {@link #copy}.
 */
public final class Terrain {
  /** What {@link #floorAt} and {@link #ceilingAt} give where there is no such slope. */
  public static final int NO_SLOPE = Integer.MIN_VALUE;

  private static final Block[] BLOCKS = Block.values();

  private final Surroundings surroundings;
  private final List<Gate> gates;
  private final Level loaded;
  private final int width;
  private final int height;

  /** For each block, its {@link Block} in the high byte, and in the low the BTS that it acts by. */
  private final char[] codes;

  private Terrain(Surroundings surroundings, List<Gate> gates, Level loaded, char[] codes) {
    this.surroundings = surroundings;
    this.gates = gates;
    this.loaded = loaded;
    this.codes = codes;
    width = loaded.width();
    height = loaded.height();
  }

  /** The terrain of a level as it is stored, before its PLMs load. */
  public static Terrain of(Game game, Room room, RoomState state, Level stored) {
    return of(Surroundings.of(game, room, state), stored);
  }

  public static Terrain of(Surroundings surroundings, Level stored) {
    Level loaded = Plms.load(stored, surroundings.plms());
    Terrain terrain =
        new Terrain(
            surroundings, Gate.among(surroundings.plms()), loaded, new char[loaded.cells()]);
    terrain.classifyAll();
    for (Plm plm : surroundings.plms()) {
      if (plm.kind() == PlmKind.EYE_DOOR) {
        terrain.set(plm.footprint(), Block.CAP);
      }
    }
    for (Gate gate : terrain.gates) {
      terrain.set(gate.bars(), Block.GATE);
    }
    return terrain;
  }

  private void classifyAll() {
    int before = -1;
    for (int cell = 0; cell < codes.length; cell++) {
      // Most blocks are like the one before them.
      int block = loaded.isExtension(cell) ? -1 : loaded.code(cell);
      codes[cell] = block >= 0 && block == before ? codes[cell - 1] : classify(cell);
      before = block;
    }
  }

  private char classify(int cell) {
    int owner = loaded.resolve(cell);
    if (owner < 0) {
      return code(Block.SOLID, 0);
    }
    int bts = loaded.bts(owner);
    Block block = Block.of(loaded.type(owner), bts, surroundings.area());
    if (block == Block.DOOR) {
      List<Door> doors = surroundings.doors();
      int index = bts & 0x7F;
      block = index >= doors.size() ? Block.SOLID : doors.get(index).isPad() ? Block.PAD : block;
    } else if (block == Block.SURFACE && owner != cell) {
      // The engine takes a surface's shape from the extension's own place, so she falls through.
      block = Block.AIR;
    }
    // Blocks that act alike get one code, so that new art alone is no change of terrain.
    return code(block, block == Block.AIR || block == Block.SOLID ? 0 : bts);
  }

  private static char code(Block block, int bts) {
    return (char) (block.ordinal() << 8 | bts);
  }

  public Terrain copy() {
    return new Terrain(surroundings, gates, loaded, codes.clone());
  }

  /** Changes blocks, as when they break or come back. They keep their BTS. */
  public void set(Rect blocks, Block block) {
    Rect inside = blocks.clip(bounds());
    for (int y = inside.y(); y < inside.endY(); y++) {
      for (int x = inside.x(); x < inside.endX(); x++) {
        codes[y * width + x] = code(block, bts(x, y));
      }
    }
  }

  public Surroundings surroundings() {
    return surroundings;
  }

  public List<Gate> gates() {
    return gates;
  }

  /** The level after its PLMs loaded. It is shared, and must not be changed. */
  public Level loaded() {
    return loaded;
  }

  public Rect bounds() {
    return new Rect(0, 0, width, height);
  }

  public Block block(int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= height
        ? Block.SOLID
        : BLOCKS[codes[y * width + x] >> 8];
  }

  /** The block that holds a pixel. */
  public Block blockAtPixel(int x, int y) {
    return block(x >> 4, y >> 4);
  }

  int bts(int x, int y) {
    return codes[y * width + x] & 0xFF;
  }

  /**
   * Whether the right weapon, switch or speed removes a block, or hanging from it does for good.
   */
  public boolean opens(int x, int y) {
    Block block = block(x, y);
    return block.opens() || (block == Block.GRAPPLE && bts(x, y) == 2);
  }

  /** Whether it has spikes or thorns anywhere. */
  public boolean hasSpikes() {
    return !BitSet.valueOf(mask(Block::hurts, width)).isEmpty();
  }

  /**
   * The blocks of some kinds as the words of a {@link BitSet}, with {@code stride} bits to a row.
   */
  public long[] mask(Predicate<Block> kinds, int stride) {
    long wanted = 0;
    for (Block block : BLOCKS) {
      wanted |= kinds.test(block) ? 1L << block.ordinal() : 0;
    }
    long[] words = new long[stride * height / Long.SIZE + 1];
    for (int y = 0; y < height; y++) {
      for (int x = 0, bit = y * stride; x < width; ) {
        long word = 0;
        int at = bit >> 6;
        for (int end = Math.min(width, x + Long.SIZE - (bit & 63)); x < end; x++, bit++) {
          word |= (wanted >>> (codes[y * width + x] >> 8) & 1) << bit;
        }
        words[at] |= word;
      }
    }
    return words;
  }

  /** The index in the room's door list of a door block. */
  public int doorIndex(int x, int y) {
    return bts(x, y) & 0x7F;
  }

  /** The energy that touching a block costs without a suit. */
  public int damage(int x, int y) {
    Block block = block(x, y);
    return block == Block.SPIKE && bts(x, y) == 0 ? 60 : block.hurts() ? 16 : 0;
  }

  /** The frames after which a broken block comes back, or 0 if it never does. */
  public int regrowth(int x, int y) {
    Block block = block(x, y);
    return block.regrowth(block.isSolid() && loaded.contains(x, y) ? bts(x, y) : 0);
  }

  /** All the blocks that go when this one is opened: a large breakable, a cap or a gate. */
  public Rect extent(int x, int y) {
    for (Gate gate : gates) {
      if (gate.bars().contains(x, y)) {
        return gate.bars();
      }
    }
    Rect box = Rect.at(x, y);
    int owner = loaded.resolve(loaded.cell(x, y));
    return owner < 0
        ? box
        : box.grow(3).filter((column, row) -> loaded.resolve(column, row) == owner).stream()
            .reduce(box, Rect::union);
  }

  /** Whether a pixel stops a body from all sides. Floor and ceiling slopes do not. */
  public boolean solidAt(int x, int y) {
    Block block = blockAtPixel(x, y);
    return block == Block.QUARTERS
        ? surroundings.slopes().filled(bts(x >> 4, y >> 4), x & 15, y & 15)
        : block.isSolid();
  }

  /** Whether a pixel is solid or inside a slope. */
  public boolean filledAt(int x, int y) {
    return solidAt(x, y) || inSlope(x, y, y);
  }

  /** The first filled row in this pixel's column of the floor slope that holds the pixel. */
  public int floorAt(int x, int y) {
    int thickness = thickness(x, y, false);
    return thickness == 0 ? NO_SLOPE : (y | 15) + 1 - thickness;
  }

  /** The first free row in this pixel's column of the ceiling slope that holds the pixel. */
  public int ceilingAt(int x, int y) {
    int thickness = thickness(x, y, true);
    return thickness == 0 ? NO_SLOPE : (y & ~15) + thickness;
  }

  private int thickness(int x, int y, boolean ceiling) {
    if (blockAtPixel(x, y) != Block.SURFACE) {
      return 0;
    }
    int bts = bts(x >> 4, y >> 4);
    return Slopes.isCeiling(bts) == ceiling ? surroundings.slopes().thickness(bts, x & 15) : 0;
  }

  /** Whether a floor or ceiling slope fills any pixel of a column, both ends included. */
  public boolean inSlope(int x, int top, int bottom) {
    for (int y = top & ~15; y <= bottom; y += 16) {
      if (blockAtPixel(x, y) == Block.SURFACE) {
        int floor = floorAt(x, y);
        if (floor != NO_SLOPE ? floor <= bottom : ceilingAt(x, y) > top) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * The blocks that may act differently in a terrain of the same size, as runs within a row. A cap
   * beside a change is among them, since its neighbours decide whether it is a floor.
   */
  public List<Rect> differences(Terrain other) {
    List<Rect> runs = new ArrayList<>();
    for (int from = 0, skipped;
        (skipped = Arrays.mismatch(codes, from, codes.length, other.codes, from, codes.length))
            >= 0; ) {
      int y = (from + skipped) / width;
      int first = (from + skipped) % width;
      int last = first;
      while (last + 1 < width && codes[y * width + last + 1] != other.codes[y * width + last + 1]) {
        last++;
      }
      runs.add(
          Rect.between(
              block(first - 1, y) == Block.CAP ? first - 1 : first,
              y,
              block(last + 1, y) == Block.CAP ? last + 1 : last,
              y));
      from = y * width + last + 1;
    }
    return runs;
  }
}
