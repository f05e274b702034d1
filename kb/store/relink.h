/* Applies the linking rule to two players' reports, and writes the games that it gives. */
#ifndef KB_STORE_RELINK_H
#define KB_STORE_RELINK_H

#include "store/database.h"

/* What linking has made of the reports in the rows above `last_old_report`. */
struct link_counts {
    int64_t last_old_report;
    int32_t added, corrected, doubtful; /* as in bwkb_changes */
};

/* Also counts the wins of each player and the draws. */
INTERNAL int32_t relink_players(int32_t outcomes[3], struct link_counts *counts,
                                struct store *store, const char *const players[2]);

#endif
