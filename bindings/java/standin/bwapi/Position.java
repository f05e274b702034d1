package bwapi;

public final class Position {
    public final int x;
    public final int y;

    public Position(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public boolean isValid(Game game) {
        return x >= 0 && y >= 0 && x / 32 < game.mapWidth() && y / 32 < game.mapHeight();
    }
}
