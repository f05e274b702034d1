/* What a game's forecasts hold. Rules need only forecast/forecast.h. */
#ifndef KB_FORECAST_FORECASTER_H
#define KB_FORECAST_FORECASTER_H

#include "base/handles.h"
#include "forecast/past_games.h"

/* What this game shows of the Nth of an item. */
struct scouted {
    struct onset onset;
    bool inferred;
};

INTERNAL struct scouted scouted_start(const bwkb_game *game, int32_t item, int32_t nth);
/* The last frame at which the enemy was in sight, or 0. */
INTERNAL int32_t scouted_until(const bwkb_game *game);

/* How the opponent's last game against us ended, for the opponent. */
enum habit_case { HABIT_AFTER_WIN, HABIT_AFTER_LOSS, HABIT_AFTER_OTHER, HABIT_CASES };
enum { HABITS = 5 };

struct plan_forecast {
    bool has_prior;
    int32_t games, opponent_games, seen;
    double usual;   /* the opponent's rate, or negative until it is needed */
    double prior;   /* that rate, moved by its habit */
    float *weights; /* by game: its weight, times how far it tells of this plan */
    int32_t rule;   /* its index among the loaded rules, or NONE; for the caller to keep */
    struct {
        uint32_t stamp;
        double value;
    } given[2]; /* the enemy's units and tech; those and the rules that hold */
};

/* For one thing that was seen or missed: the log-likelihood of that, were this each past game. */
struct clue {
    float *fit;
    double mean, deviation; /* the latter is 0 if it tells nothing */
    bool stale;
    struct scouted scouted; /* of an item: what `fit` is for */
    int32_t state;          /* of a rule */
};

enum { KEPT_CURVES = 96, KEPT_ORDERS = 64, DEEPEST_NEED = 16 };

/* A prior enters a curve as games at evenly spaced quantiles, and one in which it never came. */
enum { PRIOR_SAMPLES = 20 };

/* All topics that no past game had share one index, but each has its own prior. */
struct topic_key {
    int32_t index;
    const struct prior *prior;
};

struct forecaster {
    struct past_games past;
    const bwkb_game *game;
    bool sees_all; /* what it has not found has not been started */
    int32_t race;  /* that the games are weighed for */

    struct curve_sample *samples[2]; /* scratch, by game */
    struct curve *curves;            /* KEPT_CURVES, reused in turn */
    struct curve *unfinished_curves; /* DEEPEST_NEED, each waiting for the curve of a need */
    struct topic_key curve_topics[KEPT_CURVES];
    int32_t next_curve;
    struct kept_order {
        struct topic_key first, second;
        double chance;
    } orders[KEPT_ORDERS];
    int32_t next_order;

    bool has_habit;
    int32_t last_game;           /* ours against this opponent, or NONE */
    double habit[HABITS];        /* the probability of each, after that game */
    struct plan_forecast *plans; /* by topic */

    struct clue *clues;          /* by topic */
    uint32_t stamps[2];          /* count changes in the clues of items, and in all */
    int32_t clue_frame, changes; /* at which the game was last looked at */
    int32_t watched;             /* that the clues of absence were made for */
    float *fits;                 /* the memory of all clues, and of the plans' weights */
    float *scores;               /* scratch, by game */
    int32_t *playing;            /* scratch: the games that had a plan */
};

/* Gives NULL if memory ran out. */
INTERNAL struct forecaster *forecaster_new(const bwkb_game *game);
INTERNAL void forecaster_free(struct forecaster *forecaster);

/* Finds a topic, after catching up with the enemy's race. NONE if games do not record it. */
INTERNAL int32_t forecaster_topic(struct forecaster *forecaster, struct forecast_topic topic);

/* What the priors say of a topic in this matchup; its share is 0 if they say nothing. */
INTERNAL struct prior_timing forecaster_prior(const struct forecaster *forecaster,
                                              struct forecast_topic topic);

/* The curve lives until the next call. NULL if games do not record the topic. */
INTERNAL const struct curve *forecaster_curve(struct forecaster *forecaster,
                                              struct forecast_topic topic);

/* Gives a rule's forecast with its prior worked out. */
INTERNAL struct plan_forecast *forecaster_plan(struct forecaster *forecaster, int32_t topic);

/* Tells a rule's state in this game, as evidence for plans; BWKB_NO only if that is certain.
 * Cheap if that is no news. */
INTERNAL void forecaster_set_rule(struct forecaster *forecaster, int32_t topic, int32_t state);

/* Brings the clues of items up to `frame`. */
INTERNAL void forecaster_gather_clues(struct forecaster *forecaster, int32_t frame);

/* Fills `scores` with how badly each past game goes against the rules' states, for this topic. */
INTERNAL void forecaster_score_conflicts(struct forecaster *forecaster, int32_t topic);

/* A rule's probability, given the enemy's units and tech and perhaps the rules that hold. */
INTERNAL double forecaster_chance(struct forecaster *forecaster, int32_t topic, int32_t frame,
                                  bool given_rules);

/* The probability of a rule that is still open, given everything. A data set's labels exclude each
 * other, so theirs add up to 1. */
INTERNAL double forecaster_share(struct forecaster *forecaster, int32_t topic, int32_t frame);

#endif
