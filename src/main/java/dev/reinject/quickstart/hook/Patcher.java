package dev.reinject.quickstart.hook;

import dev.reinject.inject.Edit;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hex;
import dev.reinject.io.Text;
import dev.reinject.quickstart.hook.StartupPatch.PatchKind;
import dev.reinject.rom.Edition;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Fits patches into one {@link PatchSlot} of a ROM, in place of any that is there. */
public final class Patcher {
  private final PatchSlot slot;
  private final @Nullable InstalledPatch installed;

  private final Rom bare;

  public Patcher(Rom rom, PatchSlot slot) {
    this.slot = slot;
    installed = InstalledPatch.find(rom, slot);
    bare = installed == null ? rom : installed.takenOff(rom);
  }

  /** The ROM without the patch that it has in this slot. */
  public Rom bare() {
    return bare;
  }

  public boolean has(PatchKind kind) {
    return installed != null && installed.kind() == kind;
  }

  /**
   * The edits that give the ROM a patch.
   *
   * @param assembler makes the patch from the ROM and the address of its hooks
   * @throws BadInputException if there is no free space, or a place holds unexpected bytes
   */
  public List<Edit> edits(BiFunction<Rom, Integer, StartupPatch> assembler) {
    int address =
        slot.firstFree(bare)
            .orElseThrow(() -> refusal("none of its code banks ends in enough free space"));
    StartupPatch patch = assembler.apply(bare, address + PatchSlot.LABEL_SIZE);
    patch.sites().forEach(this::requireExpected);

    // Sites of different patches either share a place exactly or don't touch.
    Map<Integer, Edit> edits = new TreeMap<>();
    if (installed != null) {
      installed.undo().forEach(edit -> edits.put(edit.offset(), edit));
    }
    for (PatchSite site : patch.sites()) {
      Edit edit = Edit.at(site.address(), site.code().bytes(), site.purpose());
      edits.put(edit.offset(), edit);
    }
    Edit hooks = Edit.at(address, PatchLabel.slotFor(patch, bare), "a start-up patch's hooks");
    edits.put(hooks.offset(), hooks);
    return List.copyOf(edits.values());
  }

  private void requireExpected(PatchSite site) {
    int index = site.expected().mismatch(bare, site.address());
    if (index >= 0) {
      int address = site.address() + index;
      throw refusal(
          Text.format(
              "%s needs %s at %s, which holds %s",
              site.purpose(),
              Hex.of(site.expected().byteAt(index), 2),
              LoRom.format(address),
              Hex.of(bare.u8(address), 2)));
    }
  }

  private BadInputException refusal(String reason) {
    boolean boots = Edition.of(bare) != Edition.SAMPLE && bare.hasProgram();
    return new BadInputException(
        "This ROM can't be given a start-up patch: %s%s Give a dump of the NTSC"
            + " (Japan/USA) cartridge, or a hack that changes only rooms.",
        reason,
        boots
            ? ". It is another version of the game, or a hack uses that place."
            : ". The image has rooms but no program, so it does not boot.");
  }
}
