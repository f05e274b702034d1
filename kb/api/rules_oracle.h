/* Lets rules ask the parts of the engine that they do not depend on. */
#ifndef KB_API_RULES_ORACLE_H
#define KB_API_RULES_ORACLE_H

#include "api/handles.h"
#include "rules/world.h"

INTERNAL struct oracle oracle_of_game(bwkb_game *game);

#endif
