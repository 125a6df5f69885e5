package dev.reinject.generate;

import dev.reinject.wfc.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Splits a solution into changes that no one pattern spans. Each is a solution by itself, so one
 * bad piece need not cost the good ones, and those that only redraw the artists' work are dropped.
 */
final class Pieces {
  private Pieces() {}

  /** All the pieces together and then each alone, with -1 for the cells that stay. */
  static List<Grid> of(Grid solution, Grid present, Repertoire repertoire) {
    int[] cells = solution.cells();
    Material[] material = repertoire.traits.material;
    Clusters clusters =
        new Clusters(
            solution.width(),
            solution.height(),
            i -> cells[i] != present.cells()[i],
            repertoire.model.patterns().size() - 1);
    List<Grid> pieces = new ArrayList<>();
    Grid all = blank(solution);
    for (int[] cluster = clusters.next(); cluster.length > 0; cluster = clusters.next()) {
      if (Arrays.stream(cluster)
          .anyMatch(i -> material[cells[i]] != material[present.cells()[i]])) {
        Grid piece = blank(solution);
        for (int i : cluster) {
          piece.cells()[i] = cells[i];
          all.cells()[i] = cells[i];
        }
        pieces.add(piece);
      }
    }
    if (pieces.size() > 1) {
      pieces.add(0, all);
    }
    return pieces;
  }

  private static Grid blank(Grid like) {
    int[] cells = new int[like.cells().length];
    Arrays.fill(cells, -1);
    return new Grid(like.width(), like.height(), cells);
  }
}
