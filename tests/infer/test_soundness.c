/* No answer about a generated game is false. Usage: infer_soundness [GAMES [FIRST_SEED]] */
#include "infer/audit.h"
#include "support/test.h"

static unsigned long games = 400, first_seed = 1;

static void no_answer_is_false(void **state)
{
    struct generator *generator = generator_new(*state);
    struct audit audit = {0};
    for (unsigned long i = 0; i < games; i++)
        audit_game(&audit, *state, generator, first_seed + i);
    generator_free(generator);
    audit_print(&audit, stdout);
    assert_int_equal(audit.faults, 0);
    /* The games must reach the cases that are hard to get right. */
    assert_true(audit.captures && audit.cancels && audit.exact_bounds && audit.unseen_rebuilt);
}

int main(int argc, char **argv)
{
    games = argc > 1 ? strtoul(argv[1], NULL, 10) : games;
    first_seed = argc > 2 ? strtoul(argv[2], NULL, 10) : first_seed;
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_answer_is_false)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
