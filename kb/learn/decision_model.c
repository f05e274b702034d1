#include "learn/decision_model.h"

#include <math.h>
#include <stdlib.h>

/* Shared terms fade too, as the bot and the field move on: by half in 2,000 games. */
#define SHARED_RETENTION 0.99965
#define LEAST_SCALE 1e-290
#define LOYALTY_RATE 0.25

const struct model_constants *model_defaults(void)
{
    /* From `bench_learning --tune bwkb`. */
    static const struct model_constants constants = {
        .variance = {[TERM_RACE] = 0.02,
                     [TERM_OPTION] = 0.02,
                     [TERM_RACE_OPTION] = 0.1,
                     [TERM_MAP_OPTION] = 0.03,
                     [TERM_PLAN_OPTION] = 0.4,
                     [TERM_REPEAT] = 0.02,
                     [TERM_OPPONENT] = 0.2,
                     [TERM_OPPONENT_OPTION] = 0.5,
                     [TERM_OPPONENT_MAP_OPTION] = 0.15,
                     [TERM_OPPONENT_PLAN_OPTION] = 0.0333,
                     [TERM_OPPONENT_REPEAT] = 0.1},
        .fade = 0.002,
        .hazard = 0.005,
        .explore = 1,
        .horizon = 15};
    return &constants;
}

struct model model_new(const struct model_constants *constants)
{
    return (struct model){.constants = constants, .scale = 1};
}

/* The slot that holds `key`, or the free one where it belongs. */
static inline struct belief *belief_slot(const struct model *model, uint64_t key)
{
    uint32_t at = (uint32_t)((key ^ key >> 29) * 0x9e3779b97f4a7c15U >> 36) & (model->slots - 1);
    while (model->beliefs[at].key && model->beliefs[at].key != key)
        at = (at + 1) & (model->slots - 1);
    return &model->beliefs[at];
}

bool model_reserve(struct model *model)
{
    if (model->used + TERM_COUNT < model->slots / 4 * 3)
        return true;
    struct model grown = *model;
    grown.slots = model->slots ? 4 * model->slots : 1024;
    grown.beliefs = calloc(grown.slots, sizeof *grown.beliefs);
    if (!grown.beliefs)
        return false;
    for (uint32_t i = 0; i < model->slots; i++) {
        if (model->beliefs[i].key)
            *belief_slot(&grown, model->beliefs[i].key) = model->beliefs[i];
    }
    free(model->beliefs);
    *model = grown;
    return true;
}

struct model_opponent model_opponent_new(int32_t id)
{
    return (struct model_opponent){id, NONE, NONE, 0.5, 1};
}

static double normal_below(double z)
{
    return 0.5 * erfc(-z * 0.70710678118654752);
}

/* One term of a sum, as it is believed now. */
struct addend {
    struct belief *slot;
    uint64_t key;
    double mean, variance, first_variance, scale;
    double share; /* with which it enters the sum */
};

static inline uint64_t id_bits(int32_t id)
{
    return (uint64_t)(id + 1) & 0xfffff;
}

/* `context` and `option` are NONE for a term without them. */
static inline struct addend look_up(const struct model *model, enum term term,
                                    const struct model_opponent *opponent, int32_t context,
                                    int32_t option)
{
    bool personal = term >= TERM_OPPONENT;
    struct addend addend = {.first_variance = model->constants->variance[term],
                            .scale = personal ? opponent->scale : model->scale,
                            .share = 1};
    addend.key = (uint64_t)(term + 1) << 60 | id_bits(personal ? opponent->id : NONE) << 40 |
                 id_bits(context) << 20 | id_bits(option);
    addend.slot = belief_slot(model, addend.key);
    addend.variance = addend.first_variance;
    if (addend.slot->key) {
        double kept = addend.scale / addend.slot->scale;
        addend.mean = addend.slot->mean * kept;
        addend.variance *= 1 - addend.slot->certainty * kept * kept;
    }
    return addend;
}

/* The terms of one game. Each one's slot is taken at once, so that the next cannot get it too. */
struct sum {
    struct addend at[TERM_COUNT];
    int32_t count;
    double mean, variance;
    double shared_mean, fresh_variance; /* what they would be for a changed opponent */
};

static inline void sum_add(struct sum *sum, struct model *model, enum term term,
                           const struct model_opponent *opponent, int32_t context, int32_t option,
                           double share)
{
    if (model->constants->variance[term] == 0)
        return;
    struct addend *addend = &sum->at[sum->count++];
    *addend = look_up(model, term, opponent, context, option);
    model->used += !addend->slot->key;
    addend->slot->key = addend->key;
    addend->share = share;
    sum->mean += share * addend->mean;
    sum->variance += share * share * addend->variance;
    bool personal = term >= TERM_OPPONENT;
    sum->shared_mean += personal ? 0 : share * addend->mean;
    sum->fresh_variance += share * share * (personal ? addend->first_variance : addend->variance);
}

static double plan_variance(const struct model_constants *constants)
{
    return constants->variance[TERM_PLAN_OPTION] + constants->variance[TERM_OPPONENT_PLAN_OPTION];
}

static void sum_lesson(struct sum *sum, struct model *model, const struct setting *setting,
                       const struct lesson *lesson)
{
    const struct model_opponent *opponent = setting->opponent;
    int32_t option = lesson->option.id;
    /* A plan that was not scouted was probably the last one, if the opponent is loyal to it. */
    int32_t plan = lesson->plan != NONE ? lesson->plan : opponent->last_plan;
    double share = lesson->plan != NONE ? 1 : plan != NONE ? opponent->loyalty : 0;
    sum->count = 0;
    sum->mean = sum->shared_mean = lesson->option.head_start;
    sum->variance = sum->fresh_variance = 1 + (1 - share) * plan_variance(model->constants);
    sum_add(sum, model, TERM_RACE, opponent, setting->race, NONE, 1);
    sum_add(sum, model, TERM_OPTION, opponent, NONE, option, 1);
    sum_add(sum, model, TERM_RACE_OPTION, opponent, setting->race, option, 1);
    sum_add(sum, model, TERM_OPPONENT, opponent, setting->race, NONE, 1);
    sum_add(sum, model, TERM_OPPONENT_OPTION, opponent, setting->race, option, 1);
    if (setting->map != NONE) {
        sum_add(sum, model, TERM_MAP_OPTION, opponent, setting->map, option, 1);
        sum_add(sum, model, TERM_OPPONENT_MAP_OPTION, opponent, setting->map, option, 1);
    }
    if (plan != NONE) {
        sum_add(sum, model, TERM_PLAN_OPTION, opponent, plan, option, share);
        sum_add(sum, model, TERM_OPPONENT_PLAN_OPTION, opponent, plan, option, share);
    }
    if (opponent->last_win == option) {
        sum_add(sum, model, TERM_REPEAT, opponent, NONE, NONE, 1);
        sum_add(sum, model, TERM_OPPONENT_REPEAT, opponent, NONE, NONE, 1);
    }
}

/* Moves each term to the mean and variance that it has given the result, and gives the chance that
 * the model had given to that result. */
static double absorb(const struct sum *sum, const struct lesson *lesson)
{
    double deviation = sqrt(sum->variance);
    double z = fmax(-5, fmin(5, sum->mean / deviation));
    double win = normal_below(z), density = 0.39894228040143268 * exp(-0.5 * z * z);
    double up = density / win, down = density / (1 - win), score = lesson->score;
    double push = lesson->weight * (score * up - (1 - score) * down) / deviation;
    double narrowing =
        lesson->weight * (score * up * (up + z) + (1 - score) * down * (down - z)) / sum->variance;
    for (int32_t i = 0; i < sum->count; i++) {
        const struct addend *addend = &sum->at[i];
        double reach = addend->share * addend->variance;
        addend->slot->mean = (float)(addend->mean + reach * push);
        addend->slot->certainty =
            (float)(1 - (addend->variance - reach * reach * narrowing) / addend->first_variance);
        addend->slot->scale = addend->scale;
    }
    return score * win + (1 - score) * (1 - win);
}

static void erase_share(double *scale, double share)
{
    *scale = fmax(*scale * (1 - share), LEAST_SCALE);
}

static void note_game(struct model *model, struct model_opponent *opponent, int32_t plan,
                      double change)
{
    erase_share(&opponent->scale, change);
    erase_share(&opponent->scale, model->constants->fade);
    erase_share(&model->scale, 1 - SHARED_RETENTION);
    if (plan == NONE)
        return;
    if (opponent->last_plan != NONE)
        opponent->loyalty += LOYALTY_RATE * ((plan == opponent->last_plan) - opponent->loyalty);
    opponent->last_plan = plan;
}

void model_pass(struct model *model, struct model_opponent *opponent, int32_t plan)
{
    note_game(model, opponent, plan, model->constants->hazard);
}

void model_learn(struct model *model, const struct setting *setting, const struct lesson *lesson)
{
    struct sum sum;
    sum_lesson(&sum, model, setting, lesson);
    double if_same = absorb(&sum, lesson);
    if (lesson->undated)
        return;
    /* The more a result surprises, the likelier it is that the opponent has changed. */
    double fresh_win = normal_below(sum.shared_mean / sqrt(sum.fresh_variance));
    double if_changed = lesson->score * fresh_win + (1 - lesson->score) * (1 - fresh_win);
    double hazard = model->constants->hazard;
    double change = hazard * if_changed / (hazard * if_changed + (1 - hazard) * if_same);
    note_game(model, setting->opponent, lesson->plan, lesson->weight * change);
    if (lesson_is_win(lesson))
        setting->opponent->last_win = lesson->option.id;
}

static inline void strengthen(double *mean, double *variance, struct addend addend)
{
    *mean += addend.mean;
    *variance += addend.variance;
}

/* Averages over the plans. What they disagree on is noise: one game does not resolve it. */
static void add_plans(struct strength *strength, const struct model *model,
                      const struct model_opponent *opponent, const struct next_plans *next,
                      int32_t option)
{
    double average = 0, squares = 0, covered = 0;
    for (int32_t i = 0; i < next->count; i++) {
        int32_t plan = next->plan[i];
        double chance = next->chance[i], mean = 0, variance = 0;
        strengthen(&mean, &variance, look_up(model, TERM_PLAN_OPTION, opponent, plan, option));
        strengthen(&mean, &variance,
                   look_up(model, TERM_OPPONENT_PLAN_OPTION, opponent, plan, option));
        average += chance * mean;
        squares += chance * (mean * mean + (1 - chance) * variance);
        strength->doubt += chance * chance * variance;
        covered += chance;
    }
    strength->mean += average;
    strength->noise +=
        squares - average * average + (1 - covered) * plan_variance(model->constants);
}

static void add_option(struct strength *strength, const struct model *model,
                       const struct setting *setting, int32_t option)
{
    const struct model_opponent *opponent = setting->opponent;
    double *mean = &strength->mean, *doubt = &strength->doubt;
    strengthen(mean, doubt, look_up(model, TERM_OPTION, opponent, NONE, option));
    strengthen(mean, doubt, look_up(model, TERM_RACE_OPTION, opponent, setting->race, option));
    strengthen(mean, doubt, look_up(model, TERM_OPPONENT_OPTION, opponent, setting->race, option));
    if (setting->map != NONE) {
        strengthen(mean, doubt, look_up(model, TERM_MAP_OPTION, opponent, setting->map, option));
        strengthen(mean, doubt,
                   look_up(model, TERM_OPPONENT_MAP_OPTION, opponent, setting->map, option));
    }
    if (opponent->last_win == option) {
        strengthen(mean, &strength->common, look_up(model, TERM_REPEAT, opponent, NONE, NONE));
        strengthen(mean, &strength->common,
                   look_up(model, TERM_OPPONENT_REPEAT, opponent, NONE, NONE));
    }
}

void model_rate(struct strength *out, const struct model *model, const struct setting *setting,
                const struct next_plans *next, const struct candidate *options, int32_t count)
{
    const struct model_opponent *opponent = setting->opponent;
    struct strength base = {.noise = 1};
    strengthen(&base.mean, &base.common, look_up(model, TERM_RACE, opponent, setting->race, NONE));
    strengthen(&base.mean, &base.common,
               look_up(model, TERM_OPPONENT, opponent, setting->race, NONE));
    for (int32_t i = 0; i < count; i++) {
        out[i] = base;
        out[i].mean += options[i].head_start;
        add_option(&out[i], model, setting, options[i].id);
        add_plans(&out[i], model, opponent, next, options[i].id);
    }
}

double model_edge(const struct model *model, int32_t option, int32_t plan)
{
    const struct model_opponent anyone = model_opponent_new(0);
    return look_up(model, TERM_PLAN_OPTION, &anyone, plan, option).mean;
}

double model_optimism(const struct model_constants *constants, int32_t games_left)
{
    return constants->explore * log1p(games_left / constants->horizon);
}

double strength_hoped_rate(const struct strength *strength, double optimism)
{
    return normal_below((strength->mean + optimism * sqrt(strength->doubt)) /
                        sqrt(strength->noise + strength->doubt + strength->common));
}

double strength_win_rate(const struct strength *strength)
{
    return strength_hoped_rate(strength, 0);
}

double strength_bound(const struct strength *strength, double deviations)
{
    double shift = deviations * sqrt(strength->doubt + strength->common);
    return normal_below((strength->mean + shift) / sqrt(strength->noise));
}

double model_head_start(const struct model_constants *constants, double win_rate)
{
    double variance = 1;
    for (int32_t term = 0; term < TERM_OPPONENT_REPEAT; term++)
        variance += term == TERM_REPEAT ? 0 : constants->variance[term];
    /* The logit over 1.702 is within 0.01 of the probit. No prior is beyond correction. */
    double rate = fmax(0.02, fmin(0.98, win_rate));
    return sqrt(variance) * log(rate / (1 - rate)) / 1.702;
}
