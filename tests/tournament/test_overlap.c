/* Games against one opponent that overlap. */
#include "tournament/season.h"

static void games_against_one_opponent_overlap(void **state)
{
    for (int32_t round = 0; round < ROUNDS / 2; round++)
        play_round_in_parallel(*state, 2, round);
    check_season(*state, "server");
    assert_int_equal(list_files(NULL, "server/write", "parallel", 0), 1);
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
        season_test(games_against_one_opponent_overlap),
        season_test(a_slow_game_overwrites_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
