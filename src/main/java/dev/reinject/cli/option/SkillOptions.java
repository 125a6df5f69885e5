package dev.reinject.cli.option;

import dev.reinject.movement.Skill;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The skills that routes may assume. Null means that an option was not given. */
public final class SkillOptions {
  @Option(names = "--wall-jumps", description = "Routes may need wall jumps.")
  @Nullable Boolean wallJumps;

  @Option(names = "--bomb-jumps", description = "Routes may need chains of bomb jumps.")
  @Nullable Boolean bombJumps;

  public Set<Skill> chosen() {
    return Skill.optional(Boolean.TRUE.equals(wallJumps), Boolean.TRUE.equals(bombJumps));
  }
}
