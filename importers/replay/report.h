/* A duel in a replay, as a report with the events of both sides. */
#ifndef IMPORTERS_REPLAY_REPORT_H
#define IMPORTERS_REPLAY_REPORT_H

#include "importers/replay/replay.h"

/* A side's events are the map as that player had it, and then the other player's orders. The
 * report points into the replay. Gives false after input_fail(). Free the report either way. */
bool replay_report(bwkb_report *out, bwkb *kb, const struct replay *replay,
                   const struct replay_duel *duel, struct input *input);
void replay_report_free(bwkb_report *report);

#endif
