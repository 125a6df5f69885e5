package dev.reinject.generate.shape.piece;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Direction;
import dev.reinject.generate.shape.SampleShape;
import dev.reinject.generate.shape.piece.Profiles.Transition;
import dev.reinject.generate.shape.piece.Trellis.CrestState;
import dev.reinject.generate.shape.piece.Trellis.Post;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TrellisTest {
  private record Walk(List<CrestState> states, double cost) {
    Walk to(CrestState state, double price) {
      List<CrestState> longer = new ArrayList<>(states);
      longer.add(state);
      return new Walk(longer, cost + price);
    }
  }

  private final Profiles profiles = new SampleShape(new BitSet()).stock.profiles(Direction.UP);
  private final Rng random = new Rng(5, 0);

  @Test
  void thePathIsThatOfASearchThatKeepsWholePaths() {
    Trellis trellis = new Trellis();
    int moved = 0;
    for (int trial = 0; trial < 200; trial++) {
      Post[] posts = new Post[random.between(1, 20)];
      int[] course = new int[posts.length];
      boolean[] spiked = new boolean[posts.length];
      for (int i = 0; i < posts.length; i++) {
        posts[i] = post(i > 0 && i < posts.length - 1 && random.nextInt(5) > 0);
        course[i] = random.between(55, 70);
        spiked[i] = random.nextInt(8) == 0;
      }
      CrestState[] path = trellis.cheapest(profiles, posts, course, spiked, new Rng(trial, 0));
      assertThat(List.of(path)).isEqualTo(plainly(posts, course, spiked, new Rng(trial, 0)));
      moved += path[path.length / 2].equals(posts[path.length / 2].present()) ? 0 : 1;
    }
    assertThat(moved).isGreaterThan(40);
  }

  /** A post with any crest, or one that the stock lacks. */
  private Post post(boolean free) {
    int crest = random.nextInt(2) == 0 ? 0 : random.nextInt(profiles.crests.length + 1);
    int height = random.between(61, 65);
    return new Post(
        new CrestState(crest, height),
        free ? height - random.nextInt(6) : height,
        free ? height + 1 + random.nextInt(6) : height - 1,
        random.nextInt(6) == 0);
  }

  private List<CrestState> plainly(Post[] posts, int[] course, boolean[] spiked, Rng rng) {
    Map<CrestState, Walk> best =
        Map.of(posts[0].present(), new Walk(List.of(posts[0].present()), 0));
    for (int i = 1; i < posts.length; i++) {
      Post post = posts[i];
      Map<CrestState, Walk> next = new HashMap<>();
      next.put(post.present(), best.get(posts[i - 1].present()).to(post.present(), 2));
      for (Transition way : profiles.transitions) {
        List<CrestState> from =
            best.keySet().stream().filter(at -> at.crest() == way.from()).toList();
        if ((i > 1 && from.isEmpty())
            || (!way.smooth() && (post.running() || posts[i - 1].running()))) {
          continue;
        }
        double noise = 0.8 * StrictMath.log(-StrictMath.log((rng.nextInt(64) + 0.5) / 64));
        for (CrestState at : from) {
          CrestState to = new CrestState(way.to(), at.height() + way.rise());
          boolean fits =
              to.height() >= post.first() && to.height() + way.layers() <= post.last() + 1;
          if (post.first() <= post.last() ? fits : to.equals(post.present())) {
            next.merge(
                to,
                best.get(at).to(to, way.cost() + noise),
                (old, walk) -> walk.cost < old.cost ? walk : old);
          }
        }
      }
      int height = course[i];
      boolean spike = spiked[i];
      next.replaceAll((at, walk) -> new Walk(walk.states, walk.cost + charge(at, height, spike)));
      best = next;
    }
    return best.get(posts[posts.length - 1].present()).states;
  }

  private double charge(CrestState at, int course, boolean spiked) {
    return at.crest() == profiles.crests.length
        ? 0
        : (profiles.spiked[at.crest()] == spiked ? 0 : 8) + 1.8 * Math.abs(at.height() - course);
  }
}
