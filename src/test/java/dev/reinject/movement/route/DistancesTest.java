package dev.reinject.movement.route;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.Step;
import dev.reinject.movement.place.Place.PlaceKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class DistancesTest {
  /** Two ledges, either of which leads up to the door. */
  private final Drawing room =
      Drawing.of(
          "######0000#####\n"
              + "...............\n".repeat(7)
              + "..##.......##..\n"
              + "...............\n".repeat(4)
              + "......S........\n"
              + "###############");

  private Point firstLanding(List<Point> avoided) {
    RoomMap map = room.map(Inventory.NONE);
    List<Step> steps =
        Distances.to(map.routes(PlayerModel.STRICT), map.goals().get(0), avoided)
            .ahead(new Distances.Position(room.start(), PlaceKind.FLOOR, false))
            .steps();
    return steps.stream().filter(step -> !step.move().onGround()).findFirst().orElseThrow().to();
  }

  @Test
  void aLandingThatIsAvoidedGivesWayToAnother() {
    Point nearer = firstLanding(List.of());
    assertThat(nearer.blockX()).isBetween(1, 4);
    assertThat(firstLanding(List.of(nearer)).blockX()).isBetween(10, 13);
  }
}
