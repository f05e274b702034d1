/* The rows that the engine derives from a viewpoint's events. All need an open transaction. */
#ifndef KB_STORE_DERIVED_H
#define KB_STORE_DERIVED_H

#include "bwkb/bwkb.h"
#include "store/database.h"
#include "store/names.h"

/* The viewpoint whose rows are being written. */
struct derived_rows {
    struct sql *sql;
    int64_t viewpoint;
};

struct derived_totals {
    int64_t stamp;
    int32_t enemy_race; /* as played */
    int32_t watched;    /* the last frame at which an enemy was seen, or BWKB_UNSET */
    bwkb_economy economy;
    bool own_rules;                      /* rules beside the shipped ones were loaded */
    int64_t resources, borrowed_terrain; /* as in store/terrain.h, or BWKB_UNSET */
};

/* The Nth of an item was started in the frames `after` to `by`. */
struct derived_timing {
    const bwkb_known *known;
    int32_t nth, after, by;
};

/* Drops the rows that were derived before. The functions below add the new ones. */
INTERNAL int32_t derived_clear(struct derived_rows to);
INTERNAL int32_t derived_add_unit(struct derived_rows to, int32_t slot, const bwkb_unit *unit);
INTERNAL int32_t derived_add_timing(struct derived_rows to, struct derived_timing timing);
INTERNAL int32_t derived_add_base(struct derived_rows to, const bwkb_base *base);
/* A tactic is left out unless it was advised at some time. */
INTERNAL int32_t derived_add_verdict(struct derived_rows to, const bwkb_rule *rule,
                                     const bwkb_verdict *verdict);
/* Completes the verdict of a tactic that is still advised. */
INTERNAL int32_t derived_add_advice(struct derived_rows to, const bwkb_advice *advice);
INTERNAL int32_t derived_add_build(struct derived_rows to, const bwkb_build *build);
/* Comes after them all. */
INTERNAL int32_t derived_finish(struct derived_rows to, const struct derived_totals *totals);

/* Adds the names of the rules that the rows hold, and gives whether any were the user's own. */
INTERNAL int32_t derived_rules(struct name_set *names, bool *own_rules, struct derived_rows of);
/* Counts the viewpoints that have another stamp, but no events to derive them from again. */
INTERNAL int32_t derived_count_outdated(int64_t *out, struct store *store, int64_t stamp);

#endif
