package dev.reinject.pipeline;

import dev.reinject.io.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Numbered tasks on a few threads. Nothing is queued, so memory does not grow with their number.
 */
public record Workers(int jobs, Progress progress) {
  private static final int MAX_JOBS = 1024;

  /** Hears, from any thread, that another task has ended. */
  public interface Progress {
    void update(long done, long total);
  }

  public Workers {
    if (jobs < 1 || jobs > MAX_JOBS) {
      throw new BadInputException("`jobs` is " + jobs + ". Give 1 to " + MAX_JOBS + ".");
    }
  }

  /** This many threads, and no progress reports. */
  public static Workers of(int jobs) {
    return new Workers(jobs, (done, total) -> {});
  }

  /** A thread for each core. */
  public static Workers onEveryCore() {
    return of(Math.min(MAX_JOBS, Runtime.getRuntime().availableProcessors()));
  }

  /** Starts tasks 0 to count - 1 in order. One that throws stops further ones from starting. */
  public void run(int count, IntConsumer task) {
    AtomicInteger next = new AtomicInteger();
    AtomicInteger done = new AtomicInteger();
    Runnable work =
        () -> {
          try {
            for (int i; (i = next.getAndIncrement()) < count; ) {
              task.accept(i);
              progress.update(done.incrementAndGet(), count);
            }
          } finally {
            next.set(count);
          }
        };
    // The calling thread works too, so with one job no thread is started.
    ExecutorService pool = Executors.newCachedThreadPool();
    CompletableFuture<?>[] others =
        new CompletableFuture<?>[Math.max(0, Math.min(jobs, count) - 1)];
    Arrays.setAll(others, i -> CompletableFuture.runAsync(work, pool));
    pool.shutdown();
    try {
      work.run();
    } finally {
      await(CompletableFuture.allOf(others));
    }
  }

  void runAll(List<Runnable> tasks) {
    run(tasks.size(), i -> tasks.get(i).run());
  }

  /** The results of tasks 0 to count - 1, in that order. */
  public <T> List<T> map(int count, IntFunction<T> task) {
    List<@Nullable T> results = new ArrayList<>(Collections.nCopies(count, null));
    run(count, i -> results.set(i, task.apply(i)));
    return List.copyOf(results);
  }

  private static void await(CompletableFuture<?> work) {
    try {
      work.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
