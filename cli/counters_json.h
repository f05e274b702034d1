/* The units that beat the enemy's army, as JSON and as a table. */
#ifndef CLI_COUNTERS_JSON_H
#define CLI_COUNTERS_JSON_H

#include <bwkb/bwkb.h>
#include <jansson.h>

/* An array with the best first. It is empty if the army cannot be estimated. */
json_t *json_counters(bwkb *kb, bwkb_game *game);

/* Prints the best few, or nothing if there are none. */
void print_counters(const json_t *counters);

#endif
