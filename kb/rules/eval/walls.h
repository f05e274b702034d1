/* Remembers whether the enemy's buildings close a base, since finding out is slow. */
#ifndef KB_RULES_EVAL_WALLS_H
#define KB_RULES_EVAL_WALLS_H

#include "map/survey.h"
#include "rules/eval/sighting_log.h"

enum { WALLS_KEPT = 16 };

struct known_wall {
    int32_t base, item;
    uint64_t fingerprint; /* of the map, and of the buildings around the entrances */
    bool closed;
};

/* All zeroes is empty. */
struct walls {
    struct known_wall at[WALLS_KEPT];
    int32_t count;
};

/* Whether they close the base to the unit type `item`. Gives false if no entrance is known. */
INTERNAL bool walls_ask(bool *out, struct walls *walls, const struct sighting_log *sightings,
                        struct survey *survey, int32_t base, int32_t item);

#endif
