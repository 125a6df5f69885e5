package dev.reinject.pipeline;

import dev.reinject.game.Game;
import dev.reinject.game.RoomState;
import dev.reinject.game.Selection;
import dev.reinject.io.Hex;
import dev.reinject.quickstart.Readiness;
import dev.reinject.rom.Edition;
import dev.reinject.rom.Rom;
import dev.reinject.rom.RomFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a ROM is. The size and hashes are of the image, without a zip or a copier header.
 *
 * @param zipEntry its name in the zip, or null if the file is not one
 * @param checksum what the header holds
 * @param blobs the distinct streams of level data
 */
public record RomInfo(
    String file,
    @Nullable String zipEntry,
    boolean copierHeader,
    String title,
    String edition,
    int size,
    String crc32,
    String sha256,
    String checksum,
    boolean checksumValid,
    int rooms,
    int states,
    int blobs,
    List<RoomListing.Damage> unreadable,
    List<RoomListing.Unsupported> unsupported,
    Readiness flashcart) {

  static RomInfo of(Reinject source, RomFile file) {
    Game game = source.game();
    Rom rom = game.rom();
    List<RoomState> states = game.rooms().stream().flatMap(room -> room.states().stream()).toList();
    return new RomInfo(
        source.identity().file(),
        file.zipEntry(),
        file.copierHeader(),
        rom.header().title(),
        Edition.of(rom).description(),
        rom.size(),
        source.identity().crc32(),
        source.identity().sha256(),
        Hex.of(rom.header().checksum(), 4),
        rom.checksumValid(),
        game.rooms().size(),
        states.size(),
        (int) states.stream().map(RoomState::level).distinct().count(),
        RoomListing.damage(game, game.rooms()),
        RoomListing.Unsupported.of(Selection.everyRoom().unsupported(game)),
        Readiness.of(file));
  }
}
