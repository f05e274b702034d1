/* What the readers of official results share. */
#ifndef IMPORTERS_TOURNAMENT_OFFICIAL_H
#define IMPORTERS_TOURNAMENT_OFFICIAL_H

#include "importers/format.h"

enum { NO_SIDE = BWKB_UNSET, OFFICIAL_KEY_BYTES = 128 };

/* An empty official report. Files of one tournament that name its games alike share `key_format`.
 */
bwkb_report official_report(const char *key_format);

/* Sets the result for a winning side, or for NO_SIDE. */
void official_winner(bwkb_report *report, int side);

/* Sets the time from one that was taken at the end, at most `longest` seconds after the start. */
void official_end_time(bwkb_report *report, struct moment end, int32_t longest);

/* Checks the names, and adds the report with its sides in the order of those, so that it is the
 * same whichever player a file puts first. */
bool official_add(struct import *import, struct input *input, bwkb_report report);

struct map_stem {
    char text[48];
};

/* What all spellings of a map share, for keys: "(4)Circuit_Breaker.scx" gives "circuitbreaker". */
struct map_stem map_stem(const char *map);

#endif
