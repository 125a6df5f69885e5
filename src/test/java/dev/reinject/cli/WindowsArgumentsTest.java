package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WindowsArgumentsTest {
  @Test
  void quotesGroupWordsAndBackslashesStay() {
    assertThat(
            WindowsArguments.split(
                "batch  \"C:\\Łódź 1\\sm.sfc\"\t--room=\"The Moat\" \"\" -o \"日本\\\" "))
        .containsExactly("batch", "C:\\Łódź 1\\sm.sfc", "--room=The Moat", "", "-o", "日本\\");
  }
}
