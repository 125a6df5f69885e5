package dev.reinject.check.block;

import dev.reinject.check.finding.Finding;
import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.terrain.BlockFacts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that need no route, for one state of a room. Immutable. */
public final class BlockRules {
  /** Judges the block at (x, y) by the few blocks round it. Null means no fault. */
  private interface BlockRule {
    @Nullable Finding check(RoomSnapshot snapshot, int x, int y);
  }

  /** No rule looks further than this from its block, except along extensions. */
  static final int REACH = 3;

  private static final Set<BlockType> MAY_NEED_PLM =
      Set.of(
          BlockType.SPECIAL_AIR, BlockType.SPECIAL, BlockType.SHOOTABLE_AIR, BlockType.SHOOTABLE);

  private static final BlockRules ALONE = new BlockRules(null);

  /** By block type, so that air and plain rock cost one look-up each. */
  private final List<List<BlockRule>> rules =
      Stream.<List<BlockRule>>generate(ArrayList::new).limit(BlockType.values().length).toList();

  private final Set<Finding> excused = new HashSet<>();

  private final @Nullable EnemySpaceRule enemySpace;

  private BlockRules(@Nullable RoomSnapshot original) {
    enemySpace = original == null ? null : new EnemySpaceRule(original);
    add(HangRules::extensionChain, BlockType::isExtension);
    add(HangRules::doorList, BlockType.DOOR::equals);
    add(HangRules::missingPlm, MAY_NEED_PLM::contains);
    add(HangRules::btsTable, type -> BlockFacts.of(type, 0xFF).has(BlockFacts.Remark.PAST_TABLE));
    add(
        new StrayDoorRule(original)::check,
        type -> type == BlockType.DOOR || type == BlockType.SHOOTABLE || type.isExtension());
    add(SlopeRules::clearance, BlockType.SLOPE::equals);
    add(SlopeRules::support, BlockType.SLOPE::equals);
    add(SlopeRules::extension, BlockType::isExtension);
    add(WholeBreakableRule::check, type -> type.isExtension() || type.isBreakable());
    if (original != null) {
      add(RegrowthRule::check, type -> type.isExtension() || type.isBreakable());
      excused.addAll(findings(original));
    }
  }

  /** Applies a rule to the blocks of some types, as they are before following extensions. */
  private void add(BlockRule rule, Predicate<BlockType> types) {
    Stream.of(BlockType.values())
        .filter(types)
        .forEach(type -> rules.get(type.ordinal()).add(rule));
  }

  /** Rules that report every fault. */
  public static BlockRules alone() {
    return ALONE;
  }

  /** Rules that excuse what an original has in the same place. */
  public static BlockRules beside(RoomSnapshot original) {
    return new BlockRules(original);
  }

  public List<Finding> findings(RoomSnapshot snapshot) {
    List<Finding> findings = new ArrayList<>();
    first(snapshot, snapshot.level().bounds(), finding -> !findings.add(finding));
    return findings;
  }

  /** Whether a block still has a fault. */
  public boolean has(RoomSnapshot snapshot, Finding finding) {
    return first(snapshot, Rect.at(finding.x(), finding.y()), finding::equals) != null;
  }

  /** The first wanted finding in an area, or null. */
  public @Nullable Finding first(RoomSnapshot snapshot, Rect area, Predicate<Finding> wanted) {
    Level level = snapshot.level();
    for (int y = area.y(); y < area.endY(); y++) {
      for (int x = area.x(); x < area.endX(); x++) {
        for (BlockRule rule : rules.get(level.type(level.cell(x, y)).ordinal())) {
          Finding finding = rule.check(snapshot, x, y);
          if (finding != null && !excused.contains(finding) && wanted.test(finding)) {
            return finding;
          }
        }
      }
    }
    List<Finding> ofEnemies = new ArrayList<>(EnemyFootingRule.check(snapshot, area));
    ofEnemies.addAll(
        enemySpace == null ? EnemySpaceRule.alone(snapshot) : enemySpace.check(snapshot, area));
    return ofEnemies.stream()
        .filter(f -> !excused.contains(f))
        .filter(wanted)
        .findFirst()
        .orElse(null);
  }
}
