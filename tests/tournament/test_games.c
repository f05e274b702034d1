/* What a game finds in a tournament's folders, and what it leaves there. */
#include <fcntl.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "forecast/history.h"
#include "support/engine.h"
#include "tournament/files.h"
#include "tournament/ground.h"

static int clear_g(void **state)
{
    (void)state;
    clear_ground("g");
    return 0;
}

static int32_t open_files(void)
{
    int32_t count = 0;
#ifndef _WIN32
    for (int file = 0; file < 256; file++)
        count += fcntl(file, F_GETFD) != -1;
#endif
    return count;
}

static void assert_only_whole_files(int32_t open_before)
{
    struct folder_entry *files = NULL;
    assert_int_equal(open_files(), open_before);
    for (int32_t i = list_files(&files, "g/write", "", 0) - 1; i >= 0; i--) {
        assert_string_equal(strchr(files[i].name, '.'), ".bwkb");
        assert_int_equal(strspn(files[i].name, "abcdefghijklmnopqrstuvwxyz0123456789-."),
                         strlen(files[i].name));
    }
}

static void ship_database(void)
{
    bwkb *kb = open_fresh("g/AI/shipped.db");
    play_dragoon_game(kb, "Them", NOON - 9000, "pool", BWKB_WIN);
    play_dragoon_game(kb, "Rival", NOON - 6000, "pool", BWKB_WIN);
    assert_ok(kb, bwkb_alias(kb, BWKB_ALIAS_PLAYER, "Them2", "Them"));
    bwkb_close(kb);
}

static void all_three_folders_are_read_and_only_one_is_written(void **state)
{
    (void)state;
    ship_database();
    play_at("g", "Them2", NOON);
    play_at("g", "Rival", NOON + 1000);
    hand_in("g");
    play_at("g", "Them", NOON + 2000);
    uint64_t before = folder_hash("g/AI") ^ folder_hash("g/read");
    int32_t open_before = open_files();

    bwkb *kb = open_ground("g");
    bwkb_game *game = start_saved_game(kb, "Them", NOON + 3000);
    assert_int_equal(games_remembered(game, false), 3);
    assert_int_equal(games_remembered(game, true), 2);
    assert_only_whole_files(open_before);
    assert_ok(kb, bwkb_checkpoint(game));
    assert_only_whole_files(open_before);
    assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    assert_only_whole_files(open_before);
    bwkb_game_free(game);
    assert_int_equal(count_remembered(kb, "Them2", false), 4);
    assert_int_equal(bwkb_warning_count(kb), 0);
    bwkb_close(kb);
    assert_true((folder_hash("g/AI") ^ folder_hash("g/read")) == before);
}

static void games_that_come_back_in_a_shipped_database_count_once(void **state)
{
    (void)state;
    struct folder_entry *files = NULL;
    for (int32_t i = 0; i < 4; i++)
        play_at("g", i % 2 ? "Them" : "Rival", NOON + 1000 * i);
    bwkb *kb = open_fresh("g/AI/shipped.db");
    for (int32_t i = list_files(&files, "g/write", "", 0) - 1; i >= 0; i--)
        merge_database(kb, text_of("g/write/%s", files[i].name));
    bwkb_report official = report_of(BWKB_FROM_TOURNAMENT, "1", "Them", "Us", NOON + 1000);
    assert_int_equal(import_reports(kb, "results", &official, 1).corrected, 1);
    bwkb_close(kb);

    kb = open_ground("g");
    bwkb_game *game = start_saved_game(kb, "Them", NOON + 9000);
    const struct history *history = game->own_history;
    assert_int_equal(history->games.count, 4);
    assert_int_equal(history->games.at[1].result, BWKB_LOSS);
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void some_games_of_a_round_merge_the_last_one_and_all_remember_it(void **state)
{
    (void)state;
    enum { ROUND = 2 * BATCH_GAMES, MOST_STARTS = 200 };
    clear_folder("server");
    for (int32_t i = 0; i < ROUND; i++) {
        play_at("g", i ? "Rival" : "Them", NOON + i);
        copy_folder("g/write", "server");
        clear_folder("g/write");
    }
    copy_folder("server", "g/read");
    bool happened[2] = {false, false};
    bwkb *kb = open_ground("g");
    for (int32_t i = 0; i < MOST_STARTS && !(happened[0] && happened[1]); i++) {
        bwkb_game *game = start_saved_game(kb, "Them", NOON + ROUND);
        assert_int_equal(games_remembered(game, false), 1);
        assert_int_equal(games_remembered(game, true), ROUND - 1);
        happened[list_files(NULL, "g/write", "archive", 1) > 0] = true;
        bwkb_game_free(game);
        clear_folder("g/write");
    }
    bwkb_close(kb);
    assert_true(happened[0] && happened[1]);
}

static void play_in_turn(int64_t *times, int32_t first, int32_t end)
{
    for (int32_t i = first; i < end; i++) {
        play_at("g", "Them", times[i] = NOON + i);
        hand_in("g");
    }
}

static void play_without_uploading(int64_t *times, int32_t number)
{
    play_at("g", "Them", times[number] = NOON + number);
    copy_folder("g/write", "server");
    clear_folder("g/write");
}

static void deliver_and_play_on(int64_t *times, int32_t played, int32_t games)
{
    copy_folder("server", "g/read");
    play_in_turn(times, played, games);
    bwkb *kb = open_ground("g");
    assert_games(kb, times, games);
    bwkb_close(kb);
}

static void an_upload_that_arrives_after_200_others_loses_nothing(void **state)
{
    (void)state;
    enum { SLOW = 2 * BATCH_GAMES, PLAYED = SLOW + 1 + 200 };
    int64_t times[PLAYED + BATCH_GAMES];
    clear_folder("server");
    play_in_turn(times, 0, SLOW);
    play_without_uploading(times, SLOW);
    assert_int_equal(list_files(NULL, "server", "archive", 1), 1);
    play_in_turn(times, SLOW + 1, PLAYED);
    deliver_and_play_on(times, PLAYED, COUNT_OF(times));
}

static void thirty_games_from_one_read_folder_lose_nothing(void **state)
{
    (void)state;
    enum { IN_TURN = 70, PLAYED = IN_TURN + 30 };
    int64_t times[PLAYED + BATCH_GAMES];
    clear_folder("server");
    play_in_turn(times, 0, IN_TURN);
    for (int32_t i = IN_TURN; i < PLAYED; i++)
        play_without_uploading(times, i);
    deliver_and_play_on(times, PLAYED, COUNT_OF(times));
}

static void a_crash_leaves_the_last_checkpoint(void **state)
{
    (void)state;
    bwkb *kb = open_ground("g");
    bwkb_game *game = start_saved_game(kb, "Them", NOON);
    for (int32_t i = 1; i <= 3; i++) {
        assert_ok(kb, bwkb_checkpoint(game));
        see_at(kb, game, 3000 * i, i, "Zealot");
    }
    bwkb_game_free(game);
    bwkb_close(kb);
    assert_int_equal(list_files(NULL, "g/write", "", 0), 1);

    int32_t count = 0;
    bwkb_report report = {.size = sizeof report};
    bwkb_selection playable = {.size = sizeof playable, .what = BWKB_SELECT_PLAYABLE};
    kb = open_ground("g");
    assert_ok(kb, bwkb_select(&count, kb, &playable));
    assert_int_equal(count, 1);
    assert_ok(kb, bwkb_selected_at(&report, kb, 0));
    assert_int_equal(report.result, BWKB_NO_RESULT);
    assert_int_equal(report.frames, 6000);
    assert_ok(kb, bwkb_play(&game, kb, &report, 0, BWKB_NEVER));
    assert_int_equal(bwkb_unit_count(game), 2);
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void games_can_share_one_folder_at_once(void **state)
{
    (void)state;
    static const int64_t times[] = {NOON, NOON + 1, NOON + 2, NOON + 3};
    play_at("g", "Them", times[0]);
    bwkb *kb = open_ground("g");
    bwkb_game *slow = start_saved_game(kb, "Them", times[1]);
    assert_ok(kb, bwkb_checkpoint(slow));
    play_at("g", "Them", times[2]);
    play_at("g", "Them", times[3]);
    assert_ok(kb, bwkb_game_end(slow, BWKB_LOSS));
    bwkb_game_free(slow);
    bwkb_close(kb);
    kb = open_ground("g");
    assert_games(kb, times, COUNT_OF(times));
    bwkb_close(kb);
}

static void forked_processes_play_different_games(void **state)
{
    (void)state;
#ifdef _WIN32
    skip();
#else
    static const int64_t times[] = {NOON, NOON + 1, NOON + 2};
    play_at("g", "Them", times[0]);
    for (int32_t i = 1; i < COUNT_OF(times); i++) {
        pid_t child = fork();
        if (child == 0) {
            play_at("g", "Them", times[i]);
            _exit(0);
        }
        assert_int_equal(waitpid(child, NULL, 0), child);
    }
    bwkb *kb = open_ground("g");
    assert_games(kb, times, COUNT_OF(times));
    bwkb_close(kb);
#endif
}

static void a_clock_that_jumps_loses_no_game(void **state)
{
    (void)state;
    static const int64_t times[] = {BWKB_UNSET, 5, NOON - 100000, NOON, NOON + 100000};
    static const int32_t order[] = {3, 2, 4, 0, 1};
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        play_at("g", "Them", times[order[i]]);
        hand_in("g");
    }
    bwkb *kb = open_ground("g");
    assert_int_equal(count_remembered(kb, "Them", false), COUNT_OF(times));
    assert_games(kb, times, COUNT_OF(times));
    bwkb_close(kb);
}

/* The folder is made by the first open, and has neither read/ nor write/. */
static void a_choice_draws_on_the_earlier_rounds(void **state)
{
    (void)state;
    static const char *const openings[] = {"pool"};
    const char *ground = "100% b\xc3\xb6t #1";
    for (int32_t round = 0; round < 3; round++) {
        bwkb *kb = open_ground(ground);
        bwkb_game *game = start_saved_game(kb, "Them", NOON + 1000 * round);
        bwkb_estimate estimate = {.size = sizeof estimate};
        int32_t chosen = 0;
        assert_ok(kb, bwkb_choose(&chosen, game, "opening", openings, COUNT_OF(openings)));
        assert_ok(kb, bwkb_estimate_at(&estimate, game, chosen));
        assert_int_equal(estimate.wins, round);
        assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
        bwkb_game_free(game);
        bwkb_close(kb);
        if (round == 0)
            clear_folder(text_of("%s/read", ground));
        hand_in(ground);
    }
}

static void any_bytes_are_a_name(void **state)
{
    (void)state;
    char every_byte[256] = "";
    char longest[BWKB_MAX_NAME + 1] = "";
    for (int i = 1; i < 256; i++)
        every_byte[i - 1] = (char)i;
    memset(longest, 'x', BWKB_MAX_NAME);
    const char *const names[] = {"Them",     "THEM",      "them", "them ", "",
                                 "CON",      "../read/x", "a\\b", "C:*?",  "'; --",
                                 "\xff\xfe", every_byte,  longest};
    int32_t open_before = open_files();
    bwkb *kb = open_ground("g");
    for (int32_t i = 0; i < 2 * COUNT_OF(names); i++)
        play_dragoon_game(kb, names[i / 2], NOON + i, "pool", BWKB_WIN);
    assert_only_whole_files(open_before);
    assert_int_equal(list_files(NULL, "g/read", "", 0), 0);
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(count_remembered(kb, names[i], false), 2);
    bwkb_close(kb);
}

static void assert_every_game(int32_t count)
{
    int32_t found = 0;
    bwkb *kb = open_ground("g");
    assert_int_equal(count_remembered(kb, "Them", false), count);
    assert_ok(kb, bwkb_select(&found, kb,
                              &(bwkb_selection){sizeof(bwkb_selection), BWKB_SELECT_PLAYABLE, NULL,
                                                NULL, NULL}));
    assert_int_equal(found, count);
    bwkb_close(kb);
}

static void play_quickly(bwkb *kb, int64_t time)
{
    bwkb_game *game = start_at(kb, "Them", time, BWKB_GAME_NO_HISTORY);
    see_at(kb, game, 6000, 1, "Dragoon");
    assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    bwkb_game_free(game);
}

static void a_slow_upload_arrives_after_200_others(void **state)
{
    (void)state;
    clear_folder("slow");
    bwkb *kb = open_ground("g");
    for (int32_t i = 0; i <= BATCH_GAMES + 200; i++) {
        play_quickly(kb, NOON + i);
        copy_folder("g/write", i == BATCH_GAMES ? "slow" : "g/read");
        clear_folder("g/write");
    }
    bwkb_close(kb);
    copy_folder("slow", "g/read");
    assert_every_game(BATCH_GAMES + 201);
}

static void thirty_parallel_games_follow_70_in_turn(void **state)
{
    (void)state;
    clear_folder("parallel");
    bwkb *kb = open_ground("g");
    for (int32_t i = 0; i < 100; i++) {
        play_quickly(kb, NOON + i);
        copy_folder("g/write", i < 70 ? "g/read" : "parallel");
        clear_folder("g/write");
    }
    bwkb_close(kb);
    copy_folder("parallel", "g/read");
    assert_every_game(100);
    /* Only some starts merge so many games. The next one empties their files. */
    int32_t played = 100;
    for (; played < 200 && list_files(NULL, "g/read", "game", 1) > 2 * BATCH_GAMES; played++) {
        play_at("g", "Them", NOON + played);
        hand_in("g");
    }
    assert_every_game(played);
    assert_in_range(list_files(NULL, "g/read", "archive", 1), 1, 2);
    assert_int_equal(list_files(NULL, "g/read", "game", 1) % BATCH_GAMES, played % BATCH_GAMES);
    assert_in_range(played, 102, 199);
}

static void upload_format_1(const char *upload)
{
    struct arena arena = {0};
    struct error error;
    struct folder_entry *files = NULL;
    int32_t count = 0;
    const char *folder = text_of(BWKB_SOURCE "/tests/store/formats/%s", upload);
    assert_int_equal(file_list(&files, &count, &arena, folder, &error), BWKB_OK);
    for (int32_t i = 0; i < count; i++)
        copy_file(files[i].path, scratch_path(text_of("g/read/%s", files[i].name)));
    arena_free(&arena);
}

/* Each start merges one old file. The late upload moves a recent file into the old archive, and
 * then only the empty files of the second game arrive. */
static void emptying_an_old_archive_loses_no_late_upload(void **state)
{
    (void)state;
    upload_format_1("1-read");
    for (int32_t i = 0; i < 2; i++) {
        hand_in("g");
        bwkb *kb = open_small_ground("g", 1, INT32_MAX);
        bwkb_game_free(start_saved_game(kb, "Them", NOON));
        bwkb_close(kb);
    }
    upload_format_1("1-late");
    struct folder_entry *files = NULL;
    for (int32_t i = list_files(&files, "g/write", "", 1) - 1; i >= 0; i--)
        assert_int_equal(remove(files[i].path), 0);
    hand_in("g");
    int32_t whole = 0;
    bwkb_selection playable = {.size = sizeof playable, .what = BWKB_SELECT_PLAYABLE};
    bwkb *kb = open_ground("g");
    assert_ok(kb, bwkb_select(&whole, kb, &playable));
    assert_int_equal(whole, 4);
    bwkb_close(kb);
}

static void games_of_one_second_keep_their_order(void **state)
{
    (void)state;
    bwkb *kb = open_ground("g");
    for (int32_t i = 0; i < 12; i++)
        play_dragoon_game(kb, "Them", NOON, "pool", i < 6 ? BWKB_LOSS : BWKB_WIN);
    bwkb_game *game = start_saved_game(kb, "Them", NOON);
    for (int32_t i = 0; i < 12; i++)
        assert_int_equal(game->own_history->games.at[i].result, i < 6 ? BWKB_LOSS : BWKB_WIN);
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void only_games_are_stored(void **state)
{
    (void)state;
    bwkb *kb = open_ground("g");
    assert_int_equal(bwkb_import_begin(kb, NULL), BWKB_ESTATE);
    assert_int_equal(bwkb_alias(kb, BWKB_ALIAS_PLAYER, "a", "b"), BWKB_ESTATE);
    assert_contains(bwkb_error(kb), "ship it in AI/");
    bwkb_close(kb);
    assert_int_equal(list_files(NULL, "g/write", "", 0), 0);
}

#define ground_test(test) cmocka_unit_test_setup(test, clear_g)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ground_test(all_three_folders_are_read_and_only_one_is_written),
        ground_test(games_that_come_back_in_a_shipped_database_count_once),
        ground_test(some_games_of_a_round_merge_the_last_one_and_all_remember_it),
        ground_test(an_upload_that_arrives_after_200_others_loses_nothing),
        ground_test(thirty_games_from_one_read_folder_lose_nothing),
        ground_test(a_crash_leaves_the_last_checkpoint),
        ground_test(games_can_share_one_folder_at_once),
        ground_test(forked_processes_play_different_games),
        ground_test(a_clock_that_jumps_loses_no_game),
        ground_test(a_choice_draws_on_the_earlier_rounds),
        ground_test(any_bytes_are_a_name),
        ground_test(a_slow_upload_arrives_after_200_others),
        ground_test(thirty_parallel_games_follow_70_in_turn),
        ground_test(emptying_an_old_archive_loses_no_late_upload),
        ground_test(games_of_one_second_keep_their_order),
        ground_test(only_games_are_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
