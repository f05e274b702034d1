/* The pairs of players that a transaction writes to, and their totals. */
#ifndef KB_STORE_PAIRS_H
#define KB_STORE_PAIRS_H

#include "store/names.h"
#include "store/relink.h"

struct touched_pair {
    int64_t id;      /* or 0 if it has to be looked up */
    int64_t serial;  /* of the last write to it */
    int32_t writer;  /* the format and author of its reports, as an index in `formats` */
    bool simple;     /* it is new, and its reports are distinct games of one writer */
    bool has_extras; /* openings or tallies */
    bool settled;    /* its games and totals are up to date */
    int32_t reports, outcomes[3]; /* while it is simple; wins of each side, and draws */
};

struct pairs {
    struct store *store;
    struct name_set keys, formats;
    ARRAY(struct touched_pair) touched; /* by index in `keys` */
    int64_t serial;                     /* counts writes */
    struct link_counts linked;
};

/* Finds or adds the pair of two names in byte order. The pointer lives until the next. */
INTERNAL int32_t pairs_touch(struct touched_pair **out, struct pairs *pairs, const char *name0,
                             const char *name1);
/* Has the pairs whose names a query gives linked again. */
INTERNAL int32_t pairs_touch_all(struct pairs *pairs, struct rows rows);
/* The same for those with a doubtful report, which a later version may be able to place. */
INTERNAL int32_t pairs_touch_doubtful(struct pairs *pairs);
/* Works out the aliases of a kind again, and has the pairs that this changes linked again. */
INTERNAL int32_t pairs_apply_aliases(struct pairs *pairs, int32_t kind);
/* Brings the games and totals of every touched pair up to date. */
INTERNAL int32_t pairs_settle(struct pairs *pairs);
/* Forgets what it knew of the pairs that were written to after `serial`, as a rollback needs. */
INTERNAL void pairs_forget_after(struct pairs *pairs, int64_t serial);
INTERNAL void pairs_free(struct pairs *pairs);

#endif
