/* Starting and ending a game after 5,000 and 50,000 generated games against 100 opponents, in a
 * database and in a tournament's folders. The baseline is the same with no earlier game. */
#include "bench/bench.h"
#include "generator/generator.h"
#include "store/merge.h"
#include "store/shrink.h"
#include "support/engine.h"
#include "tournament/files.h"
#include "tournament/ground.h"

enum {
    OPPONENTS = 100,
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
/* Games are a second apart, which makes a tournament's files carry the most. */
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
    assert_int_equal(bwkb_warning_count(kb), 0);
    bwkb_game_free(game);
    bwkb_close(kb);
    cost.end = 1000 * (bench_cpu_seconds() - began);
    generated_free(&script);
    return cost;
}

static int compare_reals(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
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
    qsort(starts, RUNS, sizeof *starts, compare_reals);
    qsort(ends, RUNS, sizeof *ends, compare_reals);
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

/* Copies the distinct games again and again as new ones, those of `bucket` or with NONE all. Only
 * the last `whole` keep their events, as 50,000 games would take gigabytes. */
static void repeat_games(struct store *into, bwkb *kb, int32_t bucket, int32_t games, int32_t whole)
{
    struct transaction transaction;
    assert_ok(kb, transaction_begin(&transaction, into));
    for (int32_t i = 0; i < games; i++) {
        int64_t row = 1 + i % DISTINCT_GAMES;
        if (bucket != NONE && bucket != bucket_of(opponent_of(i)))
            continue;
        char update[96];
        snprintf(update, sizeof update, "UPDATE report SET key = %d, time = %.0f WHERE id = %d",
                 (int)i, (double)(now - games + i), (int)row);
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
    repeat_games(store, kb, NONE, games, GAMES);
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

static void write_archive(bwkb *kb, const char *ground, int32_t bucket, int32_t games)
{
    struct store *store = NULL;
    size_t length = 0;
    assert_ok(kb, store_open_bytes(&store, ground, NULL, 0, kb->facts, &kb->error));
    repeat_games(store, kb, bucket, games, 2 * DISTINCT_GAMES);
    assert_ok(kb, store_shrink(store, ARCHIVE_BYTES));
    const void *bytes = store_bytes(&length, store);
    const char *path = scratch_path(text_of("%s/read/" ARCHIVE_NAME, ground, (int)bucket, 1U));
    assert_ok(kb, file_publish(path, scratch_path("partial"), bytes, length, &kb->error));
    store_close(store);
}

/* A game against each opponent leaves the recent files that a real history would. */
static struct cost cost_at_tournament(bwkb *kb, int32_t games)
{
    const char *ground = text_of("tournament of %d", (int)games);
    const char *read = text_of("%s/read", ground);
    clear_ground(ground);
    for (int32_t bucket = 0; games && bucket < BUCKET_COUNT; bucket++)
        write_archive(kb, ground, bucket, games - OPPONENTS);
    for (int32_t i = 0; games && i < OPPONENTS; i++)
        play_generated(ground, BWKB_OPEN_TOURNAMENT, i);
    hand_in(ground);
    fprintf(stderr, "%s: %.1f MB in read/\n", ground, (double)folder_bytes(read) / 1e6);
    return median_cost(ground, BWKB_OPEN_TOURNAMENT);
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

int main(void)
{
    bwkb *kb = NULL;
    int32_t status = bwkb_open(&kb, NULL);
    assert_ok(kb, status);
    generator = generator_new(kb);
    store_distinct_games(kb);
    measure(kb, "a database", cost_in_database);
    measure(kb, "a tournament with a shipped database", cost_when_shipped);
    measure(kb, "a tournament", cost_at_tournament);
    generator_free(generator);
    bwkb_close(kb);
    return 0;
}
