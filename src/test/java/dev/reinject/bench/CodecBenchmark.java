package dev.reinject.bench;

import dev.reinject.game.Game;
import dev.reinject.lz5.Lz5Decoder;
import dev.reinject.lz5.Lz5Encoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** LC_LZ5 on every level of the ROM, and on inputs that are hard for a match finder. */
@State(Scope.Thread)
public class CodecBenchmark {
  private static final String LEVELS = "levels";
  private static final List<String> KINDS = List.of("run", "noise", "two-letter", "sparse");

  /** {@code levels}, or a kind and a size in KiB, such as {@code noise 64}. */
  @Param(LEVELS)
  public String input;

  private List<byte[]> data;
  private List<byte[]> streams;

  @Setup
  public void load() {
    data = data(input);
    streams = data.stream().map(Lz5Encoder::encode).toList();
  }

  @Benchmark
  public int compress() {
    return data.stream().mapToInt(bytes -> Lz5Encoder.encode(bytes).length).sum();
  }

  @Benchmark
  public int size() {
    return data.stream().mapToInt(Lz5Encoder::size).sum();
  }

  @Benchmark
  public int decompress() {
    return streams.stream().mapToInt(stream -> Lz5Decoder.decode(stream, 0).data().length).sum();
  }

  /** The peer gets a file for each input, and prints the bytes and milliseconds for them all. */
  static void report(Peer peer, Path scratch) throws IOException {
    for (int warmUp = 0; warmUp < 2; warmUp++) {
      millis("compress", LEVELS);
    }
    System.out.println(
        "| Input | Bytes | Compressed | ms | MB/s | Peer's bytes | Peer ms | Ratio |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|");
    row(LEVELS, peer, scratch);
    double megabytes = length(data(LEVELS)) / 1e6;
    double size = megabytes * 1000 / millis("size", LEVELS);
    double decompress = megabytes * 1000 / millis("decompress", LEVELS);
    for (String kind : KINDS) {
      row(kind + " 16", peer, scratch);
      row(kind + " 64", peer, scratch);
    }
    Bench.print("%nLevels, size alone: %.0f MB/s. Decompression: %.0f MB/s.%n", size, decompress);
  }

  private static void row(String input, Peer peer, Path scratch) throws IOException {
    List<byte[]> data = data(input);
    double millis = millis("compress", input);
    int compressed = data.stream().mapToInt(Lz5Encoder::size).sum();
    Bench.print(
        "| %s | %d | %d | %.3f | %.0f |",
        input, length(data), compressed, millis, length(data) / millis / 1000);
    List<Path> files = new ArrayList<>();
    for (byte[] bytes : data) {
      files.add(Files.write(scratch.resolve(files.size() + ".bin"), bytes));
    }
    peer.run(files)
        .ifPresentOrElse(
            said -> Bench.print(" %.0f | %.2f | %.1f |%n", said[0], said[1], said[1] / millis),
            () -> System.out.println(" | | |"));
  }

  private static double millis(String method, String input) {
    return CpuTime.of(CodecBenchmark.class, method, "input", input);
  }

  private static int length(List<byte[]> data) {
    return data.stream().mapToInt(bytes -> bytes.length).sum();
  }

  private static List<byte[]> data(String input) {
    if (input.equals(LEVELS)) {
      Game game = Bench.game();
      return game.rooms().stream()
          .flatMap(room -> room.blobs().stream())
          .distinct()
          .map(address -> game.blob(address).data())
          .toList();
    }
    String[] words = input.split(" ", -1);
    byte[] bytes = new byte[Integer.parseInt(words[1]) << 10];
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] =
          (byte)
              switch (words[0]) {
                case "noise" -> random.nextInt(256);
                case "two-letter" -> -random.nextInt(2);
                case "sparse" -> random.nextInt(20) == 0 ? 1 : 0;
                default -> 0;
              };
    }
    return List.of(bytes);
  }
}
