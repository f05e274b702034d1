import static checks.Checks.equal;
import static checks.Checks.fails;

import bwkb.Bwkb;
import bwkb.BwkbException;
import bwkb.BwkbGame;
import bwkb.BwkbTile;
import bwkb.Decision;
import bwkb.Grid;
import bwkb.KnowledgeBase;
import bwkb.Query;
import bwkb.Report;
import bwkb.Selection;
import bwkb.Sighting;
import bwkb.Start;
import bwkb.Target;
import checks.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public final class ApiTest {
    private static final int DRAGOON = 66;
    private static final int CORE = 164;
    private static final String NAME = "저그 'é' 🐛";

    private final KnowledgeBase kb = KnowledgeBase.open();
    private final BwkbGame game =
            kb.gameStart(new Start().self(NAME).enemy("B").seed(-2).width(64).height(64));

    private static Sighting dragoon(int id) {
        return new Sighting().id(id).type(DRAGOON).x(500).y(500);
    }

    public void testDefaultsComeFromCAndValuesComeBackWhole() {
        equal(new Sighting().hp, Bwkb.UNSET);
        equal(new Start().map, null);
        equal(game.info().self, NAME);
        equal(game.info().seed, -2L);
        equal(Bwkb.version(), Bwkb.VERSION);
        equal(new BwkbTile().height(2).toString(), "BwkbTile[walkable=0, height=2, buildable=0]");
    }

    public void testAnswersAreValuesAndLists() {
        game.frameBegin(6000);
        game.seeMany(IntStream.range(0, 600).mapToObj(ApiTest::dragoon).collect(Collectors.toList()));
        game.seeMany(new ArrayList<>());
        equal(game.everHad(Bwkb.UNIT, CORE), true);
        equal(game.unitsFind(new Query()).length, 600);
        equal(game.units().get(599).enemy, true);
        equal(game.knownNth(DRAGOON, 1).startedBy < game.knownNth(DRAGOON, 1).doneBy, true);
        equal(kb.name(Bwkb.UNIT, 9999), null);
    }

    public void testThreatsAgreeHoweverTheyAreAsked() {
        game.see(dragoon(1));
        equal(game.threatAtMany(Bwkb.LAYER_AIR, 0, new int[] {540, 500, 1500, 9}), new int[] {20, 0});
        Grid grid = game.threatGrid(Bwkb.LAYER_AIR, 0, 0, 0, 2047, 2047);
        equal(grid.cells[500 / 8 * grid.stride + 540 / 8], (short) 20);
        equal(game.dangerNow(new Target().type(0).x(540).y(500)).damage, 10.0);
        equal(game.attackers().size(), 1);
    }

    public void testTerrainComesBack() {
        List<BwkbTile> tiles = IntStream.range(0, 64 * 64)
                .mapToObj(i -> new BwkbTile().walkable(0xffff).height(i % 3).buildable(1))
                .collect(Collectors.toList());
        game.setTerrain(tiles, 64, 64);
        equal(game.terrainGet().tiles, tiles);
    }

    public void testChoosingWithPriors() {
        equal(game.chooseWith(new Decision().flags(Bwkb.CHOOSE_GREEDY)
                .options(Arrays.asList("a", NAME)).priors(new double[] {0.1, 0.9})), 1);
        equal(game.estimates().size(), 2);
        equal(game.events().stream().anyMatch(event -> NAME.equals(event.option)), true);
    }

    public void testAStoredGamePlaysAgain() {
        game.see(dragoon(1));
        game.end(Bwkb.WIN);
        Report report = kb.select(new Selection().what(Bwkb.SELECT_PLAYABLE)).get(0);
        equal(report.player, Arrays.asList(NAME, "B"));
        BwkbGame again = kb.gameStart(new Start());
        report.events.get(0).forEach(again::feed);
        equal(again.known(), game.known());
    }

    public void testFailuresCarryTheLibrarysMessage() {
        equal(fails(BwkbException.class, "dragon", () -> kb.itemFind(Bwkb.UNIT, "dragon")).status,
                Bwkb.ENOTFOUND);
        fails(BwkbException.class, "9999",
                () -> game.seeMany(Arrays.asList(dragoon(1), dragoon(2).type(9999), dragoon(3))));
        equal(game.unitCount(), 2);
        fails(BwkbException.class, "missing", () -> KnowledgeBase.open("missing/folder/bot.db"));
        fails(BwkbException.class, "NULL", () -> game.see(null));
    }

    public void testWhatCWouldMisreadIsRefused() {
        Class<IllegalArgumentException> refusal = IllegalArgumentException.class;
        fails(refusal, "4096", () -> game.setTerrain(Arrays.asList(new BwkbTile()), 64, 64));
        fails(refusal, "xy", () -> game.threatAtMany(0, 0, new int[3]));
        fails(refusal, "priors", () -> game.chooseWith(
                new Decision().options(Arrays.asList("a", "b")).priors(new double[1])));
        fails(refusal, "null character", () -> game.setValue("a\0b", 1));
    }

    public void testClosingInAnyOrder() {
        BwkbGame first = kb.gameStart(new Start());
        first.close();
        BwkbGame second = kb.gameStart(new Start()); // It may well have the first one's address.
        first.close();
        equal(second.frame(), 0);
        fails(BwkbException.class, "closed", first::frame);
        kb.close();
        fails(BwkbException.class, "closed", second::units);
        fails(BwkbException.class, "closed", kb::ruleCount);
        second.close();
        kb.close();
    }

    public void testAnotherThreadMayCloseItInMidGame() {
        Phaser busy = new Phaser(5);
        List<CompletableFuture<?>> players = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            players.add(CompletableFuture.runAsync(() -> fails(BwkbException.class, "closed", () -> {
                for (int id = 0; true; id++) {
                    game.see(dragoon(id % 99));
                    game.known();
                    if (id == 50) {
                        busy.arrive();
                    }
                }
            }), task -> new Thread(task).start()));
        }
        busy.arriveAndAwaitAdvance();
        kb.close();
        players.forEach(CompletableFuture::join);
    }

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Checks.run(ApiTest.class);
    }
}
