#include "bench/calibration_pool.h"

#include <fnmatch.h>
#include <glob.h>

#include "bench/prediction_table.h"
#include "forecast/forecaster.h"
#include "games/known_play.h"
#include "importers/alloc.h"
#include "support/test.h"

bwkb_game *pool_start_game(const struct pool *pool, const struct trace *trace, uint32_t flags)
{
    bwkb_start start = trace->start;
    bwkb_game *game = NULL;
    start.flags |= flags;
    start.self = "Us";
    start.enemy = "Them";
    start.id = NULL;
    start.time = 1700000000 + 3600 * (int64_t)pool->count;
    need_ok(pool->kb, bwkb_game_start(&game, pool->kb, &start));
    return game;
}

void pool_play(const struct pool *pool, bwkb_game *game, const struct trace *trace, size_t *next,
               int32_t frame)
{
    for (; *next < trace->count && trace->lines[*next].event.frame <= frame; ++*next)
        need_ok(pool->kb, bwkb_feed(game, &trace->lines[*next].event));
    need_ok(pool->kb, bwkb_frame_begin(game, frame));
}

static bwkb_game *play_to_the_end(const struct pool *pool, const struct trace *trace,
                                  uint32_t flags)
{
    size_t next = 0;
    bwkb_game *game = pool_start_game(pool, trace, flags | BWKB_GAME_NO_HISTORY);
    pool_play(pool, game, trace, &next, trace->last_frame);
    need_ok(pool->kb, bwkb_game_end(game, BWKB_DRAW));
    return game;
}

static void note_true_starts(struct pool_game *entry, const bwkb_game *whole)
{
    for (int32_t item = 0; item < whole->facts->tree_count; item++) {
        for (int32_t nth = 1; nth <= 2 && item_is(&whole->facts->items[item], TRAIT_BUILDING);
             nth++) {
            struct onset onset = scouted_start(whole, item, nth).onset;
            if (onset.earliest == onset.latest && onset.latest > 0 &&
                entry->start_count < POOL_STARTS)
                entry->starts[entry->start_count++] = (struct true_start){item, nth, onset.latest};
        }
    }
}

/* A plan was played if the whole build order shows it. A scout can show that too, except of an
 * opener or a tech choice, where it only guesses. */
static void add_to_pool(struct pool *pool, struct pool_game entry, const struct trace *orders)
{
    bwkb_game *seen = play_to_the_end(pool, &entry.seen, 0);
    bwkb_game *whole = orders ? play_to_the_end(pool, orders, BWKB_GAME_UNSAVED) : seen;
    bwkb_rule rule = {.size = sizeof rule};
    for (int32_t i = 0; i < POOL_RULES && bwkb_rule_at(&rule, pool->kb, i) == BWKB_OK; i++) {
        bool is_guessed = strcmp(rule.slot, "opener") == 0 || strcmp(rule.slot, "tech") == 0;
        entry.played[i] = rule.kind == BWKB_PLAN &&
                          (bwkb_rule_holds(whole, i) || (!is_guessed && bwkb_rule_holds(seen, i)));
    }
    note_true_starts(&entry, whole);
    pool->games[pool->count++] = entry;
    if (whole != seen)
        bwkb_game_free(whole);
    bwkb_game_free(seen);
}

static struct pool *new_pool(void)
{
    struct pool *pool = calloc(1, sizeof *pool);
    assert_non_null(pool);
    pool->kb = open_memory_kb();
    return pool;
}

/* scripts/fit_priors.py leaves out the rows whose last frame divides by 3. */
struct pool *pool_of_table(const struct table *table, bool tuning)
{
    struct pool *pool = new_pool();
    for (int32_t r = 0; r < table->rows.count && pool->count < POOL_GAMES; r++) {
        const struct timing_row *row = &table->rows.at[r];
        struct trace trace = {.last_frame = row->events[row->event_count - 1].frame};
        if ((trace.last_frame % 3 != 0) != tuning)
            continue;
        bwkb_start_init(&trace.start, sizeof trace.start);
        trace.start.flags = BWKB_GAME_ORDERS;
        trace.start.self_race = table->file.opponent_race;
        trace.start.enemy_race = table->file.race;
        trace.lines =
            need_room(NULL, &trace.capacity, (size_t)row->event_count, sizeof *trace.lines);
        for (; row->events[trace.count].what == BWKB_EVENT_ORDER; trace.count++)
            trace.lines[trace.count] = (struct trace_line){.event = row->events[trace.count]};
        add_to_pool(pool,
                    (struct pool_game){
                        .seen = trace, .match = row->hash, .kind = row->plan, .is_asked = true},
                    NULL);
    }
    return pool;
}

static bool has_races(const struct pool *pool, const char *path, int32_t self, int32_t enemy)
{
    struct input *input = input_open(path);
    json_t *start = json_loads(input_line(input), 0, NULL);
    const char *ours = json_string_value(json_object_get(start, "self_race"));
    const char *theirs = json_string_value(json_object_get(start, "enemy_race"));
    bool has = strcmp(ours, bwkb_race_name(pool->kb, self)) == 0 &&
               strcmp(theirs, bwkb_race_name(pool->kb, enemy)) == 0;
    json_decref(start);
    input_close(input);
    return has;
}

/* scripts/fit_priors.py takes the games with an even index, and so both sides of each. */
struct pool *pool_of_games(const char *pattern, int32_t self_race, int32_t enemy_race, bool tuning)
{
    struct pool *pool = new_pool();
    glob_t found = {0};
    glob(BWKB_SHARED "/data/games/*.truth.jsonl.xz", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc && pool->count < POOL_GAMES; i++) {
        char path[4096];
        const char *truth = found.gl_pathv[i];
        snprintf(path, sizeof path, "%.*s.jsonl.xz", (int)(strstr(truth, ".truth.") - truth),
                 truth);
        if (fnmatch(pattern, strrchr(path, '/') + 1, 0) != 0 ||
            !has_races(pool, path, self_race, enemy_race))
            continue;
        struct pool_game entry = {.match = i / 2, .kind = "", .is_asked = i / 2 % 2 != tuning};
        struct input *input = input_open(path);
        assert_true(trace_read(&entry.seen, pool->kb, input));
        input_close(input);
        struct trace orders = trace_of_truth(pool->kb, &entry.seen, truth, AS_ORDERS);
        add_to_pool(pool, entry, &orders);
        free(orders.lines);
    }
    globfree(&found);
    return pool;
}

void pool_free(struct pool *pool)
{
    for (int32_t i = 0; i < pool->count; i++)
        trace_free(&pool->games[i].seen);
    bwkb_close(pool->kb);
    free(pool);
}
