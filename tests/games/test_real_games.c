/* Nothing that bwkb states as certain in a real game is false. */
#include "games/sides.h"
#include "support/test.h"

static void no_conclusion_is_false(void **state)
{
    shared_path("data/games");
    struct verdict verdict = {0};
    int32_t sides = sides_visit(*state, side_check, &verdict);
    printf("%d sides, %.0f claims, %.0f false\n", (int)sides, (double)verdict.claims,
           (double)verdict.false_claims);
    assert_true(sides > 0 && verdict.claims > sides);
    assert_int_equal(verdict.false_claims, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_conclusion_is_false)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
