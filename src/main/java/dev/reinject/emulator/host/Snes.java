package dev.reinject.emulator.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Library;
import dev.reinject.emulator.host.Wire.Message;
import dev.reinject.emulator.host.Wire.MessageKind;
import dev.reinject.io.BadInputException;
import dev.reinject.io.JobFailedException;
import dev.reinject.render.Picture;
import dev.reinject.rom.Rom;
import java.io.File;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.URISyntaxException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A console without a display, run frame by frame. The core lives in a {@link CoreProcess} of its
 * own, so several consoles can run at once. Memory can be read but not written: whatever happens
 * was done with the controller. Not thread-safe.
 */
public final class Snes implements AutoCloseable {
  /** The start of work RAM, which comes back with every frame. */
  static final int LOW_RAM = 0x2000;

  /** Everything about the console but its cartridge. */
  public static final class SaveState {
    private final byte[] bytes;

    private SaveState(byte[] bytes) {
      this.bytes = bytes;
    }
  }

  private final Path core;
  private final Process process;
  private final Wire wire;
  private byte[] lowRam = new byte[LOW_RAM];
  private long frames;

  private Snes(Path core, Process process, Wire wire) {
    this.core = core;
    this.process = process;
    this.wire = wire;
  }

  /** Starts a console on a libretro core; {@link CoreFinder} finds one. */
  public static Snes start(Path core) {
    try {
      Path folder = Files.createTempDirectory("reinject");
      Path socket = folder.resolve("core");
      try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
        server.bind(UnixDomainSocketAddress.of(socket));
        Process process = launch(core, socket);
        // A process that dies before it connects must not leave this one waiting.
        var unused = process.onExit().thenRun(() -> closeQuietly(server));
        return new Snes(core, process, new Wire(server.accept()));
      } finally {
        Files.deleteIfExists(socket);
        Files.delete(folder);
      }
    } catch (IOException | URISyntaxException e) {
      throw new JobFailedException(
          "The process that holds the emulator core did not start ("
              + e.getMessage()
              + "). Check that the temporary folder is writable and that memory is free.",
          e);
    }
  }

  private static Process launch(Path core, Path socket) throws IOException, URISyntaxException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx64m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            // A crash is reported by this class, and leaves no files behind.
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-cp",
            jarOf(CoreProcess.class) + File.pathSeparator + jarOf(Library.class),
            CoreProcess.class.getName(),
            core.toString(),
            socket.toString())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  private static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /** Puts a cartridge in, with blank save RAM, and switches on. */
  public void powerOn(byte[] image) {
    lowRam = ask(MessageKind.POWER_ON, 0, image);
  }

  /** Runs one frame with these {@code Pad} buttons held. */
  public void run(int buttons) {
    lowRam = ask(MessageKind.RUN, buttons, Wire.EMPTY);
    frames++;
  }

  /** Runs one frame and returns what it showed. */
  public Picture runAndCapture(int buttons) {
    lowRam = ask(MessageKind.RUN_AND_CAPTURE, buttons, Wire.EMPTY);
    frames++;
    IntBuffer frame = ByteBuffer.wrap(ask(MessageKind.FRAME, 0, Wire.EMPTY)).asIntBuffer();
    int width = frame.get();
    if (width == 0) {
      throw unusable("it draws no picture");
    }
    int[] pixels = new int[frame.remaining()];
    frame.get(pixels);
    return new Picture(width, pixels.length / width, pixels);
  }

  /** How many frames this console has run in all. Budgets count these. */
  public long frames() {
    return frames;
  }

  /** The word at an address below 7E:2000. */
  public int word(int address) {
    return Rom.word(lowRam, address);
  }

  /** All of bank 7E or 7F. */
  public byte[] bank(int bank) {
    return read(bank << 16, 0x10000);
  }

  /** Some bytes from an address in those banks. */
  public byte[] read(int address, int length) {
    byte[] count = ByteBuffer.allocate(Integer.BYTES).putInt(length).array();
    return ask(MessageKind.WORK_RAM, address & 0x1FFFF, count);
  }

  public byte[] saveRam() {
    return ask(MessageKind.SAVE_RAM, 0, Wire.EMPTY);
  }

  public SaveState save() {
    return new SaveState(ask(MessageKind.SAVE, 0, Wire.EMPTY));
  }

  public void restore(SaveState state) {
    lowRam = ask(MessageKind.RESTORE, 0, state.bytes);
  }

  /** The process that holds the core. */
  ProcessHandle process() {
    return process.toHandle();
  }

  private byte[] ask(MessageKind kind, int value, byte[] body) {
    Message reply;
    try {
      wire.send(kind, value, body);
      reply = wire.receive();
    } catch (IOException e) {
      throw new JobFailedException(
          "The emulator core "
              + core
              + " crashed after "
              + frames
              + " frames. Reinstall it, or name another SNES core with `core`.",
          e);
    }
    if (reply.kind() == MessageKind.FAILED) {
      throw unusable(new String(reply.body(), UTF_8));
    }
    return reply.body();
  }

  private BadInputException unusable(String reason) {
    return new BadInputException(
        "The emulator core " + core + " can't be used: " + reason + ". " + CoreFinder.ADVICE);
  }

  @Override
  public void close() {
    // With its socket closed the process ends by itself, and JNA removes its temporary file.
    closeQuietly(wire);
  }

  private static void closeQuietly(AutoCloseable channel) {
    try {
      channel.close();
    } catch (Exception e) {
      // The other end is gone already, which is all that closing is for.
    }
  }
}
