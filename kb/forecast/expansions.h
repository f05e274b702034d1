/* Where the enemy expanded next in past games on this map. */
#ifndef KB_FORECAST_EXPANSIONS_H
#define KB_FORECAST_EXPANSIONS_H

#include "forecast/history.h"

struct expansion_site {
    int32_t x, y;
    bool is_free, is_enemy_main;
};

/* Adds to `votes`, for each site, the past games in which it was the first of the free ones that
 * the enemy took from the same main. Old games fade, and other opponents' count for little. */
INTERNAL void expansion_votes(double *votes, const struct history *history,
                              const struct expansion_site *sites, int32_t count);

#endif
