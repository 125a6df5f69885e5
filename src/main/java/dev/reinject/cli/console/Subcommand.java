package dev.reinject.cli.console;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.game.Selection;
import dev.reinject.game.UnsupportedRoom;
import dev.reinject.io.Json;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * What the commands share. Each gives a {@code name}, a {@code description} whose first element is
 * its line in the list of commands, and a {@code footer} of examples: {@code " reinject ..."}.
 */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    parameterListHeading = "%n",
    footerHeading = "%nExamples:%n")
public abstract class Subcommand {
  public static final int DONE = 0;
  public static final int FAILED = 1;
  public static final int BAD_INPUT = 2;

  /** How a message from below this package names a setting: {@code `quick_start`}. */
  private static final Pattern SETTING = Pattern.compile("`([a-z_]+)`");

  @Spec public CommandSpec spec;

  /** Standard input. */
  public InputStream in = InputStream.nullInputStream();

  @Option(names = "--json", order = 999, description = "Print one JSON document instead of text.")
  protected boolean json;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 1000,
      description = "Show this help.")
  boolean help;

  /**
   * Does the job and returns the exit status. To stop with a message, throw {@code
   * BadInputException} or {@code JobFailedException}.
   */
  public abstract int run();

  /** Standard output: the result and nothing else. */
  public final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  /** Standard error: progress and warnings. */
  public final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  public final void warn(String message) {
    err().println("reinject: warning: " + Failures.printable(withOptions(message)));
  }

  /** Prints why the job stopped, and returns the exit status for that. */
  public final int fail(RuntimeException failure) {
    out().flush();
    return Failures.report(failure, this::withOptions, err());
  }

  /** A message with each setting that it names replaced by this command's option for it. */
  public final String withOptions(String message) {
    return SETTING
        .matcher(message)
        .replaceAll(
            setting -> {
              String option = "--" + setting.group(1).replace('_', '-');
              return spec.findOption(option) == null ? setting.group() : option;
            });
  }

  /** Those of these options that are on the command line. */
  public final List<String> given(String... options) {
    return Arrays.stream(options)
        .filter(spec.commandLine().getParseResult()::hasMatchedOption)
        .toList();
  }

  /** Warns of each of these options that was given, since it will do nothing. */
  public final void warnUnused(String when, String... options) {
    given(options).forEach(option -> warn(option + " has no effect " + when + "."));
  }

  /** Warns of each room that is both named and excluded. */
  public final void warnOfExcluded(Selection selection, Game game) {
    List<Room> excluded = selection.excluded(game);
    selection.named(game).stream()
        .filter(excluded::contains)
        .forEach(room -> warn(room.label() + " is named but also excluded, so it is left out."));
  }

  /** Warns, in one line, of the chosen rooms that are not supported. */
  public final void warnOfUnsupported(Selection selection, Game game) {
    warnOfUnsupported(selection.orAll().unsupported(game));
  }

  public final void warnOfUnsupported(List<UnsupportedRoom> rooms) {
    if (!rooms.isEmpty()) {
      warn(UnsupportedRoom.summary(rooms));
    }
  }

  /** Prints a record or JSON tree as the one document that {@code --json} promises. */
  public final void printJson(Object document) {
    out().print(Json.document(document));
  }

  /** Prints a result as JSON if that was asked for, and else as text. */
  public final void print(Object document, Runnable asText) {
    if (json) {
      printJson(document);
    } else {
      asText.run();
    }
  }

  /** The same for a text of a few lines. */
  public final void print(Object document, String... lines) {
    print(document, () -> Arrays.stream(lines).forEach(out()::println));
  }
}
