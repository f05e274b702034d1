#include "learn/decision_habits.h"

#include <math.h>

#define HABIT_RETENTION 0.9 /* of a count, per game */
#define HABIT_SLIP 0.05     /* how often a habit fails, or a plan is misread */
#define HABIT_DRIFT 0.01    /* how often one habit gives way to another */
#define COUNTER_SHARPNESS 6.0
#define LEAST_PLAN_CHANCE 0.04

/* Gives NONE once the table is full. */
static int32_t habit_plan_index(struct habits *habits, int32_t plan)
{
    for (int32_t i = 0; i < habits->plan_count; i++) {
        if (habits->plans[i] == plan)
            return i;
    }
    if (plan == NONE || habits->plan_count == HABIT_PLANS)
        return NONE;
    habits->plans[habits->plan_count] = plan;
    return habits->plan_count++;
}

static int32_t cue_index(const struct cues *cues, int32_t id)
{
    for (int32_t i = 0; i < min32(cues->added, HABIT_CUES); i++) {
        if (cues->at[i].id == id)
            return i;
    }
    return NONE;
}

static void cue_note(struct cues *cues, int32_t id, int32_t plan)
{
    if (id == NONE)
        return;
    int32_t index = cue_index(cues, id);
    if (index == NONE) {
        index = cues->added++ % HABIT_CUES;
        cues->at[index] = (struct cue){.id = id};
    }
    for (int32_t i = 0; i < HABIT_PLANS; i++)
        cues->at[index].times[i] *= (float)HABIT_RETENTION;
    cues->at[index].times[plan] += 1;
}

static void scale_to_sum(double *values, int32_t count, double sum)
{
    double total = 0;
    for (int32_t i = 0; i < count; i++)
        total += values[i];
    for (int32_t i = 0; i < count; i++)
        values[i] = total > 0 ? values[i] * (sum / total) : sum / count;
}

/* Turns a first guess into what has followed the cue, as soon as anything has. */
static void follow_cue(double *guess, int32_t count, const struct cues *cues, int32_t id)
{
    int32_t index = cue_index(cues, id);
    scale_to_sum(guess, count, 0.3);
    for (int32_t i = 0; index != NONE && i < count; i++)
        guess[i] += cues->at[index].times[i];
}

struct habit_guesses {
    double chance[HABIT_COUNT][HABIT_PLANS];
    double weight[HABIT_COUNT];
};

static void guess_by_habits(struct habit_guesses *out, const struct habits *habits,
                            const struct model *model, const struct setting *setting)
{
    int32_t count = habits->plan_count, last_win = setting->opponent->last_win;
    double usual[HABIT_PLANS];
    for (int32_t i = 0; i < count; i++)
        usual[i] = habits->elsewhere[i] + 1;
    scale_to_sum(usual, count, 1);
    for (int32_t i = 0; i < count; i++) {
        bool last = habits->games > 0 && i == habits->last;
        out->chance[HABIT_MIX][i] = habits->here[i] + 0.5 * usual[i];
        out->chance[HABIT_REPEAT][i] = habits->games > 0 ? last : usual[i];
        out->chance[HABIT_SWITCH][i] = last ? 0 : habits->here[i] + 4 * usual[i];
        out->chance[HABIT_MAP][i] = usual[i];
        double edge = last_win == NONE ? 0 : model_edge(model, last_win, habits->plans[i]);
        out->chance[HABIT_COUNTER][i] = exp(-COUNTER_SHARPNESS * edge);
    }
    follow_cue(out->chance[HABIT_MAP], count, &habits->maps, setting->map);
    follow_cue(out->chance[HABIT_COUNTER], count, &habits->wins, last_win);
    static const double first_weight[HABIT_COUNT] = {0.3, 0.35, 0.1, 0.1, 0.15};
    for (int32_t habit = 0; habit < HABIT_COUNT; habit++) {
        scale_to_sum(out->chance[habit], count, 1 - HABIT_SLIP);
        for (int32_t i = 0; i < count; i++)
            out->chance[habit][i] += HABIT_SLIP * usual[i];
        out->weight[habit] =
            habits->record[habits->lost_last][habit] + HABIT_DRIFT * first_weight[habit];
    }
    scale_to_sum(out->weight, HABIT_COUNT, 1);
}

void habits_lend(struct habits *habits, int32_t plan)
{
    int32_t index = habit_plan_index(habits, plan);
    if (index != NONE)
        habits->elsewhere[index] += 1;
}

void habits_learn(struct habits *habits, const struct model *model, const struct setting *setting,
                  const struct lesson *lesson)
{
    int32_t plan = habit_plan_index(habits, lesson->plan);
    if (plan != NONE) {
        struct habit_guesses guesses;
        guess_by_habits(&guesses, habits, model, setting);
        double *record = habits->record[habits->lost_last];
        for (int32_t habit = 0; habit < HABIT_COUNT; habit++)
            record[habit] = guesses.weight[habit] * guesses.chance[habit][plan];
        scale_to_sum(record, HABIT_COUNT, 1);
        for (int32_t i = 0; i < habits->plan_count; i++)
            habits->here[i] *= HABIT_RETENTION;
        habits->here[plan] += 1;
        cue_note(&habits->maps, setting->map, plan);
        cue_note(&habits->wins, setting->opponent->last_win, plan);
        habits->last = plan;
        habits->games++;
    }
    habits->lost_last = lesson_is_win(lesson);
}

struct outlook habits_outlook(const struct habits *habits, const struct model *model,
                              const struct setting *setting)
{
    struct outlook outlook = {0};
    if (habits->plan_count == 0)
        return outlook;
    struct habit_guesses guesses;
    double chances[HABIT_PLANS] = {0};
    guess_by_habits(&guesses, habits, model, setting);
    for (int32_t habit = 0; habit < HABIT_COUNT; habit++) {
        for (int32_t i = 0; i < habits->plan_count; i++)
            chances[i] += guesses.weight[habit] * guesses.chance[habit][i];
    }
    while (outlook.count < OUTLOOK_PLANS) {
        int32_t best = 0;
        for (int32_t i = 1; i < habits->plan_count; i++)
            best = chances[i] > chances[best] ? i : best;
        if (chances[best] < LEAST_PLAN_CHANCE)
            break;
        outlook.plan[outlook.count] = habits->plans[best];
        outlook.chance[outlook.count++] = chances[best];
        chances[best] = 0;
    }
    return outlook;
}
