package dev.reinject.playtest.view;

import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.PlmKind;
import dev.reinject.game.Room;
import dev.reinject.game.tile.Slopes;
import dev.reinject.io.Text;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.Simulation;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.equipment.Kit;
import dev.reinject.playtest.map.LoadedRoom;
import dev.reinject.playtest.map.Screen;
import dev.reinject.render.Panels;
import dev.reinject.render.Picture;
import dev.reinject.render.PixelFont;
import dev.reinject.render.RoomPainter;
import dev.reinject.render.RoomView;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws what the player sees: the room's own tiles around her, the entities and a status line. */
public final class Camera {
  public static final int WIDTH = 320;
  public static final int HEIGHT = 224 + 2 * (PixelFont.HEIGHT + 3);

  private static final int STATUS = HEIGHT - 224;
  private static final int BLACK = 0xFF000000;
  private static final int DIM = 0xFF98A0B8;

  private final Slopes slopes;
  private final Picture view = new Picture(WIDTH, HEIGHT - STATUS, BLACK);
  private @Nullable RoomPictures pictures;

  /** A room as it loads, and the same with layer 1 gone, to show through broken blocks. */
  private record RoomPictures(int room, Picture whole, Picture behind) {}

  public Camera(Game game) {
    slopes = game.slopes();
  }

  /** The scene of a room that was loaded to be drawn. */
  static RoomView scene(LoadedRoom room, Slopes slopes) {
    return new RoomView(
        room.room(), room.state(), room.level(), Objects.requireNonNull(room.tileset()), slopes);
  }

  /** Draws the current frame at the top left of a picture. */
  public void draw(Simulation simulation, Picture picture) {
    LiveRoom live = simulation.liveRoom();
    RoomPictures art = pictures(live.room());
    int left = origin(live.player().centreX(), view.width(), art.whole.width());
    int top =
        origin((int) live.player().motion().y() - Level.BLOCK, view.height(), art.whole.height());
    Arrays.fill(view.pixels(), BLACK);
    view.paste(art.whole, -left, -top);
    Terrain intact = live.room().map().terrain();
    for (int y = top >> 4; y <= (top + view.height()) >> 4; y++) {
      for (int x = left >> 4; x <= (left + view.width()) >> 4; x++) {
        if (live.terrain().block(x, y) == Block.AIR && intact.block(x, y) != Block.AIR) {
          erase(art, x, y, left, top);
        }
      }
    }
    for (Plm plm : live.room().state().plms()) {
      if (plm.kind() == PlmKind.ITEM) {
        erase(art, plm.x(), plm.y(), left, top);
      }
    }
    Sprites sprites = new Sprites(view, left, top, live);
    live.entities().stream().filter(entity -> !(entity instanceof Hero)).forEach(sprites::draw);
    live.heroes().forEach(sprites::draw);
    picture.paste(view, 0, STATUS);
    status(simulation, picture);
  }

  private void erase(RoomPictures art, int x, int y, int left, int top) {
    int size = Level.BLOCK;
    view.paste(art.behind.crop(x * size, y * size, size, size), x * size - left, y * size - top);
  }

  private RoomPictures pictures(LoadedRoom room) {
    if (pictures == null || pictures.room != room.room().address()) {
      pictures = null; // lets the last room's pictures go before the next are made
      RoomView scene = scene(room, slopes);
      Picture behind = RoomPainter.background(scene);
      RoomPainter.liquid(behind, scene);
      pictures = new RoomPictures(room.room().address(), RoomPainter.paint(scene), behind);
    }
    return pictures;
  }

  /** Centred on her, but never past a room's edge; a room narrower than the view is centred. */
  private static int origin(int focus, int seen, int size) {
    return size < seen ? (size - seen) / 2 : Math.max(0, Math.min(size - seen, focus - seen / 2));
  }

  private static void status(Simulation simulation, Picture picture) {
    LiveRoom live = simulation.liveRoom();
    Hero player = live.player();
    Kit kit = player.kit();
    StringBuilder line = new StringBuilder("Energy ").append((int) Math.ceil(player.health()));
    for (Item item : List.of(Item.MISSILES, Item.SUPERS, Item.POWER_BOMBS)) {
      if (kit.items().has(item)) {
        line.append("  ").append(item.word().substring(0, 1).toUpperCase(Locale.ROOT));
        line.append(' ').append(kit.ammunition(item));
      }
    }
    Hero companion = simulation.companion();
    if (companion != null) {
      line.append(companion.isSamus() ? "  Samus " : "  Companion ");
      line.append((int) Math.ceil(companion.health())).append(": ");
      line.append(Text.word(simulation.orders()));
    }
    Room room = live.room().room();
    Screen screen = Screen.at(player.centreX(), player.centreY());
    String place =
        room.area().title() + " / " + room.name() + " / " + screen.x() + "," + screen.y();
    String caveat = "simulated";
    picture.fill(0, 0, WIDTH, STATUS, Panels.GROUND);
    PixelFont.draw(picture, line.toString(), 3, 2, 1, Panels.INK);
    PixelFont.draw(picture, place, 3, STATUS / 2 + 1, 1, DIM);
    PixelFont.draw(picture, caveat, WIDTH - 2 - PixelFont.width(caveat, 1), 2, 1, DIM);
  }
}
