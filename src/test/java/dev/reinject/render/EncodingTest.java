package dev.reinject.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import org.junit.jupiter.api.Test;

/** What we encode is decoded by the JDK's readers. */
class EncodingTest {
  @Test
  void pngKeepsEveryPixelOnBothSidesOfThePaletteLimit() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    for (int colours : new int[] {1, 2, 255, 256, 257, 5000}) {
      int[] palette = random.ints(colours).toArray();
      Picture picture = new Picture(97, 61, 0);
      for (int i = 0; i < picture.pixels().length; i++) {
        picture.pixels()[i] = palette[i < colours ? i : random.nextInt(colours)];
      }
      BufferedImage read = ImageIO.read(new ByteArrayInputStream(Png.encode(picture)));
      assertThat(pixels(read)).as("%d colours", colours).isEqualTo(picture.pixels());
    }
  }

  @Test
  void gifPlaysBackEachFrameAndKeepsTime() throws IOException {
    SplittableRandom random = new SplittableRandom(2);
    Picture frame = new Picture(64, 48, 0xFF102030);
    Animation animation = new Animation();
    List<Picture> frames = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      if (i % 5 != 4) {
        frame.fill(random.nextInt(64), random.nextInt(48), 9, 7, 0xFF000000 | random.nextInt());
      }
      animation.add(frame, 2);
      frames.add(frame.copy());
    }

    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(animation.finish())));
    assertThat(reader.getNumImages(true)).isEqualTo(30);
    BufferedImage screen = new BufferedImage(64, 48, BufferedImage.TYPE_INT_ARGB);
    int hundredths = 0;
    for (int i = 0; i < 30; i++) {
      IIOMetadataNode tree =
          (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
      BufferedImage part = reader.read(i);
      int left = number(tree, "ImageDescriptor", "imageLeftPosition");
      int top = number(tree, "ImageDescriptor", "imageTopPosition");
      screen.setRGB(left, top, part.getWidth(), part.getHeight(), pixels(part), 0, part.getWidth());
      assertThat(pixels(screen)).as("frame %d", i).isEqualTo(frames.get(i).pixels());
      hundredths += number(tree, "GraphicControlExtension", "delayTime");
    }
    assertThat(hundredths).isEqualTo(100);
  }

  @Test
  void gifOfTooManyColoursStaysClose() throws IOException {
    Picture frame = new Picture(64, 64, 0);
    for (int i = 0; i < 64 * 64; i++) {
      frame.pixels()[i] = 0xFF000000 | (i % 64) << 18 | (i / 64) << 10;
    }
    Animation animation = new Animation();
    animation.add(frame, 2);
    int[] read = pixels(ImageIO.read(new ByteArrayInputStream(animation.finish())));
    for (int i = 0; i < read.length; i++) {
      assertThat(read[i] & 0xF0F0F0).isEqualTo(frame.pixels()[i] & 0xF0F0F0);
    }
  }

  private static int number(IIOMetadataNode tree, String node, String attribute) {
    return Integer.parseInt(
        ((IIOMetadataNode) tree.getElementsByTagName(node).item(0)).getAttribute(attribute));
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
