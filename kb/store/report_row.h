/* A report as a row of the table `report`, with the sides of its pair of players. */
#ifndef KB_STORE_REPORT_ROW_H
#define KB_STORE_REPORT_ROW_H

#include "store/database.h"

enum {
    COMBINED_REVISION = -1, /* of the row that stands for a game with several reports */
    DRAWN = 2,              /* in the column `winner` */
    GAME_ID_BYTES = 8       /* of the hash, which the views show in hex */
};

/* The column `flags` has a byte of flags, and then one for each side: 0, or 1 plus the race that
 * the side played where it is not the race picked. */
enum { PLAYED_RACE_BITS = 8, PLAYED_RACE_MASK = 255 };

/* The decision whose choice is a report's opening. */
#define OPENING_DECISION "opening"

#define LAST_REPORT_TIME INT64_C(253402300799) /* the end of the year 9999 */

struct report_row {
    bwkb_report report;
    int64_t pair, digest, source;
    unsigned char hash[HASH_BYTES];
    int32_t revision, event_sides, first_side;
};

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

INTERNAL bwkb_report report_defaults(void);
/* Swaps its two sides. */
INTERNAL void report_turn(bwkb_report *report);

INTERNAL uint32_t stored_flags(const bwkb_report *report);
/* Gives the new row's number, or BWKB_UNSET if its hash and revision are taken. */
INTERNAL int32_t report_row_write(int64_t *out, struct store *store, const struct report_row *row);
/* With `main_names`, aliases of the players and the map are resolved. Text goes to `arena`. */
INTERNAL int32_t report_row_read(struct report_row *out, struct store *store, int64_t id,
                                 bool main_names, struct arena *arena);

#endif
