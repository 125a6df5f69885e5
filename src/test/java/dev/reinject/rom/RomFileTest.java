package dev.reinject.rom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reinject.io.BadInputException;
import dev.reinject.sample.SampleImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RomFileTest {
  private static final byte[] IMAGE = SampleImage.bytes();
  private static final byte[] HEADERED =
      ByteBuffer.allocate(512 + IMAGE.length).position(512).put(IMAGE).array();

  @TempDir Path folder;

  @Test
  void aCopierHeaderIsDropped() throws IOException {
    RomFile file = read(HEADERED);
    assertThat(file.copierHeader()).isTrue();
    assertThat(file.rom().view()).isEqualTo(ByteBuffer.wrap(IMAGE));
    assertThat(read(IMAGE).copierHeader()).isFalse();
  }

  @Test
  void aZipGivesItsRomWhateverTravelsWithIt() throws IOException {
    RomFile file =
        read(
            zip(
                Map.of(
                    "Game/SM.SMC", HEADERED,
                    "__MACOSX/Game/._SM.SMC", new byte[4096],
                    "scan.jpg", new byte[90_000])));
    assertThat(file.zipEntry()).isEqualTo("Game/SM.SMC");
    assertThat(file.rom().view()).isEqualTo(ByteBuffer.wrap(IMAGE));
  }

  @Test
  void unusableFilesNameTheCause() throws IOException {
    refused(new byte[0], "empty");
    refused(Arrays.copyOf(IMAGE, IMAGE.length - LoRom.BANK_SIZE), "cut off");
    refused(Arrays.copyOf(IMAGE, IMAGE.length + 100), "whole number of banks");
    refused(new byte[6 << 20], "4 MiB");
    refused(zip(Map.of("notes.txt", new byte[10])), "no ROM");
    refused(zip(Map.of("a.sfc", IMAGE, "b.sfc", IMAGE)), "several ROMs");
    refused(Arrays.copyOf(zip(Map.of("a.sfc", IMAGE)), 2000), "zip that can't be read");
    refused(zip(Map.of("a.sfc", new byte[RomFile.MAX_FILE_SIZE + 1])), "limit");
    assertThatThrownBy(() -> RomFile.read(folder.resolve("absent.sfc")))
        .hasMessageContaining("does not exist");
  }

  @Test
  void everyLimitIsItselfAllowed() throws IOException {
    for (int size : new int[] {Rom.MIN_SIZE + LoRom.BANK_SIZE, Rom.MAX_SIZE}) {
      assertThat(read(new byte[size]).rom().size()).isEqualTo(size);
    }
    Map<String, byte[]> entries = new TreeMap<>(Map.of("dump", IMAGE));
    while (entries.size() < RomFile.MAX_ZIP_ENTRIES) {
      entries.put("note " + entries.size(), new byte[0]);
    }
    assertThat(read(zip(entries)).zipEntry()).isEqualTo("dump");
    entries.put("one more", new byte[0]);
    refused(zip(entries), "more than 1000 files");
    refused(zip(Map.of("a.sfc", new byte[LoRom.BANK_SIZE])), "cut off");
    refused(new byte[] {'P', 'K', 3, 4}, "zip that can't be read");
    refused(new byte[] {'P', 'K', 8, 4}, "cut off");
  }

  @Test
  void unwrappingTouchesOnlyZippedAndHeaderedRoms() throws IOException {
    for (byte[] wrapped : List.of(HEADERED, zip(Map.of("a.sfc", IMAGE)))) {
      assertThat(Arrays.mismatch(unwrap(wrapped), IMAGE)).isEqualTo(-1);
    }
    for (byte[] other : List.of(IMAGE, new byte[512], new byte[Rom.MIN_SIZE + 100])) {
      assertThat(unwrap(other)).isSameAs(other);
    }
  }

  private byte[] unwrap(byte[] bytes) throws IOException {
    return RomFile.unwrap(Files.write(folder.resolve("input"), bytes), bytes);
  }

  private void refused(byte[] bytes, String cause) {
    assertThatThrownBy(() -> read(bytes))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  private RomFile read(byte[] bytes) throws IOException {
    return RomFile.read(Files.write(folder.resolve("input"), bytes));
  }

  private static byte[] zip(Map<String, byte[]> entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(1);
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }
}
