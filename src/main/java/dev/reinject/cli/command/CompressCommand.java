package dev.reinject.cli.command;

import dev.reinject.cli.console.Subcommand;
import dev.reinject.cli.option.OutputOptions;
import dev.reinject.pipeline.job.CodecJob;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compress",
    description = "Compress a file to the smallest LC_LZ5 stream, the game's format.",
    footer = {
      "  reinject compress level.bin -o level.lz5",
      "  reinject compress level.bin --length 1244 -o slot.lz5"
    })
public final class CompressCommand extends Subcommand {
  @Parameters(paramLabel = "IN", description = "The data: at most 65,536 bytes.")
  Path input;

  @Option(
      names = "--length",
      paramLabel = "BYTES",
      description = "Stretch the stream to exactly this length, to fill a slot.")
  @Nullable Integer length;

  @Mixin OutputOptions output;

  @Override
  public int run() {
    CodecJob.CodecResult result = CodecJob.compress(input, length, output.file(input));
    String done = result.dataBytes() + " bytes compressed to " + result.streamBytes() + ".";
    print(result, done, "Wrote " + result.output());
    return DONE;
  }
}
