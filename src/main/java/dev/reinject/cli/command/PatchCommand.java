package dev.reinject.cli.command;

import dev.reinject.cli.console.Subcommand;
import dev.reinject.cli.option.OutputOptions;
import dev.reinject.cli.option.RomArgument;
import dev.reinject.io.OutputFile;
import dev.reinject.io.Text;
import dev.reinject.pipeline.job.PatchJob;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "patch",
    description = "Apply a BPS or IPS patch to a ROM.",
    footer = "  reinject patch sm.sfc gauntlet.bps -o gauntlet.sfc")
public final class PatchCommand extends Subcommand {
  @Mixin RomArgument rom;

  @Parameters(index = "1", paramLabel = "PATCH", description = "A .bps or .ips file.")
  Path patch;

  @Option(
      names = "--headered",
      description =
          "The IPS patch was made for a ROM with a 512-byte copier header. Whether yours has one"
              + " does not matter.")
  boolean headered;

  @Option(
      names = "--allow-broken-rooms",
      description = "Write the result even if rooms that could be read no longer can.")
  boolean allowBrokenRooms;

  @Mixin OutputOptions output;

  @Override
  public int run() {
    PatchJob.PatchOptions options = new PatchJob.PatchOptions(headered, allowBrokenRooms);
    OutputFile file = output.file(rom.path, rom.against, patch);
    PatchJob.PatchResult result = PatchJob.run(rom.path, rom.against, patch, options, file);
    result.warnings().forEach(this::warn);
    if (result.headerMistaken()) {
      warn(
          Text.format(
              "The patch seems to be for a ROM %s a copier header. %s",
              headered ? "without" : "with", PatchJob.headerAdvice(options)));
    }
    String done = "Applied the " + result.format() + " patch: " + result.bytes() + " bytes.";
    print(result, done, "Wrote " + result.output());
    return DONE;
  }
}
