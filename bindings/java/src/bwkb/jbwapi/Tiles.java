package bwkb.jbwapi;

import bwapi.Game;
import bwapi.Unit;
import bwkb.Bwkb;
import java.util.List;

/** The tiles that we see and detect. It follows bwapi/tiles.hpp. */
final class Tiles {
    static final int PIXELS = 32;
    private static final int BUILDING_DETECTION = 7;

    private final Game world;
    private final int width;
    private final int height;
    private final byte[] flags;

    Tiles(Game world) {
        this.world = world;
        width = world.mapWidth();
        height = world.mapHeight();
        flags = new byte[width * height];
    }

    byte[] flags(List<Unit> ours) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                flags[y * width + x] = (byte) (world.isVisible(x, y) ? Bwkb.TILE_VISIBLE : 0);
            }
        }
        ours.stream().filter(this::detects).forEach(this::markDetected);
        return flags;
    }

    private boolean detects(Unit unit) {
        return unit.getType().isDetector() && unit.isCompleted() && unit.isPowered()
                && !unit.isBlind() && !unit.isHallucination() && !Units.isDisabled(unit)
                && unit.getPosition().isValid(world);
    }

    /** Buildings detect to 7 tiles whatever their sight. One tile less keeps to whole tiles. */
    private void markDetected(Unit unit) {
        int sight = unit.getType().sightRange() / PIXELS;
        int radius = (unit.getType().isBuilding() ? BUILDING_DETECTION : sight) - 1;
        int centreX = unit.getPosition().x / PIXELS;
        int centreY = unit.getPosition().y / PIXELS;
        int right = Math.min(centreX + radius, width - 1);
        int bottom = Math.min(centreY + radius, height - 1);
        for (int y = Math.max(centreY - radius, 0); y <= bottom; y++) {
            for (int x = Math.max(centreX - radius, 0); x <= right; x++) {
                if ((x - centreX) * (x - centreX) + (y - centreY) * (y - centreY) <= radius * radius) {
                    flags[y * width + x] |= Bwkb.TILE_DETECTED;
                }
            }
        }
    }
}
