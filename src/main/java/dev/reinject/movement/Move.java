package dev.reinject.movement;

/** The ways from one place to the next. */
public enum Move {
  WALK(Pose.STANDING),
  ROLL(Pose.BALL),
  /** Off a ledge or through a floor that gives way. */
  FALL(Pose.JUMPING),
  /** The same as a ball. */
  ROLL_OFF(Pose.BALL),
  /** A spin jump with no run-up. */
  JUMP(Pose.SPINNING),
  RUNNING_JUMP(Pose.SPINNING),
  /** Across crumble blocks. */
  RUN(Pose.STANDING),
  /** A run long enough for the Speed Booster to break blocks. */
  BOOST(Pose.STANDING),
  /** A jump out of a long run with the Speed Booster, which goes higher and further. */
  FAST_JUMP(Pose.SPINNING),
  /** A boost that ends in a crouch, which stores it for a shinespark. */
  CHARGE(Pose.STANDING),
  /** With no charge before it in a route, she brings the charge from the room before. */
  SHINESPARK(Pose.JUMPING),
  /** Carried by a moving platform. */
  RIDE(Pose.STANDING),
  BOMB_JUMP(Pose.BALL),
  SPRING_JUMP(Pose.BALL),
  /** Space Jump; in a player model with {@link PlayerModel#flight}, any way through open air. */
  SPACE_JUMP(Pose.SPINNING),
  /** Swinging from a grapple block and letting go. */
  SWING(Pose.SPINNING),
  /** A jump that ends as a ball. */
  MID_AIR_MORPH(Pose.BALL),
  WALL_JUMP(Pose.SPINNING),
  BOMB_CHAIN(Pose.BALL);

  private final Pose pose;

  Move(Pose pose) {
    this.pose = pose;
  }

  public Pose pose() {
    return pose;
  }

  /**
   * Whether lava or acid spoils it, without the Gravity Suit. She jumps as high and as far in them
   * as in air, but can't run, Space Jump or swing, and no bomb lifts her.
   */
  public boolean needsAir() {
    return switch (this) {
      case RUNNING_JUMP, RUN, BOOST, FAST_JUMP, CHARGE, BOMB_JUMP, BOMB_CHAIN, SPACE_JUMP, SWING ->
          true;
      default -> false;
    };
  }

  /** Whether her feet stay on the floor. */
  public boolean onGround() {
    return this == WALK || this == ROLL || this == RUN || this == BOOST || this == CHARGE;
  }
}
