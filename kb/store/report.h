/* Checking and writing reports and tallies. */
#ifndef KB_STORE_REPORT_H
#define KB_STORE_REPORT_H

#include "store/report_row.h"
#include "store/transaction.h"

/* A `sequence` that puts a game after those of the same players and second. */
enum { SEQUENCE_NEXT = -2 };

/* Where a report went. `turned` is 1 if its side 0 is its pair's side 1. */
struct added_report {
    int64_t row;
    bool is_new;
    int32_t turned;
    int64_t recency;
};

/* Checks a report, and makes its row. `event_sides` has a bit for each side of `report` for which
 * the caller will add a viewpoint. */
INTERNAL int32_t report_prepare(struct report_row *out, const struct transaction *transaction,
                                const bwkb_report *report, int32_t event_sides);
/* Writes such a row, unless the store has one that says the same. */
INTERNAL int32_t report_insert(struct added_report *out, struct transaction *transaction,
                               struct report_row *row);
INTERNAL int32_t tally_insert(struct transaction *transaction, const bwkb_tally *tally);

#endif
