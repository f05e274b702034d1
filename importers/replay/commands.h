/* A replay's players, and their commands. */
#ifndef IMPORTERS_REPLAY_COMMANDS_H
#define IMPORTERS_REPLAY_COMMANDS_H

#include "importers/replay/bytes.h"
#include "importers/replay/container.h"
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
    int32_t race;
    uint32_t slot; /* in the lobby, which decides the start location */
    uint32_t id;   /* as commands name it */
    bool computer; /* the game's own AI, which leaves no commands */
    int leaving;   /* 1 for the first to leave, and so on; 0 if none is recorded */
    bool saver;    /* known only if someone chatted */
    struct replay_command *commands;
    size_t command_count, command_capacity;
};

/* Hands each player its commands. Gives the frame of the last one; see input_error(). */
int32_t replay_read_commands(struct replay_player *players, int player_count, struct bytes stream,
                             struct input *input);

#endif
