package dev.reinject.inject;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reinject.Corpus;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.io.JobFailedException;
import dev.reinject.lz5.Lz5Encoder;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import dev.reinject.sample.SampleImage;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class InjectorTest {
  private final Game game = SampleImage.game();
  private final Room room = game.find("Cinder Run");
  private final int blob = room.defaultState().level();

  @Test
  void changesOnlyTheSlotAndTheChecksum() {
    Level level = scribbled(game, room, 20, 1);
    Injection result = inject(game, level, Placement.IN_SLOT);

    byte[] expected = game.rom().image();
    int slot = game.blob(blob).slotSize();
    System.arraycopy(result.image(), LoRom.offset(blob), expected, LoRom.offset(blob), slot);
    assertThat(Arrays.mismatch(result.image(), withChecksum(expected))).isEqualTo(-1);
    assertThat(levelIn(result, room.defaultState())).isEqualTo(level);
    int shortest = Lz5Encoder.size(game.blob(blob).with(level));
    assertThat(result.blobs())
        .containsExactly(new WrittenBlob(blob, blob, shortest, slot, List.of(room)));
    assertThat(result.spans().get(1).start()).isEqualTo(LoRom.offset(blob));
    assertThat(result.spans().get(1).length()).isEqualTo(slot);
  }

  @Test
  void aRecycledImageKeepsNothingOfItsEarlierEdits() {
    Injector injector = new Injector(game);
    Map<Integer, Level> levels = Map.of(blob, scribbled(game, room, 20, 1));
    byte[] fresh = injector.inject(levels, Placement.IN_SLOT, List.of()).image();
    Injection spent = injector.inject(List.of(new Edit(9, new byte[] {1, 2, 3}, "a test")));
    injector.recycle(spent);

    byte[] reused = injector.inject(levels, Placement.IN_SLOT, List.of()).image();
    assertThat(reused == spent.image()).isTrue();
    assertThat(Arrays.mismatch(reused, fresh)).isEqualTo(-1);
  }

  @Test
  void anUnchangedLevelKeepsItsBytes() {
    Injection result = inject(game, scribbled(game, room, 0, 1), Placement.IN_SLOT);
    assertThat(Arrays.mismatch(result.image(), game.rom().image())).isEqualTo(-1);
    assertThat(result.blobs()).isEmpty();
  }

  @Test
  void runningOnOurOwnOutputKeepsEverySlot() {
    Game current = game;
    for (int run = 0; run < 5; run++) {
      Level level = run == 2 ? new Level(80, 16, false) : scribbled(game, room, 20, run);
      current = Game.read(inject(current, level, Placement.IN_SLOT).rom());
      for (Room each : game.rooms()) {
        int at = each.defaultState().level();
        assertThat(current.blob(at).slotSize()).isEqualTo(game.blob(at).slotSize());
        if (at != blob) {
          assertThat(current.blob(at).data()).isEqualTo(game.blob(at).data());
        }
      }
    }
  }

  @Test
  void aLevelThatFillsItsSlotExactlyStaysAndOneByteMoreDoesNot() {
    Level level = scribbled(game, room, 20, 1);
    byte[] stream = Lz5Encoder.encode(game.blob(blob).with(level));
    for (int spare : new int[] {0, -1}) {
      byte[] image = SampleImage.bytes();
      put(image, blob, Lz5Encoder.encodeExactly(game.blob(blob).data(), stream.length + spare));
      Injection result = inject(read(image), level, Placement.RELOCATE);
      assertThat(result.blobs().get(0).moved()).isEqualTo(spare < 0);
    }
  }

  @Test
  void neverSpills() {
    assertThatThrownBy(() -> inject(game, noise(), Placement.IN_SLOT))
        .isInstanceOf(JobFailedException.class)
        .hasMessageContainingAll(
            "Cinder Run", "slot has " + game.blob(blob).slotSize(), "`relocate`");
  }

  @Test
  void relocatesIntoBytesThatWereFreeAndLeavesTheOldStream() {
    Injection result = inject(game, noise(), Placement.GROW);
    WrittenBlob written = result.blobs().get(0);
    assertThat(result.image()).hasSize(Rom.MIN_SIZE);
    assertThat(game.rom().bytes(written.to(), written.bytesUsed())).containsOnly(0xFF);
    assertThat(levelIn(result, room.defaultState())).isEqualTo(noise());
    assertThat(result.rom().decompress(blob).data()).isEqualTo(game.blob(blob).data());
    assertThat(Arrays.mismatch(result.image(), withChecksum(result.image().clone()))).isEqualTo(-1);
  }

  @Test
  void keepsClearOfWhatAHackPutInFreeSpace() {
    byte[] image = withoutFreeSpace();
    Arrays.fill(image, LoRom.offset(0xB7FD00), LoRom.offset(0xB98000), (byte) 0xFF);
    image[LoRom.offset(0xB7FF00)] = 1;
    WrittenBlob written = inject(read(image), noise(), Placement.RELOCATE).blobs().get(0);
    assertThat(written.to()).isEqualTo(0xB7FF01 + FreeSpace.MARGIN);
  }

  @Test
  void aLaterRunKeepsClearOfAMovedLevel() {
    Game first = Game.read(inject(game, noise(), Placement.RELOCATE).rom());
    Room other = first.find("Quiet Nook");
    Level level = scribbled(first, other, 2000, 5);
    Injection second =
        new Injector(first)
            .inject(Map.of(other.defaultState().level(), level), Placement.RELOCATE, List.of());
    assertThat(second.blobs().get(0).moved()).isTrue();
    assertThat(levelIn(second, room.defaultState())).isEqualTo(noise());
  }

  @Test
  void growsOnlyWhenAllowedAndNeeded() {
    Game full = read(withoutFreeSpace());
    assertThatThrownBy(() -> inject(full, noise(), Placement.RELOCATE))
        .isInstanceOf(JobFailedException.class)
        .hasMessageContaining("`grow`");
    Injection grown = inject(full, noise(), Placement.GROW);
    assertThat(grown.image()).hasSize(Rom.MAX_SIZE);
    assertThat(grown.blobs().get(0).to()).isEqualTo(0xE08000);
    assertThat(levelIn(grown, room.defaultState())).isEqualTo(noise());
    assertThat(Arrays.mismatch(grown.image(), withChecksum(grown.image().clone()))).isEqualTo(-1);
  }

  @Test
  void growingImpliesRelocating() {
    assertThat(Placement.of(false, false)).isEqualTo(Placement.IN_SLOT);
    assertThat(Placement.of(true, false)).isEqualTo(Placement.RELOCATE);
    assertThat(Placement.of(false, true)).isEqualTo(Placement.GROW);
  }

  @Test
  void aFullImageOfFourMebibytesCannotGrow() {
    Game full = read(Arrays.copyOf(withoutFreeSpace(), Rom.MAX_SIZE));
    assertThatThrownBy(() -> inject(full, noise(), Placement.GROW))
        .isInstanceOf(JobFailedException.class)
        .hasMessageContaining("Keep more rooms in their slots");
  }

  @Test
  void theChecksumIsRightForAnyEditsAndAStaleInput() {
    SplittableRandom random = new SplittableRandom(7);
    for (int size : new int[] {Rom.MIN_SIZE, Rom.MAX_SIZE}) {
      byte[] image = Arrays.copyOf(SampleImage.bytes(), size);
      image[0x7FDC] ^= 0x55;
      Injector injector = new Injector(read(image));
      for (int offset : new int[] {0, 0x7FD4, 0x7FE0, (2 << 20) - 4, size - 8}) {
        byte[] bytes = new byte[8];
        random.nextBytes(bytes);
        byte[] expected = image.clone();
        System.arraycopy(bytes, 0, expected, offset, 8);
        byte[] result = injector.inject(List.of(new Edit(offset, bytes, "noise"))).image();
        assertThat(Arrays.mismatch(result, withChecksum(expected))).isEqualTo(-1);
      }
    }
  }

  @Test
  void refusesEditsThatOverlapOrLeaveTheImage() {
    Injector injector = new Injector(game);
    byte[] two = new byte[2];
    assertThatThrownBy(() -> injector.inject(List.of(new Edit(9, two, "b"), new Edit(8, two, "a"))))
        .hasMessageContaining("a at 80:8008 overlaps b at 80:8009");
    assertThatThrownBy(() -> injector.inject(List.of(new Edit(0x7FDF, two, "a"))))
        .hasMessageContaining("the checksum");
    for (int offset : new int[] {-1, Rom.MIN_SIZE - 1}) {
      assertThatThrownBy(() -> injector.inject(List.of(new Edit(offset, two, "a"))))
          .hasMessageContaining("leaves the ROM");
    }
    assertThatThrownBy(() -> Edit.at(0x7E0000, two, "a")).hasMessageContaining("not in ROM");
  }

  @Test
  void refusesASlotThatAnotherRoomPointsInto() {
    byte[] image = SampleImage.bytes();
    // The last byte is a whole stream too: one that gives nothing.
    int inside = LoRom.address(LoRom.offset(blob) + game.blob(blob).slotSize() - 1);
    byte[] pointer = {(byte) inside, (byte) (inside >> 8), (byte) (inside >> 16)};
    put(image, game.find("Quiet Nook").defaultState().address(), pointer);
    Injector injector = new Injector(read(image));
    for (int each : new int[] {blob, inside}) {
      assertThatThrownBy(() -> injector.requireWritable(each))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("shares bytes");
    }
  }

  @Test
  void theReadBackCatchesAStrayByteAndAWrongLevel() {
    Level level = scribbled(game, room, 20, 1);
    Injection good = inject(game, level, Placement.IN_SLOT);
    byte[] source = game.rom().image();
    int end = LoRom.offset(blob) + game.blob(blob).slotSize();
    for (int at : new int[] {0, LoRom.offset(blob) - 1, end - 1, end, source.length - 1}) {
      byte[] image = good.image().clone();
      image[at] ^= 1;
      Injection bad = new Injection(image, good.edits(), good.blobs());
      assertThatThrownBy(() -> ReadBack.confirm(game, source, Map.of(blob, level), bad))
          .hasMessageContaining("failed its read-back");
    }
    Injection padded =
        new Injection(Arrays.copyOf(good.image(), Rom.MAX_SIZE), good.edits(), good.blobs());
    assertThatThrownBy(() -> ReadBack.confirm(game, source, Map.of(), padded))
        .hasMessageContaining("E0:8000");
    assertThatThrownBy(() -> ReadBack.confirm(game, source, Map.of(blob, noise()), good))
        .hasMessageContaining("Cinder Run");
  }

  @Test
  void anEditThatBreaksALevelIsCaughtBeforeTheImageIsReturned() {
    Level level = scribbled(game, room, 20, 1);
    Edit pointer = Edit.at(room.defaultState().address(), new byte[3], "a bad pointer");
    assertThatThrownBy(
            () ->
                new Injector(game).inject(Map.of(blob, level), Placement.IN_SLOT, List.of(pointer)))
        .isInstanceOf(JobFailedException.class)
        .hasMessageContainingAll("read-back", "Cinder Run");
  }

  @Test
  void aDamagedStreamOwnsOnlyItsFirstByte() {
    byte[] image = SampleImage.bytes();
    put(image, blob, new byte[] {(byte) 0xC0, 0});
    int start = LoRom.offset(blob);
    assertThat(new Slots(read(image)).endOfLastBefore(start + 1)).isEqualTo(start + 1);
  }

  @Test
  void theReadBackNamesTheStrayByte() {
    byte[] image = game.rom().image();
    image[0x1234]++;
    Injection bad = new Injection(image, List.of(new Edit(9, new byte[0], "nothing")), List.of());
    assertThatThrownBy(() -> ReadBack.confirm(game, game.rom().image(), Map.of(), bad))
        .hasMessageContaining("80:9234");
  }

  @Test
  void freeSpaceCanBeTakenToItsLastByteAndGrowsOnce() {
    byte[] image = withoutFreeSpace();
    Arrays.fill(image, LoRom.offset(0xB78000), LoRom.offset(0xB98000), (byte) 0);
    Arrays.fill(image, LoRom.offset(0xCEFF00), LoRom.offset(0xCF8000), (byte) 0xFF);
    FreeSpace free = new FreeSpace(Rom.wrap(image), new Slots(game));
    int length = 0x100 - FreeSpace.MARGIN;
    assertThat(free.take(length + 1)).isEmpty();
    assertThat(free.take(length)).hasValue(LoRom.offset(0xCF8000) - length);
    assertThat(free.take(1)).isEmpty();
    assertThat(free.grow()).isTrue();
    assertThat(free.grow()).isFalse();
    assertThat(free.take(1 << 20)).hasValue(Rom.MIN_SIZE);
  }

  @Test
  void movingOneLevelOfARoomLeavesItsOtherStatesAlone() {
    Game real = Corpus.game();
    Room attic = real.find("CA52");
    Level level = scribbled(real, attic, 1500, 1);
    Injection result =
        new Injector(real)
            .inject(Map.of(attic.defaultState().level(), level), Placement.RELOCATE, List.of());
    Room after = Game.read(result.rom()).room(attic.address());
    assertThat(after.defaultState().level()).isNotEqualTo(attic.defaultState().level());
    assertThat(after.states().get(0)).isEqualTo(attic.states().get(0));
  }

  @Test
  void everyBlobOfTheGameCanBeReplacedAtOnce() {
    Game real = Corpus.game();
    // A few changes fit in place. The rest must move, taking every state of every sharer along.
    Map<Integer, Level> levels = new TreeMap<>();
    for (Room each : real.rooms()) {
      for (RoomState state : each.states()) {
        Level level = real.level(each, state);
        scribble(level, each.screens() == 1 ? 400 : 3, state.level());
        levels.put(state.level(), level);
      }
    }
    Injection result = new Injector(real).inject(levels, Placement.GROW, List.of());
    Game after = Game.read(result.rom());
    assertThat(result.blobs()).hasSize(245).anyMatch(b -> b.moved() && b.rooms().size() > 1);
    for (Room each : real.rooms()) {
      for (int i = 0; i < each.states().size(); i++) {
        RoomState was = each.states().get(i);
        RoomState now = after.room(each.address()).states().get(i);
        // Comparing whole blobs takes in the spare rows of the two oversize ones.
        byte[] expected = real.blob(was.level()).with(levels.get(was.level()));
        assertThat(Arrays.mismatch(after.blob(now.level()).data(), expected)).isEqualTo(-1);
      }
    }
  }

  private Injection inject(Game into, Level level, Placement placement) {
    return new Injector(into).inject(Map.of(blob, level), placement, List.of());
  }

  private Level levelIn(Injection result, RoomState state) {
    Game after = Game.read(result.rom());
    Room now = after.room(room.address());
    return after.level(now, now.states().get(room.states().indexOf(state)));
  }

  private Level noise() {
    return scribbled(game, room, 3000, 3);
  }

  private static Level scribbled(Game game, Room room, int cells, long seed) {
    Level level = game.level(room, room.defaultState());
    scribble(level, cells, seed);
    return level;
  }

  private static void scribble(Level level, int cells, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    for (int i = 0; i < cells; i++) {
      level.set(random.nextInt(level.cells()), random.nextInt(1 << 16), random.nextInt(256));
    }
  }

  private static byte[] withoutFreeSpace() {
    byte[] image = SampleImage.bytes();
    Arrays.fill(image, LoRom.offset(0xCE8000), image.length, (byte) 0);
    return image;
  }

  private static Game read(byte[] image) {
    return Game.read(Rom.wrap(image));
  }

  private static void put(byte[] image, int address, byte[] bytes) {
    System.arraycopy(bytes, 0, image, LoRom.offset(address), bytes.length);
  }

  /** Sums 4 MiB as the cartridge shows them, with a third MiB mirrored into the fourth. */
  private static byte[] withChecksum(byte[] image) {
    put(image, 0x80FFDC, new byte[] {-1, -1, 0, 0});
    int sum = 0;
    for (int at = 0; at < 4 << 20; at++) {
      sum += image[at < image.length ? at : at - (1 << 20)] & 0xFF;
    }
    put(
        image,
        0x80FFDC,
        new byte[] {(byte) ~sum, (byte) (~sum >> 8), (byte) sum, (byte) (sum >> 8)});
    return image;
  }
}
