/* Real games for inference: what can be shown to the engine, and what the player really ordered. */
#ifndef TESTS_TOOL_SUPPORT_REAL_BUILDS_H
#define TESTS_TOOL_SUPPORT_REAL_BUILDS_H

#include "base/random.h"
#include "bwkb/game.h"
#include "facts/facts.h"

enum real_source { REAL_TABLES, REAL_REPLAYS, REAL_TRACES, REAL_SOURCES };

extern const char *const real_source_names[REAL_SOURCES];

struct real_build {
    const char *path;
    int64_t place; /* a table's line, or a replay's player */
    int32_t race;
    const bwkb_event *events; /* orders, or a trace's sightings */
    int32_t count;
    /* By item: the frame of the first order, BWKB_NEVER if there was none, and NONE for starting
     * units and for what the source does not record. */
    int32_t first_order[FACTS_MAX_ITEMS];
};

typedef void real_build_visitor(bwkb *kb, const struct real_build *build, void *context);

/* Visits the builds under BWKB_SHARED, and gives how many there were. */
int32_t real_builds_visit(bwkb *kb, enum real_source source, real_build_visitor *visit,
                          void *context);

/* Plays a build with each event hidden by that chance. `shown` gets, by item, what was not. */
bwkb_game *real_build_play(bwkb *kb, const struct real_build *build, double hidden,
                           struct random *random, bool shown[FACTS_MAX_ITEMS]);

#endif
