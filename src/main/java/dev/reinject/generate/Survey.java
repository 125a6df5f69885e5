package dev.reinject.generate;

/**
 * The measures that make up the character of a level, or of a part of it.
 *
 * @param open cells of open space
 * @param outline the sides where open air meets anything else
 * @param ragged square corners, slits and spurs along that outline
 * @param scenery open air with a picture
 * @param amounts by {@link Material}, the blocks that touch open space
 * @param moved cells that joined or left the original's open space
 * @param blemishes new sealed air, openings into old sealed air, and new invisible walls
 */
record Survey(
    int open,
    int floor,
    int newFloor,
    int outline,
    int ragged,
    int scenery,
    int[] amounts,
    int moved,
    int blemishes) {

  double newFloorShare() {
    return floor == 0 ? 0 : (double) newFloor / floor;
  }

  int amount(Material material) {
    return amounts[material.ordinal()];
  }
}
