/* The answers depend on what happened in each frame, and on nothing else. */
#include <sqlite3.h>

#include "infer/audit.h"
#include "infer/nonsense.h"
#include "support/random.h"
#include "support/test.h"

enum { GAMES = 200, STORED_GAMES = 24 };

static void assert_same_item(bwkb *kb, bwkb_game *a, bwkb_game *b, int32_t index, uint64_t seed)
{
    bwkb_game *games[] = {a, b};
    struct answer {
        bwkb_known known;
        int32_t second_started_by, second_done_by;
    } answers[2] = {0};
    for (int32_t i = 0; i < 2; i++) {
        struct answer *answer = &answers[i];
        bwkb_known_init(&answer->known, sizeof answer->known);
        assert_ok(kb, bwkb_known_at(&answer->known, games[i], index));
        if (answer->known.kind == BWKB_UNIT)
            bwkb_known_nth(&answer->second_started_by, &answer->second_done_by, games[i],
                           answer->known.type, 2);
    }
    if (memcmp(&answers[0], &answers[1], sizeof answers[0]) != 0)
        print_error("seed %d: %s\n", (int)seed,
                    bwkb_name(kb, answers[0].known.kind, answers[0].known.type));
    assert_memory_equal(&answers[0], &answers[1], sizeof answers[0]);
}

static void shuffle_each_frame(struct generated *game, struct random *random)
{
    bwkb_event *events = game->events.at;
    for (int32_t i = 1, first = 0; i < game->events.count; i++) {
        /* A base must be given before it is scouted. */
        if (events[i].frame != events[first].frame || events[i - 1].what == BWKB_EVENT_BASE)
            first = i;
        int32_t other = first + random_below(random, i - first + 1);
        bwkb_event event = events[i];
        events[i] = events[other];
        events[other] = event;
    }
}

typedef bwkb_game *replayer(bwkb *kb, struct generated *game, bwkb_game *first);

static bwkb_game *play_shuffled(bwkb *kb, struct generated *game, bwkb_game *first)
{
    (void)first;
    struct random random = {game->start.seed};
    shuffle_each_frame(game, &random);
    return generated_play(kb, game, BWKB_NEVER);
}

static bwkb_game *play_shuffled_and_ask(bwkb *kb, struct generated *game, bwkb_game *first)
{
    (void)first;
    struct random random = {~game->start.seed};
    shuffle_each_frame(game, &random);
    struct generated empty = {.start = game->start};
    bwkb_game *played = generated_play(kb, &empty, 0);
    for (int32_t i = 0; i < game->events.count; i++) {
        assert_ok(kb, bwkb_feed(played, &game->events.at[i]));
        bwkb_enemy_race(played);
    }
    assert_ok(kb, bwkb_frame_begin(played, game->last_frame));
    return played;
}

static bwkb_game *play_what_is_kept(bwkb *kb, struct generated *game, bwkb_game *first)
{
    assert_ok(kb, bwkb_game_events(&game->events.count, first));
    assert_true(ARRAY_RESERVE(game->events, game->events.count));
    for (int32_t i = 0; i < game->events.count; i++) {
        bwkb_event_init(&game->events.at[i], sizeof game->events.at[i]);
        assert_ok(kb, bwkb_game_event_at(&game->events.at[i], first, i));
    }
    return generated_play(kb, game, BWKB_NEVER);
}

static void compare_plays(bwkb *kb, replayer *play_again)
{
    const char *asked = getenv("BWKB_GAMES");
    uint64_t games = asked ? strtoul(asked, NULL, 10) : GAMES;
    struct generator *generator = generator_new(kb);
    for (uint64_t seed = 1; seed <= games; seed++) {
        struct recipe recipe = audited_recipe(seed);
        struct generated game;
        if (seed % 3)
            assert_true(generate_game(&game, generator, &recipe));
        else
            game = nonsense_game(kb, seed);
        bwkb_game *first = generated_play(kb, &game, BWKB_NEVER);
        assert_true(ask_everything(kb, first));
        bwkb_game *second = play_again(kb, &game, first);
        assert_non_null(second);
        for (int32_t i = 0, count = bwkb_known_count(first); i < count; i++)
            assert_same_item(kb, first, second, i, seed);
        assert_int_equal(bwkb_known_count(first), bwkb_known_count(second));
        assert_int_equal(bwkb_enemy_race(first), bwkb_enemy_race(second));
        bwkb_game_free(first);
        bwkb_game_free(second);
        generated_free(&game);
    }
    generator_free(generator);
}

static void the_order_within_a_frame_changes_nothing(void **state)
{
    compare_plays(*state, play_shuffled);
}

static void questions_between_events_change_nothing(void **state)
{
    compare_plays(*state, play_shuffled_and_ask);
}

static void the_events_that_are_kept_give_the_same_answers(void **state)
{
    compare_plays(*state, play_what_is_kept);
}

static void store_games(bwkb *kb)
{
    struct generator *generator = generator_new(kb);
    for (uint64_t seed = 1; seed <= STORED_GAMES; seed++) {
        struct recipe recipe = audited_recipe(seed);
        struct generated game;
        bwkb_game *played = NULL;
        assert_true(generate_game(&game, generator, &recipe));
        game.start.time = (int64_t)seed * 100000;
        assert_ok(kb, bwkb_game_start(&played, kb, &game.start));
        for (int32_t i = 0; i < game.events.count; i++)
            assert_ok(kb, bwkb_feed(played, &game.events.at[i]));
        assert_ok(kb, bwkb_game_end(played, BWKB_WIN));
        bwkb_game_free(played);
        generated_free(&game);
    }
    generator_free(generator);
}

static int count_rows(sqlite3 *db, const char *query)
{
    sqlite3_stmt *statement = NULL;
    int count = 0;
    if (sqlite3_prepare_v2(db, query, -1, &statement, NULL) != SQLITE_OK)
        fail_msg("%s", sqlite3_errmsg(db));
    while (sqlite3_step(statement) == SQLITE_ROW)
        count++;
    assert_int_equal(sqlite3_finalize(statement), SQLITE_OK);
    return count;
}

static void a_stored_game_derives_again_to_the_same_rows(void **state)
{
    (void)state;
    const char *path = scratch_path("derived.db");
    bwkb *kb = NULL;
    sqlite3 *db = NULL;
    bwkb_changes changes;
    bwkb_changes_init(&changes, sizeof changes);
    assert_int_equal(bwkb_open(&kb, path), BWKB_OK);
    store_games(kb);
    assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
    count_rows(db, "CREATE TEMP TABLE live AS SELECT * FROM inferences");
    assert_ok(kb, bwkb_derive(&changes, kb, 1));
    assert_int_equal(changes.derived, STORED_GAMES);
    assert_true(count_rows(db, "SELECT * FROM live") > 10 * STORED_GAMES);
    assert_int_equal(count_rows(db, "SELECT * FROM live EXCEPT SELECT * FROM inferences"), 0);
    assert_int_equal(count_rows(db, "SELECT * FROM inferences EXCEPT SELECT * FROM live"), 0);
    sqlite3_close(db);
    bwkb_close(kb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_order_within_a_frame_changes_nothing),
        cmocka_unit_test(questions_between_events_change_nothing),
        cmocka_unit_test(the_events_that_are_kept_give_the_same_answers),
        cmocka_unit_test(a_stored_game_derives_again_to_the_same_rows)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
