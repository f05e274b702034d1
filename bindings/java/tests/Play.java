import bwkb.Advice;
import bwkb.Bwkb;
import bwkb.BwkbBase;
import bwkb.BwkbGame;
import bwkb.BwkbTile;
import bwkb.BwkbUnit;
import bwkb.Event;
import bwkb.Item;
import bwkb.KnowledgeBase;
import bwkb.Known;
import bwkb.Rule;
import bwkb.Sighting;
import bwkb.Start;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Plays a trace whose lines are keys and values between tabs, and prints what is known. */
public final class Play {
    private final KnowledgeBase kb;
    private final Map<String, String> line = new HashMap<>();
    private BwkbGame game;

    private Play(KnowledgeBase kb) {
        this.kb = kb;
    }

    private int number(String key) {
        return line.containsKey(key) ? Integer.parseInt(line.get(key)) : Bwkb.UNSET;
    }

    private int flag(String key, boolean value, int flag) {
        return String.valueOf(value).equals(line.get(key)) ? flag : 0;
    }

    private Sighting sighting() {
        int flags = flag("completed", false, Bwkb.UNFINISHED) | flag("busy", true, Bwkb.BUSY)
                | flag("detected", false, Bwkb.UNDETECTED) | flag("powered", false, Bwkb.UNPOWERED)
                | flag("cloaked", true, Bwkb.CLOAKED) | flag("burrowed", true, Bwkb.BURROWED)
                | flag("stimmed", true, Bwkb.STIMMED) | flag("lifted", true, Bwkb.LIFTED)
                | flag("disabled", true, Bwkb.DISABLED) | flag("blind", true, Bwkb.BLIND)
                | flag("ensnared", true, Bwkb.ENSNARED) | flag("neutral", true, Bwkb.NEUTRAL)
                | flag("hallucination", true, Bwkb.HALLUCINATION);
        return new Sighting().id(number("id")).type(kb.itemFind(Bwkb.UNIT, line.get("type")).type)
                .x(number("x")).y(number("y")).hp(number("hp")).shields(number("shields"))
                .energy(number("energy")).cooldown(number("cooldown"))
                .resources(number("resources")).flags(flags);
    }

    private BwkbBase base() {
        int roles = flag("start", true, Bwkb.BASE_START) | flag("ours", true, Bwkb.BASE_OURS)
                | flag("our_main", true, Bwkb.BASE_OUR_MAIN) | flag("island", true, Bwkb.BASE_ISLAND);
        return new BwkbBase().id(number("id")).x(number("x")).y(number("y")).roles(roles)
                .radius(number("radius"));
    }

    private Event terrain() {
        List<BwkbTile> tiles = new ArrayList<>();
        for (int x = 0; x < line.get("height").length(); x++) {
            tiles.add(new BwkbTile()
                    .walkable(Integer.parseInt(line.get("walkable").substring(4 * x, 4 * x + 4), 16))
                    .height(line.get("height").charAt(x) - '0')
                    .buildable(line.get("buildable").charAt(x) - '0'));
        }
        return new Event().what(Bwkb.EVENT_TERRAIN).id(number("row")).amount(tiles.size())
                .tiles(tiles);
    }

    private Map<String, Runnable> events() {
        Map<String, Runnable> events = new HashMap<>();
        events.put("start", () -> game = kb.gameStart(new Start().id(line.get("id"))
                .self(line.get("self")).selfRace(kb.raceFind(line.get("self_race")))
                .enemy(line.get("enemy")).enemyRace(kb.raceFind(line.get("enemy_race")))
                .map(line.get("map")).width(number("width")).height(number("height"))));
        events.put("see", () -> game.seeMany(Collections.singletonList(sighting())));
        events.put("hide", () -> game.hide(number("id")));
        events.put("destroy", () -> game.destroy(number("id")));
        events.put("vacate", () -> game.vacate(number("id")));
        events.put("tech", () -> game.seeTech(named(Bwkb.TECH).type));
        events.put("upgrade", () -> game.seeUpgrade(named(Bwkb.UPGRADE).type, number("level")));
        events.put("bullet", () -> game.seeBullet(named(Bwkb.BULLET).type, number("x"), number("y")));
        events.put("own", () -> {
            Item item = named(Bwkb.UNIT | Bwkb.TECH | Bwkb.UPGRADE);
            game.setOwn(item.kind, item.type, number("count"), Math.max(number("under_way"), 0));
        });
        events.put("base", () -> game.setBase(base()));
        events.put("scout", () -> game.feed(new Event().what(Bwkb.EVENT_SCOUT).id(number("id"))
                .flags(flag("whole", true, Bwkb.SCOUT_WHOLE)).amount(number("since"))));
        events.put("terrain", () -> game.feed(terrain()));
        events.put("end", () -> game.end("win".equals(line.get("result")) ? Bwkb.WIN : Bwkb.LOSS));
        return events;
    }

    private Item named(int kinds) {
        return kb.itemFind(kinds, line.get("name"));
    }

    private void play(BufferedReader input) throws IOException {
        Map<String, Runnable> events = events();
        for (String text = input.readLine(); text != null; text = input.readLine()) {
            String[] words = text.split("\t", -1);
            line.clear();
            for (int i = 0; i < words.length; i += 2) {
                line.put(words[i], words[i + 1]);
            }
            if (game != null) {
                game.frameBegin(number("frame"));
            }
            events.get(line.get("event")).run();
        }
    }

    private static void print(Object... words) {
        System.out.println(Arrays.stream(words).map(String::valueOf).collect(Collectors.joining(" ")));
    }

    private void answer() {
        print(game.frame(), kb.raceName(game.enemyRace()));
        for (Known known : game.known()) {
            print(kb.name(known.kind, known.type), known.level, Bwkb.knownStatusName(known.status),
                    known.startedBy, game.knownReason(known.kind, known.type, known.level));
        }
        int[] ids = game.units().stream().filter(unit -> unit.enemy).mapToInt(unit -> unit.id).toArray();
        Arrays.sort(ids);
        for (int id : ids) {
            BwkbUnit unit = game.unitGet(id);
            print(id, kb.name(Bwkb.UNIT, unit.type), unit.lastSeen, unit.x, unit.hpNow);
        }
        for (Rule rule : kb.rules()) {
            if (rule.kind == Bwkb.PLAN) {
                int state = game.ruleVerdict(kb.ruleFind(Bwkb.PLAN, rule.name)).state;
                print(rule.name, state == Bwkb.YES ? "yes" : state == Bwkb.NO ? "no" : "unknown");
            }
        }
        game.armyTypes(Bwkb.UNSET).stream().limit(2)
                .forEach(row -> print(kb.name(Bwkb.UNIT, row.type), row.low, row.high));
        for (Advice advice : game.advice()) {
            print(advice.tactic, advice.startAt);
        }
        for (BwkbBase base : game.bases()) {
            print(base.x, base.y, game.entrances(base.id).size());
        }
        game.placesRank(Bwkb.NEXT_EXPANSION).stream().limit(3).forEach(at -> print(at.x, at.y));
    }

    public static void main(String[] arguments) throws IOException {
        try (KnowledgeBase kb = KnowledgeBase.open()) {
            Play play = new Play(kb);
            play.play(new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)));
            play.answer();
        }
    }
}
