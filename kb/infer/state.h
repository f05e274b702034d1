/* The inference of one game. Events that tell something new are logged as clues. The conclusions
 * are drawn from them a frame at a time: first who owns what (ownership.c), then what that proves
 * (proofs.c, bounds.c). So the order of events within a frame does not matter. */
#ifndef KB_INFER_STATE_H
#define KB_INFER_STATE_H

#include "infer/budget.h"

enum clue_kind { CLUE_UNIT, CLUE_TAKEN_BY_THEM, CLUE_TAKEN_BY_US, CLUE_USE, CLUE_ORDER };

struct evidence {
    enum clue_kind kind;
    int32_t frame, item;
    int32_t slot, id;   /* of its unit, or NONE */
    int32_t started_by; /* of its unit */
    uint32_t flags;
    bool extra_energy; /* more than the type holds without an upgrade */
};

/* The last clue about a unit, by which a routine sighting is found to be no news. */
struct last_clue {
    int32_t item, frame;
    int32_t started_by; /* the best of this type so far */
    bool extra_energy, unfinished;
    bool fake;       /* some clue, early or late, showed a hallucination */
    bool we_held_it; /* at some time, by a capture */
};

/* What has been concluded about a unit. All zeroes is one that was not met yet. */
struct suspect {
    bool met;
    bool taken;                     /* it is, or may be, one that the enemy captured, */
    int32_t taken_as;               /* as this type */
    int32_t item, frame;            /* of its last sighting */
    int32_t instances;              /* the first of its list */
    bool doubted;                   /* it was taken for a possible hallucination, */
    int32_t doubted_as, doubted_at; /* first as this type and in this frame */
};

/* One unit's time as one type, or one order. Lists hold an index + 1, and end with 0. */
struct instance {
    int32_t item, slot;
    int32_t first_seen;
    int32_t shown_at; /* its last clue as this very type, or NONE */
    int32_t started_by, done_by;
    /* One id may hide several tries, as a geyser's does several refineries. This bounds the last,
     * which `done_after` is about. */
    int32_t last_started_by;
    int32_t done_after; /* it was not yet finished at this frame; 0 if there is none */
    int32_t left_by;    /* when it had become another type, or BWKB_NEVER */
    int32_t next_of_item, next_of_unit;
    bool made;
    bool went_back; /* it left for the type that it was made from, as a cancel makes it */
};

struct instance_list {
    int32_t first, last, count;
};

struct proof {
    int32_t link, because;
    int32_t frame, id; /* of the event that brought it */
};

struct bound {
    int32_t started_by, done_by;
    struct proof proof; /* of `started_by` */
};

/* The units that came out of a type needed so many of it at once, at some frame until `by`. */
struct producer_need {
    int32_t count, by;
};

struct conclusion {
    struct bound had;  /* however they came by it */
    struct bound made; /* by themselves, which alone proves its requirements */
    int32_t first_seen, known_at;
    struct instance_list units, orders;
    int32_t dated_back; /* the most by which one of `units` was started before it was first seen */
    int32_t needed_after, needed_by; /* a finished one stood at some frame between these */
    int32_t work, worked_by;         /* frames spent on the units that came out of it */
    int32_t lead, by_any_way;        /* scratch of bounds_any_of() */
    struct producer_need need;       /* kept by production_need(), */
    int32_t need_of;                 /* for so many settled clues */
    bool made_units;
    bool stale;               /* `made` is tighter than its requirements know */
    bool may_be_taken;        /* they may have one that they did not make, */
    bool may_be_taken_unseen; /* and under any id */
    bool makeable;            /* the captures that we know of let them make it */
};

struct inference {
    const struct tech_tree *tree;
    const struct memory *memory;
    const struct own *own;
    int32_t self_race, given_race;
    int32_t copies_from; /* no game has a hallucination before this frame */

    /* What was noted. */
    ARRAY(struct evidence) clues;
    ARRAY(struct last_clue) last_clues; /* by slot */
    struct item_notes {
        bool used;
        int32_t merged_at;  /* when the last of what it merges into showed, or NONE */
        int32_t we_started; /* when we started those under way, or NONE */
        bool we_reported;   /* the bot has said how many it has */
    } * notes;              /* by item */
    int32_t instance_room;  /* the most that the clues can need */

    /* What was concluded from the first `settled` clues. */
    int32_t settled;
    bool refuted; /* by a unit that turned out to be a hallucination */
    int32_t race; /* or NONE */
    bool we_took[FACTS_RACES];
    bool captures_unreported, any_stale;
    struct conclusion *items;
    ARRAY(struct suspect) suspects; /* by slot */
    ARRAY(struct instance) instances;

    /* Room for questions. */
    struct budget budget;
    ARRAY(int32_t) frames;
    struct missing_step *steps, *kept_steps;
    int32_t kept_step_count;
    char reason[1024];
    int32_t *step_of_item;
    struct arena arena;
};

static inline const struct instance *instance_at(const struct inference *inference, int32_t link)
{
    return link ? &inference->instances.at[link - 1] : NULL;
}

/* The head of a loop in which `instance` runs through a list. */
#define EACH_INSTANCE(inference, list)                                                             \
    const struct instance *instance = instance_at(inference, (list).first);                        \
    instance;                                                                                      \
    instance = instance_at(inference, instance->next_of_item)

INTERNAL void inference_conclude(struct inference *inference);

/* Every question begins with this. */
static inline void inference_settle(struct inference *inference)
{
    if (inference->settled < inference->clues.count)
        inference_conclude(inference);
}

/* Takes in what some clues of one frame say about race and owners; gives whether that was news. */
INTERNAL bool ownership_update(struct inference *inference, const struct evidence *clues,
                               int32_t count);
/* Whether the enemy made a unit that is seen as `item`, and did not just capture it. */
INTERNAL bool ownership_made(const struct inference *inference, const struct suspect *suspect,
                             int32_t item);
/* Whether a clue tells nothing about the enemy's own things: a geyser, or a spell that may be ours.
 */
INTERNAL bool ownership_is_open(const struct inference *inference, int32_t item);

static inline bool ownership_may_be_ours(const struct inference *inference, int32_t race)
{
    return !facts_is_race(inference->tree->facts, inference->self_race) || race == NONE ||
           race == inference->self_race || inference->we_took[race];
}

static inline bool ownership_is_foreign(const struct inference *inference, int32_t item)
{
    int32_t race = inference->tree->nodes[item].race;
    return race != NONE && inference->race != NONE && race != inference->race;
}

static inline bool clue_is_fake(const struct inference *inference, const struct evidence *clue)
{
    return clue->slot != NONE && inference->last_clues.at[clue->slot].fake;
}

static inline bool ownership_can_capture(const struct inference *inference)
{
    return inference->tree->capture != NONE &&
           !ownership_is_foreign(inference, inference->tree->capture);
}

static inline int32_t inference_start_count(const struct inference *inference, int32_t item)
{
    const struct tree_node *node = &inference->tree->nodes[item];
    return node->race == inference->race ? node->start_count : 0;
}

/* Its order says when it was started. A later order that says otherwise has failed. */
static inline bool is_only_ordered(const struct conclusion *known)
{
    return known->orders.count && known->first_seen == BWKB_NEVER;
}

static inline bool link_leads_on(int32_t link)
{
    return link >= BWKB_LINK_MAKES && link <= BWKB_LINK_LEVEL;
}

/* Draws what one clue proves directly. */
INTERNAL void proofs_apply(struct inference *inference, const struct evidence *clue);
INTERNAL bool proofs_state_holds(const struct inference *inference, const struct state_rule *rule,
                                 const struct evidence *clue);

/* Each records that the enemy had `item` within `by`; the second also that it made it. */
INTERNAL void bounds_had(struct inference *inference, int32_t item, struct frame_bounds by,
                         struct proof proof);
INTERNAL void bounds_made(struct inference *inference, int32_t item, struct frame_bounds by,
                          struct proof proof);
/* Records that a finished `item` was there by `done_by`, made or perhaps captured. */
INTERNAL void bounds_needed(struct inference *inference, int32_t item, int32_t done_by,
                            struct proof proof);
/* Records what is needed whichever of `items` was finished by `done_by`. */
INTERNAL void bounds_any_of(struct inference *inference, struct item_list items, int32_t done_by,
                            struct proof proof);
/* Records that the buildings which `item` requires stood at some frame from `after` to `by`. */
INTERNAL void bounds_buildings_between(struct inference *inference, int32_t item, int32_t after,
                                       int32_t by);
/* Corrects the earliest frames of a player who makes the item for their race, and for captures. */
INTERNAL struct frame_bounds bounds_earliest(const struct inference *inference, int32_t item,
                                             struct frame_bounds earliest);
INTERNAL void bounds_starting_units(struct inference *inference, int32_t frame);
/* Carries tightened bounds down to the requirements. */
INTERNAL void bounds_spread(struct inference *inference, int32_t frame);

/* The building that makes `item` or breeds its larvae, or NONE if it is no unit that takes supply.
 */
INTERNAL int32_t production_producer(const struct tech_tree *tree, int32_t item);
INTERNAL struct producer_need production_need(struct inference *inference, int32_t producer);

/* The first frame at which they can make a hallucination, or BWKB_NEVER. */
INTERNAL int32_t copies_possible_from(struct inference *inference, bool with_spending);
/* Whether a unit was first seen from `copies_from` on, and not for longer than a copy lives. */
INTERNAL bool unit_may_be_copy(const struct inference *inference, int32_t item, int32_t slot,
                               int32_t last_seen, int32_t copies_from);
/* Whether a sighting with these flags may be of a copy that needs no original. */
INTERNAL bool sighting_is_in_doubt(const struct inference *inference, int32_t item, int32_t slot,
                                   uint32_t flags, int32_t frame);
INTERNAL bool instance_may_be_copy(const struct inference *inference,
                                   const struct instance *instance, int32_t copies_from);

/* Of a worker that can come back under a new id: how many there certainly were, and when the `n`th
 * had been finished. */
struct distinct_workers {
    int32_t count, nth_done_by;
};
INTERNAL struct distinct_workers workers_distinct(struct inference *inference, int32_t worker,
                                                  int32_t n, bool with_captured);

/* Each enters a clue in the lists that units are counted from. */
INTERNAL void instances_add_sighting(struct inference *inference, const struct evidence *clue,
                                     int32_t item, bool made);
INTERNAL void instances_add_order(struct inference *inference, const struct evidence *clue);
/* Whether it is a building that is gone and was never seen finished. */
INTERNAL bool instance_is_cancelled(const struct inference *inference,
                                    const struct instance *instance);

#endif
