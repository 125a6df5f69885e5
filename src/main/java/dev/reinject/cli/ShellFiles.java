package dev.reinject.cli;

import dev.reinject.io.OutputFile;
import dev.reinject.io.Version;
import java.nio.file.Path;
import java.util.Locale;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the man page and the completion script from the commands' own help. The build runs it. */
public final class ShellFiles {
  private ShellFiles() {}

  /** The one argument is the {@code share} folder to fill. */
  public static void main(String[] args) {
    CommandLine root = Main.everyCommand();
    OutputFile.of(Path.of(args[0], "man/man1/reinject.1"), true).write(manPage(root));
    OutputFile.of(Path.of(args[0], "bash-completion/completions/reinject"), true)
        .write(AutoComplete.bash("reinject", root));
  }

  static String manPage(CommandLine root) {
    StringBuilder page = new StringBuilder();
    page.append(
        """
        .TH REINJECT 1 "" "reinject VERSION"
        .SH NAME
        reinject \\- regenerate Super Metroid rooms and write them back into the ROM
        .SH SYNOPSIS
        .B reinject
        .IR COMMAND " [" OPTIONS ]
        .SH COMMANDS
        """
            .replace("VERSION", Version.NUMBER));
    for (CommandLine command : root.getSubcommands().values()) {
      describe(command.getCommandSpec(), page);
    }
    return page.append(
            """
            .SH EXIT STATUS
            0: done. 1: the job could not be done, or a check found a fault.
            2: wrong usage or unusable input.
            .SH ENVIRONMENT
            .TP
            .B JAVA_HOME
            The Java to run, instead of the one on the PATH.
            .TP
            .B REINJECT_JAVA_OPTS
            More options for Java, such as \\-Xmx2g.
            .TP
            .B REINJECT_DEBUG
            If set, an error also prints its stack trace.
            """)
        .toString();
  }

  private static void describe(CommandSpec command, StringBuilder page) {
    page.append(".SS ").append(command.name()).append('\n');
    page.append(text(command.usageMessage().description()));
    for (ArgSpec argument : command.positionalParameters()) {
      entry(argument.paramLabel(), argument, page);
    }
    for (OptionSpec option : command.options()) {
      if (!option.usageHelp() && !option.hidden()) {
        String value = option.arity().max() > 0 ? " " + option.paramLabel() : "";
        entry(String.join(", ", option.names()) + value, option, page);
      }
    }
    page.append(".PP\n.nf\n").append(text(command.usageMessage().footer())).append(".fi\n");
  }

  private static void entry(String label, ArgSpec argument, StringBuilder page) {
    page.append(".TP\n.B\n").append(text(label)).append(text(argument.description()));
  }

  /** Help text as roff lines, none of which can be taken for a request. */
  private static String text(String... lines) {
    StringBuilder roff = new StringBuilder();
    for (String line : String.format(Locale.ROOT, String.join("%n", lines)).lines().toList()) {
      roff.append("\\&").append(line.replace("\\", "\\e").replace("-", "\\-")).append('\n');
    }
    return roff.toString();
  }
}
