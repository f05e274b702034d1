#include "tournament/season.h"

enum { CRASH_EVERY = 11 };

int begin_season(void **state)
{
    clear_ground("server");
    clear_ground("client");
    *state = calloc(1, sizeof(struct season));
    return *state == NULL;
}

int end_season(void **state)
{
    free(*state);
    return 0;
}

static const char *name_of(int32_t opponent)
{
    return text_of("Bot %d", (int)opponent);
}

bool play_in_season(struct season *season, int32_t opponent, int32_t remembered)
{
    int64_t time = NOON + 60 * (int64_t)season->started++;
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

void check_season(const struct season *season, const char *ground)
{
    bwkb *kb = open_ground(ground);
    assert_games(kb, season->ended, season->ended_count);
    assert_int_equal(bwkb_warning_count(kb), 0);
    bwkb_close(kb);
}

void play_round_in_parallel(struct season *season, int32_t games_each, int32_t round)
{
    int32_t before[OPPONENTS];
    int32_t games = games_each * OPPONENTS;
    memcpy(before, season->against, sizeof before);
    for (int32_t i = 0; i < games; i++) {
        int32_t opponent = (7 * i + 3 * round) % OPPONENTS;
        clear_folder("client/write");
        play_in_season(season, opponent, before[opponent]);
        copy_folder("client/write", "server/write");
    }
    copy_folder("server/write", "client/read");
}
