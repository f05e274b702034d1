/* Which games are the bot's own, and what their results are. */
#include "support/engine.h"
#include "tournament/ground.h"

static bwkb_game *start_as(bwkb *kb, const char *self, const char *enemy, int64_t time)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = self;
    start.enemy = enemy;
    start.time = time;
    start.id = "";
    bwkb_game *game = NULL;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    return game;
}

static void play_as(bwkb *kb, const char *self, const char *enemy, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        static int64_t time = NOON;
        bwkb_game *game = start_as(kb, self, enemy, time += 4000);
        choose_opening(game, "pool");
        assert_ok(kb, bwkb_frame_begin(game, (int32_t)(time - NOON))); /* no two are alike */
        assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
        bwkb_game_free(game);
    }
}

static void games_with_an_empty_id_stay_apart(void **state)
{
    (void)state;
    clear_ground("g");
    bwkb *kb = open_ground("g");
    play_as(kb, "Us", "Them", 10);
    assert_int_equal(count_remembered(kb, "Them", false), 10);
    bwkb_close(kb);
}

static void the_games_that_the_bot_recorded_are_its_own_under_any_name(void **state)
{
    (void)state;
    clear_ground("g");
    bwkb *kb = open_fresh("g/AI/shipped.db");
    play_as(kb, "MyBot", "Them", 3);
    play_as(kb, "MyBot", "Sparring", 2);
    play_as(kb, "Sparring", "MyBot", 2);
    play_as(kb, "Sparring", "Them", 1);
    bwkb_report official = report_of(BWKB_FROM_TOURNAMENT, "1", "Stranger", "Them", NOON);
    import_reports(kb, "results", &official, 1);
    bwkb_close(kb);

    kb = open_ground("g");
    play_as(kb, "MyBot 2025", "Them", 1);
    play_as(kb, "MyBot 2025", "Rival", 1);
    bwkb_game *game = start_as(kb, "MyBot 2026", "Them", NOON + 100000);
    assert_int_equal(games_remembered(game, false), 4);
    assert_int_equal(games_remembered(game, true), 5);
    for (int32_t i = 0; i < game->own_history->games.count; i++)
        assert_true(game->own_history->games.at[i].ours);
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void spar(bwkb *kb, const char *self, const char *enemy, int64_t time, int32_t result)
{
    bwkb_game *game = start_as(kb, self, enemy, time);
    assert_ok(kb, bwkb_frame_begin(game, 9000));
    assert_ok(kb, bwkb_game_end(game, result));
    bwkb_game_free(game);
}

/* The linked game goes by one bot's id, and the other bot's file still has its own. */
static void a_shipped_game_that_both_bots_recorded_counts_once(void **state)
{
    (void)state;
    enum { GAMES = 4 };
    struct folder_entry *files = NULL;
    clear_ground("g");
    bwkb *kb = open_ground("g");
    bwkb *home = open_fresh("g/AI/shipped.db");
    for (int32_t i = 0; i < GAMES; i++) {
        const char *enemy = i % 2 ? "Them" : "Zulu";
        spar(home, enemy, "Us", NOON + 4000 * i, BWKB_LOSS);
        spar(kb, "Us", enemy, NOON + 4000 * i, BWKB_WIN);
    }
    for (int32_t i = list_files(&files, "g/write", "", 0) - 1; i >= 0; i--)
        merge_database(home, text_of("g/write/%s", files[i].name));
    bwkb_close(home);
    assert_int_equal(count_remembered(kb, "Them", false), GAMES / 2);
    assert_int_equal(count_remembered(kb, "Zulu", false), GAMES / 2);
    assert_int_equal(count_remembered(kb, "Stranger", true), GAMES);
    bwkb_close(kb);
}

static void lose_at(bwkb *kb, int64_t time, int32_t frame)
{
    bwkb_game *game = start_saved_game(kb, "Them", time);
    choose_opening(game, "pool");
    assert_ok(kb, bwkb_frame_begin(game, frame));
    assert_ok(kb, bwkb_game_end(game, BWKB_LOSS));
    bwkb_game_free(game);
}

static void a_loss_at_the_frame_limit_is_none_until_an_official_result(void **state)
{
    (void)state;
    const char *results = "SELECT result, ending FROM results WHERE player = 'Us' ORDER BY time";
    bwkb *kb = open_fresh("limit.db");
    lose_at(kb, NOON, 85713);
    lose_at(kb, NOON + 10000, 85715);
    lose_at(kb, NOON + 20000, 86402);
    assert_answer("limit.db", results, "loss|normal\n|time limit\n|time limit");
    assert_answer("limit.db", "SELECT games, wins FROM opening_results", "1|0");
    assert_int_equal(count_remembered(kb, "Them", false), 1);

    bwkb_report official = report_of(BWKB_FROM_TOURNAMENT, "1", "Us", "Them", NOON + 20000);
    official.frames = 86402;
    official.ending = BWKB_ENDED_BY_TIME_LIMIT;
    import_reports(kb, "results", &official, 1);
    assert_answer("limit.db", results, "loss|normal\n|time limit\nwin|time limit");
    assert_int_equal(count_remembered(kb, "Them", false), 2);
    bwkb_close(kb);

    clear_ground("g");
    kb = open_ground("g");
    lose_at(kb, NOON, 86401);
    assert_int_equal(count_remembered(kb, "Them", false), 0);
    lose_at(kb, NOON + 10000, 86000);
    lose_at(kb, NOON + 20000, 100000);
    assert_int_equal(count_remembered(kb, "Them", false), 2);
    bwkb_close(kb);
}

struct own_units {
    const char *name;
    int32_t frame, count;
};

/* Gives the result and the ending of a loss at `end`, as a merge has copied them. */
static const char *stored_loss(const struct own_units *changes, int32_t kill, int32_t end)
{
    bwkb *kb = open_fresh("stop.db");
    bwkb_game *game = start_saved_game(kb, "Them", NOON);
    assert_ok(kb, bwkb_set_own(game, BWKB_UNIT, type_of(kb, "Hatchery"), 1, 0));
    assert_ok(kb, bwkb_set_own(game, BWKB_UNIT, type_of(kb, "Drone"), 4, 0));
    assert_ok(kb, bwkb_set_own(game, BWKB_UNIT, type_of(kb, "Larva"), 3, 0));
    see_at(kb, game, kill, 1, "Zealot");
    assert_ok(kb, bwkb_destroy(game, 1));
    for (; changes && changes->name; changes++) {
        assert_ok(kb, bwkb_frame_begin(game, changes->frame));
        assert_ok(kb, bwkb_set_own(game, BWKB_UNIT, type_of(kb, changes->name), changes->count, 0));
    }
    assert_ok(kb, bwkb_frame_begin(game, end));
    assert_ok(kb, bwkb_game_end(game, BWKB_LOSS));
    bwkb_game_free(game);
    bwkb_close(kb);
    kb = open_fresh("copy.db");
    merge_database(kb, "stop.db");
    bwkb_close(kb);
    return ask("copy.db", "SELECT result, ending FROM games");
}

static void a_loss_after_five_minutes_without_a_death_is_none(void **state)
{
    (void)state;
    const struct own_units morphs[] = {
        {"Drone", 9000, 3}, {"Spawning Pool", 9000, 1}, {"Larva", 9500, 0}, {0}};
    const struct own_units death[] = {{"Drone", 9000, 3}, {0}};
    assert_string_equal(stored_loss(NULL, 5000, 12199), "loss|normal");
    assert_string_equal(stored_loss(NULL, 5000, 12200), "|time limit");
    assert_string_equal(stored_loss(morphs, 5000, 12200), "|time limit");
    assert_string_equal(stored_loss(death, 5000, 12200), "loss|normal");
}

static void losing_the_last_building_at_the_frame_limit_is_a_loss(void **state)
{
    (void)state;
    const struct own_units razed[] = {{"Hatchery", 86410, 0}, {0}};
    assert_string_equal(stored_loss(razed, 86000, 86450), "loss|normal");
    assert_string_equal(stored_loss(NULL, 86000, 86450), "|time limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_with_an_empty_id_stay_apart),
        cmocka_unit_test(the_games_that_the_bot_recorded_are_its_own_under_any_name),
        cmocka_unit_test(a_shipped_game_that_both_bots_recorded_counts_once),
        cmocka_unit_test(a_loss_at_the_frame_limit_is_none_until_an_official_result),
        cmocka_unit_test(a_loss_after_five_minutes_without_a_death_is_none),
        cmocka_unit_test(losing_the_last_building_at_the_frame_limit_is_a_loss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
