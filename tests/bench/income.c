#include "bench/income.h"

#include <math.h>
#include <stdio.h>

#include "bench/bench.h"
#include "generator/world.h"
#include "infer/economy.h"
#include "infer/spending.h"
#include "support/engine.h"

enum { SAMPLE_FRAMES = 30 * BWKB_FRAMES_PER_SECOND, SCORED_FROM = 4 * SAMPLE_FRAMES };

static const char *const resource_names[] = {"minerals", "gas"};

void income_sample(struct income_samples *samples, const struct side *side)
{
    if (side->frame % SAMPLE_FRAMES != 0)
        return;
    bwkb_economy said;
    bwkb_economy_init(&said, sizeof said);
    bwkb_economy_get(&said, side->game);
    int32_t at_start = side->game->memory->aging->starting_minerals;
    struct spending seen = infer_spending(side->game->inference, true);
    for (enum resource resource = RESOURCE_MINERALS; resource < RESOURCES; resource++) {
        bool gas = resource == RESOURCE_GAS;
        struct income_sample *sample = checked(ARRAY_ADD(samples->all));
        *sample = (struct income_sample){
            .for_fitting = side->game_number % 2 == 0,
            .race = bwkb_enemy_race(side->game),
            .frame = side->frame,
            .resource = resource,
            .mined = gas ? max32(said.gas_mined, seen.gas)
                         : max32(said.minerals_mined, seen.minerals - at_start),
            .spent = gas ? seen.gas : seen.minerals,
            .hidden = gas ? said.gas_hidden : said.minerals_hidden,
            .at_start = gas ? 0 : at_start,
            .gathered = side->truth->gathered[resource],
            .net = side->truth->gathered[resource] - side->truth->banked[resource]};
        infer_income_terms(sample->terms, side->game->inference, side->frame);
        sample->terms[INCOME_SPENT] = sample->spent;
    }
}

/* Least squares over the first `count` terms, with no weight below 0. Errors are divided by the
 * game's length, so that the late game does not drown the early one. */
static void fit_weights(double weights[INCOME_TERMS], const struct income_samples *samples,
                        int32_t race, enum resource resource, int32_t count)
{
    enum { ROUNDS = 100000, SOFTENING_FRAMES = 1500 };
    double products[INCOME_TERMS][INCOME_TERMS] = {{0}};
    double targets[INCOME_TERMS] = {0};
    for (int32_t s = 0; s < samples->all.count; s++) {
        const struct income_sample *sample = &samples->all.at[s];
        if (!sample->for_fitting || sample->race != race || sample->resource != resource)
            continue;
        double scale = pow(sample->frame + SOFTENING_FRAMES, -2);
        for (int32_t i = 0; i < count; i++) {
            targets[i] += scale * sample->terms[i] * (sample->gathered - sample->at_start);
            for (int32_t j = 0; j < count; j++)
                products[i][j] += scale * sample->terms[i] * sample->terms[j];
        }
    }
    for (int32_t round = 0; round < ROUNDS; round++) {
        int32_t i = round % count;
        double rest = targets[i];
        for (int32_t j = 0; j < count; j++)
            rest -= j == i ? 0 : products[i][j] * weights[j];
        bool applies = i != INCOME_FRAMES || resource != RESOURCE_GAS; /* Nobody starts on gas. */
        weights[i] = applies && products[i][i] > 0 ? fmax(rest / products[i][i], 0) : 0;
    }
}

static void report_resource(const struct income_samples *samples, enum resource resource)
{
    double by_time[FACTS_RACES][INCOME_TERMS] = {{0}};
    for (int32_t race = 0; race < FACTS_RACES; race++)
        fit_weights(by_time[race], samples, race, resource, INCOME_LATE_FRAMES + 1);
    struct {
        double count, hidden, ours, bound, time, mined, gathered, spent, net;
    } sum = {0};
    for (int32_t s = 0; s < samples->all.count; s++) {
        const struct income_sample *sample = &samples->all.at[s];
        if (sample->for_fitting || sample->resource != resource || sample->frame < SCORED_FROM)
            continue;
        double income = sample->gathered - sample->at_start;
        double usual = 0;
        for (int32_t i = 0; i < INCOME_TERMS; i++)
            usual += by_time[sample->race][i] * sample->terms[i];
        sum.count++;
        sum.hidden += sample->gathered - sample->spent;
        sum.ours += fabs((double)sample->hidden + sample->spent - sample->gathered);
        sum.bound += fabs(sample->mined - income);
        sum.time += fabs(fmax(usual, sample->mined) - income);
        sum.mined += sample->mined;
        sum.gathered += income;
        sum.spent += sample->spent;
        sum.net += sample->net;
    }
    fprintf(stderr, "%-9s %5.0f%% %5.0f%% %12.0f %16.0f %10.0f %5.0f\n", resource_names[resource],
            100 * sum.mined / sum.gathered, 100 * sum.spent / sum.net, sum.hidden / sum.count,
            sum.bound / sum.count, sum.time / sum.count, sum.ours / sum.count);
    char name[160];
    snprintf(name, sizeof name, "mean error of %s_hidden, beside a fit on race and time only",
             resource_names[resource]);
    bench_goal(name, sum.ours / sum.count, sum.time / sum.count, "below the baseline",
               sum.ours < sum.time);
}

void income_report(const struct income_samples *samples, const bwkb *kb)
{
    fputs("\n           mined  spent  true hidden  error of bounds  time only  bwkb\n", stderr);
    for (enum resource resource = RESOURCE_MINERALS; resource < RESOURCES; resource++)
        report_resource(samples, resource);
    fputs("\nThe weights that fit the other games best:\n", stderr);
    for (int32_t race = 0; race < FACTS_RACES; race++) {
        for (int32_t i = 0; facts_is_race(kb->facts, race) && i < RESOURCES; i++) {
            double weights[INCOME_TERMS] = {0};
            fit_weights(weights, samples, race, (enum resource)i, INCOME_TERMS);
            fprintf(stderr,
                    "    - {race: %s, of: %s, frames: %.3f, late_frames: %.3f, "
                    "expansion_frames: %.3f, spent: %.3f}\n",
                    kb->facts->races[race].name, resource_names[i], weights[INCOME_FRAMES],
                    weights[INCOME_LATE_FRAMES], weights[INCOME_EXPANSION_FRAMES],
                    weights[INCOME_SPENT]);
        }
    }
}
