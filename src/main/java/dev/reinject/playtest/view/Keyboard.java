package dev.reinject.playtest.view;

import dev.reinject.movement.physics.Motion;
import dev.reinject.playtest.engine.Behaviour;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.engine.locomotion.Buttons;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.BitSet;
import java.util.List;

/** Turns keys into a hero's buttons. Events arrive on AWT's thread, and are read on the game's. */
final class Keyboard extends KeyAdapter implements Behaviour<Hero> {
  static final List<String> HELP =
      List.of(
          "Arrows move, crouch, morph   Z jump   Shift run   G grapple",
          "X beam, bomb   C missile   B super   V evade   Up A S D aim",
          "T tag   F follow, lead, stay   R restart room   Esc quit");

  private final BitSet down = new BitSet();

  /** Keys pressed since the last frame, so that a tap shorter than a frame still counts. */
  private final BitSet fresh = new BitSet();

  @Override
  public synchronized void keyPressed(KeyEvent event) {
    int key = event.getKeyCode();
    if (!down.get(key)) {
      down.set(key);
      fresh.set(key);
    }
  }

  @Override
  public synchronized void keyReleased(KeyEvent event) {
    down.clear(event.getKeyCode());
  }

  /** The window hears nothing of keys let go while it lacks the focus. */
  synchronized void releaseAll() {
    down.clear();
  }

  /** Whether a key was pressed since this was last asked about it. */
  synchronized boolean tapped(int key) {
    boolean tapped = fresh.get(key);
    fresh.clear(key);
    return tapped;
  }

  private synchronized int held(int key, int button) {
    return tapped(key) || down.get(key) ? button : 0;
  }

  @Override
  public void act(Hero self, LiveRoom live) {
    int facing = self.motion().facing();
    self.press(
        held(KeyEvent.VK_LEFT, Motion.LEFT)
            | held(KeyEvent.VK_RIGHT, Motion.RIGHT)
            | held(KeyEvent.VK_UP, Motion.UP | Buttons.RIDE | Buttons.aim(0, -1))
            | held(KeyEvent.VK_DOWN, Motion.DOWN | Buttons.RIDE)
            | held(KeyEvent.VK_Z, Motion.JUMP)
            | held(KeyEvent.VK_SHIFT, Motion.RUN)
            | held(KeyEvent.VK_G, Buttons.GRAPPLE)
            | held(KeyEvent.VK_X, Buttons.LIGHT)
            | held(KeyEvent.VK_C, Buttons.HEAVY)
            | held(KeyEvent.VK_B, Buttons.SUPER)
            | held(KeyEvent.VK_V, Buttons.DEFEND)
            | held(KeyEvent.VK_A, Buttons.aim(facing, -1))
            | held(KeyEvent.VK_S, Buttons.aim(facing, 1))
            | held(KeyEvent.VK_D, Buttons.aim(0, 1)));
  }
}
