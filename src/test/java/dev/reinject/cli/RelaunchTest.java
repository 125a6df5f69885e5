package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelaunchTest {
  @ParameterizedTest
  @CsvSource({
    "generate sm.sfc --room 92B3, true",
    "generate sm.sfc --all, false",
    "generate sm.sfc --area=norfair, false",
    "batch sm.sfc --room 92B3, false",
    "check sm.sfc --all, true",
    "export sm.sfc --all, true",
    "generate check --all, false"
  })
  void shortJobsKeepToTheQuickCompiler(String line, boolean quick) {
    List<String> command = Relaunch.command(List.of(), line.split(" ", -1));
    assertThat(command.contains("-XX:TieredStopAtLevel=1")).isEqualTo(quick);
  }
}
