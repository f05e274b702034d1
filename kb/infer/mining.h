/* The best economy that a player of each race can have in the first minutes of a game. Later it has
 * grown too large to rule anything out. Money is counted in minerals, and gas as the minerals that
 * its workers would have mined instead. */
#ifndef KB_INFER_MINING_H
#define KB_INFER_MINING_H

#include "facts/facts.h"

/* Step N holds the frames from N * MINING_STEP on. Its figures are those of its last frame. */
enum { MINING_STEP = 48, MINING_STEPS = 240, MINING_FRAMES = MINING_STEP * MINING_STEPS };

struct best_economy {
    /* For all but workers, depots, and the supply for workers beyond the first provider that is
     * bought. Those are already paid for, as far as they have brought a profit. */
    int32_t money[MINING_STEPS];
    int32_t
        depot_loss[MINING_STEPS];  /* the part of a new depot's price that it cannot have earned */
    int32_t workers[MINING_STEPS]; /* that can have been started, with the starting ones */
    int32_t larvae[MINING_STEPS];  /* that can have been used */
    int32_t supply_room;           /* of the starting units and the first provider */
    double supply_price;           /* of each further point; supply is doubled */
};

struct mining {
    double mineral_rate,
        gas_rate; /* the most for one worker in a frame; 0 if the facts do not say */
    int32_t larva_frames, larva_stock;
    int32_t supply_limit;       /* doubled, or 0 for none */
    struct best_economy *races; /* by race; NULL without the rates */
};

/* Reads the map `mining` of the facts' `inference` section. */
INTERNAL int32_t mining_load(struct mining *mining, struct arena *arena, const struct facts *facts,
                             struct error *error);

static inline int32_t mining_price(const struct mining *mining, int32_t minerals, int32_t gas)
{
    return minerals + (gas ? (int32_t)(gas * mining->mineral_rate / mining->gas_rate) : 0);
}

#endif
