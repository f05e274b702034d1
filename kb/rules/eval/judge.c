/* Answers a condition from its tests, and keeps the evidence that decided it. */
#include "rules/eval/judge.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

static enum certainty race_is_among(const struct facts *facts, int32_t race, uint32_t races)
{
    if (!races)
        return PROVED_YES;
    if (!facts_is_race(facts, race))
        return UNDECIDED;
    return races >> race & 1U ? PROVED_YES : PROVED_NO;
}

enum certainty judge_enemy_race(const struct judge *judge, uint32_t races)
{
    int32_t announced = judge->game->start.enemy_race;
    if (races >> announced & 1U)
        return PROVED_YES; /* Also for "Random". */
    return race_is_among(judge->game->facts, judge->evaluation->race, races);
}

enum certainty judge_self_race(const struct judge *judge, uint32_t races)
{
    return race_is_among(judge->game->facts, judge->game->start.self_race, races);
}

/* A map's file name carries its number of players and its version, so a part of it is enough. */
static enum certainty name_is_among(const char *name, const struct node *names, bool in_part)
{
    char key[TEXT_KEY_SIZE];
    char wanted[TEXT_KEY_SIZE];
    if (!name || !*name)
        return UNDECIDED;
    text_key(key, name);
    for (int32_t i = 0; i < node_length(names); i++) {
        text_key(wanted, node_at(names, i)->text);
        if (*wanted && (in_part ? strstr(key, wanted) != NULL : strcmp(key, wanted) == 0))
            return PROVED_YES;
    }
    return PROVED_NO;
}

static void judge_used(struct finding *found, struct judge *judge)
{
    const struct clause *clause = found->clause;
    int32_t used_at = clause->rule == NONE ? NONE : judge->evaluation->used_at[clause->rule];
    found->truth =
        used_at != NONE && judge->now - used_at < clause->frames ? YES_FOR_NOW : NO_FOR_NOW;
    if (used_at != NONE) {
        found->span = span_between(used_at, used_at);
        judge_wake(judge, used_at + clause->frames);
    }
}

/* A gap may be closed by a building that we have not seen, unless we looked over the whole base. */
static void judge_walled(struct finding *found, const struct judge *judge)
{
    int32_t base = places_base(judge->game->bases, found->clause->place);
    bool closed = false;
    if (base == NONE || !ask_walled(&closed, judge->evaluation, base, found->clause->item))
        return;
    found->amount = closed;
    if (closed || judge->evaluation->sightings.whole_looks[base].last != NONE)
        found->truth = closed ? YES_FOR_NOW : NO_FOR_NOW;
}

static void judge_reference(struct finding *found, const struct judge *judge)
{
    int32_t rule = found->clause->rule;
    if (rule == NONE)
        return;
    const struct rule_state *state = &judge->evaluation->states[rule];
    found->truth = state->truth;
    found->span = state->span;
    if (judge->evaluation->rules->at[rule].about.kind == BWKB_TACTIC)
        found->truth = state->truth > 0 ? YES_FOR_NOW : NO_FOR_NOW;
}

static void run_test(struct finding *found, struct judge *judge)
{
    const struct clause *clause = found->clause;
    switch (clause->kind) {
    case CLAUSE_RULE:
        judge_reference(found, judge);
        break;
    case CLAUSE_TIMED:
        judge_timed(found, judge);
        break;
    case CLAUSE_ABSENT:
        judge_absent(found, judge);
        break;
    case CLAUSE_AMOUNT:
        judge_amount(found, judge);
        break;
    case CLAUSE_USUALLY:
        judge_usually(found, judge);
        break;
    case CLAUSE_USED:
        judge_used(found, judge);
        break;
    case CLAUSE_WALLED:
        judge_walled(found, judge);
        break;
    case CLAUSE_ENEMY_RACE:
        found->truth = judge_enemy_race(judge, clause->races);
        break;
    case CLAUSE_SELF_RACE:
        found->truth = judge_self_race(judge, clause->races);
        break;
    case CLAUSE_OPENING: {
        /* The bot may choose again. */
        enum certainty among = name_is_among(judge->evaluation->opening, clause->names, false);
        found->truth = among > 0 ? YES_FOR_NOW : among < 0 ? NO_FOR_NOW : UNDECIDED;
        break;
    }
    case CLAUSE_MAP:
        found->truth = name_is_among(judge->game->start.map, clause->names, true);
        break;
    default:
        found->truth = name_is_among(judge->game->start.enemy, clause->names, false);
    }
}

/* An answer that tells of no event of its own: it holds from the start, or not yet. */
static struct answer timeless_answer(enum certainty truth)
{
    return (struct answer){
        truth, span_between(truth == PROVED_NO ? BWKB_NEVER : 0, truth > 0 ? 0 : BWKB_NEVER)};
}

static struct answer judge_test(struct judge *judge, const struct clause *clause)
{
    struct finding found = {clause, UNDECIDED, span_between(0, BWKB_NEVER), (double)NAN};
    run_test(&found, judge);
    if (found.truth == UNDECIDED && judge->mode == JUDGE_APPARENT)
        found.truth = GUESSED_NO;
    if (judge->evidence_count < COUNT_OF(judge->evidence))
        judge->evidence[judge->evidence_count++] = found;
    struct answer answer = timeless_answer(found.truth);
    bool is_event =
        clause->kind == CLAUSE_RULE || (clause->kind == CLAUSE_TIMED && !found.span.for_now);
    if (is_event && found.truth != PROVED_NO) {
        answer.span = found.span;
        answer.span.latest = found.truth > 0 ? found.span.latest : BWKB_NEVER;
    } else if (found.truth == YES_FOR_NOW) {
        answer.span.latest = judge->now;
    }
    return answer;
}

/* `sign` is 1 for `any` and -1 for `all`. One part of that sign decides, and then the firmest such
 * part is the only evidence. */
static struct answer judge_parts(struct judge *judge, const struct clause *clause, int sign)
{
    int32_t mark = judge->evidence_count;
    struct answer whole = judge_clause(judge, clause->parts);
    for (int32_t i = 1; i < clause->part_count; i++) {
        if (whole.truth == PROVED_NO ? sign < 0 : judge->only_sign && whole.truth * sign > 0)
            break;
        int32_t start = judge->evidence_count;
        struct answer part = judge_clause(judge, &clause->parts[i]);
        bool firmer = part.truth * sign > whole.truth * sign;
        if (firmer && part.truth * sign > 0) {
            int32_t count = judge->evidence_count - start;
            memmove(&judge->evidence[mark], &judge->evidence[start],
                    (size_t)count * sizeof *judge->evidence);
            judge->evidence_count = mark + count;
        } else if (whole.truth * sign > 0) {
            judge->evidence_count = start;
        }
        if (sign > 0 && part.truth != whole.truth) /* A guess must not date what is proved. */
            (firmer ? &whole : &part)->span.latest = BWKB_NEVER;
        whole.span =
            sign > 0 ? span_first(whole.span, part.span) : span_last(whole.span, part.span);
        whole.truth = firmer ? part.truth : whole.truth;
    }
    return whole;
}

static struct answer judge_apparently(struct judge *judge, const struct clause *clause)
{
    int32_t mark = judge->evidence_count;
    struct answer certain = judge_parts(judge, clause, -1);
    if (certain.truth != UNDECIDED)
        return certain;
    enum judge_mode mode = judge->mode;
    judge->evidence_count = mark;
    judge->mode = JUDGE_APPARENT;
    struct answer apparent = judge_parts(judge, clause, -1);
    judge->mode = mode;
    certain.truth = (enum certainty)clamp32(apparent.truth, GUESSED_NO, GUESSED_YES);
    certain.span.latest = apparent.span.latest;
    certain.span.latest_guessed = true;
    certain.span.earliest = min32(certain.span.earliest, apparent.span.latest);
    return certain;
}

/* A list under `unless` is of exceptions, so any one of them is enough. */
static struct answer judge_unless(struct judge *judge, const struct clause *clause)
{
    enum certainty truth = judge_parts(judge, clause, 1).truth;
    return timeless_answer(truth == UNDECIDED ? GUESSED_YES : (enum certainty)(-truth));
}

static struct answer judge_possibly(struct judge *judge, const struct clause *clause)
{
    enum judge_mode mode = judge->mode;
    judge->mode = JUDGE_CERTAIN;
    struct answer answer = judge_parts(judge, clause, -1);
    judge->mode = mode;
    if (answer.truth != PROVED_NO)
        answer.span.earliest = 0; /* It may hold long before its parts do. */
    return answer.truth == UNDECIDED ? timeless_answer(GUESSED_YES) : answer;
}

struct answer judge_clause(struct judge *judge, const struct clause *clause)
{
    switch (clause->kind) {
    case CLAUSE_ALL:
        return judge_parts(judge, clause, -1);
    case CLAUSE_ANY:
        return judge_parts(judge, clause, 1);
    case CLAUSE_NOT:
        return timeless_answer((enum certainty)(-judge_parts(judge, clause, 1).truth));
    case CLAUSE_UNLESS:
        return judge_unless(judge, clause);
    case CLAUSE_APPARENTLY:
        return judge_apparently(judge, clause);
    case CLAUSE_POSSIBLY:
        return judge_possibly(judge, clause);
    default:
        return judge_test(judge, clause);
    }
}
