/* What a player lacks for a goal, and how long it takes if independent steps run side by side. */
#include "infer/state.h"

/* Values of `step_of_item` besides the index of a step. */
enum { STEP_UNVISITED = -1, STEP_NOT_NEEDED = -2 };

struct planner {
    struct inference *inference;
    int32_t player, race, frame;
    struct missing missing;
};

struct stock {
    int32_t done, under_way;
    int32_t started; /* the frame at which those under way were */
};

static struct stock our_holding(const struct planner *planner, int32_t item)
{
    const struct inference *inference = planner->inference;
    const struct tech_tree *tree = inference->tree;
    struct own_count count = inference->own->counts[item];
    struct stock holding = {count.done, count.under_way, inference->notes[item].we_started};
    for (int32_t other = 0; other < tree->facts->unit_count; other++) {
        if (tree->nodes[other].stands_in && tree->nodes[other].source == item) {
            struct stock stand_ins = our_holding(planner, other);
            bool is_new = tree->nodes[other].made_directly && stand_ins.under_way;
            holding.done += stand_ins.done + (is_new ? 0 : stand_ins.under_way);
            holding.started = is_new && !holding.under_way ? stand_ins.started : holding.started;
            holding.under_way += is_new ? stand_ins.under_way : 0;
        }
    }
    /* A bot need not report its starting units. */
    if (!inference->notes[item].we_reported && tree->nodes[item].race == planner->race)
        holding.done = max32(holding.done, tree->nodes[item].start_count);
    return holding;
}

static struct stock their_holding(const struct planner *planner, int32_t item)
{
    struct census census = infer_census(planner->inference, item);
    struct knowledge known = infer_known(planner->inference, item);
    if (known.status == BWKB_ORDERED && census.now == 0) {
        bool done = known.done_by <= planner->frame;
        return (struct stock){done ? census.had : 0, !done, known.started_by};
    }
    int32_t started = infer_nth(planner->inference, item, max32(census.had, 1)).started;
    return (struct stock){census.now_done, census.now - census.now_done,
                          min32(started, planner->frame)};
}

static struct stock holding_of(const struct planner *planner, int32_t item)
{
    const struct tree_node *node = &planner->inference->tree->nodes[item];
    struct stock holding =
        planner->player == BWKB_SELF ? our_holding(planner, item) : their_holding(planner, item);
    /* Workers and larvae come and go, and a player who is still in the game has some. */
    if (node->start_count && node->race == planner->race && (node->worker || node->is_free))
        holding.done = max32(holding.done, 1);
    return holding;
}

static int32_t count_needed(const struct tech_tree *tree, int32_t item, struct requirement needed)
{
    return needed.link == BWKB_LINK_BECOMES ? max32(tree->facts->items[item].maker_count, 1) : 1;
}

/* Gives false after the last. A form that is made directly needs what its source would. */
static bool requirement_at(struct requirement *out, const struct tech_tree *tree, int32_t item,
                           int32_t index)
{
    const struct tree_node *node = &tree->nodes[item];
    int32_t skipped = node->made_directly; /* The source comes first. */
    if (index + skipped < node->requirement_count) {
        *out = node->requirements[index + skipped];
        return true;
    }
    return node->made_directly &&
           requirement_at(out, tree, node->source, index + skipped - node->requirement_count);
}

static int32_t plan_steps(struct planner *planner, int32_t item, int32_t count);

/* Plans for each source, takes that back, and then plans for the quickest. */
static int32_t plan_quickest_source(struct planner *planner, struct item_list sources,
                                    int32_t count)
{
    struct inference *inference = planner->inference;
    struct missing before = planner->missing;
    int32_t best = sources.at[0];
    int32_t soonest = BWKB_NEVER;
    for (int32_t i = 0; i < sources.count; i++) {
        int32_t ready = plan_steps(planner, sources.at[i], count);
        if (planner->missing.possible && ready < soonest) {
            best = sources.at[i];
            soonest = ready;
        }
        for (int32_t step = before.count; step < planner->missing.count; step++)
            inference->step_of_item[inference->steps[step].item] = STEP_UNVISITED;
        planner->missing = before;
    }
    return plan_steps(planner, best, count);
}

/* Adds the steps to `count` of an item, requirements first, and gives when it is ready. */
static int32_t plan_steps(struct planner *planner, int32_t item, int32_t count)
{
    struct inference *inference = planner->inference;
    const struct tech_tree *tree = inference->tree;
    const struct tree_node *node = &tree->nodes[item];
    int32_t *index = &inference->step_of_item[item];
    if (*index != STEP_UNVISITED)
        return *index == STEP_NOT_NEEDED ? 0 : inference->steps[*index].ready_in;
    *index = STEP_NOT_NEEDED;
    struct stock holding = holding_of(planner, item);
    if (holding.done >= count)
        return 0;
    struct missing_step step = {.item = item, .count = count - holding.done};
    int32_t to_buy = max32(step.count - holding.under_way, 0);
    step.under_way = to_buy == 0;
    const struct tree_node *priced = node->made_directly ? &tree->nodes[node->source] : node;
    step.minerals = to_buy * priced->minerals;
    step.gas = to_buy * priced->gas;
    bool second_tree = node->race != NONE && node->race != planner->race;
    if (to_buy &&
        (node->requirement_count + node->sources.count == 0 || (node->worker && second_tree)))
        planner->missing.possible = false;
    if (to_buy && node->sources.count)
        step.start_in = plan_quickest_source(planner, node->sources,
                                             max32(tree->facts->items[item].maker_count, 1));
    struct requirement needed;
    for (int32_t i = 0; to_buy && requirement_at(&needed, tree, item, i); i++) {
        int32_t ready = plan_steps(planner, tree_required_item(tree, needed, planner->race),
                                   count_needed(tree, item, needed));
        step.start_in = max32(step.start_in, ready);
    }
    step.ready_in = to_buy ? step.start_in + priced->frames
                           : max32(holding.started + priced->frames - planner->frame, 0);
    *index = planner->missing.count++;
    inference->steps[*index] = step;
    return step.ready_in;
}

static void pass_lead_on(const struct inference *inference, int32_t step, int32_t required)
{
    int32_t earlier = inference->step_of_item[required];
    if (earlier >= 0 && earlier < step && !inference->steps[step].under_way)
        inference->steps[earlier].lead =
            max32(inference->steps[earlier].lead, inference->steps[step].lead);
}

/* Works back from the goal, which is the last step, to how late each step may start. */
static void find_leads(const struct planner *planner)
{
    const struct inference *inference = planner->inference;
    const struct tech_tree *tree = inference->tree;
    for (int32_t i = planner->missing.count - 1; i >= 0; i--) {
        struct missing_step *step = &inference->steps[i];
        struct item_list sources = tree->nodes[step->item].sources;
        struct requirement needed;
        step->lead += step->ready_in - step->start_in;
        for (int32_t r = 0; requirement_at(&needed, tree, step->item, r); r++)
            pass_lead_on(inference, i, tree_required_item(tree, needed, planner->race));
        for (int32_t s = 0; s < sources.count; s++)
            pass_lead_on(inference, i, sources.at[s]);
    }
}

static void sort_steps_by_start(struct missing_step *steps, int32_t count)
{
    for (int32_t i = 1; i < count; i++) {
        struct missing_step step = steps[i];
        int32_t at = i;
        for (; at > 0 && steps[at - 1].start_in > step.start_in; at--)
            steps[at] = steps[at - 1];
        steps[at] = step;
    }
}

struct missing infer_missing(struct inference *inference, int32_t player, int32_t item,
                             int32_t frame)
{
    const struct tech_tree *tree = inference->tree;
    struct planner planner = {.inference = inference,
                              .player = player,
                              .race = player == BWKB_SELF ? inference->self_race
                                                          : infer_race(inference),
                              .frame = frame,
                              .missing = {.possible = true, .steps = inference->steps}};
    if (!facts_is_race(tree->facts, planner.race))
        planner.race = tree->nodes[item].race;
    for (int32_t i = 0; i < tree->facts->tree_count; i++)
        inference->step_of_item[i] = STEP_UNVISITED;
    planner.missing.frames = plan_steps(&planner, item, 1);
    if (!planner.missing.possible)
        return (struct missing){.steps = inference->steps};
    find_leads(&planner);
    sort_steps_by_start(inference->steps, planner.missing.count);
    for (int32_t i = 0; i < planner.missing.count; i++) {
        planner.missing.minerals += inference->steps[i].minerals;
        planner.missing.gas += inference->steps[i].gas;
    }
    return planner.missing;
}

void infer_keep_missing(struct inference *inference, struct missing missing)
{
    for (int32_t i = 0; i < missing.count; i++)
        inference->kept_steps[i] = missing.steps[i];
    inference->kept_step_count = missing.count;
}

const struct missing_step *infer_kept_step(const struct inference *inference, int32_t index)
{
    return index >= 0 && index < inference->kept_step_count ? &inference->kept_steps[index] : NULL;
}
