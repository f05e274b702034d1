/* Plays a stored game again, and notes what was known, estimated and advised at each time. */
#ifndef CLI_REPORT_PLAYBACK_H
#define CLI_REPORT_PLAYBACK_H

#include <bwkb/bwkb.h>

#include "cli/report/tables.h"

struct stored_side {
    const char *game, *player, *opponent;
    bool orders;         /* The events are the opponent's orders, and not what the player saw. */
    const json_t *plans; /* Each `plan` with the `frame` that recognised it, the earliest first. */
};

/* Writes an object of tables, or null for a game that can no longer be played. */
void write_playback(struct table_writer *writer, bwkb *kb, const struct stored_side *side);

#endif
