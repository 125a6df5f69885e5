package dev.reinject.exchange;

import dev.reinject.io.BadInputException;
import dev.reinject.io.FileNames;
import dev.reinject.io.Json;
import dev.reinject.io.OutputFile;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where each seed's row lies in some manifests. The rows stay on disk, so sorting, merging and
 * finding duplicates take the same little memory however many rooms a row has.
 */
public final class ManifestIndex {
  static final class RowLocation {
    final Path manifest;
    final long seed;
    final long offset;
    final int length;
    final boolean made;
    final RowFigures figures;

    /** Whether the file that the row names was looked for and not found. */
    boolean gone;

    /** Whether this run wrote the row, so that writing it again would give the same bytes. */
    boolean fresh;

    /** The first 64 bits of the SHA-256. */
    final long hash;

    /** The lowest seed with this hash. */
    long first;

    RowLocation(Path manifest, ManifestRow row, long offset, int length) {
      this.manifest = manifest;
      this.offset = offset;
      this.length = length;
      seed = row.seed();
      first = seed;
      made = row.sha256() != null;
      figures = RowFigures.of(row);
      hash = row.sha256() == null ? 0 : HexFormat.fromHexDigitsToLong(row.sha256(), 0, 16);
    }

    ManifestRow parse(byte[] line) {
      return Json.parse(line, manifest.toString(), ManifestRow.class);
    }

    boolean hasFile() {
      return made && !gone;
    }
  }

  interface Visitor {
    void visit(RowLocation entry, byte[] line) throws IOException;
  }

  private final NavigableMap<Long, RowLocation> bySeed = new TreeMap<>();

  /** Adds the rows of a batch's folder, and returns where the last whole one ends. */
  long addFolder(Path folder) {
    Path manifest = folder.resolve(Manifest.FILE_NAME);
    return Manifest.scan(
        manifest, (row, offset, length) -> add(new RowLocation(manifest, row, offset, length)));
  }

  /** As {@link #addFolder}, but a row counts as done only while its file is there. */
  public void addPart(Path folder) {
    Path manifest = folder.resolve(Manifest.FILE_NAME);
    Manifest.scan(
        manifest,
        (row, offset, length) -> {
          RowLocation entry = new RowLocation(manifest, row, offset, length);
          entry.gone = row.file() != null && !new File(folder.toFile(), row.file()).isFile();
          add(entry);
        });
  }

  /** Adds a row that has just been written. */
  void addFresh(Path manifest, ManifestRow row, long offset, int length) {
    RowLocation entry = new RowLocation(manifest, row, offset, length);
    entry.fresh = true;
    add(entry);
  }

  /** A later row replaces an earlier one, but one folder's failure never hides another's file. */
  private void add(RowLocation entry) {
    RowLocation old = bySeed.get(entry.seed);
    if (old == null || entry.hasFile() || !old.hasFile() || old.manifest.equals(entry.manifest)) {
      bySeed.put(entry.seed, entry);
    }
    requireRoomFor(0, -1);
  }

  /** The seeds that have a row; if {@code doneOnly}, without those whose file is gone. */
  public SeedSet seeds(boolean doneOnly) {
    SeedSet seeds = new SeedSet();
    bySeed.values().stream()
        .filter(entry -> !doneOnly || !entry.gone)
        .forEach(entry -> seeds.add(entry.seed, entry.seed));
    return seeds;
  }

  /** Checks that the index would stay within its limit with these seeds in it too. */
  void requireRoomFor(long first, long last) {
    long added =
        last < first ? 0 : last - first + 1 - bySeed.subMap(first, true, last, true).size();
    if (bySeed.size() + added > Manifest.MAX_ROWS) {
      throw new BadInputException(
          "A manifest holds at most " + Manifest.MAX_ROWS + " seeds. Use several folders.");
    }
  }

  /** The row of a seed, or null. */
  @Nullable ManifestRow row(long seed) throws IOException {
    RowLocation entry = bySeed.get(seed);
    if (entry == null) {
      return null;
    }
    try (RandomAccessFile in = new RandomAccessFile(entry.manifest.toFile(), "r")) {
      return entry.parse(read(in, entry));
    }
  }

  /**
   * Writes one manifest into a folder, in place of any that is there: by seed, with duplicates
   * marked. After this the index serves only for {@link #totals}.
   */
  public void writeInto(Path folder) {
    markDuplicates();
    OutputFile.untried(folder.resolve(Manifest.FILE_NAME), true, List.of())
        .write(out -> copyRows(folder, out));
  }

  /** The counts for the seeds from {@code first} to {@code last}, both included. */
  public BatchTotals totals(long first, long last) {
    List<RowLocation> rows =
        bySeed.subMap(first, true, last, true).values().stream().filter(row -> !row.gone).toList();
    List<RowLocation> made = rows.stream().filter(row -> row.made).toList();
    return new BatchTotals(
        made.stream().map(row -> row.figures).toList(),
        rows.size() - made.size(),
        (int) made.stream().filter(row -> row.first != row.seed).count(),
        terrains(first - 1) + made.size() - terrains(last));
  }

  /** How many different terrains the seeds up to one have. */
  private int terrains(long last) {
    long[] hashes =
        bySeed.headMap(last, true).values().stream()
            .filter(RowLocation::hasFile)
            .mapToLong(row -> row.figures.terrain())
            .sorted()
            .toArray();
    return (int)
        IntStream.range(0, hashes.length).filter(i -> i == 0 || hashes[i] != hashes[i - 1]).count();
  }

  private void markDuplicates() {
    List<RowLocation> byHash = new ArrayList<>(bySeed.values());
    byHash.removeIf(entry -> !entry.hasFile());
    // The sort is stable, so equal hashes stay in the order of their seeds.
    byHash.sort(Comparator.comparingLong(entry -> entry.hash));
    for (int i = 1; i < byHash.size(); i++) {
      if (byHash.get(i).hash == byHash.get(i - 1).hash) {
        byHash.get(i).first = byHash.get(i - 1).first;
      }
    }
  }

  private void copyRows(Path folder, OutputStream out) throws IOException {
    Map<Path, String> prefixes = new HashMap<>();
    eachRow(
        (entry, line) -> {
          if (!prefixes.containsKey(entry.manifest)) {
            prefixes.put(entry.manifest, prefix(folder, entry.manifest));
          }
          Long first = entry.first == entry.seed ? null : entry.first;
          String prefix = prefixes.get(entry.manifest);
          boolean same = entry.fresh && prefix.isEmpty() && first == null;
          out.write(same ? line : Manifest.line(entry.parse(line).placed(prefix, first)));
        });
  }

  /** Gives the line that counts for each seed, in order. */
  void eachRow(Visitor visitor) throws IOException {
    List<RowLocation> entries = new ArrayList<>(bySeed.values());
    for (int i = 0; i < entries.size(); ) {
      Path manifest = entries.get(i).manifest;
      try (RandomAccessFile in = new RandomAccessFile(manifest.toFile(), "r")) {
        for (; i < entries.size() && entries.get(i).manifest.equals(manifest); i++) {
          visitor.visit(entries.get(i), read(in, entries.get(i)));
        }
      }
    }
  }

  /** The way from a folder to a manifest's files, which is empty or ends in a slash. */
  private static String prefix(Path folder, Path manifest) throws IOException {
    Path way = folder.toRealPath().relativize(FileNames.real(manifest.resolveSibling(".")));
    String text = way.toString().replace(way.getFileSystem().getSeparator(), "/");
    return text.isEmpty() ? "" : text + "/";
  }

  private static byte[] read(RandomAccessFile in, RowLocation entry) throws IOException {
    byte[] line = new byte[entry.length];
    in.seek(entry.offset);
    in.readFully(line);
    return line;
  }
}
