/* Queries on one opponent in a million generated results, beside one scan of them in a plain table.
 */
#include <math.h>

#include "bench/bench.h"
#include "generator/generator.h"
#include "store/databases.h"
#include "support/random.h"

enum { BOTS = 100, RESULTS = 1000000, SCOUTED = 1000, RUNS = 3, GOAL_MS = 100 };

static const struct {
    const char *name, *sql;
} queries[] = {
    {"record by player", "SELECT * FROM matchups WHERE opponent = 'Bot7'"},
    {"our games",
     "SELECT * FROM results WHERE player = 'Bot0' AND opponent = 'Bot7' ORDER BY time"},
    {"our maps", "SELECT * FROM map_results WHERE player = 'Bot0' AND opponent = 'Bot7'"},
    {"our openings", "SELECT * FROM opening_results WHERE player = 'Bot0' AND opponent = 'Bot7'"},
    {"all its 20,000 games",
     "SELECT count(*), avg(won), avg(frames) FROM results WHERE opponent = 'Bot7'"},
    {"its plans", "SELECT * FROM plan_results WHERE opponent = 'Bot7'"},
    {"its timings", "SELECT * FROM usual_timings WHERE opponent = 'Bot7'"},
};

static void add_results(bwkb *kb)
{
    struct random random = {1};
    for (int32_t i = 0; i < RESULTS; i++) {
        char key[16], winner[16], loser[16], map[16];
        int first = random_below(&random, BOTS);
        snprintf(key, sizeof key, "%d", (int)i);
        snprintf(winner, sizeof winner, "Bot%d", first);
        snprintf(loser, sizeof loser, "Bot%d",
                 (first + 1 + random_below(&random, BOTS - 1)) % BOTS);
        snprintf(map, sizeof map, "Map%d", (int)random_below(&random, 10));
        bwkb_report report = report_of(BWKB_FROM_TOURNAMENT, key, winner, loser, NOON - 60 * i);
        report.map = map;
        assert_ok(kb, bwkb_add_report(kb, &report));
    }
}

static void add_scouted_games(bwkb *kb)
{
    struct generator *generator = generator_new(kb);
    for (int32_t i = 0; i < SCOUTED; i++) {
        struct generated game;
        struct recipe recipe = recipe_of((uint64_t)i);
        recipe.frames = 10000;
        assert_true(generate_game(&game, generator, &recipe));
        char key[16], enemy[16];
        snprintf(key, sizeof key, "%d", (int)i);
        snprintf(enemy, sizeof enemy, "Bot%d", 1 + (int)i % (BOTS - 1));
        bwkb_report report = report_of(BWKB_FROM_BOT, key, "Bot0", enemy, NOON + 3600 * (i + 1));
        report.race[0] = game.start.self_race;
        report.race[1] = game.start.enemy_race;
        report.opening[0] = i % 2 ? "early" : "late";
        report.events[0] = game.events.at;
        report.event_count[0] = game.events.count;
        assert_ok(kb, bwkb_add_report(kb, &report));
        generated_free(&game);
    }
    generator_free(generator);
}

/* Like the shell, each run opens the database, and so starts with an empty cache. */
static double milliseconds_of(const char *sql)
{
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        double start = bench_cpu_seconds();
        assert_true(*ask("query.db", sql));
        best = fmin(best, 1000 * (bench_cpu_seconds() - start));
    }
    return best;
}

int main(void)
{
    bwkb *kb = NULL;
    int32_t status = bwkb_open(&kb, scratch_path("query.db"));
    assert_ok(kb, status);
    assert_ok(kb, bwkb_import_begin(kb, NULL));
    assert_ok(kb, bwkb_source_begin(kb, "generated", "generated"));
    add_results(kb);
    add_scouted_games(kb);
    assert_ok(kb, bwkb_source_end(kb, 1));
    assert_ok(kb, bwkb_import_end(NULL, kb, 1));
    bwkb_close(kb);
    ask("query.db", "CREATE TABLE plain AS SELECT time, player, opponent, result, map, frames "
                    "FROM games ORDER BY time");
    double scan = milliseconds_of("SELECT count(*), avg(frames) FROM plain "
                                  "WHERE 'Bot7' IN (player, opponent)");
    for (size_t i = 0; i < sizeof queries / sizeof *queries; i++) {
        char name[128], goal[32];
        snprintf(name, sizeof name, "one opponent in 1,000,000 games: %s, ms", queries[i].name);
        snprintf(goal, sizeof goal, "under %d", GOAL_MS);
        double ours = milliseconds_of(queries[i].sql);
        bench_goal(name, ours, scan, goal, ours < GOAL_MS);
    }
    return 0;
}
