/* The state of a generated game while it is played. Items are indexes into the facts. */
#ifndef TESTS_GENERATOR_WORLD_H
#define TESTS_GENERATOR_WORLD_H

#include "facts/facts.h"
#include "generator/generator.h"
#include "support/random.h"

enum making {
    NOT_MADE,
    TRAINED, /* inside its maker, out of sight */
    RESEARCHED,
    PLACED,   /* a building of its own */
    GROWN,    /* a building that was a drone */
    IMPROVED, /* a building that still counts as its maker */
    MORPHED,  /* its maker turns into it, perhaps inside a shell */
    MERGED,
    ATTACHED
};

/* What the tables do not say about an item. Fields that name another hold NONE by default. */
struct lore {
    enum making making;
    int32_t shell, bullet;
    int32_t spawns; /* the unit that a tech leaves behind */
    int32_t energy_upgrade;
    bool capturable;
    bool never_cast;          /* a tech that shows only in what it makes */
    ARRAY(int32_t) abilities; /* the techs and upgrades that a unit type uses */
};

struct generator {
    const struct facts *facts;
    struct lore *lore; /* by item */
    int32_t larva, egg, geyser, pylon, tank, sieged_tank, lurker, arbiter, queen, dark_archon;
    int32_t infested_center, missile, nydus;
    int32_t stim, siege, burrowing, mind_control, hallucination, nuclear_strike;
};

/* The first places are the bases. */
enum place { MAIN, NATURAL, THIRD, FOURTH, FIFTH, SIXTH, OUR_NATURAL, OUR_MAIN, PROXY, FIELD };
enum { ENEMY_BASES = OUR_NATURAL, BASE_COUNT = PROXY, PLACE_COUNT = FIELD + 1 };

/* The scout's luck is drawn anew for each stretch of so many frames. */
enum { SCOUT_WINDOW = 240 };

struct point {
    int32_t x, y;
};

struct job {
    int32_t item; /* NONE when idle */
    int32_t record;
    int32_t working_from, ready_at;
    int32_t was;   /* the type that a cancel brings back, or NONE */
    int32_t drone; /* the record of the one that an extractor removed */
};

/* An add-on stands alone, and is nobody's, while its building is away. */
enum fate { ALIVE, DYING, DEAD, OURS, ALONE };

struct body {
    int32_t id, type;
    enum fate fate;
    enum place place;
    struct point at;
    uint32_t flags;
    struct job job;
    int32_t last_record;
    int32_t addon;  /* a body, or NONE; of a nydus canal, its other end */
    int32_t home;   /* of a larva: the body that made it */
    int32_t larvae; /* of a hatchery */
    int32_t next_larva, leaves_at, expires_at, decloaks_at;
    int32_t damage;  /* in percent */
    int32_t seen_as; /* the type that we remember, or NONE */
    bool changed, in_sight;
    bool unmarked; /* it is a hallucination, and the scout is not told so */
};

/* What the simulation keeps beside each truth. */
struct record {
    int32_t item, body;
    int32_t earlier; /* the body's record before this one, or NONE */
    bool witnessed;
};

struct step {
    int32_t item, supply, place;
};

enum { MAX_STEPS = 64, WILD_GOALS = 5 };

struct plan {
    const struct style *style; /* NULL for the wild one */
    struct step steps[MAX_STEPS];
    int32_t opening_count, count, next;
    int32_t due_at;   /* the next step is not taken before this frame, */
    int32_t patience; /* and is dropped after this one */
    int32_t goals[WILD_GOALS];
};

struct world {
    const struct generator *rules;
    const struct item *items;
    struct generated *game;
    struct random random;
    uint64_t scout_seed;
    double scouting;
    int32_t frame, race, self_race, next_id;
    bool wild, copies_unmarked, captures_unreported, geysers_die;
    double minerals, gas;
    int32_t supply_used, supply_provided, supply_coming;
    int32_t *begun, *finished;  /* by item: how many there are now */
    int32_t plots[PLACE_COUNT]; /* how many buildings were placed there */
    ARRAY(struct body) bodies;  /* never moves; the first are the geysers of ENEMY_BASES */
    ARRAY(int32_t) active;      /* the bodies that anything can still happen to */
    ARRAY(int32_t) lost;        /* dead buildings that we believe to stand */
    ARRAY(struct record) records;
    struct plan plan;
};

void *checked(void *allocated);

static inline bool one_in(struct world *world, int32_t n)
{
    return random_below(&world->random, n) == 0;
}

static inline bool type_is(const struct world *world, int32_t type, enum trait trait)
{
    return item_is(&world->items[type], trait);
}

static inline struct body *active_body(const struct world *world, int32_t index)
{
    return &world->bodies.at[world->active.at[index]];
}

/* Whether it is the enemy's, real and finished. */
static inline bool body_is_ready(const struct world *world, const struct body *body)
{
    return body->fate == ALIVE && body->type != world->rules->geyser &&
           !(body->flags & (BWKB_UNFINISHED | BWKB_HALLUCINATION));
}

/* lore.c */
int32_t item_named(const struct generator *generator, const char *name);

/* world.c: bodies and the record of the truth. */
bool world_is_full(const struct world *world);
struct body *body_add(struct world *world, int32_t type, enum place place);
/* Adds a unit that is finished at once, with its record. */
struct body *body_spawn(struct world *world, int32_t type, enum place place, bool captured);
void body_become(struct body *body, int32_t type, uint32_t flags);
/* Leaves it cloaked for a moment, although what cloaked it is gone. */
void body_keep_cloak(const struct world *world, struct body *body);
bool body_counts_as(const struct world *world, const struct body *body, int32_t type);
/* Ends all that the body is and does for the enemy. */
void body_lose(struct world *world, struct body *body, enum fate fate);
/* `body` may be NULL. Gives the new record. */
int32_t record_begin(struct world *world, int32_t item, struct body *body);
void record_attach(struct world *world, int32_t record, struct body *body);
void record_finish(struct world *world, int32_t record);
void record_end(struct world *world, int32_t record);
void record_end_as(struct world *world, const struct body *body, int32_t type);
/* Takes up the body's time as `type` again, or begins it, finished. */
void record_resume_as(struct world *world, struct body *body, int32_t type);
void record_captured(struct world *world, int32_t record);

/* Notes that the scout has shown what the body is, and so what it no longer is. */
void records_reveal(struct world *world, const struct body *body);

/* terrain.c */
struct point place_centre(enum place place);
struct point next_plot(struct world *world, enum place place);
void announce_bases(struct world *world);

/* production.c */
enum attempt { STARTED, NEEDS_MONEY, MUST_WAIT, POINTLESS };
/* `place` may be NONE. */
enum attempt try_to_start(struct world *world, int32_t item, int32_t place);
/* A requirement of which none is even begun, or NONE. */
int32_t absent_requirement(const struct world *world, int32_t item);
void start_nydus_exit(struct world *world, struct body *entrance);
void finish_job(struct world *world, struct body *body);
void cancel_job(struct world *world, struct body *body);

/* player.c */
void plan_begin(struct world *world, const struct style *style);
void plan_act(struct world *world);

/* incidents.c and abilities.c */
void cause_incidents(struct world *world);
void use_ability(struct world *world, struct body *body);
void capture_one_of_ours(struct world *world);

/* scout.c */
bwkb_event *emit(struct world *world, int32_t what);
bool scout_sees(const struct world *world, const struct body *body);
/* Reports the changes of this frame, and at the start of a window all that is in sight. */
void scout_report(struct world *world);

#endif
