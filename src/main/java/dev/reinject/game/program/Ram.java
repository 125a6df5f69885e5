package dev.reinject.game.program;

/** The game's variables. Those below 2000 show in every code bank as well as in bank 7E. */
public final class Ram {
  static final int COMPRESSED_SOURCE = 0x0047;
  public static final int BUTTONS_HELD = 0x008B;
  public static final int BG1_SCROLL_X = 0x00B1;
  public static final int BG1_SCROLL_Y = 0x00B3;

  /** Counts the frames that the main loop finished. It rests during a message, too. */
  public static final int FRAME_COUNTER = 0x05B6;

  public static final int LOAD_STATION = 0x078B;

  /** The record of the door that she came in by. */
  public static final int DOOR = 0x078D;

  public static final int ROOM = 0x079B;
  public static final int AREA = 0x079F;
  static final int ROOM_WIDTH = 0x07A5;
  static final int GRAPHICS_FLAGS = 0x07B3;
  public static final int ROOM_STATE = 0x07BB;
  static final int LEVEL = 0x07BD;
  static final int FX = 0x07CD;
  static final int POPULATION = 0x07CF;
  public static final int CAMERA_X = 0x0911;
  public static final int CAMERA_Y = 0x0915;
  public static final int BG1_OFFSET_X = 0x091D;
  public static final int BG1_OFFSET_Y = 0x091F;

  /** Not 0 while an escape's countdown runs. */
  public static final int TIMER_STATUS = 0x0943;

  /** Its seconds and then its minutes, in decimal digits. */
  public static final int TIMER_SECONDS = 0x0946;

  /** Where it is drawn, in 1/256 pixel. */
  public static final int TIMER_X = 0x0948;

  public static final int TIMER_Y = 0x094A;

  /** A routine that runs on every frame of play; {@link #COUNT_DOWN} during an escape. */
  public static final int TIMER_HANDLER = 0x0A5A;

  public static final int SAVE_SLOT = 0x0952;
  public static final int GAME_STATE = 0x0998;
  public static final int ITEMS_WORN = 0x09A2;
  public static final int ITEMS_OWNED = 0x09A4;
  public static final int BEAMS_WORN = 0x09A6;
  public static final int BEAMS_OWNED = 0x09A8;
  public static final int ENERGY = 0x09C2;

  /** How many she has. Supers and power bombs follow, each four bytes on. */
  public static final int MISSILES = 0x09C6;

  /** 0 for the beam, then missiles, supers, power bombs, grapple and X-ray. */
  public static final int WEAPON = 0x09D2;

  public static final int POSE = 0x0A1C;

  /** The low byte is 4 if she faces left and 8 if right; the high byte is the kind of movement. */
  public static final int FACING_AND_MOVEMENT = 0x0A1E;

  /** The routine that handles her; {@link #PLAYER_IN_CONTROL} in normal play. */
  public static final int SAMUS_HANDLER = 0x0A42;

  /** The frames for which a stored shinespark still lasts. */
  public static final int SHINE_TIMER = 0x0A68;

  public static final int WALKING_SPEEDS = 0x0A6C;
  public static final int ANIMATION_FRAME = 0x0A96;
  public static final int SAMUS_X = 0x0AF6;
  public static final int SAMUS_Y = 0x0AFA;
  public static final int SAMUS_RADIUS_Y = 0x0B00;
  public static final int SAMUS_PREVIOUS_X = 0x0B10;
  public static final int SAMUS_PREVIOUS_Y = 0x0B14;

  /** Her vertical speed in 1/256 pixel a frame: the middle two bytes of a four-byte figure. */
  public static final int SAMUS_SPEED_Y = 0x0B2D;

  /** 0 on the ground, 1 rising, 2 falling. */
  public static final int SAMUS_DIRECTION_Y = 0x0B36;

  /** The high byte counts the Speed Booster's four stages. */
  public static final int BOOST = 0x0B3E;

  /** Where the grapple beam ends. */
  public static final int GRAPPLE_X = 0x0D08;

  public static final int GRAPPLE_Y = 0x0D0C;

  /** What a frame adds to her angle about that point, clockwise. */
  public static final int GRAPPLE_SPEED = 0x0D26;

  /** The routine that runs the beam. */
  public static final int GRAPPLE_STATE = 0x0D32;

  /** Not 0 while she rides an elevator. */
  public static final int ELEVATOR_STATUS = 0x0E18;

  /** The enemies killed in this room, and how many a grey cap may wait for. */
  public static final int KILLS = 0x0E50;

  public static final int KILL_QUOTA = 0x0E52;

  public static final int ENEMIES = 0x0F78;

  /** For each of 40 room objects, its id and the routine that it runs on every frame. */
  public static final int PLM_IDS = 0x1C37;

  public static final int PLM_ROUTINES = 0x1CD7;
  public static final int SAVE_STATION_LOCKED = 0x1E75;

  /** Events, dead bosses, and a bit for each item taken and each cap opened. */
  public static final int PROGRESS = 0x7ED820;

  public static final int ITEMS_TAKEN = 0x7ED870;
  public static final int ITEMS_TAKEN_LENGTH = 0x40;

  public static final int SAVE_STATIONS_USED = 0x7ED8F8;

  /** How far the opening of the game has come: {@link #ON_ZEBES} once the ship has landed. */
  public static final int OPENING = 0x7ED914;

  public static final int LAYER_1 = 0x7F0002;
  public static final int BTS = 0x7F6402;
  public static final int LAYER_2 = 0x7F9602;

  /** The end of work RAM, after the largest level. Only hacks use it. */
  public static final int SPARE = 0x7FFA02;

  public static final int SPARE_LENGTH = 0x800000 - SPARE;

  // Values of GAME_STATE.
  public static final int LOADING = 0x06;
  public static final int PLAYING = 0x08;
  public static final int HIT_A_DOOR = 0x09;
  public static final int BETWEEN_ROOMS = 0x0B;

  public static final int PLAYER_IN_CONTROL = 0xE695;
  public static final int COUNT_DOWN = 0xE0E6;
  public static final int ON_ZEBES = 0x05;
  public static final int ON_CERES = 0x1F;

  /**
   * The usual value of {@link #WALKING_SPEEDS}. Starting without it can throw her through a floor.
   */
  public static final int NORMAL_SPEEDS = 0x9F55;

  private Ram() {}
}
