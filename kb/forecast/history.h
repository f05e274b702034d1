/* Past games as plain records, each from one player's side. Aliases are resolved. */
#ifndef KB_FORECAST_HISTORY_H
#define KB_FORECAST_HISTORY_H

#include <string.h>

#include "base/array.h"

/* How many games are loaded, newest first. */
enum {
    HISTORY_OWN_GAMES = 1000,     /* the bot's against this opponent */
    HISTORY_OWN_OTHERS = 2000,    /* and against all others */
    HISTORY_OPPONENT_GAMES = 200, /* this opponent's with events, as anybody saw them */
    HISTORY_MATCHUP_GAMES = 1000  /* and those of the matchup, nameless ones included */
};

/* How many of one unit type have a timing. Later ones say little about a build order. */
enum { HISTORY_MAX_NTH = 8 };

/* In these records a field marked "name" is an index into `history.names`, or NONE. */

struct past_choice {
    int32_t decision, option; /* names */
    int32_t options;          /* name: those offered, one a line */
    int32_t frame;            /* 0 for an imported opening, which is the decision "opening" */
    double chance;            /* or negative if unknown */
};

/* A tactic was started, or its effect was reported. */
struct past_use {
    int32_t tactic; /* name */
    int32_t used_at;
    bool has_effect;
    double value;
};

/* A plan or named condition that was settled, or a data set's label. */
struct past_rule {
    int32_t name;
    int32_t state; /* BWKB_YES or BWKB_NO; a label is BWKB_YES at frame 0 */
    int32_t frame; /* at which it was settled */
    bool is_plan, is_label;
    int32_t happened_by; /* when its evidence had happened, which can be long before `frame` */
};

/* The Nth of an item was started in the frames `after` to `by`. Ordered by item, then `nth`. */
struct past_timing {
    int32_t item, nth; /* an index into the facts; from 1, starting units included */
    int32_t after, by;
    int32_t seen; /* the frame at which the first was seen or ordered, or BWKB_UNSET */
};

/* A base at which the enemy had a depot, in the order in which they were found. */
struct past_base {
    int32_t x, y;
    uint32_t roles; /* BWKB_BASE_ flags */
    int32_t frame;  /* at which its depot was first seen */
};

/* The last value that the bot set under a name. */
struct past_value {
    int32_t name;
    double value;
};

/* A run of one of the history's arrays. */
struct past_run {
    int32_t first, count;
};

struct past_game {
    int32_t opponent, map, version; /* names; spellings of one map give one name */
    bool same_opponent;             /* the enemy is this game's opponent */
    bool ours;                      /* the player is this bot */
    int32_t self_race, enemy_race;  /* the enemy's as declared */
    int32_t played_race;            /* the enemy's as played, if known; else as declared */
    int32_t result;                 /* for the player; may be BWKB_NO_RESULT */
    int32_t ending;                 /* BWKB_ENDED_ */
    int32_t culprit;                /* BWKB_SELF, BWKB_ENEMY or BWKB_UNSET */
    int32_t frames;                 /* or BWKB_UNSET */
    bool orders;                    /* the timings come from the enemy's whole build order */
    int32_t watched; /* the last frame at which an enemy was seen (for orders, the last frame), or
                        BWKB_UNSET for a game without events */
    struct past_run choices, uses, rules, timings, bases; /* choices and uses in order of frames */
    struct past_run values; /* only in the bot's own games against this opponent */
};

/* Totals of this bot that come without games. They are older than all games. */
struct past_tally {
    int32_t opponent, opening; /* names */
    bool same_opponent;
    int32_t games, wins;
};

/* All zeroes, with NONE in the three names, is an empty history. */
struct history {
    ARRAY(struct past_game) games; /* oldest first, by what the reports say */
    ARRAY(struct past_choice) choices;
    ARRAY(struct past_use) uses;
    ARRAY(struct past_rule) rules;
    ARRAY(struct past_timing) timings;
    ARRAY(struct past_base) bases;
    ARRAY(struct past_value) values;
    ARRAY(struct past_tally) tallies;
    ARRAY(const char *) names;      /* no two alike */
    const int32_t *priorities;      /* by name, for plans; NULL where nobody needs them */
    int32_t opponent, map, version; /* names: those of the game that is being played */
};

/* The index of a name, or NONE. Linear: look it up once. */
static inline int32_t history_find(const struct history *history, const char *name)
{
    for (int32_t i = 0; name && i < history->names.count; i++) {
        if (strcmp(history->names.at[i], name) == 0)
            return i;
    }
    return NONE;
}

#endif
