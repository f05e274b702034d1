/* How the learner reads a past game. */
#ifndef KB_LEARN_DECISION_PAST_H
#define KB_LEARN_DECISION_PAST_H

#include "learn/history.h"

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

/* Whether a plan goes before the first one so far. One sighting often shows several. */
static inline bool plan_precedes(const char *name, int32_t frame, const char *first,
                                 int32_t first_frame)
{
    return frame < first_frame || (frame == first_frame && strcmp(name, first) < 0);
}

/* The enemy's opening plan: the first that was recognised, or NONE. A label comes at frame 0. */
static inline int32_t opening_plan(const struct history *history, const struct past_game *game)
{
    const struct past_rule *first = NULL;
    for (int32_t i = 0; i < game->rules.count; i++) {
        const struct past_rule *rule = &history->rules.at[game->rules.first + i];
        if ((rule->is_plan || rule->is_label) && rule->name != NONE && rule->state == BWKB_YES &&
            (!first || plan_precedes(history->names.at[rule->name], rule->frame,
                                     history->names.at[first->name], first->frame)))
            first = rule;
    }
    return first ? first->name : NONE;
}

#endif
