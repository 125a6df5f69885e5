package dev.reinject.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** A short, seeded run of each fuzz target, without Jazzer. */
class MutatedInputTest {
  @ParameterizedTest
  @FieldSource("dev.reinject.fuzz.Target#NAMES")
  void isTakenOrRefusedWithAMessage(String name, @TempDir Path scratch) throws IOException {
    Target target = Target.named(name, scratch);
    List<byte[]> seeds = target.seeds();
    SplittableRandom random = new SplittableRandom(1);
    int taken = 0;
    for (int run = 0; run < (name.equals("commands") ? 12 : 200); run++) {
      byte[] seed = seeds.get(run % seeds.size());
      byte[] input = Arrays.copyOf(seed, run % 10 == 9 ? random.nextInt(seed.length) : seed.length);
      for (int edit = run % 3; edit > 0 && input.length > 0; edit--) {
        int other = random.nextBoolean() ? random.nextInt() : seed[random.nextInt(seed.length)];
        input[random.nextInt(input.length)] = (byte) other;
      }
      taken += target.survives(input) ? 1 : 0;
    }
    assertThat(taken).as("inputs that got past the parser").isPositive();
  }
}
