/* What SSCAIT's API and its season tables share. */
#ifndef IMPORTERS_TOURNAMENT_SSCAIT_H
#define IMPORTERS_TOURNAMENT_SSCAIT_H

#include "importers/tournament/official.h"

/* Completes a report that has its players, host first, and adds it. `note` may be NULL. */
bool sscait_add(struct import *import, struct input *input, bwkb_report report, const char *result,
                const char *note, const char *time);

#endif
