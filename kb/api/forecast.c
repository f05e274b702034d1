/* Forecasts: gives the forecaster its history and its view of the game. */
#include <stdlib.h>

#include "api/history.h"
#include "learn/forecaster.h"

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

const struct part *forecast_part(void)
{
    static const struct part part = {0};
    return &part;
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
