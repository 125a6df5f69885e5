package dev.reinject.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.rom.Rom;
import dev.reinject.rom.RomFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Opens a zip. Whatever was done to it, an image that comes out must be the one that went in. */
final class ZipTarget implements Target {
  /** Nearly empty, so that much of the zip is structure. */
  private final byte[] image = new byte[Rom.MIN_SIZE];

  private final Path file;

  ZipTarget(Path scratch) {
    file = scratch.resolve("rom.zip");
    image[0x1234] = 1;
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    return List.of(zip("sm.sfc"), zip("notes.txt", "roms/métroïde.smc", "__MACOSX/._sm.txt"));
  }

  @Override
  public void accept(byte[] input) throws IOException {
    Rom rom = RomFile.read(Files.write(file, input)).rom();
    assertThat(rom.view().mismatch(ByteBuffer.wrap(image))).isEqualTo(-1);
  }

  private byte[] zip(String... names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String name : names) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(name.endsWith(".txt") ? name.getBytes(UTF_8) : image);
      }
    }
    return bytes.toByteArray();
  }
}
