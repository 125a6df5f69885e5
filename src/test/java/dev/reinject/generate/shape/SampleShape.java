package dev.reinject.generate.shape;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.generate.dress.DressOptions;
import dev.reinject.generate.dress.Dresser;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.piece.Stock;
import dev.reinject.sample.SampleImage;
import java.util.BitSet;
import java.util.List;

/** What a search knows of the sample's showcase room, which is its own only example. */
public final class SampleShape {
  public final Blueprint blueprint;
  public final Stock stock;

  public SampleShape(BitSet pins) {
    Game game = SampleImage.game();
    Room room = game.find(SampleImage.SHOWCASE);
    Level level = game.level(room, room.midGameState());
    DressOptions options = new DressOptions(pins, new BitSet(), List.of(), true, true);
    Dresser dresser = new Dresser(game, room, room.midGameState(), options);
    blueprint = new Blueprint(level, room.midGameState(), dresser, pins, pins);
    stock = new Stock(List.of(new Stock.Example(level, true)), true, dresser, game.slopes());
  }
}
