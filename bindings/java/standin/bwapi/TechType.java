package bwapi;

import java.util.Arrays;
import java.util.List;

public enum TechType {
    Lockdown(1), Defensive_Matrix(6), Irradiate(7), Burrowing(11),
    Dark_Swarm(14, UnitType.Zerg_Defiler), Plague(15, UnitType.Zerg_Defiler),
    Ensnare(17, UnitType.Zerg_Queen), Parasite(18, UnitType.Zerg_Queen), Stasis_Field(22),
    Disruption_Web(25, UnitType.Protoss_Corsair), Optical_Flare(30), Maelstrom(31),
    Nuclear_Strike(45);

    public final int id;
    private final List<UnitType> users;

    TechType(int id, UnitType... users) {
        this.id = id;
        this.users = Arrays.asList(users);
    }

    public List<UnitType> whatUses() { return users; }

    public UnitType whatResearches() {
        return this == Burrowing ? UnitType.Zerg_Hatchery : UnitType.None;
    }
}
