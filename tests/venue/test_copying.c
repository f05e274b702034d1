/* Each venue's way of copying the folders, over 10 rounds of 20 opponents. The folder "server" is
 * the bot's at the venue, and "client" is where a game is played. */
#include "venue/ground.h"

enum { ROUNDS = 10, OPPONENTS = 20, MOST_GAMES = 2 * ROUNDS * OPPONENTS, CRASH_EVERY = 11 };

struct season {
    int64_t ended[MOST_GAMES];
    int32_t started, ended_count;
    int32_t against[OPPONENTS];
};

static int begin_season(void **state)
{
    clear_ground("server");
    clear_ground("client");
    *state = calloc(1, sizeof(struct season));
    return *state == NULL;
}

static int end_season(void **state)
{
    free(*state);
    return 0;
}

static const char *name_of(int32_t opponent)
{
    return text_of("Bot %d", (int)opponent);
}

/* Some games crash after a checkpoint. Gives whether this one ended. */
static bool play(struct season *season, int32_t opponent, int32_t remembered)
{
    int64_t time = NOON + 600 * season->started++;
    bwkb *kb = open_ground("client");
    bwkb_game *game = start_saved_game(kb, name_of(opponent), time);
    if (remembered != BWKB_UNSET)
        assert_int_equal(games_remembered(game, false), remembered);
    choose_opening(game, "pool");
    see_at(kb, game, 6000, 1, "Dragoon");
    bool ends = season->started % CRASH_EVERY != 0;
    assert_ok(kb, ends ? bwkb_game_end(game, BWKB_WIN) : bwkb_checkpoint(game));
    assert_int_equal(bwkb_warning_count(kb), 0);
    bwkb_game_free(game);
    bwkb_close(kb);
    if (ends)
        season->ended[season->ended_count++] = time;
    season->against[opponent] += ends;
    return ends;
}

static void check_season(const struct season *season, const char *ground)
{
    bwkb *kb = open_ground(ground);
    assert_games(kb, season->ended, season->ended_count);
    assert_int_equal(bwkb_warning_count(kb), 0);
    bwkb_close(kb);
}

/* Every game of a round starts from the same read/. Their uploads arrive in any order. */
static void play_round_in_parallel(struct season *season, int32_t games_each, int32_t round)
{
    int32_t before[OPPONENTS];
    int32_t games = games_each * OPPONENTS;
    memcpy(before, season->against, sizeof before);
    for (int32_t i = 0; i < games; i++) {
        int32_t opponent = (7 * i + 3 * round) % OPPONENTS;
        clear_folder("client/write");
        play(season, opponent, before[opponent]);
        copy_folder("client/write", "server/write");
    }
    copy_folder("server/write", "client/read");
}

static void aiide_copies_once_a_round(void **state)
{
    for (int32_t round = 0; round < ROUNDS; round++)
        play_round_in_parallel(*state, 1, round);
    check_season(*state, "server");
}

static void games_against_one_opponent_overlap(void **state)
{
    for (int32_t round = 0; round < ROUNDS / 2; round++)
        play_round_in_parallel(*state, 2, round);
    check_season(*state, "server");
    assert_int_equal(list_files(NULL, "server/write", "parallel", 0), 1);
}

/* write/ stays full, and read/ is behind it. */
static void sscait_keeps_write(void **state)
{
    struct season *season = *state;
    for (int32_t i = 0; i < ROUNDS * OPPONENTS; i++) {
        if (i % 15 == 14)
            copy_folder("client/write", "client/read");
        play(season, i % OPPONENTS, season->against[i % OPPONENTS]);
    }
    check_season(season, "client");
    assert_int_equal(list_files(NULL, "client/write", "parallel", 0), 0);
}

/* write/ starts empty, and is thrown away after a timeout. */
static void basil_copies_after_each_game(void **state)
{
    struct season *season = *state;
    for (int32_t i = 0; i < ROUNDS * OPPONENTS; i++) {
        int32_t opponent = i % OPPONENTS;
        if (play(season, opponent, season->against[opponent]) || i % 2)
            copy_folder("client/write", "client/read");
        clear_folder("client/write");
    }
    check_season(season, "client");
    assert_int_equal(list_files(NULL, "client/read", "parallel", 0), 0);
}

/* With plain sc-docker, one game's old archive lands after many later games. */
static void a_slow_game_overwrites_nothing(void **state)
{
    struct season *season = *state;
    clear_folder("slow");
    for (int32_t i = 0; i < 18; i++) {
        play(season, 0, BWKB_UNSET);
        copy_folder("client/write", i == 2 ? "slow" : "client/read");
        clear_folder("client/write");
    }
    copy_folder("slow", "client/read");
    play(season, 0, season->against[0]);
    check_season(season, "client");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(aiide_copies_once_a_round, begin_season, end_season),
        cmocka_unit_test_setup_teardown(games_against_one_opponent_overlap, begin_season,
                                        end_season),
        cmocka_unit_test_setup_teardown(sscait_keeps_write, begin_season, end_season),
        cmocka_unit_test_setup_teardown(basil_copies_after_each_game, begin_season, end_season),
        cmocka_unit_test_setup_teardown(a_slow_game_overwrites_nothing, begin_season, end_season),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
