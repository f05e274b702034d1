/* Generated games: a seeded enemy plays by Brood War's rules, and a scout sees a part of it.
 * The rules here are written apart from the engine's, so that each checks the other.
 * If memory runs out, the program ends. */
#ifndef TESTS_GENERATOR_GENERATOR_H
#define TESTS_GENERATOR_GENERATOR_H

#include <bwkb/tool.h>

#include "base/array.h"

/* The style of any race that is rich, makes whatever it can, captures, and loses and cancels much.
 */
#define WILD_STYLE "wild"

struct generator;

/* A build order. A step is a name, perhaps after the supply at which it is due, and perhaps before
 * "@main", "@natural" or "@proxy". */
struct style {
    const char *name;
    int32_t race;
    int32_t workers;            /* the most that it makes */
    const char *opening, *loop; /* steps, with commas between them */
};

/* Ends with zeroes. */
extern const struct style generator_styles[];

struct recipe {
    uint64_t seed;
    int32_t self_race, enemy_race; /* BWKB_RANDOM lets the seed pick, or the style */
    bool race_hidden;              /* the start calls the enemy Random */
    bool copies_unmarked;          /* hallucinations of their own units look real, as under BWAPI */
    const char *style;             /* NULL lets the seed pick a named one */
    int32_t frames; /* 0 lets the seed pick; a shorter game is a longer one's start */
    /* From 0 for nothing to 1 for all. It changes nothing that the enemy does, and a higher value
     * gives every sighting that a lower one gives. */
    double scouting;
};

/* What the enemy really had: one unit's time as one type, or one piece of research. A hatchery's
 * time goes on while it is a lair, and a tank's while it is sieged. */
struct truth {
    int32_t kind, type, level;
    int32_t id;                   /* BWKB_UNSET for research */
    int32_t started, done, ended; /* BWKB_NEVER for what did not happen */
    int32_t end_seen; /* when the scout, having shown it, showed it gone; or BWKB_NEVER */
    bool captured;    /* it came by a capture, in frame `started` */
};

/* What the enemy paid or, below 0, got back. */
struct payment {
    int32_t frame, minerals, gas;
};

struct generated {
    bwkb_start start; /* "Us" against "Them" on the map "Generated" */
    int32_t enemy_race, last_frame;
    const char *style;
    ARRAY(bwkb_event) events;
    ARRAY(struct truth) truths; /* in order of starts, but for twins */
    ARRAY(struct payment) payments;
};

/* `kb` must hold Brood War's facts, and outlive the generator. */
struct generator *generator_new(bwkb *kb);
void generator_free(struct generator *generator);

/* Random races, a named style and the scouting of a fair bot. */
struct recipe recipe_of(uint64_t seed);

/* Gives false, and nothing to free, if the style is unknown or another race's. */
bool generate_game(struct generated *game, const struct generator *generator,
                   const struct recipe *recipe);
void generated_free(struct generated *game);

/* Starts an unsaved game without history, and feeds it the events up to `frame`, or all for
 * BWKB_NEVER. Gives NULL with the cause in bwkb_error(). */
bwkb_game *generated_play(bwkb *kb, const struct generated *game, int32_t frame);

/* When the first of an item was really started, or BWKB_NEVER. */
int32_t generated_first_start(const struct generated *game, int32_t kind, int32_t type,
                              int32_t level);

#endif
