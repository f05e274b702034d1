/* Finds the bases that the bot did not give, from the resources. */
#ifndef KB_MAP_BASE_FINDER_H
#define KB_MAP_BASE_FINDER_H

#include "map/survey.h"

/* Replaces the bases that were found before. One that is found again keeps its id. */
INTERNAL int32_t find_bases(struct survey *survey, struct error *error);

#endif
