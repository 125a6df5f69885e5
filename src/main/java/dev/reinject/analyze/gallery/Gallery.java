package dev.reinject.analyze.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reinject.analyze.Measured;
import dev.reinject.analyze.Metric;
import dev.reinject.analyze.Row;
import dev.reinject.analyze.VariantSource;
import dev.reinject.analyze.experiment.ConditionSummary;
import dev.reinject.analyze.experiment.Statistic;
import dev.reinject.analyze.experiment.SummaryTable;
import dev.reinject.analyze.gallery.PageData.CardData;
import dev.reinject.analyze.gallery.PageData.FileData;
import dev.reinject.analyze.gallery.PageData.MetricData;
import dev.reinject.analyze.gallery.PageData.RoomData;
import dev.reinject.analyze.plot.RangePlot;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.render.Png;
import dev.reinject.render.RoomPainter;
import dev.reinject.render.RoomView;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One self-contained HTML page of pictures, routes, faults and measures. */
public final class Gallery {
  /** The limits keep the page small enough to open. A thousand of the largest room fit. */
  private static final int MAX_CARDS = 5000;

  private static final int MAX_BLOCKS = 13_000_000;
  private static final int MAX_REASONS = 12;
  private static final int FORMAT_VERSION = 1;

  private final Game original;
  private final Path folder;
  private final Map<Integer, List<Measured>> rooms = new LinkedHashMap<>();
  private final List<FileData> files = new ArrayList<>();
  private final Map<String, Integer> fileNumbers = new HashMap<>();
  private int cards;
  private int blocks;
  private int leftOut;

  /** A gallery in the original's graphics, whose links will work from {@code folder}. */
  public Gallery(Game original, Path folder) {
    this.original = original;
    this.folder = folder;
  }

  /**
   * Adds a card, unless the page is full. A room's original comes before its variants.
   *
   * @param broken the names of the rooms that are not playable in its file
   */
  public void add(Measured version, List<String> broken) {
    if (leftOut > 0 || cards == MAX_CARDS || blocks + version.level().cells() > MAX_BLOCKS) {
      leftOut++;
      return;
    }
    cards++;
    blocks += version.level().cells();
    rooms.computeIfAbsent(version.row().room().address(), unused -> new ArrayList<>()).add(version);
    VariantSource source = version.row().source();
    if (source != null && fileNumbers.putIfAbsent(source.file(), files.size()) == null) {
      String seed = source.seed() == null ? null : source.seed().toString();
      String link = link(Path.of(source.file()));
      files.add(new FileData(source.file(), link, seed, source.condition().name(), broken));
    }
  }

  /** How many rows did not fit. */
  public int leftOut() {
    return leftOut;
  }

  /** Draws every card and returns the page. This empties the gallery, to free its levels. */
  public String page(String counts, List<RangePlot> plots, List<ConditionSummary> summaries) {
    List<RoomData> drawn = new ArrayList<>();
    for (int address : List.copyOf(rooms.keySet())) {
      drawn.add(draw(Objects.requireNonNull(rooms.remove(address)), summaries));
    }
    Map<String, String> statistics = new LinkedHashMap<>();
    Stream.of(Statistic.values()).forEach(each -> statistics.put(each.column(), each.meaning()));
    return GalleryPage.of(
        new PageData(
            FORMAT_VERSION,
            counts,
            leftOut,
            Stream.of(Metric.values())
                .map(m -> new MetricData(m.column(), m.meaning(), m.decimals(), m.isYesOrNo()))
                .toList(),
            statistics,
            plots.stream().map(p -> List.of(p.across().column(), p.up().column())).toList(),
            summaries.stream().map(ConditionSummary::condition).distinct().toList(),
            table(summaries, null),
            files,
            drawn));
  }

  private static @Nullable SummaryTable table(List<ConditionSummary> all, @Nullable String room) {
    List<ConditionSummary> rows =
        all.stream().filter(summary -> Objects.equals(summary.room(), room)).toList();
    return rows.isEmpty() ? null : SummaryTable.of(rows);
  }

  private RoomData draw(List<Measured> versions, List<ConditionSummary> summaries) {
    Room room = versions.get(0).row().room();
    RoomView view = RoomView.of(original, room);
    Mosaic mosaic = new Mosaic();
    List<CardData> drawn = new ArrayList<>();
    for (Measured version : versions) {
      Row row = version.row();
      VariantSource source = row.source();
      List<Reason> reasons = Reason.of(version.findings()).stream().limit(MAX_REASONS).toList();
      drawn.add(
          new CardData(
              source == null ? null : fileNumbers.get(source.file()),
              Stream.of(Metric.values()).map(metric -> metric.format(row.get(metric))).toList(),
              version.route(),
              mosaic.add(RoomPainter.paint(view.with(version.level()))),
              changes(versions.get(0).level(), version.level()),
              reasons,
              version.findings().size() - reasons.stream().mapToInt(Reason::count).sum()));
    }
    return new RoomData(
        room.id(),
        room.name(),
        room.bounds().width(),
        room.bounds().height(),
        "data:image/png;base64," + Base64.getEncoder().encodeToString(Png.encode(mosaic.sheet())),
        table(summaries, room.id()),
        drawn);
  }

  private static int[] changes(Level before, Level after) {
    IntStream.Builder runs = IntStream.builder();
    boolean inChange = false;
    int start = 0;
    for (int cell = 0; cell < after.cells(); cell++) {
      boolean changed = after.differsInBlock(before, cell);
      if (changed != inChange) {
        runs.add(cell - start);
        start = cell;
        inChange = changed;
      }
    }
    return runs.add(after.cells() - start).build().toArray();
  }

  /** A relative URL, so that the folders can be moved together. */
  private String link(Path file) {
    Path from = folder.toAbsolutePath().normalize();
    Path to = file.toAbsolutePath().normalize();
    if (!Objects.equals(from.getRoot(), to.getRoot())) {
      return to.toUri().toString();
    }
    StringJoiner url = new StringJoiner("/", "./", "");
    for (Path name : from.relativize(to)) {
      url.add(URLEncoder.encode(name.toString(), UTF_8).replace("+", "%20"));
    }
    return url.toString();
  }
}
