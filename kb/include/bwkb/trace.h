/* Writing a game as a trace: JSON Lines that `bwkb analyze` and `bwkb import` read. */
#ifndef BWKB_TRACE_H
#define BWKB_TRACE_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Gives the trace of a game with these events, which are in order of frames and all of one size.
 *  It ends at `last_frame` with `result`; with BWKB_UNSET for the result it has no end line.
 *  Allocates. The text lives until the next trace is made on this handle. */
BWKB_API int32_t bwkb_trace_format(const char **out, bwkb *kb, const bwkb_start *start,
                                   const bwkb_event *events, int32_t count, int32_t last_frame,
                                   int32_t result);

/** Writes the events of bwkb_game_events() as a trace, during or after the game, and with
 *  BWKB_GAME_MOVES how units moved. The file appears whole or not at all, by way of `path` with
 *  ".tmp" added. Writes to the disk. */
BWKB_API int32_t bwkb_game_write_trace(bwkb_game *game, const char *path);

#ifdef __cplusplus
}
#endif
#endif
