/* The copying at AIIDE and CoG. */
#include "tournament/season.h"

static void aiide_copies_once_a_round(void **state)
{
    for (int32_t round = 0; round < ROUNDS; round++)
        play_round_in_parallel(*state, 1, round);
    check_season(*state, "server");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        season_test(aiide_copies_once_a_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
