/* What is believed of a decision's options, as the commands print it. */
#ifndef CLI_ESTIMATE_JSON_H
#define CLI_ESTIMATE_JSON_H

#include <bwkb/bwkb.h>
#include <jansson.h>

/* A row for each option of the game's latest choice; `names` are those that it was given. */
json_t *json_estimates(bwkb_game *game, const char *const *names);

#endif
