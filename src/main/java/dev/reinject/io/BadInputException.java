package dev.reinject.io;

/** Wrong usage or unusable input. The message names the cause and what to do; exit status 2. */
public class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
