/* The estimate of the enemy's army, as JSON and as a table. */
#ifndef CLI_ARMY_JSON_H
#define CLI_ARMY_JSON_H

#include <bwkb/bwkb.h>
#include <jansson.h>

/* The army at the game's current frame, or null if the facts have no priors. */
json_t *json_army(bwkb *kb, bwkb_game *game);

/* Prints the totals and the types that the army is likely to hold; for null, nothing. */
void print_army(const json_t *army);

#endif
