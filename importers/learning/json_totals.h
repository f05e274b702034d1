/* Totals in JSON, for bots that keep one for each opening beside one for all their games. */
#ifndef IMPORTERS_LEARNING_JSON_TOTALS_H
#define IMPORTERS_LEARNING_JSON_TOTALS_H

#include "importers/json.h"
#include "importers/learning/learning.h"

struct json_totals {
    struct learning_file *file;
    int64_t wins, losses; /* of the openings so far */
};

/* Each reads an object with "wins" and "losses", and gives false after input_fail(). */
bool json_totals_add(struct json_totals *totals, const char *key, const char *opening,
                     json_t *record);
/* Adds the games of the overall `record` that no opening accounts for. */
bool json_totals_add_rest(struct json_totals *totals, const char *key, json_t *record);

#endif
