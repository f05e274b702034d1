/* A game's terrain, threats, units and bases at one frame, as JSON and as a picture of that. */
#ifndef CLI_THREAT_MAP_H
#define CLI_THREAT_MAP_H

#include <bwkb/bwkb.h>
#include <jansson.h>
#include <stdio.h>

/* A layer of damage, or BWKB_UNSET. */
int32_t threat_layer_named(const char *name);

/* docs/threats.md has the keys. Gives NULL with the cause in bwkb_error(). */
json_t *threat_map_of(bwkb *kb, bwkb_game *game, int32_t layer, int32_t margin);

/* Writes SVG. */
void threat_map_draw(FILE *out, const json_t *map);

#endif
