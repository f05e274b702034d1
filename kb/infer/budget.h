/* What the enemy can afford: the best economy of its race, less what we saw it spend. */
#ifndef KB_INFER_BUDGET_H
#define KB_INFER_BUDGET_H

#include "infer/tree.h"

/* What the budget has charged for one item. */
struct charges {
    int32_t count;
    int32_t first, second;             /* the frames from which two finished ones were */
    int32_t rising_from, rising_until; /* around the times for which unfinished ones were */
};

struct budget {
    bool stale;
    int32_t race; /* that it was drawn up for, or NONE */
    bool holds;   /* false if they have more than any melee game allows, or the race is not known */
    int32_t spare[MINING_STEPS];
    struct budget_item {
        struct charges charges;
        uint32_t earliest_of; /* the version that `earliest` was worked out for */
        struct frame_bounds earliest;
    } * items;
    uint32_t version;         /* counts changes of `spare` and the charges */
    struct charges *charging; /* room to work in, by item */
};

/* The earliest frames for an item of a race that the enemy has or may have, if it makes it itself.
 */
INTERNAL struct frame_bounds budget_earliest(struct inference *inference, int32_t item);

/* Whether they can have started `makers` of `item` by `frame`, each in a maker of its own. */
INTERNAL bool budget_allows(struct inference *inference, int32_t item, int32_t makers,
                            int32_t frame);

/* The earliest frame at which they can cast `tech`, whatever they were seen to spend or with that
 * taken into account. BWKB_NEVER if the facts give it no single user. */
INTERNAL int32_t budget_earliest_cast(struct inference *inference, int32_t tech,
                                      bool with_spending);

/* The money that is left at `frame`, which is below MINING_FRAMES, for units of `item` once its
 * requirements are paid. The units of it that were seen are not charged. */
INTERNAL int32_t budget_for_units(struct inference *inference, int32_t item, int32_t frame);

/* The best economy for the race of `item`, or NULL if money sets no bound. */
INTERNAL const struct best_economy *budget_economy(struct inference *inference, int32_t item);

#endif
