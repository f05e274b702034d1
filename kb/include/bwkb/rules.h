/* Plans, tactics and the rule files that define them. docs/rules.md has the language.
 *
 * A rule is known by its index, from 0 up to bwkb_rule_count(). Look it up once, after the last
 * load. Questions about a game do no I/O and take microseconds: rules are judged again only when
 * something that they test has changed. */
#ifndef BWKB_RULES_H
#define BWKB_RULES_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Kinds of rule. The values are bits, so that a search can name several. */
enum { BWKB_PLAN = 1, BWKB_TACTIC = 2, BWKB_CONDITION = 4, BWKB_ANY_RULE = 7 };

/** A rule as its file describes it. Its text lives until bwkb_close(). */
typedef struct bwkb_rule {
    uint32_t size;
    int32_t kind;     /**< BWKB_PLAN, BWKB_TACTIC or BWKB_CONDITION. */
    int32_t priority; /**< From 0 to 100. */
    int32_t shipped;  /**< 1 if it came with the library. */
    /** The races that it is for, as bits `1 << race`; 0 for all. */
    uint32_t self_races, enemy_races;
    int32_t example_count;
    int32_t line;
    const char *file;
    const char *name;
    const char *about, *false_alarms; /**< "" if not given. */
    const char *label;                /**< What data sets call this plan; by default its name. */
    const char *slot; /**< Of a plan: "opener", "tech" or "current", or "" for a trait. */
} bwkb_rule;

/** What a rule says of a game now. */
typedef struct bwkb_verdict {
    uint32_t size;
    int32_t state;   /**< BWKB_YES, BWKB_NO or BWKB_UNKNOWN. */
    int32_t settled; /**< 1 if it is proved: it can change only if a unit turns out to be a
                          hallucination, or a building is cancelled or lost unfinished. */
    int32_t since;   /**< When it took this state; BWKB_UNSET while unknown. */
    /** When it first became yes, even if it is no longer; else BWKB_UNSET. */
    int32_t first_yes;
    /** The frame by which the evidence for that first yes had happened, which can be long before we
     *  saw it; else BWKB_UNSET. */
    int32_t happened_by;
    /** In words, what decided it; "" while unknown. Lives until the next call on the game. */
    const char *evidence;
} bwkb_verdict;

/** A tactic that is recommended now. Its text lives until bwkb_close(). */
typedef struct bwkb_advice {
    uint32_t size;
    int32_t rule;     /**< The tactic's index. */
    int32_t priority; /**< From 0 to 100. */
    int32_t since;    /**< The frame from which it has been advised without a break. */
    /** What to get or, for a tactic that cancels, to cancel. BWKB_UNSET if nothing. */
    int32_t kind, type, level;
    int32_t count; /**< How many to have, or to use; at least 1. */
    /** What to start first: that thing or a prerequisite that we lack. BWKB_UNSET if there is
     *  nothing to get, or if we have it or it is under way. */
    int32_t next_kind, next_type;
    int32_t minerals, gas; /**< Still to pay, prerequisites included. Negative for a refund. */
    /** When to start so that it is ready in time. It is never in the past: the current frame means
     * now. */
    int32_t start_at;
    int32_t ready_by;           /**< When it is needed, now at the earliest, or BWKB_UNSET. */
    int32_t use_kind, use_type; /**< The best means that we own, or BWKB_UNSET. */
    int32_t target_count;       /**< The bound for bwkb_advice_target_at(). */
    const char *tactic, *reason;
    const char *action, *where, *aim; /**< The rule's words for the bot to act on, or "". */
} bwkb_advice;

/** A unit type that a tactic is aimed at. */
typedef struct bwkb_target_type {
    uint32_t size;
    int32_t type;
    int32_t count; /**< How many of them we remember the enemy to have now. */
} bwkb_target_type;

/** Something to scout for, which would help to settle a plan. */
typedef struct bwkb_question {
    uint32_t size;
    int32_t rule, priority; /**< The most important plan that waits for it, and its priority. */
    int32_t kind, type;     /**< What to look for. */
    int32_t count;          /**< How many of them the plan asks for. */
    int32_t base;           /**< The id of the base to look at, or BWKB_UNSET. */
    int32_t by;        /**< The last frame at which a sighting is sure to tell, or BWKB_NEVER. */
    const char *place; /**< As rules name it, or "". Lives for ever. */
} bwkb_question;

/** One line of a rule's condition, with its answer now. */
typedef struct bwkb_clause {
    uint32_t size;
    int32_t depth; /**< 0 for the whole condition; the parts of a clause follow it, one deeper. */
    int32_t state, settled; /**< As in bwkb_verdict. */
    int32_t line, column;
    const char *file;
    const char *text;    /**< What it asks. */
    const char *finding; /**< What is known of that, or "". */
} bwkb_clause;

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_rule_init(bwkb_rule *out, uint32_t size);
BWKB_API void bwkb_verdict_init(bwkb_verdict *out, uint32_t size);
BWKB_API void bwkb_advice_init(bwkb_advice *out, uint32_t size);
BWKB_API void bwkb_target_type_init(bwkb_target_type *out, uint32_t size);
BWKB_API void bwkb_question_init(bwkb_question *out, uint32_t size);
BWKB_API void bwkb_clause_init(bwkb_clause *out, uint32_t size);

/** Adds a rule file, or the .yaml and .yml files in and below a folder. Reads the disk. A rule
 *  replaces an earlier load's rule of the same name, and indexes change. Returns BWKB_EINVAL with
 *  "file:line:column: cause", BWKB_EIO, BWKB_ELIMIT, or BWKB_ESTATE while a game exists; the rules
 *  are then as they were. */
BWKB_API int32_t bwkb_rules_load(bwkb *kb, const char *path);

/** The same for a file's text. Messages call it `name`. */
BWKB_API int32_t bwkb_rules_load_text(bwkb *kb, const char *name, const char *text);

/** A hash of the text of every rule file that is loaded. */
BWKB_API uint64_t bwkb_rules_hash(const bwkb *kb);

/** The number of plans, tactics and named conditions. Those switched off are not among them. */
BWKB_API int32_t bwkb_rule_count(const bwkb *kb);

/** Describes the rule at `rule`, or returns BWKB_ENOTFOUND. */
BWKB_API int32_t bwkb_rule_at(bwkb_rule *out, bwkb *kb, int32_t rule);

/** Gives the index of the rule with this name among `kinds`, or BWKB_ENOTFOUND with a suggestion.
 */
BWKB_API int32_t bwkb_rule_find(int32_t *out_rule, bwkb *kb, int32_t kinds, const char *name);

/** Plays one of a rule's own examples as a game that is not saved. Returns BWKB_EINVAL, with file,
 *  line and what came out instead, if the example fails. */
BWKB_API int32_t bwkb_rule_check(bwkb *kb, int32_t rule, int32_t example);

/** 1 if the plan is recognised, the condition holds or the tactic is advised. 0 if not, if that is
 *  unknown, or if there is no such rule. */
BWKB_API int32_t bwkb_rule_holds(bwkb_game *game, int32_t rule);

/** 1 if it is ruled out; otherwise 0. */
BWKB_API int32_t bwkb_rule_ruled_out(bwkb_game *game, int32_t rule);

/** Gives a rule's state with its frames and evidence, or BWKB_ENOTFOUND. */
BWKB_API int32_t bwkb_rule_verdict(bwkb_verdict *out, bwkb_game *game, int32_t rule);

/** The number of tactics that are advised now: the bound for bwkb_advice_at() until the next event
 *  or frame. */
BWKB_API int32_t bwkb_advice_count(bwkb_game *game);

/** Gives a piece of advice, the highest priority first, or BWKB_ENOTFOUND. */
BWKB_API int32_t bwkb_advice_at(bwkb_advice *out, bwkb_game *game, int32_t index);

/** Gives a target of the tactic `rule`, the most important first, or BWKB_ENOTFOUND. */
BWKB_API int32_t bwkb_advice_target_at(bwkb_target_type *out, bwkb_game *game, int32_t rule,
                                       int32_t index);

/** Works out what to scout to settle the plan `rule`, or all open plans if that is BWKB_UNSET.
 *  The latter gives only what is worth a scout's trip: buildings outside our bases that can be
 *  there within a minute. `*out_count` is the bound for bwkb_question_at() until the next such
 *  call. */
BWKB_API int32_t bwkb_questions(int32_t *out_count, bwkb_game *game, int32_t rule);

/** Gives a question, by priority and then by deadline, or BWKB_ENOTFOUND. */
BWKB_API int32_t bwkb_question_at(bwkb_question *out, bwkb_game *game, int32_t index);

/** Works out why a rule does or does not hold now. Allocates. `*out_count` is the bound for
 *  bwkb_clause_at(), and the clauses' text lives, until the next such call. */
BWKB_API int32_t bwkb_rule_explain(int32_t *out_count, bwkb_game *game, int32_t rule);

/** Gives a line of that explanation, or BWKB_ENOTFOUND. */
BWKB_API int32_t bwkb_clause_at(bwkb_clause *out, bwkb_game *game, int32_t index);

#ifdef __cplusplus
}
#endif
#endif
