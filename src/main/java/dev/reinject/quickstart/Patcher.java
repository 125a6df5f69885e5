package dev.reinject.quickstart;

import dev.reinject.game.Edition;
import dev.reinject.inject.Edit;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hex;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Fits start-up patches to a ROM. Every place must hold the cartridge's bytes or a whole patch of
 * ours, which is then replaced.
 */
final class Patcher {
  private final Rom rom;
  private final List<Piece> quickStart;
  private final List<Piece> skipIntro;

  Patcher(Rom rom) {
    this.rom = rom;
    quickStart = ifPresent(QuickStartPatch.template(QuickStartPatch.station(rom, true)));
    skipIntro = ifPresent(SkipIntroPatch.pieces(Loadout.NEW_GAME));
  }

  private List<Piece> ifPresent(List<Piece> patch) {
    return patch.stream().allMatch(piece -> piece.isIn(rom)) ? patch : List.of();
  }

  boolean hasQuickStart() {
    return !quickStart.isEmpty();
  }

  boolean hasSkipIntro() {
    return !skipIntro.isEmpty();
  }

  boolean hasUnstick() {
    return !ifPresent(UnstickPatch.pieces()).isEmpty();
  }

  byte[] shipStation() {
    return QuickStartPatch.station(rom, hasQuickStart());
  }

  /** The edits that give the ROM this start in place of any that it has. */
  List<Edit> start(List<Piece> patch) {
    return edits(patch, hasQuickStart() ? quickStart : skipIntro);
  }

  List<Edit> unstick() {
    return edits(UnstickPatch.pieces(), ifPresent(UnstickPatch.pieces()));
  }

  private List<Edit> edits(List<Piece> patch, List<Piece> old) {
    // Pieces of different patches either share a place exactly or don't touch.
    Map<Integer, Edit> edits = new TreeMap<>();
    old.forEach(piece -> edits.put(piece.address(), piece.undo()));
    for (Piece piece : patch) {
      if (edits.put(piece.address(), piece.edit()) == null) {
        requireOriginal(piece);
      }
    }
    return List.copyOf(edits.values());
  }

  private void requireOriginal(Piece piece) {
    int index = piece.firstChange(rom);
    if (index < 0) {
      return;
    }
    int address = piece.address() + index;
    throw new BadInputException(
        "This ROM can't be given a start-up patch: "
            + piece.purpose()
            + " needs "
            + Hex.of(piece.original(index), 2)
            + " at "
            + LoRom.format(address)
            + ", which holds "
            + Hex.of(rom.u8(address), 2)
            + ". "
            + cause()
            + " Give a dump of the NTSC (Japan/USA) cartridge, or a hack that changes only rooms.");
  }

  private String cause() {
    if (Edition.of(rom) == Edition.SAMPLE || !Readiness.hasProgram(rom)) {
      return "The image has rooms but no program, so it does not boot.";
    }
    return "It is another version of the game, or a hack uses that place.";
  }
}
