package dev.reinject.game;

import dev.reinject.game.enemy.Species;
import dev.reinject.game.program.Layout;
import dev.reinject.game.program.StateLoader;
import dev.reinject.game.program.TilesetAddresses;
import dev.reinject.game.tile.Slopes;
import dev.reinject.game.tile.Tileset;
import dev.reinject.io.BadInputException;
import dev.reinject.io.CompilerGuard;
import dev.reinject.io.Hex;
import dev.reinject.io.Internal;
import dev.reinject.io.NotSupportedException;
import dev.reinject.rom.Edition;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import dev.reinject.rom.RomFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The rooms of a ROM, found by walking doors from the load stations. Headers and lists are read at
 * once, level data when first asked for. Thread-safe.
 */
public final class Game {
  /** Bank 8F has space for about 800 of the smallest rooms. */
  public static final int MAX_ROOMS = 1024;

  /** Every enemy id is this much higher on the PAL cartridge. */
  private static final int PAL_ENEMY_SHIFT = 0x20;

  private final Rom rom;
  private final Layout layout;
  private final List<LoadStation> loadStations;
  private final RoomWalk walk;
  private final List<Room> rooms;
  private final SupportCheck support;
  private final Slopes slopes;
  private final Map<Integer, Blob> blobs = new ConcurrentHashMap<>();
  private final Map<Integer, List<Rect>> fixedBlocks = new ConcurrentHashMap<>();
  private final Map<Integer, List<Arrival>> arrivals = new ConcurrentHashMap<>();
  private final Map<List<Integer>, TilesetAddresses> tilesetAddresses = new ConcurrentHashMap<>();
  private final Map<List<Integer>, Tileset> tilesets = new ConcurrentHashMap<>();
  private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>();
  private final Map<Integer, List<Room>> roomsByBlob = new HashMap<>();

  private Game(Rom rom) {
    this.rom = rom;
    layout = new Layout(rom);
    RoomReader reader = new RoomReader(rom, layout);
    loadStations = LoadStations.read(rom, layout, reader);
    slopes = Slopes.read(rom, layout);
    walk = new RoomWalk(rom, reader, loadStations);
    rooms = List.copyOf(walk.rooms.values());
    for (Room room : rooms) {
      for (int blob : room.blobs()) {
        roomsByBlob.computeIfAbsent(blob, unused -> new ArrayList<>()).add(room);
      }
    }
    support = new SupportCheck(rom, walk);
  }

  /**
   * Reads the rooms. One that is damaged goes to {@link #unreadable}, one that can't be followed to
   * {@link #unsupported()}, and neither blocks another.
   *
   * @throws BadInputException if this is another game, or the PAL release
   * @throws NotSupportedException if it is a hack whose rooms can't even be found
   */
  @Internal
  public static Game read(Rom rom) {
    // Every job of the API starts here.
    CompilerGuard.install();
    Game game = new Game(rom);
    // Another game's bytes can pass for a room or two, but not for most of what they point to.
    if (2 * game.walk.headers.size() <= game.walk.doors.size()) {
      String obstacle = game.layout.obstacle();
      if (obstacle != null && rom.header().title().equalsIgnoreCase(Edition.TITLE)) {
        throw new NotSupportedException(obstacle);
      }
      throw new BadInputException(
          "This is not a Super Metroid ROM: its header says \"%s\", and the load stations"
              + " at %s do not lead to rooms. Give a dump of the NTSC (Japan/USA) cartridge.",
          rom.header().title(), LoRom.format(game.layout.stationLists));
    }
    int elevator = Species.named("Elevator").id();
    if (rom.header().pal()
        || (game.hasEnemy(elevator + PAL_ENEMY_SHIFT) && !game.hasEnemy(elevator))) {
      throw new BadInputException(
          "This is the PAL (Europe) release of Super Metroid, whose ids and physics differ."
              + " Give a dump of the NTSC (Japan/USA) cartridge.");
    }
    return game;
  }

  /** Reads a ROM's file. Every message names it, since a command may be given several. */
  public static Game read(Path file) {
    return read(RomFile.read(file).rom(), file);
  }

  /** The same for an image that has been taken from the file already. */
  @Internal
  public static Game read(Rom rom, Path file) {
    try {
      return read(rom);
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  private boolean hasEnemy(int id) {
    return rooms.stream()
        .flatMap(room -> room.defaultState().enemies().stream())
        .anyMatch(enemy -> enemy.id() == id);
  }

  @Internal
  public Rom rom() {
    return rom;
  }

  /** Every readable room, by address. */
  public List<Room> rooms() {
    return rooms;
  }

  /** The addresses that a door or station names but that hold no readable room, and why. */
  public SortedMap<Integer, String> unreadable() {
    return Collections.unmodifiableSortedMap(walk.damaged);
  }

  /** The rooms whose states can't be followed. They are not damaged, and not in {@link #rooms}. */
  public List<UnsupportedRoom> unsupported() {
    return List.copyOf(walk.unsupported.values());
  }

  /** Why we can't tell how a readable room plays in this hack, as a clause; or null if we can. */
  public @Nullable String whyUnsupported(Room room) {
    return support.obstacle(this, room);
  }

  /** The doors of every room, by its address. Unreadable and unsupported rooms have theirs too. */
  public SortedMap<Integer, List<Door>> doorsByRoom() {
    return Collections.unmodifiableSortedMap(walk.doors);
  }

  @Internal
  public Layout layout() {
    return layout;
  }

  /** The blocks of a room that code rewrites, reads or moves through at fixed positions. */
  public List<Rect> fixedBlocks(Room room) {
    return fixedBlocks.computeIfAbsent(room.address(), unused -> FixedBlocks.of(this, room));
  }

  /** The stations at which a game can be loaded in a room. */
  @Internal
  public List<LoadStation> stationsIn(Room room) {
    return loadStations.stream()
        .filter(each -> each.room() == room.address() && LoadStations.isUsable(rom, each, room))
        .toList();
  }

  @Internal
  public List<LoadStation> loadStations() {
    return loadStations;
  }

  @Internal
  public Slopes slopes() {
    return slopes;
  }

  /** The room whose header is at an address, or null. */
  public @Nullable Room room(int address) {
    return walk.rooms.get(address);
  }

  /** The room that is, or was moved from, a room of another game; or null if it is gone. */
  @Internal
  public @Nullable Room counterpart(Room theirs) {
    return rooms.stream()
        .filter(own -> theirs.home() != 0 && own.home() == theirs.home())
        .findFirst()
        .orElse(room(theirs.address()));
  }

  /**
   * The room that a user names by address, file offset or name.
   *
   * @throws BadInputException with suggestions, if there is none
   * @throws NotSupportedException if it is among the {@link #unsupported()}
   */
  public Room find(String text) {
    return RoomFinder.find(this, text);
  }

  /** The address, as reports show it, of a room that a user names, supported or not. */
  public String idOf(String text) {
    UnsupportedRoom unsupported = RoomFinder.findUnsupported(this, text);
    return unsupported != null ? unsupported.id() : find(text).id();
  }

  /** The level data at an address. Throws {@link BadInputException} if the stream is damaged. */
  @Internal
  public Blob blob(int address) {
    return blobs.computeIfAbsent(address, at -> Blob.read(rom, at));
  }

  /** Frees the level data of all other rooms. It is read again if it is asked for. */
  public void forgetLevelsExcept(List<Room> kept) {
    blobs.keySet().retainAll(kept.stream().flatMap(room -> room.blobs().stream()).toList());
  }

  /** A fresh copy of a state's level, as stored: before its PLMs load. */
  public Level level(Room room, RoomState state) {
    return blob(state.level()).level(room.bounds().width(), room.bounds().height());
  }

  /** A fresh copy of the level of each of a room's states, in their order. */
  public List<Level> levels(Room room) {
    return room.states().stream().map(state -> level(room, state)).toList();
  }

  /** Throws {@link BadInputException} if the level of any of a room's states is damaged. */
  public void requireReadable(Room room) {
    room.blobs().forEach(at -> blob(at).level(room.bounds().width(), room.bounds().height()));
  }

  /** Whether all the level data of a room can be read. */
  @Internal
  public boolean isReadable(Room room) {
    try {
      requireReadable(room);
      return true;
    } catch (BadInputException damaged) {
      return false;
    }
  }

  /** Whether another game has a room's very levels at the same address. Damaged ones differ. */
  @Internal
  public boolean hasSameLevels(Room room, Game other) {
    Room theirs = other.room(room.address());
    try {
      return theirs != null && levels(room).equals(other.levels(theirs));
    } catch (BadInputException damaged) {
      return false;
    }
  }

  /** The graphics of a state. Throws {@link BadInputException} if they are damaged. */
  @Internal
  public Tileset tileset(Room room, RoomState state) {
    try {
      TilesetAddresses at = tilesetAddresses(room, state);
      return tilesets.computeIfAbsent(
          List.of(at.commonSheet(), at.commonTable(), at.table(), at.sheet(), at.palette()),
          unused -> Tileset.read(rom, at));
    } catch (BadInputException e) {
      throw new BadInputException(
          "Tileset " + Hex.of(state.tileset(), 2) + " can't be read. " + e.getMessage(), e);
    }
  }

  /** Where a state's graphics are. */
  @Internal
  public TilesetAddresses tilesetAddresses(Room room, RoomState state) {
    int area = room.area().ordinal();
    return tilesetAddresses.computeIfAbsent(
        List.of(state.address(), state.tileset(), area),
        unused ->
            new StateLoader(rom, room.address(), area, state.address()).tileset(state.tileset()));
  }

  /** The rooms that have a state with this level data. */
  public List<Room> roomsUsing(int blob) {
    return List.copyOf(roomsByBlob.getOrDefault(blob, List.of()));
  }

  /** The other rooms that use some level data of this one. */
  public List<Room> roomsSharingWith(Room room) {
    // By address, since hashing a room walks all its lists.
    Map<Integer, Room> others = new LinkedHashMap<>();
    room.blobs()
        .forEach(blob -> roomsUsing(blob).forEach(user -> others.put(user.address(), user)));
    others.remove(room.address());
    return List.copyOf(others.values());
  }

  /** Every door that leads into a room, by source room and door. */
  @Internal
  public List<Arrival> arrivals(Room room) {
    return arrivals.computeIfAbsent(room.address(), unused -> Arrivals.into(this, room));
  }

  /** This game's one store of a kind, in which another package keeps what it has worked out. */
  @Internal
  public <T> T store(Class<T> kind, Supplier<T> empty) {
    return kind.cast(derived.computeIfAbsent(kind, unused -> empty.get()));
  }

  /** Where the door at an address comes out in a room, or null if it does not. */
  @Internal
  public @Nullable Arrival arrivalBy(int door, Room room) {
    return arrivals(room).stream()
        .filter(each -> each.door().address() == door)
        .findFirst()
        .orElse(null);
  }
}
