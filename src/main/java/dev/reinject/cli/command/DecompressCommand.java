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
    name = "decompress",
    description = "Decompress an LC_LZ5 stream from a file or a ROM.",
    footer = {
      "  reinject decompress level.lz5 -o level.bin",
      "  reinject decompress sm.sfc --at C2D6E8 -o gauntlet.bin"
    })
public final class DecompressCommand extends Subcommand {
  @Parameters(paramLabel = "IN", description = "A stream, or with --at a ROM or a patch.")
  Path input;

  @Option(
      names = "--at",
      paramLabel = "ADDRESS",
      description =
          "Where the stream starts, in hexadecimal: a SNES address (C2D6E8, C2:D6E8) or a file"
              + " offset (0x2156E8), not counting a copier header.")
  @Nullable String place;

  @Option(names = "--against", paramLabel = "ORIGINAL", description = "The base, if IN is a patch.")
  @Nullable Path against;

  @Mixin OutputOptions output;

  @Override
  public int run() {
    CodecJob.CodecResult result =
        CodecJob.decompress(input, against, place, output.file(input, against));
    String done = result.streamBytes() + " bytes decompressed to " + result.dataBytes() + ".";
    print(result, done, "Wrote " + result.output());
    return DONE;
  }
}
