/* What the enemy is playing, as JSON and as a table. */
#ifndef CLI_BUILD_JSON_H
#define CLI_BUILD_JSON_H

#include <bwkb/bwkb.h>
#include <jansson.h>

/* For each slot its best answer with the runners-up, or null. */
json_t *json_build(bwkb_game *game);

void print_build(const json_t *build);

#endif
