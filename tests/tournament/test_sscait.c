/* The copying at SSCAIT. */
#include "tournament/season.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        season_test(sscait_keeps_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
