package dev.reinject.pipeline;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.generate.Outcome;
import dev.reinject.render.Panels;
import dev.reinject.render.Picture;
import dev.reinject.render.RoomPainter;
import dev.reinject.render.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Rooms before and after, on one sheet that stays small enough to open. */
final class Preview {
  /** Screens that are drawn at full size; four times as many are drawn at half, and so on. */
  private static final int FULL_SIZE_SCREENS = 100;

  private static final int GROUND = 0xFF101018;

  private Preview() {}

  /** The rooms that changed; if none did, the first, to show that. */
  static Picture of(Game game, List<Outcome> outcomes) {
    List<Outcome> changed = outcomes.stream().filter(Outcome::changed).toList();
    List<Outcome> shown = changed.isEmpty() ? outcomes.subList(0, 1) : changed;
    int screens = shown.stream().mapToInt(outcome -> outcome.room().screens()).sum();
    int shrink = 1;
    while (screens > FULL_SIZE_SCREENS * shrink * shrink) {
      shrink *= 2;
    }
    List<Picture> pairs = new ArrayList<>();
    for (Outcome outcome : shown) {
      Room room = outcome.room();
      Scene before = Scene.of(game, room);
      Level level = outcome.levels().getOrDefault(before.state().level(), before.level());
      pairs.add(
          Panels.beforeAndAfter(
              room.name(),
              RoomPainter.paint(before).shrunk(shrink),
              RoomPainter.paint(before.with(level)).shrunk(shrink)));
    }
    return pairs.size() == 1 ? pairs.get(0) : shelved(pairs);
  }

  /** Packs pictures in rows, tallest first, into about a square. */
  private static Picture shelved(List<Picture> pictures) {
    pictures.sort(Comparator.comparingInt(picture -> -picture.height()));
    long area = pictures.stream().mapToLong(picture -> picture.pixels().length).sum();
    int widest = pictures.stream().mapToInt(Picture::width).max().orElseThrow();
    int width = Math.max(widest, (int) Math.sqrt(1.2 * (double) area));
    int[] lefts = new int[pictures.size()];
    int[] tops = new int[pictures.size()];
    int height = pictures.get(0).height();
    for (int i = 1; i < pictures.size(); i++) {
      lefts[i] = lefts[i - 1] + pictures.get(i - 1).width();
      tops[i] = tops[i - 1];
      if (lefts[i] + pictures.get(i).width() > width) {
        lefts[i] = 0;
        tops[i] = height;
        height += pictures.get(i).height();
      }
    }
    Picture sheet = new Picture(width, height, GROUND);
    for (int i = 0; i < pictures.size(); i++) {
      sheet.paste(pictures.get(i), lefts[i], tops[i]);
    }
    return sheet;
  }
}
