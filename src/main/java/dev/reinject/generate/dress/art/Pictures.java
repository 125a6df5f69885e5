package dev.reinject.generate.dress.art;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.game.tile.Tileset;
import dev.reinject.wfc.Alphabet;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What the pictures of a tileset look like, worked out when first asked for. Thread-safe. */
public final class Pictures {
  /** The sides of a block, in the order that arrays here have them. */
  public static final int LEFT = 0;

  public static final int RIGHT = 1;
  public static final int TOP = 2;
  public static final int BOTTOM = 3;

  /** With fewer pixels on show than this, there is nothing to see. */
  private static final int FAINT = 8;

  /** A picture's colours are judged by one pixel in so many. */
  private static final int SAMPLE = 10;

  /**
   * One picture.
   *
   * @param coloured whether any pixel is not quite black
   * @param shown pixels that are neither transparent nor nearly black; {@code faces} has those in
   *     the half by each side
   * @param reached the sides that something is drawn right up to, as a bit for each
   * @param colours a sample of the pixels on show, as small numbers that stand for their colours;
   *     {@code colourSet} has those numbers, and {@code colourBits} a hash of each colour
   */
  public record Look(
      int opacity,
      boolean coloured,
      int shown,
      int[] faces,
      int reached,
      int[] colours,
      BitSet colourSet,
      long colourBits) {
    boolean visible() {
      return shown >= FAINT;
    }

    /** Whether two are of different stuff: both have colours, and share few. */
    boolean clashes(Look other) {
      int fewer = Math.min(Long.bitCount(colourBits), Long.bitCount(other.colourBits));
      return 3 * Long.bitCount(colourBits & other.colourBits) < fewer && fewer > 1;
    }

    /** How many of the sampled pixels are not in some colours. */
    int foreignTo(BitSet known) {
      int foreign = 0;
      for (int colour : colours) {
        foreign += known.get(colour) ? 0 : 1;
      }
      return foreign;
    }

    boolean hasFace(int side) {
      return faces[side] >= FAINT;
    }

    /** Whether something is drawn right up to a side. */
    public boolean reaches(int side) {
      return (reached >> side & 1) != 0;
    }
  }

  private final Tileset tileset;

  private final Alphabet colourNumbers = new Alphabet();

  /** Racing threads write equal values. */
  private final @Nullable Look[] looks = new Look[Tiles.PICTURE + 1];

  private final @Nullable PixelEdge[] edges = new PixelEdge[4 * looks.length];

  Pictures(Tileset tileset) {
    this.tileset = tileset;
  }

  /** The look of the picture in a tile or a level word. */
  public Look of(int word) {
    Look look = looks[Tiles.picture(word)];
    if (look == null) {
      look = study(word & Tiles.PICTURE);
      looks[Tiles.picture(word)] = look;
    }
    return look;
  }

  int[] pixels(int word) {
    return tileset.pixels(word);
  }

  PixelEdge edge(int word, int side) {
    int index = 4 * Tiles.picture(word) + side;
    PixelEdge edge = edges[index];
    if (edge == null) {
      edge = PixelEdge.of(tileset.pixels(word), side);
      edges[index] = edge;
    }
    return edge;
  }

  private Look study(int picture) {
    int[] pixels = tileset.pixels(picture);
    int[] shown = new int[pixels.length];
    int count = 0;
    int colour = 0;
    int[] faces = new int[4];
    for (int i = 0; i < pixels.length; i++) {
      colour |= pixels[i] & 0xFFFFFF;
      if (shows(pixels[i])) {
        shown[count++] = pixels[i];
        faces[i % BLOCK < BLOCK / 2 ? LEFT : RIGHT]++;
        faces[i / BLOCK < BLOCK / 2 ? TOP : BOTTOM]++;
      }
    }
    int reached = 0;
    for (int side = 0; side < 4; side++) {
      reached |= edge(picture, side).isLit() ? 1 << side : 0;
    }
    Arrays.sort(shown, 0, count);
    int[] colours = new int[count / SAMPLE];
    BitSet colourSet = new BitSet();
    long colourBits = 0;
    for (int i = 0; i < colours.length; i++) {
      int sample = shown[i * SAMPLE + SAMPLE / 2];
      colours[i] = number(sample);
      colourSet.set(colours[i]);
      colourBits |= 1L << ((sample * 0x9E3779B1) >>> 26);
    }
    return new Look(
        tileset.opacity(picture),
        colour != 0,
        count,
        faces,
        reached,
        colours,
        colourSet,
        colourBits);
  }

  private synchronized int number(int colour) {
    return colourNumbers.add(colour);
  }

  private static boolean shows(int pixel) {
    return (pixel & 0xE0E0E0) != 0;
  }
}
