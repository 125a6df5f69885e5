package dev.reinject.playtest.combat;

/**
 * How bosses and the bot choose their next action: by scoring the last one from 0 to 7, after
 * Oliveira et al., <i>A Framework for Metroidvania Games</i> (SBGames 2020).
 */
public final class Tactics {
  // The paper's figures, not tuned here.
  private static final int UNHURT = 5;
  private static final int HIT_TARGET = 2;
  private static final int HIT_OTHER = 1;
  private static final int GOOD = 6;
  private static final int MOST_REPEATS = 3;

  private Action action = Action.LIGHT;
  private int repeats;
  private boolean begun;

  /** The score of one action. A hit counts only if it {@linkplain Action#lands landed}. */
  static int score(boolean hurt, boolean hitTarget, boolean hitOther) {
    return (hurt ? 0 : UNHURT) + (hitTarget ? HIT_TARGET : hitOther ? HIT_OTHER : 0);
  }

  /** The action to take now: light at first, and then by how the fighter's last one scored. */
  public Action next(Fighter fighter) {
    if (begun) {
      judge(fighter.score());
    }
    begun = true;
    return action;
  }

  /** Chooses the next action, given the score of the current one. */
  Action judge(int score) {
    boolean good = score >= GOOD;
    if (good && repeats < MOST_REPEATS) {
      repeats++;
      return action;
    }
    repeats = 0;
    if (action != Action.LIGHT) {
      action = Action.LIGHT;
    } else {
      action = good ? Action.HEAVY : Action.DEFENCE;
    }
    return action;
  }
}
