#include "learn/decision_habits.h"

#include <math.h>

#define HABIT_RETENTION 0.9 /* of a count, per game */
#define HABIT_SLIP 0.05     /* how often a habit fails, or a plan is misread */
#define HABIT_DRIFT 0.01    /* how often one habit gives way to another */
#define COUNTER_SHARPNESS 6.0
#define ANSWER_WEIGHT 0.03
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
    double factor = total > 0 ? sum / total : 0;
    for (int32_t i = 0; i < count; i++)
        values[i] = total > 0 ? values[i] * factor : sum / count;
}

/* Turns a first guess into what has followed the cue, as soon as anything has. */
static void follow_cue(double *guess, int32_t count, const struct cues *cues, int32_t id)
{
    int32_t index = cue_index(cues, id);
    scale_to_sum(guess, count, 0.3);
    for (int32_t i = 0; index != NONE && i < count; i++)
        guess[i] += cues->at[index].times[i];
}

/* The same, for the options that it expects of us. */
static void follow_answers(double *chances, const struct habits *habits,
                           const struct guesses *guesses, int32_t guess)
{
    const struct guessed *guessed = &guesses->by[guess];
    for (int32_t i = 0; i < guessed->count; i++) {
        const float *times = habits->answers[guess][guessed->at[i]];
        for (int32_t plan = 0; plan < habits->plan_count; plan++)
            chances[plan] += (double)times[plan];
    }
}

struct habit_chances {
    double chance[HABIT_COUNT][HABIT_PLANS];
    double weight[HABIT_COUNT];
};

static void predict_by_habits(struct habit_chances *out, const struct habits *habits,
                              const struct guesses *guesses, const struct model *model,
                              const struct setting *setting)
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
    for (int32_t guess = 0; guess < GUESS_COUNT; guess++) {
        for (int32_t i = 0; i < count; i++)
            out->chance[HABIT_ANSWER + guess][i] = 0.5 * usual[i];
        follow_answers(out->chance[HABIT_ANSWER + guess], habits, guesses, guess);
    }
    static const double first_weight[HABIT_ANSWER] = {0.3, 0.35, 0.1, 0.1, 0.15};
    for (int32_t habit = 0; habit < HABIT_COUNT; habit++) {
        scale_to_sum(out->chance[habit], count, 1 - HABIT_SLIP);
        for (int32_t i = 0; i < count; i++)
            out->chance[habit][i] += HABIT_SLIP * usual[i];
        double first = habit < HABIT_ANSWER ? first_weight[habit]
                       : guesses->games > 0 ? ANSWER_WEIGHT
                                            : 0;
        out->weight[habit] = habits->record[habits->lost_last][habit] + HABIT_DRIFT * first;
    }
    scale_to_sum(out->weight, HABIT_COUNT, 1);
}

void habits_lend(struct habits *habits, int32_t plan)
{
    int32_t index = habit_plan_index(habits, plan);
    if (index != NONE)
        habits->elsewhere[index] += 1;
}

static struct next_plans likeliest_plans(const struct habits *habits,
                                         const struct habit_chances *by)
{
    struct next_plans next = {0};
    double chances[HABIT_PLANS] = {0};
    for (int32_t habit = 0; habit < HABIT_COUNT; habit++) {
        for (int32_t i = 0; i < habits->plan_count; i++)
            chances[i] += by->weight[habit] * by->chance[habit][i];
    }
    while (next.count < NEXT_PLANS) {
        int32_t best = 0;
        for (int32_t i = 1; i < habits->plan_count; i++)
            best = chances[i] > chances[best] ? i : best;
        if (chances[best] < LEAST_PLAN_CHANCE)
            break;
        next.plan[next.count] = habits->plans[best];
        next.chance[next.count++] = chances[best];
        chances[best] = 0;
    }
    return next;
}

struct next_plans habits_next_plans(const struct habits *habits, const struct guesses *guesses,
                                    const struct model *model, const struct setting *setting)
{
    if (habits->plan_count == 0)
        return (struct next_plans){0};
    struct habit_chances by = {0};
    predict_by_habits(&by, habits, guesses, model, setting);
    return likeliest_plans(habits, &by);
}

static void note_answer(struct habits *habits, const struct guesses *guesses, int32_t plan)
{
    for (int32_t guess = 0; guess < GUESS_COUNT; guess++) {
        const struct guessed *guessed = &guesses->by[guess];
        if (guessed->count == 1) /* After a tie we cannot tell which option it answered. */
            habits->answers[guess][guessed->at[0]][plan] += 1;
    }
}

struct next_plans habits_learn(struct habits *habits, const struct guesses *guesses,
                               const struct model *model, const struct setting *setting,
                               const struct lesson *lesson)
{
    struct next_plans next = {0};
    struct habit_chances by = {0};
    int32_t known = habits->plan_count;
    if (known > 0) {
        predict_by_habits(&by, habits, guesses, model, setting);
        next = likeliest_plans(habits, &by);
    }
    int32_t plan = habit_plan_index(habits, lesson->plan);
    if (plan != NONE) {
        if (plan == known) /* It is new, so it has no chances yet. */
            predict_by_habits(&by, habits, guesses, model, setting);
        double *record = habits->record[habits->lost_last];
        for (int32_t habit = 0; habit < HABIT_COUNT; habit++)
            record[habit] = by.weight[habit] * by.chance[habit][plan];
        scale_to_sum(record, HABIT_COUNT, 1);
        for (int32_t i = 0; i < habits->plan_count; i++)
            habits->here[i] *= HABIT_RETENTION;
        habits->here[plan] += 1;
        cue_note(&habits->maps, setting->map, plan);
        cue_note(&habits->wins, setting->opponent->last_win, plan);
        note_answer(habits, guesses, plan);
        habits->last = plan;
        habits->games++;
    }
    habits->lost_last = lesson_is_win(lesson);
    return next;
}
