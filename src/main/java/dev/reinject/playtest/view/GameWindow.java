package dev.reinject.playtest.view;

import dev.reinject.game.Game;
import dev.reinject.io.JobFailedException;
import dev.reinject.playtest.Simulation;
import dev.reinject.render.Panels;
import dev.reinject.render.Picture;
import dev.reinject.render.PixelFont;
import java.awt.AWTError;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.HeadlessException;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferStrategy;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** A desktop window that shows a simulation, enlarged by a whole factor, above a list of keys. */
public final class GameWindow implements AutoCloseable {
  private static final int LINE = PixelFont.HEIGHT + 2;
  private static final int WIDTH = Camera.WIDTH;
  private static final int HEIGHT = Camera.HEIGHT + Keyboard.HELP.size() * LINE + 4;

  private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
  private final Picture picture =
      new Picture(WIDTH, HEIGHT, ((DataBufferInt) image.getRaster().getDataBuffer()).getData());
  private final Keyboard keyboard = new Keyboard();
  private final Camera camera;
  private final Frame frame;
  private final Canvas canvas;
  private volatile boolean closed;

  /**
   * Opens the window.
   *
   * @throws JobFailedException if there is no display
   */
  public GameWindow(Game game) {
    camera = new Camera(game);
    try {
      frame = new Frame();
    } catch (HeadlessException | AWTError | UnsatisfiedLinkError e) {
      throw new JobFailedException(
          "`window` needs a display, and Java found none that it can open. Run it on a desktop, or"
              + " leave `window` out and add `gif` run.gif to watch the bot play.",
          e);
    }
    picture.fill(0, 0, WIDTH, HEIGHT, Panels.GROUND);
    for (int i = 0; i < Keyboard.HELP.size(); i++) {
      PixelFont.draw(picture, Keyboard.HELP.get(i), 3, Camera.HEIGHT + 3 + i * LINE, 1, 0xFF98A0B8);
    }
    int scale =
        Math.max(1, Math.min(3, frame.getToolkit().getScreenSize().height * 9 / 10 / HEIGHT));
    canvas = new Canvas();
    canvas.setPreferredSize(new Dimension(WIDTH * scale, HEIGHT * scale));
    canvas.setIgnoreRepaint(true);
    listen();
    frame.add(canvas);
    frame.pack();
    frame.setLocationByPlatform(true);
    frame.setVisible(true);
    canvas.createBufferStrategy(2);
    canvas.requestFocus();
  }

  private void listen() {
    canvas.addKeyListener(keyboard);
    canvas.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            keyboard.releaseAll();
          }
        });
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            closed = true;
          }
        });
  }

  Keyboard keyboard() {
    return keyboard;
  }

  /** Whether the user has closed it. */
  boolean closed() {
    return closed;
  }

  /** Draws a simulation's current frame and puts it on the screen. */
  public void show(Simulation simulation) {
    String title = simulation.liveRoom().room().room().name() + " - reinject playtest";
    if (!title.equals(frame.getTitle())) {
      frame.setTitle(title);
    }
    camera.draw(simulation, picture);
    int width = canvas.getWidth();
    int height = canvas.getHeight();
    int scale = Math.max(1, Math.min(width / WIDTH, height / HEIGHT));
    BufferStrategy buffers = canvas.getBufferStrategy();
    Graphics graphics = buffers.getDrawGraphics();
    graphics.setColor(Color.BLACK);
    graphics.fillRect(0, 0, width, height);
    graphics.drawImage(
        image,
        (width - WIDTH * scale) / 2,
        (height - HEIGHT * scale) / 2,
        WIDTH * scale,
        HEIGHT * scale,
        null);
    graphics.dispose();
    buffers.show();
    frame.getToolkit().sync();
  }

  @Override
  public void close() {
    frame.dispose();
  }
}
