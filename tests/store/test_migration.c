/* A later version meets this version's database. The test plays that version, by standing in for
 * the embedded files. */
#include "base/embedded.h"
#include "base/file.h"
#include "store/shelf.h"
#include "store/store.h"

static struct embedded_file files[] = {
    {"schema/001_tables.sql", NULL, 0},
    {"schema/002_later.sql", NULL, 0},
    {"schema/views/test.sql", "DROP VIEW IF EXISTS pairs; CREATE VIEW pairs AS SELECT * FROM pair",
     0},
};
static const struct facts no_facts;
static struct error failure;

const struct embedded_file *embedded_next(const char *prefix, const struct embedded_file *previous)
{
    for (const struct embedded_file *file = previous ? previous + 1 : files;
         file < files + COUNT_OF(files); file++) {
        if (file->text && strncmp(file->path, prefix, strlen(prefix)) == 0)
            return file;
    }
    return NULL;
}

/* Opens the database as the version whose second migration is `script`, or NULL for none. */
static int32_t open_as(const char *script, uint32_t flags, const char *query, int64_t *answer)
{
    struct store *store = NULL;
    files[1].text = script;
    int32_t status = store_open(&store, scratch_path("m.db"), flags, &no_facts, &failure);
    if (status == BWKB_OK && query)
        status = sql_number(answer, &store->sql, query, "");
    store_close(store);
    return status;
}

static const char add_column[] = "ALTER TABLE pair ADD COLUMN rating INTEGER DEFAULT 1500";

static int make_old_database(void **state)
{
    char *text = NULL;
    size_t length = 0;
    assert_int_equal(
        file_read(&text, &length, BWKB_SOURCE "/schema/001_tables.sql", 1 << 20, &failure),
        BWKB_OK);
    files[0].text = *state = text;
    remove(scratch_path("m.db"));
    assert_int_equal(open_as(NULL, 0, NULL, NULL), BWKB_OK);
    ask("m.db", "INSERT INTO pair VALUES (1, 'a', 'b'); CREATE VIEW mine AS SELECT * FROM pairs");
    return 0;
}

static int free_script(void **state)
{
    free(*state);
    return 0;
}

static void an_old_database_is_migrated_once(void **state)
{
    (void)state;
    assert_int_equal(open_as(add_column, 0, NULL, NULL), BWKB_OK);
    assert_int_equal(open_as(add_column, 0, NULL, NULL), BWKB_OK);
    assert_answer("m.db", "PRAGMA user_version; SELECT * FROM mine", "2\n1|a|b|1500");
    assert_int_equal(open_as(NULL, 0, NULL, NULL), BWKB_EFORMAT);
    assert_contains(failure.message, "newer bwkb (format 2; this one reads up to 1)");
}

static void a_reader_migrates_a_copy(void **state)
{
    (void)state;
    int64_t rating = 0;
    assert_int_equal(open_as(add_column, BWKB_OPEN_READ_ONLY, "SELECT rating FROM pair", &rating),
                     BWKB_OK);
    assert_int_equal(rating, 1500);
    assert_answer("m.db", "PRAGMA user_version; SELECT * FROM pair", "1\n1|a|b");
}

static void a_failed_migration_leaves_the_old_database(void **state)
{
    (void)state;
    assert_int_not_equal(open_as("DELETE FROM pair; SELECT * FROM nothing_such", 0, NULL, NULL),
                         BWKB_OK);
    assert_answer("m.db", "PRAGMA user_version; SELECT * FROM pair", "1\n1|a|b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_old_database_is_migrated_once, make_old_database,
                                        free_script),
        cmocka_unit_test_setup_teardown(a_reader_migrates_a_copy, make_old_database, free_script),
        cmocka_unit_test_setup_teardown(a_failed_migration_leaves_the_old_database,
                                        make_old_database, free_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
