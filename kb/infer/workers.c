/* Two ids may be one drone, before and after an extractor that it cancelled. So this counts the
 * most that were alive, dead or part of a building at one time. */
#include "infer/state.h"

/* The frames at which workers are known to have come and gone: twice the frame, and 1 more for a
 * worker's last sighting. They are in order. */
struct worker_changes {
    int32_t at[1024];
    int32_t count;
};

static void add_worker_change(struct worker_changes *changes, int32_t change)
{
    int32_t at = changes->count++;
    for (; at > 0 && changes->at[at - 1] > change; at--)
        changes->at[at] = changes->at[at - 1];
    changes->at[at] = change;
}

/* Gives false if there is no room. To leave a worker out only makes the count lower. */
static bool add_worker(struct worker_changes *changes, int32_t first, int32_t last)
{
    if (changes->count + 2 > COUNT_OF(changes->at))
        return false;
    add_worker_change(changes, 2 * first);
    if (last != BWKB_NEVER)
        add_worker_change(changes, 2 * last + 1);
    return true;
}

static void add_workers_seen(struct worker_changes *changes, const struct inference *inference,
                             int32_t worker, bool with_captured)
{
    /* A drone that starts an extractor is reported as destroyed. */
    int32_t false_deaths =
        inference->items[inference->tree->nodes[worker].new_id_after].units.count;
    for (EACH_INSTANCE(inference, inference->items[worker].units)) {
        const struct unit *unit = &inference->memory->units.at[instance->slot];
        int32_t last = unit->type == worker ? unit->last_seen : instance->shown_at;
        if (unit->type == worker && (unit->presence == PRESENCE_VISIBLE ||
                                     (unit->presence == PRESENCE_DESTROYED && false_deaths-- <= 0)))
            last = BWKB_NEVER;
        if (instance->made || with_captured)
            add_worker(changes, instance->first_seen, last);
    }
}

static void add_workers_used_up(struct worker_changes *changes, struct inference *inference,
                                int32_t worker)
{
    enum { TIMED_BUILDINGS = 16 };
    for (int32_t item = 0; item < inference->tree->facts->unit_count; item++) {
        const struct tree_node *node = &inference->tree->nodes[item];
        if (node->source != worker || node->free_twin)
            continue;
        int32_t finished = infer_census(inference, item).had_done;
        int32_t done = BWKB_NEVER;
        for (int32_t n = node->start_count + 1; n <= finished; n++) {
            /* Each question is a pass over the units, so the later ones share the last one's frame.
             */
            if (n <= TIMED_BUILDINGS + 1)
                done = infer_nth(inference, item, n <= TIMED_BUILDINGS ? n : finished).done;
            if (done == BWKB_NEVER || !add_worker(changes, done, BWKB_NEVER))
                break;
        }
    }
}

struct distinct_workers workers_distinct(struct inference *inference, int32_t worker, int32_t n,
                                         bool with_captured)
{
    struct worker_changes changes = {.count = 0};
    add_workers_seen(&changes, inference, worker, with_captured);
    add_workers_used_up(&changes, inference, worker);
    struct distinct_workers distinct = {0, BWKB_NEVER};
    int32_t count = 0;
    for (int32_t i = 0; i < changes.count; i++) {
        count += changes.at[i] % 2 ? -1 : 1;
        distinct.count = max32(distinct.count, count);
        if (count == n)
            distinct.nth_done_by = min32(distinct.nth_done_by, changes.at[i] / 2);
    }
    return distinct;
}
