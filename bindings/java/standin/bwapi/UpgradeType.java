package bwapi;

public enum UpgradeType {
    Metabolic_Boost(27, UnitType.Zerg_Spawning_Pool),
    Singularity_Charge(33, UnitType.Protoss_Cybernetics_Core), None(61, UnitType.None);

    public final int id;
    private final UnitType maker;

    UpgradeType(int id, UnitType maker) {
        this.id = id;
        this.maker = maker;
    }

    public UnitType whatUpgrades() { return maker; }
}
