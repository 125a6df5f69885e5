package dev.reinject.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reinject.io.Version;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The {@code reinject} command. */
public final class Main {
  /** In the order that the help lists them. The class of {@code info} is {@code InfoCommand}. */
  private static final List<String> NAMES =
      List.of(
          "demo",
          "info",
          "rooms",
          "generate",
          "batch",
          "merge",
          "check",
          "render",
          "export",
          "inject",
          "analyze",
          "compress",
          "decompress",
          "patch",
          "emulate",
          "playtest");

  /** A reader that has seen enough, as {@code head} has, is no error. */
  private static final class Piped extends FilterOutputStream {
    Piped(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        out.write(bytes, offset, length);
      } catch (IOException e) {
        if (!String.valueOf(e.getMessage()).contains("pipe")) {
          throw e;
        }
      }
    }
  }

  private Main() {}

  public static void main(String[] args) {
    // picocli would load these packages to convert types that no option has.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time).*");
    System.setProperty("picocli.disable.closures", "true");
    System.exit(
        run(
            args,
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err)));
  }

  /** Runs one command line in this process, writing UTF-8, and returns its exit status. */
  public static int run(String[] args, OutputStream stdout, OutputStream stderr) {
    PrintWriter out = new PrintWriter(new OutputStreamWriter(new Piped(stdout), UTF_8), true);
    PrintWriter err = new PrintWriter(new OutputStreamWriter(stderr, UTF_8), true);
    int status;
    try {
      status = execute(commandLine(args).setOut(out).setErr(err), args);
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
      out.flush();
      status = Failures.report(e, err);
    }
    // A PrintWriter hides its errors, and a report cut off by a full disk must not pass for whole.
    if (out.checkError() && status == Subcommand.DONE) {
      err.println("reinject: Standard output can't be written. Free some space, or redirect it.");
      status = Subcommand.FAILED;
    }
    err.flush();
    return status;
  }

  private static int execute(CommandLine root, String[] args) {
    ParseResult parsed = root.parseArgs(args);
    if (CommandLine.printHelpIfRequested(parsed)) {
      return Subcommand.DONE;
    }
    if (!parsed.hasSubcommand()) {
      root.usage(root.getErr());
      return Subcommand.BAD_INPUT;
    }
    return ((Subcommand) parsed.subcommand().commandSpec().userObject()).run();
  }

  /** Every command in full, for the completion script and the man page. */
  static CommandLine everyCommand() {
    CommandLine root = root();
    commands().forEach(root::addSubcommand);
    return configure(root);
  }

  /** Reading a command's options is most of the start-up, so only the named one is built. */
  private static CommandLine commandLine(String[] args) {
    CommandLine root = root();
    if (args.length > 0 && NAMES.contains(args[0])) {
      return configure(root.addSubcommand(commandClass(args[0])));
    }
    for (Class<?> command : commands()) {
      Command about = command.getAnnotation(Command.class);
      CommandSpec entry = CommandSpec.create();
      entry.usageMessage().header(about.header()).description(about.description());
      root.addSubcommand(about.name(), entry);
    }
    return configure(root);
  }

  private static List<Class<?>> commands() {
    List<Class<?>> commands = new ArrayList<>();
    for (String name : NAMES) {
      try {
        commands.add(commandClass(name));
      } catch (IllegalStateException notWrittenYet) {
        // Left out of the list.
      }
    }
    return commands;
  }

  private static Class<?> commandClass(String name) {
    String title = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    try {
      return Class.forName("dev.reinject.cli." + title + "Command");
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private static CommandLine root() {
    CommandSpec root = CommandSpec.create().name("reinject").version("reinject " + Version.NUMBER);
    root.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    root.usageMessage()
        .synopsisSubcommandLabel("COMMAND")
        .description("Regenerates Super Metroid rooms and writes them back into the ROM.")
        .commandListHeading("%nCommands:%n")
        .footerHeading("%nExamples:%n")
        .footer(
            "  reinject demo",
            "  reinject generate sm.sfc --room \"Gauntlet Entrance\" -o new.sfc",
            "  reinject generate --help");
    return new CommandLine(root);
  }

  private static CommandLine configure(CommandLine root) {
    return root.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }
}
