/* A replay's lobby, its map and the commands that bear on build orders and on the winner. Nothing
 * is stored.
 *
 *     struct replay replay;
 *     struct replay_duel duel;
 *     if (replay_read(&replay, input) && replay_find_duel(&duel, &replay) == NULL)
 *         replay_report(&report, kb, &replay, &duel, input);   see report.h
 *     replay_free(&replay);
 */
#ifndef IMPORTERS_REPLAY_REPLAY_H
#define IMPORTERS_REPLAY_REPLAY_H

#include <bwkb/bwkb.h>

#include "importers/replay/commands.h"
#include "importers/replay/map.h"

struct replay {
    char map_name[REPLAY_TEXT_BYTES];
    struct replay_map map;
    int32_t frames;
    uint32_t seed;
    int64_t time;      /* Unix seconds, or BWKB_UNSET */
    bool map_settings; /* the game type "use map settings" */
    bool lacks_map;    /* The file ends before its map does. */
    int player_count;
    struct replay_player players[REPLAY_SLOTS]; /* the named slots in order, observers included */
};

/* Gives false after input_fail(). Free the replay either way. */
bool replay_read(struct replay *replay, struct input *input);
void replay_free(struct replay *replay);

struct replay_duel {
    const struct replay_player *players[2];
    int32_t result; /* the likely one for players[0], or BWKB_NO_RESULT */
};

/* Finds the two who played. Gives NULL, or else why this is no duel, in words that live for ever.
 */
const char *replay_find_duel(struct replay_duel *out, const struct replay *replay);

#endif
