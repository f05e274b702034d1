/* The state of every rule in one game. Rules are judged when a frame's events are complete, and
 * at the frames in between at which a deadline passes. A question in the middle of a frame gets a
 * provisional answer that leaves no trace, so asking never changes what a game concludes. */
#ifndef KB_RULES_EVAL_EVALUATION_H
#define KB_RULES_EVAL_EVALUATION_H

#include "base/handles.h"
#include "forecast/forecast.h"
#include "forecast/priors.h"
#include "learn/timing.h"
#include "rules/compile/rulebook.h"
#include "rules/eval/losses.h"
#include "rules/eval/walls.h"

enum { EVIDENCE_KEPT = 4, QUESTIONS_MAX = 64 };

/* When something happened or will, as far as is known. BWKB_NEVER is later than any frame. */
struct span {
    int32_t earliest, latest;
    int32_t item;                          /* the type that gave `latest`, or NONE */
    bool waiting;                          /* `earliest` moves on with the clock */
    bool for_now;                          /* and so does `latest` */
    bool earliest_guessed, latest_guessed; /* that end rests on an assumption or on past games */
    bool looked_for; /* `earliest` rests on scouting or on a whole build order */
};

/* A test that helped to decide a rule, and what it found. */
struct finding {
    const struct clause *clause;
    enum certainty truth;
    struct span span;
    double amount; /* NAN if there is none */
};

struct rule_state {
    enum certainty truth;
    bool latched;  /* a plan keeps a yes that has passed */
    int32_t since; /* when `truth` became yes or no */
    int32_t first_yes, happened_by;
    int32_t wake;     /* the next frame at which time alone may change it */
    int32_t ended_at; /* when a tactic was last withdrawn */
    struct span span;
    struct timing_request asked; /* of the learner, with its answer */
    struct timing timing;
    int32_t evidence_count;
    struct finding evidence[EVIDENCE_KEPT];
};

/* What is looked at for every rule in every pass, kept together. */
struct rule_schedule {
    int32_t rule, wake;
    uint32_t reads;
    uint64_t tracked;
};

struct rule_undo {
    int32_t position;
    struct rule_state state;
};

/* A plan as its slot weighs it. */
struct slot_plan {
    const struct prior *prior; /* or NULL */
    struct prior_timing usual; /* in this matchup */
    double opponents_share;
    double weight;
    bool holds;
};

/* When a slot was last weighed. */
struct slot_weighing {
    uint32_t passes;
    int32_t frame;
    bool with_history;
};

struct slot_cache {
    bool has_shares;
    int32_t race; /* that the shares are for */
    struct slot_weighing weighed[SLOT_COUNT];
    struct slot_plan *plans; /* by rule */
};

/* What they have of one type, kept because many tests ask and most units of a long game are dead.
 */
struct type_count {
    uint32_t counted_at;  /* the sum of the changes at that time, plus 1 */
    int32_t first_living; /* of a chain of the sighting log's entries */
    int32_t inferred;
};

struct evaluation {
    const struct compiled_rules *rules;
    bwkb_game *game;
    const struct example *example; /* if the game is a rule's example, or NULL */
    struct sighting_log sightings;
    struct walls walls;
    struct losses losses;
    const char *opening; /* the bot's, or NULL */
    struct rule_state *states;
    struct rule_schedule *schedule; /* in the order of the rules' dependencies */
    int32_t *used_at;               /* by rule: when the bot last started that tactic */
    struct rule_undo *undo;         /* what the provisional answers replaced */
    int32_t undo_count;
    int32_t frame, next_frame, wake;
    uint32_t changed; /* READS_ bits, since the last complete frame */
    uint64_t moved;   /* item_bit() of the types that changed places in that time */
    bool stale;       /* whether anything changed since the last provisional answer */
    bool ended;
    int32_t seen_inference, seen_memory, seen_own, race;

    uint32_t unit_news;             /* counts the events about units that were not routine */
    struct type_count *type_counts; /* by item */

    uint32_t passes; /* through the rules, so far */
    struct slot_cache *slots;

    int32_t *advised; /* tactics, by priority */
    int32_t advised_count;
    bool advised_stale;
    bwkb_question questions[QUESTIONS_MAX];
    int32_t question_count;
    uint8_t *visited; /* by rule, for a walk through the rules */
    ARRAY(bwkb_clause) clauses;
    struct arena clause_text, arena;
    char evidence_text[1024];
};

/* Gives NULL if memory ran out. */
INTERNAL struct evaluation *evaluation_new(const struct compiled_rules *rules, bwkb_game *game);
INTERNAL void evaluation_free(struct evaluation *evaluation);

/* Takes an event after the other modules have, and gives whether a stored game needs it. */
INTERNAL bool evaluation_observe(struct evaluation *evaluation, const bwkb_event *event,
                                 int32_t item, int32_t slot, bool routine);
/* Completes the current frame, and moves on to `next`. */
INTERNAL void evaluation_advance(struct evaluation *evaluation, int32_t next);
/* Brings `states` up to date for a question. */
INTERNAL void evaluation_refresh(struct evaluation *evaluation, bool ended);

/* BWKB_YES, BWKB_NO or BWKB_UNKNOWN. */
static inline int32_t truth_state(enum certainty truth)
{
    return truth > 0 ? BWKB_YES : truth < 0 ? BWKB_NO : BWKB_UNKNOWN;
}

static inline bool truth_is_proved(enum certainty truth)
{
    return truth == PROVED_YES || truth == PROVED_NO;
}

#endif
