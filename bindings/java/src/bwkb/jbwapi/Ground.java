package bwkb.jbwapi;

import bwapi.Game;
import bwapi.Position;
import bwapi.TilePosition;
import bwapi.Unit;
import bwkb.Bwkb;
import bwkb.BwkbBase;
import bwkb.BwkbGame;
import bwkb.BwkbTile;
import java.util.ArrayList;
import java.util.List;

/** The terrain, the start locations, and which bases are ours. It follows bwapi/map.hpp. */
final class Ground {
    private static final int DEPOT_HALF_WIDTH = 64;
    private static final int DEPOT_HALF_HEIGHT = 48;
    private static final int SAME_BASE = 10 * Tiles.PIXELS;
    private static final int CELLS = 4;

    private Ground() {
    }

    static void giveTerrain(Game world, BwkbGame game) {
        List<BwkbTile> tiles = new ArrayList<>();
        for (int y = 0; y < world.mapHeight(); y++) {
            for (int x = 0; x < world.mapWidth(); x++) {
                tiles.add(tileAt(world, x, y));
            }
        }
        game.setTerrain(tiles, world.mapWidth(), world.mapHeight());
    }

    private static BwkbTile tileAt(Game world, int x, int y) {
        int walkable = 0;
        for (int cell = 0; cell < CELLS * CELLS; cell++) {
            if (world.isWalkable(CELLS * x + cell % CELLS, CELLS * y + cell / CELLS)) {
                walkable |= 1 << cell;
            }
        }
        // BWAPI doubles the height, and adds 1 for a tree or the like.
        return new BwkbTile().walkable(walkable).height(Math.min(world.getGroundHeight(x, y) / 2, 2))
                .buildable(world.isBuildable(x, y) ? 1 : 0);
    }

    /** Ours gets the id 0. */
    static void giveStartLocations(Game world, BwkbGame game) {
        TilePosition home = world.self().getStartLocation();
        List<TilePosition> starts = new ArrayList<>(world.getStartLocations());
        starts.remove(home);
        starts.add(0, home);
        starts.removeIf(start -> !start.isValid(world));
        for (int id = 0; id < starts.size(); id++) {
            TilePosition start = starts.get(id);
            game.setBase(new BwkbBase().id(id).x(start.x * Tiles.PIXELS + DEPOT_HALF_WIDTH)
                    .y(start.y * Tiles.PIXELS + DEPOT_HALF_HEIGHT)
                    .roles(Bwkb.BASE_START | (start.equals(home) ? Bwkb.BASE_OUR_MAIN : 0)));
        }
    }

    /** Keeps BASE_OURS true of every base, whoever gave it. */
    static void markOurBases(List<Unit> ours, BwkbGame game) {
        List<Position> depots = new ArrayList<>();
        for (Unit unit : ours) {
            if (unit.getType().isResourceDepot() && !unit.isLifted()) {
                depots.add(unit.getPosition());
            }
        }
        for (BwkbBase base : game.bases()) {
            boolean held = depots.stream()
                    .anyMatch(depot -> Math.hypot(depot.x - base.x, depot.y - base.y) <= SAME_BASE);
            if (held != ((base.roles & Bwkb.BASE_OURS) != 0)) {
                game.setBase(base.roles(base.roles ^ Bwkb.BASE_OURS));
            }
        }
    }
}
