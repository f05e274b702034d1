/* The copying at BASIL. */
#include "tournament/season.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        season_test(basil_copies_after_each_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
