/* Who played in a replay and who is likely to have won. The file states neither. */
#include "importers/replay/replay.h"

/* An observer in an ordinary slot has 50 minerals and may spend them, or even mine a little. */
enum { OBSERVER_MOST_ORDERS = 10, PLAYER_TIMES_BUSIER = 5 };

static bool only_watches(const struct replay *replay, const struct replay_player *player)
{
    if (replay->player_count == 2)
        return false;
    size_t busiest = 0;
    int humans = 0;
    for (int i = 0; i < replay->player_count; i++) {
        humans += !replay->players[i].computer;
        if (replay->players[i].command_count > busiest)
            busiest = replay->players[i].command_count;
    }
    if (player->computer) /* Maps with slots for observers keep one to run their triggers. */
        return replay->map_settings && humans >= 2;
    return player->command_count <= OBSERVER_MOST_ORDERS &&
           player->command_count * PLAYER_TIMES_BUSIER < busiest;
}

/* The first to leave lost. The saver's own leaving ends the file, and so is not in it. */
static int32_t likely_result(const struct replay_player *first, const struct replay_player *second)
{
    if (first->computer || second->computer)
        return BWKB_NO_RESULT; /* A computer never leaves, not even when it is beaten. */
    if (first->leaving && second->leaving)
        return first->leaving < second->leaving ? BWKB_LOSS : BWKB_WIN;
    if (first->leaving || second->leaving)
        return first->leaving ? BWKB_LOSS : BWKB_WIN;
    if (first->saver != second->saver)
        return first->saver ? BWKB_LOSS : BWKB_WIN;
    return BWKB_NO_RESULT;
}

const char *replay_find_duel(struct replay_duel *out, const struct replay *replay)
{
    int count = 0;
    for (int i = 0; i < replay->player_count; i++) {
        if (only_watches(replay, &replay->players[i]))
            continue;
        if (count == 2)
            return "a team game";
        out->players[count++] = &replay->players[i];
    }
    if (count < 2)
        return "a replay without an opponent";
    out->result = likely_result(out->players[0], out->players[1]);
    return NULL;
}
