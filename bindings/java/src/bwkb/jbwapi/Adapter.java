package bwkb.jbwapi;

import bwapi.Game;
import bwapi.Race;
import bwapi.TechType;
import bwapi.Unit;
import bwapi.UnitType;
import bwapi.UpgradeType;
import bwkb.Bwkb;
import bwkb.BwkbGame;
import bwkb.KnowledgeBase;
import bwkb.Start;
import bwkb.Target;
import java.util.Arrays;
import java.util.List;

/**
 * Connects bwkb to JBWAPI 2. It reports failures and does not throw them.
 *
 * <pre>
 * public void onStart()          { memory.onStart(client.getGame()); }
 * public void onFrame()          { memory.onFrame(); }
 * public void onEnd(boolean won) { memory.onEnd(won); }
 * </pre>
 */
public final class Adapter implements AutoCloseable {
    /** Change these before {@link #onStart}. */
    public final Settings settings = new Settings();

    private Failures failures = new Failures();
    private Game world;
    private KnowledgeBase kb;
    private BwkbGame game;
    private Events events;
    private Senses senses;
    private Tiles tiles;
    private int nextSurvey;
    private int lastCheckpoint;
    private boolean inFrames;

    /**
     * Opens the folder and starts a game. Each of the three calls returns false if something
     * failed; see {@link #error}. The game goes on as well as it can.
     */
    public boolean onStart(Game started) {
        close();
        failures = new Failures();
        world = started;
        if (world.self() == null || world.enemy() == null) {
            failures.note("bwkb needs a game against one enemy");
            return false;
        }
        try {
            events = new Events();
            open();
        } catch (NoSuchMethodException missing) {
            failures.note("bwkb needs JBWAPI 2, and this one lacks " + missing.getMessage());
        } catch (LinkageError unloaded) {
            failures.note("bwkb cannot load its library: " + unloaded);
        }
        if (kb == null || !failures.attempt(this::startGame)) {
            return false;
        }
        senses = new Senses(world, game, failures);
        tiles = new Tiles(world);
        failures.attempt(() -> Ground.giveTerrain(world, game));
        if (settings.findBases) {
            failures.attempt(() -> Ground.giveStartLocations(world, game));
        }
        senses.seeNeutralUnits();
        nextSurvey = 0;
        lastCheckpoint = 0;
        inFrames = false;
        saveBeforeFrames();
        return failures.count == 0;
    }

    /** So that a crash leaves the game and its opening. Tournaments do not time the start. */
    private void saveBeforeFrames() {
        if (!inFrames) {
            failures.attempt(game::checkpoint);
        }
    }

    private void open() {
        if (!failures.attempt(() -> kb = KnowledgeBase.openTournament(settings.folder))) {
            failures.attempt(() -> kb = KnowledgeBase.open());
        }
        if (kb != null && settings.rules != null) {
            failures.attempt(() -> kb.rulesLoad(settings.rules));
        }
    }

    private void startGame() {
        Race enemyRace = world.enemy().getRace(); // Unknown is BWAPI's word for Random.
        game = kb.gameStart(new Start().flags(settings.trace == null ? 0 : Bwkb.GAME_MOVES)
                .self(world.self().getName()).selfRace(world.self().getRace().id)
                .enemy(world.enemy().getName())
                .enemyRace(enemyRace == Race.Unknown ? Bwkb.RANDOM : enemyRace.id)
                .map(world.mapFileName()).width(world.mapWidth()).height(world.mapHeight())
                .version(settings.version));
    }

    /**
     * Feeds this frame. Call it in every frame, since BWAPI tells only once that a unit has left,
     * and before you ask questions.
     */
    public boolean onFrame() {
        inFrames = true;
        if (game == null || !failures.attempt(() -> game.frameBegin(world.getFrameCount()))) {
            return false;
        }
        int failuresBefore = failures.count;
        int frame = world.getFrameCount();
        boolean surveying = frame >= nextSurvey;
        senses.observeUnits(surveying);
        try {
            events.forEach(world, senses::observeEvent);
        } catch (ReflectiveOperationException unread) {
            failures.note("bwkb cannot read JBWAPI's events: " + unread);
        }
        senses.observeBullets();
        if (surveying) {
            nextSurvey = frame + settings.surveyEvery;
            survey();
        }
        if (settings.checkpointEvery > 0 && frame >= lastCheckpoint + settings.checkpointEvery) {
            lastCheckpoint = frame;
            failures.attempt(game::checkpoint);
            writeTrace();
        }
        return failures.count == failuresBefore;
    }

    private void survey() {
        List<Unit> ours = world.self().getUnits();
        senses.observeResearch();
        senses.countOurUnits(ours);
        senses.observeObstacles();
        failures.attempt(() -> game.seeTiles(tiles.flags(ours)));
        failures.attempt(() -> Ground.markOurBases(ours, game));
    }

    /** Saves the game. Questions can still be asked until the next {@link #onStart}. */
    public boolean onEnd(boolean won) {
        if (game == null) {
            return false;
        }
        boolean saved = failures.attempt(() -> game.end(won ? Bwkb.WIN : Bwkb.LOSS));
        return writeTrace() && saved;
    }

    private boolean writeTrace() {
        return settings.trace == null || failures.attempt(() -> game.writeTrace(settings.trace));
    }

    /** The knowledge base, or null if none could be opened. The next onStart() closes it. */
    public KnowledgeBase kb() {
        return kb;
    }

    /** The game, for every other question, or null if none could be started. */
    public BwkbGame game() {
        return game;
    }

    /** The message of the latest failure in this game, or "". */
    public String error() {
        return failures.latest;
    }

    /** Whether the enemy has certainly had or started it, seen or inferred. */
    public boolean everHad(UnitType type) {
        return game != null && game.everHad(Bwkb.UNIT, type.id);
    }

    /** The same for a tech. */
    public boolean everHad(TechType type) {
        return game != null && game.everHad(Bwkb.TECH, type.id);
    }

    /** The same for an upgrade, at any level. */
    public boolean everHad(UpgradeType type) {
        return game != null && game.everHad(Bwkb.UPGRADE, type.id);
    }

    /** Whether a plan is recognised or a tactic advised. */
    public boolean holds(String name) {
        int[] rule = {0};
        return game != null && failures.attempt(() -> rule[0] = kb.ruleFind(Bwkb.ANY_RULE, name))
                && game.ruleHolds(rule[0]);
    }

    /** Picks one of the options, as {@link BwkbGame#choose} does; the first if that fails. */
    public String choose(String decision, String... options) {
        int[] index = {0};
        if (game != null
                && failures.attempt(
                        () -> index[0] = game.choose(decision, Arrays.asList(options)))) {
            saveBeforeFrames();
        }
        return options.length == 0 ? "" : options[index[0]];
    }

    /** One of our units as it is now, for {@link BwkbGame#dangerNow} and the like. */
    public static Target targetOf(Unit unit) {
        // Until it is under the ground, a unit that burrows can be shot at.
        int flags = Units.flagsOf(unit) & ~(unit.isBurrowed() ? 0 : Bwkb.BURROWED);
        return new Target().type(unit.getType().id).x(unit.getPosition().x).y(unit.getPosition().y)
                .hp(Math.max(unit.getHitPoints(), 1)).shields(unit.getShields()).flags(flags)
                .matrix(unit.getDefenseMatrixPoints()).acidSpores(unit.getAcidSporeCount())
                .revealed(unit.isIrradiated() || unit.isPlagued() || unit.isParasited());
    }

    /** Frees the game and the knowledge base without saving. */
    @Override
    public void close() {
        if (kb != null) {
            kb.close();
        }
        kb = null;
        game = null;
    }
}
