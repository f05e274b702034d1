/* Uploads are shuffled, delayed, repeated, cut short and dropped, and games are killed. No game
 * whose upload has arrived may be lost. Usage: tournament_uploads [GAMES [SEED [KIND]]] */
#include "base/system.h"
#include "support/random.h"
#include "tournament/ground.h"

enum { OPPONENTS = 7, MOST_GAMES = 20000, SLOWEST = 200 };

struct copying {
    int32_t round;    /* games between two copies to read/, or 0 if uploads go straight there */
    int32_t parallel; /* an upload usually arrives within so many games */
    bool keeps_write; /* a game finds earlier games' files in write/ */
    bool stays_local; /* write/ is the only copy that is sure to last */
};

struct upload {
    int32_t due; /* the game after which it arrives, or NONE */
    bool has_ended, has_arrived, is_in_read;
};

static int32_t games = 60;
static struct random chance = {1};
static struct upload uploads[MOST_GAMES];

static bool one_in(int32_t count)
{
    return random_below(&chance, count) == 0;
}

static const char *upload_folder(int32_t game)
{
    return text_of("upload %d", (int)game);
}

/* Most games go without a history, which is slow to load and changes no file. */
static bwkb_game *start_numbered(bwkb *kb, int32_t number)
{
    uint32_t flags = one_in(1 + games / 20) ? 0 : BWKB_GAME_NO_HISTORY;
    bwkb_game *game =
        start_at(kb, text_of("Bot %d", (int)(number % OPPONENTS)), NOON + number, flags);
    int32_t expected = 0;
    for (int32_t i = number % OPPONENTS; i < number && !flags; i += OPPONENTS)
        expected += uploads[i].has_ended && uploads[i].is_in_read;
    assert_in_range(games_remembered(game, false), min32(expected, 1000), number / OPPONENTS);
    return game;
}

static void play_numbered(bwkb *kb, int32_t number)
{
    bwkb_game *game = start_numbered(kb, number);
    choose_opening(game, "pool");
    if (one_in(8))
        assert_ok(kb, bwkb_checkpoint(game));
    for (int32_t unit = 1; unit <= 20; unit++)
        see_at(kb, game, 6000 + unit, unit, "Dragoon");
    uploads[number] = (struct upload){.has_ended = !one_in(12)};
    if (uploads[number].has_ended)
        assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    else
        write_scratch(text_of("run/write/partial-%016x.tmp", (unsigned)number), "SQLite");
    for (int32_t i = 0; i < bwkb_warning_count(kb); i++)
        assert_contains(bwkb_warning_at(kb, i), "near the 100 MB");
    bwkb_game_free(game);
}

/* Sending what read/ has already would take most of the test's time, so it is done seldom. */
static void copy_write_to(const char *folder)
{
    struct folder_entry *files = NULL;
    bool sends_all = one_in(16);
    for (int32_t i = list_files(&files, "run/write", "", 0) - 1; i >= 0; i--) {
        int64_t bytes = 0;
        bool is_folder = false;
        const char *copy = scratch_path(text_of("run/read/%s", files[i].name));
        bool is_known = system_stat(&bytes, &is_folder, copy) && bytes == files[i].bytes;
        if (!is_known || sends_all)
            copy_file(files[i].path, scratch_path(text_of("%s/%s", folder, files[i].name)));
        if (is_known && bytes == 0)
            assert_true(system_remove(files[i].path));
    }
}

static void send_upload(const struct copying *copying, int32_t number)
{
    clear_folder(upload_folder(number));
    copy_write_to(upload_folder(number));
    if (!copying->keeps_write)
        clear_folder("run/write");
    int32_t delay = random_below(&chance, one_in(15) ? SLOWEST : copying->parallel);
    uploads[number].due = one_in(20) ? NONE : number + delay;
    uploads[number].has_arrived = uploads[number].is_in_read = copying->stays_local;
}

static void deliver(const struct copying *copying, int32_t number, int32_t now)
{
    struct upload *upload = &uploads[number];
    struct folder_entry *files = NULL;
    bool is_cut = one_in(15);
    for (int32_t i = is_cut ? list_files(&files, upload_folder(number), "", 0) : 0; i > 0; i--) {
        if (one_in(2))
            assert_true(system_remove(files[i - 1].path));
    }
    copy_folder(upload_folder(number), copying->round ? "server" : "run/read");
    upload->has_arrived |=
        list_files(NULL, upload_folder(number), text_of("game-%d-", NOON + (int)number), 1) > 0;
    upload->is_in_read |= upload->has_arrived && !copying->round;
    upload->due = one_in(8) ? now + 1 + random_below(&chance, SLOWEST) : NONE;
    if (upload->due == NONE)
        clear_folder(upload_folder(number));
}

static void end_round(const struct copying *copying, int32_t played)
{
    copy_folder("server", "run/read");
    if (copying->keeps_write && !copying->stays_local) {
        clear_folder("run/write");
        copy_folder("server", "run/write");
    }
    clear_folder("server"); /* It stands for what has arrived since the last round. */
    for (int32_t i = 0; i < played; i++)
        uploads[i].is_in_read = uploads[i].has_arrived;
}

static void check_games(int32_t played)
{
    static bool found[MOST_GAMES];
    memset(found, 0, sizeof found);
    int32_t count = 0;
    bwkb *kb = open_ground("run");
    assert_ok(kb, bwkb_select(&count, kb, NULL));
    for (int32_t i = 0; i < count; i++) {
        bwkb_report game = {.size = sizeof game};
        assert_ok(kb, bwkb_selected_at(&game, kb, i));
        assert_in_range(game.time, NOON, NOON + played - 1);
        assert_false(found[game.time - NOON]);
        found[game.time - NOON] = game.result == BWKB_WIN;
    }
    assert_int_equal(bwkb_warning_count(kb), 0);
    bwkb_close(kb);
    for (int32_t i = 0; i < played; i++) {
        if (uploads[i].has_ended && uploads[i].is_in_read && !found[i])
            fail_msg("game %d of %d is lost", (int)i, (int)played);
    }
}

static void play_tournament(struct copying copying)
{
    clear_ground("run");
    clear_folder("server");
    /* A handle keeps nothing between games, so one can play them all. */
    bwkb *kb = open_small_ground("run", 100 * 1000 + 300 * (int64_t)games,
                                 400 * 1000 + 1000 * (int64_t)games);
    for (int32_t now = 0; now < games + SLOWEST; now++) {
        int32_t played = min32(now + 1, games);
        if (now < games) {
            play_numbered(kb, now);
            send_upload(&copying, now);
        }
        int32_t first = random_below(&chance, played);
        for (int32_t i = 0; i < played; i++) {
            if (uploads[(first + i) % played].due == now)
                deliver(&copying, (first + i) % played, now);
        }
        bool is_last = now + 1 == games + SLOWEST;
        if (copying.round && (is_last || (now < games && (now + 1) % copying.round == 0)))
            end_round(&copying, played);
        if (is_last || now == games / 2 || now == games)
            check_games(played);
    }
    bwkb_close(kb);
    print_message("%d files, %d of them not empty, with %.1f MB\n",
                  (int)list_files(NULL, "run/read", "", 0),
                  (int)list_files(NULL, "run/read", "", 1), (double)folder_bytes("run/read") / 1e6);
}

static void aiide_copies_once_a_round(void **state)
{
    (void)state;
    play_tournament((struct copying){.round = 14, .parallel = 6});
}

static void basil_copies_after_each_game(void **state)
{
    (void)state;
    play_tournament((struct copying){.parallel = 1});
}

static void sscait_keeps_write(void **state)
{
    (void)state;
    play_tournament((struct copying){.round = 2, .parallel = 1, .keeps_write = true});
}

static void sc_docker_plays_games_in_parallel(void **state)
{
    (void)state;
    play_tournament((struct copying){.parallel = 12});
}

static void at_home_write_is_seldom_copied(void **state)
{
    (void)state;
    play_tournament(
        (struct copying){.round = 60, .parallel = 1, .keeps_write = true, .stays_local = true});
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aiide_copies_once_a_round),
        cmocka_unit_test(basil_copies_after_each_game),
        cmocka_unit_test(sscait_keeps_write),
        cmocka_unit_test(sc_docker_plays_games_in_parallel),
        cmocka_unit_test(at_home_write_is_seldom_copied),
    };
    games = argc > 1 ? clamp32((int32_t)strtol(argv[1], NULL, 10), 1, MOST_GAMES) : games;
    chance.state = argc > 2 ? strtoull(argv[2], NULL, 10) : chance.state;
    cmocka_set_test_filter(argc > 3 ? argv[3] : NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
