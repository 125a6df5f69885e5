package dev.reinject.generate;

import java.util.Arrays;

/**
 * The measures that make up the character of a level, or of a part of it.
 *
 * @param open cells of open space
 * @param outline the sides where open air meets anything else
 * @param ragged square corners, slits and spurs along that outline
 * @param slopes slopes along it
 * @param scenery open air with a picture
 * @param amounts by {@link Material}, the blocks that touch open space
 * @param moved cells that joined or left the original's open space
 * @param blemishes new sealed air, sealed scenery laid open, and new invisible walls
 */
record Survey(
    int open,
    int floor,
    int newFloor,
    int outline,
    int ragged,
    int slopes,
    int scenery,
    int[] amounts,
    int moved,
    int blemishes) {

  double newFloorShare() {
    return floor == 0 ? 0 : (double) newFloor / floor;
  }

  /** This survey of a whole level, once a part of it has gone from one survey to another. */
  Survey changed(Survey from, Survey to) {
    int[] sums = new int[amounts.length];
    Arrays.setAll(sums, i -> amounts[i] + to.amounts[i] - from.amounts[i]);
    return new Survey(
        open + to.open - from.open,
        floor + to.floor - from.floor,
        newFloor + to.newFloor - from.newFloor,
        outline + to.outline - from.outline,
        ragged + to.ragged - from.ragged,
        slopes + to.slopes - from.slopes,
        scenery + to.scenery - from.scenery,
        sums,
        moved + to.moved - from.moved,
        blemishes + to.blemishes - from.blemishes);
  }

  int amount(Material material) {
    return amounts[material.ordinal()];
  }
}
