package bwapi;

public enum BulletType {
    Psionic_Storm(157), Unknown(210);

    public final int id;

    BulletType(int id) { this.id = id; }
}
