/* Counts units. Besides those that were seen there are those that must have existed: if a finished
 * factory was needed at a time when none of the known ones can have been that, there was another.
 */
#include "infer/state.h"

enum { MAX_DEMANDS = 4 };

/* So many finished units were there at some frame from `after` to `by`. */
struct demand {
    int32_t count;
    int32_t after, by;
    bool first; /* they were the first to be finished */
};

enum census_moment { MOMENT_START, MOMENT_UNCANCELLED_START, MOMENT_FINISH };

/* An instance, with what memory knows of its unit's end. */
struct life {
    int32_t done_after, gone_by;
    bool done;
    bool may_return; /* it left a form, or is an add-on that they lost but that may still stand */
};

static inline struct life life_of(const struct inference *inference,
                                  const struct instance *instance)
{
    const struct unit *unit = &inference->memory->units.at[instance->slot];
    bool unfinished = unit->type == instance->item && (unit->flags & BWKB_UNFINISHED);
    struct life life = {instance->done_after, instance->left_by,
                        instance->done_by != BWKB_NEVER && !unfinished, false};
    if (instance->went_back && instance->left_by != BWKB_NEVER && instance->done_by == BWKB_NEVER)
        life.done_after = instance->left_by;
    if (!unit_counts(inference->memory, unit) && life.gone_by == BWKB_NEVER) {
        life.gone_by = unit->changed_at;
        life.may_return = unit->presence != PRESENCE_DESTROYED &&
                          item_is(&inference->tree->facts->items[instance->item], TRAIT_ADDON);
        if (unfinished && instance->done_by == BWKB_NEVER)
            life.done_after = unit->last_seen;
    }
    life.may_return |= tree_is_form(&inference->tree->nodes[instance->item]);
    return life;
}

static bool cannot_meet(struct life life, struct demand demand)
{
    return (life.gone_by < demand.after && !life.may_return) || life.done_after >= life.gone_by ||
           (demand.first && life.done_after > demand.by);
}

/* Whether the units that came out of a type took longer than those that are gone ever stood. */
static bool lost_makers_fall_short(const struct inference *inference, int32_t item)
{
    const struct conclusion *known = &inference->items[item];
    int32_t earliest = inference->tree->nodes[item].earliest_ready;
    int64_t stood = 0;
    for (EACH_INSTANCE(inference, known->units)) {
        struct life life = life_of(inference, instance);
        if (life.gone_by != BWKB_NEVER)
            stood += max32(life.gone_by - max32(life.done_after, earliest), 0);
        if (stood >= known->work)
            return false;
    }
    return true;
}

static int32_t find_demands(struct demand demands[MAX_DEMANDS], struct inference *inference,
                            int32_t item)
{
    const struct conclusion *known = &inference->items[item];
    int32_t count = 0;
    if (known->had.done_by != BWKB_NEVER)
        demands[count++] = (struct demand){max32(inference_start_count(inference, item), 1), 0,
                                           max32(known->had.done_by, 0), true};
    if (known->needed_after > 0)
        demands[count++] = (struct demand){1, known->needed_after, known->needed_by, false};
    if (known->work > 0 && lost_makers_fall_short(inference, item))
        demands[count++] = (struct demand){1, BWKB_NEVER, known->worked_by, false};
    struct producer_need need = production_need(inference, item);
    if (need.count > 1)
        demands[count++] = (struct demand){need.count, 0, need.by, false};
    return count;
}

/* A demand, the units seen that cannot have met it, and how many of those that did are left. */
struct demand_tally {
    struct demand demand;
    struct census others;
    int32_t standing;
};

/* One pass serves every demand, as most of its cost is in reaching the units. */
static void tally_demands(struct demand_tally *tallies, int32_t count,
                          const struct inference *inference, int32_t item)
{
    bool shares_id = item_is(&inference->tree->facts->items[item], TRAIT_REFINERY);
    for (EACH_INSTANCE(inference, inference->items[item].units)) {
        struct life life = life_of(inference, instance);
        bool alive = life.gone_by == BWKB_NEVER;
        for (struct demand_tally *tally = tallies; tally < tallies + count; tally++) {
            if (tally->demand.count > 0 && !cannot_meet(life, tally->demand)) {
                tally->standing -= !alive && life.gone_by >= tally->demand.after;
                continue;
            }
            /* An earlier refinery under the same id may have met it, and is gone. */
            tally->standing -= shares_id && instance->first_seen <= tally->demand.by;
            tally->others.had++;
            tally->others.had_done += instance->done_by != BWKB_NEVER;
            tally->others.now += alive;
            tally->others.now_done += alive && life.done;
        }
    }
}

static void raise_census(struct census *census, const struct inference *inference, int32_t item,
                         struct demand_tally tally)
{
    struct census others = tally.others;
    /* Only a building is sure to be there still if we did not see it go. */
    bool lasts = item_is(&inference->tree->facts->items[item], TRAIT_BUILDING) &&
                 !inference->tree->nodes[item].used_up &&
                 !tree_is_form(&inference->tree->nodes[item]);
    int32_t standing = lasts ? max32(tally.standing, 0) : 0;
    census->had = max32(census->had, others.had + tally.demand.count);
    census->had_done = max32(census->had_done, others.had_done + tally.demand.count);
    census->now = max32(census->now, others.now + standing);
    census->now_done = max32(census->now_done, others.now_done + standing);
}

static int32_t count_merges(const struct inference *inference, int32_t merged)
{
    int32_t count = 0;
    for (EACH_INSTANCE(inference, inference->items[merged].units))
        count += instance->made;
    return max32(count, inference->items[merged].made.started_by != BWKB_NEVER);
}

/* A merge removes a partner without a death, perhaps out of sight. Gives how many of the units
 * that we remember may be gone that way: not those seen since, nor for a partner seen to go. */
static int32_t count_possible_partners(const struct inference *inference, int32_t item)
{
    int32_t merged = inference->tree->nodes[item].merges_into;
    int32_t partners = inference->tree->facts->items[merged].maker_count - 1;
    int32_t merged_at = inference->notes[item].merged_at;
    int32_t unaccounted = count_merges(inference, merged) * partners;
    int32_t not_seen_since = 0;
    int32_t seen_to_go = 0;
    for (EACH_INSTANCE(inference, inference->items[item].units)) {
        const struct unit *unit = &inference->memory->units.at[instance->slot];
        if (instance->left_by != BWKB_NEVER)
            continue;
        if (unit_exists(unit))
            not_seen_since += inference->suspects.at[instance->slot].frame <= merged_at;
        else if (unit->presence == PRESENCE_DESTROYED && unit->changed_at == merged_at &&
                 seen_to_go < partners)
            seen_to_go++;
    }
    return clamp32(unaccounted - seen_to_go, 0, not_seen_since);
}

struct census infer_census(struct inference *inference, int32_t item)
{
    inference_settle(inference);
    const struct conclusion *known = &inference->items[item];
    struct census census = {.had = known->known_at != BWKB_NEVER};
    if (!census.had)
        return census;
    if (item >= inference->tree->facts->unit_count) {
        census.had_done = census.now = census.now_done = known->had.done_by != BWKB_NEVER;
        return census;
    }
    struct demand demands[MAX_DEMANDS + 1] = {{0}};
    struct demand_tally tallies[MAX_DEMANDS + 1];
    int32_t demand_count = 1 + find_demands(demands + 1, inference, item);
    for (int32_t i = 0; i < demand_count; i++)
        tallies[i] = (struct demand_tally){.demand = demands[i], .standing = demands[i].count};
    tally_demands(tallies, demand_count, inference, item);
    for (int32_t i = 0; i < demand_count; i++)
        raise_census(&census, inference, item, tallies[i]);
    census.had = max32(census.had, inference_start_count(inference, item) + known->orders.count);
    int32_t merged = inference->tree->nodes[item].merges_into;
    if (merged != NONE) {
        int32_t each = inference->tree->facts->items[merged].maker_count;
        int32_t doubtful = count_possible_partners(inference, item);
        census.had_done = max32(census.had_done, count_merges(inference, merged) * each);
        census.had = max32(census.had, census.had_done);
        census.now = max32(census.now - doubtful, 0);
        census.now_done = max32(census.now_done - doubtful, 0);
    }
    return census;
}

/* The frames arrive nearly in order, so insertion keeps them sorted at little cost. */
static void insert_sorted_frame(int32_t *frames, int32_t *count, int32_t most, int32_t frame)
{
    if (frame == BWKB_NEVER || (*count == most && frame >= frames[most - 1]))
        return;
    int32_t at = *count == most ? most - 1 : (*count)++;
    for (; at > 0 && frames[at - 1] > frame; at--)
        frames[at] = frames[at - 1];
    frames[at] = frame;
}

/* The `n`th start or finish among the units that met a demand and the ones seen that cannot have.
 * The caller has tried the seen ones alone, which gave `best` or later. */
static int32_t nth_frame(struct inference *inference, int32_t item, int32_t n, struct demand demand,
                         enum census_moment moment, int32_t best)
{
    bool finish = moment == MOMENT_FINISH;
    const struct conclusion *known = &inference->items[item];
    bool no_time = finish || known->may_be_taken;
    int32_t met_by = demand.by - (no_time ? 0 : inference->tree->nodes[item].least_frames);
    n -= demand.count;
    if (demand.count > 0 && (n <= 0 || met_by >= best))
        return met_by;
    int32_t *frames = inference->frames.at;
    int32_t count = 0;
    for (EACH_INSTANCE(inference, known->units)) {
        if (instance->first_seen - known->dated_back > (count == n ? frames[n - 1] : best))
            break;
        if (moment == MOMENT_UNCANCELLED_START && instance_is_cancelled(inference, instance))
            continue;
        bool any_try = demand.count == 0 && moment == MOMENT_START;
        int32_t started_by = any_try ? instance->started_by : instance->last_started_by;
        if (demand.count == 0 || cannot_meet(life_of(inference, instance), demand))
            insert_sorted_frame(frames, &count, n, finish ? instance->done_by : started_by);
    }
    int32_t nth = count == n ? frames[n - 1] : BWKB_NEVER;
    return demand.count > 0 ? max32(met_by, nth) : nth;
}

static struct frame_bounds nth_by_demands(struct inference *inference, int32_t item, int32_t n,
                                          enum census_moment start)
{
    struct demand demands[MAX_DEMANDS + 1] = {{0}};
    int32_t demand_count = 1 + find_demands(demands + 1, inference, item);
    struct frame_bounds by = {BWKB_NEVER, BWKB_NEVER};
    for (int32_t i = 0; i < demand_count; i++) {
        by.started =
            min32(by.started, nth_frame(inference, item, n, demands[i], start, by.started));
        by.done = min32(by.done, nth_frame(inference, item, n, demands[i], MOMENT_FINISH, by.done));
    }
    return by;
}

static struct frame_bounds nth_by_evidence(struct inference *inference, int32_t item, int32_t n)
{
    const struct conclusion *known = &inference->items[item];
    const struct tree_node *node = &inference->tree->nodes[item];
    if (n == 1 || item >= inference->tree->facts->unit_count)
        return n == 1 ? (struct frame_bounds){known->had.started_by, known->had.done_by}
                      : (struct frame_bounds){BWKB_NEVER, BWKB_NEVER};
    struct frame_bounds by = nth_by_demands(inference, item, n, MOMENT_START);
    if (node->merges_into == NONE)
        return by;
    int32_t each = inference->tree->facts->items[node->merges_into].maker_count;
    const struct conclusion *merged = &inference->items[node->merges_into];
    int32_t merges = (n - 1) / each + 1;
    int32_t merge = merges == 1 ? merged->made.started_by : BWKB_NEVER;
    for (EACH_INSTANCE(inference, merged->units)) {
        if (instance->made && --merges == 0)
            merge = min32(merge, instance->first_seen);
    }
    if (merge != BWKB_NEVER && known->may_be_taken)
        merge = max32(merge, max32(inference->notes[item].merged_at, merged->made.proof.frame));
    if (merge != BWKB_NEVER) {
        by.started = min32(by.started, merge - (known->may_be_taken ? 0 : node->least_frames));
        by.done = min32(by.done, merge);
    }
    return by;
}

struct frame_bounds infer_nth(struct inference *inference, int32_t item, int32_t n)
{
    inference_settle(inference);
    const struct conclusion *known = &inference->items[item];
    struct frame_bounds by = nth_by_evidence(inference, item, n);
    int32_t order = n - inference_start_count(inference, item);
    bool is_unit = item < inference->tree->facts->unit_count;
    if (order >= 1 && order <= known->orders.count && (is_unit || n == 1)) {
        const struct instance *instance = instance_at(inference, known->orders.first);
        while (--order)
            instance = instance_at(inference, instance->next_of_item);
        /* An order may have failed, so what is inferred from other orders does not overrule it. */
        if (known->first_seen == BWKB_NEVER || instance->started_by < by.started)
            by = (struct frame_bounds){instance->started_by, instance->done_by};
    }
    return (struct frame_bounds){max32(by.started, 0), max32(by.done, 0)};
}

struct frame_bounds infer_nth_uncancelled(struct inference *inference, int32_t item, int32_t n)
{
    inference_settle(inference);
    bool any_cancelled = false;
    if (item_is(&inference->tree->facts->items[item], TRAIT_BUILDING)) {
        for (EACH_INSTANCE(inference, inference->items[item].units))
            any_cancelled |= instance_is_cancelled(inference, instance) ||
                             instance->last_started_by > instance->started_by;
    }
    if (!any_cancelled)
        return infer_nth(inference, item, n);
    struct frame_bounds by = nth_by_demands(inference, item, n, MOMENT_UNCANCELLED_START);
    return (struct frame_bounds){max32(by.started, 0), max32(by.done, 0)};
}
