/* Plays the real games under BWKB_SHARED from each side, and shows the answers beside the truth. */
#ifndef TESTS_GAMES_SIDES_H
#define TESTS_GAMES_SIDES_H

#include "games/truth.h"

/* A side's game at a frame for which the truth has a census: every 240, and the last. */
struct side {
    const char *name;
    int32_t game_number; /* both sides of a game share it */
    int32_t frame;
    bwkb *kb;
    bwkb_game *game;
    struct real_truth *truth;
};

typedef void side_visitor(const struct side *side, void *context);

/* Gives the number of sides. A trace that is refused ends the program. */
int32_t sides_visit(bwkb *kb, side_visitor *visit, void *context);

struct verdict {
    int64_t claims, false_claims;
};

/* Checks all that is said to be certain, and prints what is false. `verdict` is a struct verdict.
 */
void side_check(const struct side *side, void *verdict);

#endif
