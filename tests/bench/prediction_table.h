/* A timing table in memory, and the database that its rows make. */
#ifndef TESTS_BENCH_PREDICTION_TABLE_H
#define TESTS_BENCH_PREDICTION_TABLE_H

#include "base/array.h"
#include "importers/timing/table.h"

/* Constants are chosen on the first TUNING_TABLES alone, and only the others are scored. */
enum { TABLES = 9, TUNING_TABLES = 3 };
extern const char *const table_names[TABLES];

struct table {
    struct timing_table file;
    ARRAY(struct timing_row) rows; /* without copies and empty ones */
};

/* Exits with the handle's message unless the call succeeded. */
void need_ok(const bwkb *kb, int32_t status);

bwkb *open_memory_kb(void);

/* Gives false, after saying so, if the file is absent; exits if it is bad. */
bool table_load(struct table *table, const char *name);
void table_free(struct table *table);

/* Starts a game against the table's player. */
bwkb_game *table_start_game(const struct table *table, bwkb *kb, uint32_t flags);

static inline bool row_in_fold(const struct timing_row *row, uint64_t fold, uint64_t folds)
{
    return row->hash % folds == fold;
}

/* Opens a database in memory that holds the rows outside one fold, as an import stores them. */
bwkb *table_store_others(const struct table *table, uint64_t fold, uint64_t folds);

#endif
