#include "forecast/priors.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "bwkb/game.h"

/* A timing is a t distribution with two degrees of freedom, each side stretched so that it passes
 * through its quantile. Its heavy tails allow for players who are unlike those of the table. */
#define PRIOR_STEEPNESS (4.0 / 3.0)
/* The early tail soon reaches times that the tech tree rules out. */
#define PRIOR_EARLIEST (-1.2)

enum { PRIOR_LEAST_SPREAD = 2 * BWKB_FRAMES_PER_SECOND };

/* [percent, low, median, high], with times in seconds. */
static int32_t read_prior_timing(struct prior_timing *timing, const struct node *row,
                                 struct error *error)
{
    int32_t *const frames[] = {&timing->low, &timing->median, &timing->high};
    if (node_length(row) != 1 + COUNT_OF(frames))
        return NODE_FAIL(error, row, "expected a percentage and three times");
    TRY(node_real(&timing->share, node_at(row, 0), error));
    timing->share /= 100;
    for (int32_t i = 0; i < COUNT_OF(frames); i++) {
        TRY(node_int(frames[i], node_at(row, i + 1), 0, BWKB_MAX_FRAME / BWKB_FRAMES_PER_SECOND,
                     error));
        *frames[i] *= BWKB_FRAMES_PER_SECOND;
    }
    return BWKB_OK;
}

static int32_t race_with_initial(const struct facts *facts, char initial)
{
    for (int32_t race = 0; race < FACTS_RACES; race++) {
        if (facts_is_race(facts, race) && facts->races[race].name[0] == initial)
            return race;
    }
    return NONE;
}

/* The keys are matchups such as "ZvT", in which the enemy comes first. */
static int32_t read_prior_matchups(struct prior *prior, struct priors *priors,
                                   const struct node *map, struct error *error)
{
    TRY(node_expect(map, NODE_MAP, error));
    prior->matchup_count = map->count;
    prior->matchups = arena_alloc(&priors->arena, (size_t)map->count + 1, sizeof *prior->matchups);
    if (!prior->matchups)
        return FAIL_MEMORY(error);
    for (int32_t i = 0; i < map->count; i++) {
        const char *name = map->keys[i]->text;
        if (strlen(name) != strlen("ZvT"))
            return NODE_FAIL(error, map->keys[i], "expected a matchup such as ZvT");
        prior->matchups[i].enemy_race = race_with_initial(priors->facts, name[0]);
        prior->matchups[i].self_race = race_with_initial(priors->facts, name[2]);
        TRY(read_prior_timing(&prior->matchups[i].timing, map->values[i], error));
    }
    return BWKB_OK;
}

/* [NAME, NTH, ...] */
static int32_t read_prior_start(struct prior_start *start, const struct facts *facts,
                                const struct node *row, struct error *error)
{
    if (node_length(row) != 3)
        return NODE_FAIL(error, row, "expected a name, a number and their figures");
    TRY(facts_node_item(&start->item, facts, BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE, node_at(row, 0),
                        error));
    return node_int(&start->nth, node_at(row, 1), 1, INT32_MAX, error);
}

static int32_t read_plan_clues(struct priors *priors, const struct prior_clues *clues,
                               const struct node *name, const struct node *rows,
                               struct error *error)
{
    const struct prior *found = priors_of_rule(priors, name->text);
    if (!found || node_length(rows) != clues->count)
        return NODE_FAIL(error, name, "expected a listed rule, with a timing for each clue");
    struct prior *prior = &priors->at[found - priors->at];
    prior->clues = clues;
    prior->clue_timings =
        arena_alloc(&priors->arena, (size_t)clues->count, sizeof *prior->clue_timings);
    if (!prior->clue_timings)
        return FAIL_MEMORY(error);
    for (int32_t i = 0; i < clues->count; i++)
        TRY(read_prior_timing(&prior->clue_timings[i], node_at(rows, i), error));
    return BWKB_OK;
}

static int32_t read_prior_slot(struct priors *priors, const struct node *slot, struct error *error)
{
    const struct node *rows = node_get(slot, "clues"), *plans = NULL;
    struct prior_clues *clues = arena_alloc(&priors->arena, 1, sizeof *clues);
    if (!clues)
        return FAIL_MEMORY(error);
    clues->count = node_length(rows);
    if (clues->count < 1 || clues->count > PRIOR_MAX_CLUES)
        return NODE_FAIL(error, slot, "expected 1 to %d clues", PRIOR_MAX_CLUES);
    for (int32_t i = 0; i < clues->count; i++) {
        TRY(read_prior_start(&clues->starts[i], priors->facts, node_at(rows, i), error));
        TRY(read_prior_timing(&clues->overall[i], node_at(node_at(rows, i), 2), error));
    }
    TRY(node_require(&plans, slot, "plans", error));
    TRY(node_expect(plans, NODE_MAP, error));
    for (int32_t i = 0; i < plans->count; i++)
        TRY(read_plan_clues(priors, clues, plans->keys[i], plans->values[i], error));
    return BWKB_OK;
}

static int32_t read_priors(struct priors *priors, const struct node *root, struct error *error)
{
    const struct node *starts = node_get(root, "starts"), *slots = node_get(root, "slots");
    const struct node *rules = NULL;
    TRY(node_require(&rules, root, "rules", error));
    TRY(node_expect(rules, NODE_MAP, error));
    priors->first_rule = node_length(starts);
    priors->count = priors->first_rule + rules->count;
    priors->at = arena_alloc(&priors->arena, (size_t)priors->count + 1, sizeof *priors->at);
    if (!priors->at)
        return FAIL_MEMORY(error);
    for (int32_t i = 0; i < priors->first_rule; i++) {
        TRY(read_prior_start(&priors->at[i].start, priors->facts, node_at(starts, i), error));
        TRY(read_prior_matchups(&priors->at[i], priors, node_at(node_at(starts, i), 2), error));
    }
    for (int32_t i = 0; i < rules->count; i++) {
        struct prior *prior = &priors->at[priors->first_rule + i];
        prior->rule = arena_copy(&priors->arena, rules->keys[i]->text);
        if (!prior->rule)
            return FAIL_MEMORY(error);
        TRY(read_prior_matchups(prior, priors, rules->values[i], error));
    }
    for (int32_t i = 0; i < node_length(slots); i++)
        TRY(read_prior_slot(priors, node_at(slots, i), error));
    return BWKB_OK;
}

int32_t priors_load(struct priors **out, const struct facts *facts, struct error *error)
{
    const struct embedded_file *file = embedded_next("rules/priors/plans.yaml", NULL);
    *out = calloc(1, sizeof **out);
    if (!*out)
        return FAIL_MEMORY(error);
    (*out)->facts = facts;
    struct arena arena = {0};
    const struct node *root = NULL;
    int32_t status = document_parse(&root, &arena, file->path, file->text, file->length, error);
    if (status == BWKB_OK)
        status = read_priors(*out, root, error);
    arena_free(&arena);
    return status;
}

void priors_free(struct priors *priors)
{
    if (priors)
        arena_free(&priors->arena);
    free(priors);
}

const struct prior *priors_of_start(const struct priors *priors, struct prior_start start)
{
    for (int32_t i = 0; priors && i < priors->first_rule; i++) {
        if (priors->at[i].start.item == start.item && priors->at[i].start.nth == start.nth)
            return &priors->at[i];
    }
    return NULL;
}

const struct prior *priors_of_rule(const struct priors *priors, const char *rule)
{
    for (int32_t i = priors ? priors->first_rule : 0; priors && i < priors->count; i++) {
        if (is_same_rule_name(priors->at[i].rule, rule))
            return &priors->at[i];
    }
    return NULL;
}

static int32_t races_it_may_be(const struct facts *facts, int32_t race)
{
    int32_t count = 0;
    for (int32_t other = 0; other < FACTS_RACES; other++)
        count += facts_is_race(facts, other);
    return facts_is_race(facts, race) ? 1 : count;
}

struct prior_timing prior_for_races(const struct prior *prior, const struct facts *facts,
                                    int32_t self_race, int32_t enemy_race)
{
    double share = 0, low = 0, median = 0, high = 0;
    for (int32_t i = 0; prior && i < prior->matchup_count; i++) {
        const struct prior_matchup *row = &prior->matchups[i];
        if ((facts_is_race(facts, self_race) && row->self_race != self_race) ||
            (facts_is_race(facts, enemy_race) && row->enemy_race != enemy_race))
            continue;
        share += row->timing.share;
        low += row->timing.share * row->timing.low;
        median += row->timing.share * row->timing.median;
        high += row->timing.share * row->timing.high;
    }
    if (share <= 0)
        return (struct prior_timing){0};
    return (struct prior_timing){
        share / (races_it_may_be(facts, self_race) * races_it_may_be(facts, enemy_race)),
        (int32_t)lround(low / share), (int32_t)lround(median / share),
        (int32_t)lround(high / share)};
}

double prior_by(const struct prior_timing *timing, int32_t frame)
{
    int32_t spread =
        frame < timing->median ? timing->median - timing->low : timing->high - timing->median;
    double z =
        PRIOR_STEEPNESS * ((double)frame - timing->median) / max32(spread, PRIOR_LEAST_SPREAD);
    return timing->share * (1 + z / sqrt(1 + z * z)) / 2;
}

int32_t prior_quantile(const struct prior_timing *timing, double quantile)
{
    double side = 2 * quantile - 1;
    double z = fmax(side / sqrt(1 - side * side) / PRIOR_STEEPNESS, PRIOR_EARLIEST);
    int32_t spread = z < 0 ? timing->median - timing->low : timing->high - timing->median;
    return clamp32(timing->median + (int32_t)(z * spread), 0, BWKB_MAX_FRAME);
}
