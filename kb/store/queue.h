/* Bare results wait here, and go in sorted. In the order of their file each would land on another
 * page of a large index, and a million would cost far more than ten times a hundred thousand. */
#ifndef KB_STORE_QUEUE_H
#define KB_STORE_QUEUE_H

#include "store/report.h"

/* All zeroes is an empty queue. */
struct report_queue {
    ARRAY(struct report_row) rows;
    ARRAY(struct queue_place) places;
    struct arena arena;
    size_t text_bytes;
};

/* Prepares a report and inserts it. One without events goes to the transaction's queue if it has
 * one, and then `out` says that it is not new. */
INTERNAL int32_t report_add(struct added_report *out, struct transaction *transaction,
                            const bwkb_report *report, int32_t event_sides);
/* Writes the reports in the transaction's queue, if it has one. */
INTERNAL int32_t queue_flush(struct transaction *transaction);
INTERNAL void queue_free(struct report_queue *queue);

#endif
