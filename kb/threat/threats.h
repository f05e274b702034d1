/* The threats of one game, and the questions that the public calls put to them. Each question
 * gives false if memory ran out. */
#ifndef KB_THREAT_THREATS_H
#define KB_THREAT_THREATS_H

#include "threat/approach.h"
#include "threat/damage.h"
#include "threat/grid.h"
#include "threat/index.h"

/* A foe as a run-by sees it. */
struct gunner {
    const struct foe *foe;
    int32_t next_look; /* frames into the run before which it can hit nobody */
    bool once;
    const struct unit *unit; /* NULL for a spell */
};

/* All that a question about one point of a layer needs. */
struct point_reader {
    struct point_job job;
    point_kernel *sum;
};

struct threats {
    /* By layer: its reader, or NULL if an event or a frame has come since that was prepared. */
    const struct point_reader *ready[LAYER_COUNT];
    struct point_reader readers[LAYER_COUNT];
    struct roster roster;
    struct upgrades own_upgrades;
    int32_t width, height; /* of the map, in pixels */
    struct zone_index indexes[LAYER_COUNT];
    struct threat_grid grids[LAYER_COUNT];
    struct range_shapes shapes;
    struct approaches approaches;
    ARRAY(bwkb_attacker) attackers;
    ARRAY(struct gunner) gunners;
    ARRAY(struct gunner) watchers; /* the detectors of a run-by */
};

/* NULL if memory ran out. */
INTERNAL struct threats *threats_new(const struct combat *combat, const struct memory *memory,
                                     const struct bases *bases, struct inference *inference,
                                     int32_t width, int32_t height);
INTERNAL void threats_free(struct threats *threats);

/* Takes an event after memory has, and gives whether a stored game needs it. */
INTERNAL bool threats_observe(struct threats *threats, const bwkb_event *event, int32_t item,
                              int32_t slot, bool routine);

static inline void threats_note_change(struct threats *threats)
{
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++)
        threats->ready[layer] = NULL;
}

struct layer_question {
    int32_t frame, layer, margin;
};

/* Sets `ready[layer]`, for the question's margin. */
INTERNAL bool threats_prepare_reader(struct threats *threats,
                                     const struct layer_question *question);

INTERNAL bool threats_sum_points(int32_t *out, struct threats *threats,
                                 const struct layer_question *question, const int32_t *xy,
                                 int32_t count);

/* Makes `grids[layer]` right within `window`, whose edges are in pixels and included. */
INTERNAL bool threats_fill_grid(struct threats *threats, const struct layer_question *question,
                                struct box window);

/* Fills `attackers`. `by` is the frame by which they can be in range, or NONE for as they stand. */
INTERNAL bool threats_find_danger(bwkb_danger *danger, struct threats *threats,
                                  const struct victim *victim, int32_t now, int32_t by);

struct run_plan {
    const int32_t *xy; /* the points after the victim's own place */
    int32_t count, group, spacing;
};

/* Makes a ground unit's plan go around what it cannot walk on. The new points live until the next
 * call. Gives BWKB_OK, BWKB_ENOTFOUND if there is no way, or BWKB_ENOMEM. */
INTERNAL int32_t run_plan_follow_ground(struct run_plan *plan, struct threats *threats,
                                        const struct victim *victim);

/* The frames until the last of the group would arrive. The victim must be able to move. */
INTERNAL int64_t run_plan_frames(const struct run_plan *plan, const struct victim *victim);

INTERNAL bool threats_run_by(bwkb_run *run, struct threats *threats, const struct victim *victim,
                             const struct run_plan *plan, int32_t now);

#endif
