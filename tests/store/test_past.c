/* Values, timings and the record of earlier games. */
#include "store/databases.h"
#include "store/shrink.h"
#include "support/engine.h"

/* Game i sees a dragoon at 6000 + 100 i. All but the last set "rush" to -10 i. */
static bwkb *play_four_games(const char *name)
{
    const int32_t results[] = {BWKB_WIN, BWKB_DRAW, BWKB_LOSS, BWKB_WIN};
    bwkb *kb = open_fresh(name);
    for (int32_t i = 0; i < 4; i++) {
        bwkb_game *game = start_saved_game(kb, "Them", NOON + 4000 * i);
        if (i < 3) {
            assert_ok(kb, bwkb_set_value(game, "rush", 999));
            assert_ok(kb, bwkb_set_value(game, "Rush", -10.0 * i));
        }
        see_at(kb, game, 6000 + 100 * i, 1, "Dragoon");
        assert_ok(kb, bwkb_game_end(game, results[i]));
        bwkb_game_free(game);
    }
    play_dragoon_game(kb, "Other", NOON + 20000, "pool", BWKB_LOSS);
    return kb;
}

static void check_values(bwkb *kb)
{
    bwkb_game *game = start_saved_game(kb, "Them", NOON + 900000);
    bwkb_past past;
    bwkb_past_init(&past, sizeof past);
    assert_ok(kb, bwkb_past_value(&past, game, "rush", BWKB_UNSET));
    assert_true(past.games == 4 && past.count == 3);
    assert_true(past.least == -20 && past.most == 0 && past.last == -20);
    assert_float_equal(past.mean, -10, 1e-6);
    assert_ok(kb, bwkb_past_value(&past, game, "rush", 1));
    assert_true(past.games == 1 && past.count == 0 && past.mean == BWKB_UNSET);
    assert_int_equal(bwkb_past_value(&past, game, "rush", 0), BWKB_EINVAL);
    bwkb_game_free(game);
}

static void values_outlive_shrinking_and_merging(void **state)
{
    (void)state;
    bwkb *kb = play_four_games("whole.db");
    check_values(kb);
    bwkb_close(kb);
    kb = open_fresh("small.db");
    merge_database(kb, "whole.db");
    for (int32_t i = 0; i < 64; i++) /* Only the older half takes the last step. */
        play_dragoon_game(kb, "Other", NOON + 30000 + 4000 * i, "pool", BWKB_WIN);
    assert_ok(kb, store_shrink(kb->store, 0));
    assert_answer("small.db", "SELECT count(*) FROM events WHERE opponent = 'Them'", "3");
    check_values(kb);
    bwkb_close(kb);
    kb = open_fresh("merged.db");
    merge_database(kb, "small.db");
    check_values(kb);
    merge_database(kb, "whole.db");
    check_values(kb);
    assert_answer("merged.db", "SELECT count(*) FROM events WHERE event = 'value'", "6");
    bwkb_close(kb);
}

static void timings_and_the_record_keep_to_the_newest_games(void **state)
{
    (void)state;
    bwkb *kb = play_four_games("record.db");
    bwkb_game *game = start_saved_game(kb, "Them", NOON + 900000);
    bwkb_subject dragoon = {sizeof dragoon, BWKB_UNIT, type_of(kb, "Dragoon"), 1, NULL};
    bwkb_past past = {.size = sizeof past};
    assert_ok(kb, bwkb_past_timing(&past, game, &dragoon, 3));
    assert_true(past.count == 3 && past.least == 6100 - 750 && past.last == 6300 - 750);
    dragoon.nth = 2;
    assert_ok(kb, bwkb_past_timing(&past, game, &dragoon, BWKB_UNSET));
    assert_true(past.games == 4 && past.count == 0);
    bwkb_record record = {.size = sizeof record};
    assert_ok(kb, bwkb_past_record(&record, game, BWKB_UNSET));
    assert_true(record.games == 4 && record.wins == 2 && record.losses == 1 && record.draws == 1);
    assert_ok(kb, bwkb_past_record(&record, game, 2));
    assert_true(record.games == 2 && record.wins == 1 && record.losses == 1);
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void a_crew_is_stored_with_its_game(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("crew.db");
    bwkb_game *game = start_saved_game(kb, "Them", NOON);
    see_at(kb, game, 4000, 7, "Carrier");
    assert_ok(kb, bwkb_set_crew(game, 7, 2));
    assert_ok(kb, bwkb_set_crew(game, 7, 2));
    assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    assert_answer("crew.db", "SELECT id, amount FROM events WHERE event = 'crew'", "7|2");
    bwkb_game_free(game);
    bwkb_close(kb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_outlive_shrinking_and_merging),
        cmocka_unit_test(timings_and_the_record_keep_to_the_newest_games),
        cmocka_unit_test(a_crew_is_stored_with_its_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
