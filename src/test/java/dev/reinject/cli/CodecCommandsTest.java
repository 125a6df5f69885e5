package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.patch.PatchFormat;
import dev.reinject.patch.PatchWriter;
import dev.reinject.rom.Checksum;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code compress}, {@code decompress} and {@code patch}. */
class CodecCommandsTest {
  private static final byte[] STREAM = {0x23, 7, (byte) 0xFF};
  private static final byte[] DATA = {7, 7, 7, 7};

  @TempDir Path folder;
  private final byte[] image = new byte[3 << 20];
  private Path out;

  @BeforeEach
  void makeImage() {
    System.arraycopy(STREAM, 0, image, 0x2156E8, STREAM.length);
    Checksum.fix(image);
    out = folder.resolve("out");
  }

  @Test
  void compressesAndDecompresses() throws IOException {
    Cli run = Cli.run("compress", file("data", DATA), "-o", out, "--json").succeeded();
    assertThat(out).hasBinaryContent(STREAM);
    assertThat(run.json().get("stream_bytes").asInt()).isEqualTo(3);
    Cli.run("decompress", out, "-o", folder.resolve("back")).succeeded();
    assertThat(folder.resolve("back")).hasBinaryContent(DATA);
  }

  @Test
  void compressesToAnExactLength() throws IOException {
    Path data = file("data", DATA);
    Cli.run("compress", data, "--length", 2, "-o", out).failed("needs 3 bytes");
    Cli.run("compress", data, "--length", Integer.MAX_VALUE, "-o", out).failed("nearest");
    Cli.run("compress", data, "--length", 9, "-o", out).succeeded();
    assertThat(out).hasSize(9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"C2D6E8", "$c2:d6e8", "0xC2D6E8", "42:D6E8", "$42D6E8", "0x2156E8"})
  void decompressesFromARomInAnyWrapping(String place) throws IOException {
    for (Path rom : wrappings()) {
      Cli.run("decompress", rom, "--at", place, "-o", out, "--force").succeeded();
      assertThat(out).hasBinaryContent(DATA);
    }
  }

  @Test
  void refusesBadStreamsAndPlaces() throws IOException {
    Path rom = file("rom.sfc", image);
    Cli.run("compress", rom, "-o", out).refused("limit of 65536");
    Cli.run("decompress", rom, "-o", out).refused("--at");
    Cli.run("decompress", rom, "--at", "C2:1234", "-o", out).refused("not a place");
    Cli.run("decompress", rom, "--at", "E08000", "-o", out).refused("past the end");
    Cli.run("decompress", rom, "--at", "DFFFFF", "-o", out).refused("DF:FFFF", "terminator");
    Cli.run("decompress", file("empty", new byte[0]), "-o", out).refused("is empty");
    assertThat(out).doesNotExist();
  }

  @ParameterizedTest
  @EnumSource
  void patchesARomInAnyWrapping(PatchFormat format) throws IOException {
    Path patch = file("patch", new PatchWriter(image).write(format, changed()));
    for (Path rom : wrappings()) {
      assertThat(Cli.run("patch", rom, patch, "-o", out, "--force").succeeded().err()).isEmpty();
      assertThat(Files.readAllBytes(out)).isEqualTo(changed());
    }
  }

  @Test
  void appliesPatchesMadeForAHeaderedRom() throws IOException {
    PatchWriter writer = new PatchWriter(headered(image));
    Path ips = file("ips", writer.write(PatchFormat.IPS, headered(changed())));
    Path rom = file("rom.sfc", image);
    assertThat(Cli.run("patch", rom, ips, "-o", out).succeeded().err()).contains("--headered");
    Cli.run("patch", rom, ips, "--headered", "-o", out, "--force").succeeded();
    assertThat(Files.readAllBytes(out)).isEqualTo(changed());

    Path bps = file("bps", writer.write(PatchFormat.BPS, headered(changed())));
    Cli.run("patch", file("rom.smc", headered(image)), bps, "-o", out, "--force").succeeded();
    assertThat(Files.readAllBytes(out)).isEqualTo(headered(changed()));
  }

  @Test
  void namesAWrongBaseAndSwappedArguments() throws IOException {
    Path patch = file("patch", new PatchWriter(image).write(PatchFormat.BPS, changed()));
    image[5]++;
    Path rom = file("other.sfc", image);
    Cli.run("patch", rom, patch, "-o", out).refused("Wrong base ROM", "other.sfc");
    Cli.run("patch", patch, rom, "-o", out).refused("ROM first");
    assertThat(out).doesNotExist();
  }

  private byte[] changed() {
    byte[] changed = image.clone();
    changed[0x100000] = 1;
    Checksum.fix(changed);
    return changed;
  }

  private static byte[] headered(byte[] bytes) {
    byte[] headered = new byte[512 + bytes.length];
    System.arraycopy(bytes, 0, headered, 512, bytes.length);
    return headered;
  }

  private Path[] wrappings() throws IOException {
    Path zip = folder.resolve("rom.zip");
    try (ZipOutputStream entries = new ZipOutputStream(Files.newOutputStream(zip))) {
      entries.putNextEntry(new ZipEntry("rom.sfc"));
      entries.write(image);
    }
    return new Path[] {file("rom.sfc", image), file("rom.smc", headered(image)), zip};
  }

  private Path file(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }
}
