package dev.reinject.check;

import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.trip.LeastItemsCache;
import dev.reinject.game.BlockType;
import dev.reinject.game.Enemy;
import dev.reinject.game.Fx;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import dev.reinject.sample.SampleImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * A room to build test cases in: 48 by 32 blocks of rock, with a corridor on rows 6 to 9 from door
 * 0 on the left to door 1 on the right. Door 2, at the left of rows 22 to 25, opens on a closet.
 */
public final class Workshop {
  /** The argument of a trigger that opens the middle screen of the lower row to the camera. */
  public static final int OPENS_SCREEN_4 = 0xFF00;

  public static final Game GAME = game();
  public static final Room ROOM = GAME.find(SampleImage.SHOWCASE);

  public final Level level;
  final List<Plm> plms = new ArrayList<>();
  final List<Enemy> enemies = new ArrayList<>();
  public final List<Fx> fx = new ArrayList<>();
  public final List<Integer> scrolls = new ArrayList<>(Collections.nCopies(ROOM.screens(), 2));

  public Workshop() {
    level = new Level(48, 32, false);
    fill(0, 0, 47, 31, "#").fill(2, 6, 45, 9, ".").fill(2, 22, 4, 25, ".");
    draw(0, 6, "9:00 C:41 / 9:00 D:FF / 9:00 D:FE / 9:00 D:FD");
    draw(46, 6, "C:40 9:01 / D:FF 9:01 / D:FE 9:01 / D:FD 9:01");
    draw(0, 22, "9:02 C:41 / 9:02 D:FF / 9:02 D:FE / 9:02 D:FD");
  }

  private static Game game() {
    byte[] image = SampleImage.bytes().clone();
    byte[] changes = {4, 2, (byte) 0x80};
    System.arraycopy(changes, 0, image, LoRom.offset(0x8F0000 | OPENS_SCREEN_4), changes.length);
    return Game.read(Rom.wrap(image));
  }

  public Workshop copy() {
    Workshop copy = new Workshop();
    copy.level.copyFrom(level, level.bounds());
    copy.plms.addAll(plms);
    copy.enemies.addAll(enemies);
    copy.fx.addAll(fx);
    Collections.copy(copy.scrolls, scrolls);
    return copy;
  }

  /** Draws rows split by "/": "#" is rock, "." air, "12" a slope's BTS and "F:07" any block. */
  public Workshop draw(int left, int top, String sketch) {
    String[] rows = sketch.split(" / ", -1);
    for (int y = 0; y < rows.length; y++) {
      String[] blocks = rows[y].split(" ", -1);
      for (int x = 0; x < blocks.length; x++) {
        String block =
            switch (blocks[x]) {
              case "#" -> "8:00";
              case "." -> "0:00";
              default -> blocks[x].contains(":") ? blocks[x] : "1:" + blocks[x];
            };
        level.setType(
            level.cell(left + x, top + y),
            BlockType.values()[Integer.parseInt(block.substring(0, 1), 16)],
            Integer.parseInt(block.substring(2), 16));
      }
    }
    return this;
  }

  /** Fills a box, both corners included, with one block. */
  public Workshop fill(int left, int top, int right, int bottom, String block) {
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        draw(x, y, block);
      }
    }
    return this;
  }

  public Workshop plm(int id, int x, int y, int argument) {
    plms.add(new Plm(id, x, y, argument));
    return this;
  }

  /** Adds an enemy that fills one block. */
  public Workshop enemy(int id, int x, int y) {
    enemies.add(new Enemy(id, 16 * x + 8, 16 * y + 8, 0, 0, 0, 0, 20, 5, 8, 8, 0, 0));
    return this;
  }

  public RoomSnapshot snapshot() {
    RoomState like = ROOM.defaultState();
    RoomState state =
        new RoomState(
            like.address(),
            like.condition(),
            0,
            like.level(),
            like.tileset(),
            List.copyOf(fx),
            List.copyOf(enemies),
            enemies.size(),
            List.copyOf(plms),
            List.copyOf(scrolls),
            0,
            0,
            0,
            0);
    return new RoomSnapshot(GAME, ROOM, state, level).with(level);
  }

  Baseline baseline() {
    return new Baseline(List.of(snapshot()), Set.of(), new LeastItemsCache());
  }

  /** The faults that another room's blocks have beside this room as the original. */
  public List<Finding> faultsAdded(Workshop changed) {
    return baseline().findings(changed.level);
  }

  public List<String> codesAdded(Workshop changed) {
    return codes(faultsAdded(changed));
  }

  public static Rect at(int x, int y) {
    return new Rect(x, y, 1, 1);
  }

  public static List<String> codes(List<Finding> findings) {
    return findings.stream().map(finding -> finding.fault().code()).distinct().toList();
  }
}
