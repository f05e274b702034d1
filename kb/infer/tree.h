/* The tech tree with its exceptions worked in. It is built once and never changes. */
#ifndef KB_INFER_TREE_H
#define KB_INFER_TREE_H

#include "infer/infer.h"
#include "infer/mining.h"

/* Something that was finished when the item was started. */
struct requirement {
    int32_t item;
    int32_t link; /* a BWKB_LINK_ value */
};

/* Fields that name another thing hold its item index, or NONE. */
struct tree_node {
    struct requirement *requirements;
    int32_t requirement_count;
    int32_t race;   /* of the tree that it belongs to, or NONE */
    int32_t source; /* what makes it or morphs into it */
    int32_t minerals, gas, frames;
    int32_t least_frames;                   /* from its start until it can read as finished, */
    int32_t quick_maker;                    /* if this form of its source makes it, */
    int32_t usual_frames;                   /* and otherwise */
    int32_t earliest_start, earliest_ready; /* for a player of its race */
    int32_t at_once;     /* of a building: how many units it can train side by side */
    int32_t makes_in;    /* of a building's form: the frames that it takes for any unit, or 0 */
    int32_t start_count; /* how many its race starts with */
    int32_t sole_user;   /* of a tech */
    int32_t next_form;   /* a list of a type and then its forms */
    int32_t merges_into; /* what several of it morph into together */
    int32_t energy_upgrade, taken_from;
    int32_t new_id_after; /* of a worker: the building whose cancel gives it back under a new id */
    struct item_list needs, shows, brings;
    struct item_list sources; /* any one of them fired this bullet, or became this unit */
    bool morphed;             /* it keeps the id of its source, */
    bool stands_in;           /* and still counts as one */
    bool used_up;             /* it morphs into something that does not stand in for it */
    bool is_free, done_at_start, worker, capturable, ownerless;
    bool made_directly; /* it is a form, but its source can be made in this form from the start */
    bool only_made_directly; /* and never changes into it */
    bool shows_when_done;    /* it looks like its source while it morphs */
    bool starts_at_full_hp, salvageable;
    bool free_twin; /* a finished one makes a second, which costs and requires nothing */
    bool scenery;   /* nobody owns it */
};

/* A sighting's flag that shows an item. */
struct state_rule {
    uint32_t flag, unless;
    const char *word;               /* for `flag` */
    int32_t owner;                  /* the race for which it holds, or NONE for all */
    struct item_list units, except; /* no `units` means all */
    int32_t shows;
};

/* What an estimate of income adds up. Each has a weight for every race and resource. */
enum income_term {
    INCOME_FRAMES,           /* since the start of the game */
    INCOME_LATE_FRAMES,      /* since `income_grows_at` */
    INCOME_EXPANSION_FRAMES, /* since each of their later depots was due */
    INCOME_SPENT,
    INCOME_TERMS
};
enum resource { RESOURCE_MINERALS, RESOURCE_GAS, RESOURCES };

struct tech_tree {
    const struct facts *facts;
    struct tree_node *nodes; /* by item */
    int32_t *order;          /* of the tree's items: requirements first, but for workers */
    struct state_rule *states;
    int32_t state_count;
    int32_t power, capture, copy;      /* items, or NONE */
    struct item_list copies;           /* the types that can be copied without an original */
    bool capture_ends;                 /* the unit goes back, and leaves the captor nothing */
    int32_t boost_race, boost_percent; /* whose buildings can work so much faster */
    int32_t slack;
    int32_t copy_delay; /* for so long after the first possible copy, units still prove producers */
    struct mining mining;
    int32_t head_start;    /* frames of work that a refinery or an add-on may show at its start */
    int32_t cancel_refund; /* the percentage of a building's price that a cancel gives back */
    int32_t longest_morph; /* the most types that one sighting can show a unit to have been */
    bool hit_point_clock;
    bool never_paused[FACTS_RACES];
    int32_t income_grows_at;
    double income_weights[FACTS_RACES][RESOURCES][INCOME_TERMS];
    struct arena arena;
};

/* Reads the facts' `inference` section into a tree whose nodes hold their defaults. */
INTERNAL int32_t tech_tree_read_exceptions(struct tech_tree *tree, struct error *error);

/* Whether it is the same unit as its source in another mode, as a sieged tank is. */
static inline bool tree_is_form(const struct tree_node *node)
{
    return node->stands_in && node->is_free;
}

/* By build times alone. */
static inline struct frame_bounds tree_earliest(const struct tree_node *node)
{
    return (struct frame_bounds){node->start_count ? 0 : node->earliest_start,
                                 node->earliest_ready};
}

/* What a requirement means for a player of `race`. Gas is shared between a player's trees, and
 * came first from the player's own. */
static inline int32_t tree_required_item(const struct tech_tree *tree,
                                         struct requirement requirement, int32_t race)
{
    bool own_gas = requirement.link == BWKB_LINK_GAS && facts_is_race(tree->facts, race) &&
                   tree->facts->races[race].refinery != NONE;
    return own_gas ? tree->facts->races[race].refinery : requirement.item;
}

#endif
