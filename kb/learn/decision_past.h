/* How the learner reads a past game. */
#ifndef KB_LEARN_DECISION_PAST_H
#define KB_LEARN_DECISION_PAST_H

#include "forecast/history.h"

/* The races of the game that is being played, as far as they are known. */
struct sides {
    int32_t self_race, enemy_race;
};

static inline bool race_is_settled(int32_t race)
{
    return race < BWKB_RANDOM || race > BWKB_UNKNOWN_RACE;
}

static inline bool races_may_agree(int32_t a, int32_t b)
{
    return a == b || !race_is_settled(a) || !race_is_settled(b);
}

/* Whether it was against this opponent, in races that are not known to differ from today's. */
static inline bool is_rematch(const struct past_game *game, struct sides sides)
{
    return game->same_opponent && races_may_agree(game->self_race, sides.self_race) &&
           races_may_agree(game->played_race, sides.enemy_race);
}

/* A recognised plan. Of a game's several, one stands for what the enemy played. */
struct plan_claim {
    const char *name; /* NULL for none */
    int32_t priority, frame;
};

static inline bool plan_outranks(struct plan_claim a, struct plan_claim b)
{
    if (!b.name || a.priority != b.priority)
        return !b.name || a.priority > b.priority;
    return a.frame != b.frame ? a.frame < b.frame : strcmp(a.name, b.name) < 0;
}

/* What the enemy played: `todays` if it was recognised there, else a label or the most important
 * plan, else NONE. The first plan would not do, as most builds begin alike. */
static inline int32_t enemy_plan(const struct history *history, const struct past_game *game,
                                 int32_t todays)
{
    struct plan_claim best = {0};
    int32_t plan = NONE;
    for (int32_t i = 0; i < game->rules.count; i++) {
        const struct past_rule *rule = &history->rules.at[game->rules.first + i];
        if (!(rule->is_plan || rule->is_label) || rule->name == NONE || rule->state != BWKB_YES)
            continue;
        if (rule->name == todays)
            return todays;
        struct plan_claim claim = {history->names.at[rule->name],
                                   rule->is_label        ? INT32_MAX
                                   : history->priorities ? history->priorities[rule->name]
                                                         : 0,
                                   rule->frame};
        if (plan_outranks(claim, best)) {
            best = claim;
            plan = rule->name;
        }
    }
    return plan;
}

#endif
