/* A rule's own examples: short games on a standard map, with what the rule should say of them. */
#ifndef KB_RULES_COMPILE_EXAMPLE_H
#define KB_RULES_COMPILE_EXAMPLE_H

#include "forecast/forecast.h"
#include "rules/compile/rulebook.h"

enum { EXAMPLE_MAX_EVENTS = 2000, EXAMPLE_ANY_COST = INT32_MIN };

enum { EXAMPLE_KINDS = BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE };

#define EXAMPLE_TIMELINES "seen", "ordered", "destroyed", "own", "scouted", "used", "values"

/* When something came in every past game, or BWKB_NEVER. */
struct past_entry {
    struct forecast_topic topic;
    int32_t frame;
};

/* A base that is closed to a unit type all game long. */
struct example_wall {
    int32_t base, item;
};

struct example {
    const struct node *source;
    bwkb_start start;
    ARRAY(bwkb_event) events; /* in order of frames */
    int32_t at;               /* the frame at which the rule is asked */
    bool ends;                /* whether the game is over by then */
    int32_t expect;           /* BWKB_YES, BWKB_NO or BWKB_UNKNOWN */
    int32_t settled;          /* 0, 1 or BWKB_UNSET */
    int32_t start_at;         /* of the advice, or BWKB_UNSET */
    int32_t get, use;         /* items of the advice, or NONE */
    int32_t cost;             /* minerals and gas together, or EXAMPLE_ANY_COST */
    ARRAY(struct past_entry) history;
    const struct node *likely, *enemy;
    ARRAY(struct example_wall) walls;
};

/* Call example_free() even on failure. */
INTERNAL int32_t example_read(struct example *example, const struct facts *facts,
                              const struct compiled_rules *rules, int32_t rule, int32_t index,
                              struct error *error);
INTERNAL void example_free(struct example *example);

/* Reads "Zealot" or "3 Zealot"; the former leaves `*count` alone. */
INTERNAL int32_t example_read_counted(int32_t *item, int32_t *count, const struct facts *facts,
                                      const struct node *node, struct error *error);
/* The base of the standard map in that place, or NONE. */
INTERNAL int32_t example_base(enum place place);
INTERNAL int32_t example_read_events(struct example *example, const struct facts *facts,
                                     const struct compiled_rules *rules, struct error *error);
INTERNAL int32_t example_read_assumptions(struct example *example, const struct facts *facts,
                                          const struct compiled_rules *rules, struct error *error);

#endif
