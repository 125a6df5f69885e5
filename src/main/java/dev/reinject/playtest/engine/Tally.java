package dev.reinject.playtest.engine;

/** What has happened so far, over all rooms and lives. */
public final class Tally {
  double damage;
  int kills;

  /** The energy lost by whichever hero the player controlled. */
  public double damage() {
    return damage;
  }

  public int kills() {
    return kills;
  }
}
