package dev.reinject.cli.command;

import dev.reinject.cli.console.Failures;
import dev.reinject.cli.console.Subcommand;
import dev.reinject.cli.console.Table;
import dev.reinject.cli.option.RomArgument;
import dev.reinject.game.Selection;
import dev.reinject.io.Text;
import dev.reinject.pipeline.Reinject;
import dev.reinject.pipeline.RomInfo;
import dev.reinject.quickstart.Readiness;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "info",
    description = "Say what a ROM is, and whether it is ready for a flashcart.",
    footer = {"  reinject info sm.sfc", "  reinject info sm.sfc --json"})
public final class InfoCommand extends Subcommand {
  @Mixin RomArgument rom;

  @Override
  public int run() {
    Reinject source = rom.source();
    RomInfo info = source.info();
    print(info, () -> out().print(table(info)));
    info.unreadable().forEach(room -> warn(room.toString()));
    warnOfUnsupported(Selection.everyRoom(), source.game());
    return DONE;
  }

  private static Table table(RomInfo info) {
    String zip =
        info.zipEntry() == null ? "" : ", a zip with " + Failures.printable(info.zipEntry());
    String damaged =
        info.unreadable().isEmpty() ? "" : "; " + info.unreadable().size() + " damaged";
    String unsupported =
        info.unsupported().isEmpty() ? "" : "; " + info.unsupported().size() + " not supported";
    Table table =
        new Table("ll")
            .row("File", info.file() + zip + (info.copierHeader() ? ", with a copier header" : ""))
            .row("Game", info.title() + ": " + info.edition())
            .row("Size", info.size() + " bytes")
            .row("Checksum", info.checksum() + (info.checksumValid() ? ", valid" : ", stale"))
            .row("CRC32", info.crc32())
            .row("SHA-256", info.sha256())
            .row(
                "Rooms",
                Text.format(
                    "%s, with %s states and %s level blobs%s%s",
                    info.rooms(), info.states(), info.blobs(), damaged, unsupported));
    table.row("Start", info.flashcart().start());
    table.row("Flashcart", info.flashcart().ready() ? "ready" : "not ready");
    for (Readiness.Check check : info.flashcart().checks()) {
      table.row(check.ok() ? "  ok" : "  FAULT", check.name() + ": " + check.detail());
    }
    return table;
  }
}
