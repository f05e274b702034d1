package bwapi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;

public final class Game {
    final List<Unit> units = new ArrayList<>();
    final List<Unit> neutralUnits = new ArrayList<>();
    final List<Bullet> bullets = new ArrayList<>();
    final List<Event> events = new ArrayList<>();
    Player self = new Player();
    Player enemy = new Player();
    BiPredicate<Integer, Integer> visible = (x, y) -> x < 16 && y < 16;
    int frame;

    public Player self() { return self; }
    public Player enemy() { return enemy; }
    public int getFrameCount() { return frame; }
    public String mapFileName() { return "(2)Plain.scx"; }
    public int mapWidth() { return 64; }
    public int mapHeight() { return 48; }
    public List<Unit> getAllUnits() { return units; }
    public List<Unit> getStaticNeutralUnits() { return neutralUnits; }
    public List<Bullet> getBullets() { return bullets; }
    public boolean isVisible(int x, int y) { return visible.test(x, y); }
    public boolean isWalkable(int x, int y) { return x != 1 || y != 2; }
    public boolean isBuildable(int x, int y) { return y > 0; }
    public int getGroundHeight(int x, int y) { return x == 0 ? 3 : 0; }

    public List<TilePosition> getStartLocations() {
        return Arrays.asList(new TilePosition(54, 38), new TilePosition(6, 6));
    }

    // JBWAPI keeps these to itself too.
    private GameData gameData() { return new GameData(); }

    final class GameData {
        int getEventCount() { return events.size(); }
        Event getEvents(int index) { return events.get(index); }
    }

    static final class Event {
        EventType type;
        int v1;

        EventType getType() { return type; }
        int getV1() { return v1; }
    }
}
