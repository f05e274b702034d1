/* The history that a game starts with. */
#include "forecast/history.h"
#include "store/databases.h"
#include "store/merge.h"
#include "store/shrink.h"
#include "support/engine.h"

static const char *opening_at(const struct history *history, int32_t game)
{
    const struct past_game *past = &history->games.at[game];
    assert_int_equal(past->choices.count, 1);
    return history->names.at[history->choices.at[past->choices.first].option];
}

static void games_of_one_second_keep_their_order(void **state)
{
    (void)state;
    const char *const openings[] = {"a", "b", "c", "d", "e", "f"};
    bwkb *kb = open_fresh("h.db");
    for (int32_t i = 0; i < 6; i++)
        play_dragoon_game(kb, "Them", NOON, openings[i], i % 2 ? BWKB_WIN : BWKB_LOSS);
    play_dragoon_game(kb, "Other", NOON - 5000, "first", BWKB_DRAW);
    bwkb_game *game = start_saved_game(kb, "Them", NOON + 1);
    const struct history *history = game->own_history;
    assert_int_equal(history->games.count, 7);
    assert_string_equal(opening_at(history, 0), "first");
    assert_false(history->games.at[0].same_opponent);
    for (int32_t i = 0; i < 6; i++) {
        const struct past_game *past = &history->games.at[i + 1];
        assert_string_equal(opening_at(history, i + 1), openings[i]);
        assert_int_equal(past->result, i % 2 ? BWKB_WIN : BWKB_LOSS);
        assert_true(past->same_opponent && past->ours);
        assert_int_equal(past->map, history->map);
    }
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void the_official_result_and_an_alias_reach_the_history(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("h.db");
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_WIN);
    bwkb_report official = report_of(BWKB_FROM_TOURNAMENT, "1", "Them2", "Us", NOON + 20);
    official.ending = BWKB_ENDED_BY_SLOW_FRAMES;
    official.culprit = 1;
    import_reports(kb, "results", &official, 1);
    assert_ok(kb, bwkb_alias(kb, BWKB_ALIAS_PLAYER, "Them", "Them2"));
    bwkb_game *game = start_saved_game(kb, "Them", NOON + 9000);
    const struct history *histories[] = {game->own_history, game->enemy_history};
    for (int32_t i = 0; i < 2; i++) {
        assert_int_equal(histories[i]->games.count, 1);
        assert_int_equal(histories[i]->games.at[0].result, BWKB_LOSS);
        assert_int_equal(histories[i]->games.at[0].culprit, BWKB_SELF);
        assert_int_equal(histories[i]->games.at[0].watched, 6000);
        assert_true(histories[i]->games.at[0].same_opponent);
    }
    assert_string_equal(opening_at(histories[0], 0), "pool");
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void the_enemy_history_holds_the_matchup_with_its_timings(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("h.db");
    bwkb_event order;
    bwkb_event_init(&order, sizeof order);
    order.what = BWKB_EVENT_ORDER;
    order.frame = 1800;
    order.kind = BWKB_UNIT;
    order.type = type_of(kb, "Gateway");
    bwkb_report rows[2];
    for (int32_t i = 0; i < 2; i++) {
        rows[i] = report_of(BWKB_FROM_DATA_SET, i ? "ZvP" : "TvP", NULL, NULL, BWKB_UNSET);
        rows[i].flags = BWKB_GAME_ORDERS;
        rows[i].race[0] = i ? BWKB_ZERG : BWKB_TERRAN;
        rows[i].race[1] = BWKB_PROTOSS;
        rows[i].events[0] = &order;
        rows[i].event_count[0] = 1;
    }
    import_reports(kb, "table", rows, 2);
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_WIN);
    bwkb_game *game = start_saved_game(kb, "Them", NOON + 9000);
    const struct history *history = game->enemy_history;
    assert_int_equal(history->games.count, 2);
    int32_t gateway = facts_item(kb->facts, BWKB_UNIT, order.type);
    int32_t found = 0;
    for (int32_t i = 0; i < history->timings.count; i++) {
        const struct past_timing *timing = &history->timings.at[i];
        bool ordered = i < history->games.at[1].timings.first;
        if (timing->item != gateway)
            continue;
        found++;
        assert_int_equal(timing->by, ordered ? 1800 : 3450);
        assert_int_equal(timing->seen, ordered ? 1800 : BWKB_UNSET);
        assert_int_equal(timing->after == timing->by, ordered);
    }
    assert_int_equal(found, 2);
    assert_true(history->games.at[0].orders && !history->games.at[0].same_opponent);
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void both_histories_hold_the_plans(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("h.db");
    assert_ok(kb, bwkb_rules_load_text(
                      kb, "mine.yaml",
                      "version: 1\nplans:\n"
                      "- {name: gate, about: Early., when: {started: Gateway, by: 4000}}\n"
                      "- {name: no goons, about: Never., when: {not: {seen: Dragoon}}}\n"));
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_WIN);
    bwkb_game *game = start_saved_game(kb, "Them", NOON + 9000);
    const struct history *histories[] = {game->own_history, game->enemy_history};
    for (int32_t i = 0; i < 2; i++) {
        const struct past_rule *rule = histories[i]->rules.at;
        assert_int_equal(histories[i]->games.at[0].rules.count, i + 1);
        assert_string_equal(histories[i]->names.at[rule->name], "gate");
        assert_true(rule->is_plan && rule->state == BWKB_YES);
        assert_true(rule->frame == 6000 && rule->happened_by == 3450);
    }
    assert_int_equal(histories[1]->rules.at[1].name, history_find(histories[1], "no goons"));
    assert_int_equal(histories[1]->rules.at[1].state, BWKB_NO);
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void a_tally_gives_only_what_the_games_lack(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("h.db");
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_WIN);
    bwkb_tally tally = {sizeof tally, 10, 4, 0, NULL, "Us", "Them", "pool"};
    assert_ok(kb, bwkb_add_tally(kb, &tally));
    bwkb_game *game = start_saved_game(kb, "Them", NOON + 9000);
    const struct history *history = game->own_history;
    assert_int_equal(history->tallies.count, 1);
    assert_int_equal(history->tallies.at[0].games, 9);
    assert_int_equal(history->tallies.at[0].wins, 3);
    assert_true(history->tallies.at[0].same_opponent);
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void only_the_newest_games_are_loaded(void **state)
{
    (void)state;
    enum { COUNT = HISTORY_OWN_GAMES + 50 };
    static bwkb_report reports[COUNT];
    static char keys[COUNT][16];
    bwkb *kb = open_fresh("h.db");
    for (int i = 0; i < COUNT; i++) {
        snprintf(keys[i], sizeof keys[i], "%d", i);
        reports[i] = report_of(BWKB_FROM_LEARNING_FILE, keys[i], "Us", "Them", BWKB_UNSET);
        reports[i].sequence = i;
        reports[i].opening[0] = keys[i];
    }
    import_reports(kb, "file", reports, COUNT);
    bwkb_game *game = start_saved_game(kb, "Them", NOON);
    const struct history *history = game->own_history;
    assert_int_equal(history->games.count, HISTORY_OWN_GAMES);
    assert_string_equal(opening_at(history, 0), "50");
    assert_string_equal(opening_at(history, HISTORY_OWN_GAMES - 1), keys[COUNT - 1]);
    bwkb_game_free(game);
    bwkb_close(kb);
}

/* With few dated games, the undated ones fill the rest. */
static void only_the_newest_games_against_others_are_kept(void **state)
{
    (void)state;
    enum { GAMES = 7000 };
    const int32_t dated_counts[] = {GAMES, 1500};
    for (int round = 0; round < 2; round++) {
        int32_t dated = dated_counts[round];
        bwkb *kb = open_fresh("h.db");
        assert_ok(kb, bwkb_import_begin(kb, NULL));
        assert_ok(kb, bwkb_source_begin(kb, "many", "test"));
        for (int32_t i = 0; i < GAMES; i++) {
            char age[16];
            snprintf(age, sizeof age, "%d", (int)i);
            bwkb_report report = report_of(BWKB_FROM_BOT, age, "Us", i % 2 ? "Odd" : "Even",
                                           i < dated ? NOON - 3600 * i : BWKB_UNSET);
            report.sequence = GAMES - i;
            report.opening[0] = age;
            assert_ok(kb, bwkb_add_report(kb, &report));
        }
        assert_ok(kb, bwkb_source_end(kb, 1));
        assert_ok(kb, bwkb_import_end(NULL, kb, 1));
        bwkb_game *game = start_saved_game(kb, "Them", NOON + 9000);
        const struct history *history = game->own_history;
        assert_int_equal(history->games.count, HISTORY_OWN_OTHERS);
        assert_string_equal(opening_at(history, 0), "1999");
        assert_string_equal(opening_at(history, HISTORY_OWN_OTHERS - 1), "0");
        bwkb_game_free(game);
        bwkb_close(kb);
    }
}

static void assert_history_has_only_their_main(bwkb *kb)
{
    bwkb_game *game = start_saved_game(kb, "Them", NOON + 100);
    assert_int_equal(game->enemy_history->bases.count, 10);
    assert_int_equal(game->enemy_history->bases.at[0].x, 3000);
    bwkb_game_free(game);
}

/* Here their main is neither marked as a start location nor seen to have a depot. */
static void a_game_that_loses_its_detail_keeps_their_main(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("h.db");
    for (int32_t i = 0; i < 10; i++) {
        bwkb_game *game = start_saved_game(kb, "Them", NOON + i);
        bwkb_event base;
        bwkb_event_init(&base, sizeof base);
        base.what = BWKB_EVENT_BASE;
        for (base.id = 0; base.id < 2; base.id++) {
            base.x = base.y = base.id ? 3000 : 300;
            base.flags = base.id ? BWKB_BASE_ENEMY_MAIN : BWKB_BASE_START | BWKB_BASE_OUR_MAIN;
            assert_ok(kb, bwkb_feed(game, &base));
        }
        see_at(kb, game, 6000, 1, "Dragoon");
        assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
        bwkb_game_free(game);
    }
    bwkb *copy = open_fresh("copy.db");
    assert_ok(kb, store_take_opponent(copy->store, kb->store, "Us", "Them"));
    assert_history_has_only_their_main(copy);
    assert_answer("copy.db", "SELECT DISTINCT role FROM bases", "opponent main");
    bwkb_close(copy);
    assert_ok(kb, store_shrink(kb->store, INT64_MAX));
    assert_history_has_only_their_main(kb);
    assert_answer(
        "h.db",
        "SELECT DISTINCT role FROM bases JOIN viewpoints USING (viewpoint) WHERE thinned = 2",
        "opponent main");
    bwkb_close(kb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_of_one_second_keep_their_order),
        cmocka_unit_test(only_the_newest_games_against_others_are_kept),
        cmocka_unit_test(the_official_result_and_an_alias_reach_the_history),
        cmocka_unit_test(the_enemy_history_holds_the_matchup_with_its_timings),
        cmocka_unit_test(a_game_that_loses_its_detail_keeps_their_main),
        cmocka_unit_test(both_histories_hold_the_plans),
        cmocka_unit_test(a_tally_gives_only_what_the_games_lack),
        cmocka_unit_test(only_the_newest_games_are_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
