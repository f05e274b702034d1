/* Whether a tactic pays against one opponent, and how late it can be started. */
#ifndef KB_LEARN_TIMING_H
#define KB_LEARN_TIMING_H

#include "learn/decision_past.h"

/* What the rule says by itself. */
struct timing_request {
    int32_t ready_by; /* its deadline: a frame, never BWKB_NEVER */
    int32_t lead;     /* frames from ordering what it gets to having it, without prerequisites */
    bool forecast;    /* whether the deadline comes from this opponent's games, not a default */
};

enum timing_verdict {
    TIMING_UNTRIED, /* no effect has been reported: the deadline stands */
    TIMING_PAYS,
    TIMING_DOUBTFUL, /* it has not paid of late, but is worth another try */
    TIMING_RETRY,    /* it was dropped, and is tried again in case the opponent has changed */
    TIMING_DROPPED
};

struct timing {
    enum timing_verdict verdict; /* use the tactic unless TIMING_DROPPED */
    int32_t ready_by;
    int32_t uses, paid; /* recent games with a reported effect, and those in which it paid */
};

INTERNAL struct timing timing_learn(const struct history *history, struct sides sides,
                                    const char *tactic, struct timing_request request);

#endif
