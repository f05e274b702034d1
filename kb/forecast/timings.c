/* Questions of when, answered from kept curves. */
#include "forecast/forecaster.h"
#include "infer/tree.h"

/* The share of games taken to have a thing that the priors do not list. */
#define UNLISTED_SHARE 0.2

static const struct prior *prior_of_topic(const struct priors *priors, struct forecast_topic topic)
{
    if (topic.rule)
        return priors_of_rule(priors, topic.rule);
    return priors_of_start(priors, (struct prior_start){topic.item, topic.nth});
}

struct prior_timing forecaster_prior(const struct forecaster *forecaster,
                                     struct forecast_topic topic)
{
    return prior_for_races(prior_of_topic(forecaster->past.priors, topic), forecaster->past.facts,
                           forecaster->game->start.self_race, forecaster->race);
}

static struct topic_key key_of_topic(struct forecaster *forecaster, struct forecast_topic topic)
{
    return (struct topic_key){forecaster_topic(forecaster, topic),
                              prior_of_topic(forecaster->past.priors, topic)};
}

static bool same_topic_key(struct topic_key a, struct topic_key b)
{
    return a.index == b.index && a.prior == b.prior;
}

static int32_t prior_sample_frame(const struct prior_timing *prior, int32_t index)
{
    return prior_quantile(prior, (index + 0.5) / PRIOR_SAMPLES);
}

/* Without this, the last game that found a thing would speak for all that ended sooner. */
static double weight_left_untold(const struct curve_sample *samples, int32_t count)
{
    int32_t last = NONE;
    double untold = 0;
    for (int32_t g = 0; g < count; g++) {
        if (samples[g].weight > 0 && samples[g].onset.latest != BWKB_NEVER)
            last = max32(last, samples[g].onset.latest);
    }
    for (int32_t g = 0; last != NONE && g < count; g++) {
        if (samples[g].onset.latest == BWKB_NEVER && samples[g].watched > 0)
            untold += samples[g].weight * (1 - sample_would_notice(&samples[g], last));
    }
    return UNTOLD_GAME_WEIGHT * untold;
}

/* 1 / the number of games that the starts are worth, given their weights; 0 for priors alone. */
static double doubt_of_samples(const struct curve_sample *samples, int32_t count)
{
    double total = 0, squares = 0;
    for (int32_t i = 0; i < count; i++) {
        double weight = samples[i].onset.latest == BWKB_NEVER ? 0 : samples[i].weight;
        total += weight;
        squares += samples[i].is_prior ? 0 : weight * weight;
    }
    return total > 0 ? squares / (total * total) : 0;
}

static int32_t earliest_of_topic(const struct forecaster *forecaster, int32_t index)
{
    const struct past_games *past_games = &forecaster->past;
    int32_t item = index < past_games->first_rule ? past_games->topics[index].is.item : NONE;
    if (item == NONE || item >= past_games->facts->tree_count)
        return 0;
    return tree_earliest(&forecaster->game->kb->tech_tree->nodes[item]).started;
}

static void fit_topic(struct curve *curve, struct forecaster *forecaster, int32_t index,
                      const struct prior_timing *prior)
{
    const struct past_games *past_games = &forecaster->past;
    struct curve_sample *samples = forecaster->samples[0];
    int32_t count = past_games->game_count;
    past_games_samples(samples, past_games, index);
    double never = weight_left_untold(samples, count) * (1 - UNLISTED_SHARE);
    if (prior->share > 0)
        never =
            (weight_left_untold(samples, count) + past_games->prior_weight) * (1 - prior->share);
    samples[count++] = (struct curve_sample){{BWKB_NEVER, BWKB_NEVER}, 0, never, true};
    for (int32_t i = 0; prior->share > 0 && i < PRIOR_SAMPLES; i++) {
        int32_t frame = prior_sample_frame(prior, i);
        double weight = past_games->prior_weight * prior->share / PRIOR_SAMPLES;
        samples[count++] = (struct curve_sample){{frame, frame}, 0, weight, true};
    }
    curve_fit(curve, samples, count);
    curve_widen(curve, doubt_of_samples(samples, count), earliest_of_topic(forecaster, index));
}

/* What has to be started before a topic: the one before it, or else its maker and requirements. */
static struct forecast_topic need_of_topic(const struct facts *facts, struct forecast_topic topic,
                                           int32_t index)
{
    struct forecast_topic need = {NONE, 1, NULL};
    const struct item *type = topic.rule ? NULL : &facts->items[topic.item];
    if (!type || (index > 0 && topic.nth > 1))
        return need;
    if (topic.nth > 1)
        return (struct forecast_topic){topic.item, topic.nth - 1, NULL};
    if (index == 0)
        need.item = type->level > 1 ? topic.item - 1 : type->maker;
    else if (index <= type->needs.count)
        need.item = type->needs.at[index - 1];
    return need;
}

/* Starting units make each other, as a worker and a depot do, so the search for needs ends there.
 */
static bool is_had_from_the_start(const struct facts *facts, struct forecast_topic topic)
{
    const struct item *type = &facts->items[topic.item];
    if (!facts_is_race(facts, type->race))
        return true;
    int32_t count = 0;
    for (int32_t i = 0; i < facts->races[type->race].start.count; i++)
        count += facts->races[type->race].start.at[i] == topic.item;
    return topic.nth <= count;
}

static const struct curve *curve_within_needs(struct forecaster *forecaster,
                                              struct forecast_topic topic, int32_t depth)
{
    const struct facts *facts = forecaster->past.facts;
    struct topic_key key = key_of_topic(forecaster, topic);
    if (key.index == NONE)
        return NULL;
    for (int32_t i = 0; i < KEPT_CURVES; i++) {
        if (same_topic_key(forecaster->curve_topics[i], key))
            return &forecaster->curves[i];
    }
    struct prior_timing prior = forecaster_prior(forecaster, topic);
    struct curve *curve = &forecaster->unfinished_curves[depth];
    fit_topic(curve, forecaster, key.index, &prior);
    bool has_needs = !topic.rule && curve->count > 0 && depth + 1 < DEEPEST_NEED;
    for (int32_t i = 0; has_needs && i <= facts->items[topic.item].needs.count; i++) {
        struct forecast_topic need = need_of_topic(facts, topic, i);
        if (need.item != NONE && !is_had_from_the_start(facts, need))
            curve_limit(curve, curve_within_needs(forecaster, need, depth + 1));
    }
    int32_t slot = forecaster->next_curve;
    forecaster->next_curve = (slot + 1) % KEPT_CURVES;
    forecaster->curve_topics[slot] = key;
    forecaster->curves[slot] = *curve;
    return &forecaster->curves[slot];
}

const struct curve *forecaster_curve(struct forecaster *forecaster, struct forecast_topic topic)
{
    return curve_within_needs(forecaster, topic, 0);
}

bool forecast_quantile(int32_t *out, struct forecaster *forecaster, struct forecast_topic topic,
                       double quantile)
{
    const struct curve *curve = forecaster_curve(forecaster, topic);
    int32_t frame = curve ? curve_quantile(curve, quantile) : BWKB_UNSET;
    if (frame != BWKB_UNSET)
        *out = frame;
    return frame != BWKB_UNSET;
}

bool forecast_by(double *out, struct forecaster *forecaster, struct forecast_topic topic,
                 int32_t frame)
{
    const struct curve *curve = forecaster_curve(forecaster, topic);
    bool tells = curve && (curve->games > 0 || curve->count > 0);
    if (tells)
        *out = curve_by(curve, frame);
    return tells;
}

/* How far one game tells which of two things came first, and whether it was `a`. `usual` is when
 * `a` tends to come. */
static double order_in_game(bool *a_first, const struct curve_sample *a,
                            const struct curve_sample *b, int32_t usual)
{
    bool has_a = a->onset.latest != BWKB_NEVER, has_b = b->onset.latest != BWKB_NEVER;
    *a_first = has_a && (!has_b || onset_likely_frame(a->onset) < onset_likely_frame(b->onset));
    if (has_a && has_b)
        return 1;
    if (has_a)
        return sample_would_notice(b, onset_likely_frame(a->onset));
    return sample_would_notice(a, has_b ? onset_likely_frame(b->onset) : usual);
}

/* The priors do not say how two things go together, so they are taken to be independent. */
static double order_in_priors(const struct prior_timing *first, const struct prior_timing *second)
{
    double ahead = 0;
    for (int32_t i = 0; i < PRIOR_SAMPLES; i++)
        ahead += 1 - prior_by(second, prior_sample_frame(first, i));
    return first->share * ahead / PRIOR_SAMPLES;
}

/* Negative if nothing tells. */
static double chance_of_order(struct forecaster *forecaster, struct forecast_topic first,
                              struct forecast_topic second)
{
    const struct past_games *past_games = &forecaster->past;
    int32_t usual = curve_quantile(forecaster_curve(forecaster, first), 0.5);
    if (usual == BWKB_UNSET)
        usual = past_games->topics[past_games->blank].usual_yes;
    past_games_samples(forecaster->samples[0], past_games, forecaster_topic(forecaster, first));
    past_games_samples(forecaster->samples[1], past_games, forecaster_topic(forecaster, second));
    struct prior_timing priors[] = {forecaster_prior(forecaster, first),
                                    forecaster_prior(forecaster, second)};
    double total = priors[0].share > 0 ? past_games->prior_weight : 0;
    double ahead = total * order_in_priors(&priors[0], &priors[1]);
    for (int32_t g = 0; g < past_games->game_count; g++) {
        bool is_ahead = false;
        double weight =
            past_games->games[g].weight *
            order_in_game(&is_ahead, &forecaster->samples[0][g], &forecaster->samples[1][g], usual);
        total += weight;
        ahead += is_ahead ? weight : 0;
    }
    return total > 0 ? ahead / total : -1;
}

bool forecast_before(double *out, struct forecaster *forecaster, struct forecast_topic first,
                     struct forecast_topic second)
{
    struct topic_key a = key_of_topic(forecaster, first), b = key_of_topic(forecaster, second);
    if (a.index == NONE || b.index == NONE)
        return false;
    const struct kept_order *kept = NULL;
    for (int32_t i = 0; !kept && i < KEPT_ORDERS; i++) {
        if (same_topic_key(forecaster->orders[i].first, a) &&
            same_topic_key(forecaster->orders[i].second, b))
            kept = &forecaster->orders[i];
    }
    if (!kept) {
        int32_t slot = forecaster->next_order;
        forecaster->next_order = (slot + 1) % KEPT_ORDERS;
        forecaster->orders[slot] =
            (struct kept_order){a, b, chance_of_order(forecaster, first, second)};
        kept = &forecaster->orders[slot];
    }
    if (kept->chance >= 0)
        *out = kept->chance;
    return kept->chance >= 0;
}
