package dev.reinject.game;

/**
 * An entry of a state's effects list.
 *
 * @param door the low word of the door that it applies to, or 0 for any
 * @param surface the liquid's height in pixels from the top, or {@link #NO_SURFACE}
 * @param target the height that it moves to at {@code speed}, or {@link #NO_SURFACE}
 * @param speed in 256ths of a pixel a frame; negative upwards
 * @param delay the frames before it starts to move
 */
public record Fx(
    int door,
    int surface,
    int target,
    int speed,
    int delay,
    int type,
    int liquidFlags,
    int paletteEffects) {
  public static final int NO_SURFACE = 0xFFFF;

  /** The liquid that is drawn. */
  public Liquid liquid() {
    if (surface >= 0x8000) {
      return Liquid.NONE;
    }
    return switch (type) {
      case 0x02 -> Liquid.LAVA;
      case 0x04 -> Liquid.ACID;
      case 0x06 -> Liquid.WATER;
      default -> Liquid.NONE;
    };
  }

  /** Whether the liquid slows Samus. Only water can be mere scenery. */
  public boolean affectsMovement() {
    return liquid() != Liquid.NONE && (liquid() != Liquid.WATER || (liquidFlags & 0x04) == 0);
  }

  /** Whether the surface moves to {@link #target}. */
  public boolean moves() {
    return liquid() != Liquid.NONE && speed != 0 && target != NO_SURFACE;
  }

  /** Whether it is lava or acid. */
  public boolean burns() {
    return liquid() == Liquid.LAVA || liquid() == Liquid.ACID;
  }

  /** Whether it is lava or acid with a target above it, to which its speed or code may take it. */
  public boolean mayRise() {
    return burns() && target < surface;
  }

  /** Whether the room drains energy without a suit: Norfair's first palette effect does that. */
  public boolean heated(Area area) {
    return area == Area.NORFAIR && (paletteEffects & 1) != 0;
  }
}
