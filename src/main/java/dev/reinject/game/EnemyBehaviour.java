package dev.reinject.game;

/** How an enemy relates to the terrain. */
public enum EnemyBehaviour {
  /** Follows surfaces. */
  CRAWLER,
  /** Walks, hops or rolls on a floor; some hoppers use the ceiling. */
  WALKER,
  /** A walker that searches its column for a floor while the room loads, with no other exit. */
  FLOOR_SEEKER,
  /** Drops from the ceiling. */
  DROPPER,
  /** Flies along a lane and turns at walls. */
  PATROLLER,
  /** Ignores blocks but looks attached to its floor, wall, pipe, sand or pool. */
  ATTACHED,
  /** A solid shutter or platform on a fixed path. */
  PLATFORM,
  ELEVATOR,
  BOSS,
  /** Free flyers, actors, the ship, and ids that the game does not have. */
  OTHER;

  static EnemyBehaviour of(int id) {
    if (id >= 0xF353 && id <= 0xF493) {
      return CRAWLER; // wall pirates
    }
    if ((id >= 0xD93F && id <= 0xDA3F) || (id >= 0xF593 && id <= 0xF793)) {
      return WALKER; // hoppers and the other pirates
    }
    if (id >= 0xF193 && id <= 0xF253) {
      return ATTACHED; // pipe bugs
    }
    return switch (id) {
      case 0xD77F, 0xD7BF, 0xDABF, 0xDBBF, 0xDC3F, 0xDC7F, 0xDCBF, 0xDCFF, 0xDD3F -> CRAWLER;
      case 0xCF3F, 0xCF7F, 0xCFBF, 0xD37F, 0xDFBF, 0xE0FF, 0xE87F, 0xE8FF, 0xE93F -> WALKER;
      case 0xE9BF -> FLOOR_SEEKER;
      case 0xD27F, 0xD2FF, 0xD33F, 0xD67F, 0xDB7F -> DROPPER;
      case 0xD1BF, 0xD3FF, 0xD43F, 0xD47F, 0xD63F, 0xD6FF, 0xD7FF -> PATROLLER;
      case 0xCEBF, 0xCFFF, 0xD03F, 0xD1FF, 0xD23F, 0xD2BF, 0xD3BF, 0xD4BF, 0xDA7F, 0xE07F ->
          ATTACHED;
      case 0xE1FF, 0xE63F, 0xE6BF, 0xE6FF, 0xE73F, 0xE7BF, 0xE7FF, 0xE83F, 0xEA7F -> ATTACHED;
      case 0xD4FF, 0xD53F, 0xD5BF, 0xD5FF, 0xD83F, 0xDFFF -> PLATFORM;
      case Enemy.ELEVATOR -> ELEVATOR;
      default -> OTHER;
    };
  }
}
