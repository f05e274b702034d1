/* Whether to use a tactic is a decision like any other, with "it paid" for a win. When to start it
 * adds one piece of knowledge: what is in time at one frame is in time at every earlier one. */
#include "learn/timing.h"

#include <math.h>

#include "bwkb/store.h"
#include "learn/decision_habits.h"

#define PAYING_VALUE 0.15
#define FULL_EFFECT_SHARE 0.5 /* of the recent best; less means that it came too late */
#define WORTH_A_TRY 0.18      /* as a chance to pay */
#define CUTOFF_DRIFT 0.03     /* the chance per game that the opponent's timing changes */
#define NEVER_PAYS_PRIOR 0.3
#define EFFECT_IF_IN_TIME 0.85
#define EFFECT_IF_LATE 0.02

enum {
    TIMING_GAMES = 40,
    RECENT_USES = 5,
    RETRY_AFTER_GAMES = 8,
    START_STEP = 15 * BWKB_FRAMES_PER_SECOND,
    PLANNED_STEP = 48, /* the index of the step at which the rule itself would start */
    STEP_COUNT = 2 * PLANNED_STEP + 1,
    TIMING_SLOTS = 128 /* for one belief per game, and one more */
};

/* One game against this opponent. */
struct attempt {
    bool reported;
    int32_t step, plan, map;
    double value;
    bool paid, in_time;
    bool overreached; /* it was started later than every recent use that was in time */
};

struct attempts {
    struct attempt at[TIMING_GAMES]; /* newest first */
    int32_t count;
};

static int32_t step_of(int32_t frame, int32_t planned_start)
{
    return clamp32((frame - planned_start + PLANNED_STEP * START_STEP) / START_STEP, 0,
                   STEP_COUNT - 1);
}

static void gather_attempts(struct attempts *attempts, const struct history *history,
                            struct sides sides, int32_t tactic, int32_t planned_start)
{
    for (int32_t i = history->games.count - 1; i >= 0 && attempts->count < TIMING_GAMES; i--) {
        const struct past_game *game = &history->games.at[i];
        if (!is_rematch(game, sides) || game->ending == BWKB_NEVER_STARTED)
            continue;
        struct attempt *attempt = &attempts->at[attempts->count++];
        *attempt = (struct attempt){.plan = enemy_plan(history, game, NONE), .map = game->map};
        for (int32_t j = 0; j < game->uses.count; j++) {
            const struct past_use *use = &history->uses.at[game->uses.first + j];
            if (use->tactic != tactic || !use->has_effect ||
                (attempt->reported && use->value <= attempt->value))
                continue;
            attempt->reported = true;
            attempt->step = step_of(use->used_at, planned_start);
            attempt->value = use->value;
            attempt->paid = use->value >= PAYING_VALUE;
        }
    }
}

/* Judges each use beside the few before it. */
static void judge_attempts(struct attempts *attempts)
{
    for (int32_t i = attempts->count - 1; i >= 0; i--) {
        struct attempt *attempt = &attempts->at[i];
        double best_earlier = 0;
        int32_t latest = NONE;
        for (int32_t j = i + 1, uses = 0; j < attempts->count && uses < RECENT_USES; j++) {
            const struct attempt *before = &attempts->at[j];
            uses += before->reported;
            if (before->reported && before->step < attempt->step)
                best_earlier = fmax(best_earlier, before->value);
            latest = before->in_time ? max32(latest, before->step) : latest;
        }
        attempt->in_time = attempt->paid && attempt->value >= FULL_EFFECT_SHARE * best_earlier;
        attempt->overreached = latest != NONE && attempt->step > latest;
    }
}

static double chance_to_pay(const struct attempts *attempts, int32_t map)
{
    static const struct model_constants constants = {
        .variance = {[TERM_OPPONENT_OPTION] = 3, [TERM_OPPONENT_PLAN_OPTION] = 1},
        .fade = 0.02,
        .hazard = 0.05};
    struct belief beliefs[TIMING_SLOTS] = {{0}};
    struct habits habits = {0};
    const struct guesses no_guesses = {0}; /* There is only one option. */
    struct model model = model_new(&constants);
    model.beliefs = beliefs;
    model.slots = TIMING_SLOTS;
    struct model_opponent opponent = model_opponent_new(0);
    const struct candidate use = {0, 0};
    for (int32_t i = attempts->count - 1; i >= 0; i--) {
        const struct attempt *attempt = &attempts->at[i];
        struct setting setting = {&opponent, 0, attempt->map};
        struct lesson lesson = {use, attempt->plan, attempt->paid, 1, false};
        habits_learn(&habits, &no_guesses, &model, &setting, &lesson);
        if (attempt->reported && (attempt->paid || !attempt->overreached))
            model_learn(&model, &setting, &lesson);
    }
    struct setting today = {&opponent, 0, map};
    struct next_plans next = habits_next_plans(&habits, &no_guesses, &model, &today);
    struct strength strength;
    model_rate(&strength, &model, &today, &next, &use, 1);
    return strength_win_rate(&strength);
}

/* Gives for each step the chance that it is the last one in time. The rest is for "never". */
static void weigh_cutoffs(double chances[STEP_COUNT], const struct attempts *attempts,
                          int32_t first_step, bool forecast)
{
    double prior[STEP_COUNT], total = 0, never = NEVER_PAYS_PRIOR;
    for (int32_t step = 0; step < STEP_COUNT; step++) {
        double minutes_off =
            fabs(step - PLANNED_STEP - 0.5) * START_STEP / (60 * BWKB_FRAMES_PER_SECOND);
        total += prior[step] = step < first_step ? 0 : exp(-minutes_off / (forecast ? 1 : 2));
    }
    for (int32_t step = 0; step < STEP_COUNT; step++)
        chances[step] = prior[step] *= (1 - NEVER_PAYS_PRIOR) / total;
    for (int32_t i = attempts->count - 1; i >= 0; i--) {
        const struct attempt *attempt = &attempts->at[i];
        double if_in_time = 1, if_late = 1;
        if (attempt->reported) {
            if_in_time = attempt->in_time ? EFFECT_IF_IN_TIME : 1 - EFFECT_IF_IN_TIME;
            if_late = attempt->in_time ? EFFECT_IF_LATE : 1 - EFFECT_IF_LATE;
        }
        total = never *= if_late;
        for (int32_t step = 0; step < STEP_COUNT; step++)
            total += chances[step] *= attempt->step <= step ? if_in_time : if_late;
        never = (1 - CUTOFF_DRIFT) * never / total + CUTOFF_DRIFT * NEVER_PAYS_PRIOR;
        for (int32_t step = 0; step < STEP_COUNT; step++)
            chances[step] = (1 - CUTOFF_DRIFT) * chances[step] / total + CUTOFF_DRIFT * prior[step];
    }
}

/* The latest step that is in time with this confidence, if the tactic pays at all. */
static int32_t latest_step(const double chances[STEP_COUNT], double confidence)
{
    double total = 0, later = 0;
    for (int32_t step = 0; step < STEP_COUNT; step++)
        total += chances[step];
    int32_t step = STEP_COUNT;
    while (step > 0 && later < confidence * total)
        later += chances[--step];
    return step;
}

static int32_t learn_deadline(const struct attempts *attempts, struct timing_request request,
                              bool paying)
{
    int32_t planned_start = request.ready_by - request.lead, proven = PLANNED_STEP;
    double chances[STEP_COUNT];
    weigh_cutoffs(chances, attempts, step_of(0, planned_start), request.forecast);
    /* While it pays, feel for a later start. If it does not, rule lateness out as the cause. */
    int32_t step = latest_step(chances, paying ? 0.6 : 0.8);
    for (int32_t i = 0; i < attempts->count; i++)
        proven = attempts->at[i].in_time ? max32(proven, attempts->at[i].step) : proven;
    /* This opponent's own games say when it is needed: go past that only step by step. */
    if (request.forecast)
        step = min32(step, proven + paying);
    int32_t ready_by = request.ready_by + (step - PLANNED_STEP) * START_STEP;
    return clamp32(ready_by, min32(request.lead, request.ready_by), BWKB_MAX_FRAME);
}

struct timing timing_learn(const struct history *history, struct sides sides, const char *tactic,
                           struct timing_request request)
{
    struct timing timing = {TIMING_UNTRIED, request.ready_by, 0, 0};
    struct attempts attempts = {0};
    /* A forecast moves a little with each game. The steps must not, or a miss is repeated. */
    if (request.forecast)
        request.ready_by -= max32(request.ready_by - request.lead, 0) % START_STEP;
    gather_attempts(&attempts, history, sides, history_find(history, tactic),
                    request.ready_by - request.lead);
    judge_attempts(&attempts);
    int32_t idle = NONE;
    for (int32_t i = attempts.count - 1; i >= 0; i--) {
        idle = attempts.at[i].reported ? i : idle;
        timing.uses += attempts.at[i].reported;
        timing.paid += attempts.at[i].paid;
    }
    if (idle == NONE)
        return timing;
    double chance = chance_to_pay(&attempts, history->map);
    timing.verdict = attempts.at[idle].paid || chance >= 0.5 ? TIMING_PAYS
                     : chance >= WORTH_A_TRY                 ? TIMING_DOUBTFUL
                     : idle >= RETRY_AFTER_GAMES             ? TIMING_RETRY
                                                             : TIMING_DROPPED;
    timing.ready_by = learn_deadline(&attempts, request, timing.verdict == TIMING_PAYS);
    return timing;
}
