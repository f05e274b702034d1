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

#include "importers/replay/container.h"
#include "importers/replay/map.h"
#include "importers/replay/text.h"

enum { REPLAY_MAX_COMMANDS = 500000 }; /* of the kinds below, for each player */

enum replay_verb {
    REPLAY_BUILD,
    REPLAY_PLACE_EXIT, /* the second end of a nydus canal, which is free */
    REPLAY_TRAIN,      /* also a unit's or a building's morph */
    REPLAY_MERGE_ARCHON,
    REPLAY_MERGE_DARK_ARCHON,
    REPLAY_RESEARCH,
    REPLAY_UPGRADE,
    REPLAY_CANCEL_BUILDING
};

struct replay_command {
    enum replay_verb verb;
    int32_t frame;
    int32_t type;           /* BWAPI's id, unchecked */
    int32_t tile_x, tile_y; /* a building's top left */
    uint32_t selection;     /* equal for the same selected units; 0 if they are not known */
};

struct replay_player {
    char name[REPLAY_TEXT_BYTES];
    int32_t race, team;
    uint32_t slot; /* in the lobby, which decides the start location */
    uint32_t id;   /* as commands name it */
    bool computer; /* the game's own AI, which leaves no commands */
    int leaving;   /* 1 for the first to leave, and so on; 0 if none is recorded */
    bool saver;    /* known only if someone chatted */
    struct replay_command *commands;
    size_t command_count, command_capacity;
};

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
