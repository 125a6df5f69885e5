package dev.reinject.patch;

/** File offsets from {@code start} up to, and not including, {@code end}. */
public record Span(int start, int end) {
  public int length() {
    return end - start;
  }
}
