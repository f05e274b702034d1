/* When the enemy may begin a thing, and what happens when it is finished or cancelled. */
#include "generator/sc2/match.h"

enum { WARP_GATE_REST = 300, SLOW_WARP_IN = 256, LONGEST_PAUSE = 3000 };

bool match_has(struct match *match, int32_t item)
{
    for (EACH_PIECE(match)) {
        bool powers = item == match->ways->pylon && piece->type == match->ways->phasing_prism;
        if (piece->alive && !piece->unfinished && !piece->copy &&
            (powers || type_counts_as(match, piece->type, item)))
            return true;
    }
    return match->researched[item];
}

static bool needs_are_met(struct match *match, const struct way *way, const struct piece *maker)
{
    for (int32_t i = 0; i < way->need_count; i++) {
        const struct item *need = &match->items[way->needs[i]];
        /* A unit of ours has our research, and we may have any. */
        bool is_ours = maker->borrowed && way->how != BY_BUILDING;
        if (item_is(need, TRAIT_ADDON) ? !maker->attached || maker->attached->type != way->needs[i]
                                       : !is_ours && !match_has(match, way->needs[i]))
            return false;
    }
    return (!way->gas || match->has_gas) &&
           (!piece_is(match, maker, TRAIT_REQUIRES_PSI) || match_has(match, match->ways->pylon));
}

static bool is_free_for(const struct match *match, const struct way *way, const struct piece *maker)
{
    bool has_reactor = maker->attached && !maker->attached->unfinished &&
                       type_counts_as(match, maker->attached->type, match->ways->reactor);
    if (way->how == BY_SUMMONING || way->how == BY_USE)
        return true;
    if (maker->attached && item_is(&match->items[way->product], TRAIT_ADDON))
        return false;
    return maker->rests_until <= match->frame &&
           maker->tasks < (way->how == BY_TRAINING && has_reactor ? 2 : 1);
}

static bool may_begin(struct match *match, const struct way *way, const struct piece *maker)
{
    /* A lair does a hatchery's work, but a flying barracks does none. */
    bool stands_in = !way_keeps_id(way) && match->items[maker->type].maker != NONE &&
                     type_counts_as(match, match->items[maker->type].maker, way->maker) &&
                     type_counts_as(match, maker->type, way->maker);
    bool takes_energy = way->how == BY_USE && piece_is(match, maker, TRAIT_SPELLCASTER);
    bool is_brief = way->how == BY_SWITCHING || way->how == BY_USE ||
                    (way->how == BY_SUMMONING && (!maker->copy || way->lifetime < 200));
    if ((maker->type != way->maker && !stands_in) || !piece_can_act(maker))
        return false;
    if ((maker->copy && (!is_brief || takes_energy)) ||
        (maker->borrowed && !is_brief && way->how != BY_BUILDING))
        return false;
    if (way->how == BY_RESEARCH && match->begun[way->product])
        return false;
    return match->piece_count + 2 < MOST_PIECES && match->task_count < MOST_TASKS &&
           is_free_for(match, way, maker) && needs_are_met(match, way, maker);
}

static bool merge(struct match *match, const struct way *way, struct piece *templar)
{
    for (EACH_PIECE(match)) {
        bool merges = false;
        for (int32_t i = 0; i < match->ways->count && piece_can_act(piece); i++)
            merges |=
                match->ways->at[i].how == BY_MERGING && match->ways->at[i].maker == piece->type;
        if (!merges || piece == templar || piece->copy || piece->borrowed)
            continue;
        piece_remove(match, piece);
        piece_remove(match, templar);
        piece_new(match, way->product, false, false);
        return true;
    }
    return false;
}

/* A building leaves its own add-on, if it has one, and lands beside this one. */
static bool attach(struct match *match, const struct way *way, struct piece *addon)
{
    for (EACH_PIECE(match)) {
        if (!piece_can_act(piece) || piece->tasks ||
            !type_counts_as(match, piece->type, way->needs[0]))
            continue;
        piece_detach(match, piece);
        piece_become(match, piece, way->needs[0]);
        piece_become(match, addon, way->product);
        piece->attached = addon;
        addon->attached = piece;
        return true;
    }
    return false;
}

static void use_ability(struct match *match, const struct way *way, struct piece *user)
{
    user->state = way->state;
    if (!match->begun[way->product])
        add_truth(match, way->product, match->frame);
    match->begun[way->product] = true;
    if (user->in_sight || (!user->borrowed && chance(match, 8)))
        sight_report(match, BWKB_EVENT_TECH, NULL, way->product);
}

static int32_t frames_for(struct match *match, const struct way *way)
{
    int32_t least = way_least_frames(way);
    if (way->how == BY_WARPING)
        return chance(match, 4) ? SLOW_WARP_IN : way->frames;
    if (way->boostable && chance(match, 2)) {
        match->tally->boosts++;
        return chance(match, 2) ? least : least + random_below(&match->random, way->frames - least);
    }
    /* An SCV walks away, or a supply block or a lost pylon holds the work up. */
    bool can_pause = way->how == BY_TRAINING || way->how == BY_RESEARCH ||
                     (way->how == BY_BUILDING && match->items[way->product].race == BWKB_TERRAN);
    return way->frames +
           (can_pause && chance(match, 12) ? random_below(&match->random, LONGEST_PAUSE) : 0);
}

static bool uses_drone_up(const struct match *match, const struct way *way)
{
    const struct item *maker = &match->items[way->maker];
    return way->how == BY_BUILDING && maker->race == BWKB_ZERG && item_is(maker, TRAIT_WORKER);
}

static void add_products(struct match *match, struct task *task)
{
    const struct way *way = task->way;
    const struct item *type = &match->items[way->product];
    bool twins = item_is(type, TRAIT_TWO_IN_ONE_EGG);
    if (way->how == BY_MORPHING || (way->how == BY_HATCHING && match->eggs_keep_ids && !twins)) {
        piece_begin_type(match, task->maker, way->product);
        return;
    }
    for (int32_t i = 0; i <= (int32_t)twins; i++) {
        task->products[i] = piece_new(match, way->product, true, false);
        task->products[i]->inside = way->how == BY_TRAINING || way->how == BY_HATCHING;
    }
    if (item_is(type, TRAIT_ADDON)) {
        task->maker->attached = task->products[0];
        task->products[0]->attached = task->maker;
    }
}

static void begin_work(struct match *match, const struct way *way, struct piece *maker)
{
    struct task *task = &match->tasks[match->task_count++];
    *task = (struct task){.way = way, .maker = maker, .started = match->frame};
    task->ends_at = match->frame + frames_for(match, way);
    match_pay(match, way->minerals, way->gas);
    match->tally->pairs_from_reactors += maker->tasks++;
    if (way->shell != NONE)
        piece_become(match, maker, way->shell);
    if (way->how == BY_RESEARCH) {
        task->research = add_truth(match, way->product, BWKB_NEVER);
        match->begun[way->product] = true;
    } else {
        add_products(match, task);
    }
    maker->inside = uses_drone_up(match, way);
    if (way->how == BY_WARPING)
        maker->rests_until = match->frame + WARP_GATE_REST;
    bool is_left_alone = way->how == BY_BUILDING && !maker->inside && !maker->attached;
    if (way->how == BY_WARPING || is_left_alone) {
        maker->tasks--;
        task->maker = NULL;
    }
}

bool task_begin(struct match *match, const struct way *way, struct piece *maker)
{
    if (!may_begin(match, way, maker) || (way->how == BY_MERGING && !merge(match, way, maker)) ||
        (way->how == BY_ATTACHING && !attach(match, way, maker)))
        return false;
    match->tally->by_way[way - match->ways->at]++;
    if (way->how == BY_SWITCHING) {
        piece_detach(match, maker);
        piece_become(match, maker, way->product);
    } else if (way->how == BY_SUMMONING) {
        struct piece *summoned = piece_new(match, way->product, false, maker->copy);
        summoned->ends_at = way->lifetime ? match->frame + way->lifetime : BWKB_NEVER;
    } else if (way->how == BY_USE) {
        use_ability(match, way, maker);
    } else if (way->how != BY_MERGING && way->how != BY_ATTACHING) {
        begin_work(match, way, maker);
    }
    return true;
}

static struct task take_task(struct match *match, struct task *listed)
{
    struct task task = *listed;
    *listed = match->tasks[--match->task_count];
    if (task.maker) {
        task.maker->tasks--;
        task.maker->inside = false;
    }
    return task;
}

static int32_t refund_of(const struct match *match, const struct way *way, int32_t price)
{
    return item_is(&match->items[way->product], TRAIT_BUILDING) ? (3 * price + 3) / 4 : price;
}

void task_cancel(struct match *match, struct task *listed)
{
    struct task task = take_task(match, listed);
    const struct way *way = task.way;
    match_pay(match, -refund_of(match, way, way->minerals), -refund_of(match, way, way->gas));
    for (int32_t i = 0; i < COUNT_OF(task.products) && task.products[i]; i++)
        piece_remove(match, task.products[i]);
    if (way->how == BY_RESEARCH) {
        match->game->truths.at[task.research].ended = match->frame;
        match->begun[way->product] = false;
    } else if (way->how == BY_HATCHING) {
        piece_remove(match, task.maker);
    } else if (way->how == BY_MORPHING && task.maker->alive) {
        piece_become(match, task.maker, way->maker);
    }
}

void tasks_abandon(struct match *match, const struct piece *piece)
{
    for (int32_t i = 0; i < match->task_count; i++) {
        struct task *task = &match->tasks[i];
        if (task->maker == piece || task->products[0] == piece) {
            task_cancel(match, task);
            i = -1; /* One cancel can bring others. */
        }
    }
}

static void finish_task(struct match *match, struct task task)
{
    const struct way *way = task.way;
    match->has_gas |= item_is(&match->items[way->product], TRAIT_REFINERY);
    for (int32_t i = 0; i < COUNT_OF(task.products) && task.products[i]; i++) {
        task.products[i]->unfinished = task.products[i]->inside = false;
        piece_become(match, task.products[i], way->product);
    }
    if (way->how == BY_RESEARCH) {
        match->game->truths.at[task.research].done = match->frame;
        match->researched[way->product] = true;
    } else if (!task.products[0]) {
        piece_become(match, task.maker, way->product);
    } else if (way->how == BY_HATCHING || uses_drone_up(match, way)) {
        piece_remove(match, task.maker);
    }
}

void tasks_finish(struct match *match)
{
    for (int32_t i = match->task_count - 1; i >= 0; i--) {
        if (match->tasks[i].ends_at <= match->frame)
            finish_task(match, take_task(match, &match->tasks[i]));
    }
}
