#include "api/rules_oracle.h"

#include <math.h>

#include "api/learn_timing.h"
#include "map/survey.h"
#include "rules/evaluation.h"

static bool ask_quantile(int32_t *out, void *context, struct forecast_topic topic, double quantile)
{
    const bwkb_game *game = context;
    return forecast_quantile(out, game->forecaster, topic, quantile);
}

static bool ask_chance_by(double *out, void *context, struct forecast_topic topic, int32_t frame)
{
    const bwkb_game *game = context;
    return forecast_by(out, game->forecaster, topic, frame);
}

static bool ask_chance_before(double *out, void *context, struct forecast_topic first,
                              struct forecast_topic second)
{
    const bwkb_game *game = context;
    return forecast_before(out, game->forecaster, first, second);
}

/* Below 0 if it is not known. */
static double measure_at_base(bwkb_game *game, const struct quantity *quantity, int32_t id,
                              const double *chances)
{
    if (quantity->kind == QUANTITY_THREAT) {
        const struct base *base = &game->bases.at[id];
        int32_t value = NONE;
        (void)bwkb_threat_at(&value, game, quantity->measure, quantity->margin, base->x, base->y);
        return value;
    }
    if (quantity->measure == BASE_EXPANSION_CHANCE)
        return chances[id];
    if (quantity->measure == BASE_UNSCOUTED_SECONDS)
        return (double)(game->frame - max32(survey_last_scouted(game->survey, id), 0)) /
               BWKB_FRAMES_PER_SECOND;
    struct resources left = survey_resources(game->survey, id).left;
    return quantity->measure == BASE_MINERALS ? left.minerals : left.gas;
}

static void find_expansion_chances(double *chances, bwkb_game *game)
{
    bwkb_place places[BWKB_MAX_BASES];
    int32_t count = 0;
    bwkb_place_init(places, sizeof *places);
    (void)bwkb_places_rank(&count, places, BWKB_MAX_BASES, game, BWKB_NEXT_EXPANSION);
    for (int32_t i = 0; i < count; i++)
        chances[places[i].base] = places[i].score;
}

static bool measure_most_at_bases(double *out, bwkb_game *game, const struct quantity *quantity)
{
    double chances[BWKB_MAX_BASES] = {0};
    double most = NONE;
    if (quantity->kind == QUANTITY_BASE && quantity->measure == BASE_EXPANSION_CHANCE)
        find_expansion_chances(chances, game);
    for (int32_t id = 0; id < game->bases.count; id++) {
        if (places_of_base(&game->bases, id) & quantity->subject.places)
            most = fmax(most, measure_at_base(game, quantity, id, chances));
    }
    if (most >= 0)
        *out = most;
    return most >= 0;
}

static bwkb_total enemy_army(bwkb_game *game)
{
    bwkb_query query;
    bwkb_total total = {.size = sizeof total};
    bwkb_query_init(&query, sizeof query);
    query.flags = BWKB_QUERY_ARMY;
    (void)bwkb_units_total(&total, game, &query);
    return total;
}

static int32_t count_bases(const bwkb_game *game, int32_t owner, bool mined_out)
{
    int32_t count = 0;
    for (int32_t i = 0; i < game->bases.count; i++) {
        count += game->bases.at[i].given && survey_owner(game->survey, i) == owner &&
                 (!mined_out || survey_resources(game->survey, i).mined_out);
    }
    return count;
}

static double measure_enemy(bwkb_game *game, enum enemy_measure measure)
{
    if (measure == MEASURE_BASES || measure == MEASURE_MINED_OUT_BASES)
        return count_bases(game, BWKB_ENEMY, measure == MEASURE_MINED_OUT_BASES);
    if (measure == MEASURE_ARMY_VALUE || measure == MEASURE_ARMY_SUPPLY) {
        bwkb_total army = enemy_army(game);
        return measure == MEASURE_ARMY_SUPPLY ? army.supply / 2.0
                                              : (double)army.minerals + army.gas;
    }
    bwkb_economy economy = {.size = sizeof economy};
    (void)bwkb_economy_get(&economy, game);
    const int32_t amounts[] = {economy.minerals_mined,  economy.gas_mined,
                               economy.minerals_spent,  economy.gas_spent,
                               economy.minerals_hidden, economy.gas_hidden};
    return amounts[measure - MEASURE_MINERALS_MINED];
}

static bool ask_measure(double *out, void *context, const struct quantity *quantity, int32_t frame)
{
    bwkb_game *game = context;
    if (quantity->kind == QUANTITY_LIKELY)
        return forecast_plan(out, game->forecaster, quantity->name, frame);
    if (quantity->kind == QUANTITY_THREAT || quantity->kind == QUANTITY_BASE)
        return measure_most_at_bases(out, game, quantity);
    *out = measure_enemy(game, (enum enemy_measure)quantity->measure);
    return true;
}

static bool ask_walled(bool *out, void *context, int32_t base, int32_t item)
{
    bwkb_game *game = context;
    struct evaluation *evaluation = game->evaluation;
    return walls_ask(out, &evaluation->walls, &evaluation->ledger, game->survey, base, item);
}

static struct timing ask_timing(void *context, const char *tactic, struct timing_request request)
{
    return learn_timing(context, tactic, request);
}

struct oracle oracle_of_game(bwkb_game *game)
{
    return (struct oracle){game,        ask_quantile, ask_chance_by, ask_chance_before,
                           ask_measure, ask_walled,   ask_timing};
}
