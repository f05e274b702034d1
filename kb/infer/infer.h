/* What must be true of the enemy. Items are indexes into the facts, below `tree_count`.
 * Events are only noted as they come and the next question draws the conclusions, which is why
 * questions take no const pointer. None allocates. */
#ifndef KB_INFER_INFER_H
#define KB_INFER_INFER_H

#include "bwkb/infer.h"
#include "memory/memory.h"
#include "memory/own.h"

struct tech_tree;
struct inference;

/* Frames that nothing bounds are BWKB_NEVER. */
struct knowledge {
    int32_t status; /* BWKB_NOT_KNOWN, BWKB_INFERRED, BWKB_ORDERED or BWKB_SEEN */
    int32_t first_seen, known_at;
    int32_t started_by, done_by; /* of the first one */
    int32_t link;                /* a BWKB_LINK_ value */
    int32_t because;             /* the item that it follows from, perhaps a bullet, or NONE */
    int32_t evidence_frame, evidence_id;
    int32_t depth; /* the items that its chain passes through */
};

/* Lower bounds. A lair counts as a hatchery, and a sieged tank as a tank. */
struct census {
    int32_t had, had_done; /* ever started, and ever finished */
    int32_t now, now_done;
};

struct frame_bounds {
    int32_t started, done;
};

/* Times are frames from now. */
struct missing_step {
    int32_t item, count;
    bool under_way;
    int32_t minerals, gas;
    int32_t start_in, ready_in;
    int32_t lead; /* how long before the goal is due it has to be started */
};

/* In order of starts, with the goal last. Empty if the player has the goal, or cannot make it. */
struct missing {
    bool possible;
    const struct missing_step *steps;
    int32_t count;
    int32_t minerals, gas, frames; /* in all */
};

INTERNAL int32_t tech_tree_load(struct tech_tree **out, const struct facts *facts,
                                struct error *error);
INTERNAL void tech_tree_free(struct tech_tree *tree);
/* An infested center for a command center; for most types, the same. */
INTERNAL int32_t tech_tree_type_after_capture(const struct tech_tree *tree, int32_t item);

/* Gives NULL if memory ran out. */
INTERNAL struct inference *inference_new(const struct tech_tree *tree, const struct memory *memory,
                                         const struct own *own, int32_t self_race,
                                         int32_t enemy_race);
INTERNAL void inference_free(struct inference *inference);
/* Makes room for one more event; false if memory ran out. */
INTERNAL bool inference_reserve(struct inference *inference);
/* Notes an event that memory has taken, and gives whether a stored game needs it. */
INTERNAL bool inference_observe(struct inference *inference, const bwkb_event *event, int32_t item,
                                int32_t slot, bool routine);

/* The enemy's race, or BWKB_UNKNOWN_RACE. */
INTERNAL int32_t infer_race(struct inference *inference);

/* Changes whenever an answer about the enemy may have changed. Constant time. */
INTERNAL int32_t infer_changes(const struct inference *inference);

/* BWKB_SEEN and the like. Constant time, and the cheapest question. */
INTERNAL int32_t infer_status(struct inference *inference, int32_t item);

/* The chain of reasons in words, which lives until the next call. */
INTERNAL const char *infer_reason(struct inference *inference, int32_t item);

/* Linear in the length of its chain of reasons. */
INTERNAL struct knowledge infer_known(struct inference *inference, int32_t item);

/* Linear in the units of that type that were seen. Research counts as 0 or 1. */
INTERNAL struct census infer_census(struct inference *inference, int32_t item);

/* The latest frames at which the `n`th one, from 1, can have been started and finished. Starting
 * units count, at frame 0. Costs as infer_census(). */
INTERNAL struct frame_bounds infer_nth(struct inference *inference, int32_t item, int32_t n);

/* The same, but it leaves out the buildings that are gone and were never seen finished: those that
 * were cancelled, or destroyed while they rose. */
INTERNAL struct frame_bounds infer_nth_uncancelled(struct inference *inference, int32_t item,
                                                   int32_t n);

/* The counts above take every sighting as real. These leave out the units that may be
 * hallucinations, but for one original, and the ids that may be a drone's second. */
INTERNAL struct census infer_census_without_copies(struct inference *inference, int32_t item);
INTERNAL struct frame_bounds infer_nth_without_copies(struct inference *inference, int32_t item,
                                                      int32_t n);

/* The most finished units of a type that takes supply that they can have at `frame`. */
INTERNAL int32_t infer_at_most(struct inference *inference, int32_t item, int32_t frame);

/* The earliest frames at which the enemy can start and finish one, whatever is hidden; BWKB_NEVER
 * for what its race cannot get. The answer is kept until their known spending changes. */
INTERNAL struct frame_bounds infer_earliest(struct inference *inference, int32_t item);

/* What `player` (BWKB_SELF or BWKB_ENEMY) lacks for `item` at `frame`, the current one. The steps
 * live until the next call. Linear in the tech tree. */
INTERNAL struct missing infer_missing(struct inference *inference, int32_t player, int32_t item,
                                      int32_t frame);

/* Copies an answer to where later questions leave it alone, and gives its steps, then NULL. */
INTERNAL void infer_keep_missing(struct inference *inference, struct missing missing);
INTERNAL const struct missing_step *infer_kept_step(const struct inference *inference,
                                                    int32_t index);

#endif
