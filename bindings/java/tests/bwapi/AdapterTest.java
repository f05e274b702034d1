package bwapi;

import static checks.Checks.equal;

import bwkb.Bwkb;
import bwkb.BwkbTile;
import bwkb.BwkbUnit;
import bwkb.Target;
import bwkb.jbwapi.Adapter;
import checks.Checks;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

public final class AdapterTest {
    private final Game world = new Game();
    private final Adapter memory = new Adapter();
    private int nextId;

    public AdapterTest() throws IOException {
        world.self.name = "MyBot";
        world.self.race = Race.Zerg;
        world.enemy.name = "Skynet";
        world.enemy.race = Race.Unknown;
        memory.settings.folder = Files.createTempDirectory(Paths.get("."), "data").toString();
    }

    private Unit add(Player player, UnitType type, int x, int y) {
        Unit unit = new Unit();
        unit.id = nextId++;
        unit.player = player;
        unit.type = type;
        unit.position = new Position(x, y);
        world.units.add(unit);
        (player == null ? world.neutralUnits : player.units).add(unit);
        return unit;
    }

    private void event(EventType type, int id) {
        Game.Event event = new Game.Event();
        event.type = type;
        event.v1 = id;
        world.events.add(event);
    }

    private void remove(Unit unit, EventType why) {
        unit.states.remove("Visible");
        world.units.remove(unit);
        event(why, unit.id);
    }

    private void start() {
        memory.onStart(world);
        equal(memory.error(), "");
    }

    private void play(int frames) {
        for (int i = 0; i < frames; i++) {
            memory.onFrame();
            equal(memory.error(), "");
            world.events.clear();
            world.frame++;
        }
    }

    private BwkbUnit remembered(Unit unit) {
        return memory.game().unitGet(unit.id);
    }

    private long count(int what, int type) {
        return memory.game().events().stream().filter(e -> e.what == what && e.type == type).count();
    }

    public void testThreeLinesRememberAndLearn() {
        start();
        equal(memory.game().info().enemyRace, Bwkb.RANDOM);
        String opening = memory.choose("opening", "9pool", "12hatch");
        world.frame = 6000;
        add(world.enemy, UnitType.Protoss_Dark_Templar, 900, 900).states.remove("Detected");
        play(1);
        equal(memory.everHad(UnitType.Protoss_Cybernetics_Core), true);
        equal(memory.holds("dark_templar_rush"), true);
        memory.onEnd(true);
        equal(memory.error(), "");
        start();
        memory.choose("opening", opening, "other");
        equal(memory.game().estimateAt(0).wins, 1);
    }

    public void testLeavingSightIsNotDying() {
        start();
        Unit leaves = add(world.enemy, UnitType.Protoss_Dragoon, 900, 900);
        Unit dies = add(world.enemy, UnitType.Protoss_Dragoon, 950, 900);
        play(1);
        remove(leaves, EventType.UnitEvade);
        remove(dies, EventType.UnitEvade);
        event(EventType.UnitDestroy, dies.id);
        play(1);
        equal(remembered(leaves).presence, Bwkb.HIDDEN);
        equal(remembered(leaves).hp, 20);
        equal(remembered(dies).presence, Bwkb.DESTROYED);
        world.visible = (x, y) -> true;
        play(24);
        equal(remembered(leaves).presence, Bwkb.MOVED);
    }

    public void testTheMapIsGiven() {
        Unit field = add(null, UnitType.Resource_Mineral_Field, 64, 240);
        field.resources = 1500;
        Unit temple = add(null, UnitType.Special_XelNaga_Temple, 1008, 1008);
        add(null, UnitType.Spell_Disruption_Web, 800, 800);
        add(world.self, UnitType.Zerg_Hatchery, 256, 240);
        start();
        play(1);
        List<BwkbTile> tiles = memory.game().terrainGet().tiles;
        equal(tiles.get(0), new BwkbTile().walkable(0xffff & ~(1 << 9)).height(1));
        equal(tiles.get(65), new BwkbTile().walkable(0xffff).buildable(1));
        equal(memory.game().baseGet(0).roles, Bwkb.BASE_START | Bwkb.BASE_OUR_MAIN | Bwkb.BASE_OURS);
        equal(memory.game().baseGet(1).x, 54 * 32 + 64);
        equal(remembered(field).resources, 1500);
        equal(memory.everHad(TechType.Disruption_Web), false);

        int around = memory.game().groundDistance(816, 1008, 1200, 1008);
        temple.states.remove("Visible");
        world.visible = (x, y) -> true;
        play(24);
        equal(memory.game().groundDistance(816, 1008, 1200, 1008) < around, true);
    }

    public void testCapturesProveNoTech() {
        start();
        Unit ours = add(world.self, UnitType.Zerg_Lurker, 900, 900);
        Unit theirs = add(world.enemy, UnitType.Protoss_Dragoon, 950, 900);
        play(1);
        ours.player = world.enemy;
        theirs.player = world.self;
        play(1);
        equal(remembered(ours).captured, true);
        equal(remembered(theirs).presence, Bwkb.TAKEN);
    }

    public void testSpellsCountOnlyIfWeCannotCastThem() {
        world.enemy.race = Race.Zerg;
        start();
        add(world.self, UnitType.Zerg_Queen, 100, 100);
        Unit victim = add(world.self, UnitType.Zerg_Zergling, 100, 100);
        victim.states.add("Ensnared");
        victim.states.add("Plagued");
        play(1);
        equal(memory.everHad(TechType.Plague), true);
        equal(memory.everHad(TechType.Ensnare), false);
        Target target = Adapter.targetOf(victim);
        equal(target.revealed && target.flags == Bwkb.ENSNARED, true);
    }

    public void testBulletsUpgradesAndEggs() {
        start();
        add(world.self, UnitType.Zerg_Egg, 100, 100).buildType = UnitType.Zerg_Zergling;
        world.self.units.get(0).states.add("Morphing");
        world.enemy.levels.put(UpgradeType.Singularity_Charge, 1);
        for (BulletType type : new BulletType[] {null, BulletType.Unknown, BulletType.Psionic_Storm}) {
            Bullet bullet = new Bullet();
            bullet.player = world.enemy;
            bullet.type = type;
            world.bullets.add(bullet);
        }
        play(1);
        equal(memory.everHad(UpgradeType.Singularity_Charge), true);
        equal(count(Bwkb.EVENT_BULLET, BulletType.Psionic_Storm.id), 1L);
        equal(memory.game().events().stream().anyMatch(e -> e.what == Bwkb.EVENT_OWN
                && e.type == UnitType.Zerg_Zergling.id && e.extra == 2), true);
    }

    public void testCheckpointsAndTraces() {
        memory.settings.trace = memory.settings.folder + "/game.jsonl";
        memory.settings.checkpointEvery = 10;
        start();
        play(10);
        equal(new File(memory.settings.trace).exists(), false);
        play(1);
        equal(new File(memory.settings.trace).exists(), true);
    }

    public void testACrashLeavesTheGameAndNoFrameWrites() {
        File write = new File(memory.settings.folder, "write");
        start();
        String[] atStart = write.list();
        equal(atStart.length, 1);
        memory.choose("opening", "pool");
        String[] withOpening = write.list();
        equal(withOpening.length == 1 && !withOpening[0].equals(atStart[0]), true);
        play(1);
        memory.choose("tactic", "drop");
        equal(write.list()[0], withOpening[0]);
    }

    public void testFailuresAreReportedAndTheGameGoesOn() {
        memory.settings.rules = "absent.yaml";
        equal(memory.onStart(world), false);
        equal(memory.error().contains("absent.yaml"), true);
        equal(memory.onFrame(), true);
        equal(memory.holds("no_such_rule"), false);
        equal(memory.choose("opening", "twice", "twice"), "twice");

        world.enemy = null;
        equal(memory.onStart(world) || memory.onFrame() || memory.onEnd(true), false);
        equal(memory.everHad(UnitType.Terran_Marine), false);
    }

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Checks.run(AdapterTest.class);
    }
}
