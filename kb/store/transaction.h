/* A write to a store. Its end links the reports that it added into games. */
#ifndef KB_STORE_TRANSACTION_H
#define KB_STORE_TRANSACTION_H

#include "store/pairs.h"

/* A status for the two ends below that is no error: a dry run, or a file that is taken back. */
enum { DISCARDED = 1 };

/* A row of the table `source`: the file that reports come from. */
struct source_row {
    int64_t id;
    const char *path, *format;
};

struct write_counts {
    int64_t stored; /* rows that name a source */
    int32_t offered, tallies_added, tallies_known;
};

struct transaction {
    struct store *store;
    struct pairs pairs;
    struct write_counts counts;
    struct source_row source;
    bool lost_a_report;         /* one could not be written */
    struct report_queue *queue; /* where bare results wait, or NULL to write them at once */
};

struct savepoint {
    struct write_counts counts;
    int64_t serial;
};

/* After a failure there is nothing to end. */
INTERNAL int32_t transaction_begin(struct transaction *out, struct store *store);
/* A `status` that is not BWKB_OK rolls back, and is given back. */
INTERNAL int32_t transaction_end(struct transaction *transaction, int32_t status);
/* Fails if SQLite has rolled the transaction back by itself, as after a full disk. */
INTERNAL int32_t transaction_check(const struct transaction *transaction);

/* The same for a part of a transaction. Parts nest. */
INTERNAL int32_t savepoint_begin(struct savepoint *out, struct transaction *transaction);
INTERNAL int32_t savepoint_end(const struct savepoint *savepoint, struct transaction *transaction,
                               int32_t status);

/* The source of the games that are played into a database. */
INTERNAL struct source_row live_source(void);

#endif
