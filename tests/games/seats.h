/* Plays the real games under BWKB_SHARED from each seat, and shows the answers beside the truth. */
#ifndef TESTS_GAMES_SEATS_H
#define TESTS_GAMES_SEATS_H

#include "games/truth.h"

/* A seat's game at a frame for which the truth has a census: every 240, and the last. */
struct seat {
    const char *name;
    int32_t game_number; /* both seats of a game share it */
    int32_t frame;
    bwkb *kb;
    bwkb_game *game;
    struct real_truth *truth;
};

typedef void seat_visitor(const struct seat *seat, void *context);

/* Gives the number of seats. A trace that is refused ends the program. */
int32_t seats_visit(bwkb *kb, seat_visitor *visit, void *context);

struct verdict {
    int64_t claims, false_claims;
};

/* Checks all that is said to be certain, and prints what is false. `verdict` is a struct verdict.
 */
void seat_check(const struct seat *seat, void *verdict);

#endif
