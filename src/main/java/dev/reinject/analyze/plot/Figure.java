package dev.reinject.analyze.plot;

import dev.reinject.io.Hex;
import dev.reinject.io.Text;
import dev.reinject.render.Picture;
import dev.reinject.render.PixelFont;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Boxes, dots and labels on white paper, which come out alike as a picture and as SVG. */
public final class Figure {
  static final int PAPER = 0xFFFFFFFF;
  static final int GRID = 0xFFE4E6EC;
  static final int INK = 0xFF202430;

  private static final int FONT_SCALE = 2;

  /** From the top of a capital letter to the baseline. */
  private static final int ASCENT = 14;

  /** At this many pixels to the inch, labels print at 7.2 points and three panels span a page. */
  private static final int PIXELS_PER_INCH = 200;

  private static final String SVG_FONT_SIZE = "20";

  /** Which point of a label its x names. The names are SVG's. */
  enum Anchor {
    START,
    MIDDLE,
    END
  }

  /** An element of the SVG, with the name and value of each attribute in turn. */
  private record SvgElement(String tag, @Nullable String text, List<Object> attributes) {}

  private final String title;
  private final Picture picture;
  private final List<SvgElement> elements = new ArrayList<>();

  /** The title is not drawn, since a paper has its own caption. */
  Figure(String title, int width, int height) {
    this.title = title;
    picture = new Picture(width, height, 0);
    box(0, 0, width, height, PAPER);
  }

  void box(int x, int y, int boxWidth, int boxHeight, int argb) {
    picture.fill(x, y, boxWidth, boxHeight, argb);
    add("rect", null, "x", x, "y", y, "width", boxWidth, "height", boxHeight, "fill", colour(argb));
  }

  /** A line around an area. */
  void frame(int x, int y, int areaWidth, int areaHeight) {
    box(x - 1, y - 1, areaWidth + 2, 1, INK);
    box(x - 1, y + areaHeight, areaWidth + 2, 1, INK);
    box(x - 1, y, 1, areaHeight, INK);
    box(x + areaWidth, y, 1, areaHeight, INK);
  }

  void dot(int x, int y, int radius, int argb) {
    picture.disc(x, y, radius, argb);
    add("circle", null, "cx", x, "cy", y, "r", radius, "fill", colour(argb));
  }

  void text(String text, int x, int baseline, Anchor anchor) {
    int left = x - widthOf(text) * anchor.ordinal() / 2;
    PixelFont.draw(picture, text, left, baseline - ASCENT, FONT_SCALE, INK);
    add("text", text, "x", x, "y", baseline, "text-anchor", Text.word(anchor));
  }

  /** Text that reads from the bottom up. */
  void uprightText(String text, int baseline, int middle) {
    Picture level = new Picture(widthOf(text), PixelFont.HEIGHT * FONT_SCALE, PAPER);
    PixelFont.draw(level, text, 0, 0, FONT_SCALE, INK);
    for (int y = 0; y < level.height(); y++) {
      for (int x = 0; x < level.width(); x++) {
        picture.plot(baseline - ASCENT + y, middle + level.width() / 2 - x, level.get(x, y));
      }
    }
    String turn = "translate(" + baseline + " " + middle + ") rotate(-90)";
    add("text", text, "transform", turn, "text-anchor", Text.word(Anchor.MIDDLE));
  }

  private void add(String tag, @Nullable String text, Object... attributes) {
    elements.add(new SvgElement(tag, text, List.of(attributes)));
  }

  /** A grid line through an area at each tick of an axis that runs across it, with its label. */
  void gridAcross(Axis axis, int x, int y, int areaWidth, int areaHeight) {
    for (int tick = 0; tick <= axis.ticks(); tick++) {
      int at = x + tick * areaWidth / axis.ticks();
      box(at, y, 1, areaHeight + 6, GRID);
      text(axis.label(tick), at, y + areaHeight + 26, Anchor.MIDDLE);
    }
  }

  /** In the picture's font, which is about as wide as the SVG's. */
  static int widthOf(String text) {
    return PixelFont.width(text, FONT_SCALE);
  }

  /** The end of a text that is too wide, since that is where the names of conditions differ. */
  static String fitted(String text, int most) {
    String fitted = text;
    for (int from = 0; widthOf(fitted) > most; fitted = "..." + text.substring(from)) {
      from = text.offsetByCodePoints(from, 1);
    }
    return fitted;
  }

  public Picture picture() {
    return picture;
  }

  /** Plain shapes and real text, with no script, style sheet or bitmap, in UTF-8. */
  public byte[] svg() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      XMLStreamWriter svg =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      svg.writeStartDocument("UTF-8", "1.0");
      svg.writeStartElement("svg");
      svg.writeDefaultNamespace("http://www.w3.org/2000/svg");
      attributes(svg, "width", inches(picture.width()), "height", inches(picture.height()));
      attributes(
          svg, "viewBox", "0 0 " + picture.width() + " " + picture.height(), "fill", colour(INK));
      attributes(svg, "font-family", "Helvetica, Arial, sans-serif", "font-size", SVG_FONT_SIZE);
      write(svg, new SvgElement("title", title, List.of()));
      for (SvgElement element : elements) {
        svg.writeCharacters("\n");
        write(svg, element);
      }
      svg.writeEndDocument();
      svg.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return out.toByteArray();
  }

  private static void write(XMLStreamWriter svg, SvgElement element) throws XMLStreamException {
    if (element.text == null) {
      svg.writeEmptyElement(element.tag);
      attributes(svg, element.attributes.toArray());
    } else {
      svg.writeStartElement(element.tag);
      attributes(svg, element.attributes.toArray());
      svg.writeCharacters(printable(element.text));
      svg.writeEndElement();
    }
  }

  private static void attributes(XMLStreamWriter svg, Object... namesAndValues)
      throws XMLStreamException {
    for (int i = 0; i < namesAndValues.length; i += 2) {
      svg.writeAttribute(namesAndValues[i].toString(), namesAndValues[i + 1].toString());
    }
  }

  /** A folder's name may hold characters that XML has no way to write. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
  }

  private static String inches(int pixels) {
    return (double) pixels / PIXELS_PER_INCH + "in";
  }

  private static String colour(int argb) {
    return "#" + Hex.of(argb & 0xFFFFFF, 6);
  }
}
