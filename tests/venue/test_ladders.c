/* The copying of the venues that copy after each game. */
#include "venue/season.h"

/* write/ stays full, and read/ is behind it. */
static void sscait_keeps_write(void **state)
{
    struct season *season = *state;
    for (int32_t i = 0; i < ROUNDS * OPPONENTS; i++) {
        if (i % 15 == 14)
            copy_folder("client/write", "client/read");
        play_in_season(season, i % OPPONENTS, season->against[i % OPPONENTS]);
    }
    check_season(season, "client");
    assert_int_equal(list_files(NULL, "client/write", "parallel", 0), 0);
}

/* write/ starts empty, and is thrown away after a timeout. */
static void basil_copies_after_each_game(void **state)
{
    struct season *season = *state;
    for (int32_t i = 0; i < ROUNDS * OPPONENTS; i++) {
        int32_t opponent = i % OPPONENTS;
        if (play_in_season(season, opponent, season->against[opponent]) || i % 2)
            copy_folder("client/write", "client/read");
        clear_folder("client/write");
    }
    check_season(season, "client");
    assert_int_equal(list_files(NULL, "client/read", "parallel", 0), 0);
}

/* With plain sc-docker, one game's old archive lands after many later games. */
static void a_slow_game_overwrites_nothing(void **state)
{
    struct season *season = *state;
    clear_folder("slow");
    for (int32_t i = 0; i < 60; i++) {
        play_in_season(season, 0, BWKB_UNSET);
        copy_folder("client/write", i == 2 ? "slow" : "client/read");
        clear_folder("client/write");
    }
    copy_folder("slow", "client/read");
    play_in_season(season, 0, season->against[0]);
    check_season(season, "client");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        season_test(sscait_keeps_write),
        season_test(basil_copies_after_each_game),
        season_test(a_slow_game_overwrites_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
