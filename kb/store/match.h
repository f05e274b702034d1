/* The fixed rule that links the reports of two players into games. It speaks no SQL, and its
 * outcome depends only on the set of reports. docs/storage.md states it in words. */
#ifndef KB_STORE_MATCH_H
#define KB_STORE_MATCH_H

#include "base/internal.h"

/* The values of the table `term`. */
enum doubt {
    DOUBT_NONE,
    DOUBT_SEVERAL,
    DOUBT_WEAK,
    DOUBT_MAP,
    DOUBT_LENGTH,
    DOUBT_TIME,
    DOUBT_BLIND
};

/* A report, with its sides in the order of the two players. */
struct claim {
    int64_t row, part_of, time;
    uint64_t identity; /* shared by the revisions of one report */
    uint64_t writer;   /* a hash of its format and author: one writer never repeats a game */
    uint64_t digest;
    const char *map; /* a key from map_key_of(), or NULL */
    int32_t time_error, frames, frames_error, sequence;
    int8_t origin, winner, ending, race[2];
    int8_t event_sides;
    int8_t author; /* the player that wrote it, if its origin is a player's own */
    bool turned;   /* its pair's side 0 is the second player */

    /* The outcome. */
    int32_t clock_offset; /* seconds that were taken off `time` */
    int8_t doubt;
    int32_t doubted; /* the other claim, or NONE */
    int32_t game;    /* the index of the first claim of its game */
    bool superseded; /* by a better revision */
};

/* Sorts the claims, and gives each its outcome. Gives false if memory ran out. */
INTERNAL bool match_claims(struct claim *claims, int32_t count, bool named);

/* Orders the claims of one game, the most trusted first. */
INTERNAL int claim_compare_trust(const struct claim *a, const struct claim *b);

#endif
