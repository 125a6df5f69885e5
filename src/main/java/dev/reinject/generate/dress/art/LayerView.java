package dev.reinject.generate.dress.art;

import dev.reinject.game.Rect;

/**
 * One layer of a level, or a part of it, as the player sees it: to learn from or to dress.
 *
 * @param frame where it lies in its room. Its cells are counted from the frame's corner.
 * @param behaviours what each cell seems to do, so a fake wall is solid
 * @param tiles {@link Tiles} with those behaviours, or {@link Tiles#UNSEEN}
 */
public record LayerView(Rect frame, int[] behaviours, int[] tiles, int[] surroundings) {
  public static LayerView of(Rect frame, int[] behaviours, int[] tiles) {
    return new LayerView(frame, behaviours, tiles, Neighbourhood.of(behaviours, frame.width()));
  }

  public int width() {
    return frame.width();
  }

  public int height() {
    return frame.height();
  }

  /** Where one of its cells is in a room of some width. */
  public int inRoom(int cell, int roomWidth) {
    return (frame.y() + cell / width()) * roomWidth + frame.x() + cell % width();
  }

  public LayerView withTiles(int[] others) {
    return new LayerView(frame, behaviours, others, surroundings);
  }

  public LayerView mirrored() {
    int[] flippedBehaviours = new int[tiles.length];
    int[] flipped = new int[tiles.length];
    for (int cell = 0; cell < tiles.length; cell++) {
      int from = cell + width() - 1 - 2 * (cell % width());
      int behaviour = Tiles.mirrorBehaviour(behaviours[from]);
      flippedBehaviours[cell] = behaviour < 0 ? behaviours[from] : behaviour;
      flipped[cell] = Tiles.mirror(tiles[from]);
    }
    return of(frame, flippedBehaviours, flipped);
  }

  /** The cell beside one, or -1 past the border. */
  public int neighbour(int cell, int side) {
    int width = width();
    return switch (side) {
      case Pictures.LEFT -> cell % width == 0 ? -1 : cell - 1;
      case Pictures.RIGHT -> cell % width == width - 1 ? -1 : cell + 1;
      case Pictures.TOP -> cell < width ? -1 : cell - width;
      default -> cell + width < tiles.length ? cell + width : -1;
    };
  }
}
