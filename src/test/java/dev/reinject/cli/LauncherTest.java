package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's own logic, with stand-ins for Java and Maven. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String OPTIONS = "src/main/resources/dev/reinject/cli";

  @TempDir Path dir;
  private Shell shell;
  private Path checkout;
  private Path link;

  @BeforeEach
  void makeACheckout() throws IOException {
    shell = new Shell(dir);
    checkout = Files.createDirectories(dir.resolve("a checkout"));
    for (String folder : List.of(OPTIONS, "lib")) {
      Path copy = Files.createDirectories(checkout.resolve(folder)).resolve("long-jobs");
      Files.copy(Path.of(OPTIONS, "long-jobs"), copy);
    }
    Files.createFile(checkout.resolve("pom.xml"));
    Path launcher = Files.createDirectories(checkout.resolve("scripts")).resolve("reinject");
    Files.copy(Path.of("scripts/reinject"), launcher, StandardCopyOption.COPY_ATTRIBUTES);
    link = Files.createSymbolicLink(dir.resolve("link"), dir.relativize(launcher));
    Path bin = Files.createDirectories(dir.resolve("bin"));
    for (String tool :
        "cat cksum dirname find ln ls mkdir mktemp mv readlink rm sed sleep".split(" ", -1)) {
      shell.script("bin/" + tool, "PATH=/bin:/usr/bin exec " + tool + " \"$@\"");
    }
    shell.environment.put("PATH", bin.toString());
    shell.environment.put("JAVA_HOME", "");
  }

  @Test
  void saysWhatToInstall() throws IOException {
    shell.run(link).failed("Java was not found", "Install");
    java("1.8.0_392");
    shell.run(link).failed("not Java 17");
    java("17.0.1");
    shell.run(link).failed("Maven was not found", "Install");
  }

  @Test
  void buildsOnlyWhenStaleAndKeepsStandardOutputClean() throws IOException {
    java("25");
    shell.script("bin/mvn", "echo noise; mkdir -p target/quick; : > target/quick/reinject.jar");
    Cli first = shell.run(link, "two words", "*").succeeded();
    assertThat(first.err()).contains("building");
    assertThat(first.out().lines().toList())
        .endsWith(
            checkout.toRealPath().resolve("target/reinject.jar").toString(),
            Main.class.getName(),
            "two words",
            "*")
        .doesNotContain("noise");
    assertThat(shell.run(link).succeeded().err()).isEmpty();
    Files.setLastModifiedTime(checkout.resolve("target/reinject.jar"), FileTime.fromMillis(0));
    assertThat(shell.run(link).succeeded().err()).contains("building");
  }

  @Test
  void aFailedBuildShowsItsLogOnStandardError() throws IOException {
    java("17");
    shell.script("bin/mvn", "echo no compiler; exit 1");
    assertThat(shell.run(link).failed("no compiler", "The build failed").out()).isEmpty();
  }

  @Test
  void anArchiveWithItsOwnJavaUsesNoOther() throws IOException {
    shell.script(
        "a checkout/runtime/bin/java", "echo 'openjdk version \"17\"' >&2; echo own \"$@\"");
    Files.createFile(checkout.resolve("lib/reinject.jar"));
    shell.environment.putAll(
        Map.of("PATH", "", "JAVA_HOME", "/nowhere", "XDG_CACHE_HOME", dir.toString()));
    assertThat(shell.run(link.toRealPath(), "info", "my--all.sfc").succeeded().out())
        .startsWith("own")
        .contains("TieredStopAtLevel=1");
    assertThat(shell.run(link.toRealPath(), "generate", "--area=Norfair").succeeded().out())
        .doesNotContain("TieredStopAtLevel=1");
    assertThat(shell.run(link.toRealPath(), "check", "--all").succeeded().out())
        .contains("TieredStopAtLevel=1");
  }

  @Test
  void aCollectorThatTheUserChoseReplacesOurs() throws IOException {
    java("17");
    Files.createFile(checkout.resolve("lib/reinject.jar"));
    shell.environment.putAll(
        Map.of("XDG_CACHE_HOME", dir.toString(), "JAVA_TOOL_OPTIONS", "-XX:+UseSerialGC"));
    assertThat(shell.run(link).succeeded().out()).doesNotContain("-XX:-UseSerialGC");
    shell.environment.put("JAVA_TOOL_OPTIONS", "-Xmx1g -XX:+UseG1GC");
    assertThat(shell.run(link).succeeded().out()).contains("-XX:-UseSerialGC");
  }

  private void java(String version) throws IOException {
    shell.script(
        "bin/java",
        "if [ \"$1\" = -version ]; then echo 'openjdk version \""
            + version
            + "\"' >&2; else printf '%s\\n' \"$@\"; fi");
  }

  @Test
  void aLocaleThatIsNotInstalledIsReplacedAndOneThatIsIsKept() throws IOException {
    shell.script("bin/java", "echo 'openjdk version \"17\"' >&2; echo \"LC_ALL=$LC_ALL\"");
    Files.createFile(checkout.resolve("lib/reinject.jar"));
    shell.environment.putAll(
        Map.of("LC_ALL", "", "LANG", "en_US.UTF-8", "XDG_CACHE_HOME", dir.toString()));
    shell.script(
        "bin/locale", "echo 'locale: Cannot set LC_ALL to default locale' >&2; echo UTF-8");
    assertThat(shell.run(link).succeeded().out()).isEqualTo("LC_ALL=C.UTF-8\n");
    shell.script("bin/locale", "echo ANSI_X3.4-1968");
    assertThat(shell.run(link).succeeded().out()).isEqualTo("LC_ALL=C.UTF-8\n");
    shell.script("bin/locale", "echo ISO-8859-1");
    assertThat(shell.run(link).succeeded().out()).isEqualTo("LC_ALL=\n");
  }
}
