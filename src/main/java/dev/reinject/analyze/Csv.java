package dev.reinject.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Objects;

/** Writes rows as CSV (RFC 4180) in UTF-8. */
public final class Csv {
  private static final int FORMAT_VERSION = 1;

  private Csv() {}

  public static byte[] of(List<Row> rows) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    StringBuilder line = new StringBuilder("room,name,variant,seed");
    for (Metric metric : Metric.values()) {
      line.append(',').append(metric.column());
    }
    out.writeBytes(line.append(",format_version\r\n").toString().getBytes(UTF_8));
    for (Row row : rows) {
      line.setLength(0);
      line.append(row.room().id()).append(',').append(text(row.room().name())).append(',');
      line.append(text(Objects.toString(row.file(), "original"))).append(',');
      line.append(Objects.toString(row.seed(), ""));
      for (Metric metric : Metric.values()) {
        line.append(',').append(metric.format(row.get(metric)));
      }
      line.append(',').append(FORMAT_VERSION).append("\r\n");
      out.writeBytes(line.toString().getBytes(UTF_8));
    }
    return out.toByteArray();
  }

  /** A spreadsheet runs a cell that starts like a formula, quoted or not, unless ' comes first. */
  private static String text(String value) {
    String start = value.stripLeading();
    boolean formula = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0;
    return '"' + (formula ? "'" : "") + value.replace("\"", "\"\"") + '"';
  }
}
