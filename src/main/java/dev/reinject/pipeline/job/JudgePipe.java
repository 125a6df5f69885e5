package dev.reinject.pipeline.job;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reinject.exchange.room.RoomFormat;
import dev.reinject.io.BadInputException;
import dev.reinject.io.JobFailedException;
import dev.reinject.io.Json;
import dev.reinject.io.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link JudgeJob} on JSON Lines: one answer for each line, in order, each as soon as it is
 * known. So a client may wait for every answer, and one that writes ahead keeps all threads busy.
 *
 * @param wording rewrites each error message for the caller's users
 */
public record JudgePipe(JudgeJob job, UnaryOperator<String> wording) {
  /** The most bytes in a line, as in a room file. */
  public static final int MAX_LINE = RoomFormat.MAX_FILE_SIZE;

  /** Lines read ahead for each thread. More smooth over slow candidates, and take more memory. */
  private static final int READ_AHEAD = 4;

  /** How many lines were answered, and how many of those with an error. */
  public record LineCounts(long lines, long errors) {}

  private record Answer(String json, boolean error) {}

  private static final Answer END = new Answer("", false);

  /**
   * Answers every line of a stream.
   *
   * @param out takes each answer with its line feed, and says whether it wants more
   */
  public LineCounts run(InputStream in, Predicate<String> out, int threads) {
    job.prepare();
    BlockingQueue<Future<Answer>> pending = new ArrayBlockingQueue<>(READ_AHEAD * threads);
    ExecutorService judges = Executors.newFixedThreadPool(threads);
    Thread reader = new Thread(() -> read(new LineReader(in, MAX_LINE), judges, pending));
    // It may be waiting for input when the answers are no longer wanted.
    reader.setDaemon(true);
    reader.start();
    long lines = 0;
    long errors = 0;
    try {
      Answer answer = pending.take().get();
      for (; !answer.equals(END) && out.test(answer.json); answer = pending.take().get()) {
        lines++;
        errors += answer.error ? 1 : 0;
      }
      return new LineCounts(lines, errors);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new JobFailedException("The candidates can't be read: " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new JobFailedException("The job was interrupted.", e);
    } finally {
      reader.interrupt();
      judges.shutdownNow();
    }
  }

  private void read(LineReader in, ExecutorService judges, BlockingQueue<Future<Answer>> pending) {
    Future<Answer> last = CompletableFuture.completedFuture(END);
    try {
      try {
        long count = 0;
        for (byte[] next = in.next(); next != null; next = in.next()) {
          byte[] line = next;
          long number = ++count;
          pending.put(judges.submit(() -> answer(line, number)));
        }
      } catch (IOException | RuntimeException | OutOfMemoryError e) {
        last = CompletableFuture.failedFuture(e);
      }
      pending.put(last);
    } catch (InterruptedException unwanted) {
      Thread.currentThread().interrupt();
    }
  }

  private Answer answer(byte[] line, long number) {
    ObjectNode answer = Json.object();
    String error;
    try {
      if (line.length > MAX_LINE) {
        throw new BadInputException("The line is over the limit of %d MiB.", MAX_LINE >> 20);
      }
      JsonNode candidate = Json.parse(line, "The line", JsonNode.class);
      @Nullable JsonNode id = candidate instanceof ObjectNode keys ? keys.remove("id") : null;
      if (id != null) {
        answer.set("id", id);
      }
      answer.setAll(Json.mapper().<ObjectNode>valueToTree(job.judge(candidate)));
      return new Answer(Json.line(answer), false);
    } catch (BadInputException | JobFailedException e) {
      error = wording.apply(String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      error = "This is a bug in reinject (" + e + "). Please report it.";
    }
    return new Answer(Json.line(answer.put("error", error).put("line", number)), true);
  }
}
