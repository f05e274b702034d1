/* Answers times, and the tests that compare them. */
#include "rules/eval/judge.h"
#include "rules/eval/travel.h"

struct span span_first(struct span a, struct span b)
{
    struct span first = b.latest < a.latest || (b.latest == a.latest && a.latest_guessed) ? b : a;
    const struct span *lower = b.earliest < a.earliest ? &b : &a;
    first.earliest = lower->earliest;
    first.waiting = lower->waiting;
    first.earliest_guessed = a.earliest_guessed || b.earliest_guessed;
    first.for_now = a.for_now || b.for_now;
    first.looked_for = a.looked_for && b.looked_for;
    return first;
}

struct span span_last(struct span a, struct span b)
{
    struct span last = b.latest > a.latest ? b : a;
    const struct span *higher =
        b.earliest > a.earliest || (b.earliest == a.earliest && a.earliest_guessed) ? &b : &a;
    last.earliest = higher->earliest;
    last.earliest_guessed = higher->earliest_guessed;
    last.waiting = (a.waiting || b.waiting) && last.earliest != BWKB_NEVER;
    last.latest_guessed = a.latest_guessed || b.latest_guessed;
    last.for_now = a.for_now || b.for_now;
    last.looked_for = a.looked_for || b.looked_for;
    return last;
}

static struct forecast_topic topic_of(const struct judge *judge, const struct moment *moment)
{
    if (moment->kind == MOMENT_EVENT)
        return (struct forecast_topic){moment->subject.things.items.at[0], moment->subject.count,
                                       NULL};
    const struct rule *rules = judge->evaluation->rules->at;
    return (struct forecast_topic){NONE, 1,
                                   moment->rule == NONE ? "" : rules[moment->rule].about.name};
}

static struct span usual_moment(struct judge *judge, const struct moment *moment)
{
    int32_t frame = 0;
    bool told =
        ask_quantile(&frame, judge->evaluation, topic_of(judge, moment->parts), moment->quantile);
    struct span span = told ? span_between(frame, frame) : judge_moment(judge, moment->fallback);
    judge->used_history |= told;
    span.earliest_guessed = span.latest_guessed = true;
    return span;
}

static struct span earliest_moment(struct judge *judge, const struct moment *moment)
{
    enum judge_mode mode = judge->mode;
    judge->mode = JUDGE_CERTAIN;
    struct span span = judge_moment(judge, moment);
    judge->mode = mode;
    span.latest = span.earliest;
    span.for_now = span.waiting;
    span.latest_guessed = true;
    return span;
}

static struct span bare_moment(struct judge *judge, const struct moment *moment)
{
    struct span span = span_between(0, 0);
    switch (moment->kind) {
    case MOMENT_FIXED:
        return span;
    case MOMENT_NOW:
        span = span_between(judge->now, judge->now);
        span.waiting = span.for_now = true;
        return span;
    case MOMENT_NEVER:
        return span_between(BWKB_NEVER, BWKB_NEVER);
    case MOMENT_EVENT:
        return judge_event(judge, moment->verb, &moment->subject);
    case MOMENT_RULE:
        return moment->rule == NONE ? span_between(0, BWKB_NEVER)
                                    : judge->evaluation->states[moment->rule].span;
    case MOMENT_EARLIEST:
        return earliest_moment(judge, moment->parts);
    case MOMENT_USUAL:
        return usual_moment(judge, moment);
    default:
        span = judge_moment(judge, moment->parts);
        for (int32_t i = 1; i < moment->part_count; i++) {
            struct span part = judge_moment(judge, &moment->parts[i]);
            span = moment->kind == MOMENT_FIRST ? span_first(span, part) : span_last(span, part);
        }
        return span;
    }
}

struct span judge_moment(struct judge *judge, const struct moment *moment)
{
    struct span span = bare_moment(judge, moment);
    if (judge->mode == JUDGE_APPARENT && span.earliest != span.latest) {
        span.earliest = span.latest;
        span.waiting = span.for_now;
        span.earliest_guessed = true;
    }
    int32_t plus = moment->plus;
    if (moment->travellers.items.count) {
        plus += travel_frames(&judge->evaluation->sightings, &moment->travellers, moment->goal);
        span.earliest_guessed = span.latest_guessed = true;
    }
    span.earliest = frame_plus(span.earliest, plus);
    span.latest = frame_plus(span.latest, plus);
    return span;
}

/* The grade of an answer that rests on the latest end of one span and the earliest of another.
 * Either may be NULL. */
static enum certainty graded(bool holds, const struct span *sooner, const struct span *later)
{
    bool for_now = (sooner && sooner->for_now) || (later && later->for_now);
    bool guessed = (sooner && sooner->latest_guessed) || (later && later->earliest_guessed);
    int grade = for_now ? YES_FOR_NOW : guessed ? GUESSED_YES : PROVED_YES;
    return (enum certainty)(holds ? grade : -grade);
}

/* Whether `a` comes, and at least `gap` frames before `b`. */
static enum certainty comes_before(struct judge *judge, const struct span *a, const struct span *b,
                                   int32_t gap)
{
    if (a->earliest == BWKB_NEVER)
        return graded(false, NULL, a);
    if (a->latest != BWKB_NEVER && b->earliest == BWKB_NEVER)
        return graded(true, a, b);
    if (a->latest != BWKB_NEVER) {
        int32_t spare = b->earliest - a->latest - gap;
        if (spare < 0 && b->waiting && !a->for_now)
            judge_wake(judge, judge->now - spare);
        if (spare >= 0 && a->for_now && !b->waiting)
            judge_wake(judge, judge->now + spare + 1);
        if (spare >= 0)
            return graded(true, a, b);
    }
    if (b->latest == BWKB_NEVER)
        return UNDECIDED;
    int32_t excess = a->earliest + gap - b->latest;
    if (excess <= 0 && a->waiting && !b->for_now)
        judge_wake(judge, judge->now - excess + 1);
    if (excess > 0 && b->for_now && !a->waiting)
        judge_wake(judge, judge->now + excess);
    return excess > 0 ? graded(false, b, a) : UNDECIDED;
}

/* With a deadline, what is under way counts at once by when it is due; a sighting cannot be due. */
static enum certainty has_come(struct judge *judge, const struct clause *clause,
                               const struct span *span)
{
    if (span->earliest == BWKB_NEVER)
        return graded(false, NULL, span);
    bool has_deadline = clause->limit_count && !clause->limits[0].reversed;
    bool is_sighting = clause->moment->kind == MOMENT_EVENT && clause->moment->verb == VERB_SEEN;
    if (span->latest <= judge->now || (span->latest != BWKB_NEVER && has_deadline && !is_sighting))
        return graded(true, span, NULL);
    judge_wake(judge, span->latest);
    return judge->mode == JUDGE_APPARENT ? NO_FOR_NOW : UNDECIDED;
}

static bool mentions_a_sighting(const struct moment *moment)
{
    for (int32_t i = 0; i < moment->part_count; i++) {
        if (mentions_a_sighting(&moment->parts[i]))
            return true;
    }
    return moment->kind == MOMENT_EVENT && (moment->verb == VERB_SEEN || moment->subject.no_others);
}

/* It is a guess, since an order can fail, or be for several larvae. */
static void check_supply(struct finding *found, const struct judge *judge)
{
    const struct clause *clause = found->clause;
    int32_t supply =
        found->span.latest == BWKB_NEVER ? NONE : judge_supply(judge, found->span.latest);
    enum certainty truth = UNDECIDED;
    if (supply != NONE) {
        bool fits =
            supply >= clause->min_supply && (!clause->max_supply || supply <= clause->max_supply);
        truth = fits ? GUESSED_YES : GUESSED_NO;
        found->amount = supply;
    }
    found->truth = truth < found->truth ? truth : found->truth;
}

void judge_timed(struct finding *found, struct judge *judge)
{
    const struct clause *clause = found->clause;
    found->span = judge_moment(judge, clause->moment);
    found->truth = has_come(judge, clause, &found->span);
    bool about_sightings = clause->limit_count && mentions_a_sighting(clause->moment);
    for (int32_t i = 0; i < clause->limit_count && found->truth != PROVED_NO; i++) {
        const struct limit *limit = &clause->limits[i];
        struct span bound = judge_moment(judge, limit->moment);
        enum certainty truth = limit->reversed
                                   ? comes_before(judge, &bound, &found->span, limit->strict)
                                   : comes_before(judge, &found->span, &bound, limit->strict);
        found->truth = truth < found->truth ? truth : found->truth;
        about_sightings = about_sightings || mentions_a_sighting(limit->moment);
    }
    if (found->truth == UNDECIDED && about_sightings && judge->mode == JUDGE_CERTAIN) {
        struct finding by_sightings = *found;
        judge->mode = JUDGE_SIGHTINGS;
        judge_timed(&by_sightings, judge);
        judge->mode = JUDGE_CERTAIN;
        found->truth = by_sightings.truth;
    }
    if (clause->min_supply || clause->max_supply)
        check_supply(found, judge);
}

void judge_absent(struct finding *found, struct judge *judge)
{
    judge_timed(found, judge);
    found->truth = (enum certainty)(-found->truth);
    if (found->truth == UNDECIDED && !found->clause->limit_count && found->span.looked_for)
        found->truth = YES_FOR_NOW;
}

void judge_usually(struct finding *found, struct judge *judge)
{
    const struct clause *clause = found->clause;
    struct forecast_topic topic = topic_of(judge, clause->moment);
    const struct moment *bound = clause->limit_count ? clause->limits->moment : NULL;
    bool told = false;
    if (bound && bound->kind != MOMENT_FIXED)
        told = ask_chance_before(&found->amount, judge->evaluation, topic, topic_of(judge, bound));
    else
        told = ask_chance_by(&found->amount, judge->evaluation, topic,
                             bound ? bound->plus - clause->limits->strict : BWKB_NEVER);
    found->truth = !told                            ? clause->fallback
                   : found->amount >= clause->share ? GUESSED_YES
                                                    : GUESSED_NO;
}
