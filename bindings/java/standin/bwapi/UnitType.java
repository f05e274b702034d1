package bwapi;

import java.util.Arrays;
import java.util.List;

public enum UnitType {
    Terran_Marine(0), Zerg_Egg(36), Zerg_Zergling(37, "TwoUnitsInOneEgg"),
    Zerg_Overlord(42, "Flyer", "Detector"), Zerg_Queen(45, "Flyer"), Zerg_Defiler(46),
    Protoss_Corsair(60, "Flyer"), Protoss_Dark_Templar(61), Protoss_Dragoon(66), Zerg_Lurker(103),
    Spell_Disruption_Web(105, "Spell"), Terran_Machine_Shop(120, "Building", "Addon"),
    Zerg_Hatchery(131, "Building", "ResourceDepot"), Zerg_Spawning_Pool(142, "Building"),
    Protoss_Assimilator(157, "Building", "Refinery", "ResourceContainer"),
    Protoss_Cybernetics_Core(164, "Building"), Special_XelNaga_Temple(175, "Building"),
    Resource_Mineral_Field(176, "Building", "ResourceContainer"),
    Resource_Vespene_Geyser(188, "Building", "ResourceContainer"),
    Spell_Dark_Swarm(202, "Spell"), None(228), Unknown(233);

    public final int id;
    private final List<String> traits;

    UnitType(int id, String... traits) {
        this.id = id;
        this.traits = Arrays.asList(traits);
    }

    public double topSpeed() { return isBuilding() ? 0 : 4; }
    public int sightRange() { return 288; }
    public boolean isBuilding() { return traits.contains("Building"); }
    public boolean isRefinery() { return traits.contains("Refinery"); }
    public boolean isFlyer() { return traits.contains("Flyer"); }
    public boolean isSpell() { return traits.contains("Spell"); }
    public boolean isPowerup() { return traits.contains("Powerup"); }
    public boolean isBeacon() { return traits.contains("Beacon"); }
    public boolean isFlagBeacon() { return traits.contains("FlagBeacon"); }
    public boolean isResourceContainer() { return traits.contains("ResourceContainer"); }
    public boolean isResourceDepot() { return traits.contains("ResourceDepot"); }
    public boolean isAddon() { return traits.contains("Addon"); }
    public boolean isDetector() { return traits.contains("Detector"); }
    public boolean isTwoUnitsInOneEgg() { return traits.contains("TwoUnitsInOneEgg"); }
}
