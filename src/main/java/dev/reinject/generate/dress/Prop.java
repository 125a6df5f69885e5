package dev.reinject.generate.dress;

import dev.reinject.generate.dress.art.Palette;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole object of scenery, such as a flower or a pillar, with the rock that holds it.
 *
 * @param parts its cells in reading order, and {@code supports} those of the rock, of which there
 *     is one at least
 * @param row where the first support was in the original
 */
record Prop(PropTile[] parts, PropTile[] supports, int row) {
  /** How many rows an object that spans a gap may gain. */
  private static final int STRETCH = 8;

  /** A tile, by its number, and its place. */
  record PropTile(int x, int y, int tile) {}

  /** The object as it is, stretched, and perhaps mirrored. */
  List<Prop> forms(Palette palette, boolean mirrored) {
    List<Prop> forms = new ArrayList<>(List.of(this));
    forms.addAll(stretched());
    for (int i = forms.size() - 1; i >= 0 && mirrored; i--) {
      Prop flipped = forms.get(i).mirrored(palette);
      if (flipped != null) {
        forms.add(flipped);
      }
    }
    return forms;
  }

  /** The object flipped left to right, or null if one of its tiles has no mirror image. */
  private @Nullable Prop mirrored(Palette palette) {
    PropTile[] flipped = mirrored(parts, palette);
    PropTile[] under = mirrored(supports, palette);
    return flipped == null || under == null ? null : new Prop(flipped, under, row);
  }

  private static PropTile @Nullable [] mirrored(PropTile[] parts, Palette palette) {
    PropTile[] flipped = new PropTile[parts.length];
    for (int i = 0; i < parts.length; i++) {
      flipped[i] = new PropTile(-parts[i].x, parts[i].y, palette.mirror(parts[i].tile));
      if (flipped[i].tile < 0) {
        return null;
      }
    }
    return flipped;
  }

  /** The object at other heights, if it goes from floor to ceiling and has a row that repeats. */
  private List<Prop> stretched() {
    int top = parts[0].y;
    int bottom = parts[parts.length - 1].y;
    List<Prop> variants = new ArrayList<>();
    boolean hangs = false;
    boolean stands = false;
    for (PropTile support : supports) {
      hangs |= support.y < top;
      stands |= support.y > bottom;
    }
    if (!hangs || !stands) {
      return variants;
    }
    for (int y = top; y < bottom; y++) {
      if (Arrays.equals(row(y), row(y + 1))) {
        for (int extra = 1; extra <= STRETCH; extra++) {
          variants.add(new Prop(repeated(parts, y, extra), repeated(supports, y, extra), row));
        }
        break;
      }
    }
    Prop shorter = this;
    for (int y = bottom; y > top; y--) {
      if (Arrays.equals(row(y), row(y - 1))) {
        shorter = new Prop(repeated(shorter.parts, y, -1), repeated(shorter.supports, y, -1), row);
        variants.add(shorter);
      }
    }
    return variants;
  }

  private int[] row(int y) {
    return Arrays.stream(parts).filter(p -> p.y == y).mapToInt(p -> p.x << 16 | p.tile).toArray();
  }

  /** Parts with one row there some more times, or for -1 not at all. */
  private static PropTile[] repeated(PropTile[] parts, int y, int extra) {
    List<PropTile> result = new ArrayList<>();
    for (PropTile part : parts) {
      int last = part.y + (part.y >= y ? extra : 0);
      for (int to = part.y > y ? last : part.y; to <= last; to++) {
        result.add(new PropTile(part.x, to, part.tile));
      }
    }
    return result.toArray(new PropTile[0]);
  }
}
