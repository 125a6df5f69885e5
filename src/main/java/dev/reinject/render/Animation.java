package dev.reinject.render;

import dev.reinject.game.Rect;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a looping GIF. Frames are encoded as they arrive, each as the rectangle that changed, so
 * memory holds one picture and the encoded bytes.
 */
public final class Animation {
  private static final String FORMAT = "javax_imageio_gif_image_1.0";

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes);
  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private @Nullable Picture shown;
  private long ticks;

  /**
   * Appends a frame, which the caller may then draw on again. All must have the same size.
   *
   * @param duration in sixtieths of a second; browsers slow down frames shorter than 2
   */
  public void add(Picture frame, int duration) {
    Picture before = shown;
    if (before != null && (before.width() != frame.width() || before.height() != frame.height())) {
      throw new IllegalArgumentException("frames differ in size");
    }
    Rect box =
        before == null ? new Rect(0, 0, frame.width(), frame.height()) : changed(before, frame);
    BufferedImage image = image(frame.crop(box.x(), box.y(), box.width(), box.height()));
    // GIF counts hundredths; rounding the running total keeps the whole in time.
    long hundredths = (ticks + duration) * 100 / 60 - ticks * 100 / 60;
    try {
      if (before == null) {
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
      }
      ImageWriteParam param = writer.getDefaultWriteParam();
      param.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
      IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param);
      metadata.mergeTree(FORMAT, describe(box, hundredths, before == null));
      writer.writeToSequence(new IIOImage(image, null, metadata), param);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ticks += duration;
    shown = frame.copy();
  }

  /** Ends the animation, which must have a frame, and returns the GIF file. */
  public byte[] finish() {
    try (stream) {
      writer.endWriteSequence();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static Rect changed(Picture before, Picture after) {
    int width = after.width();
    Rect box = null;
    for (int y = 0; y < after.height(); y++) {
      int from = y * width;
      int first =
          Arrays.mismatch(before.pixels(), from, from + width, after.pixels(), from, from + width);
      if (first >= 0) {
        int last = width - 1;
        while (before.get(last, y) == after.get(last, y)) {
          last--;
        }
        Rect row = Rect.between(first, y, last, y);
        box = box == null ? row : box.union(row);
      }
    }
    return box == null ? Rect.at(0, 0) : box;
  }

  private static BufferedImage image(Picture picture) {
    Indexed indexed = Indexed.nearest(picture);
    int[] palette = Arrays.copyOf(indexed.palette(), 256);
    IndexColorModel colours =
        new IndexColorModel(8, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
    BufferedImage image =
        new BufferedImage(
            picture.width(), picture.height(), BufferedImage.TYPE_BYTE_INDEXED, colours);
    image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), indexed.indexes());
    return image;
  }

  private static IIOMetadataNode describe(Rect box, long hundredths, boolean first) {
    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    IIOMetadataNode place = child(root, "ImageDescriptor");
    place.setAttribute("imageLeftPosition", Integer.toString(box.x()));
    place.setAttribute("imageTopPosition", Integer.toString(box.y()));
    place.setAttribute("imageWidth", Integer.toString(box.width()));
    place.setAttribute("imageHeight", Integer.toString(box.height()));
    place.setAttribute("interlaceFlag", "FALSE");
    IIOMetadataNode control = child(root, "GraphicControlExtension");
    control.setAttribute("disposalMethod", "doNotDispose");
    control.setAttribute("userInputFlag", "FALSE");
    control.setAttribute("transparentColorFlag", "FALSE");
    control.setAttribute("transparentColorIndex", "0");
    control.setAttribute("delayTime", Long.toString(hundredths));
    if (first) {
      IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      loop.setUserObject(new byte[] {1, 0, 0}); // repeat for ever
    }
    return root;
  }

  private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    parent.appendChild(node);
    return node;
  }
}
