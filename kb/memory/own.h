/* What the bot says about itself: its units, its research and the values that it sets. */
#ifndef KB_MEMORY_OWN_H
#define KB_MEMORY_OWN_H

#include "bwkb/game.h"
#include "facts/facts.h"

enum { OWN_MAX_VALUES = 256 };

/* Of a tech or an upgrade's level, each number is 0 or 1. */
struct own_count {
    int32_t done, under_way;
};

struct own_value {
    const char *name;
    double value;
};

struct own {
    struct own_count *counts; /* by item */
    struct own_value values[OWN_MAX_VALUES];
    int32_t value_count;
    int32_t changes;
};

/* Each gives whether anything changed. The name must outlive `own`. */
INTERNAL bool own_set_count(struct own *own, const struct facts *facts, int32_t item, int32_t done,
                            int32_t under_way);
INTERNAL bool own_set_value(struct own *own, const char *name, double value);

/* The index of a value, which never changes, or NONE. */
INTERNAL int32_t own_find_value(const struct own *own, const char *name);

#endif
