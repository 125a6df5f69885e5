package dev.reinject.generate.dress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.Corpus;
import dev.reinject.game.Blob;
import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.inject.Injector;
import dev.reinject.inject.Placement;
import dev.reinject.lz5.Lz5Encoder;
import dev.reinject.sample.SampleImage;
import dev.reinject.wfc.Rng;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DresserTest {
  private final Game sample = SampleImage.game();
  private final Room hollow = sample.find("Fern Hollow");
  private final Level original = level(sample, hollow);

  @Test
  void anyShapeComesBackExactlyAndWithNoInvisibleFace() {
    Random random = new Random(1);
    for (Room room : sample.rooms()) {
      Level draft = level(sample, room);
      for (int i = 0; i < 2 * room.screens(); i++) {
        int x = random.nextInt(draft.width() - 6);
        int y = random.nextInt(draft.height() - 6);
        Rect area = new Rect(x, y, 1 + random.nextInt(6), 1 + random.nextInt(6));
        fill(draft, area, random.nextBoolean() ? BlockType.SOLID : BlockType.AIR, 0);
      }
      Level dressed = dress(dresser(sample, room), draft, 1);
      assertThat(Looks.behaviours(dressed)).as(room.name()).isEqualTo(Looks.behaviours(draft));
      assertThat(new Looks(sample, room).invisibleFaces(dressed)).as(room.name()).isEmpty();
      assertThat(pictures(dressed, dressed.bounds())).doesNotContain(Dresser.NO_PICTURE);
    }
  }

  @Test
  void anUnchangedShapeStaysTheOriginal() {
    assertThat(dress(dresser(sample, hollow), original, 1)).isEqualTo(original);
  }

  @Test
  void aNewLedgeJoinsAsTheArtistsDoAndLeavesFarAndKeptCellsAlone() {
    BitSet kept = new BitSet();
    kept.set(original.cell(0, 16), original.cells());
    Dresser dresser =
        new Dresser(
            sample,
            hollow,
            hollow.midGameState(),
            new DressOptions(kept, new BitSet(), List.of(), true, true));
    Level draft = fill(original.copy(), new Rect(15, 13, 3, 2), BlockType.SOLID, 0);
    Level dressed = dress(dresser, draft, 1);
    assertThat(new Looks(sample, hollow).oddJoins(dressed)).isLessThan(0.1);
    assertThat(IntStream.range(0, original.cells()))
        .filteredOn(cell -> kept.get(cell) || cell % original.width() > 32)
        .allMatch(cell -> dressed.tile(cell) == original.tile(cell));
    assertThat(dress(dresser, draft, 1)).isEqualTo(dressed);
  }

  @Test
  void aFloorThatIsBuiltOverLeavesNoLineInTheRock() {
    Rect floor = new Rect(27, 16, 5, 1);
    Level draft = fill(original.copy(), new Rect(25, 13, 9, 3), BlockType.SOLID, 0);
    // The old floor's pictures come along as hints, as they do after a search's earlier steps.
    cells(draft, floor.shift(0, -1))
        .forEach(cell -> draft.set(cell, original.word(cell + draft.width()), 0));
    Level dressed = dress(dresser(sample, hollow), draft, 1);
    assertThat(pictures(dressed, new Rect(27, 14, 5, 3)))
        .doesNotContainAnyElementsOf(pictures(original, floor));
  }

  @Test
  void seedsDressOneShapeDifferentlyAndAllJoinWell() {
    Dresser dresser = dresser(sample, hollow);
    Level draft = fill(original.copy(), new Rect(11, 6, 9, 4), BlockType.SOLID, 0);
    List<Level> dressed = IntStream.range(0, 6).mapToObj(i -> dress(dresser, draft, i)).toList();
    assertThat(new HashSet<>(dressed)).hasSizeGreaterThan(3);
    Looks looks = new Looks(sample, hollow);
    assertThat(dressed).allMatch(level -> looks.oddJoins(level) < 0.1);
  }

  @Test
  void aTrialPaintsOnlyRoundTheStepAndChargesForWhatTheArtCannotDraw() {
    Dresser dresser = dresser(sample, hollow);
    Rect area = new Rect(12, 6, 6, 3);
    Level slab = fill(original.copy(), area, BlockType.SOLID, 0);
    Level sawtooth = original.copy();
    cells(sawtooth, area).forEach(c -> sawtooth.set(c, 0x1000 | Dresser.NO_PICTURE, 0x12));
    int[] behaviours = Looks.behaviours(slab);
    assertThat(dresser.tryOn(original, slab, area, 1) + 10)
        .isLessThan(dresser.tryOn(original, sawtooth, area, 1));
    assertThat(Looks.behaviours(slab)).isEqualTo(behaviours);
    assertThat(pictures(slab, area)).doesNotContain(Dresser.NO_PICTURE);
    assertThat(cells(slab, slab.bounds()).filter(cell -> slab.tile(cell) != original.tile(cell)))
        .isSubsetOf(cells(slab, area.grow(3)).boxed().toList());
  }

  @Test
  void breakablesKeepTheirLookAndNewOnesDoNotLookLikeRock() {
    Rect wall = new Rect(41, 15, 1, 3);
    Rect added = new Rect(14, 6, 2, 1);
    Level draft = fill(original.copy(), new Rect(38, 13, 3, 6), BlockType.SOLID, 0);
    Level dressed = dress(dresser(sample, hollow), fill(draft, added, BlockType.SHOOTABLE, 4), 1);
    assertThat(original.type(original.cell(41, 15))).isEqualTo(BlockType.BOMBABLE);
    assertThat(pictures(dressed, wall)).isEqualTo(pictures(original, wall));
    // This room has no shot block, but another has.
    Level gallery = level(sample, sample.find("Mossy Gallery"));
    assertThat(pictures(dressed, added))
        .allMatch(picture -> usedAs(gallery, BlockType.SHOOTABLE).contains(picture & 0x3FF))
        .noneMatch(picture -> usedAs(original, BlockType.SOLID).contains(picture & 0x3FF));
  }

  @Test
  void aFakeWallStaysHiddenUntilItsRockIsGone() {
    Rect tunnel = new Rect(14, 29, 6, 1);
    Level secret = original.copy();
    fill(secret, tunnel.grow(1), BlockType.SOLID, 0);
    Level walled = dress(dresser(sample, hollow), secret, 1);
    cells(walled, tunnel).forEach(cell -> walled.setType(cell, BlockType.AIR, 0));
    Game game = with(walled);
    Dresser dresser = dresser(game, game.find(hollow.id()));
    assertThat(cells(walled, tunnel)).allMatch(dresser.secrets()::get);

    Level raised =
        dress(dresser, fill(walled.copy(), new Rect(14, 27, 6, 1), BlockType.SOLID, 0), 1);
    assertThat(pictures(raised, tunnel)).isEqualTo(pictures(walled, tunnel));

    Level dug = dress(dresser, fill(walled.copy(), tunnel.grow(1), BlockType.AIR, 0), 1);
    assertThat(pictures(dug, tunnel.grow(1)))
        .noneMatch(picture -> usedAs(original, BlockType.SOLID).contains(picture & 0x3FF));
  }

  @Test
  void aRoomsOwnInvisibleBlocksAreNotCopied() {
    Level haunted = original.copy();
    cells(haunted, new Rect(12, 5, 8, 4)).forEach(c -> haunted.setType(c, BlockType.SOLID, 0));
    Game game = with(haunted);
    Room room = game.find(hollow.id());
    Level draft = fill(haunted.copy(), new Rect(23, 5, 8, 3), BlockType.SOLID, 0);
    assertThat(new Looks(game, room).invisibleFaces(dress(dresser(game, room), draft, 1)))
        .isEmpty();
  }

  @Test
  void aBackdropThatMovesWithTheTerrainIsFilledInWhereRockHidAGap() {
    Level gaps = original.copy();
    int blank = Looks.picture(original, original.cell(15, 7));
    for (int cell = 0; cell < gaps.cells(); cell++) {
      if (sample.tileset(hollow, hollow.midGameState()).opacity(gaps.word(cell)) == 256) {
        gaps.setLayer2(cell, blank);
      }
    }
    Game game = with(gaps);
    Room room = game.find(hollow.id());
    RoomState s = room.midGameState();
    RoomState locked =
        new RoomState(
            s.address(),
            s.condition(),
            s.argument(),
            s.level(),
            s.tileset(),
            s.fx(),
            s.enemies(),
            s.killQuota(),
            s.plms(),
            s.scrolls(),
            0,
            0,
            s.mainCode(),
            s.setupCode());
    Rect cave = new Rect(38, 24, 5, 5);
    Level draft = fill(gaps.copy(), cave, BlockType.AIR, 0);
    Level sliding = dress(dresser(game, room), draft, 1);
    Level fixed = dress(new Dresser(game, room, locked, options(List.of())), draft, 1);
    assertThat(cells(gaps, cave).map(sliding::layer2)).contains(blank);
    assertThat(cells(gaps, cave).map(fixed::layer2)).doesNotContain(blank);
  }

  @Test
  void rockThatIsDrawnOnLayer2IsToBeLeftAloneEvenWhereTheCameraStartsShutOut() {
    Game game = Corpus.game();
    Room room = game.find("Lower Norfair Fireflea Room");
    Level level = level(game, room);
    BitSet secrets = dresser(game, room).secrets();
    assertThat(cells(level, new Rect(32, 69, 10, 6)).filter(cell -> !level.type(cell).isAir()))
        .isNotEmpty()
        .allMatch(secrets::get);
  }

  @Test
  void theLegsOfAStatueAndTheStalksOfMushroomsAreToBeLeftAlone() {
    Game game = Corpus.game();
    Room tank = game.find("Wrecked Ship Energy Tank Room");
    assertThat(cells(level(game, tank), new Rect(1, 9, 1, 2)))
        .allMatch(dresser(game, tank).secrets()::get);
    assertThat(dresser(game, game.find("Terminator Room")).secrets().cardinality()).isPositive();
  }

  @Test
  void aTeacherOfTheSameArtLendsItsTilesAndNoOtherRoomDoes() {
    Game game = Corpus.game();
    Room room = game.find("Green Hill Zone");
    Level pink = level(game, game.find("Big Pink"));
    Level draft = level(game, room);
    Rect piece = new Rect(6, 8, 12, 12);
    cells(draft, piece)
        .forEach(
            cell -> {
              int from = pink.cell(cell % draft.width() + 28, cell / draft.width() + 48);
              draft.set(cell, pink.word(from), pink.bts(from));
            });
    Set<Integer> own = usedAs(level(game, room), BlockType.SOLID);
    Set<Integer> lent = usedAs(pink, BlockType.SOLID);
    lent.removeAll(own);
    Dresser taught =
        new Dresser(game, room, room.midGameState(), options(List.of(game.find("Big Pink"))));
    Set<Integer> used = usedAs(dress(taught, draft, 1), BlockType.SOLID);
    used.removeAll(own);
    assertThat(used).isNotEmpty().isSubsetOf(lent);
  }

  @Test
  void aLevelThatIsTooLargeGetsPlainerArt() {
    Blob blob = sample.blob(hollow.midGameState().level());
    Dresser dresser = dresser(sample, hollow);
    Level draft = fill(original.copy(), new Rect(10, 5, 28, 20), BlockType.SOLID, 0);
    int rich = Lz5Encoder.size(blob.with(dress(dresser, draft, 1)));
    Level plain =
        dresser.dress(draft, new Rng(1, 0), level -> rich - 1 - Lz5Encoder.size(blob.with(level)));
    assertThat(Lz5Encoder.size(blob.with(plain))).isLessThan(rich);
    assertThat(Looks.behaviours(plain)).isEqualTo(Looks.behaviours(draft));
  }

  @Test
  void aStepThatBaresAKeptTileCostsMoreThanOneThatMayRedrawIt() {
    Game game = Corpus.game();
    Room room = game.find("Green Hill Zone");
    Level before = level(game, room);
    BitSet all = new BitSet();
    all.set(0, before.cells());
    Dresser pinned =
        new Dresser(
            game,
            room,
            room.midGameState(),
            new DressOptions(all, new BitSet(), List.of(), true, true));
    Rect pit = new Rect(9, 21, 4, 5);
    Level draft = fill(before.copy(), pit, BlockType.AIR, 0);
    assertThat(pinned.tryOn(before, draft.copy(), pit, 1))
        .isGreaterThan(20 + dresser(game, room).tryOn(before, draft, pit, 1));
    assertThat(new Looks(game, room).invisibleFaces(draft)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Green Hill Zone", "Attic", "Lower Mushrooms", "Basement"})
  void sceneryStaysPlentifulAndNoneIsLeftInMidAir(String name) {
    Game game = Corpus.game();
    Room room = game.find(name);
    Level before = level(game, room);
    Level draft = before.copy();
    // Every floor of one stretch rises by a block, which buries what stood on it.
    for (int cell = before.width(); cell < before.cells(); cell++) {
      int x = cell % before.width();
      int above = cell - before.width();
      if (x > 6 && x < 26 && before.type(above) == BlockType.AIR && !before.type(cell).isAir()) {
        draft.set(above, (before.word(cell) & 0xF000) | Dresser.NO_PICTURE, before.bts(cell));
        draft.set(cell, 0x8000 | Dresser.NO_PICTURE, 0);
      }
    }
    Level dressed = dress(dresser(game, room), draft, 1);
    Looks looks = new Looks(game, room);
    assertThat((double) looks.scenery(dressed) / looks.scenery(before)).isBetween(0.85, 1.15);
    assertThat(looks.floating(dressed)).isLessThanOrEqualTo(looks.floating(before));
  }

  private static Level level(Game game, Room room) {
    return game.level(room, room.midGameState());
  }

  private static Dresser dresser(Game game, Room room) {
    return new Dresser(game, room, room.midGameState(), options(List.of()));
  }

  private static DressOptions options(List<Room> teachers) {
    return new DressOptions(new BitSet(), new BitSet(), teachers, true, true);
  }

  /** The sample with another level in its room. */
  private Game with(Level level) {
    Map<Integer, Level> levels = Map.of(hollow.midGameState().level(), level);
    return Game.read(new Injector(sample).inject(levels, Placement.GROW, List.of()).rom());
  }

  private static Level dress(Dresser dresser, Level draft, long seed) {
    return dresser.dress(draft, new Rng(seed, 0), level -> 0);
  }

  private static Level fill(Level level, Rect area, BlockType type, int bts) {
    cells(level, area).forEach(c -> level.set(c, type.ordinal() << 12 | Dresser.NO_PICTURE, bts));
    return level;
  }

  private static IntStream cells(Level level, Rect area) {
    return IntStream.range(0, level.cells())
        .filter(cell -> area.contains(cell % level.width(), cell / level.width()));
  }

  private static List<Integer> pictures(Level level, Rect area) {
    return cells(level, area).mapToObj(cell -> Looks.picture(level, cell)).toList();
  }

  private static Set<Integer> usedAs(Level level, BlockType type) {
    Set<Integer> blocks = new HashSet<>();
    cells(level, level.bounds())
        .filter(cell -> level.type(cell) == type)
        .forEach(cell -> blocks.add(level.word(cell) & 0x3FF));
    return blocks;
  }
}
