package dev.reinject.analyze;

import dev.reinject.io.BadInputException;
import dev.reinject.render.Picture;
import dev.reinject.render.PixelFont;
import java.math.BigDecimal;
import java.util.List;

/** An expressive-range plot: how many variants fall in each bin of two metrics. */
public record RangePlot(Metric across, Metric up) {
  /** The usual pair of the literature, then those that say most about these rooms. */
  public static final List<RangePlot> USUAL =
      List.of(
          new RangePlot(Metric.LINEARITY, Metric.LENIENCY),
          new RangePlot(Metric.DENSITY, Metric.ROUTE_LENGTH),
          new RangePlot(Metric.NEW_FLOOR, Metric.PATTERN_KL),
          new RangePlot(Metric.BOT_FRAMES, Metric.BOT_DAMAGE));

  private static final int BINS = 30;
  private static final int BIN = 16;
  private static final int SIDE = BINS * BIN;
  private static final int LEFT = 88;
  private static final int TOP = 48;
  private static final int PAPER = 0xFFFFFFFF;
  private static final int GRID = 0xFFE4E6EC;
  private static final int INK = 0xFF202430;
  private static final int FEW = 0xFFB4D8F0;
  private static final int MANY = 0x082060;
  private static final int ORIGINAL = 0xFFE85810;

  /** Reads two column names with a comma between them. */
  public static RangePlot parse(String text) {
    String[] names = text.split(",", -1);
    if (names.length != 2) {
      throw new BadInputException(
          "The plot \"" + text + "\" must be two columns, such as linearity,leniency.");
    }
    return new RangePlot(Metric.parse(names[0]), Metric.parse(names[1]));
  }

  public String fileName() {
    return "range-" + across.column() + "-" + up.column() + ".png";
  }

  /** The rows that have both metrics; none if all are originals at 0, which shows nothing. */
  public List<Row> plottable(List<Row> rows) {
    List<Row> both =
        rows.stream().filter(row -> !Double.isNaN(row.get(across) + row.get(up))).toList();
    boolean blank =
        both.stream().allMatch(row -> row.isOriginal() && row.get(across) + row.get(up) == 0);
    return blank ? List.of() : both;
  }

  /** Draws rows that are {@link #plottable}: variants as a heat map, originals as rings. */
  public Picture draw(List<Row> rows) {
    Axis xs = Axis.over(rows, across);
    Axis ys = Axis.over(rows, up);
    Picture plot = new Picture(LEFT + SIDE + 112, TOP + SIDE + 72, PAPER);
    axes(plot, xs, ys);
    int[] counts = new int[BINS * BINS];
    int most = 0;
    int variants = 0;
    for (Row row : rows) {
      if (!row.isOriginal()) {
        int bin = ys.pixel(row.get(up)) / BIN * BINS + xs.pixel(row.get(across)) / BIN;
        most = Math.max(most, ++counts[bin]);
        variants++;
      }
    }
    for (int bin = 0; bin < counts.length; bin++) {
      if (counts[bin] > 0) {
        int y = TOP + SIDE - (bin / BINS + 1) * BIN;
        plot.fill(LEFT + bin % BINS * BIN, y, BIN, BIN, shade(counts[bin], most));
      }
    }
    plot.outline(LEFT - 1, TOP - 1, SIDE + 2, SIDE + 2, INK);
    for (Row row : rows) {
      if (row.isOriginal()) {
        ring(plot, LEFT + xs.pixel(row.get(across)), TOP + SIDE - 1 - ys.pixel(row.get(up)));
      }
    }
    legend(plot, variants, most);
    return plot;
  }

  private void axes(Picture plot, Axis xs, Axis ys) {
    for (int tick = 0; tick <= xs.ticks(); tick++) {
      int x = LEFT + tick * SIDE / xs.ticks();
      plot.fill(x, TOP, 1, SIDE + 6, GRID);
      centred(plot, xs.label(tick), x, TOP + SIDE + 12);
    }
    for (int tick = 0; tick <= ys.ticks(); tick++) {
      int y = TOP + SIDE - tick * SIDE / ys.ticks();
      plot.fill(LEFT - 6, y, SIDE + 6, 1, GRID);
      String label = ys.label(tick);
      PixelFont.draw(plot, label, LEFT - 10 - PixelFont.width(label, 2), y - 7, 2, INK);
    }
    centred(plot, across.column(), LEFT + SIDE / 2, TOP + SIDE + 42);
    PixelFont.draw(plot, up.column(), 12, 14, 2, INK);
  }

  private static void legend(Picture plot, int variants, int most) {
    int x = LEFT + SIDE + 16;
    ring(plot, x + 6, TOP + 6);
    PixelFont.draw(plot, "original", x, TOP + 18, 2, INK);
    if (variants > 0) {
      int top = TOP + 96;
      int height = 160;
      PixelFont.draw(plot, "variants", x, top - 26, 2, INK);
      for (int y = 0; y < height; y++) {
        plot.fill(x, top + y, BIN, 1, shade(most - (most - 1.0) * y / (height - 1), most));
      }
      PixelFont.draw(plot, Integer.toString(most), x + 22, top, 2, INK);
      PixelFont.draw(plot, "1", x + 22, top + height - 14, 2, INK);
      String total = "n = " + variants;
      PixelFont.draw(plot, total, LEFT + SIDE - PixelFont.width(total, 2), 14, 2, INK);
    }
  }

  private static int shade(double count, int most) {
    int alpha = (int) (255 * Math.sqrt((count - 1) / Math.max(1, most - 1)));
    return Picture.blend(FEW, alpha << 24 | MANY);
  }

  private static void ring(Picture plot, int x, int y) {
    plot.disc(x, y, 5, ORIGINAL);
    plot.disc(x, y, 2, PAPER);
  }

  private static void centred(Picture plot, String text, int x, int y) {
    PixelFont.draw(plot, text, x - PixelFont.width(text, 2) / 2, y, 2, INK);
  }

  /** A range of whole steps of a round size that covers a metric's values. */
  private record Axis(BigDecimal step, long first, int ticks) {
    private static final int MOST_TICKS = 6;

    static Axis over(List<Row> rows, Metric metric) {
      double low = rows.stream().mapToDouble(row -> row.get(metric)).min().orElseThrow();
      double high = rows.stream().mapToDouble(row -> row.get(metric)).max().orElseThrow();
      for (int exponent = low == high || low + high > 20 ? 0 : -3; ; exponent++) {
        for (int digit : new int[] {1, 2, 5}) {
          BigDecimal step = BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent);
          long first = (long) Math.floor(low / step.doubleValue());
          long ticks = (long) Math.ceil(high / step.doubleValue()) - first;
          if (ticks <= MOST_TICKS) {
            return new Axis(step, first, (int) Math.max(1, ticks));
          }
        }
      }
    }

    int pixel(double value) {
      return Math.min(SIDE - 1, (int) ((value / step.doubleValue() - first) * SIDE / ticks));
    }

    String label(int tick) {
      return step.multiply(BigDecimal.valueOf(first + tick)).toPlainString();
    }
  }
}
