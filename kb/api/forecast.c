/* Forecasts: gives the forecaster its history and its view of the game. */
#include <stdlib.h>

#include "api/history.h"
#include "infer/infer.h"
#include "learn/forecaster.h"
#include "rules/evaluation.h"

static const bwkb_chance default_chance = {.size = sizeof(bwkb_chance)};
static const bwkb_subject default_subject = {sizeof(bwkb_subject), BWKB_UNSET, BWKB_UNSET, 1, NULL};
static const bwkb_timing default_timing = {
    .size = sizeof(bwkb_timing), .low = BWKB_UNSET, .median = BWKB_UNSET, .high = BWKB_UNSET};

void bwkb_chance_init(bwkb_chance *out, uint32_t size)
{
    SIZED_INIT(out, size, default_chance);
}

void bwkb_subject_init(bwkb_subject *out, uint32_t size)
{
    SIZED_INIT(out, size, default_subject);
}

void bwkb_timing_init(bwkb_timing *out, uint32_t size)
{
    SIZED_INIT(out, size, default_timing);
}

static int32_t scouted_race(void *context)
{
    const bwkb_game *game = context;
    return infer_race(game->inference);
}

static int32_t scouted_changes(void *context)
{
    const bwkb_game *game = context;
    return infer_changes(game->inference);
}

/* Orders come from a source that looks on all the time, even if it misses some. */
static int32_t scouted_until(void *context)
{
    const bwkb_game *game = context;
    const struct facts *facts = &game->kb->facts;
    int32_t watched = 0;
    for (int32_t slot = 0; slot < game->memory.units.count; slot++) {
        const struct unit *unit = &game->memory.units.at[slot];
        if (facts_is_race(facts, facts->items[unit->type].race))
            watched = max32(watched, unit->last_seen);
    }
    bool has_orders = game->start.flags & BWKB_GAME_ORDERS;
    for (int32_t item = 0; !has_orders && item < facts->tree_count; item++)
        has_orders = infer_status(game->inference, item) == BWKB_ORDERED;
    return has_orders ? game->frame : watched;
}

/* An order is the start itself; all other evidence only bounds it. */
static struct scouted scouted_start(void *context, int32_t item, int32_t nth)
{
    const bwkb_game *game = context;
    struct inference *inference = game->inference;
    int32_t status = infer_status(inference, item);
    if (status == BWKB_NOT_KNOWN)
        return (struct scouted){{0, BWKB_NEVER}, false};
    int32_t latest = infer_nth(inference, item, nth).started;
    if (latest == BWKB_NEVER)
        return (struct scouted){{0, BWKB_NEVER}, false};
    bool exact = status == BWKB_ORDERED;
    /* In a partial list, orders in one frame tell only how many there were by then. */
    if (exact && !(game->start.flags & BWKB_GAME_ORDERS) &&
        item_is(&game->kb->facts.items[item], TRAIT_BUILDING))
        exact = infer_nth(inference, item, nth + 1).started != latest;
    int32_t earliest = min32(infer_earliest(inference, item).started, latest);
    return (struct scouted){{exact ? latest : earliest, latest}, status == BWKB_INFERRED};
}

static int32_t link_topics_to_rules(struct forecaster *forecaster, bwkb *kb)
{
    for (int32_t t = 0; t < forecaster->book.topic_count; t++)
        forecaster->outlooks[t].rule = NONE;
    for (int32_t i = 0; i < bwkb_rule_count(kb); i++) {
        bwkb_rule rule = {.size = sizeof rule};
        TRY(bwkb_rule_at(&rule, kb, i));
        int32_t topic = casebook_find(&forecaster->book, (struct forecast_topic){NONE, 1, rule.name});
        if (rule.kind != BWKB_TACTIC && topic != forecaster->book.blank)
            forecaster->outlooks[topic].rule = i;
    }
    return BWKB_OK;
}

static int32_t start_forecasts(bwkb_game *game)
{
    const struct history *history = NULL;
    TRY(api_enemy_history(&history, game));
    struct forecast_scout scout = {.context = game,
                                   .self_race = game->start.self_race,
                                   .sees_all = (game->start.flags & BWKB_GAME_ORDERS) != 0,
                                   .enemy_race = scouted_race,
                                   .changes = scouted_changes,
                                   .watched = scouted_until, .start = scouted_start};
    game->forecaster = forecaster_new(&game->kb->facts, history, &scout);
    if (!game->forecaster)
        return FAIL_MEMORY(&game->kb->error);
    return link_topics_to_rules(game->forecaster, game->kb);
}

static void free_forecasts(bwkb_game *game)
{
    forecaster_free(game->forecaster);
}

const struct part *forecast_part(void)
{
    static const struct part part = {.start = start_forecasts, .free = free_forecasts};
    return &part;
}

/* Finds a rule by any spelling that the rules take, or else a name that only past games know. */
static int32_t find_rule_topic(int32_t *topic, int32_t *rule, bwkb_game *game, const char *name)
{
    struct forecaster *forecaster = game->forecaster;
    *topic = forecaster_topic(forecaster, (struct forecast_topic){NONE, 1, name});
    if (*topic != forecaster->book.blank) {
        *rule = forecaster->outlooks[*topic].rule;
        return BWKB_OK;
    }
    bwkb_rule found = {.size = sizeof found};
    TRY(bwkb_rule_find(rule, game->kb, BWKB_PLAN | BWKB_CONDITION, name));
    TRY(bwkb_rule_at(&found, game->kb, *rule));
    *topic = forecaster_topic(forecaster, (struct forecast_topic){NONE, 1, found.name});
    return BWKB_OK;
}

static enum certainty truth_of_topic(const bwkb_game *game, int32_t rule)
{
    return rule == NONE ? UNDECIDED : game->evaluation->states[rule].truth;
}

static double chance_of_plan(bwkb_game *game, int32_t topic, int32_t rule)
{
    struct forecaster *forecaster = game->forecaster;
    evaluation_refresh(game->evaluation, game->ended);
    enum certainty truth = truth_of_topic(game, rule);
    if (truth > UNDECIDED || truth == PROVED_NO)
        return truth > UNDECIDED;
    for (int32_t t = forecaster->book.first_rule; t < forecaster->book.blank; t++)
        forecaster_set_rule(forecaster, t, truth_of_topic(game, forecaster->outlooks[t].rule) > UNDECIDED);
    return forecaster_chance(forecaster, topic, game->frame, true);
}

int32_t bwkb_forecast_plan(bwkb_chance *out, bwkb_game *game, const char *plan)
{
    TRY(api_check_game(game, sized_valid(out) && plan));
    int32_t topic = NONE, rule = NONE;
    TRY(find_rule_topic(&topic, &rule, game, plan));
    const struct plan_outlook *outlook = forecaster_outlook(game->forecaster, topic);
    bwkb_chance chance = default_chance;
    chance.games = outlook->games;
    chance.opponent_games = outlook->opponent_games;
    chance.prior = outlook->prior;
    chance.probability = chance_of_plan(game, topic, rule);
    SIZED_WRITE(out, chance);
    return BWKB_OK;
}

static int32_t topic_of_subject(struct forecast_topic *out, bwkb_game *game,
                                const bwkb_subject *given)
{
    bwkb *kb = game->kb;
    bwkb_subject subject = default_subject;
    SIZED_READ(subject, given);
    *out = (struct forecast_topic){NONE, 1, subject.rule};
    if (subject.rule) {
        int32_t topic = NONE, rule = NONE;
        TRY(find_rule_topic(&topic, &rule, game, subject.rule));
        if (topic != game->forecaster->book.blank)
            *out = game->forecaster->book.topics[topic].is;
        return BWKB_OK;
    }
    if (subject.kind != BWKB_UNIT && subject.kind != BWKB_TECH && subject.kind != BWKB_UPGRADE)
        return FAIL(&kb->error, BWKB_EINVAL, "a subject is a unit, tech, upgrade or rule");
    if (subject.kind != BWKB_UNIT)
        return api_item(&out->item, kb, subject.kind, subject.type, subject.nth);
    if (subject.nth < 1 || subject.nth > CASE_MAX_NTH)
        return FAIL(&kb->error, BWKB_EINVAL, "games keep units 1 to %d of a type, not number %d",
                    CASE_MAX_NTH, (int)subject.nth);
    out->nth = subject.nth;
    return api_item(&out->item, kb, subject.kind, subject.type, 1);
}

static void write_timing(bwkb_timing *out, const struct curve *curve)
{
    bwkb_timing timing = default_timing;
    timing.games = curve->games;
    timing.seen = curve->seen;
    timing.probability = curve->comes;
    timing.low = curve_quantile(curve, 0.1);
    timing.median = curve_quantile(curve, 0.5);
    timing.high = curve_quantile(curve, 0.9);
    SIZED_WRITE(out, timing);
}

int32_t bwkb_forecast_timing(bwkb_timing *out, bwkb_game *game, const bwkb_subject *subject)
{
    struct forecast_topic topic;
    TRY(api_check_game(game, sized_valid(out) && sized_valid(subject)));
    TRY(topic_of_subject(&topic, game, subject));
    write_timing(out, forecaster_curve(game->forecaster, forecaster_topic(game->forecaster, topic)));
    return BWKB_OK;
}

int32_t bwkb_forecast_quantile(int32_t *out_frame, bwkb_game *game, const bwkb_subject *subject,
                               double quantile)
{
    struct forecast_topic topic;
    TRY(api_check_game(game, out_frame && sized_valid(subject)));
    if (!(quantile >= 0 && quantile <= 1))
        return FAIL(&game->kb->error, BWKB_EINVAL, "a quantile is from 0 to 1");
    TRY(topic_of_subject(&topic, game, subject));
    if (!forecast_quantile(out_frame, game->forecaster, topic, quantile))
        *out_frame = BWKB_UNSET;
    return BWKB_OK;
}

int32_t bwkb_forecast_by(double *out_probability, bwkb_game *game, const bwkb_subject *subject,
                         int32_t frame)
{
    struct forecast_topic topic;
    TRY(api_check_game(game, out_probability && sized_valid(subject)));
    TRY(topic_of_subject(&topic, game, subject));
    if (!forecast_by(out_probability, game->forecaster, topic, frame))
        *out_probability = BWKB_UNSET;
    return BWKB_OK;
}

int32_t bwkb_forecast_before(double *out_probability, bwkb_game *game, const bwkb_subject *first,
                             const bwkb_subject *second)
{
    struct forecast_topic topics[2];
    TRY(api_check_game(game, out_probability && sized_valid(first) && sized_valid(second)));
    TRY(topic_of_subject(&topics[0], game, first));
    TRY(topic_of_subject(&topics[1], game, second));
    if (!forecast_before(out_probability, game->forecaster, topics[0], topics[1]))
        *out_probability = BWKB_UNSET;
    return BWKB_OK;
}

int32_t bwkb_timing_estimate(bwkb_timing *out, bwkb *kb, const int32_t *earliest,
                             const int32_t *latest, const int32_t *watched, int32_t count)
{
    TRY(api_check(kb, sized_valid(out) && (count == 0 || (earliest && latest && watched))));
    if (count < 0)
        return FAIL(&kb->error, BWKB_EINVAL, "the number of games is negative");
    for (int32_t i = 0; i < count; i++) {
        bool in_range = latest[i] <= BWKB_MAX_FRAME || latest[i] == BWKB_NEVER;
        if (earliest[i] < 0 || earliest[i] > latest[i] || !in_range)
            return FAIL(&kb->error, BWKB_EINVAL, "game %d: frames %d to %d are no interval", (int)i,
                        (int)earliest[i], (int)latest[i]);
    }
    struct curve_sample *samples = calloc((size_t)count + 1, sizeof *samples);
    if (!samples)
        return FAIL_MEMORY(&kb->error);
    for (int32_t i = 0; i < count; i++)
        samples[i] = (struct curve_sample){{earliest[i], latest[i]}, watched[i], 1};
    struct curve curve;
    curve_fit(&curve, samples, count);
    free(samples);
    write_timing(out, &curve);
    return BWKB_OK;
}
