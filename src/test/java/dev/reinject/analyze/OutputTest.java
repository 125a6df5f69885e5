package dev.reinject.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.render.Picture;
import dev.reinject.sample.SampleImage;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class OutputTest {
  private static final RangePlot PLOT = new RangePlot(Metric.DENSITY, Metric.LENIENCY);

  @Test
  void namesStayTextInTheCsv() {
    for (String start : List.of("=", "+", "-", "@", "\t=", "\r-")) {
      assertThat(csv(start + "SUM(1,\"2\").bps"))
          .contains(",\"'" + start + "SUM(1,\"\"2\"\").bps\",-7,");
    }
    assertThat(csv("größe\n=1.bps")).contains(",\"größe\n=1.bps\",-7,,0.2500,0.5000,,");
  }

  @Test
  void aPlotPutsHighValuesUpAndToTheRightAndShadesByCount() {
    List<Row> rows = List.of(row("a", 0, 0), row("b", 1, 1), row("c", 1, 1), row("d", 1, 0));
    Picture plot = PLOT.draw(rows);
    int topLeft = plot.get(96, 56) & 0xFF;
    int topRight = plot.get(560, 56) & 0xFF;
    int bottomLeft = plot.get(96, 520) & 0xFF;
    assertThat(topLeft).isEqualTo(0xFF);
    assertThat(bottomLeft).isLessThan(topLeft).isEqualTo(plot.get(560, 520) & 0xFF);
    assertThat(topRight).isLessThan(bottomLeft);
  }

  @Test
  void aPlotTakesValuesOfAnySizeAndSpread() {
    SplittableRandom random = new SplittableRandom(3);
    for (int trial = 0; trial < 200; trial++) {
      double low = random.nextInt(1000) * Math.pow(10, random.nextInt(-4, 3));
      double high = low + random.nextInt(4) * Math.pow(10, random.nextInt(-6, 4));
      Picture plot = PLOT.draw(List.of(row("a", low, high), row("b", high, low)));
      assertThat(plot.crop(88, 48, 480, 480).pixels()).containsAnyOf(0xFFB4D8F0, 0xFF082060);
    }
  }

  private static String csv(String file) {
    return new String(Csv.of(List.of(row(file, 0.25, 0.5))), UTF_8);
  }

  private static Row row(String file, double density, double leniency) {
    double[] values = new double[Metric.values().length];
    Arrays.fill(values, Double.NaN);
    values[Metric.DENSITY.ordinal()] = density;
    values[Metric.LENIENCY.ordinal()] = leniency;
    return new Row(SampleImage.game().rooms().get(0), file, -7L, values);
  }
}
