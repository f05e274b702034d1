/* One side of a report: its events, and what the engine has derived from them. All of these need an
 * open transaction. */
#ifndef KB_STORE_VIEWPOINT_H
#define KB_STORE_VIEWPOINT_H

#include "bwkb/infer.h"
#include "bwkb/map.h"
#include "bwkb/memory.h"
#include "bwkb/rules.h"
#include "store/store.h"

/* Adds `side` of the report that went to `added`, and gives its number. */
INTERNAL int32_t viewpoint_add(int64_t *out, struct store *store, const struct added_report *added,
                               const bwkb_report *report, int32_t side);
INTERNAL int32_t viewpoint_add_events(struct store *store, int64_t viewpoint,
                                      const bwkb_event *events, int32_t count);

struct viewpoint_summary {
    int64_t stamp;
    int32_t enemy_race; /* as played */
    int32_t watched;    /* the last frame at which an enemy was seen, or BWKB_UNSET */
    bwkb_economy economy;
};

/* The Nth of an item was started in the frames `after` to `by`. */
struct viewpoint_timing {
    const bwkb_known *known;
    int32_t nth, after, by;
};

/* Drops the rows that were derived before. The functions below add the new ones. */
INTERNAL int32_t viewpoint_start_deriving(struct store *store, int64_t viewpoint,
                                          struct viewpoint_summary summary);
INTERNAL int32_t viewpoint_add_unit(struct store *store, int64_t viewpoint, int32_t slot,
                                    const bwkb_unit *unit);
INTERNAL int32_t viewpoint_add_timing(struct store *store, int64_t viewpoint,
                                      struct viewpoint_timing timing);
INTERNAL int32_t viewpoint_add_base(struct store *store, int64_t viewpoint, const bwkb_base *base);
/* A tactic is left out unless it was advised at some time. */
INTERNAL int32_t viewpoint_add_verdict(struct store *store, int64_t viewpoint,
                                       const bwkb_rule *rule, const bwkb_verdict *verdict);
/* Completes the verdict of a tactic that is still advised. */
INTERNAL int32_t viewpoint_add_advice(struct store *store, int64_t viewpoint,
                                      const bwkb_advice *advice);
/* Comes after them all. */
INTERNAL int32_t viewpoint_end_deriving(struct store *store, int64_t viewpoint);

#endif
