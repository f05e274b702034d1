/* Starting and ending a game after thousands of generated games, in a database and in a
 * tournament's folders. With an argument, only the tournament is measured. */
#include <math.h>

#include "bench/bench.h"
#include "generator/generator.h"
#include "store/merge.h"
#include "support/engine.h"
#include "tournament/files.h"
#include "tournament/ground.h"

enum {
    OPPONENTS = 50,
    TOURNAMENT_GAMES = 20000,
    PLAYED_GAMES = 100,
    DISTINCT_GAMES = 500,
    GAMES = 5000,
    RUNS = 21,
    START_GOAL_MS = 100,
    END_GOAL_MS = 20
};

struct cost {
    double start, end; /* milliseconds */
};

static struct generator *generator;
static int64_t now = NOON;

static const char *opponent_of(int32_t number)
{
    return text_of("Bot %d", (int)(number % OPPONENTS));
}

static void generate_numbered(struct generated *script, int32_t number)
{
    struct recipe recipe = recipe_of((uint64_t)number);
    recipe.self_race = BWKB_ZERG;
    recipe.enemy_race = number % OPPONENTS % 3;
    assert_true(generate_game(script, generator, &recipe));
    script->start.enemy = opponent_of(number);
    script->start.time = now++;
}

static struct cost play_generated(const char *name, uint32_t flags, int32_t number)
{
    static const char *const openings[] = {"4 pool", "9 pool", "12 hatch", "3 hatch"};
    struct generated script;
    generate_numbered(&script, number);
    script.start.id = NULL;

    bwkb_config config = {sizeof config, flags, scratch_path(name), NULL};
    bwkb *kb = NULL;
    bwkb_game *game = NULL;
    int32_t opening = 0;
    double began = bench_cpu_seconds();
    int32_t status = bwkb_open_with(&kb, &config);
    assert_ok(kb, status);
    assert_ok(kb, bwkb_game_start(&game, kb, &script.start));
    assert_ok(kb, bwkb_choose(&opening, game, "opening", openings, COUNT_OF(openings)));
    struct cost cost = {.start = 1000 * (bench_cpu_seconds() - began)};
    for (int32_t i = 0; i < script.events.count; i++)
        assert_ok(kb, bwkb_feed(game, &script.events.at[i]));
    began = bench_cpu_seconds();
    assert_ok(kb, bwkb_game_end(game, number % 7 < 4 ? BWKB_WIN : BWKB_LOSS));
    for (int32_t i = 0; i < bwkb_warning_count(kb); i++)
        assert_contains(bwkb_warning_at(kb, i), "near the 100 MB");
    bwkb_game_free(game);
    bwkb_close(kb);
    cost.end = 1000 * (bench_cpu_seconds() - began);
    generated_free(&script);
    return cost;
}

static struct cost median_cost(const char *name, uint32_t flags)
{
    double starts[RUNS];
    double ends[RUNS];
    for (int32_t i = 0; i < RUNS; i++) {
        struct cost cost = play_generated(name, flags, DISTINCT_GAMES + i);
        starts[i] = cost.start;
        ends[i] = cost.end;
    }
    bench_sort(starts, RUNS);
    bench_sort(ends, RUNS);
    fprintf(stderr, "%s: start %.1f to %.1f ms, end %.1f to %.1f ms\n", name, starts[0],
            starts[RUNS - 1], ends[0], ends[RUNS - 1]);
    return (struct cost){starts[RUNS / 2], ends[RUNS / 2]};
}

static void store_distinct_games(bwkb *kb)
{
    for (int32_t i = 0; i < DISTINCT_GAMES; i++) {
        struct generated script;
        generate_numbered(&script, i);
        bwkb_game *game = generated_play(kb, &script, BWKB_NEVER);
        choose_opening(game, i % 11 < 5 ? "9 pool" : "12 hatch");
        assert_ok(kb, bwkb_game_end(game, i % 7 < 4 ? BWKB_WIN : BWKB_LOSS));
        assert_ok(kb, bwkb_add_game(game));
        bwkb_game_free(game);
        generated_free(&script);
    }
}

/* Copies the distinct games again and again as new ones. Only the last `whole` keep their events,
 * as 50,000 games would take gigabytes. */
static void repeat_games(struct store *into, bwkb *kb, int32_t games, int32_t whole)
{
    struct transaction transaction;
    assert_ok(kb, transaction_begin(&transaction, into));
    for (int32_t i = 0; i < games; i++) {
        int64_t row = 1 + now++ % DISTINCT_GAMES;
        char update[96];
        snprintf(update, sizeof update, "UPDATE report SET key = %.0f, time = %.0f WHERE id = %d",
                 (double)now, (double)now, (int)row);
        assert_ok(kb, sql_script(&kb->store->sql, update));
        assert_ok(kb, merge_report(&transaction, kb->store, row,
                                   i < games - whole ? KEEP_HISTORY : KEEP_ALL));
    }
    assert_ok(kb, transaction_end(&transaction, BWKB_OK));
}

static struct cost cost_in_database(bwkb *kb, int32_t games)
{
    const char *name = text_of("%d.db", (int)games);
    struct store *store = NULL;
    assert_ok(kb, store_open(&store, scratch_path(name), 0, kb->facts, &kb->error));
    repeat_games(store, kb, games, GAMES);
    store_close(store);
    struct cost cost = median_cost(name, 0);
    assert_int_equal(strtol(ask(name, "SELECT count(*) FROM games"), NULL, 10), games + RUNS);
    return cost;
}

/* Takes over the file that cost_in_database() has left. */
static struct cost cost_when_shipped(bwkb *kb, int32_t games)
{
    (void)kb;
    const char *shipped = scratch_path("shipped/AI/bot.db");
    clear_ground("shipped");
    assert_int_equal(rename(scratch_path(text_of("%d.db", (int)games)), shipped), 0);
    for (int32_t i = 0; games && i < OPPONENTS; i++)
        play_generated("shipped", BWKB_OPEN_TOURNAMENT, i);
    hand_in("shipped");
    return median_cost("shipped", BWKB_OPEN_TOURNAMENT);
}

/* Writes a batch of files with so many games each, and lets a start merge them. */
static int32_t add_batch(bwkb *kb, int32_t games_each, int32_t whole)
{
    bwkb *bot = open_ground("tournament");
    for (int32_t i = 0; i < BATCH_GAMES; i++) {
        struct store *store = NULL;
        assert_ok(kb, store_open_bytes(&store, "a file", NULL, 0, kb->facts, &kb->error));
        repeat_games(store, kb, games_each, whole);
        assert_ok(kb, tournament_save_game(&(struct game_file){0}, bot->tournament, store, now));
        store_close(store);
    }
    bwkb_start start = {.self = "", .enemy = ""};
    assert_ok(bot, tournament_start_game(&(struct game_file){0}, NULL, bot->tournament, &start));
    bwkb_close(bot);
    hand_in("tournament");
    return BATCH_GAMES * games_each;
}

/* Playing them all would take most of an hour. The older games are written as the summaries that
 * they would be by now, and the empty files of all are made directly. */
static void fill_tournament(bwkb *kb, int32_t games)
{
    enum { WHOLE_GAMES = 2400 };
    clear_ground("tournament");
    int32_t added = 0;
    while (added < games - WHOLE_GAMES)
        added += add_batch(kb, min32(50, (games - WHOLE_GAMES - added) / BATCH_GAMES), 0);
    while (added < games)
        added += add_batch(kb, 5, 5);
    for (int32_t i = 0; i < games + games / BATCH_GAMES; i++)
        write_path(scratch_path(text_of("tournament/read/game-%d-%016x.bwkb", NOON, (unsigned)i)),
                   "", 0);
}

/* Plays games whose uploads reach read/ once a round, and gives the largest size of read/. */
static int64_t play_rounds(const char *place, int32_t round, struct cost none)
{
    double starts[PLAYED_GAMES];
    double ends[PLAYED_GAMES];
    int64_t bytes = 0;
    clear_folder("server");
    for (int32_t i = 0; i < PLAYED_GAMES; i++) {
        struct cost cost = play_generated("tournament", BWKB_OPEN_TOURNAMENT, DISTINCT_GAMES + i);
        starts[i] = cost.start;
        ends[i] = cost.end;
        copy_folder("tournament/write", "server");
        clear_folder("tournament/write");
        if ((i + 1) % round)
            continue;
        copy_folder("server", "tournament/read");
        clear_folder("server");
        int64_t now_held = folder_bytes("tournament/read");
        bytes = now_held > bytes ? now_held : bytes;
    }
    bench_sort(starts, PLAYED_GAMES);
    bench_sort(ends, PLAYED_GAMES);
    fprintf(stderr, "%s: start %.1f to %.1f ms, end %.1f to %.1f ms\n", place, starts[0],
            starts[PLAYED_GAMES - 1], ends[0], ends[PLAYED_GAMES - 1]);
    /* The first round of a tournament has no earlier round to merge. */
    double start = starts[round > 1 ? PLAYED_GAMES * 3 / 4 : PLAYED_GAMES / 2];
    bench_goal(text_of("%s, 20,000 games: open, start and choose, ms", place), start, none.start,
               "under 200", start < 2 * START_GOAL_MS);
    bench_goal(text_of("%s, 20,000 games: end and close, ms", place), ends[PLAYED_GAMES / 2],
               none.end, "under 20", ends[PLAYED_GAMES / 2] < END_GOAL_MS);
    return bytes;
}

static void measure_tournament(bwkb *kb)
{
    clear_ground("empty");
    struct cost none = median_cost("empty", BWKB_OPEN_TOURNAMENT);
    fill_tournament(kb, TOURNAMENT_GAMES);
    int64_t in_turn = play_rounds("a tournament, game by game", 1, none);
    int64_t in_rounds = play_rounds("a tournament, in rounds of 50", OPPONENTS, none);
    double megabytes = (double)(in_turn > in_rounds ? in_turn : in_rounds) / 1e6;
    bench_goal("a tournament, 20,000 games: most in read/, MB", megabytes, NAN, "under 100",
               megabytes < 100);
    int32_t results = 0;
    int32_t whole = 0;
    bwkb_selection playable = {.size = sizeof playable, .what = BWKB_SELECT_PLAYABLE};
    bwkb *bot = open_ground("tournament");
    assert_ok(bot, bwkb_select(&results, bot, NULL));
    assert_ok(bot, bwkb_select(&whole, bot, &playable));
    bwkb_close(bot);
    fprintf(stderr, "%d games have their events\n", (int)whole);
    int32_t lost = TOURNAMENT_GAMES + 2 * PLAYED_GAMES - results;
    bench_goal("a tournament, 20,000 games: results lost", lost, NAN, "none", lost == 0);
}

static void measure(bwkb *kb, const char *place, struct cost (*cost_after)(bwkb *, int32_t))
{
    struct cost none = cost_after(kb, 0);
    struct cost some = cost_after(kb, GAMES);
    bench_goal(text_of("%s, 5,000 games: open, start and choose, ms", place), some.start,
               none.start, "under 100", some.start < START_GOAL_MS);
    bench_goal(text_of("%s, 5,000 games: end and close, ms", place), some.end, none.end, "under 20",
               some.end < END_GOAL_MS);
    struct cost many = cost_after(kb, 10 * GAMES);
    bench_goal(text_of("%s, 50,000 games: open, start and choose, ms", place), many.start,
               some.start, "at most 10 times the baseline", many.start <= 10 * some.start);
    bench_goal(text_of("%s, 50,000 games: end and close, ms", place), many.end, some.end,
               "at most 10 times the baseline", many.end <= 10 * some.end);
}

int main(int argc, char **argv)
{
    (void)argv;
    bwkb *kb = NULL;
    int32_t status = bwkb_open(&kb, NULL);
    assert_ok(kb, status);
    generator = generator_new(kb);
    store_distinct_games(kb);
    if (argc == 1) {
        measure(kb, "a database", cost_in_database);
        measure(kb, "a tournament with a shipped database", cost_when_shipped);
    }
    measure_tournament(kb);
    generator_free(generator);
    bwkb_close(kb);
    return 0;
}
