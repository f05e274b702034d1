/* Deduces the roles that the bot did not give: the enemy's main, both naturals, and islands. */
#ifndef KB_MAP_ROLES_H
#define KB_MAP_ROLES_H

#include "map/survey.h"

/* Until this frame, a start location where the enemy builds is the one where it started. */
enum { EARLY_BUILDING_FRAMES = 5 * 60 * BWKB_FRAMES_PER_SECOND };

INTERNAL void deduce_roles(struct survey *survey);

#endif
