/* All that a game knows at its current frame, as JSON and as tables. */
#ifndef CLI_KNOWLEDGE_H
#define CLI_KNOWLEDGE_H

#include <bwkb/bwkb.h>
#include <jansson.h>

json_t *knowledge_of(bwkb *kb, bwkb_game *game);
/* Its `bases` alone. */
json_t *surveyed_bases(bwkb_game *game);
void print_knowledge(const json_t *knowledge);

#endif
