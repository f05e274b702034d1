/* Bad files are reported, skipped and kept, and a bad disk stops no game. */
#include <unistd.h>

#include "base/system.h"
#include "tournament/files.h"
#include "tournament/ground.h"

/* An archive has the first batch, whose files are empty, and two games have their own files. */
enum { EARLIER = BATCH_GAMES + 2, PAGE = 1024 };

static int64_t times[EARLIER + 2];

static int play_earlier_games(void **state)
{
    (void)state;
    clear_ground("kept");
    for (int32_t i = 0; i < COUNT_OF(times); i++)
        times[i] = NOON + i;
    for (int32_t i = 0; i < EARLIER; i++) {
        play_at("kept", "Them", times[i]);
        hand_in("kept");
    }
    return 0;
}

static int restore_ground(void **state)
{
    (void)state;
    clear_ground("g");
    copy_folder("kept/read", "g/read");
    return 0;
}

/* The first file of read/ that starts with `prefix` and is not empty. */
static const char *file_in_read(const char *prefix)
{
    struct folder_entry *files = NULL;
    assert_true(list_files(&files, "g/read", prefix, 1) > 0);
    return files->name;
}

/* Two more games, each with the warning. The file stays, and `lost` earlier games are left out. */
static void play_past(const char *name, const char *message, int32_t lost)
{
    const char *path = scratch_path(text_of("g/read/%s", name));
    size_t length = 0;
    char *before = read_path(&length, path);
    for (int32_t played = EARLIER; played < EARLIER + 2; played++) {
        bwkb *kb = open_ground("g");
        bwkb_game *game = start_saved_game(kb, "Them", times[played]);
        assert_int_equal(games_remembered(game, false), played - lost);
        assert_int_equal(bwkb_warning_count(kb), 1);
        assert_contains(bwkb_warning_at(kb, 0), name);
        assert_contains(bwkb_warning_at(kb, 0), message);
        assert_null(bwkb_warning_at(kb, 1));
        assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
        bwkb_game_free(game);
        bwkb_close(kb);
        hand_in("g");
    }
    size_t length_after = 0;
    char *after = read_path(&length_after, path);
    assert_int_equal(length_after, length);
    assert_memory_equal(after, before, length);
    free(before);
    free(after);
}

static void damage_each_file(void (*damage)(char *bytes, size_t *length, size_t at), size_t step)
{
    for (int32_t is_game = 0; is_game < 2; is_game++) {
        for (size_t at = 50, length = SIZE_MAX; at < length; at += step) {
            restore_ground(NULL);
            const char *name = file_in_read(is_game ? "game" : "archive");
            const char *path = scratch_path(text_of("g/read/%s", name));
            char *bytes = read_path(&length, path);
            size_t left = length;
            damage(bytes, &left, at);
            write_path(path, bytes, left);
            free(bytes);
            play_past(name, "stays as it is", is_game ? 1 : BATCH_GAMES);
        }
    }
}

static void flip_bit(char *bytes, size_t *length, size_t at)
{
    bytes[at % *length] ^= 4;
}

static void cut_short(char *bytes, size_t *length, size_t at)
{
    bytes[at] = 0;
    *length = at;
}

static void one_wrong_bit_is_noticed(void **state)
{
    (void)state;
    damage_each_file(flip_bit, 27 * PAGE + 331);
}

static void a_cut_file_is_noticed(void **state)
{
    (void)state;
    damage_each_file(cut_short, 40 * PAGE - 25);
}

/* The checksum leaves out the first bytes. SQLite refuses some of them, and others do no harm. */
static void a_wrong_bit_in_an_archives_header_hides_no_game_silently(void **state)
{
    (void)state;
    for (size_t at = 16; at < 28; at++) {
        size_t length = 0;
        restore_ground(NULL);
        const char *path = scratch_path(text_of("g/read/%s", file_in_read("archive")));
        char *bytes = read_path(&length, path);
        flip_bit(bytes, &length, at);
        write_path(path, bytes, length);
        free(bytes);
        play_at("g", "Them", times[EARLIER]);
        bwkb *kb = open_ground("g");
        int32_t count = count_remembered(kb, "Them", false);
        assert_int_equal(count, EARLIER + 1 - bwkb_warning_count(kb) * BATCH_GAMES);
        bwkb_close(kb);
    }
}

static void a_file_of_unknown_size_is_not_taken_for_empty(void **state)
{
    (void)state;
#ifdef _WIN32
    skip();
#else
    const char *name = file_in_read("archive");
    const char *path = scratch_path(text_of("g/read/%s", name));
    assert_true(system_remove(path));
    assert_int_equal(symlink("unmounted", path), 0);
    play_at("g", "Them", times[EARLIER]);
    assert_true(system_remove(path));
    assert_int_equal(list_files(NULL, "g/write", name, 0), 0);
#endif
}

static void a_damaged_archive_replaces_nothing(void **state)
{
    (void)state;
    clear_ground("g");
    for (int32_t i = 0; i <= BATCH_GAMES; i++) {
        play_at("g", "Them", times[i]);
        hand_in("g");
    }
    size_t length = 0;
    const char *path = scratch_path(text_of("g/read/%s", file_in_read("archive")));
    char *bytes = read_path(&length, path);
    flip_bit(bytes, &length, 500);
    write_path(path, bytes, length);
    free(bytes);
    for (int32_t i = BATCH_GAMES + 1; i < COUNT_OF(times); i++) {
        play_at("g", "Them", times[i]);
        hand_in("g");
    }
    bwkb *kb = open_ground("g");
    assert_games(kb, times, COUNT_OF(times));
    bwkb_close(kb);
}

static void a_newer_file_stays_for_the_version_that_wrote_it(void **state)
{
    (void)state;
    const char *name = file_in_read("archive");
    ask(text_of("g/read/%s", name), "PRAGMA user_version = 999");
    play_past(name, "written by a newer bwkb", BATCH_GAMES);
}

static void a_foreign_file_under_our_name_stays(void **state)
{
    (void)state;
    const char *name = file_in_read("game");
    write_scratch(text_of("g/read/%s", name), "Skynet 12 3\n");
    play_past(name, "not a database", 1);
}

static void another_programs_database_stays(void **state)
{
    (void)state;
    ask("g/read/learning.db", "CREATE TABLE games (id)");
    write_scratch("g/read/schnail.env", "");
    write_scratch("g/read/Them.txt", "9pool 3 1\n");
    play_past("learning.db", "not a bwkb database", 0);
}

static void an_edited_file_is_not_a_damaged_one(void **state)
{
    (void)state;
    ask(text_of("g/read/%s", file_in_read("archive")), "CREATE TABLE notes (text); VACUUM");
    play_at("g", "Them", times[EARLIER]);
    hand_in("g");
    bwkb *kb = open_ground("g");
    assert_games(kb, times, EARLIER + 1);
    assert_int_equal(bwkb_warning_count(kb), 0);
    bwkb_close(kb);
}

/* A file stands where write/ should, which stops even the superuser. */
static void a_game_goes_on_where_nothing_can_be_written(void **state)
{
    (void)state;
    uint64_t before = folder_hash("g/read");
    assert_int_equal(rmdir(scratch_path("g/write")), 0);
    const char *obstacle = write_scratch("g/write", "");
    bwkb *kb = open_ground("g");
    bwkb_game *game = start_saved_game(kb, "Them", times[EARLIER]);
    assert_int_equal(games_remembered(game, false), EARLIER);
    see_at(kb, game, 6000, 1, "Dragoon");
    assert_int_equal(bwkb_checkpoint(game), BWKB_EIO);
    see_at(kb, game, 7000, 2, "Reaver");
    assert_int_equal(bwkb_game_end(game, BWKB_WIN), BWKB_EIO);
    assert_contains(bwkb_error(kb), "write/game-");
    assert_int_equal(count_remembered(kb, "Them", false), EARLIER + 1);

    assert_true(system_remove(obstacle));
    assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    bwkb_game_free(game);
    bwkb_close(kb);
    assert_true(folder_hash("g/read") == before);
    kb = open_ground("g");
    assert_games(kb, times, EARLIER + 1);
    bwkb_close(kb);
}

static void one_of_the_three_folders_is_not_taken_for_their_parent(void **state)
{
    (void)state;
    static const char *const inner[] = {"g/write", "g/write/", "g/READ", "g/AI//"};
    for (size_t i = 0; i < sizeof inner / sizeof *inner; i++) {
        bwkb *kb = NULL;
        assert_int_equal(bwkb_open_tournament(&kb, scratch_path(inner[i])), BWKB_EINVAL);
        assert_contains(bwkb_error(kb), "the folder that holds");
        bwkb_close(kb);
    }
    bwkb_close(open_ground("rewrite"));
}

#define trouble_test(test) cmocka_unit_test_setup(test, restore_ground)

int main(void)
{
    const struct CMUnitTest tests[] = {
        trouble_test(one_wrong_bit_is_noticed),
        trouble_test(a_cut_file_is_noticed),
        trouble_test(a_wrong_bit_in_an_archives_header_hides_no_game_silently),
        trouble_test(a_file_of_unknown_size_is_not_taken_for_empty),
        trouble_test(a_damaged_archive_replaces_nothing),
        trouble_test(a_newer_file_stays_for_the_version_that_wrote_it),
        trouble_test(a_foreign_file_under_our_name_stays),
        trouble_test(another_programs_database_stays),
        trouble_test(an_edited_file_is_not_a_damaged_one),
        trouble_test(a_game_goes_on_where_nothing_can_be_written),
        trouble_test(one_of_the_three_folders_is_not_taken_for_their_parent),
    };
    return cmocka_run_group_tests(tests, play_earlier_games, NULL);
}
