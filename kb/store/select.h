/* Listing stored games, and reading them back. */
#ifndef KB_STORE_SELECT_H
#define KB_STORE_SELECT_H

#include "store/viewpoint.h"

/* A game, a report or a viewpoint in a list, with what orders it. */
struct listed {
    int64_t row, time;
    int64_t viewpoint; /* or BWKB_UNSET */
    uint64_t hash;
    int32_t sequence, side;
};

/* A list, oldest first, and the last report that was read from it. All zeroes is an empty one. */
struct selection {
    int32_t what; /* a BWKB_SELECT_ value */
    ARRAY(struct listed) rows;
    bwkb_report report;
    struct event_list sides[2];
    struct arena arena;
};

INTERNAL int32_t select_games(struct selection *out, struct store *store,
                              const bwkb_selection *wanted);
/* Lists the viewpoints that can be derived again: all, or those with another stamp or terrain. */
INTERNAL int32_t select_stale(struct selection *out, struct store *store, int64_t stamp, bool all);
/* Lists those that would now borrow another terrain than they were derived with. */
INTERNAL int32_t select_borrowers(struct selection *out, struct store *store);
/* Fills `selection->report`. */
INTERNAL int32_t selection_read(struct selection *selection, struct store *store, int32_t index);
INTERNAL void selection_free(struct selection *selection);

/* Reads six columns: the report, the side, the viewpoint, the time, the sequence and the hash. */
INTERNAL struct listed listed_read(struct rows *rows);
/* For qsort, oldest first, of whatever starts with a `struct listed`. */
INTERNAL int listed_compare(const void *first, const void *second);

#endif
