package dev.reinject.lz5;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Makes a stream longer without changing its output.
 *
 * <p>The game spends about 40 cycles on a literal byte, 54 on a copied one and 15 on a filled one.
 * So copies become literals first, which speeds it up; then fills do; headers grow only after that.
 */
final class Stretcher {
  private List<Step> steps;
  private int missing;

  private Stretcher(List<Step> steps, int missing) {
    this.steps = new ArrayList<>(steps);
    this.missing = missing;
  }

  /** Returns steps that take {@code extra} more bytes, or as near below that as it can get. */
  static List<Step> stretch(List<Step> steps, int extra) {
    Stretcher stretcher = new Stretcher(steps, extra);
    stretcher.spellOut(Command::isCopy);
    stretcher.spellOut(command -> command != Command.LITERAL);
    stretcher.widenCommands();
    stretcher.splitLiterals();
    return stretcher.steps;
  }

  /** Turns the chosen commands into literals; of one that is too long for that, only its end. */
  private void spellOut(Predicate<Command> chosen) {
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (!chosen.test(step.command())
          || tryReplace(i, Step.literal(step.start(), step.length()))
          || missing < 2) {
        continue;
      }
      boolean longHeader = missing - 1 > Command.SHORT_LENGTH;
      int length = missing - (longHeader ? 2 : 1);
      if (step.length() - length >= 2) {
        steps.set(i, step.withLength(step.length() - length));
        steps.add(i + 1, new Step(Command.LITERAL, step.end() - length, length, 0, longHeader));
        missing = 0;
      }
    }
  }

  /** Adds single bytes, by long headers and two-byte operands. */
  private void widenCommands() {
    for (int i = 0; i < steps.size(); i++) {
      tryReplace(i, steps.get(i).withLongHeader());
      Step step = steps.get(i);
      Command wider =
          switch (step.command()) {
            case BYTE_FILL -> Command.WORD_FILL;
            case NEAR_COPY -> Command.FAR_COPY;
            case INVERTED_NEAR_COPY -> Command.INVERTED_FAR_COPY;
            default -> step.command();
          };
      tryReplace(i, new Step(wider, step.start(), step.length(), step.source(), true));
    }
  }

  /** Gives bytes of literals a header of their own. */
  private void splitLiterals() {
    List<Step> split = new ArrayList<>();
    for (Step step : steps) {
      int count = step.command() == Command.LITERAL ? step.length() - 1 : 0;
      count = Math.min(count, (missing + 1) / 2);
      split.add(step.withLength(step.length() - count));
      for (int at = step.end() - count; at < step.end(); at++) {
        boolean longHeader = missing > 1;
        split.add(new Step(Command.LITERAL, at, 1, 0, longHeader));
        missing -= longHeader ? 2 : 1;
      }
    }
    steps = split;
  }

  private boolean tryReplace(int index, Step replacement) {
    int growth = replacement.size() - steps.get(index).size();
    if (missing == 0 || growth < 0 || growth > missing) {
      return false;
    }
    steps.set(index, replacement);
    missing -= growth;
    return true;
  }
}
