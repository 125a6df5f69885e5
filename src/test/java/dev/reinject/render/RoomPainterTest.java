package dev.reinject.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.Corpus;
import dev.reinject.game.BlockType;
import dev.reinject.game.Condition;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.tile.Tileset;
import dev.reinject.sample.SampleImage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoomPainterTest {
  private static final Game SAMPLE = SampleImage.game();

  @Test
  void liquidTintsEveryRowFromItsSurfaceDownAndNoneAbove() {
    RoomView scene = scene("Cinder Run");
    Picture dry = RoomPainter.paint(bare(scene));
    Picture wet = RoomPainter.paint(scene);
    int surface = scene.state().fx(null).surface();
    for (int y = 0; y < dry.height(); y++) {
      assertThat(wet.get(200, y) != dry.get(200, y)).as("row %d", y).isEqualTo(y >= surface);
    }
  }

  @Test
  void layer2ShowsOnlyWhereLayer1IsClear() {
    RoomView scene = scene("Trailhead");
    Picture picture = RoomPainter.paint(bare(scene));
    Level level = scene.level();
    for (int y = 0; y < picture.height(); y += 3) {
      for (int x = 0; x < picture.width(); x += 3) {
        int cell = level.cell(x / 16, y / 16);
        int front = scene.tileset().pixels(level.word(cell))[y % 16 * 16 + x % 16];
        int back = scene.tileset().pixels(level.layer2(cell))[y % 16 * 16 + x % 16];
        assertThat(picture.get(x, y)).isEqualTo(front != 0 ? front : back);
      }
    }
  }

  @Test
  void changesMarkOnlyTheChangedBlocks() {
    RoomView scene = scene("Trailhead");
    Level changed = scene.level().copy();
    changed.setType(changed.cell(9, 5), BlockType.SOLID, 0);
    changed.setLayer2(changed.cell(20, 7), 0);
    Picture marked = RoomPainter.paint(scene);
    Overlays.changes(marked, scene.level(), changed);
    assertThat(differingCells(RoomPainter.paint(scene), marked))
        .containsExactly(changed.cell(9, 5), changed.cell(20, 7));
  }

  @Test
  void collisionShowsAWallThatHasNoPicture() {
    RoomView scene = scene("Trailhead");
    Level walled = scene.level().copy();
    walled.setType(walled.cell(9, 5), BlockType.SOLID, 0);
    Picture open = RoomPainter.paint(scene);
    Picture shut = RoomPainter.paint(scene.with(walled));
    assertThat(differingCells(open, shut)).isEmpty();
    CollisionOverlay.draw(open, scene);
    CollisionOverlay.draw(shut, scene.with(walled));
    assertThat(differingCells(open, shut)).containsExactly(walled.cell(9, 5));
  }

  @Test
  void theTilesetPictureHasEachBlockInOrderOnAClearGround() {
    Tileset tileset = scene("Trailhead").tileset();
    Picture sheet = RoomPainter.tileset(tileset, 32);
    for (int block = 0; block < Tileset.BLOCKS; block++) {
      assertThat(sheet.crop(block % 32 * 16, block / 32 * 16, 16, 16).pixels())
          .isEqualTo(tileset.pixels(block));
    }
  }

  @Test
  void everyStateOfTheGameDrawsWithEveryMark() {
    Game game = Corpus.game();
    for (Room room : game.rooms()) {
      for (RoomState state : room.states()) {
        RoomView scene = RoomView.of(game, room, state);
        Picture picture = RoomPainter.paint(scene);
        Overlays.enemies(picture, scene);
        Overlays.items(picture, scene);
        assertThat(picture.width() * picture.height()).isEqualTo(room.screens() << 16);
      }
    }
  }

  /** A scene with no liquid and no PLMs. */
  private static RoomView bare(RoomView scene) {
    RoomState state =
        new RoomState(
            0,
            Condition.ALWAYS,
            0,
            0,
            0,
            List.of(),
            List.of(),
            0,
            List.of(),
            List.of(),
            scene.state().layer2SpeedX(),
            0,
            0,
            0);
    return new RoomView(scene.room(), state, scene.level(), scene.tileset(), scene.slopes());
  }

  private static RoomView scene(String name) {
    return RoomView.of(SAMPLE, SAMPLE.find(name));
  }

  private static List<Integer> differingCells(Picture a, Picture b) {
    List<Integer> cells = new ArrayList<>();
    for (int i = 0; i < a.pixels().length; i++) {
      int cell = i / a.width() / 16 * (a.width() / 16) + i % a.width() / 16;
      if (a.pixels()[i] != b.pixels()[i] && !cells.contains(cell)) {
        cells.add(cell);
      }
    }
    return cells;
  }
}
