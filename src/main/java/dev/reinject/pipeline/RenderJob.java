package dev.reinject.pipeline;

import dev.reinject.exchange.RoomLevel;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.generate.Pins;
import dev.reinject.io.BadInputException;
import dev.reinject.render.CollisionOverlay;
import dev.reinject.render.Overlay;
import dev.reinject.render.Overlays;
import dev.reinject.render.Panels;
import dev.reinject.render.Picture;
import dev.reinject.render.RoomPainter;
import dev.reinject.render.Scene;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws one room with overlays, alone or beside its original. */
public final class RenderJob {
  private final Set<Overlay> overlays = EnumSet.noneOf(Overlay.class);
  private final @Nullable Integer state;

  /**
   * A job for any room.
   *
   * @param state the index of the state to draw, or null for that of mid-game play
   */
  public RenderJob(Set<Overlay> overlays, @Nullable Integer state) {
    this.overlays.addAll(overlays);
    this.state = state;
  }

  /** The room alone. */
  public Picture draw(Game game, Room room) {
    if (overlays.contains(Overlay.CHANGES)) {
      throw new BadInputException(
          "The overlay of changes needs the ROM to compare with. Add --against ORIGINAL.");
    }
    return draw(game, scene(game, room), null);
  }

  /** The room as the original has it, and as it is. */
  public Picture beforeAndAfter(Game original, Game game, Room room) {
    Room was = original.room(room.address());
    if (was == null || !was.bounds().equals(room.bounds())) {
      throw new BadInputException(
          "The original has no room of the size of "
              + room.label()
              + " at that address. Give the ROM that this one was made from.");
    }
    Scene before = scene(original, was);
    Picture after = draw(game, scene(game, room), before);
    return Panels.beforeAndAfter(room.name(), draw(original, before, null), after);
  }

  private Scene scene(Game game, Room room) {
    return Scene.of(game, room, RoomLevel.of(game, room, state).state());
  }

  private Picture draw(Game game, Scene scene, @Nullable Scene before) {
    Picture picture = RoomPainter.paint(scene);
    for (Overlay overlay : overlays) {
      switch (overlay) {
        case COLLISION -> CollisionOverlay.draw(picture, scene);
        case PINS -> Overlays.pins(picture, Pins.of(game, scene.room())::contains);
        case CHANGES -> {
          if (before != null) {
            Overlays.changes(picture, before.level(), scene.level());
          }
        }
        case ENEMIES -> Overlays.enemies(picture, scene);
        case ITEMS -> Overlays.items(picture, scene);
      }
    }
    return picture;
  }
}
