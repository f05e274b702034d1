/* How many units their producers can make, and how many producers their units need. */
#include "infer/state.h"
#include "memory/aging.h"

/* How one producer makes a type: it starts `stock` batches at once, and one more in each `gap`. */
struct pace {
    int32_t producer; /* or NONE */
    int32_t batch, stock, gap;
    bool from_larvae;
};

static struct pace pace_of(const struct tech_tree *tree, int32_t item)
{
    const struct item *items = tree->facts->items;
    const struct tree_node *node = &tree->nodes[item];
    struct pace pace = {NONE, item_is(&items[item], TRAIT_TWO_IN_ONE_EGG) ? 2 : 1, 1, 1, false};
    if (!items[item].unit.supply || node->source == NONE || node->morphed || !node->least_frames)
        return pace;
    int32_t breeder = tree->nodes[node->source].source;
    if (item_is(&items[node->source], TRAIT_BUILDING)) {
        pace.producer = node->source;
        pace.stock = tree->nodes[node->source].at_once;
        pace.gap = max32(node->least_frames / pace.stock, 1);
    } else if (breeder != NONE && item_is(&items[breeder], TRAIT_PRODUCES_LARVA) &&
               tree->mining.larva_frames) {
        pace = (struct pace){breeder, pace.batch, tree->mining.larva_stock + 1,
                             tree->mining.larva_frames, true};
    }
    return pace;
}

static int32_t divided_up(int32_t amount, int32_t by)
{
    return (amount + by - 1) / by;
}

/* The batches that one producer can start within so many frames. */
static int32_t batches_within(struct pace pace, int32_t frames)
{
    return pace.stock + max32(frames, 0) / pace.gap;
}

/* The fewest producers that can have started `count` of `item` by `last`. With few, the first ones
 * must have been started early, and so must their producers and tech. */
static int32_t producers_for(struct inference *inference, int32_t item, struct pace pace,
                             int32_t count, int32_t last)
{
    int32_t batches = divided_up(count, pace.batch);
    int32_t first = inference->tree->nodes[item].earliest_start;
    int32_t producers = divided_up(batches, batches_within(pace, last - first));
    for (; !pace.from_larvae && producers < batches; producers++) {
        int32_t later_rounds = max32(divided_up(batches, producers) - pace.stock, 0);
        if (budget_allows(inference, item, batches - later_rounds * producers,
                          last - later_rounds * pace.gap))
            break;
    }
    return producers;
}

/* What all the types of one producer have taken of it: frames of work, or larvae. */
struct workload {
    int32_t amount, first, last;
};

static void raise_producers(struct producer_need *need, int32_t count, int32_t by)
{
    if (count > need->count)
        *need = (struct producer_need){count, by};
}

/* Later units say little, since a producer that was there from the start has had time for many. */
static void weigh_units_made(struct producer_need *need, struct workload *load,
                             struct inference *inference, int32_t item, struct pace pace)
{
    const struct tree_node *node = &inference->tree->nodes[item];
    int32_t count = 0, last = 0;
    /* A race to the first copies leaves no money for an army that needs more producers. */
    int32_t copies_from = inference->copies_from == BWKB_NEVER
                              ? BWKB_NEVER
                              : inference->copies_from + inference->tree->copy_delay;
    for (EACH_INSTANCE(inference, inference->items[item].units)) {
        if (instance->started_by >= MINING_FRAMES)
            break;
        if (!instance->made || instance->done_by == BWKB_NEVER ||
            instance_may_be_copy(inference, instance, copies_from))
            continue;
        last = max32(last, instance->started_by);
        if (last < node->earliest_start)
            return; /* It is no melee game. */
        count++;
        bool fits = count <= need->count * pace.batch * pace.stock;
        if (!fits)
            raise_producers(need, producers_for(inference, item, pace, count, last), last);
    }
    if (!count)
        return;
    load->amount += divided_up(count, pace.batch) * (pace.from_larvae ? 1 : pace.gap);
    load->first = min32(load->first, node->earliest_start);
    load->last = max32(load->last, last + (pace.from_larvae ? 0 : node->least_frames));
}

struct producer_need production_need(struct inference *inference, int32_t producer)
{
    const struct tech_tree *tree = inference->tree;
    struct conclusion *known = &inference->items[producer];
    if (!known->made_units)
        return (struct producer_need){0, 0};
    if (known->need_of == inference->settled)
        return known->need;
    struct producer_need need = {1, 0};
    struct workload load = {0, BWKB_NEVER, 0};
    struct pace pace = {.producer = NONE};
    for (int32_t item = 0; item < tree->facts->unit_count; item++) {
        if (!inference->items[item].units.count || tree->nodes[item].start_count ||
            pace_of(tree, item).producer != producer)
            continue;
        pace = pace_of(tree, item);
        weigh_units_made(&need, &load, inference, item, pace);
    }
    if (load.amount) {
        int32_t frames = load.last - load.first;
        int32_t each = pace.from_larvae ? batches_within(pace, frames) : frames;
        raise_producers(&need, divided_up(load.amount, each), load.last);
    }
    known->need = need;
    known->need_of = inference->settled;
    return need;
}

int32_t production_producer(const struct tech_tree *tree, int32_t item)
{
    return pace_of(tree, item).producer;
}

/* The price of `count` units at `last`, with the supply and the further producers that they need.
 */
static double price_of_army(struct inference *inference, const struct best_economy *best,
                            int32_t item, int32_t count, int32_t last)
{
    const struct tech_tree *tree = inference->tree;
    const struct type_aging *each = &inference->memory->aging->types[item];
    int32_t supply = count * tree->facts->items[item].unit.supply;
    double price = count * mining_price(&tree->mining, each->minerals, each->gas) +
                   max32(supply - best->supply_room, 0) * best->supply_price;
    struct pace pace = pace_of(tree, item);
    if (pace.producer == NONE || pace.from_larvae)
        return price;
    const struct tree_node *producer = &tree->nodes[pace.producer];
    int32_t frames = last - budget_earliest(inference, item).started;
    int32_t paid = max32(inference->budget.items[pace.producer].charges.count, 1);
    return price + max32(divided_up(count, batches_within(pace, frames)) - paid, 0) *
                       mining_price(&tree->mining, producer->minerals, producer->gas);
}

/* The most that they can have made themselves, up to `most`. */
static int32_t most_made(struct inference *inference, int32_t item, int32_t frame, int32_t most)
{
    const struct tree_node *node = &inference->tree->nodes[item];
    const struct best_economy *best = budget_economy(inference, item);
    int32_t last = max32(frame - node->least_frames, 0);
    if (budget_earliest(inference, item).done > frame)
        return 0;
    if (!best || last >= MINING_FRAMES)
        return most;
    if (node->worker)
        return frame < node->least_frames ? node->start_count
                                          : min32(most, best->workers[last / MINING_STEP]);
    struct pace pace = pace_of(inference->tree, item);
    if (pace.from_larvae)
        most = min32(most, best->larvae[last / MINING_STEP] * pace.batch);
    int32_t money = budget_for_units(inference, item, last);
    int32_t least = 1;
    while (least < most) {
        int32_t middle = (least + most + 1) / 2;
        if (price_of_army(inference, best, item, middle, last) <= money)
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}

int32_t infer_at_most(struct inference *inference, int32_t item, int32_t frame)
{
    inference_settle(inference);
    const struct tech_tree *tree = inference->tree;
    int32_t limit = tree->mining.supply_limit;
    int32_t most = limit ? limit / tree->facts->items[item].unit.supply : BWKB_MAX_UNITS;
    bool may_capture = ownership_can_capture(inference) &&
                       ownership_may_be_ours(inference, tree->nodes[item].race);
    if (inference->items[item].may_be_taken ||
        (may_capture && frame >= budget_earliest_cast(inference, tree->capture, true)))
        return most;
    return ownership_is_foreign(inference, item) ? 0 : most_made(inference, item, frame, most);
}
