package dev.reinject.wfc;

import dev.reinject.io.BadInputException;

/** Pins that no arrangement of the patterns can meet. */
public final class ImpossibleException extends BadInputException {
  private static final long serialVersionUID = 1L;

  ImpossibleException(int x, int y) {
    super("No pattern fits the pins at cell (" + x + ", " + y + "). Change the pins near it.");
  }
}
