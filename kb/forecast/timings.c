/* Questions of when, answered from kept curves. */
#include "forecast/forecaster.h"

const struct curve *forecaster_curve(struct forecaster *forecaster, int32_t topic)
{
    for (int32_t i = 0; i < KEPT_CURVES; i++) {
        if (forecaster->curve_topics[i] == topic)
            return &forecaster->curves[i];
    }
    int32_t slot = forecaster->next_curve;
    forecaster->next_curve = (slot + 1) % KEPT_CURVES;
    forecaster->curve_topics[slot] = topic;
    past_games_samples(forecaster->samples[0], &forecaster->past, topic);
    curve_fit(&forecaster->curves[slot], forecaster->samples[0], forecaster->past.game_count);
    return &forecaster->curves[slot];
}

bool forecast_quantile(int32_t *out, struct forecaster *forecaster, struct forecast_topic topic,
                       double quantile)
{
    int32_t index = forecaster_topic(forecaster, topic);
    if (index == NONE)
        return false;
    int32_t frame = curve_quantile(forecaster_curve(forecaster, index), quantile);
    if (frame != BWKB_UNSET)
        *out = frame;
    return frame != BWKB_UNSET;
}

bool forecast_by(double *out, struct forecaster *forecaster, struct forecast_topic topic,
                 int32_t frame)
{
    int32_t index = forecaster_topic(forecaster, topic);
    if (index == NONE)
        return false;
    const struct curve *curve = forecaster_curve(forecaster, index);
    if (curve->games > 0)
        *out = curve_by(curve, frame);
    return curve->games > 0;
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

/* Negative if no game tells. */
static double chance_of_order(struct forecaster *forecaster, int32_t first, int32_t second)
{
    const struct past_games *past_games = &forecaster->past;
    int32_t usual = curve_quantile(forecaster_curve(forecaster, first), 0.5);
    if (usual == BWKB_UNSET)
        usual = past_games->topics[past_games->blank].usual_yes;
    past_games_samples(forecaster->samples[0], past_games, first);
    past_games_samples(forecaster->samples[1], past_games, second);
    double ahead = 0, total = 0;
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
    int32_t a = forecaster_topic(forecaster, first), b = forecaster_topic(forecaster, second);
    if (a == NONE || b == NONE)
        return false;
    const struct kept_order *kept = NULL;
    for (int32_t i = 0; !kept && i < KEPT_ORDERS; i++) {
        if (forecaster->orders[i].first == a && forecaster->orders[i].second == b)
            kept = &forecaster->orders[i];
    }
    if (!kept) {
        int32_t slot = forecaster->next_order;
        forecaster->next_order = (slot + 1) % KEPT_ORDERS;
        forecaster->orders[slot] = (struct kept_order){a, b, chance_of_order(forecaster, a, b)};
        kept = &forecaster->orders[slot];
    }
    if (kept->chance >= 0)
        *out = kept->chance;
    return kept->chance >= 0;
}
