/* Answers conditions and times at one frame. */
#ifndef KB_RULES_EVAL_JUDGE_H
#define KB_RULES_EVAL_JUDGE_H

#include "rules/eval/measures.h"

enum judge_mode {
    JUDGE_CERTAIN,
    JUDGE_SIGHTINGS, /* takes a first sighting to be the first possible; heeds `no_others` */
    JUDGE_APPARENT   /* takes what is known to be all that there is */
};

struct judge {
    const struct evaluation *evaluation;
    const bwkb_game *game;
    int32_t now;
    enum judge_mode mode;
    bool only_sign;    /* how firm a no is does not matter, so `all` may stop at the first */
    bool used_history; /* set when past games gave a time */
    int32_t wake;
    struct finding evidence[4 * EVIDENCE_KEPT];
    int32_t evidence_count;
};

/* `span` is when the condition came true. */
struct answer {
    enum certainty truth;
    struct span span;
};

static inline void judge_init(struct judge *judge, const struct evaluation *evaluation)
{
    judge->evaluation = evaluation;
    judge->game = evaluation->game;
    judge->now = evaluation->frame;
    judge->mode = JUDGE_CERTAIN;
    judge->only_sign = judge->used_history = false;
    judge->wake = BWKB_NEVER;
    judge->evidence_count = 0;
}

/* Asks to be judged again at `frame`, if that is still to come. */
static inline void judge_wake(struct judge *judge, int32_t frame)
{
    if (frame > judge->now)
        judge->wake = min32(judge->wake, frame);
}

static inline bool judge_has_orders(const struct judge *judge)
{
    return judge->game->start.flags & BWKB_GAME_ORDERS;
}

static inline struct span span_between(int32_t earliest, int32_t latest)
{
    return (struct span){.earliest = earliest, .latest = latest, .item = NONE};
}

static inline int32_t frame_plus(int32_t frame, int32_t frames)
{
    return frame == BWKB_NEVER ? frame : clamp32(frame + frames, 0, 10 * BWKB_MAX_FRAME);
}

static inline bool entry_is_in(const struct judge *judge, const struct entry *entry,
                               const struct subject *subject)
{
    if (subject->within && entry->x != BWKB_UNSET)
        return places_within(judge->game->bases, subject->places, subject->within, entry->x,
                             entry->y);
    return !subject->places || (entry->places & subject->places);
}

INTERNAL struct answer judge_clause(struct judge *judge, const struct clause *clause);
/* Whether the races are those that the rule is for. */
INTERNAL enum certainty judge_enemy_race(const struct judge *judge, uint32_t races);
INTERNAL enum certainty judge_self_race(const struct judge *judge, uint32_t races);

/* Each fills in `found`, whose clause is set. */
INTERNAL void judge_timed(struct finding *found, struct judge *judge);
INTERNAL void judge_absent(struct finding *found, struct judge *judge);
INTERNAL void judge_usually(struct finding *found, struct judge *judge);
INTERNAL void judge_amount(struct finding *found, struct judge *judge);

/* The least that an amount is known to be, or -HUGE_VAL. */
INTERNAL double judge_quantity(struct judge *judge, const struct quantity *quantity);
INTERNAL struct span judge_moment(struct judge *judge, const struct moment *moment);
/* When the enemy's Nth such thing was seen, started, done or could arrive. */
INTERNAL struct span judge_event(struct judge *judge, enum verb verb,
                                 const struct subject *subject);
/* Their supply, as players count it, just before `frame`; NONE unless a replay tells it. */
INTERNAL int32_t judge_supply(const struct judge *judge, int32_t frame);
/* How many such things the enemy has now, at the least. */
INTERNAL int32_t judge_count(const struct judge *judge, const struct subject *subject);

/* The span of the earlier, or the later, of two things. */
INTERNAL struct span span_first(struct span a, struct span b);
INTERNAL struct span span_last(struct span a, struct span b);

#endif
