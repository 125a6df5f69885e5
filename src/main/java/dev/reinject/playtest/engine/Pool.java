package dev.reinject.playtest.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;

/** Keeps objects that are out of play for reuse. Whoever takes one resets it. */
public final class Pool<T> {
  private final Deque<T> idle = new ArrayDeque<>();
  private final Supplier<T> factory;
  private int created;

  public Pool(Supplier<T> factory) {
    this.factory = factory;
  }

  public T take() {
    T object = idle.pollLast();
    if (object != null) {
      return object;
    }
    created++;
    return factory.get();
  }

  public void give(T object) {
    idle.addLast(object);
  }

  /** How many objects were ever made, which is the most that were in play at once. */
  public int created() {
    return created;
  }
}
