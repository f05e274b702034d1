/* One bucket, a thirty-second of the folder, keeps to its share of 100 MB and keeps every result.
 */
#include "base/file.h"
#include "store/shrink.h"
#include "support/engine.h"
#include "tournament/files.h"
#include "tournament/ground.h"

enum { GAMES = 80, UNITS = 1000, BUCKET_SHARE = 100 * 1000 * 1000 / BUCKET_COUNT };

static int64_t times[GAMES];

static int play_long_games(void **state)
{
    clear_ground("g");
    for (int32_t i = 0; i < GAMES; i++) {
        bwkb *kb = open_ground("g");
        bwkb_game *game = start_saved_game(kb, "Them", times[i] = NOON + 4000 * i);
        choose_opening(game, "pool");
        for (int32_t unit = 1; unit <= UNITS; unit++)
            see_at(kb, game, 6000 + 10 * unit, unit, "Zealot");
        assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
        bwkb_game_free(game);
        bwkb_close(kb);
        hand_in("g");
        assert_in_range(folder_bytes("g/read"), 1, BUCKET_SHARE);
    }
    *state = open_ground("g");
    return 0;
}

static void results_stay_and_the_newest_games_stay_whole(void **state)
{
    bwkb *kb = *state;
    bwkb_selection playable = {.size = sizeof playable, .what = BWKB_SELECT_PLAYABLE};
    bwkb_report report = {.size = sizeof report};
    int32_t whole = 0;
    assert_int_equal(count_remembered(kb, "Them", false), GAMES);
    assert_games(kb, times, GAMES);
    assert_ok(kb, bwkb_select(&whole, kb, &playable));
    assert_in_range(whole, 8, GAMES / 2);
    assert_ok(kb, bwkb_selected_at(&report, kb, 0));
    assert_int_equal(report.time, times[GAMES - whole]);
    assert_true(report.event_count[0] > UNITS);
}

/* A tournament never deletes a file. */
static void the_names_of_spent_files_are_used_again(void **state)
{
    (void)state;
    assert_in_range(list_files(NULL, "g/read", "recent", 0), 2, 66);
}

static void the_last_shrinking_keeps_results_and_choices(void **state)
{
    const struct store *base = ((bwkb *)*state)->store;
    struct store *store = NULL;
    struct folder_entry *archive = NULL;
    size_t length = 0;
    assert_int_equal(list_files(&archive, "g/read", "games", 1), 1);
    assert_ok(*state, store_open_copy(&store, archive->path, base->facts, base->sql.error));
    assert_ok(*state, store_shrink(store, 0));
    const void *bytes = store_bytes(&length, store);
    assert_ok(*state, file_publish(scratch_path("small.db"), scratch_path("partial"), bytes, length,
                                   base->sql.error));
    const char *count =
        ask("small.db", "SELECT count(*) FROM report r JOIN viewpoint v ON v.report = r.id "
                        "JOIN decision ON viewpoint = v.id WHERE winner IS NOT NULL");
    assert_int_equal(strtol(count, NULL, 10), GAMES - 1);
    assert_answer("small.db", "SELECT count(*) FROM history_summary", "64");
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_stay_and_the_newest_games_stay_whole),
        cmocka_unit_test(the_names_of_spent_files_are_used_again),
        cmocka_unit_test(the_last_shrinking_keeps_results_and_choices),
    };
    return cmocka_run_group_tests(tests, play_long_games, close_test_kb);
}
