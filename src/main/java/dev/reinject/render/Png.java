package dev.reinject.render;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.reinject.io.Hashes;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Encodes pictures as PNG. Tile art has few colours and repeats exactly, so a palette and
 * unfiltered rows come out both smaller and several times faster than ImageIO's general encoder.
 */
public final class Png {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
  private static final byte INDEXED = 3;
  private static final byte RGB = 2;
  private static final byte RGBA = 6;

  /** The last of zlib's greedy levels; the lazy ones take twice as long on tile art. */
  private static final int EFFORT = 3;

  private Png() {}

  public static byte[] encode(Picture picture) {
    Indexed indexed = Indexed.exact(picture).orElse(null);
    int width = picture.width();
    ByteBuffer row = ByteBuffer.allocate(1 + width * (indexed == null ? 4 : 1));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (RowWriter png =
        new RowWriter(out, width, picture.height(), indexed == null ? RGBA : INDEXED)) {
      if (indexed != null) {
        palette(out, indexed.palette());
      }
      for (int y = 0; y < picture.height(); y++) {
        row.position(1); // after filter type 0
        if (indexed != null) {
          row.put(indexed.indexes(), y * width, width);
        } else {
          for (int x = 0; x < width; x++) {
            row.putInt(Integer.rotateLeft(picture.get(x, y), 8));
          }
        }
        png.zlib.write(row.array());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /** Begins an opaque picture that is too large to hold. */
  static RowWriter inRows(OutputStream out, int width, int height) throws IOException {
    return new RowWriter(out, width, height, RGB);
  }

  /** Takes a picture's rows from the top. Closing it ends the file, and leaves the stream open. */
  static final class RowWriter implements Closeable {
    private final OutputStream out;
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private final Deflater deflater = new Deflater(EFFORT);
    private final OutputStream zlib = new DeflaterOutputStream(packed, deflater, 1 << 14);

    private RowWriter(OutputStream out, int width, int height, byte colourType) throws IOException {
      this.out = out;
      out.write(SIGNATURE);
      ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
      chunk(out, "IHDR", header.put((byte) 8).put(colourType).array());
    }

    /** Adds the rows of a band that is as wide as the picture. */
    void add(Picture band) throws IOException {
      byte[] row = new byte[1 + 3 * band.width()]; // after filter type 0
      for (int y = 0; y < band.height(); y++) {
        for (int x = 0; x < band.width(); x++) {
          int pixel = band.get(x, y);
          row[3 * x + 1] = (byte) (pixel >> 16);
          row[3 * x + 2] = (byte) (pixel >> 8);
          row[3 * x + 3] = (byte) pixel;
        }
        zlib.write(row);
      }
      emit("IDAT");
    }

    private void emit(String type) throws IOException {
      chunk(out, type, packed.toByteArray());
      packed.reset();
    }

    @Override
    public void close() throws IOException {
      zlib.close();
      deflater.end();
      emit("IDAT");
      emit("IEND");
    }
  }

  private static void palette(OutputStream out, int[] colours) throws IOException {
    ByteBuffer rgb = ByteBuffer.allocate(3 * colours.length);
    ByteBuffer alpha = ByteBuffer.allocate(colours.length);
    boolean opaque = true;
    for (int argb : colours) {
      rgb.put((byte) (argb >> 16)).putShort((short) argb);
      alpha.put((byte) (argb >> 24));
      opaque &= argb >>> 24 == 0xFF;
    }
    chunk(out, "PLTE", rgb.array());
    if (!opaque) {
      chunk(out, "tRNS", alpha.array());
    }
  }

  private static void chunk(OutputStream out, String type, byte[] data) throws IOException {
    ByteBuffer chunk = ByteBuffer.allocate(12 + data.length);
    chunk.putInt(data.length).put(type.getBytes(US_ASCII)).put(data);
    int crc = Hashes.crc32Value(ByteBuffer.wrap(chunk.array(), 4, 4 + data.length));
    out.write(chunk.putInt(crc).array());
  }
}
