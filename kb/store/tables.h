/* What the files of the store share among themselves. */
#ifndef KB_STORE_TABLES_H
#define KB_STORE_TABLES_H

#include "store/store.h"

enum { LIVE_SOURCE = 1, COMBINED_REVISION = -1, DRAWN = 2 };

/* The condition of the index report_telling. */
#define TELLING_REPORT "(event_sides > 0 OR opening0 IS NOT NULL OR opening1 IS NOT NULL)"

/* The verdicts and bases that a history reads. */
#define HISTORY_VERDICT "state = 1"
#define HISTORY_BASE "(taken_at IS NOT NULL OR roles & 1)" /* BWKB_BASE_ENEMY_MAIN */

/* A row of the table `report`, with the pair's sides. */
struct report_row {
    bwkb_report report;
    int64_t pair, digest, source;
    unsigned char hash[HASH_BYTES];
    int32_t revision, event_sides, first_side;
};

/* What every row calls an item, whichever facts are loaded. */
static inline int32_t item_row_id(int32_t kind, int32_t type, int32_t level)
{
    return kind * 65536 + type * 16 + max32(level, 1);
}

/* The index into the facts of such an id, or NONE. */
static inline int32_t item_of_row_id(const struct facts *facts, int32_t id)
{
    int32_t first = facts_item(facts, id / 65536, id % 65536 / 16);
    return id % 16 == 1 ? first : facts_level(facts, first, id % 16);
}

static inline bool origin_is_own(int32_t origin)
{
    return origin == BWKB_FROM_BOT || origin == BWKB_FROM_CHECKPOINT ||
           origin == BWKB_FROM_LEARNING_FILE;
}

/* The result for `side`, from the column `winner`. */
static inline int32_t result_for_side(int32_t winner, int32_t side)
{
    if (winner == BWKB_UNSET)
        return BWKB_NO_RESULT;
    if (winner == DRAWN)
        return BWKB_DRAW;
    return winner == side ? BWKB_WIN : BWKB_LOSS;
}

static inline int32_t turn_side_bits(int32_t bits, int32_t turned)
{
    return turned ? (bits & 1) << 1 | (bits >> 1 & 1) : bits;
}

/* Gives the new row's number, or BWKB_UNSET if its hash and revision are taken. */
INTERNAL int32_t report_row_write(int64_t *out, struct store *store, const struct report_row *row);
/* With `resolved`, players and map are given by their main names. Text goes to `arena`. */
INTERNAL int32_t report_row_read(struct report_row *out, struct store *store, int64_t id,
                                 bool resolved, struct arena *arena);

/* report.c. Adds a report that has been checked and identified. */
INTERNAL int32_t report_insert(struct added_report *out, struct store *store,
                               struct report_row *row);

/* queue.c. Such reports of the open source, until they are flushed or dropped. */
INTERNAL int32_t queue_add(struct store *store, const struct report_row *row);
INTERNAL int32_t queue_flush(struct store *store);
INTERNAL void queue_drop(struct store *store);

/* pairs.c. Finds or adds the pair of two names in byte order. The pointer lives until the next. */
INTERNAL int32_t pair_touch(struct touched_pair **out, struct store *store, const char *name0,
                            const char *name1);
/* Has the pairs whose names a query gives linked again. */
INTERNAL int32_t pairs_touch_all(struct store *store, struct rows *rows);
/* Brings the games and totals of every touched pair up to date. */
INTERNAL int32_t pairs_settle(struct store *store);

/* relink.c. Links all reports between two players, and counts the wins of each and the draws. */
INTERNAL int32_t relink_players(int32_t outcomes[3], struct store *store,
                                const char *const players[2]);

/* select.c. Reads the columns LISTED_COLUMNS. */
#define LISTED_COLUMNS(viewpoint) "r.id, s.side, " viewpoint ", r.time, r.sequence, r.hash "
INTERNAL struct listed listed_read(struct rows *rows);
/* For qsort, oldest first, of whatever starts with a `struct listed`. */
INTERNAL int listed_compare(const void *first, const void *second);

/* viewpoint.c */
INTERNAL int32_t viewpoint_read_events(struct reading *out, struct store *store, int64_t viewpoint,
                                       int32_t side);

/* alias.c. Works out the aliases of a kind again, after its declarations have changed. */
INTERNAL int32_t aliases_apply(struct store *store, int32_t kind);
/* Gives the main name of a player or map, in `arena`. */
INTERNAL int32_t alias_resolve(const char **out, struct store *store, int32_t kind,
                               const char *name, struct arena *arena);

/* seal.c */
INTERNAL void seal_write(unsigned char *bytes, size_t length);
/* Gives false if the seal is broken. Where there is none, `*out` is 0. */
INTERNAL bool seal_read(uint32_t *out, const unsigned char *bytes, size_t length);

#endif
