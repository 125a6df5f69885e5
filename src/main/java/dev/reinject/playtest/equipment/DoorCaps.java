package dev.reinject.playtest.equipment;

import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Item;
import dev.reinject.game.Plm;
import dev.reinject.game.PlmKind;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.movement.terrain.Block;
import dev.reinject.playtest.map.LoadedRoom;
import dev.reinject.playtest.map.SavedProgress;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each cap of a room asks for, and which have been opened for good. */
public final class DoorCaps {
  private final Room room;
  private final List<Plm> plms;
  private final SavedProgress progress;
  private final boolean coloursCount;
  private int killsOwed;
  private boolean bossAlive;

  /** Unless {@code coloursCount}, any shot opens a coloured cap, as {@code check} assumes. */
  public DoorCaps(LoadedRoom loaded, SavedProgress progress, boolean coloursCount) {
    room = loaded.room();
    plms = loaded.state().plms();
    this.progress = progress;
    this.coloursCount = coloursCount;
  }

  /** Tells grey caps how the fight stands. */
  public void update(int killsStillOwed, boolean bossStillAlive) {
    killsOwed = killsStillOwed;
    bossAlive = bossStillAlive;
  }

  /** Whether a cap in some blocks stays shut until enemies are dead. */
  public boolean awaitsKills(Rect blocks) {
    return shutCapsIn(blocks)
        .anyMatch(
            cap ->
                cap.kind() == PlmKind.GREY_CAP
                    && (cap.opensOnKillQuota() ? killsOwed > 0 : bossAlive));
  }

  public boolean yields(int x, int y, Weapon weapon) {
    int cap = capAt(x, y);
    if (cap < 0) {
      return weapon.breaks(Block.CAP);
    }
    return weapon.counts(asks(plms.get(cap))) && !awaitsKills(new Rect(x, y, 1, 1));
  }

  /** The weapon that a shut cap in some blocks asks for, or null if any shot will do. */
  public @Nullable Item asks(Rect blocks) {
    return shutCapsIn(blocks).findFirst().map(this::asks).orElse(null);
  }

  private @Nullable Item asks(Plm cap) {
    return coloursCount ? Weapon.keyTo(cap) : null;
  }

  /** A cap that has been opened stays open. */
  public void opened(int x, int y) {
    int cap = capAt(x, y);
    if (cap >= 0) {
      progress.markDone(room, cap);
    }
  }

  private int capAt(int x, int y) {
    return capsIn(Rect.at(x, y)).findFirst().orElse(-1);
  }

  private Stream<Plm> shutCapsIn(Rect blocks) {
    return capsIn(blocks).filter(i -> !progress.isDone(room, i)).mapToObj(plms::get);
  }

  /** Their indexes among the room's PLMs. */
  private IntStream capsIn(Rect blocks) {
    return IntStream.range(0, plms.size())
        .filter(i -> plms.get(i).kind().isCap() && plms.get(i).footprint().intersects(blocks));
  }
}
