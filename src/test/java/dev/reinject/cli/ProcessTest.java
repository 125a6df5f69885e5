package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.reinject.pipeline.Reinject;
import dev.reinject.rom.Rom;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kills, failed writes, rival runs and the batch scripts, with real processes. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class ProcessTest extends WithSample {
  @Test
  void aRivalIsRefusedAndAKilledBatchIsFinishedByTheNextRun() throws Exception {
    Shell shell = new Shell(dir);
    Path out = dir.resolve("out");
    Process first = startBatch(shell, shell.reinject(""), out);
    try {
      awaitFirstRow(first, out);
      shell.run("sh", "-c", "kill -STOP " + first.pid()).succeeded();
      paper("batch", out, "--seeds", "1..2").failed("Another run is writing");
    } finally {
      first.destroyForcibly().waitFor();
    }
    File[] made = out.toFile().listFiles((folder, name) -> name.endsWith(".sfc"));
    assertThat(made).isNotEmpty().allMatch(file -> file.length() == Rom.MIN_SIZE);
    paper("batch", out, "--seeds", "1.." + (made.length + 5)).succeeded();
    assertThat(BatchCommandTest.rows(out)).hasSizeGreaterThanOrEqualTo(made.length + 5);
    assertThat(out.toFile().list()).noneMatch(name -> name.endsWith(".part"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theSecondProcessOfJavaJarEndsWithTheFirst(boolean killed) throws Exception {
    Shell shell = new Shell(dir);
    Path out = dir.resolve("out");
    Process first = startBatch(shell, shell.java("", Relaunch.class), out);
    awaitFirstRow(first, out);
    ProcessHandle second = first.children().findAny().orElseThrow();
    assertThat(second.info().arguments().orElseThrow()).contains("-XX:-UseProfiledLoopPredicate");
    if (killed) {
      first.destroyForcibly();
    } else {
      first.destroy();
    }
    assertThat(first.waitFor()).isNotZero();
    second.onExit().join();
    assertThat(out.toFile().list()).noneMatch(name -> name.endsWith(".part"));
  }

  @Test
  void javaJarPassesOnWordsOptionsStreamsAndStatus() throws IOException {
    Shell shell = new Shell(dir);
    Path jar = shell.java("-Xmx99m -XX:+PrintCommandLineFlags", Relaunch.class);
    Cli run = shell.run(jar, "info", "a+b %20 \"*\".sfc").refused("a+b %20 \"*\".sfc does not");
    assertThat(run.out().lines()).hasSize(2).allMatch(flags -> flags.contains("=103809024"));

    jar = shell.java("", Relaunch.class);
    String direct = Cli.run("rooms", rom).out();
    for (String line : List.of("$0 rooms <(cat \"$1\")", "cat \"$1\" | $0 rooms /dev/stdin")) {
      assertThat(shell.run("bash", "-c", line, jar, rom).succeeded().out()).isEqualTo(direct);
    }
  }

  /** Opens a ROM as any caller of the API does, and prints the compiler's directives. */
  static final class ApiCaller {
    private ApiCaller() {}

    public static void main(String[] args) throws JMException {
      Reinject.open(Path.of(args[0]));
      ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
      System.out.println(
          ManagementFactory.getPlatformMBeanServer()
              .invoke(commands, "compilerDirectivesPrint", null, null));
    }
  }

  @Test
  @EnabledOnJre(JRE.JAVA_17)
  void theApiKeepsItsClassesFromTheFaultyOptimisation() throws IOException {
    Shell shell = new Shell(dir);
    Path temporary = Files.createDirectory(dir.resolve("with space"));
    Path plain = shell.java("'-Djava.io.tmpdir=" + temporary + "'", ApiCaller.class);
    assertThat(shell.run(plain, rom).succeeded().out()).contains("dev/reinject", "Exclude:true");
    assertThat(temporary).isEmptyDirectory();
    Path safe = shell.java("-XX:-UseProfiledLoopPredicate", ApiCaller.class);
    assertThat(shell.run(safe, rom).succeeded().out()).doesNotContain("dev/reinject");
  }

  /** Goes on working for a while after the signal, as a real run may for a moment. */
  static final class SlowToStop {
    private SlowToStop() {}

    public static void main(String[] args) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> LockSupport.parkNanos(500_000_000)));
      Main.main(args);
    }
  }

  @Test
  void aBatchThatIsToldToStopBlamesNoSeedAndLeavesNoPart() throws Exception {
    Path out = dir.resolve("out");
    Shell shell = new Shell(dir);
    Path reinject = shell.java("", SlowToStop.class);
    Process run = startBatch(shell, reinject, out);
    awaitFirstRow(run, out);
    run.destroy();
    assertThat(run.waitFor()).isNotZero();
    assertThat(BatchCommandTest.rows(out)).isNotEmpty().noneMatch(row -> row.has("error"));
    assertThat(out.toFile().list()).noneMatch(name -> name.endsWith(".part"));
  }

  @Test
  void aWriteThatFailsHalfwayLeavesTheOldFile() throws IOException {
    Shell shell = new Shell(dir);
    Path limited = shell.script("limited", "ulimit -f 1024; exec \"$@\"");
    Path out =
        Files.writeString(Files.createDirectory(dir.resolve("out")).resolve("new.sfc"), "old");
    shell
        .run(
            limited,
            shell.reinject(""),
            "generate",
            rom,
            "--room",
            ROOM,
            "--preset",
            "paper",
            "--force",
            "-o",
            out)
        .failed("can't be written");
    assertThat(out).hasContent("old");
    assertThat(out.getParent().toFile().list()).containsExactly("new.sfc");
  }

  @Test
  void aReadOnlyFolderIsRefusedBeforeTheWork() throws IOException {
    Path locked = Files.createDirectory(dir.resolve("locked"));
    assumeTrue(
        locked.toFile().setWritable(false) && !Files.isWritable(locked), "root can write anywhere");
    paper("generate", locked.resolve("new.sfc")).refused("read-only");
    paper("batch", locked.resolve("more"), "--seeds", "1..2").refused("read-only");
  }

  @Test
  void theLocaleChangesNothing() throws IOException {
    Shell shell = new Shell(dir);
    Path turkish =
        shell.reinject("-Duser.language=tr -Duser.country=TR -Dfile.encoding=ISO-8859-9");
    Path out = dir.resolve("NEW.IPS");
    Cli there =
        shell.run(
            turkish,
            "generate",
            rom,
            "--room",
            "CINDER RUN",
            "--preset",
            "PAPER",
            "--seed",
            1,
            "--json",
            "-o",
            out);
    assertThat(there.succeeded().out())
        .isEqualTo(paper("generate", out, "--seed", 1, "--json", "--force").out());
  }

  @Test
  void gnuParallelMakesTheSameBatch() throws IOException {
    Shell shell = new Shell(dir);
    assumeTrue(
        shell.run("sh", "-c", "parallel --version").out().startsWith("GNU"), "needs GNU parallel");
    shell.environment.put("PARALLEL", "--jobs 2");
    shell.environment.put("HOME", dir.toString());
    assertMakesTheSameBatch(shell, "scripts/batch-parallel");
  }

  @Test
  void theSlurmScriptsJobsMakeTheSameBatch() throws IOException {
    Shell shell = new Shell(dir);
    // This sbatch runs a job's tasks at once, one after another.
    Path sbatch =
        shell.script(
            "bin/sbatch",
            """
            last=0
            for option; do case $option in --array=0-*) last=${option#*0-} ;; esac; done
            [ "$last" -lt 2 ] || { echo 'Invalid job array specification' >&2; exit 1; }
            job=$(cat)
            for id in $(seq 0 "$last"); do SLURM_ARRAY_TASK_ID=$id bash -c "$job" >&2 || exit 1; done
            echo '77;cluster'""");
    shell.script("bin/scontrol", "echo 'MaxArraySize            = 2'");
    shell.environment.put("PATH", sbatch.getParent() + ":" + System.getenv("PATH"));
    assertMakesTheSameBatch(shell, "scripts/batch-slurm");
  }

  private void assertMakesTheSameBatch(Shell shell, String script) throws IOException {
    shell.environment.put("REINJECT", shell.reinject("").toString());
    Path parts = dir.resolve("my {} $parts");
    shell
        .run(
            Path.of(script).toAbsolutePath(),
            "1..5",
            2,
            parts,
            rom,
            "--room",
            ROOM,
            "--preset",
            "paper",
            "--format",
            "bps")
        .succeeded();
    paper("batch", dir.resolve("whole"), "--seeds", "1..5", "--format", "bps").succeeded();
    assertThat(Files.readString(parts.resolve("manifest.jsonl")).replaceAll("part-[135]/", ""))
        .isEqualTo(Files.readString(dir.resolve("whole/manifest.jsonl")));
  }

  private Process startBatch(Shell shell, Path reinject, Path out) throws IOException {
    return shell.start(
        reinject,
        "batch",
        rom,
        "--room",
        ROOM,
        "--preset",
        "paper",
        "--seeds",
        "1..300",
        "-o",
        out);
  }

  private static void awaitFirstRow(Process batch, Path out) throws InterruptedException {
    while (batch.isAlive() && out.resolve("manifest.jsonl").toFile().length() == 0) {
      Thread.sleep(5);
    }
  }
}
