package bwapi;

public enum Race {
    Zerg(0), Terran(1), Protoss(2), Unknown(8);

    public final int id;

    Race(int id) { this.id = id; }
}
