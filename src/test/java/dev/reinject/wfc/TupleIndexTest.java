package dev.reinject.wfc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TupleIndexTest {
  @Test
  void tuplesAreNumberedInTheOrderThatTheyAreFirstSeen() {
    Random random = new Random(1);
    for (int length : new int[] {2, 4, 6, 9}) {
      TupleIndex index = new TupleIndex();
      Map<String, Integer> numbers = new HashMap<>();
      for (int i = 0; i < 3000; i++) {
        int[] tuple = random.ints(length, -2, 40 / length / length).toArray();
        numbers.putIfAbsent(Arrays.toString(tuple), numbers.size());
        assertThat(index.add(tuple)).isEqualTo(numbers.get(Arrays.toString(tuple)));
      }
      assertThat(index.count()).isEqualTo(numbers.size());
    }
  }
}
