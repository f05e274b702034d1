/* Rules as they are compiled. docs/rules.md says what each part means. */
#ifndef KB_RULES_RULE_H
#define KB_RULES_RULE_H

#include "bwkb/build.h"
#include "bwkb/rules.h"
#include "facts/facts.h"

enum {
    RULES_VERSION = 1,
    RULES_MAX = 2000,       /* rules and groups */
    RULES_MAX_FILES = 1000, /* in one load */
    RULES_MAX_BYTES = 8 << 20,
    RULES_MAX_TERMS = 50000, /* clauses and times, with aliases expanded */
    RULES_MAX_CHAIN = 16,    /* rules that refer to rules */
    RULES_MAX_NAME = 100,
    RULES_MAX_COUNT = 200
};

enum { SLOT_COUNT = BWKB_SLOT_CURRENT + 1 };

/* Ordered, so that `all` is the least of its parts, `any` the greatest and `not` the negative. */
enum certainty {
    PROVED_NO = -3,
    GUESSED_NO = -2, /* more scouting might have shown otherwise */
    NO_FOR_NOW = -1, /* so at present */
    UNDECIDED = 0,
    YES_FOR_NOW = 1,
    GUESSED_YES = 2,
    PROVED_YES = 3
};

/* What a rule reads, as bits: it is judged again only when one of these has changed. */
enum {
    READS_ENEMY = 1,
    READS_OWN = 2,
    READS_VALUES = 4,
    READS_RULES = 8,
    READS_ALL = 15,
    READS_LIVE = 16 /* things that a stored game does not keep, so no plan may read them */
};

/* The first six are bases with a role. */
enum place {
    PLACE_OUR_MAIN,
    PLACE_OUR_NATURAL,
    PLACE_OUR_BASES,
    PLACE_ENEMY_MAIN,
    PLACE_ENEMY_NATURAL,
    PLACE_ISLAND,
    PLACE_EXPANSION,
    PLACE_OUR_MINERAL_LINE,
    PLACE_NEAR_US,
    PLACE_OUR_HALF,
    PLACE_ENEMY_HALF,
    PLACE_PROXY,
    PLACE_COUNT
};

/* Unit types, techs and upgrades, in the order written and each once. */
struct things {
    struct item_list items;
    const uint8_t *member;  /* by item; NULL for a short list */
    bool buildings, depots; /* whether all of them are such */
};

/* "2 gateways in their main". */
struct subject {
    struct things things;
    int32_t count;
    uint32_t places; /* bits of enum place; 0 for anywhere */
    int32_t within;  /* pixels from the depot of such a base, or 0 for the place itself */
    uint32_t states; /* flags that its last sighting must have */
    bool no_others;  /* guess that the buildings we know of are the only ones */
};

enum verb { VERB_SEEN, VERB_STARTED, VERB_DONE, VERB_ARRIVES };

enum moment_kind {
    MOMENT_FIXED,
    MOMENT_NOW,
    MOMENT_NEVER,
    MOMENT_EVENT,    /* `verb` of `subject` */
    MOMENT_RULE,     /* when `rule` came true */
    MOMENT_FIRST,    /* of `parts` */
    MOMENT_LAST,     /* of `parts` */
    MOMENT_EARLIEST, /* the earliest that `parts` can be */
    MOMENT_USUAL     /* the `quantile` of `parts` in past games, or else `fallback` */
};

struct moment {
    enum moment_kind kind;
    int32_t plus;             /* frames added; all of a fixed moment */
    struct things travellers; /* if any, the time that the first of them needs to `goal` is added */
    enum place goal;
    enum verb verb;
    struct subject subject;
    int32_t rule;
    const struct moment *parts, *fallback;
    int32_t part_count;
    double quantile;
};

enum quantity_kind {
    QUANTITY_NUMBER,
    QUANTITY_HAS,
    QUANTITY_OWN,
    QUANTITY_VALUE,
    QUANTITY_KILLED,
    QUANTITY_LOST,
    QUANTITY_OUR,
    QUANTITY_ENEMY,
    QUANTITY_THREAT,
    QUANTITY_BASE,
    QUANTITY_ESTIMATE,
    QUANTITY_LIKELY,
    QUANTITY_PLAYING
};

enum base_measure { BASE_UNSCOUTED_SECONDS, BASE_EXPANSION_CHANCE, BASE_MINERALS, BASE_GAS };

enum enemy_measure {
    MEASURE_ARMY_VALUE,
    MEASURE_ARMY_SUPPLY,
    MEASURE_LOST_VALUE,
    MEASURE_BASES,
    MEASURE_MINED_OUT_BASES,
    MEASURE_MINERALS_MINED,
    MEASURE_GAS_MINED,
    MEASURE_MINERALS_SPENT,
    MEASURE_GAS_SPENT,
    MEASURE_MINERALS_HIDDEN,
    MEASURE_GAS_HIDDEN,
    MEASURE_ESTIMATED_SUPPLY,
    MEASURE_ESTIMATED_VALUE,
    MEASURE_ESTIMATED_WORKERS
};

enum our_measure { OUR_ARMY_VALUE, OUR_ARMY_SUPPLY, OUR_WORKERS, OUR_LOST_VALUE };

struct quantity {
    enum quantity_kind kind;
    struct subject subject;
    const char *name; /* of a value or a plan */
    int32_t rule;     /* that plan, or NONE if it is switched off */
    int32_t measure;  /* enum enemy_measure, our_measure or a BWKB_LAYER_ */
    int32_t margin;   /* pixels added to the range of a threat */
    bool under_way;   /* whether our unfinished ones count */
    bool has_number;
    double number; /* itself, or its default */
    double times;
};

/* Whether it changes without an event that a stored game keeps. */
static inline bool quantity_is_live(const struct quantity *quantity)
{
    return quantity->kind == QUANTITY_ENEMY ? quantity->measure > MEASURE_BASES
                                            : quantity->kind > QUANTITY_ENEMY;
}

/* Some thing must not exceed `than`, or with `reversed` not fall short of it. */
struct limit {
    bool reversed, strict;
    const struct moment *moment;
    const struct quantity *quantity;
};

enum clause_kind {
    CLAUSE_ALL,
    CLAUSE_ANY,
    CLAUSE_NOT,
    CLAUSE_UNLESS,
    CLAUSE_APPARENTLY,
    CLAUSE_POSSIBLY,
    CLAUSE_RULE,
    CLAUSE_TIMED,   /* `moment` within `limits` */
    CLAUSE_ABSENT,  /* `moment` has not come */
    CLAUSE_AMOUNT,  /* `quantity` within `limits` */
    CLAUSE_USUALLY, /* in past games, `moment` within `limits` */
    CLAUSE_USED,
    CLAUSE_WALLED, /* their buildings close the base in `place` to the unit type `item` */
    CLAUSE_ENEMY_RACE,
    CLAUSE_SELF_RACE,
    CLAUSE_OPENING,
    CLAUSE_MAP,
    CLAUSE_OPPONENT
};

struct clause {
    enum clause_kind kind;
    const struct node *source;
    const struct clause *parts;
    int32_t part_count;
    const struct moment *moment;
    const struct quantity *quantity;
    const struct limit *limits;
    int32_t limit_count;
    int32_t rule;
    int32_t min_supply, max_supply; /* at the event, as players count it; 0 for no limit */
    int32_t frames;                 /* how recent a use must be */
    uint32_t races;
    enum place place;
    int32_t item;
    const struct node *names; /* of openings, maps or opponents */
    double share;
    enum certainty fallback; /* without history */
};

/* The rule that a test refers to, or NONE. */
static inline int32_t clause_rule(const struct clause *clause)
{
    if (clause->kind == CLAUSE_TIMED && clause->moment->kind == MOMENT_RULE)
        return clause->moment->rule;
    return clause->kind == CLAUSE_RULE ? clause->rule : NONE;
}

struct tactic {
    const char *reason, *action, *where, *aim;
    struct things get, use, targets;
    int32_t count; /* with `count_of`, the least */
    const struct quantity *count_of;
    double count_for_every;
    int32_t max_count;
    const struct moment *ready_by;
    bool learns_timing;
    const struct clause *until;
    int32_t hold, rest;       /* the least frames for which it stays on, and off */
    const char *cancel_value; /* the value that holds the id of what to cancel, or NULL */
    int32_t cancel_kind;
    double refund;
};

struct rule {
    bwkb_rule about;
    const struct node *source;
    const struct clause *when;
    uint32_t reads;
    uint64_t tracked;           /* item_bit() of the types whose movements it reads */
    int32_t slot;               /* of a plan, or NONE */
    const struct clause *until; /* what ends a current plan, or NULL */
    bool latches;
    bool is_moment; /* another rule asks when it came true */
    struct tactic tactic;
};

/* Types share bits, which at worst has a rule judged without need. */
static inline uint64_t item_bit(int32_t item)
{
    return (uint64_t)1 << (item & 63);
}

static inline bool things_have(const struct things *things, int32_t item)
{
    return things->member ? things->member[item] : item_list_has(things->items, item);
}

/* By enum place, ending with NULL. */
INTERNAL const char *const *place_names(void);

#endif
