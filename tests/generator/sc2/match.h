/* A generated game of StarCraft II. The enemy has no limit of money or supply, and no unit walks,
 * so things come as early as the rules allow. If memory runs out, the program ends. */
#ifndef TESTS_GENERATOR_SC2_MATCH_H
#define TESTS_GENERATOR_SC2_MATCH_H

#include "generator/generator.h"
#include "generator/sc2/ways.h"
#include "support/random.h"

/* How often the games did what is hard to get right. */
struct sc2_tally {
    int64_t by_way[MOST_WAYS];
    int64_t boosts, pairs_from_reactors, copies, salvages;
};

void sc2_generate_game(struct generated *game, struct sc2_tally *tally, const struct sc2_ways *ways,
                       uint64_t seed);

/* The rest is shared by the generator's own files. */

enum { MOST_PIECES = 400, MOST_TASKS = 200, PIECE_TRUTHS = 10 };

/* A unit or building. Its id is its index + 1. */
struct piece {
    int32_t type;
    bool alive, unfinished;
    bool inside;        /* a building, an egg or an archon, so that it cannot be seen or act */
    bool copy;          /* a hallucination */
    bool borrowed;      /* it is ours, and under their neural parasite until `ends_at` */
    int32_t ends_at;    /* or BWKB_NEVER */
    int32_t lent_until; /* it is under our neural parasite until then, or 0 */
    int32_t tasks, rests_until;
    struct piece *attached; /* a building's add-on, or an add-on's building */
    int32_t truths[PIECE_TRUTHS], truth_count;
    uint32_t state;   /* the flag of an ability that it has used since we saw it */
    int32_t shown_as; /* or NONE */
    bool in_sight, known_gone;
};

struct task {
    const struct way *way;
    struct piece *maker, *products[2];
    int32_t research; /* the index of its truth */
    int32_t started, ends_at;
};

struct match {
    const struct sc2_ways *ways;
    const struct item *items;
    struct generated *game;
    struct sc2_tally *tally;
    struct random random;
    int32_t frame, race, self_race;
    int32_t scouting;      /* the chance in 1,000 that a piece comes into sight in a step */
    bool eggs_keep_ids;    /* reports of the real game differ */
    bool reports_captures; /* not every bot does */
    bool has_gas;
    bool researched[FACTS_MAX_ITEMS], begun[FACTS_MAX_ITEMS];
    struct piece pieces[MOST_PIECES];
    struct task tasks[MOST_TASKS];
    int32_t piece_count, task_count;
};

/* The head of a loop in which `piece` runs through all that there have been. */
#define EACH_PIECE(match)                                                                          \
    struct piece *piece = (match)->pieces;                                                         \
    piece < (match)->pieces + (match)->piece_count;                                                \
    piece++

static inline bool chance(struct match *match, int32_t one_in)
{
    return random_below(&match->random, one_in) == 0;
}

static inline bool piece_can_act(const struct piece *piece)
{
    return piece->alive && !piece->unfinished && !piece->inside && !piece->lent_until;
}

static inline bool piece_is(const struct match *match, const struct piece *piece, enum trait trait)
{
    return item_is(&match->items[piece->type], trait);
}

/* pieces.c keeps the truth about each piece. */
bool type_counts_as(const struct match *match, int32_t type, int32_t wanted);
int32_t add_truth(struct match *match, int32_t item, int32_t done);
struct piece *piece_new(struct match *match, int32_t type, bool unfinished, bool copy);
void piece_begin_type(struct match *match, struct piece *piece, int32_t type);
void piece_become(struct match *match, struct piece *piece, int32_t type);
void piece_remove(struct match *match, struct piece *piece);
void piece_detach(struct match *match, struct piece *building);
void match_pay(struct match *match, int32_t minerals, int32_t gas);

/* tasks.c has the rules of making things. */
bool match_has(struct match *match, int32_t item);
/* Gives false if the rules do not let this maker begin now. */
bool task_begin(struct match *match, const struct way *way, struct piece *maker);
void task_cancel(struct match *match, struct task *listed);
void tasks_finish(struct match *match);
/* Cancels what the piece makes, and what makes it. */
void tasks_abandon(struct match *match, const struct piece *piece);

/* sight.c tells what our bot would report. */
bwkb_event *sight_report(struct match *match, int32_t what, const struct piece *piece,
                         int32_t item);
void sight_show(struct match *match, struct piece *piece);
void sight_show_end(struct match *match, struct piece *piece);
void sight_look_around(struct match *match);

#endif
