/* The public questions about plans and timings. They take rules by name, and weigh what the rules
 * say of this game. */
#include <stdlib.h>

#include "forecast/forecaster.h"
#include "map/api.h"
#include "rules/eval/api.h"
#include "rules/eval/slots.h"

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

void link_forecasts_to_rules(bwkb_game *game)
{
    struct forecaster *forecaster = game->forecaster;
    const struct compiled_rules *rules = &game->kb->rulebook->rules;
    for (int32_t t = 0; t < forecaster->past.topic_count; t++)
        forecaster->plans[t].rule = NONE;
    for (int32_t i = 0; i < rules->count; i++) {
        const bwkb_rule *rule = &rules->at[i].about;
        const char *const names[] = {rule->label, rule->name};
        for (int32_t n = 0; rule->kind != BWKB_TACTIC && n < COUNT_OF(names); n++) {
            int32_t topic =
                past_games_find(&forecaster->past, (struct forecast_topic){NONE, 1, names[n]});
            bool is_free = forecaster->plans[topic].rule == NONE || names[n] == rule->name;
            if (topic != forecaster->past.blank && is_free)
                forecaster->plans[topic].rule = i;
        }
    }
}

/* Finds a rule by any spelling that the rules take, or else a name that only past games know. */
static int32_t find_rule_topic(int32_t *topic, int32_t *rule, bwkb_game *game, const char *name)
{
    struct forecaster *forecaster = game->forecaster;
    *topic = forecaster_topic(forecaster, (struct forecast_topic){NONE, 1, name});
    if (*topic != forecaster->past.blank) {
        *rule = forecaster->plans[*topic].rule;
        return BWKB_OK;
    }
    const struct compiled_rules *rules = game->evaluation->rules;
    TRY(rules_find_named(rule, rules, BWKB_PLAN | BWKB_CONDITION, name, &game->kb->error));
    *topic =
        forecaster_topic(forecaster, (struct forecast_topic){NONE, 1, rules->at[*rule].about.name});
    return BWKB_OK;
}

static const char *name_in_forecasts(const bwkb_game *game, int32_t topic, int32_t rule)
{
    const struct past_games *past_games = &game->forecaster->past;
    return topic == past_games->blank ? game->evaluation->rules->at[rule].about.name
                                      : past_games->topics[topic].is.rule;
}

/* A no that more scouting or time may turn is no answer yet. */
static int32_t state_so_far(const bwkb_game *game, int32_t rule)
{
    enum certainty truth = rule == NONE ? UNDECIDED : game->evaluation->states[rule].truth;
    return truth > UNDECIDED ? BWKB_YES : truth == PROVED_NO ? BWKB_NO : BWKB_UNKNOWN;
}

/* A guess rests on what was not found, which is a clue already. */
static int32_t state_as_clue(const bwkb_game *game, int32_t topic)
{
    int32_t rule = game->forecaster->plans[topic].rule;
    bool counts = rule != NONE && (game->forecaster->past.topics[topic].is_label ||
                                   truth_is_proved(game->evaluation->states[rule].truth));
    return counts ? state_so_far(game, rule) : BWKB_UNKNOWN;
}

static double chance_of_plan(bwkb_game *game, int32_t topic, int32_t rule)
{
    struct forecaster *forecaster = game->forecaster;
    evaluation_refresh(game->evaluation, game->ended);
    int32_t state = state_so_far(game, rule);
    if (state != BWKB_UNKNOWN)
        return state == BWKB_YES;
    if (slot_forecasts(game->evaluation, rule))
        return slot_probability(game->evaluation, rule);
    double by_priors = 0;
    if (forecaster_plan(forecaster, topic)->games == 0) {
        forecast_plan(&by_priors, forecaster, name_in_forecasts(game, topic, rule), game->frame);
        return by_priors;
    }
    for (int32_t t = forecaster->past.first_rule; t < forecaster->past.blank; t++)
        forecaster_set_rule(forecaster, t, state_as_clue(game, t));
    return forecaster_share(forecaster, topic, game->frame);
}

int32_t bwkb_forecast_plan(bwkb_chance *out, bwkb_game *game, const char *plan)
{
    TRY(api_check_game(game, sized_valid(out) && plan));
    int32_t topic = NONE, rule = NONE;
    TRY(find_rule_topic(&topic, &rule, game, plan));
    const struct plan_forecast *forecast = forecaster_plan(game->forecaster, topic);
    bwkb_chance chance = default_chance;
    chance.games = forecast->games;
    chance.opponent_games = forecast->opponent_games;
    chance.seen = forecast->seen;
    const char *name = name_in_forecasts(game, topic, rule);
    struct forecast_topic in_priors = {NONE, 1, name};
    chance.has_priors = forecaster_prior(game->forecaster, in_priors).share > 0;
    forecast_rate(&chance.prior, game->forecaster, name);
    chance.probability = chance_of_plan(game, topic, rule);
    SIZED_WRITE(out, chance);
    return BWKB_OK;
}

int32_t topic_of_subject(struct forecast_topic *out, bwkb_game *game, const bwkb_subject *given)
{
    bwkb *kb = game->kb;
    bwkb_subject subject = default_subject;
    SIZED_READ(subject, given);
    *out = (struct forecast_topic){NONE, 1, subject.rule};
    if (subject.rule) {
        int32_t topic = NONE, rule = NONE;
        TRY(find_rule_topic(&topic, &rule, game, subject.rule));
        out->rule = name_in_forecasts(game, topic, rule);
        return BWKB_OK;
    }
    if (subject.kind != BWKB_UNIT && subject.kind != BWKB_TECH && subject.kind != BWKB_UPGRADE)
        return FAIL(&kb->error, BWKB_EINVAL, "a subject is a unit, tech, upgrade or rule");
    if (subject.kind != BWKB_UNIT)
        return api_item(&out->item, kb, subject.kind, subject.type, subject.nth);
    if (subject.nth < 1 || subject.nth > HISTORY_MAX_NTH)
        return FAIL(&kb->error, BWKB_EINVAL, "games keep units 1 to %d of a type, not number %d",
                    HISTORY_MAX_NTH, (int)subject.nth);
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
    write_timing(out, forecaster_curve(game->forecaster, topic));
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
        samples[i] = (struct curve_sample){{earliest[i], latest[i]}, watched[i], 1, false};
    struct curve curve;
    curve_fit(&curve, samples, count);
    free(samples);
    write_timing(out, &curve);
    return BWKB_OK;
}
