/* Plain figures from our earlier games against this opponent.
 *
 * bwkb_game_start() has read those games, the newest 1,000 at most, so no call touches the disk or
 * allocates. Each looks at the newest `last_games` of them, which is at least 1, or at all of them
 * with BWKB_UNSET. The game that is being played is not among them. */
#ifndef BWKB_PAST_H
#define BWKB_PAST_H

#include "bwkb/forecast.h"

#ifdef __cplusplus
extern "C" {
#endif

/** One number across past games. While `count` is 0, the four figures are BWKB_UNSET. */
typedef struct bwkb_past {
    uint32_t size;
    int32_t games;            /**< How many games were looked at. */
    int32_t count;            /**< How many of them have the number. */
    uint32_t reserved;        /**< Always 0. */
    double least, most, mean; /**< Over the games that have the number. */
    double last;              /**< From the newest game that has it. */
} bwkb_past;

/** Our results. Games without a result are left out. */
typedef struct bwkb_record {
    uint32_t size;
    int32_t games, wins, losses, draws;
} bwkb_record;

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_past_init(bwkb_past *out, uint32_t size);
BWKB_API void bwkb_record_init(bwkb_record *out, uint32_t size);

/** Gives the value that each game last gave to bwkb_set_value() under this name, in any letter
 *  case. A name that was never set is no error: `count` is then 0. */
BWKB_API int32_t bwkb_past_value(bwkb_past *out, bwkb_game *game, const char *name,
                                 int32_t last_games);

/** Gives the frame by which the enemy had certainly started `subject` in each game. Only games
 *  that were stored with their sightings are looked at, the newest 200 at most. Fails as
 *  bwkb_forecast_timing() does. */
BWKB_API int32_t bwkb_past_timing(bwkb_past *out, bwkb_game *game, const bwkb_subject *subject,
                                  int32_t last_games);

/** Gives our wins, losses and draws. Totals from a learning file that lists no games are older
 *  than all games, and count only if `last_games` has room for all of them. */
BWKB_API int32_t bwkb_past_record(bwkb_record *out, bwkb_game *game, int32_t last_games);

#ifdef __cplusplus
}
#endif
#endif
