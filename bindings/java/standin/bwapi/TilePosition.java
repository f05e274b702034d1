package bwapi;

public final class TilePosition {
    public final int x;
    public final int y;

    public TilePosition(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public boolean isValid(Game game) {
        return x >= 0 && y >= 0 && x < game.mapWidth() && y < game.mapHeight();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TilePosition && other.hashCode() == hashCode();
    }

    @Override
    public int hashCode() { return x << 16 | y; }
}
