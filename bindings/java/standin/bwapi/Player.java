package bwapi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class Player {
    final List<Unit> units = new ArrayList<>();
    final Map<UpgradeType, Integer> levels = new HashMap<>();
    String name;
    Race race;

    public String getName() { return name; }
    public Race getRace() { return race; }
    public TilePosition getStartLocation() { return new TilePosition(6, 6); }
    public List<Unit> getUnits() { return units; }
    public int getUpgradeLevel(UpgradeType upgrade) { return levels.getOrDefault(upgrade, 0); }
    public boolean isUpgrading(UpgradeType upgrade) { return false; }
    public boolean hasResearched(TechType tech) { return false; }
    public boolean isResearching(TechType tech) { return false; }
    public int incompleteUnitCount(UnitType type) { return 0; }

    public int completedUnitCount(UnitType type) {
        return (int) units.stream().filter(unit -> unit.type == type).count();
    }

    @Override
    public boolean equals(Object other) { return this == other; }

    @Override
    public int hashCode() { return 0; }
}
