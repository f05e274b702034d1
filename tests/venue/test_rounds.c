/* The copying of a venue that plays a round's games in parallel. */
#include "venue/season.h"

/* Every game of a round starts from the same read/. Their uploads arrive in any order. */
static void play_round_in_parallel(struct season *season, int32_t games_each, int32_t round)
{
    int32_t before[OPPONENTS];
    int32_t games = games_each * OPPONENTS;
    memcpy(before, season->against, sizeof before);
    for (int32_t i = 0; i < games; i++) {
        int32_t opponent = (7 * i + 3 * round) % OPPONENTS;
        clear_folder("client/write");
        play_in_season(season, opponent, before[opponent]);
        copy_folder("client/write", "server/write");
    }
    copy_folder("server/write", "client/read");
}

static void aiide_copies_once_a_round(void **state)
{
    for (int32_t round = 0; round < ROUNDS; round++)
        play_round_in_parallel(*state, 1, round);
    check_season(*state, "server");
}

static void games_against_one_opponent_overlap(void **state)
{
    for (int32_t round = 0; round < ROUNDS / 2; round++)
        play_round_in_parallel(*state, 2, round);
    check_season(*state, "server");
    assert_int_equal(list_files(NULL, "server/write", "parallel", 0), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        season_test(aiide_copies_once_a_round),
        season_test(games_against_one_opponent_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
