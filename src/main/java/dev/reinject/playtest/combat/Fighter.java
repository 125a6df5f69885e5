package dev.reinject.playtest.combat;

import dev.reinject.game.Item;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plays one character's moves, links them into combos, and notes how the last one went. */
public final class Fighter {
  /** Each link takes a fifth off the damage, and a combo that would do none is over. */
  public static final int LONGEST_COMBO = 5;

  private List<ComboTree> repertoire = List.of();
  private @Nullable ComboTree current;
  private int frame;
  private int links;
  private int blowsInFlight;
  private boolean hurt;
  private boolean hitTarget;
  private boolean hitOther;

  /** Makes this a fresh fighter with the given moves. */
  public void reset(List<ComboTree> moves) {
    repertoire = moves;
    current = null;
    blowsInFlight = 0;
    forgetOutcome();
  }

  /** Whether a move can start now, on its own or as the next of a combo. */
  public boolean ready() {
    return current == null || (at(Technique.LINK) && links + 1 < LONGEST_COMBO);
  }

  /** The move that an action would start now, or null if busy or none is unlocked. */
  private @Nullable ComboTree next(Action action, Predicate<Item> usable) {
    if (!ready()) {
      return null;
    }
    ComboTree linked =
        current == null ? null : ComboTree.choose(current.followers(), action, usable);
    return linked != null ? linked : ComboTree.choose(repertoire, action, usable);
  }

  /** Starts an action, and says whether it could. {@code usable} is what the items allow. */
  public boolean start(Action action, Predicate<Item> usable) {
    ComboTree next = next(action, usable);
    if (next == null) {
      return false;
    }
    links = current == null ? 0 : links + 1;
    current = next;
    frame = -1;
    forgetOutcome();
    return true;
  }

  /** Plays one frame. Returns the move if its blow leaves now. */
  public @Nullable Technique step() {
    ComboTree playing = current;
    if (playing == null) {
      return null;
    }
    if (++frame == playing.move().frames().length()) {
      current = null;
    } else if (at(Technique.BLOW)) {
      blowsInFlight++;
      return playing.move();
    }
    return null;
  }

  /** The move in progress, or null. */
  public @Nullable Technique move() {
    return current == null ? null : current.move();
  }

  public boolean guarding() {
    return at(Technique.EVADING);
  }

  /** Whether a blow is still to come in this move. */
  public boolean windingUp() {
    return current != null && current.move().frames().indexOf(Technique.BLOW, frame + 1) >= 0;
  }

  /** The damage of a blow that leaves now, for a fighter whose own is {@code base}. */
  public int damage(Technique move, int base) {
    return base * move.power() * (LONGEST_COMBO - links) / (100 * LONGEST_COMBO);
  }

  public void noteHurt() {
    hurt = true;
  }

  public void noteHit(boolean onTarget) {
    hitTarget |= onTarget;
    hitOther |= !onTarget;
  }

  /** A blow has hit something or run out. */
  public void noteBlowSpent() {
    blowsInFlight = Math.max(0, blowsInFlight - 1);
  }

  /** Whether the last action is over and its blows are spent, so that it can be scored. */
  public boolean settled() {
    return ready() && blowsInFlight == 0;
  }

  /** The last action's {@linkplain Tactics#score score}. */
  public int score() {
    return Tactics.score(hurt, hitTarget, hitOther);
  }

  private boolean at(char kind) {
    return current != null && frame >= 0 && current.move().frames().charAt(frame) == kind;
  }

  private void forgetOutcome() {
    hurt = false;
    hitTarget = false;
    hitOther = false;
  }
}
