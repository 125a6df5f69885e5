package dev.reinject.analyze.gallery;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.render.Picture;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Cuts many pictures of one room into blocks and keeps each distinct block once. Variants share
 * most of theirs, so a thousand pictures cost one sheet and short lists of numbers.
 */
final class Mosaic {
  /** Blocks to a row of the sheet; the page's script has the same number. */
  private static final int COLUMNS = 128;

  /** By pixels. Unlike arrays, buffers are equal if their contents are. */
  private final Map<IntBuffer, Integer> numbers = new HashMap<>();

  private int[] first = new int[0];

  /**
   * Adds a picture and returns its blocks' numbers in reading order. After the first picture, -n
   * stands for n blocks that are the same as the first's.
   */
  int[] add(Picture picture) {
    int width = picture.width() / BLOCK;
    int[] blocks = new int[width * picture.height() / BLOCK];
    for (int cell = 0; cell < blocks.length; cell++) {
      int[] pixels =
          picture.crop(cell % width * BLOCK, cell / width * BLOCK, BLOCK, BLOCK).pixels();
      blocks[cell] = numbers.computeIfAbsent(IntBuffer.wrap(pixels), unused -> numbers.size());
    }
    if (first.length == 0) {
      first = blocks;
      return blocks;
    }
    int[] brief = new int[blocks.length];
    int length = 0;
    for (int cell = 0; cell < blocks.length; cell++) {
      if (blocks[cell] != first[cell]) {
        brief[length++] = blocks[cell];
      } else if (length > 0 && brief[length - 1] < 0) {
        brief[length - 1]--;
      } else {
        brief[length++] = -1;
      }
    }
    return Arrays.copyOf(brief, length);
  }

  /** The distinct blocks, in the order of their numbers. */
  Picture sheet() {
    int rows = (numbers.size() + COLUMNS - 1) / COLUMNS;
    Picture sheet = new Picture(COLUMNS * BLOCK, rows * BLOCK, 0xFF000000);
    numbers.forEach(
        (pixels, i) -> {
          Picture piece = new Picture(BLOCK, BLOCK, pixels.array());
          sheet.paste(piece, i % COLUMNS * BLOCK, i / COLUMNS * BLOCK);
        });
    return sheet;
  }
}
