/* Whole games of "Us" with three openings, saved in the knowledge base, and what it then chooses.
 */
#ifndef TESTS_LEARN_MEETING_H
#define TESTS_LEARN_MEETING_H

#include "support/test.h"

enum { RUSH, MACRO, DROP, OPENING_COUNT };
extern const char *const openings[OPENING_COUNT];

struct meeting {
    const char *enemy, *map, *plan;
    int32_t enemy_race;
    uint64_t seed;
};

extern const struct meeting skynet;

/* Each game starts an hour after the one before. */
bwkb_game *meet(bwkb *kb, struct meeting meeting);
/* Ends, saves and frees the game. */
void part_with(bwkb *kb, bwkb_game *game, bool won);
/* Plays an opening once for each 'W' or 'L'. */
void play_opening(bwkb *kb, struct meeting meeting, int32_t opening, const char *results);

struct pick {
    int32_t choice;
    bwkb_estimate of[OPENING_COUNT];
};

bwkb_decision opening_decision(void);
/* Each chooses in a game that is not saved. */
struct pick pick_with(bwkb *kb, struct meeting meeting, bwkb_decision decision);
struct pick pick_opening(bwkb *kb, struct meeting meeting);

#endif
