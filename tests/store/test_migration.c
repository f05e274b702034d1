/* This version meets a database of the first released format. */
#include "base/file.h"
#include "store/databases.h"

static int copy_old_database(void **state)
{
    (void)state;
    struct error error;
    char *bytes = NULL;
    size_t length = 0;
    assert_int_equal(
        file_read(&bytes, &length, BWKB_SOURCE "/tests/store/formats/1.db", 1 << 20, &error),
        BWKB_OK);
    assert_int_equal(
        file_publish(scratch_path("m.db"), scratch_path("part"), bytes, length, &error), BWKB_OK);
    free(bytes);
    return 0;
}

/* Gives the number of sides that can be played, or the status if it does not open. */
static int32_t open_and_count(uint32_t flags)
{
    bwkb_config config = {sizeof config, flags | BWKB_OPEN_NO_RULES, scratch_path("m.db"), NULL};
    bwkb_selection playable = {.size = sizeof playable, .what = BWKB_SELECT_PLAYABLE};
    bwkb *kb = NULL;
    int32_t answer = bwkb_open_with(&kb, &config);
    if (answer == BWKB_OK)
        assert_ok(kb, bwkb_select(&answer, kb, &playable));
    bwkb_close(kb);
    return answer;
}

static void an_old_database_is_migrated_once(void **state)
{
    (void)state;
    ask("m.db", "CREATE VIEW mine AS SELECT count(*) FROM viewpoints");
    assert_int_equal(open_and_count(0), 3);
    assert_int_equal(open_and_count(0), 3);
    assert_answer("m.db", "SELECT user_version > 1 FROM pragma_user_version; SELECT * FROM mine",
                  "1\n3");
}

static void a_reader_migrates_a_copy(void **state)
{
    (void)state;
    assert_int_equal(open_and_count(BWKB_OPEN_READ_ONLY), 3);
    assert_answer("m.db", "PRAGMA user_version; SELECT count(*) FROM viewpoints", "1\n3");
}

static void a_failed_migration_leaves_the_old_database(void **state)
{
    (void)state;
    ask("m.db", "CREATE TABLE history_summary (in_the_way)");
    assert_int_equal(open_and_count(0), BWKB_EFORMAT);
    assert_answer("m.db", "PRAGMA user_version; SELECT count(*) FROM viewpoints", "1\n3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(an_old_database_is_migrated_once, copy_old_database),
        cmocka_unit_test_setup(a_reader_migrates_a_copy, copy_old_database),
        cmocka_unit_test_setup(a_failed_migration_leaves_the_old_database, copy_old_database),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
