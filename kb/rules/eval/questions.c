/* Finds what to scout: the undecided tests of undecided plans that a sighting can still decide. */
#include <string.h>

#include "rules/eval/explain.h"
#include "rules/eval/judge.h"

enum { SCOUT_TRIP = 60 * BWKB_FRAMES_PER_SECOND };

struct inquiry {
    struct evaluation *evaluation;
    int32_t plan;
    bool trips_only;
    int32_t by; /* the deadline of the test that led to this rule, or BWKB_NEVER */
};

static bool is_more_urgent(const bwkb_question *a, const bwkb_question *b)
{
    return a->priority != b->priority ? a->priority > b->priority : a->by < b->by;
}

static void rank_question(struct evaluation *evaluation, const bwkb_question *question)
{
    bwkb_question *list = evaluation->questions;
    int32_t at = 0;
    while (at < evaluation->question_count &&
           (list[at].kind != question->kind || list[at].type != question->type ||
            list[at].place != question->place))
        at++;
    if (at == QUESTIONS_MAX)
        at--;
    if (at == evaluation->question_count)
        evaluation->question_count++;
    else if (!is_more_urgent(question, &list[at]))
        return;
    for (; at > 0 && is_more_urgent(question, &list[at - 1]); at--)
        list[at] = list[at - 1];
    list[at] = *question;
}

/* Of the things that the enemy's race has, the one that can come first; or NONE. */
static int32_t soonest_thing(int32_t *frame, const struct judge *judge, const struct things *things)
{
    const struct facts *facts = judge->game->facts;
    int32_t race = judge->evaluation->race, soonest = NONE;
    *frame = BWKB_NEVER;
    for (int32_t i = 0; i < things->items.count; i++) {
        int32_t item = things->items.at[i];
        int32_t from = infer_earliest(judge->game->inference, item).started;
        if (from < *frame && (facts->items[item].race == race || !facts_is_race(facts, race))) {
            soonest = item;
            *frame = from;
        }
    }
    return soonest;
}

/* Units and research show themselves when they will, and so does what is built in our bases. */
static bool is_worth_a_trip(const struct subject *subject, int32_t frames_to_wait)
{
    const uint32_t home = 1U << PLACE_OUR_MAIN | 1U << PLACE_OUR_NATURAL | 1U << PLACE_OUR_BASES |
                          1U << PLACE_OUR_MINERAL_LINE;
    return subject->things.buildings && frames_to_wait <= SCOUT_TRIP &&
           (!subject->places || (subject->places & ~home));
}

/* Where a rule names no place, a further depot is most often at the natural, and the rest at home.
 */
static int32_t place_to_look(const struct subject *subject)
{
    for (int32_t place = 0; place < PLACE_COUNT; place++) {
        if (subject->places >> place & 1U)
            return place;
    }
    if (subject->things.depots && subject->count > 1)
        return subject->count == 2 ? PLACE_ENEMY_NATURAL : PLACE_EXPANSION;
    return subject->things.buildings ? PLACE_ENEMY_MAIN : NONE;
}

static int32_t fixed_deadline(const struct clause *clause)
{
    bool has_one = clause->kind == CLAUSE_TIMED && clause->limit_count &&
                   !clause->limits->reversed && clause->limits->moment->kind == MOMENT_FIXED;
    return has_one ? clause->limits->moment->plus : BWKB_NEVER;
}

/* A finished thing shows that it was started at least its build time ago. */
static int32_t last_useful_frame(const struct inquiry *inquiry, const struct clause *clause,
                                 int32_t item)
{
    bool of_start = clause->kind == CLAUSE_TIMED && clause->moment->verb == VERB_STARTED;
    return frame_plus(min32(inquiry->by, fixed_deadline(clause)),
                      of_start ? inquiry->evaluation->game->facts->items[item].frames : 0);
}

static void ask_about(const struct inquiry *inquiry, struct judge *judge,
                      const struct clause *clause, const struct subject *subject)
{
    struct evaluation *evaluation = inquiry->evaluation;
    const struct bases *bases = evaluation->game->bases;
    int32_t from = 0, item = soonest_thing(&from, judge, &subject->things);
    if (item == NONE || (inquiry->trips_only && !is_worth_a_trip(subject, from - judge->now)))
        return;
    int32_t place = place_to_look(subject);
    bwkb_question question = {.size = sizeof question,
                              .rule = inquiry->plan,
                              .priority = evaluation->rules->at[inquiry->plan].about.priority,
                              .kind = evaluation->game->facts->items[item].kind,
                              .type = evaluation->game->facts->items[item].id,
                              .count = subject->count,
                              .base = BWKB_UNSET,
                              .by = last_useful_frame(inquiry, clause, item),
                              .place = place == NONE ? "" : place_names()[place]};
    if (question.by < judge->now)
        return;
    int32_t base = place != NONE && place <= PLACE_ENEMY_NATURAL
                       ? places_base(bases, (enum place)place)
                       : NONE;
    question.base = base == NONE ? BWKB_UNSET : base;
    rank_question(evaluation, &question);
}

static void gather_questions(const struct inquiry *inquiry, const struct clause *clause)
{
    struct evaluation *evaluation = inquiry->evaluation;
    struct judge judge;
    judge_init(&judge, evaluation);
    enum certainty truth = judge_clause(&judge, clause).truth;
    if (truth_is_proved(truth) || truth == YES_FOR_NOW || truth == NO_FOR_NOW)
        return;
    for (int32_t i = 0; i < clause->part_count; i++)
        gather_questions(inquiry, &clause->parts[i]);
    int32_t rule = clause_rule(clause);
    if (rule != NONE && !evaluation->visited[rule] && evaluation->rules->at[rule].when) {
        evaluation->visited[rule] = 1;
        struct inquiry further = *inquiry;
        further.by = min32(inquiry->by, fixed_deadline(clause));
        gather_questions(&further, evaluation->rules->at[rule].when);
    }
    bool is_timed = clause->kind == CLAUSE_TIMED || clause->kind == CLAUSE_ABSENT;
    if (is_timed && clause->moment->kind == MOMENT_EVENT &&
        judge.evidence->span.latest == BWKB_NEVER)
        ask_about(inquiry, &judge, clause, &clause->moment->subject);
    if (clause->kind == CLAUSE_AMOUNT && clause->quantity->kind == QUANTITY_HAS)
        ask_about(inquiry, &judge, clause, &clause->quantity->subject);
}

void explain_questions(struct evaluation *evaluation, int32_t rule)
{
    const struct compiled_rules *rules = evaluation->rules;
    evaluation->question_count = 0;
    for (int32_t i = 0; i < rules->count; i++) {
        bool asked = rule == NONE ? rules->at[i].about.kind == BWKB_PLAN : i == rule;
        if (!asked || !rules->at[i].when || evaluation->states[i].truth != UNDECIDED)
            continue;
        memset(evaluation->visited, 0, (size_t)rules->count);
        gather_questions(&(struct inquiry){evaluation, i, rule == NONE, BWKB_NEVER},
                         rules->at[i].when);
    }
}
