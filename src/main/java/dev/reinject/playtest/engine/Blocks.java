package dev.reinject.playtest.engine;

import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Rect;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Gate;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.engine.locomotion.Ground;
import dev.reinject.playtest.equipment.DoorCaps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A room's blocks in play: they break, crumble and grow back, and switches open gates. */
public final class Blocks implements Ground {
  /**
   * Blocks that are about to disappear, or have.
   *
   * @param returns the frame in which they come back, or 0 for never
   */
  public record Gap(Rect blocks, Block was, int opens, int returns) {}

  private final Terrain terrain;
  private final DoorCaps locks;
  private final List<Gap> gaps = new ArrayList<>();
  private int frame;

  Blocks(Terrain intact, DoorCaps locks) {
    terrain = intact.copy();
    this.locks = locks;
  }

  @Override
  public Terrain terrain() {
    return terrain;
  }

  public DoorCaps locks() {
    return locks;
  }

  /** The gaps that are about to open or will close again. */
  public List<Gap> gaps() {
    return Collections.unmodifiableList(gaps);
  }

  /** Hits a block, and says whether that opened something. */
  boolean strike(int x, int y, Weapon weapon) {
    List<Rect> opened = openedBy(weapon, x, y, terrain, cap -> locks.yields(x, y, weapon));
    if (!opened.isEmpty()) {
      locks.opened(x, y);
    }
    opened.forEach(blocks -> open(blocks.x(), blocks.y(), 0));
    return !opened.isEmpty();
  }

  /** What hitting a block opens, where a test says whether a cap yields to the weapon. */
  public static List<Rect> openedBy(
      Weapon weapon, int x, int y, Terrain terrain, Predicate<Rect> yields) {
    for (Gate gate : terrain.gates()) {
      if (gate.trigger().contains(x, y)) {
        boolean shut = terrain.block(gate.bars().x(), gate.bars().y()) == Block.GATE;
        return shut && weapon.counts(gate.weapon()) ? List.of(gate.bars()) : List.of();
      }
    }
    Rect hit = new Rect(x, y, 1, 1);
    if (terrain.block(x, y) != Block.CAP) {
      return weapon.breaks(terrain.block(x, y)) ? List.of(hit) : List.of();
    }
    // An eye door is three PLMs in a column, which go together.
    return IntStream.rangeClosed(-3, 3)
        .filter(dy -> terrain.block(x, y + dy) == Block.CAP && yields.test(hit))
        .mapToObj(dy -> hit.shift(0, dy))
        .toList();
  }

  @Override
  public void open(int x, int y, int delay) {
    if (gaps.stream().anyMatch(gap -> gap.blocks.contains(x, y))) {
      return;
    }
    int regrowth = terrain.regrowth(x, y);
    int opens = frame + delay;
    Gap gap =
        new Gap(
            terrain.extent(x, y), terrain.block(x, y), opens, regrowth == 0 ? 0 : opens + regrowth);
    gaps.add(gap);
    if (delay == 0) {
      terrain.set(gap.blocks, Block.AIR);
    }
  }

  /** Unlike the game's, a block waits for a hero to leave before it grows back. */
  void step(int now, List<Hero> heroes) {
    frame = now;
    for (Iterator<Gap> each = gaps.iterator(); each.hasNext(); ) {
      Gap gap = each.next();
      if (gap.opens == now) {
        terrain.set(gap.blocks, Block.AIR);
      }
      if (gap.returns == 0 && gap.opens <= now) {
        each.remove();
      } else if (gap.returns != 0
          && gap.returns <= now
          && heroes.stream().noneMatch(hero -> hero.blocks().intersects(gap.blocks))) {
        terrain.set(gap.blocks, gap.was);
        each.remove();
      }
    }
  }
}
