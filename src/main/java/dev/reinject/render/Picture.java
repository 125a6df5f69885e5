package dev.reinject.render;

import java.util.Arrays;

/**
 * A grid of ARGB pixels to draw on. It uses no AWT, so it needs no display and gives the same
 * pixels everywhere. Drawing is clipped to the picture and blends by the colour's alpha.
 */
public final class Picture {
  private final int width;
  private final int height;
  private final int[] pixels;

  /** A picture filled with one colour; 0 is transparent. */
  public Picture(int width, int height, int argb) {
    this(width, height, new int[width * height]);
    if (argb != 0) {
      Arrays.fill(pixels, argb);
    }
  }

  /** Wraps, without copying, ARGB pixels in row-major order. */
  public Picture(int width, int height, int[] pixels) {
    if (width < 1 || height < 1 || pixels.length != width * height) {
      throw new IllegalArgumentException(pixels.length + " pixels for " + width + "x" + height);
    }
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The picture's own array, row-major. */
  public int[] pixels() {
    return pixels;
  }

  public int get(int x, int y) {
    return pixels[y * width + x];
  }

  Picture copy() {
    return new Picture(width, height, pixels.clone());
  }

  /** The given part as a new picture, black where it lies outside this one. */
  public Picture crop(int x, int y, int cropWidth, int cropHeight) {
    Picture part = new Picture(cropWidth, cropHeight, 0xFF000000);
    part.paste(this, -x, -y);
    return part;
  }

  /** Copies another picture over this one, with its top left at (x, y). No blending. */
  public void paste(Picture source, int x, int y) {
    int left = Math.max(0, x);
    int count = Math.min(width, x + source.width) - left;
    int bottom = Math.min(height, y + source.height);
    for (int row = Math.max(0, y); count > 0 && row < bottom; row++) {
      int from = (row - y) * source.width + left - x;
      System.arraycopy(source.pixels, from, pixels, row * width + left, count);
    }
  }

  public void plot(int x, int y, int argb) {
    if (x >= 0 && y >= 0 && x < width && y < height) {
      pixels[y * width + x] = blend(pixels[y * width + x], argb);
    }
  }

  public void fill(int x, int y, int fillWidth, int fillHeight, int argb) {
    int left = Math.max(0, x);
    int right = Math.min(width, x + fillWidth);
    int bottom = Math.min(height, y + fillHeight);
    for (int row = Math.max(0, y); row < bottom; row++) {
      for (int at = row * width + left; at < row * width + right; at++) {
        pixels[at] = blend(pixels[at], argb);
      }
    }
  }

  /** A one-pixel frame just inside the rectangle. */
  void outline(int x, int y, int boxWidth, int boxHeight, int argb) {
    fill(x, y, boxWidth, 1, argb);
    fill(x, y + boxHeight - 1, boxWidth, 1, argb);
    fill(x, y + 1, 1, boxHeight - 2, argb);
    fill(x + boxWidth - 1, y + 1, 1, boxHeight - 2, argb);
  }

  /** A line drawn with a square pen. The pen overlaps itself, so use an opaque colour. */
  public void line(int x0, int y0, int x1, int y1, int pen, int argb) {
    int steps = Math.max(1, Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)));
    for (int i = 0; i <= steps; i++) {
      int x = x0 + Math.round((x1 - x0) * i / (float) steps);
      int y = y0 + Math.round((y1 - y0) * i / (float) steps);
      fill(x - pen / 2, y - pen / 2, pen, pen, argb);
    }
  }

  public void disc(int centreX, int centreY, int radius, int argb) {
    for (int dy = -radius; dy <= radius; dy++) {
      int reach = (int) Math.sqrt(radius * radius + radius - dy * dy);
      fill(centreX - reach, centreY + dy, 2 * reach + 1, 1, argb);
    }
  }

  /** Each square of {@code factor} pixels a side as its mean colour, opaque. */
  Picture shrunk(int factor) {
    if (factor == 1) {
      return this;
    }
    Picture small = new Picture(width / factor, height / factor, 0);
    int count = factor * factor;
    for (int y = 0; y < small.height; y++) {
      for (int x = 0; x < small.width; x++) {
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int row = y * factor; row < (y + 1) * factor; row++) {
          for (int at = row * width + x * factor, end = at + factor; at < end; at++) {
            red += pixels[at] >> 16 & 0xFF;
            green += pixels[at] >> 8 & 0xFF;
            blue += pixels[at] & 0xFF;
          }
        }
        small.pixels[y * small.width + x] =
            0xFF000000 | (red / count) << 16 | (green / count) << 8 | blue / count;
      }
    }
    return small;
  }

  /** {@code over} laid on {@code under}, in proportion to its alpha. */
  public static int blend(int under, int over) {
    int alpha = over >>> 24;
    if (alpha == 0xFF) {
      return over;
    }
    int rest = 0x100 - alpha;
    int redBlue = ((under & 0xFF00FF) * rest + (over & 0xFF00FF) * alpha) >>> 8;
    int green = ((under & 0xFF00) * rest + (over & 0xFF00) * alpha) >>> 8;
    return Math.max(under >>> 24, alpha) << 24 | (redBlue & 0xFF00FF) | (green & 0xFF00);
  }
}
