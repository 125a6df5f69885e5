package dev.reinject.quickstart;

import java.util.List;

/**
 * L + R + Select + Start loads the room again with Samus where she came in. She keeps what she has
 * found, so it is safe to use anywhere.
 */
final class UnstickPatch {
  private static final int FRAME_HOOK = 0x81F060;
  private static final int LOAD_HOOK = 0x81F120;

  private static final int COMBINATION = 0x3030;

  // Where she came in, in RAM that the game clears at boot and never uses.
  private static final int ENTRY_DOOR = 0x7EFF00;
  private static final int ENTRY_X = ENTRY_DOOR + 2;
  private static final int ENTRY_Y = ENTRY_DOOR + 4;
  private static final int ENTRY_CAMERA_X = ENTRY_DOOR + 6;
  private static final int ENTRY_CAMERA_Y = ENTRY_DOOR + 8;
  private static final int ENTRY_POSE = ENTRY_DOOR + 10;
  private static final int RETURNING = ENTRY_DOOR + 12;

  private static final int CHOOSE_ENEMIES = 0xA08EB6;
  private static final int READ_LOAD_STATION = 0x80C437;
  private static final int START_GAMEPLAY = 0x80A07B;
  private static final int CANCEL_SOUNDS = 0x82BE17;
  private static final int SET_UP_POSE = 0x91F433;

  private UnstickPatch() {}

  static List<Piece> pieces() {
    return List.of(
        Piece.over(0x828B47, "the start of a frame", "22 B6 8E A0", new Code().jsl(FRAME_HOOK)),
        Piece.inFreeSpace(FRAME_HOOK, "the hook that frees Samus", eachFrame()),
        Piece.over(
            0x82805B,
            "the loading of a game",
            "22 37 C4 80 22 7B A0 80",
            new Code().jsl(LOAD_HOOK).nop().nop().nop().nop()),
        Piece.inFreeSpace(LOAD_HOOK, "the hook that places Samus", onLoad()));
  }

  private static Code eachFrame() {
    Code code = new Code();
    finishReturning(code);
    // Only in ordinary play: a reload would stop a countdown, or replay the opening.
    code.lda(Ram.GAME_STATE).cmpImmediate(Ram.PLAYING).bne("leave");
    code.lda(Ram.SAMUS_HANDLER).cmpImmediate(Ram.PLAYER_IN_CONTROL).bne("leave");
    code.lda(Ram.OPENING).cmpImmediate(Ram.ON_CERES).bcs("leave");
    code.lda(Ram.TIMER_STATUS).ora(Ram.ELEVATOR_STATUS).beq("playing");
    code.label("leave").jml(CHOOSE_ENEMIES);

    code.label("playing").lda(Ram.DOOR).cmp(ENTRY_DOOR).beq("known");
    rememberEntry(code);
    code.label("known").lda(Ram.BUTTONS_HELD).andImmediate(COMBINATION);
    code.cmpImmediate(COMBINATION).bne("done");
    code.sta(RETURNING).ldaImmediate(Ram.LOADING).sta(Ram.GAME_STATE).jsl(CANCEL_SOUNDS);
    return code.label("done").jml(CHOOSE_ENEMIES);
  }

  /** Loading gave her the pose of a new game, which may not fit where she is. */
  private static void finishReturning(Code code) {
    code.lda(Ram.GAME_STATE).cmpImmediate(Ram.LOADING).beq("returned");
    code.lda(RETURNING).beq("returned");
    code.ldaImmediate(0).sta(RETURNING).stz(Ram.ANIMATION_FRAME);
    code.ldaImmediate(Ram.NORMAL_SPEEDS).sta(Ram.WALKING_SPEEDS);
    code.lda(ENTRY_POSE).sta(Ram.POSE).jsl(SET_UP_POSE).label("returned");
  }

  private static void rememberEntry(Code code) {
    code.sta(ENTRY_DOOR);
    code.lda(Ram.SAMUS_X).sta(ENTRY_X).lda(Ram.SAMUS_Y).sta(ENTRY_Y);
    code.lda(Ram.CAMERA_X).sta(ENTRY_CAMERA_X).lda(Ram.CAMERA_Y).sta(ENTRY_CAMERA_Y);
    // If she did not come in on her feet, only the ball is sure to fit round that centre.
    code.ldaImmediate(Spot.STANDING_RIGHT).sta(ENTRY_POSE);
    code.lda(Ram.SAMUS_RADIUS_Y).cmpImmediate(Spot.STANDING_RADIUS).bcs("known");
    code.ldaImmediate(Spot.BALL_RIGHT).sta(ENTRY_POSE);
  }

  private static Code onLoad() {
    Code code = new Code();
    code.lda(RETURNING).bne("return").jsl(READ_LOAD_STATION).jml(START_GAMEPLAY);

    // What reading a station does, except that the room and door stay as they are.
    code.label("return").sta(Ram.SAVE_STATION_LOCKED);
    code.lda(ENTRY_CAMERA_X).sta(Ram.CAMERA_X).sta(Ram.BG1_OFFSET_X).stz(Ram.BG1_SCROLL_X);
    code.lda(ENTRY_CAMERA_Y).sta(Ram.CAMERA_Y).sta(Ram.BG1_OFFSET_Y).stz(Ram.BG1_SCROLL_Y);
    code.lda(ENTRY_X).sta(Ram.SAMUS_X).sta(Ram.SAMUS_PREVIOUS_X);
    code.lda(ENTRY_Y).sta(Ram.SAMUS_Y).sta(Ram.SAMUS_PREVIOUS_Y);
    // An elevator that brought her has arrived already.
    return code.jsl(START_GAMEPLAY).stz(Ram.ELEVATOR_STATUS).rtl();
  }
}
