package dev.reinject.playtest.combat;

import dev.reinject.game.Item;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A move and those that may follow it. A fighter's repertoire is a list of such trees.
 *
 * @param followers in order of preference among those of one action
 */
public record ComboTree(Technique move, List<ComboTree> followers) {

  /** The first of these trees that starts with an unlocked move of this action, or null. */
  static @Nullable ComboTree choose(List<ComboTree> trees, Action action, Predicate<Item> usable) {
    for (ComboTree tree : trees) {
      Item needs = tree.move.needs();
      if (tree.move.action() == action && (needs == null || usable.test(needs))) {
        return tree;
      }
    }
    return null;
  }
}
