package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

class ApiExampleTest extends WithSample {
  @Test
  void theExampleCompilesAndSavesAPatchThatChangesItsRoom() throws Exception {
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null, null, null, "-proc:none", "-d", dir.toString(), "samples/api/BestOfTen.java");
    assertThat(status).isZero();
    Path patch = dir.resolve("best.bps");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {dir.toUri().toURL()})) {
      String[] args = {rom.toString(), ROOM, patch.toString()};
      loader.loadClass("BestOfTen").getMethod("main", String[].class).invoke(null, (Object) args);
    }
    Cli.run("patch", rom, patch, "-o", dir.resolve("best.sfc")).succeeded();
    assertThat(level(dir.resolve("best.sfc"), ROOM)).isNotEqualTo(level(rom, ROOM));
  }
}
