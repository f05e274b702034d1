/* What the formats of the BASIL ladder share. */
#ifndef IMPORTERS_TOURNAMENT_BASIL_H
#define IMPORTERS_TOURNAMENT_BASIL_H

#include <jansson.h>

#include "importers/tournament/official.h"

/* The ladder stops a game after 30 real minutes, and records it a little later. */
enum { BASIL_LONGEST_GAME = 35 * 60 };

/* Its frame counts are whole seconds, and the lesser of the two clients'. */
enum { BASIL_FRAMES_ERROR = 2 * BWKB_FRAMES_PER_SECOND };

/* Gives a report the key that every file with the game's hash gives it. The map must be set. */
void basil_key(bwkb_report *report, char key[OFFICIAL_KEY_BYTES], const char *hash);

/* Reads a time that is written in hexadecimal units of `unit` seconds. */
bool basil_hex_time(struct moment *out, const char *text, int32_t unit);

/* The item of `list` at an index that counts from `first`, or NULL. */
json_t *basil_item(const json_t *list, int32_t index, int32_t first);

#endif
