package dev.reinject.generate;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The loose pieces of a level. New floor is easily won by scattering blocks, and this tells.
 *
 * @param islands separate pieces of anything but air
 * @param specks those of one or two blocks
 * @param patches separate patches of anything visible
 * @param floating the cells of those that are scenery alone
 */
record Debris(int islands, int specks, int patches, BitSet floating) {
  private static final int SPECK = 2;

  static Debris of(int[] kinds, int width, Traits traits) {
    int height = kinds.length / width;
    int islands = 0;
    int specks = 0;
    Clusters solid =
        new Clusters(width, height, c -> traits.material[kinds[c]] != Material.AIR, Clusters.SIDES);
    for (int[] island = solid.next(); island.length > 0; island = solid.next()) {
      islands++;
      specks += island.length <= SPECK ? 1 : 0;
    }
    int patches = 0;
    BitSet floating = new BitSet();
    Clusters visible = new Clusters(width, height, c -> traits.visible[kinds[c]], Clusters.SIDES);
    for (int[] patch = visible.next(); patch.length > 0; patch = visible.next()) {
      patches++;
      if (Arrays.stream(patch).allMatch(cell -> traits.isScenery(kinds[cell]))) {
        Arrays.stream(patch).forEach(floating::set);
      }
    }
    return new Debris(islands, specks, patches, floating);
  }

  /** Whether this is no messier than an original, give or take a platform. */
  boolean asTidyAs(Debris original) {
    return islands <= original.islands + 2 + original.islands / 4
        && specks <= original.specks
        && patches <= original.patches + 2 + original.patches / 4
        && floating.stream().allMatch(original.floating::get);
  }
}
