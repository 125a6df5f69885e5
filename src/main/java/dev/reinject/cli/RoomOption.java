package dev.reinject.cli;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import picocli.CommandLine.Option;

/** A required {@code --room}, for a command that works on one room. */
final class RoomOption {
  @Option(
      names = "--room",
      required = true,
      paramLabel = "ROOM",
      description = "The room, by name or address: \"Gauntlet Entrance\", 8F92B3, 92B3, 0x792B3.")
  String text;

  Room in(Game game) {
    return game.find(text);
  }
}
