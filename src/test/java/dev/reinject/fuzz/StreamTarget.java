package dev.reinject.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Game;
import dev.reinject.lz5.Lz5Decoder;
import dev.reinject.lz5.Lz5Encoder;
import dev.reinject.sample.SampleImage;
import java.util.Arrays;
import java.util.List;

/** Any stream that decodes is a rival that the compressor must equal or beat. */
final class StreamTarget implements Target {
  @Override
  public List<byte[]> seeds() {
    Game game = SampleImage.game();
    return game.rooms().stream()
        .map(room -> Lz5Encoder.encode(game.blob(room.blobs().get(0)).data()))
        .toList();
  }

  @Override
  public void accept(byte[] input) {
    Lz5Decoder.Decoded rival = Lz5Decoder.decode(input, 0);
    Lz5Encoder.Filled ours = Lz5Encoder.fill(rival.data(), rival.streamLength());
    assertThat(ours.optimalSize()).isLessThanOrEqualTo(rival.streamLength());
    assertThat(ours.stream().length).isBetween(ours.optimalSize(), rival.streamLength());
    Lz5Decoder.Decoded back = Lz5Decoder.decode(ours.stream(), 0);
    assertThat(back.streamLength()).isEqualTo(ours.stream().length);
    assertThat(Arrays.mismatch(back.data(), rival.data())).isEqualTo(-1);
  }
}
