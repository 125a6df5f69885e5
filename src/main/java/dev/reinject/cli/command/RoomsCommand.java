package dev.reinject.cli.command;

import dev.reinject.cli.console.Subcommand;
import dev.reinject.cli.console.Table;
import dev.reinject.cli.option.RomArgument;
import dev.reinject.cli.option.RoomSelection;
import dev.reinject.game.Game;
import dev.reinject.pipeline.RoomListing;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "rooms",
    description = {
      "List the rooms, with sizes, slots, and tile and pattern counts.",
      "Size is in screens. The slot is the bytes that the room's compressed level may take."
          + " Patterns are its distinct 2x2 windows, without and with wrap-around."
    },
    footer = {"  reinject rooms sm.sfc", "  reinject rooms sm.sfc --area Crateria --json"})
public final class RoomsCommand extends Subcommand {
  @Mixin RomArgument rom;
  @Mixin RoomSelection selection;

  @Override
  public int run() {
    Game game = rom.game();
    // A room that was asked for by name is an error if it is damaged; the rest are warnings.
    selection.selection().named(game).forEach(game::requireReadable);
    warnOfExcluded(selection.selection(), game);
    RoomListing listing = RoomListing.of(game, selection.selection().orAll());
    print(listing, () -> out().print(table(listing.rooms())));
    listing.unreadable().forEach(room -> warn(room.toString()));
    warnOfUnsupported(selection.selection(), game);
    return DONE;
  }

  private static String table(List<RoomListing.Entry> rooms) {
    Table table = new Table("llrrrrrl");
    table.row("Room", "Area", "Size", "Slot", "Tiles", "Patterns", "Wrapped", "Name");
    for (RoomListing.Entry room : rooms) {
      table.row(
          room.address(),
          room.area(),
          room.width() + "x" + room.height(),
          room.slotSize(),
          room.tiles(),
          room.patterns(),
          room.patternsWrapped(),
          room.name()
              + (room.script() == null ? "" : " (scripted)")
              + (room.sharesWith().isEmpty() ? "" : " (shared)"));
    }
    return table.toString();
  }
}
