/* A weighted sum of the inputs gives the hidden supply, and a second one for each type gives its
 * share of that. scripts/fit_army.py fits the same formulas, so change them together. */
#include "forecast/army_model.h"

#include <math.h>

/* The most that a player's units can take. */
static const double army_supply_limit = 200;
/* A type with fewer hidden units than this is given none. */
static const double army_least_count = 0.05;

/* An amount that is estimated for now, and what is added to it until the frame asked about. */
struct army_amount {
    double now, growth;
};

/* While the enemy's race is not known, every race weighs the same. */
static double army_weighted_sum(const struct army_priors *priors,
                                const struct army_evidence *evidence, enum army_output output)
{
    double sum = 0;
    int32_t races = 0;
    for (int32_t race = 0; race < FACTS_RACES; race++) {
        if (!facts_is_race(priors->facts, race) ||
            (evidence->enemy_race != NONE && evidence->enemy_race != race))
            continue;
        races++;
        sum += priors->races[race].constant[output];
        for (int32_t i = 0; i < ARMY_INPUTS; i++)
            sum += priors->races[race].inputs[i][output] * evidence->inputs[i];
    }
    return sum / races;
}

/* Follows a large sum, and bends towards 0 for a small one. */
static double army_output(const struct army_priors *priors, const struct army_evidence *evidence,
                          enum army_output output)
{
    enum { BEND = 3 };
    return BEND * log1p(exp(fmin(army_weighted_sum(priors, evidence, output) / BEND, 500)));
}

static double interval_end(const double weights[ARMY_INTERVAL_TERMS], struct army_amount amount)
{
    return weights[0] + weights[1] * amount.now + weights[2] * sqrt(amount.now) +
           weights[3] * amount.growth + weights[4] * sqrt(amount.growth);
}

static double held_between(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

static void estimate_workers(bwkb_army *totals, const struct army_priors *priors,
                             const struct army_evidence *evidence)
{
    const struct army_interval_weights *ends = &priors->intervals[ARMY_WORKER_INTERVAL];
    struct army_amount workers = {
        fmax(army_output(priors, evidence, ARMY_ALL_WORKERS), evidence->workers),
        army_output(priors, evidence, ARMY_WORKER_GROWTH) * evidence->minutes_ahead};
    double least = max32(evidence->workers, evidence->starting_workers - evidence->workers_lost);
    double most = evidence->workers_at_most;
    totals->workers = held_between(workers.now + workers.growth, least, most);
    totals->workers_low =
        held_between(round(interval_end(ends->low, workers)), least, floor(totals->workers));
    totals->workers_high =
        held_between(round(interval_end(ends->high, workers)), ceil(totals->workers), most);
}

/* Gives each type's share of the hidden supply, in any unit. */
static void weigh_shares(double *shares, const struct army_priors *priors,
                         const struct army_evidence *evidence)
{
    double time = log1p(evidence->minutes + evidence->minutes_ahead);
    for (int32_t i = 0; i < evidence->type_count; i++) {
        const struct army_type_evidence *type = &evidence->types[i];
        shares[i] = 0;
        if (!type->can_be_hidden)
            continue;
        const double *weights = priors->types[type->item].at;
        double sum = weights[ARMY_TYPE_CONSTANT] + weights[ARMY_TYPE_TIME] * time;
        if (facts_is_race(priors->facts, evidence->self_race))
            sum += weights[ARMY_TYPE_AGAINST + evidence->self_race];
        for (int32_t input = 0; input < ARMY_TYPE_INPUTS; input++)
            sum += priors->type_inputs[input] * type->inputs[input];
        shares[i] = exp(sum);
    }
}

/* Places the units that this opponent usually has by now and that we have not found. Its past
 * counts for more with each game, and for less with each unit of this game that goes against it.
 * Gives the supply that is left for the shares. */
static double place_usual_units(double *hidden, const struct army_evidence *evidence, double supply)
{
    enum { DOUBTING_SUPPLY = 6 };
    double unusual = 0;
    for (int32_t i = 0; i < evidence->type_count; i++) {
        const struct army_type_evidence *type = &evidence->types[i];
        unusual += fmax(min32(type->found, HISTORY_MAX_NTH) - type->usual, 0) * type->supply;
    }
    double trust = evidence->past_games / (evidence->past_games + 1.0) * DOUBTING_SUPPLY /
                   (DOUBTING_SUPPLY + unusual);
    double placed = 0;
    for (int32_t i = 0; i < evidence->type_count; i++) {
        const struct army_type_evidence *type = &evidence->types[i];
        double room = type->can_be_hidden ? type->at_most - type->remembered : 0;
        hidden[i] = trust * held_between(type->usual - type->found, 0, room);
        placed += hidden[i] * type->supply;
    }
    return fmax(supply - placed, (1 - trust) * supply);
}

static void share_out(double *hidden, const double *shares, const struct army_evidence *evidence,
                      double supply)
{
    double all = 0;
    for (int32_t i = 0; i < evidence->type_count; i++)
        all += shares[i];
    double kept = 0;
    bool is_kept[BWKB_MAX_ARMY_TYPES] = {false};
    for (int32_t i = 0; i < evidence->type_count; i++) {
        is_kept[i] = shares[i] * supply > army_least_count * evidence->types[i].supply * all;
        kept += is_kept[i] ? shares[i] : 0;
    }
    for (int32_t i = 0; i < evidence->type_count; i++) {
        const struct army_type_evidence *type = &evidence->types[i];
        if (is_kept[i])
            hidden[i] = fmin(hidden[i] + supply * shares[i] / kept / type->supply,
                             type->at_most - type->remembered);
    }
}

/* `grown` is the part of `hidden` that is still to be made. */
static bwkb_army_type estimate_type(const struct army_priors *priors,
                                    const struct army_type_evidence *type, double hidden,
                                    double grown)
{
    const struct army_interval_weights *ends = &priors->intervals[ARMY_TYPE_INTERVAL];
    struct army_amount amount = {hidden * (1 - grown), hidden * grown};
    double low = held_between(round(interval_end(ends->low, amount)), 0, floor(hidden));
    double high = held_between(hidden > 0 ? round(interval_end(ends->high, amount)) : 0,
                               ceil(hidden), type->at_most - type->remembered);
    return (bwkb_army_type){.size = sizeof(bwkb_army_type),
                            .type = priors->facts->items[type->item].id,
                            .estimate = type->remembered + hidden,
                            .low = type->remembered + (int32_t)low,
                            .high = type->remembered + (int32_t)high,
                            .remembered = type->remembered,
                            .at_most = type->at_most};
}

/* The interval of the value is that of the hidden supply, at the price of its likely types. */
static void total_army(bwkb_army *totals, const struct army_priors *priors,
                       const struct army_evidence *evidence, const double *hidden,
                       const double *shares, double grown)
{
    double supply = 0, value = 0, room = 0, all_shares = 0, price = 0;
    for (int32_t i = 0; i < evidence->type_count; i++) {
        const struct army_type_evidence *type = &evidence->types[i];
        totals->supply += type->remembered * type->supply;
        totals->value += type->remembered * type->value;
        supply += hidden[i] * type->supply;
        value += hidden[i] * type->value;
        room += type->can_be_hidden ? (type->at_most - type->remembered) * type->supply : 0;
        all_shares += shares[i];
        price += shares[i] * type->value / type->supply;
    }
    price = supply > 0 ? value / supply : price / fmax(all_shares, 1e-300);
    room = fmax(fmin(room, army_supply_limit - totals->supply - evidence->workers), supply);
    const struct army_interval_weights *ends = &priors->intervals[ARMY_SUPPLY_INTERVAL];
    struct army_amount amount = {supply * (1 - grown), supply * grown};
    double low = held_between(round(interval_end(ends->low, amount)), 0, floor(supply));
    double high = held_between(round(interval_end(ends->high, amount)), ceil(supply), room);
    totals->supply_low = totals->supply + low;
    totals->supply_high = totals->supply + high;
    totals->supply += supply;
    totals->value_low = totals->value + fmin(floor(low * price), value);
    totals->value_high = totals->value + fmax(ceil(high * price), value);
    totals->value += value;
}

void army_estimate_from(struct army_estimate *out, const struct army_priors *priors,
                        const struct army_evidence *evidence)
{
    out->totals = (bwkb_army){.size = sizeof(bwkb_army), .past_games = evidence->past_games};
    estimate_workers(&out->totals, priors, evidence);
    double room = army_supply_limit - out->totals.workers;
    for (int32_t i = 0; i < evidence->type_count; i++)
        room -= evidence->types[i].remembered * evidence->types[i].supply;
    double growth = army_output(priors, evidence, ARMY_SUPPLY_GROWTH) * evidence->minutes_ahead;
    double supply = army_output(priors, evidence, ARMY_HIDDEN_SUPPLY) + growth;
    double grown = growth > 0 ? growth / supply : 0;
    double shares[BWKB_MAX_ARMY_TYPES] = {0};
    double hidden[BWKB_MAX_ARMY_TYPES] = {0};
    weigh_shares(shares, priors, evidence);
    supply = place_usual_units(hidden, evidence, held_between(room, 0, supply));
    share_out(hidden, shares, evidence, supply);
    for (int32_t i = 0; i < evidence->type_count; i++)
        out->types[i] = estimate_type(priors, &evidence->types[i], hidden[i], grown);
    total_army(&out->totals, priors, evidence, hidden, shares, grown);
}
