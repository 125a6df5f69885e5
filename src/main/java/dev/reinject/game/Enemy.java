package dev.reinject.game;

/**
 * An entry of a state's population, with the figures of its kind.
 *
 * @param id its header in bank A0, as numbered on the NTSC cartridge
 * @param x its centre in pixels, like {@code y}; it may lie outside the room
 * @param boss the boss number, or 0
 * @param parts how many consecutive entries make one creature; later ones may hold dummy positions
 */
public record Enemy(
    int id,
    int x,
    int y,
    int initParameter,
    int properties,
    int parameter1,
    int parameter2,
    int health,
    int damage,
    int radiusX,
    int radiusY,
    int boss,
    int parts) {
  public static final int ELEVATOR = 0xD73F;
  public static final int SHIP = 0xD07F;

  public EnemyBehaviour behaviour() {
    return boss != 0 ? EnemyBehaviour.BOSS : EnemyBehaviour.of(id);
  }

  /** Whether Samus can stand on it. */
  public boolean solid() {
    return (properties & 0x8000) != 0;
  }

  /** The blocks that its body covers at the start. Not clipped to the room. */
  public Rect body() {
    return Rect.between(
        Math.floorDiv(x - radiusX, Level.BLOCK),
        Math.floorDiv(y - radiusY, Level.BLOCK),
        Math.floorDiv(x + Math.max(radiusX, 1) - 1, Level.BLOCK),
        Math.floorDiv(y + Math.max(radiusY, 1) - 1, Level.BLOCK));
  }
}
