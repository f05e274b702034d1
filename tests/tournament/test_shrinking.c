/* Detail goes only as the whole folder nears its limit, oldest first, and results never do. */
#include "tournament/ground.h"

enum { GAMES = 100, UNITS = 600 };

static int64_t times[GAMES];

/* Gives whether its start has warned of the limit. */
static bool play_long_game(bwkb *kb, int32_t number)
{
    bwkb_game *game =
        start_at(kb, "Them", times[number] = NOON + 4000 * number, BWKB_GAME_NO_HISTORY);
    choose_opening(game, "pool");
    for (int32_t unit = 1; unit <= UNITS; unit++)
        see_at(kb, game, 6000 + 10 * unit, unit, "Zealot");
    assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    bool has_warned = bwkb_warning_count(kb) > 0;
    if (has_warned)
        assert_contains(bwkb_warning_at(kb, 0), "the oldest games have lost their events");
    bwkb_game_free(game);
    hand_in("g");
    return has_warned;
}

/* Checks that every result is there, and that the games with events are the newest. */
static int32_t count_whole_games(void)
{
    bwkb *kb = open_ground("g");
    bwkb_selection playable = {.size = sizeof playable, .what = BWKB_SELECT_PLAYABLE};
    bwkb_report report = {.size = sizeof report};
    int32_t whole = 0;
    assert_int_equal(count_remembered(kb, "Them", false), GAMES);
    assert_games(kb, times, GAMES);
    assert_ok(kb, bwkb_select(&whole, kb, &playable));
    assert_ok(kb, bwkb_selected_at(&report, kb, 0));
    assert_int_equal(report.time, times[GAMES - whole]);
    assert_true(report.event_count[0] > UNITS);
    bwkb_close(kb);
    return whole;
}

static void games_stay_whole_while_there_is_room(void **state)
{
    (void)state;
    clear_ground("g");
    bwkb *kb = open_ground("g");
    for (int32_t i = 0; i < GAMES; i++)
        assert_false(play_long_game(kb, i));
    bwkb_close(kb);
    assert_int_equal(count_whole_games(), GAMES);
}

/* Half of the room is taken by a file of the bot's own. */
static void near_the_limit_the_oldest_games_lose_their_events(void **state)
{
    (void)state;
    enum { ARCHIVE = 300 * 1000, LIMIT = 4000 * 1000 };
    static const char other[LIMIT / 2];
    clear_ground("g");
    clear_folder("g/read/maps");
    write_path(scratch_path("g/read/maps/cache.bin"), other, sizeof other);
    bwkb *kb = open_small_ground("g", ARCHIVE, LIMIT);
    bool has_warned = false;
    for (int32_t i = 0; i < GAMES; i++) {
        int64_t bytes = folder_bytes("g/read") + LIMIT / 2;
        has_warned = play_long_game(kb, i);
        assert_in_range(bytes, has_warned ? LIMIT * 3 / 4 : 0, LIMIT * 5 / 4 + ARCHIVE);
    }
    bwkb_close(kb);
    assert_true(has_warned);
    assert_in_range(count_whole_games(), 16, GAMES / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_stay_whole_while_there_is_room),
        cmocka_unit_test(near_the_limit_the_oldest_games_lose_their_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
