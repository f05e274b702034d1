package bwapi;

public final class Bullet {
    Player player;
    BulletType type;
    Position position = new Position(32000, 32064);

    public Player getPlayer() { return player; }
    public BulletType getType() { return type; }
    public Position getPosition() { return position; }
}
