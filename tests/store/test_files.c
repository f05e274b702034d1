/* Files that are not what they should be are refused, and left as they were. */
#include "base/file.h"
#include "store/databases.h"

struct bytes {
    char *at;
    size_t length;
};

static struct bytes read_whole(const char *name)
{
    struct bytes bytes = {0};
    struct error failure;
    assert_int_equal(file_read(&bytes.at, &bytes.length, scratch_path(name), 1 << 24, &failure),
                     BWKB_OK);
    return bytes;
}

static void write_whole(const char *name, const char *at, size_t length)
{
    FILE *file = fopen(scratch_path(name), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(at, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

static int make_good_database(void **state)
{
    bwkb *kb = open_fresh("good.db");
    for (int i = 0; i < 20; i++)
        play_dragoon_game(kb, "Them", NOON + 5000 * i, "pool", BWKB_WIN);
    bwkb_close(kb);
    *state = open_fresh("target.db");
    return 0;
}

/* Merges a file into the empty target, without keeping it. */
static int32_t try_merge(bwkb *kb, const char *name, int32_t *added)
{
    bwkb_changes changes = {.size = sizeof changes};
    assert_ok(kb, bwkb_import_begin(kb, NULL));
    int32_t status = bwkb_merge(kb, scratch_path(name));
    assert_ok(kb, bwkb_import_end(&changes, kb, 0));
    *added = changes.added;
    return status;
}

static void assert_refused(bwkb *target, const char *name, const char *message)
{
    struct bytes before = read_whole(name);
    bwkb *kb = NULL;
    int32_t added = 0;
    assert_int_equal(bwkb_open(&kb, scratch_path(name)), BWKB_EFORMAT);
    assert_contains(bwkb_error(kb), name);
    assert_contains(bwkb_error(kb), message);
    bwkb_close(kb);
    assert_int_equal(try_merge(target, name, &added), BWKB_EFORMAT);
    assert_contains(bwkb_error(target), message);
    struct bytes after = read_whole(name);
    assert_int_equal(before.length, after.length);
    assert_memory_equal(before.at, after.at, before.length);
    free(before.at);
    free(after.at);
}

static void foreign_files_are_refused(void **state)
{
    write_scratch("text.db", "Skynet 12 3\n");
    assert_refused(*state, "text.db", "not a database");
    ask("foreign.db", "CREATE TABLE games (id)");
    assert_refused(*state, "foreign.db", "not a bwkb database");
}

static void a_newer_file_is_refused(void **state)
{
    bwkb_close(open_fresh("newer.db"));
    ask("newer.db", "PRAGMA user_version = 999");
    assert_refused(*state, "newer.db", "written by a newer bwkb");
}

static void a_cut_file_is_refused(void **state)
{
    struct bytes good = read_whole("good.db");
    const size_t lengths[] = {50, 4096, good.length / 2, good.length - 4096};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        write_whole("cut.db", good.at, lengths[i]);
        assert_refused(*state, "cut.db", "");
    }
    int32_t added = 0;
    write_whole("cut.db", good.at, 0);
    assert_int_equal(try_merge(*state, "cut.db", &added), BWKB_EFORMAT);
    free(good.at);
}

static void a_damaged_page_merges_whole_or_not_at_all(void **state)
{
    enum { PAGE = 4096 };
    struct bytes good = read_whole("good.db");
    for (size_t page = 1; page < good.length / PAGE; page++) {
        int32_t added = 0;
        good.at[page * PAGE] ^= 0x55;
        write_whole("damaged.db", good.at, good.length);
        good.at[page * PAGE] ^= 0x55;
        int32_t status = try_merge(*state, "damaged.db", &added);
        assert_true((status == BWKB_EFORMAT && added == 0) || (status == BWKB_OK && added == 20));
    }
    free(good.at);
}

static void a_reader_neither_creates_nor_writes(void **state)
{
    (void)state;
    bwkb_config config = {sizeof config, BWKB_OPEN_READ_ONLY, scratch_path("absent.db"), NULL};
    bwkb *kb = NULL;
    assert_int_equal(bwkb_open_with(&kb, &config), BWKB_EIO);
    assert_contains(bwkb_error(kb), "no such database");
    bwkb_close(kb);
    config.path = scratch_path("good.db");
    assert_int_equal(bwkb_open_with(&kb, &config), BWKB_OK);
    bwkb_game *game = start_saved_game(kb, "Them", NOON);
    assert_int_equal(bwkb_game_end(game, BWKB_WIN), BWKB_ESTATE);
    /* The end that failed has changed nothing. */
    assert_int_equal(bwkb_game_result(game), BWKB_NO_RESULT);
    see_at(kb, game, 100, 1, "Probe");
    /* Destructors may come in this order, and the last one closes the file. */
    bwkb_close(kb);
    bwkb_game_free(game);
    assert_null(fopen(scratch_path("good.db-wal"), "rb"));
}

static void a_file_that_was_never_closed_has_its_games_without_the_log(void **state)
{
    bwkb *kb = open_fresh("open.db");
    for (int i = 0; i < 3; i++)
        play_dragoon_game(kb, "Them", NOON + 5000 * i, "pool", BWKB_WIN);
    struct bytes left = read_whole("open.db");
    bwkb_close(kb);
    write_whole("copied.db", left.at, left.length);
    free(left.at);
    int32_t added = 0;
    assert_ok(*state, try_merge(*state, "copied.db", &added));
    assert_int_equal(added, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(foreign_files_are_refused),
        cmocka_unit_test(a_newer_file_is_refused),
        cmocka_unit_test(a_cut_file_is_refused),
        cmocka_unit_test(a_damaged_page_merges_whole_or_not_at_all),
        cmocka_unit_test(a_reader_neither_creates_nor_writes),
        cmocka_unit_test(a_file_that_was_never_closed_has_its_games_without_the_log),
    };
    return cmocka_run_group_tests(tests, make_good_database, close_test_kb);
}
