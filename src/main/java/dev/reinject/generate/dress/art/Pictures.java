package dev.reinject.generate.dress.art;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.game.tile.Tileset;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;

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

  private static final int SEGMENTS = 4;

  /** How deep a strip is compared at a join, and how deep a face may lie and still be seen. */
  private static final int EDGE = 2;

  private static final int FACE = 8;

  /** What an opaque pixel adds to an edge, so that black is not the same as a gap. */
  private static final int OPAQUE = 24;

  /**
   * One picture.
   *
   * @param coloured whether any pixel is not quite black
   * @param shown pixels that are neither transparent nor nearly black; {@code faces} has those by a
   *     side
   * @param edges by side, the sums of red, green, blue and cover along it
   * @param colours a sample of the pixels on show
   */
  public record Look(
      int opacity, boolean coloured, int shown, int[] faces, int[][] edges, int[] colours) {
    public boolean visible() {
      return shown >= FAINT;
    }

    boolean hasFace(int side) {
      return faces[side] >= FAINT;
    }

    /** Whether something is drawn right up to a side. */
    public boolean reaches(int side) {
      int light = 0;
      for (int i = 0; i < edges[side].length; i++) {
        light += i % 4 == 3 ? 0 : edges[side][i];
      }
      return light > 0;
    }
  }

  private final Tileset tileset;
  private final AtomicReferenceArray<Look> looks = new AtomicReferenceArray<>(Tiles.PICTURE + 1);

  Pictures(Tileset tileset) {
    this.tileset = tileset;
  }

  /** The look of the picture in a tile or a level word. */
  public Look of(int word) {
    Look look = looks.get(word & Tiles.PICTURE);
    if (look == null) {
      look = study(word & Tiles.PICTURE);
      looks.set(word & Tiles.PICTURE, look);
    }
    return look;
  }

  int[] pixels(int word) {
    return tileset.pixels(word);
  }

  /** How unlike two edges are, in percent (the Bray-Curtis dissimilarity). */
  public static int distance(int[] first, int[] second) {
    int difference = 0;
    int total = 1;
    for (int i = 0; i < first.length; i++) {
      difference += Math.abs(first[i] - second[i]);
      total += first[i] + second[i];
    }
    return 100 * difference / total;
  }

  private Look study(int picture) {
    int[] pixels = tileset.pixels(picture);
    int shown = 0;
    int[] faces = new int[4];
    int[][] edges = new int[4][4 * SEGMENTS];
    for (int i = 0; i < pixels.length; i++) {
      int pixel = pixels[i];
      shown += shows(pixel) ? 1 : 0;
      for (int side = 0; side < 4 && pixel != 0; side++) {
        int across = side < TOP ? i % BLOCK : i / BLOCK;
        int along = side < TOP ? i / BLOCK : i % BLOCK;
        int depth = side % 2 == 0 ? across : BLOCK - 1 - across;
        faces[side] += depth < FACE && shows(pixel) ? 1 : 0;
        if (depth < EDGE) {
          int at = 4 * (along * SEGMENTS / BLOCK);
          edges[side][at] += pixel >> 16 & 0xFF;
          edges[side][at + 1] += pixel >> 8 & 0xFF;
          edges[side][at + 2] += pixel & 0xFF;
          edges[side][at + 3] += OPAQUE;
        }
      }
    }
    return new Look(
        tileset.opacity(picture),
        Arrays.stream(pixels).anyMatch(pixel -> (pixel & 0xFFFFFF) != 0),
        shown,
        faces,
        edges,
        sample(pixels));
  }

  private static boolean shows(int pixel) {
    return (pixel & 0xE0E0E0) != 0;
  }

  private static int[] sample(int[] pixels) {
    int[] sorted = Arrays.stream(pixels).filter(Pictures::shows).sorted().toArray();
    int[] colours = new int[sorted.length / SAMPLE];
    Arrays.setAll(colours, i -> sorted[i * SAMPLE + SAMPLE / 2]);
    return colours;
  }
}
