package dev.reinject.wfc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class WeightsTest {
  @Test
  void theQuickTestNeverOverratesAnEntropyAndIsClose() {
    Random random = new Random(1);
    for (int trial = 0; trial < 20_000; trial++) {
      int patterns = 2 + random.nextInt(1 << (trial % 8));
      double most = Math.scalb(1.0, -random.nextInt(24)) / patterns;
      long sum = 0;
      for (int i = 0; i < patterns; i++) {
        // Equal shares often add up to a power of two, where a float's bits have no error to spare.
        sum += Weights.pack(trial % 3 == 0 ? most : most * random.nextDouble());
      }
      int entropy = Weights.entropy(sum);
      assertThat(Weights.isSurelyOver(sum, entropy + 1)).isFalse();
      assertThat(Weights.isSurelyOver(sum, entropy - Weights.NAT / 12)).isTrue();
    }
  }
}
