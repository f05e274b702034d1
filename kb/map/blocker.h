/* Where a blocker does the most harm to a depot. */
#ifndef KB_MAP_BLOCKER_H
#define KB_MAP_BLOCKER_H

#include "map/survey.h"

/* `depot` and `blocker` are items. Gives false if the base has no known resources or the blocker
 * fits nowhere on the depot's place. */
INTERNAL bool blocker_find(bwkb_block *out, const struct survey *survey, int32_t base,
                           int32_t depot, int32_t blocker);

#endif
