/* Whether costs grow faster than the work. Each job is measured at a size and at ten times it, and
 * the first is the baseline of the second. An argument picks the jobs whose names have it. */
#include "bench/bench.h"
#include "store/databases.h"

enum {
    HOUR_FRAMES = 3600 * BWKB_FRAMES_PER_SECOND,
    MINUTE_FRAMES = 60 * BWKB_FRAMES_PER_SECOND,
    ALIVE = 100,
    IN_SIGHT = 20,
    TILES = 128,
    RUNS = 21
};

static bwkb *open_with_rules(const char *name)
{
    bwkb *kb = NULL;
    int32_t status = bwkb_open(&kb, name ? scratch_path(name) : NULL);
    assert_ok(kb, status);
    return kb;
}

static bwkb_start start_against(const char *enemy)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = "Us";
    start.enemy = enemy;
    start.self_race = BWKB_PROTOSS;
    start.enemy_race = BWKB_ZERG;
    start.map = "Python";
    start.width = start.height = TILES;
    return start;
}

static void see_numbered(bwkb *kb, bwkb_game *game, int32_t id)
{
    static const char *const names[] = {
        "Zergling", "Hydralisk", "Drone",    "Zergling", "Mutalisk",     "Overlord", "Zergling",
        "Drone",    "Lurker",    "Zergling", "Scourge",  "Creep Colony", "Hatchery"};
    static int32_t types[sizeof names / sizeof *names];
    static bwkb_sighting sighting;
    size_t kind = (size_t)id % (sizeof names / sizeof *names);
    if (!types[kind])
        types[kind] = type_of(kb, names[kind]);
    bwkb_sighting_init(&sighting, sizeof sighting);
    sighting.id = id;
    sighting.type = types[kind];
    sighting.x = 200 + id * 37 % 3600 + (kind < 11 ? bwkb_game_frame(game) % 64 : 0);
    sighting.y = 200 + id * 91 % 3600;
    assert_ok(kb, bwkb_see(game, &sighting));
}

/* What a bot might ask in every frame, and once a second. */
static void ask_as_a_bot(bwkb *kb, bwkb_game *game)
{
    static const uint8_t tiles[TILES * TILES];
    bwkb_query query;
    bwkb_total total = {.size = sizeof total};
    bwkb_army army = {.size = sizeof army};
    bwkb_economy economy = {.size = sizeof economy};
    int32_t threat = 0;
    bwkb_query_init(&query, sizeof query);
    assert_ok(kb, bwkb_units_total(&total, game, &query));
    assert_ok(kb, bwkb_threat_at(&threat, game, BWKB_LAYER_GROUND, 0, 2000, 2000));
    assert_true(bwkb_advice_count(game) >= 0);
    if (bwkb_game_frame(game) % BWKB_FRAMES_PER_SECOND)
        return;
    assert_ok(kb, bwkb_see_tiles(game, tiles, sizeof tiles));
    assert_ok(kb, bwkb_army_get(&army, game, bwkb_game_frame(game)));
    assert_ok(kb, bwkb_economy_get(&economy, game));
}

/* As many units are alive and in sight at any time, however many there are in all. */
static double play_an_hour(int32_t units)
{
    bwkb *kb = open_with_rules(NULL);
    bwkb_start start = start_against("Them");
    bwkb_game *game = NULL;
    double began = bench_cpu_seconds();
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    for (int32_t frame = 0, met = 0; frame < HOUR_FRAMES; frame++) {
        assert_ok(kb, bwkb_frame_begin(game, frame));
        for (; met < (int64_t)frame * units / HOUR_FRAMES; met++) {
            if (met >= IN_SIGHT)
                assert_ok(kb, bwkb_hide(game, met - IN_SIGHT));
            if (met >= ALIVE)
                assert_ok(kb, bwkb_destroy(game, met - ALIVE));
        }
        for (int32_t id = met > IN_SIGHT ? met - IN_SIGHT : 0; id < met; id++)
            see_numbered(kb, game, id);
        ask_as_a_bot(kb, game);
    }
    assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    double seconds = bench_cpu_seconds() - began;
    bwkb_game_free(game);
    bwkb_close(kb);
    return seconds;
}

static bwkb_game *play_a_minute(bwkb *kb, int32_t number, uint32_t flags)
{
    bwkb_start start = start_against("Them");
    start.flags = flags | BWKB_GAME_NO_HISTORY;
    start.time = NOON + 600 * (int64_t)number;
    bwkb_game *game = NULL;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    choose_opening(game, number % 2 ? "one gate" : "two gates");
    for (int32_t id = 0; id < 4; id++) {
        assert_ok(kb, bwkb_frame_begin(game, 1000 + 100 * id));
        see_numbered(kb, game, id);
    }
    assert_ok(kb, bwkb_frame_begin(game, MINUTE_FRAMES));
    return game;
}

static double import_games(const char *name, int32_t games)
{
    bwkb *kb = open_with_rules(name);
    double began = bench_cpu_seconds();
    assert_ok(kb, bwkb_import_begin(kb, NULL));
    for (int32_t i = 0; i < games; i++) {
        char path[24];
        snprintf(path, sizeof path, "%d.jsonl", (int)i);
        assert_ok(kb, bwkb_source_begin(kb, path, "trace"));
        bwkb_game *game = play_a_minute(kb, i, BWKB_GAME_UNSAVED);
        assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
        assert_ok(kb, bwkb_add_game(game));
        bwkb_game_free(game);
        assert_ok(kb, bwkb_source_end(kb, 1));
    }
    assert_ok(kb, bwkb_import_end(NULL, kb, 1));
    bwkb_close(kb);
    return bench_cpu_seconds() - began;
}

static double import_minutes(int32_t games)
{
    char name[32];
    snprintf(name, sizeof name, "import%d.db", (int)games);
    return import_games(name, games);
}

static double end_a_game(int32_t earlier)
{
    char name[32];
    snprintf(name, sizeof name, "end%d.db", (int)earlier);
    import_games(name, earlier);
    double seconds = 0;
    for (int32_t i = 0; i < RUNS; i++) {
        bwkb *kb = open_with_rules(name);
        bwkb_game *game = play_a_minute(kb, earlier + i, 0);
        double began = bench_cpu_seconds();
        assert_ok(kb, bwkb_game_end(game, BWKB_LOSS));
        seconds += bench_cpu_seconds() - began;
        bwkb_game_free(game);
        bwkb_close(kb);
    }
    return seconds / RUNS;
}

/* Each is another name of one bot, which has played a game under it. */
static double declare_aliases(int32_t count)
{
    enum { MOST = 300 };
    static char names[MOST][16];
    static bwkb_report reports[MOST];
    bwkb *kb = open_fresh("aliases.db");
    for (int32_t i = 0; i < count; i++) {
        snprintf(names[i], sizeof *names, "Them %d", (int)i);
        reports[i] = report_of(BWKB_FROM_TOURNAMENT, names[i], "Us", names[i], NOON + 600 * i);
    }
    import_reports(kb, "results", reports, count);
    double began = bench_cpu_seconds();
    for (int32_t i = 0; i < count; i++)
        assert_ok(kb, bwkb_alias(kb, BWKB_ALIAS_PLAYER, names[i], "Them"));
    double seconds = bench_cpu_seconds() - began;
    bwkb_close(kb);
    return seconds;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        double (*seconds)(int32_t size);
        int32_t size;
        double most_growth;
    } jobs[] = {
        {"an hour's game with 10,000 units, against 1,000 (ms)", play_an_hour, 1000, 10},
        {"ending a game after 10,000, against 1,000 (ms)", end_a_game, 1000, 3},
        {"declaring 300 aliases, against 30 (ms)", declare_aliases, 30, 15},
        {"importing 3,000 games of a minute, against 300 (ms)", import_minutes, 300, 12},
    };
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++) {
        if (argc > 1 && !strstr(jobs[i].name, argv[1]))
            continue;
        char goal[32];
        snprintf(goal, sizeof goal, "at most %.0f times", jobs[i].most_growth);
        double small = 1000 * jobs[i].seconds(jobs[i].size);
        double large = 1000 * jobs[i].seconds(10 * jobs[i].size);
        bench_goal(jobs[i].name, large, small, goal, large <= jobs[i].most_growth * small);
    }
    return 0;
}
