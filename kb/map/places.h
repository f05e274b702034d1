/* Ranks places on the map. The scores are guesses, unlike the survey that they rest on. */
#ifndef KB_MAP_PLACES_H
#define KB_MAP_PLACES_H

#include "map/survey.h"

enum { MAX_RANKED_PLACES = 64 };

/* Best first. */
struct ranking {
    bwkb_place at[MAX_RANKED_PLACES];
    int32_t count;
};

/* Whether the enemy could still expand there. */
INTERNAL bool places_is_free(const struct survey *survey, int32_t base);

/* `habits` holds, for each base, in how many past games it was the next one. */
INTERNAL void places_rank_expansions(struct ranking *ranking, const struct survey *survey,
                                     const double *habits);
INTERNAL void places_rank_scouting(struct ranking *ranking, const struct survey *survey,
                                   const double *habits, int32_t frame);
INTERNAL void places_rank_last_buildings(struct ranking *ranking, const struct survey *survey,
                                         int32_t frame);

#endif
