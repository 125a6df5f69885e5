package dev.reinject.bench;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs JMH benchmarks for the CPU time of the whole process, collector and compiler included, since
 * that is how the peers are timed.
 */
public final class CpuTime implements InternalProfiler {
  private static final String LABEL = "cpu";
  private static final int MILLIS = Integer.getInteger("bench.millis", 1000);

  private long start;

  /** Milliseconds a call. All benchmarks share this JVM, so that they share its warm-up. */
  static double of(Class<?> type, String method, String parameter, String value) {
    try {
      return new Runner(
              new OptionsBuilder()
                  .include(type.getName() + "\\." + method + "$")
                  .param(parameter, value)
                  .addProfiler(CpuTime.class)
                  .forks(0)
                  .warmupIterations(1)
                  .warmupTime(TimeValue.milliseconds(MILLIS / 2))
                  .measurementIterations(1)
                  .measurementTime(TimeValue.milliseconds(MILLIS))
                  .shouldFailOnError(true)
                  .verbosity(VerboseMode.SILENT)
                  .build())
          .runSingle()
          .getSecondaryResults()
          .get(LABEL)
          .getScore();
    } catch (RunnerException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public String getDescription() {
    return "Process CPU time a call";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    start = now();
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    double millis = (now() - start) / 1e6 / result.getMetadata().getAllOps();
    return List.of(new ScalarResult(LABEL, millis, "ms/op", AggregationPolicy.AVG));
  }

  private static long now() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
  }
}
