/* Playing a report's events through the same calls as a live game. */
#ifndef KB_REPLAY_H
#define KB_REPLAY_H

#include "base/handles.h"

/* Copies and checks a caller's report, which may be of another version's size. */
INTERNAL int32_t report_from_caller(bwkb_report *out, bwkb *kb, const bwkb_report *report);
/* The same goes for its events. */
INTERNAL bwkb_event report_event_at(const bwkb_report *report, int32_t side, int32_t index);

/* As bwkb_play(), for a report that has been checked. Only with `lender` is terrain borrowed. */
INTERNAL int32_t play_report(bwkb_game **out, bwkb *kb, const bwkb_report *report, int32_t side,
                             int32_t frame, struct store *lender);

/* What the game's map shares with others, as in store/terrain.h. A game that has only a part of its
 * terrain gives BWKB_UNSET, and so neither lends nor borrows. */
INTERNAL int64_t resources_of_game(const bwkb_game *game);

#endif
