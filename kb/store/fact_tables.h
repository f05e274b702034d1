/* The facts as tables, so that views can show names. */
#ifndef KB_STORE_FACT_TABLES_H
#define KB_STORE_FACT_TABLES_H

#include "facts/facts.h"
#include "store/sql.h"

enum { IDS_PER_KIND = 65536, IDS_PER_TYPE = 16 };

/* What every row calls an item, whichever facts are loaded. */
static inline int32_t item_row_id(int32_t kind, int32_t type, int32_t level)
{
    return kind * IDS_PER_KIND + type * IDS_PER_TYPE + max32(level, 1);
}

/* The index into the facts of such an id, or NONE. */
static inline int32_t item_of_row_id(const struct facts *facts, int32_t id)
{
    int32_t first = facts_item(facts, id / IDS_PER_KIND, id % IDS_PER_KIND / IDS_PER_TYPE);
    return id % IDS_PER_TYPE == 1 ? first : facts_level(facts, first, id % IDS_PER_TYPE);
}

/* Writes the tables unless they hold these facts. Needs an open transaction. */
INTERNAL int32_t fact_tables_update(struct sql *sql, const struct facts *facts);

#endif
