package dev.reinject.playtest.view;

import dev.reinject.game.Game;
import dev.reinject.game.tile.Slopes;
import dev.reinject.movement.Point;
import dev.reinject.playtest.Simulation;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.map.LoadedRoom;
import dev.reinject.render.Panels;
import dev.reinject.render.Picture;
import dev.reinject.render.PixelFont;
import dev.reinject.render.RoomPainter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Watches a run and draws each room of it with the player's track and where she lost energy. */
public final class DamageMap implements Consumer<Simulation> {
  /** Losses are summed over squares of this many pixels, so that their figures stay legible. */
  private static final int SQUARE = 32;

  private record RoomTrack(LoadedRoom room, List<Point> track, Map<Point, Double> losses) {}

  private final Slopes slopes;
  private final Map<Integer, RoomTrack> tracks = new LinkedHashMap<>();
  private double seen;

  public DamageMap(Game game) {
    slopes = game.slopes();
  }

  @Override
  public void accept(Simulation simulation) {
    LoadedRoom room = simulation.liveRoom().room();
    Hero player = simulation.liveRoom().player();
    RoomTrack visited =
        tracks.computeIfAbsent(
            room.room().address(),
            unused -> new RoomTrack(room, new ArrayList<>(), new LinkedHashMap<>()));
    visited.track.add(new Point(player.centreX(), player.centreY()));
    double lost = simulation.tally().damage() - seen;
    seen += lost;
    if (lost > 0) {
      visited.losses.merge(
          new Point(player.centreX() / SQUARE, player.centreY() / SQUARE), lost, Double::sum);
    }
  }

  public Picture finish() {
    return Panels.join(tracks.values().stream().map(this::panel).toList());
  }

  private Panels.Panel panel(RoomTrack visited) {
    Picture picture = RoomPainter.paint(Camera.scene(visited.room, slopes));
    picture.fill(0, 0, picture.width(), picture.height(), 0x50000000);
    visited.track.forEach(at -> picture.fill(at.x(), at.y(), 2, 2, 0xFFFFFFFF));
    double total = 0;
    for (Map.Entry<Point, Double> loss : visited.losses.entrySet()) {
      int x = loss.getKey().x() * SQUARE;
      int y = loss.getKey().y() * SQUARE;
      int strength = (int) Math.min(0xE0, 0x60 + 2 * loss.getValue());
      picture.fill(x, y, SQUARE, SQUARE, strength << 24 | 0xFF2020);
      PixelFont.label(
          picture, Long.toString(Math.round(Math.ceil(loss.getValue()))), x + 2, y + 2, 0xFFFFFFFF);
      total += loss.getValue();
    }
    return new Panels.Panel(
        visited.room.room().name() + ": " + Math.round(total) + " lost (simulated)", picture);
  }
}
