package dev.reinject.quickstart;

import dev.reinject.game.program.Ram;
import dev.reinject.quickstart.hook.Assembler;
import dev.reinject.quickstart.hook.PatchSite;
import dev.reinject.quickstart.hook.StartupPatch;
import dev.reinject.rom.Rom;
import java.util.List;

/**
 * {@link #BUTTONS} loads the room again with Samus where she came in. She keeps what she has found,
 * so it is safe to use anywhere.
 */
final class UnstickPatch {
  /**
   * The FXPAK's commands, and the resets and shortcuts of VARIA and the practice hack, all take
   * Start, X, Y or a direction. So these set off none of them, in whatever order they are pressed.
   */
  static final String BUTTONS = "L + R + A + B + Select";

  private static final int COMBINATION = 0xA0B0;
  private static final int ALL_BUTTONS = 0xFFF0;

  private static final int FRAME_START = 0x828B47;
  private static final int READ_STATION = 0x82805B;
  private static final int START_GAMEPLAY = READ_STATION + 4;

  // Where she came in, in RAM that the game clears at boot and never uses.
  private static final int ENTRY_DOOR = 0x7EFF00;
  private static final int ENTRY_X = ENTRY_DOOR + 2;
  private static final int ENTRY_Y = ENTRY_DOOR + 4;
  private static final int ENTRY_CAMERA_X = ENTRY_DOOR + 6;
  private static final int ENTRY_CAMERA_Y = ENTRY_DOOR + 8;
  private static final int ENTRY_POSE = ENTRY_DOOR + 10;
  private static final int RETURNING = ENTRY_DOOR + 12;

  private static final int CANCEL_SOUNDS = 0x82BE17;
  private static final int SET_UP_POSE = 0x91F433;

  private UnstickPatch() {}

  static StartupPatch assemble(Rom rom, int origin) {
    Assembler hooks = new Assembler();
    eachFrame(hooks, rom.u24(FRAME_START + 1));
    int loadHook = origin + hooks.length();
    onLoad(hooks, rom.u24(READ_STATION + 1), rom.u24(START_GAMEPLAY + 1));
    return new StartupPatch(
        StartupPatch.PatchKind.UNSTICK,
        hooks,
        List.of(
            PatchSite.over(
                FRAME_START,
                "the start of a frame",
                PatchSite.ANY_CALL,
                new Assembler().jsl(origin)),
            PatchSite.over(
                READ_STATION,
                "the loading of a game",
                PatchSite.ANY_CALL + " " + PatchSite.ANY_CALL,
                new Assembler().jsl(loadHook).nop().nop().nop().nop())));
  }

  private static void eachFrame(Assembler code, int replacedCall) {
    finishReturning(code);
    // Only in ordinary play: a reload would stop a countdown, or replay the opening.
    code.lda(Ram.GAME_STATE).cmpImmediate(Ram.PLAYING).bne("leave");
    code.lda(Ram.SAMUS_HANDLER).cmpImmediate(Ram.PLAYER_IN_CONTROL).bne("leave");
    code.lda(Ram.OPENING).cmpImmediate(Ram.ON_CERES).bcs("leave");
    code.lda(Ram.TIMER_STATUS).ora(Ram.ELEVATOR_STATUS).beq("playing");
    code.label("leave").jml(replacedCall);

    code.label("playing").lda(Ram.DOOR).cmp(ENTRY_DOOR).beq("known");
    rememberEntry(code);
    code.label("known").lda(Ram.BUTTONS_HELD).andImmediate(ALL_BUTTONS);
    code.cmpImmediate(COMBINATION).bne("done");
    code.sta(RETURNING).ldaImmediate(Ram.LOADING).sta(Ram.GAME_STATE).jsl(CANCEL_SOUNDS);
    code.label("done").jml(replacedCall);
  }

  /** Loading gave her the pose of a new game, which may not fit where she is. */
  private static void finishReturning(Assembler code) {
    code.lda(Ram.GAME_STATE).cmpImmediate(Ram.LOADING).beq("returned");
    code.lda(RETURNING).beq("returned");
    code.ldaImmediate(0).sta(RETURNING).stz(Ram.ANIMATION_FRAME);
    code.ldaImmediate(Ram.NORMAL_SPEEDS).sta(Ram.WALKING_SPEEDS);
    code.lda(ENTRY_POSE).sta(Ram.POSE).jsl(SET_UP_POSE).label("returned");
  }

  private static void rememberEntry(Assembler code) {
    code.sta(ENTRY_DOOR);
    code.lda(Ram.SAMUS_X).sta(ENTRY_X).lda(Ram.SAMUS_Y).sta(ENTRY_Y);
    code.lda(Ram.CAMERA_X).sta(ENTRY_CAMERA_X).lda(Ram.CAMERA_Y).sta(ENTRY_CAMERA_Y);
    // If she did not come in on her feet, only the ball is sure to fit round that centre.
    code.ldaImmediate(SpawnPoint.STANDING_RIGHT).sta(ENTRY_POSE);
    code.lda(Ram.SAMUS_RADIUS_Y).cmpImmediate(SpawnPoint.STANDING_RADIUS).bcs("known");
    code.ldaImmediate(SpawnPoint.BALL_RIGHT).sta(ENTRY_POSE);
  }

  private static void onLoad(Assembler code, int readStation, int startGameplay) {
    code.lda(RETURNING).bne("return").jsl(readStation).jml(startGameplay);

    // What reading a station does, except that the room and door stay as they are.
    code.label("return").sta(Ram.SAVE_STATION_LOCKED);
    code.lda(ENTRY_CAMERA_X).sta(Ram.CAMERA_X).sta(Ram.BG1_OFFSET_X).stz(Ram.BG1_SCROLL_X);
    code.lda(ENTRY_CAMERA_Y).sta(Ram.CAMERA_Y).sta(Ram.BG1_OFFSET_Y).stz(Ram.BG1_SCROLL_Y);
    code.lda(ENTRY_X).sta(Ram.SAMUS_X).sta(Ram.SAMUS_PREVIOUS_X);
    code.lda(ENTRY_Y).sta(Ram.SAMUS_Y).sta(Ram.SAMUS_PREVIOUS_Y);
    // An elevator that brought her has arrived already.
    code.jsl(startGameplay).stz(Ram.ELEVATOR_STATUS).rtl();
  }
}
