package dev.reinject.cli;

import picocli.CommandLine.Option;

/** {@code --json}. */
final class JsonOption {
  @Option(names = "--json", description = "Print one JSON document instead of text.")
  boolean wanted;
}
