#include "rules/eval/measures.h"

#include <math.h>

#include "base/text.h"
#include "forecast/army.h"
#include "forecast/places_api.h"
#include "infer/economy.h"
#include "infer/one_unit.h"
#include "map/api.h"
#include "memory/aging.h"
#include "memory/own.h"
#include "rules/compile/compile.h"
#include "rules/compile/example.h"
#include "rules/eval/slots.h"
#include "threat/threats.h"

static const struct past_entry *find_past(const struct example *example,
                                          struct forecast_topic topic)
{
    for (int32_t i = 0; i < example->history.count; i++) {
        struct forecast_topic known = example->history.at[i].topic;
        if (topic.rule ? known.rule && strcmp(known.rule, topic.rule) == 0
                       : known.item == topic.item && known.nth == topic.nth)
            return &example->history.at[i];
    }
    return NULL;
}

bool ask_quantile(int32_t *out, const struct evaluation *evaluation, struct forecast_topic topic,
                  double quantile)
{
    if (!evaluation->example)
        return forecast_quantile(out, evaluation->game->forecaster, topic, quantile);
    const struct past_entry *past = find_past(evaluation->example, topic);
    if (!past || past->frame == BWKB_NEVER)
        return false;
    *out = past->frame;
    return true;
}

bool ask_chance_by(double *out, const struct evaluation *evaluation, struct forecast_topic topic,
                   int32_t frame)
{
    if (!evaluation->example)
        return forecast_by(out, evaluation->game->forecaster, topic, frame);
    const struct past_entry *past = find_past(evaluation->example, topic);
    if (past)
        *out = past->frame != BWKB_NEVER && past->frame <= frame;
    return past != NULL;
}

bool ask_chance_before(double *out, const struct evaluation *evaluation,
                       struct forecast_topic first, struct forecast_topic second)
{
    if (!evaluation->example)
        return forecast_before(out, evaluation->game->forecaster, first, second);
    const struct past_entry *earlier = find_past(evaluation->example, first);
    const struct past_entry *later = find_past(evaluation->example, second);
    if (earlier)
        *out = earlier->frame < (later ? later->frame : BWKB_NEVER);
    return earlier != NULL;
}

/* Below 0 if it is not known. */
static double measure_at_base(bwkb_game *game, const struct quantity *quantity, int32_t id,
                              const double *chances)
{
    if (quantity->kind == QUANTITY_THREAT) {
        const int32_t xy[] = {game->bases->at[id].x, game->bases->at[id].y};
        struct layer_question question = {game->frame, quantity->measure, quantity->margin};
        int32_t value = 0;
        return threats_sum_points(&value, game->threats, &question, xy, 1) ? value : NONE;
    }
    if (quantity->measure == BASE_EXPANSION_CHANCE)
        return chances[id];
    if (quantity->measure == BASE_UNSCOUTED_SECONDS)
        return (double)(game->frame - max32(survey_last_scouted(game->survey, id), 0)) * 60 /
               game->facts->frames_per_minute;
    struct resources left = survey_resources(game->survey, id).left;
    return quantity->measure == BASE_MINERALS ? left.minerals : left.gas;
}

static void find_expansion_chances(double *chances, bwkb_game *game)
{
    struct ranking ranking;
    rank_places(&ranking, game, BWKB_NEXT_EXPANSION);
    for (int32_t i = 0; i < ranking.count; i++)
        chances[ranking.at[i].base] = ranking.at[i].score;
}

static bool measure_most_at_bases(double *out, bwkb_game *game, const struct quantity *quantity)
{
    double chances[BWKB_MAX_BASES] = {0};
    double most = NONE;
    if (quantity->kind == QUANTITY_BASE && quantity->measure == BASE_EXPANSION_CHANCE)
        find_expansion_chances(chances, game);
    for (int32_t id = 0; id < game->bases->count; id++) {
        if (places_of_base(game->bases, id) & quantity->subject.places)
            most = fmax(most, measure_at_base(game, quantity, id, chances));
    }
    if (most >= 0)
        *out = most;
    return most >= 0;
}

static int32_t count_bases(const bwkb_game *game, int32_t owner, bool mined_out)
{
    int32_t count = 0;
    for (int32_t i = 0; i < game->bases->count; i++) {
        count += game->bases->at[i].given && survey_owner(game->survey, i) == owner &&
                 (!mined_out || survey_resources(game->survey, i).mined_out);
    }
    return count;
}

static double cost_of_one(const bwkb_game *game, int32_t item)
{
    return (double)game->kb->aging->types[item].minerals + game->kb->aging->types[item].gas;
}

static bool counts_among(const bwkb_game *game, const struct things *things, int32_t item)
{
    while (item != NONE && !things_have(things, item))
        item = infer_counts_as(game->inference, item);
    return item != NONE;
}

/* How many of `things` we saw die or, if that is NULL, what all that we saw die had cost. */
static double enemy_losses(const bwkb_game *game, const struct things *things)
{
    double sum = 0;
    for (int32_t slot = 0; slot < game->memory->units.count; slot++) {
        const struct unit *unit = &game->memory->units.at[slot];
        if (unit->presence == PRESENCE_DESTROYED && !(unit->flags & BWKB_HALLUCINATION))
            sum += things ? counts_among(game, things, unit->type) : cost_of_one(game, unit->type);
    }
    return sum;
}

static double measure_us(const struct evaluation *evaluation, const struct quantity *quantity)
{
    const bwkb_game *game = evaluation->game;
    double sum = 0;
    for (int32_t item = 0; item < game->facts->unit_count; item++) {
        const struct item *type = &game->facts->items[item];
        double done = game->own->counts[item].done;
        double lost = evaluation->losses.types[item].lost;
        if (done + lost <= 0)
            continue;
        if (quantity->kind == QUANTITY_LOST)
            sum += lost * counts_among(game, &quantity->subject.things, item);
        else if (quantity->measure == OUR_LOST_VALUE)
            sum += lost * cost_of_one(game, item);
        else if (item_is(type, TRAIT_WORKER))
            sum += quantity->measure == OUR_WORKERS ? done : 0;
        else if (quantity->measure == OUR_ARMY_SUPPLY)
            sum += done * type->unit.supply / 2;
        else if (quantity->measure == OUR_ARMY_VALUE && type->unit.supply)
            sum += done * cost_of_one(game, item);
    }
    return sum;
}

/* At whole seconds, so that the answer does not depend on the frames at which a rule is judged. */
static bool measure_estimate(double *out, bwkb_game *game, const struct quantity *quantity,
                             int32_t frame)
{
    int32_t now = frame - frame % BWKB_FRAMES_PER_SECOND;
    const bwkb_army *army = army_totals(game->army, now, now);
    if (!army)
        return false;
    if (quantity->kind == QUANTITY_ENEMY) {
        const double amounts[] = {army->supply, army->value, army->workers};
        *out = amounts[quantity->measure - MEASURE_ESTIMATED_SUPPLY];
        return true;
    }
    *out = 0;
    for (int32_t i = 0; i < game->army->evidence.type_count; i++) {
        if (things_have(&quantity->subject.things, game->army->evidence.types[i].item))
            *out += game->army->estimate.types[i].estimate;
    }
    return true;
}

static double measure_enemy(bwkb_game *game, enum enemy_measure measure)
{
    if (measure == MEASURE_LOST_VALUE)
        return enemy_losses(game, NULL);
    if (measure == MEASURE_BASES || measure == MEASURE_MINED_OUT_BASES)
        return count_bases(game, BWKB_ENEMY, measure == MEASURE_MINED_OUT_BASES);
    if (measure == MEASURE_ARMY_VALUE || measure == MEASURE_ARMY_SUPPLY) {
        bwkb_total army = remembered_army(game);
        return measure == MEASURE_ARMY_SUPPLY ? army.supply / 2.0
                                              : (double)army.minerals + army.gas;
    }
    bwkb_economy economy = infer_economy(game->inference, game->survey, game->frame);
    const int32_t amounts[] = {economy.minerals_mined,  economy.gas_mined,
                               economy.minerals_spent,  economy.gas_spent,
                               economy.minerals_hidden, economy.gas_hidden};
    return amounts[measure - MEASURE_MINERALS_MINED];
}

static const struct node *assumed_measure(const struct example *example,
                                          const struct quantity *quantity)
{
    if (quantity->kind == QUANTITY_LIKELY)
        return node_get(example->likely, quantity->name);
    return quantity->kind == QUANTITY_ENEMY
               ? node_get(example->enemy, enemy_measure_names()[quantity->measure])
               : NULL;
}

static bool is_recognised_plan(const struct evaluation *evaluation, int32_t rule)
{
    return rule != NONE && evaluation->rules->at[rule].about.kind == BWKB_PLAN &&
           evaluation->states[rule].truth > 0;
}

static double chance_as_best_answer(const struct evaluation *evaluation, int32_t rule)
{
    if (rule == NONE)
        return 0;
    struct slot_answers answers = slot_rank(evaluation, evaluation->rules->at[rule].slot, true);
    return answers.count && answers.at[0].rule == rule ? answers.at[0].probability : 0;
}

static bool chance_of_rule(double *out, const struct evaluation *evaluation,
                           const struct quantity *quantity, int32_t frame)
{
    if (quantity->kind == QUANTITY_PLAYING)
        *out = chance_as_best_answer(evaluation, quantity->rule);
    else if (slot_forecasts(evaluation, quantity->rule))
        *out = slot_probability(evaluation, quantity->rule);
    else if (is_recognised_plan(evaluation, quantity->rule))
        *out = 1;
    else
        return forecast_plan(out, evaluation->game->forecaster, quantity->name, frame);
    return true;
}

bool ask_measure(double *out, const struct evaluation *evaluation, const struct quantity *quantity,
                 int32_t frame)
{
    bwkb_game *game = evaluation->game;
    const struct node *assumed =
        evaluation->example ? assumed_measure(evaluation->example, quantity) : NULL;
    if (assumed)
        return text_to_real(out, assumed->text);
    if (quantity->kind == QUANTITY_LIKELY || quantity->kind == QUANTITY_PLAYING)
        return chance_of_rule(out, evaluation, quantity, frame);
    if (quantity->kind == QUANTITY_THREAT || quantity->kind == QUANTITY_BASE)
        return measure_most_at_bases(out, game, quantity);
    if (quantity->kind == QUANTITY_ESTIMATE ||
        (quantity->kind == QUANTITY_ENEMY && quantity->measure >= MEASURE_ESTIMATED_SUPPLY))
        return measure_estimate(out, game, quantity, frame);
    if (quantity->kind == QUANTITY_KILLED)
        *out = enemy_losses(game, &quantity->subject.things);
    else if (quantity->kind == QUANTITY_ENEMY)
        *out = measure_enemy(game, (enum enemy_measure)quantity->measure);
    else
        *out = measure_us(evaluation, quantity);
    return true;
}

bool ask_walled(bool *out, const struct evaluation *evaluation, int32_t base, int32_t item)
{
    const struct example *example = evaluation->example;
    if (!example)
        return walls_ask(out, &evaluation->game->evaluation->walls, &evaluation->sightings,
                         evaluation->game->survey, base, item);
    *out = false;
    for (int32_t i = 0; i < example->walls.count; i++)
        *out |= example->walls.at[i].base == base && example->walls.at[i].item == item;
    return true;
}
