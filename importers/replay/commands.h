/* The stream of commands in a replay. */
#ifndef IMPORTERS_REPLAY_COMMANDS_H
#define IMPORTERS_REPLAY_COMMANDS_H

#include "importers/replay/bytes.h"
#include "importers/replay/replay.h"

/* Hands each player of the lobby its commands, and sets the replay's length to the frame of the
 * last one. Gives false after input_fail(). */
bool replay_read_commands(struct replay *replay, struct bytes stream, struct input *input);

#endif
