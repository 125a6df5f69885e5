package dev.reinject.emulator;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.reinject.game.Door;
import dev.reinject.game.Level;
import dev.reinject.game.program.Ram;
import dev.reinject.io.Text;
import dev.reinject.quickstart.SamusBox;
import dev.reinject.quickstart.SaveData;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How things stand after some input.
 *
 * @param x the block of Samus's centre, like {@code y}
 * @param door the one that she left by, or null
 */
public record Ending(Fate kind, int x, int y, @Nullable Integer door) {
  /** What became of her. */
  public enum Fate {
    PLAYING("is still in the room"),
    LEFT("leaves by door"),
    ITEM("has taken an item"),
    BOARDED("boards the ship"),
    DIED("dies"),
    HANG("hangs the game"),
    EMBEDDED("is stuck in rock"),
    OUTSIDE("is outside the room");

    private final String words;

    Fate(String words) {
      this.words = words;
    }

    @JsonValue
    String word() {
      return Text.word(this);
    }
  }

  public static Ending of(Play play) {
    SamusBox box = play.box();
    int x = Math.floorDiv(box.x(), Level.BLOCK);
    int y = Math.floorDiv(box.y(), Level.BLOCK);
    Door exit = play.exit();
    SaveData saved = play.start().progress();
    Fate kind = Fate.PLAYING;
    if (play.hung()) {
      kind = Fate.HANG;
    } else if (exit != null) {
      kind = Fate.LEFT;
    } else if (play.word(Ram.ENERGY) == 0) {
      kind = Fate.DIED;
    } else if (saved != null && play.boarded()) {
      kind = Fate.BOARDED;
    } else if (play.running() && play.word(Ram.ELEVATOR_STATUS) == 0) {
      // An elevator carries her through floors and past the edge.
      if (!play.room().bounds().contains(x, y)) {
        kind = Fate.OUTSIDE;
      } else if (!play.held() && box.inRock(play.terrain())) {
        kind = Fate.EMBEDDED;
      } else if (saved != null && play.itemsTaken().cardinality() > saved.itemsTaken().size()) {
        kind = Fate.ITEM;
      }
    }
    return new Ending(kind, x, y, kind == Fate.LEFT && exit != null ? exit.index() : null);
  }

  @JsonIgnore
  public boolean isFault() {
    return kind == Fate.HANG || kind == Fate.EMBEDDED || kind == Fate.OUTSIDE;
  }

  /** Whether another run ended the same way. */
  public boolean sameAs(Ending other) {
    // She touches one item from within two blocks of it.
    boolean near = Math.max(Math.abs(x - other.x), Math.abs(y - other.y)) <= 4;
    return kind == other.kind && Objects.equals(door, other.door) && (kind != Fate.ITEM || near);
  }

  /** The rest of a sentence that starts with "Samus". */
  public String describe() {
    return kind.words + (door != null ? " " + door : " at block (" + x + ", " + y + ")");
  }
}
