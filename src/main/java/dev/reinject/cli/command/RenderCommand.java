package dev.reinject.cli.command;

import dev.reinject.cli.console.Subcommand;
import dev.reinject.cli.option.ForceOption;
import dev.reinject.cli.option.OutputOptions;
import dev.reinject.cli.option.RomArgument;
import dev.reinject.cli.option.SkillOptions;
import dev.reinject.cli.option.StateOption;
import dev.reinject.game.Area;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.io.BadInputException;
import dev.reinject.io.OutputFile;
import dev.reinject.io.Text;
import dev.reinject.movement.Inventory;
import dev.reinject.pipeline.job.RenderJob;
import dev.reinject.render.MapSheet;
import dev.reinject.render.Overlay;
import dev.reinject.render.Picture;
import dev.reinject.render.Png;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "render",
    description = {
      "Draw a room, or the map of an area, in its own graphics as a PNG.",
      "With --against, draws it before and after."
    },
    footer = {
      "  reinject render sm.sfc --room \"Gauntlet Entrance\" -o gauntlet.png",
      "  reinject render sm.sfc --room 92B3 --overlay collision,enemies -o solid.png",
      "  reinject render new.sfc --room 92B3 --against sm.sfc -o before-after.png",
      "  reinject render new.sfc --area Brinstar --overlay playthrough -o map.png"
    })
public final class RenderCommand extends Subcommand {
  record RenderResult(String address, String name, String output, int width, int height) {}

  record AreaResult(String area, int rooms, String output, int width, int height, int shrink) {}

  @Mixin RomArgument rom = RomArgument.compared();

  @Option(
      names = "--room",
      paramLabel = "ROOM",
      description = "The room, by name or address: \"Gauntlet Entrance\", 8F92B3, 92B3, 0x792B3.")
  @Nullable String room;

  @Option(
      names = "--area",
      paramLabel = "AREA",
      description = "All the rooms of an area, joined as on the pause map.")
  @Nullable String area;

  @Option(
      names = "--shrink",
      paramLabel = "N",
      description = "Draw an area 2, 4, 8 or 16 times smaller than in the game.")
  @Nullable Integer shrink;

  @Option(
      names = "--overlay",
      paramLabel = "LIST",
      split = ",",
      description =
          "Any of collision, pins, changes, enemies, items, routes, faults and playthrough.")
  List<String> overlays = new ArrayList<>();

  @Mixin StateOption state;

  @Option(
      names = "--door",
      paramLabel = "N",
      description = "Start routes at this door, numbered as `check` lists them.")
  @Nullable Integer door;

  @Option(
      names = "--items",
      paramLabel = "LIST",
      description = "Items for routes (default: the least that each takes) and traps (all).")
  @Nullable String items;

  @Mixin SkillOptions skills;
  @Mixin OutputOptions output;

  @Override
  public int run() {
    if ((room == null) == (area == null)) {
      throw new BadInputException("Say what to draw: either --room NAME or --area AREA.");
    }
    ForceOption.requireExtension(output.path, ".png");
    OutputFile file = output.file(rom.path, rom.against);
    EnumSet<Overlay> chosen = EnumSet.noneOf(Overlay.class);
    overlays.forEach(word -> chosen.add(Overlay.parse(word)));
    RenderJob job =
        new RenderJob(
            chosen,
            state.index,
            door,
            items == null ? null : Inventory.parse(items),
            skills.chosen());
    if (Collections.disjoint(chosen, Set.of(Overlay.ROUTES, Overlay.FAULTS, Overlay.PLAYTHROUGH))) {
      warnUnused(
          "without the overlay of routes, faults or playthrough", "--wall-jumps", "--bomb-jumps");
    }
    if (room != null) {
      drawRoom(job, rom.game().find(room), file);
    } else if (area != null) {
      drawArea(job, Area.parse(area), file);
    }
    return DONE;
  }

  private void drawArea(RenderJob job, Area drawn, OutputFile file) {
    int asked = Objects.requireNonNullElse(shrink, 1);
    RenderJob.AreaSheet map = job.area(rom.game(), drawn, rom.original(), asked);
    map.leftOut()
        .forEach(
            damaged -> warn(damaged.label() + " is damaged, and is left out. Run check on it."));
    MapSheet sheet = map.sheet();
    file.write(sheet::writeTo);
    String path = output.path.toString();
    String size = sheet.shrink() == 1 ? "" : ", at 1/" + sheet.shrink() + " of the game's size";
    print(
        new AreaResult(
            drawn.title(), map.rooms(), path, sheet.width(), sheet.height(), sheet.shrink()),
        "Drew " + Text.count(map.rooms(), "room") + " of " + drawn.title() + " to " + path + size);
  }

  private void drawRoom(RenderJob job, Room drawn, OutputFile file) {
    warnUnused("without --area", "--shrink");
    Game original = rom.original();
    Picture picture =
        original == null
            ? job.draw(rom.game(), drawn)
            : job.beforeAndAfter(original, rom.game(), drawn);
    file.write(Png.encode(picture));
    String path = output.path.toString();
    print(
        new RenderResult(drawn.id(), drawn.name(), path, picture.width(), picture.height()),
        "Drew " + drawn.label() + " to " + path);
  }
}
