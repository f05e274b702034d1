#include "infer/budget.h"

#include <string.h>

#include "infer/state.h"
#include "memory/aging.h"

/* Changes of the amount spent, by step. The last entry takes what lies past the steps. */
struct spent_by_step {
    int32_t at[MINING_STEPS + 1];
};

static const struct charges no_charges = {0, BWKB_NEVER, BWKB_NEVER, BWKB_NEVER, 0};

static int32_t mining_step(int32_t frame)
{
    return clamp32(frame / MINING_STEP, 0, MINING_STEPS);
}

/* An amount is out of their bank from one frame until another. */
static void charge_between(struct spent_by_step *spent, int32_t amount, int32_t from, int32_t until)
{
    if (mining_step(from) >= mining_step(until))
        return;
    spent->at[mining_step(from)] += amount;
    spent->at[mining_step(until)] -= amount;
}

/* The best economy has already paid for workers and depots. */
static int32_t price_of_one(const struct tech_tree *tree, int32_t item)
{
    const struct tree_node *node = &tree->nodes[item];
    if (node->start_count || node->worker || node->free_twin)
        return 0;
    int32_t price = mining_price(&tree->mining, node->minerals, node->gas);
    return item_is(&tree->facts->items[item], TRAIT_TWO_IN_ONE_EGG) ? price / 2 : price;
}

static void charge_one(struct spent_by_step *spent, struct charges *charges, int32_t price,
                       int32_t from, int32_t until)
{
    if (from >= min32(until, MINING_FRAMES))
        return;
    charge_between(spent, price, from, until);
    charges->count++;
    if (until != BWKB_NEVER) {
        charges->rising_from = min32(charges->rising_from, from);
        charges->rising_until = max32(charges->rising_until, until);
        return;
    }
    charges->second = min32(charges->second, max32(charges->first, from));
    charges->first = min32(charges->first, from);
}

/* Lists are in the order of sightings, so a pass can stop at the first that is too late to matter.
 */
static bool is_past_budget(const struct inference *inference, const struct instance *instance)
{
    return instance->first_seen > MINING_FRAMES + inference->tree->nodes[instance->item].frames;
}

static bool is_charged(const struct inference *inference, const struct instance *instance)
{
    return instance->made && instance->last_started_by < MINING_FRAMES &&
           !instance_may_be_copy(inference, instance, inference->copies_from);
}

/* Of the finished units that may have been their first, the one that was started earliest. */
static const struct instance *first_finished(const struct inference *inference, int32_t item)
{
    const struct conclusion *known = &inference->items[item];
    const struct instance *first = NULL;
    for (EACH_INSTANCE(inference, known->units)) {
        if (is_past_budget(inference, instance))
            break;
        if (instance->done_by != BWKB_NEVER &&
            instance->done_after <= max32(known->made.done_by, 0) &&
            (!first || instance->last_started_by < first->last_started_by) &&
            is_charged(inference, instance))
            first = instance;
    }
    return first;
}

/* The first to be finished may be known by inference, and may be one of those that were seen. What
 * was not seen finished may have been cancelled since, so it counts only while it was seen. */
static struct charges charge_item(struct spent_by_step *spent, const struct inference *inference,
                                  int32_t item, int32_t price)
{
    const struct tech_tree *tree = inference->tree;
    const struct conclusion *known = &inference->items[item];
    struct charges charges = no_charges;
    const struct instance *first = first_finished(inference, item);
    int32_t first_from = first ? first->last_started_by : BWKB_NEVER;
    if (known->made.done_by != BWKB_NEVER)
        first_from = min32(first_from, known->made.done_by - tree->nodes[item].least_frames);
    charge_one(spent, &charges, price, first_from, BWKB_NEVER);
    /* The best economy has paid for any further supply. */
    if (item == tree->facts->races[inference->race].supply)
        return charges;
    for (EACH_INSTANCE(inference, known->units)) {
        if (is_past_budget(inference, instance))
            break;
        if (instance == first || !is_charged(inference, instance))
            continue;
        int32_t until = instance->done_by == BWKB_NEVER ? instance->done_after : BWKB_NEVER;
        if (until <= known->made.done_by && instance->done_by == BWKB_NEVER)
            until = min32(until, first_from);
        charge_one(spent, &charges, price, instance->last_started_by, until);
    }
    return charges;
}

/* Gives whether the best economy can pay for all that was seen. */
static bool find_spare_money(int32_t *spare, struct inference *inference)
{
    const struct tech_tree *tree = inference->tree;
    const struct best_economy *best = &tree->mining.races[inference->race];
    int32_t depot = tree->facts->races[inference->race].depot;
    struct spent_by_step spent = {{0}}, depots = {{0}};
    for (int32_t item = 0; item < tree->facts->tree_count; item++) {
        struct charges *charges = &inference->budget.charging[item];
        *charges = no_charges;
        if (inference->items[item].known_at == BWKB_NEVER ||
            tree->nodes[item].race != inference->race)
            continue;
        int32_t price = item == depot ? 1 : price_of_one(tree, item);
        if (price)
            *charges = charge_item(item == depot ? &depots : &spent, inference, item, price);
    }
    bool affordable = true;
    int32_t money = 0, new_depots = -tree->nodes[depot].start_count;
    for (int32_t step = 0; step < MINING_STEPS; step++) {
        money += spent.at[step];
        new_depots += depots.at[step];
        spare[step] = best->money[step] - money - max32(new_depots, 0) * best->depot_loss[step];
        affordable &= spare[step] >= 0;
    }
    return affordable;
}

static void update_budget(struct inference *inference)
{
    struct budget *budget = &inference->budget;
    inference_settle(inference);
    if (!budget->stale)
        return;
    budget->stale = false;
    int32_t spare[MINING_STEPS] = {0};
    bool holds = inference->tree->mining.races && inference->race != NONE &&
                 find_spare_money(spare, inference);
    bool changed = holds != budget->holds || inference->race != budget->race ||
                   memcmp(spare, budget->spare, sizeof spare) != 0;
    for (int32_t item = 0; holds && item < inference->tree->facts->tree_count; item++) {
        struct charges *charges = &budget->items[item].charges;
        changed |= memcmp(charges, &budget->charging[item], sizeof *charges) != 0;
        *charges = budget->charging[item];
    }
    memcpy(budget->spare, spare, sizeof spare);
    budget->holds = holds;
    budget->race = inference->race;
    budget->version += changed;
}

const struct best_economy *budget_economy(struct inference *inference, int32_t item)
{
    update_budget(inference);
    const struct tech_tree *tree = inference->tree;
    int32_t race = tree->nodes[item].race;
    bool bounded = inference->race == NONE || (inference->race == race && inference->budget.holds);
    return tree->mining.races && race != NONE && bounded ? &tree->mining.races[race] : NULL;
}

/* An item with all that it requires, and how long before its own start each has to be started. */
struct purchase_list {
    struct purchase {
        int32_t item, lead, price;
        struct charges charges;
    } at[32]; /* To leave some out only makes the bound weaker. */
    int32_t count;
    const int32_t *money, *spare;
};

static void add_purchase(struct purchase_list *list, const struct tech_tree *tree, int32_t item,
                         int32_t lead)
{
    const struct tree_node *node = &tree->nodes[item];
    int32_t at = 0;
    while (at < list->count && list->at[at].item != item)
        at++;
    if (at == COUNT_OF(list->at) || (at < list->count && list->at[at].lead >= lead))
        return;
    list->count = max32(list->count, at + 1);
    list->at[at] = (struct purchase){item, lead, price_of_one(tree, item), no_charges};
    for (int32_t i = 0; i < node->requirement_count; i++) {
        const struct tree_node *required = &tree->nodes[node->requirements[i].item];
        if (!required->start_count)
            add_purchase(list, tree, node->requirements[i].item, lead + required->least_frames);
    }
}

static void list_purchases(struct purchase_list *list, const struct inference *inference,
                           int32_t item, bool with_spending)
{
    const struct tech_tree *tree = inference->tree;
    list->count = 0;
    list->money = list->spare = tree->mining.races[tree->nodes[item].race].money;
    add_purchase(list, tree, item, 0);
    if (!with_spending || inference->race == NONE)
        return;
    list->spare = inference->budget.spare;
    for (int32_t i = 0; i < list->count; i++)
        list->at[i].charges = inference->budget.items[list->at[i].item].charges;
}

/* Leaves out the times for which the budget may have charged the same thing. */
static void charge_purchase(struct spent_by_step *spent, const struct purchase *one, int32_t count,
                            int32_t from, int32_t until)
{
    charge_between(spent, count * one->price, from, until);
    charge_between(spent, -count * one->price, max32(from, one->charges.rising_from),
                   min32(until, one->charges.rising_until));
}

/* Whether the list's item can be started by `frame`. If it is not `kept` it may be cancelled, and
 * gives its price back. */
static bool list_is_affordable(const struct purchase_list *list, const struct tech_tree *tree,
                               int32_t frame, int32_t makers, bool kept)
{
    struct spent_by_step spent = {{0}};
    int32_t total = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const struct purchase *one = &list->at[i];
        total += one->price;
        if (i > 0 || kept)
            charge_purchase(&spent, one, 1, frame - one->lead, one->charges.first);
        if (i == 0 || one->item == tree->nodes[list->at[0].item].source)
            charge_purchase(&spent, one, makers - 1, frame - one->lead, one->charges.second);
    }
    if (frame < MINING_FRAMES && total > list->money[mining_step(frame)])
        return false;
    int32_t money = 0;
    for (int32_t step = 0; step < MINING_STEPS; step++) {
        money += spent.at[step];
        if (money > list->spare[step])
            return false;
    }
    return true;
}

static int32_t earliest_affordable(const struct purchase_list *list, const struct tech_tree *tree,
                                   bool kept)
{
    int32_t low = tree->nodes[list->at[0].item].earliest_start;
    /* Most answers lie a few steps on, so the search widens before it narrows. */
    int32_t high = low;
    for (int32_t leap = MINING_STEP; !list_is_affordable(list, tree, high, 1, kept); leap *= 2) {
        low = high + 1;
        high += leap;
    }
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (list_is_affordable(list, tree, middle, 1, kept))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static struct frame_bounds find_earliest(const struct inference *inference, int32_t item,
                                         bool with_money, bool with_spending)
{
    const struct tree_node *node = &inference->tree->nodes[item];
    if (node->start_count || !with_money)
        return tree_earliest(node);
    struct purchase_list list;
    list_purchases(&list, inference, item, with_spending);
    return (struct frame_bounds){earliest_affordable(&list, inference->tree, false),
                                 earliest_affordable(&list, inference->tree, true) +
                                     node->least_frames};
}

struct frame_bounds budget_earliest(struct inference *inference, int32_t item)
{
    struct budget *budget = &inference->budget;
    struct budget_item *kept = &budget->items[item];
    inference_settle(inference);
    if (budget->stale)
        update_budget(inference);
    if (kept->earliest_of != budget->version) {
        kept->earliest = find_earliest(inference, item, budget_economy(inference, item), true);
        kept->earliest_of = budget->version;
    }
    return kept->earliest;
}

bool budget_allows(struct inference *inference, int32_t item, int32_t makers, int32_t frame)
{
    if (frame < inference->tree->nodes[item].earliest_start)
        return false;
    if (!budget_economy(inference, item))
        return true;
    struct purchase_list list;
    list_purchases(&list, inference, item, true);
    return list_is_affordable(&list, inference->tree, frame, makers, true);
}

int32_t budget_earliest_cast(struct inference *inference, int32_t tech, bool with_spending)
{
    enum { ENERGY_FRACTION = 256, STARTING_SHARE = 4 };
    const struct tech_tree *tree = inference->tree;
    int32_t user = tech == NONE ? NONE : tree->nodes[tech].sole_user;
    if (user == NONE)
        return BWKB_NEVER;
    bool with_money =
        tree->mining.races && tree->nodes[tech].race != NONE && tree->nodes[user].race != NONE;
    struct frame_bounds spell = with_spending ? budget_earliest(inference, tech)
                                              : find_earliest(inference, tech, with_money, false);
    struct frame_bounds caster = with_spending ? budget_earliest(inference, user)
                                               : find_earliest(inference, user, with_money, false);
    int32_t lacking = tree->facts->items[tech].energy_cost -
                      tree->facts->items[user].unit.energy / STARTING_SHARE;
    int32_t rate = inference->memory->aging->energy_rate;
    int32_t wait = rate > 0 ? max32(lacking, 0) * ENERGY_FRACTION / rate : 0;
    return max32(spell.done, caster.done + wait);
}

int32_t budget_for_units(struct inference *inference, int32_t item, int32_t frame)
{
    const struct tech_tree *tree = inference->tree;
    struct purchase_list list;
    list_purchases(&list, inference, item, true);
    int32_t money = list.spare[mining_step(frame)];
    for (int32_t i = 0; i < list.count; i++) {
        const struct purchase *one = &list.at[i];
        if (tree->facts->items[one->item].unit.supply) /* the unit, or what it morphs from */
            money += one->charges.count * one->price;
        else if (mining_step(one->charges.first) > mining_step(frame) &&
                 mining_step(one->charges.rising_until) <= mining_step(frame))
            money -= one->price;
    }
    return min32(money, list.money[mining_step(frame)]);
}
