/* Past games, indexed by what happened in them and weighed by how much they say of this one. */
#ifndef KB_FORECAST_PAST_GAMES_H
#define KB_FORECAST_PAST_GAMES_H

#include "base/arena.h"
#include "bwkb/game.h"
#include "forecast/curve.h"
#include "forecast/forecast.h"
#include "forecast/history.h"
#include "forecast/priors.h"

/* What each newer game against the opponent leaves of a game's weight. */
#define GAME_FADE 0.9

/* The shipped priors count as so many of the matchup's games. */
#define PRIOR_GAMES 10.0

/* How far a game that could not tell of a thing is taken to have been a usual one. A scout finds
 * some plans far more readily than others, so the games that do tell are no fair sample. */
#define UNTOLD_GAME_WEIGHT 0.3

struct weighed_game {
    const struct past_game *past;
    int32_t first_contact; /* the frame of the first sighting, or BWKB_NEVER */
    int32_t labels;
    double weight; /* 0 for a game in which the enemy had another race */
};

struct game_onset {
    int32_t game;
    struct onset onset;
    int32_t said_at; /* of a rule: when it turned yes, or BWKB_NEVER if only by the game's end */
};

/* The Nth of an item, or a rule or label, with what each game shows of it. */
struct past_topic {
    struct forecast_topic is;
    struct game_onset *onsets; /* of the games that found it, in their order */
    int32_t onset_count;
    bool in_orders;  /* some game of orders has it */
    uint8_t *states; /* of a rule, by game: BWKB_YES, BWKB_NO or 0 */
    bool is_plan, is_label;
    int32_t usual_yes; /* of a rule: the mean frame of its evidence, */
    int32_t last_yes;  /* and the latest at which it turned yes */
};

struct past_games {
    const struct facts *facts;
    const struct priors *priors; /* or NULL */
    struct weighed_game *games;  /* oldest first */
    int32_t game_count;
    struct past_topic *topics; /* items, then rules, then one for all that no game had */
    int32_t first_rule, blank, topic_count;
    bool one_label_each;   /* no game has two */
    int32_t *item_topics;  /* by item and nth */
    double matchup_weight; /* of all games of other opponents together */
    double prior_weight;   /* of the shipped priors */
    struct arena arena;
};

/* Keeps pointers into both. Gives false if memory ran out; free the arena either way. */
INTERNAL bool past_games_build(struct past_games *past_games, const struct facts *facts,
                               const struct priors *priors, const struct history *history);

/* Weighs the games for a game between these races, either of which may be unknown. */
INTERNAL void past_games_weigh(struct past_games *past_games, int32_t self_race,
                               int32_t enemy_race);

/* Gives `past_games->blank` for what no game had, and NONE for what games do not record. */
INTERNAL int32_t past_games_find(const struct past_games *past_games, struct forecast_topic topic);

/* Fills one sample for each game. */
INTERNAL void past_games_samples(struct curve_sample *samples, const struct past_games *past_games,
                                 int32_t topic);

/* How far a game counts for or against a rule, from 0 (nobody could tell) to 1. */
INTERNAL double past_games_tells(const struct past_games *past_games, int32_t topic, int32_t game);

static inline bool past_games_says_yes(const struct past_games *past_games, int32_t topic,
                                       int32_t game)
{
    return past_games->topics[topic].states[game] == BWKB_YES;
}

#endif
