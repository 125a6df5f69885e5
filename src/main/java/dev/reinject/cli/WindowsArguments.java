package dev.reinject.cli;

import java.util.ArrayList;
import java.util.List;

/**
 * Puts back the letters that Java loses on Windows. It reads its arguments in the system's code
 * page, so on a Western system "Łódź" arrives as "Lódz". The Windows launcher therefore also passes
 * the command line in a variable, which Java reads whole.
 */
final class WindowsArguments {
  private WindowsArguments() {}

  static String[] restore(String[] args) {
    String line = System.getenv("REINJECT_COMMAND_LINE");
    // Java's own arguments have their wildcards expanded, so they serve unless a letter was lost.
    return line == null || !lostALetter(line, String.join(" ", args)) ? args : split(line);
  }

  private static boolean lostALetter(String line, String received) {
    return line.chars().anyMatch(letter -> letter > 0x7F && received.indexOf(letter) < 0);
  }

  /**
   * Splits at spaces outside quotes. No name on Windows holds a quote, so a backslash before one is
   * the end of a folder's name and no escape.
   */
  static String[] split(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean quoted = false;
    boolean begun = false;
    for (char letter : (line + " ").toCharArray()) {
      if (letter == '"') {
        quoted = !quoted;
        begun = true;
      } else if (quoted || (letter != ' ' && letter != '\t')) {
        word.append(letter);
        begun = true;
      } else if (begun) {
        words.add(word.toString());
        word.setLength(0);
        begun = false;
      }
    }
    if (begun) {
      words.add(word.toString().stripTrailing());
    }
    return words.toArray(new String[0]);
  }
}
