package dev.reinject.generate.dress;

import dev.reinject.generate.dress.art.Palette;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A whole object of scenery, such as a flower or a pillar, with the rock that holds it.
 *
 * @param parts its cells in reading order, and {@code supports} those of the rock, of which there
 *     is one at least
 * @param row where the first support was in the original
 */
record Prop(List<PropTile> parts, List<PropTile> supports, int row) {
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
      if (flipped.parts.stream().allMatch(part -> part.tile >= 0)
          && flipped.supports.stream().allMatch(part -> part.tile >= 0)) {
        forms.add(flipped);
      }
    }
    return forms;
  }

  /** The object flipped left to right. Tiles with no mirror image become unseen. */
  private Prop mirrored(Palette palette) {
    return new Prop(mirrored(parts, palette), mirrored(supports, palette), row);
  }

  private static List<PropTile> mirrored(List<PropTile> parts, Palette palette) {
    return parts.stream().map(p -> new PropTile(-p.x, p.y, palette.mirror(p.tile))).toList();
  }

  /** The object at other heights, if it goes from floor to ceiling and has a row that repeats. */
  private List<Prop> stretched() {
    int top = parts.get(0).y;
    int bottom = parts.get(parts.size() - 1).y;
    List<Prop> variants = new ArrayList<>();
    if (supports.stream().noneMatch(p -> p.y < top)
        || supports.stream().noneMatch(p -> p.y > bottom)) {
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
    return parts.stream().filter(p -> p.y == y).mapToInt(p -> p.x << 16 | p.tile).toArray();
  }

  /** Parts with one row there some more times, or for -1 not at all. */
  private static List<PropTile> repeated(List<PropTile> parts, int y, int extra) {
    List<PropTile> result = new ArrayList<>();
    for (PropTile part : parts) {
      int last = part.y + (part.y >= y ? extra : 0);
      for (int to = part.y > y ? last : part.y; to <= last; to++) {
        result.add(new PropTile(part.x, to, part.tile));
      }
    }
    return result;
  }
}
