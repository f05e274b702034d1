/* Each step is worked out alone, with just the workers and depots that have paid for themselves by
 * then. No one build order does as well at every step, so none does better at any. */
#include "infer/mining.h"

#include <math.h>

/* What a race's economy grows from. */
struct growth {
    const struct mining *mining;
    const struct item *worker, *depot;
    int32_t starting_minerals, starting_workers;
    int32_t worker_gap,
        worker_stock;     /* a depot starts one in each gap, and the first has a stock */
    int32_t free_workers; /* that need no further supply */
    double supplied_price, depot_price;
};

struct harvest {
    double profit;
    int32_t workers;
};

/* What the first depot's workers bring by `frame`, if each is started as soon as it can be paid. */
static struct harvest harvest_of_start(const struct growth *growth, int32_t frame)
{
    double rate = growth->mining->mineral_rate;
    struct harvest harvest = {growth->starting_minerals + growth->starting_workers * rate * frame,
                              growth->starting_workers};
    for (int32_t n = 0;; n++) {
        double start = max32(n + 1 - growth->worker_stock, 0) * growth->worker_gap;
        if (start > frame)
            return harvest;
        /* Until the first new worker is out, only the starting ones pay for the next. */
        double owed = (n + 1.0) * growth->worker->minerals - growth->starting_minerals;
        start = fmax(start, fmin(owed / (growth->starting_workers * rate), growth->worker->frames));
        double price = n < growth->free_workers ? growth->worker->minerals : growth->supplied_price;
        harvest.profit += fmax(rate * (frame - start - growth->worker->frames) - price, 0);
        harvest.workers++;
    }
}

/* The same for a later depot that has stood for `frames`, without its own price. */
static struct harvest harvest_of_depot(const struct growth *growth, int32_t frames)
{
    double rate = growth->mining->mineral_rate;
    double first = rate * (frames - growth->worker->frames) - growth->supplied_price;
    double less = rate * growth->worker_gap;
    double paying = first > 0 ? floor(first / less) + 1 : 0;
    return (struct harvest){paying * (first - less * (paying - 1) / 2),
                            frames < 0 ? 0 : frames / growth->worker_gap + 1};
}

static void grow_economy(struct best_economy *best, const struct growth *growth)
{
    enum { MOST_MONEY = 1000000 };
    int32_t new_depots[MINING_STEPS]; /* that can have been started in each step */
    int32_t depots = 0, first_depot_at = BWKB_NEVER;
    for (int32_t step = 0; step < MINING_STEPS; step++) {
        int32_t frame = (step + 1) * MINING_STEP - 1;
        struct harvest all = harvest_of_start(growth, frame);
        double earned = all.profit;
        for (int32_t begun = 0; begun < step; begun++) {
            if (!new_depots[begun])
                continue;
            struct harvest one =
                harvest_of_depot(growth, frame - begun * MINING_STEP - growth->depot->frames);
            earned += new_depots[begun] * one.profit;
            all.profit += new_depots[begun] * fmax(one.profit - growth->depot_price, 0);
            all.workers += new_depots[begun] * one.workers;
        }
        new_depots[step] = (int32_t)(fmin(earned, MOST_MONEY) / growth->depot->minerals) - depots;
        depots += new_depots[step];
        first_depot_at = depots ? min32(first_depot_at, step * MINING_STEP) : BWKB_NEVER;
        int32_t stood = depots ? frame - first_depot_at - growth->depot->frames : -1;
        best->money[step] = (int32_t)ceil(fmin(all.profit, MOST_MONEY));
        best->depot_loss[step] =
            (int32_t)fmax(growth->depot_price - harvest_of_depot(growth, stood).profit, 0);
        best->workers[step] = all.workers;
        best->larvae[step] = all.workers - growth->starting_workers;
    }
}

static int32_t plan_economy(struct best_economy *best, struct growth growth,
                            const struct facts *facts, const struct race_facts *race,
                            struct error *error)
{
    if (race->worker == NONE || race->depot == NONE || race->supply == NONE)
        return FAIL(error, BWKB_EINVAL,
                    "in the facts, mining needs a worker, depot and supply of %s", race->name);
    const struct item *provider = &facts->items[race->supply];
    growth.worker = &facts->items[race->worker];
    growth.depot = &facts->items[race->depot];
    bool from_larvae = item_is(growth.depot, TRAIT_PRODUCES_LARVA);
    growth.worker_gap = from_larvae ? growth.mining->larva_frames : growth.worker->frames;
    growth.worker_stock = from_larvae ? growth.mining->larva_stock + 1 : 1;
    best->supply_room = provider->unit.supply_provided;
    for (int32_t i = 0; i < race->start.count; i++) {
        growth.starting_workers += race->start.at[i] == race->worker;
        best->supply_room += facts->items[race->start.at[i]].unit.supply_provided;
    }
    if (!growth.starting_workers || !growth.worker_gap || !growth.worker->unit.supply ||
        !growth.depot->minerals || !provider->unit.supply_provided)
        return FAIL(error, BWKB_EINVAL,
                    "in the facts, mining needs the prices, times and supply of the worker, depot "
                    "and supply of %s",
                    race->name);
    best->supply_price = (double)provider->minerals / provider->unit.supply_provided;
    growth.free_workers = best->supply_room / growth.worker->unit.supply - growth.starting_workers;
    growth.supplied_price =
        growth.worker->minerals + best->supply_price * growth.worker->unit.supply;
    growth.depot_price =
        growth.depot->minerals - best->supply_price * growth.depot->unit.supply_provided;
    grow_economy(best, &growth);
    return BWKB_OK;
}

static int32_t read_mining_rate(double *rate, const struct node *map, const char *key,
                                struct error *error)
{
    const struct node *value = NULL;
    TRY(node_require(&value, map, key, error));
    TRY(node_real(rate, value, error));
    if (!(*rate >= 0.001 && *rate <= 1))
        return NODE_FAIL(error, value, "%s must be from 0.001 to 1", key);
    return BWKB_OK;
}

int32_t mining_load(struct mining *mining, struct arena *arena, const struct facts *facts,
                    struct error *error)
{
    enum { LARGEST = 100000 };
    static const char *const keys[] = {"minerals",    "gas",          "larva_frames",
                                       "larva_stock", "supply_limit", NULL};
    const struct node *map = node_get(facts_section(facts, "inference"), "mining");
    if (!map)
        return BWKB_OK;
    struct growth growth = {.mining = mining};
    TRY(node_check_keys(map, keys, error));
    TRY(read_mining_rate(&mining->mineral_rate, map, "minerals", error));
    TRY(read_mining_rate(&mining->gas_rate, map, "gas", error));
    TRY(node_int(&mining->larva_frames, node_get(map, "larva_frames"), 24, LARGEST, error));
    TRY(node_int(&mining->larva_stock, node_get(map, "larva_stock"), 0, 100, error));
    TRY(node_int(&mining->supply_limit, node_get(map, "supply_limit"), 0, LARGEST, error));
    TRY(node_int(&growth.starting_minerals,
                 node_get(facts_section(facts, "memory"), "starting_minerals"), 0, LARGEST, error));
    mining->races = arena_alloc(arena, FACTS_RACES, sizeof *mining->races);
    if (!mining->races)
        return FAIL_MEMORY(error);
    for (int32_t race = 0; race < FACTS_RACES; race++) {
        if (facts_is_race(facts, race))
            TRY(plan_economy(&mining->races[race], growth, facts, &facts->races[race], error));
    }
    return BWKB_OK;
}
