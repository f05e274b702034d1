#include "rules/eval/advice.h"

#include <math.h>

#include "infer/one_unit.h"

#include "learn/learner.h"

static int32_t best_owned(const struct judge *judge, const struct things *things)
{
    for (int32_t i = 0; i < things->items.count; i++) {
        if (judge->game->own->counts[things->items.at[i]].done > 0)
            return things->items.at[i];
    }
    return NONE;
}

static int32_t thing_to_cancel(const struct judge *judge, const struct tactic *tactic)
{
    const struct own *own = judge->game->own;
    int32_t index = own_find_value(own, tactic->cancel_value);
    if (index == NONE ||
        !(own->values[index].value >= 0 && own->values[index].value <= FACTS_MAX_ID))
        return NONE;
    const struct facts *facts = judge->game->facts;
    int32_t item = facts_item(facts, tactic->cancel_kind, (int32_t)own->values[index].value);
    while (item != NONE && tactic->cancel_kind == BWKB_UPGRADE && own->counts[item].done &&
           facts->items[item].level < facts->items[item].max_level)
        item++;
    return item;
}

static bool is_of_our_race(const struct judge *judge, int32_t item)
{
    const struct facts *facts = judge->game->facts;
    int32_t ours = judge->game->start.self_race;
    int32_t race = facts->items[item].race;
    return race == ours || !facts_is_race(facts, ours) || !facts_is_race(facts, race);
}

/* Of the alternatives, the first that can be ready by `ready_by`, or else the quickest. */
static int32_t thing_to_get(const struct judge *judge, const struct tactic *tactic,
                            int32_t ready_by)
{
    struct item_list items = tactic->get.items;
    int32_t best = items.count ? items.at[0] : NONE;
    int32_t least = BWKB_NEVER;
    for (int32_t i = 0; items.count > 1 && i < items.count; i++) {
        if (!is_of_our_race(judge, items.at[i]))
            continue;
        struct missing missing =
            infer_missing(judge->game->inference, BWKB_SELF, items.at[i], judge->now);
        int32_t frames = missing.possible ? missing.frames : BWKB_MAX_FRAME;
        if (missing.possible && (ready_by == BWKB_UNSET || judge->now + frames <= ready_by))
            return items.at[i];
        if (frames < least) {
            best = items.at[i];
            least = frames;
        }
    }
    return best;
}

static int32_t count_to_have(struct judge *judge, const struct tactic *tactic)
{
    if (!tactic->count_of)
        return tactic->count;
    double count = floor(judge_quantity(judge, tactic->count_of) / tactic->count_for_every + 0.5);
    return (int32_t)fmin(fmax(count, tactic->count), tactic->max_count);
}

/* Finished or under way, in any form: a sieged tank is a tank. */
static int32_t count_owned(const struct judge *judge, int32_t item)
{
    const struct own_count *counts = judge->game->own->counts;
    int64_t sum = (int64_t)counts[item].done + counts[item].under_way;
    for (int32_t other = 0; other < judge->game->facts->unit_count; other++) {
        if (!counts[other].done && !counts[other].under_way)
            continue;
        int32_t form = infer_counts_as(judge->game->inference, other);
        while (form != NONE && form != item)
            form = infer_counts_as(judge->game->inference, form);
        sum += form == item ? (int64_t)counts[other].done + counts[other].under_way : 0;
    }
    return sum < RULES_MAX_COUNT ? (int32_t)sum : RULES_MAX_COUNT;
}

/* A tactic that only says what to get has nothing left to say once all of it is started. */
static bool is_fulfilled(struct judge *judge, const struct tactic *tactic)
{
    struct item_list items = tactic->get.items;
    if (!items.count || *tactic->action || tactic->use.items.count)
        return false;
    int32_t wanted = count_to_have(judge, tactic);
    for (int32_t i = 0; i < items.count; i++) {
        int32_t owned = count_owned(judge, items.at[i]);
        wanted -= judge->game->facts->items[items.at[i]].kind == BWKB_UNIT ? owned : owned * wanted;
    }
    return wanted <= 0;
}

static int32_t written_deadline(struct judge *judge, const struct tactic *tactic)
{
    int32_t frame = tactic->ready_by ? judge_moment(judge, tactic->ready_by).latest : BWKB_NEVER;
    return frame == BWKB_NEVER ? BWKB_UNSET : frame;
}

static void ask_learned_deadline(struct judge *judge, const struct rule *rule,
                                 struct rule_state *state)
{
    judge->used_history = false;
    int32_t ready_by = written_deadline(judge, &rule->tactic);
    int32_t item = thing_to_get(judge, &rule->tactic, ready_by);
    int32_t lead = item == NONE ? 0 : judge->game->facts->items[item].frames;
    if (ready_by == BWKB_UNSET)
        ready_by = (state->first_yes == BWKB_UNSET ? judge->now : state->first_yes) + lead;
    if (state->asked.ready_by == ready_by && state->asked.lead == lead &&
        state->asked.forecast == judge->used_history)
        return;
    state->asked = (struct timing_request){ready_by, lead, judge->used_history};
    state->timing = timing_learn(&judge->game->learner->history, known_sides(judge->game),
                                 rule->about.name, state->asked);
}

const char *advice_obstacle(struct judge *judge, const struct rule *rule, struct rule_state *state)
{
    const struct tactic *tactic = &rule->tactic;
    if (tactic->use.items.count && best_owned(judge, &tactic->use) == NONE)
        return "we own none of the things that it uses";
    if (tactic->cancel_value && thing_to_cancel(judge, tactic) == NONE)
        return "the bot has named nothing to cancel";
    if (is_fulfilled(judge, tactic))
        return "we have, or have started, all that it asks for";
    if (tactic->learns_timing) {
        ask_learned_deadline(judge, rule, state);
        if (state->timing.verdict == TIMING_DROPPED)
            return "it has not paid against this opponent";
    }
    if (state->truth <= 0 && state->ended_at != BWKB_UNSET &&
        judge->now < state->ended_at + tactic->rest) {
        judge_wake(judge, state->ended_at + tactic->rest);
        return "it rests after it was withdrawn";
    }
    return NULL;
}

enum certainty advice_judge(struct judge *judge, const struct rule *rule, struct rule_state *state,
                            enum certainty condition)
{
    const struct tactic *tactic = &rule->tactic;
    bool was_on = state->truth > 0;
    bool wanted = condition > 0 || (was_on && tactic->until);
    if (wanted && tactic->until) {
        int32_t mark = judge->evidence_count;
        wanted = judge_clause(judge, tactic->until).truth <= 0;
        judge->evidence_count = mark;
    }
    if (wanted && !advice_obstacle(judge, rule, state))
        return YES_FOR_NOW;
    if (was_on && judge->now < state->since + tactic->hold) {
        judge_wake(judge, state->since + tactic->hold);
        return YES_FOR_NOW;
    }
    if (was_on)
        state->ended_at = judge->now;
    return condition > 0 ? NO_FOR_NOW : condition;
}

void advice_rank(struct evaluation *evaluation)
{
    const struct rule *rules = evaluation->rules->at;
    if (!evaluation->advised_stale)
        return;
    evaluation->advised_stale = false;
    evaluation->advised_count = 0;
    for (int32_t i = 0; i < evaluation->rules->count; i++) {
        if (rules[i].about.kind != BWKB_TACTIC || evaluation->states[i].truth <= 0)
            continue;
        int32_t *advised = evaluation->advised;
        int32_t at = evaluation->advised_count++;
        for (; at > 0 && rules[advised[at - 1]].about.priority < rules[i].about.priority; at--)
            advised[at] = advised[at - 1];
        advised[at] = i;
    }
}

static void schedule_purchase(bwkb_advice *advice, const struct judge *judge, int32_t item)
{
    const struct facts *facts = judge->game->facts;
    const struct item *goal = &facts->items[item];
    int32_t owned = count_owned(judge, item);
    struct missing missing = infer_missing(judge->game->inference, BWKB_SELF, item, judge->now);
    int32_t covered = max32(owned, missing.possible);
    int32_t more = max32(0, (goal->kind == BWKB_UNIT ? advice->count : 1) - covered);
    if (item_is(goal, TRAIT_TWO_IN_ONE_EGG))
        more = (more + (owned > 0)) / 2;
    advice->minerals = missing.minerals + more * goal->minerals;
    advice->gas = missing.gas + more * goal->gas;
    int32_t next = more ? item : NONE;
    int32_t lead = more ? goal->frames : NONE;
    for (int32_t i = 0; i < missing.count; i++) {
        if (!missing.steps[i].under_way && missing.steps[i].lead > lead) {
            next = missing.steps[i].item;
            lead = missing.steps[i].lead;
        }
    }
    if (advice->ready_by != BWKB_UNSET)
        advice->start_at = max32(0, advice->ready_by - (next == NONE ? goal->frames : lead));
    if (next != NONE) {
        advice->next_kind = facts->items[next].kind;
        advice->next_type = facts->items[next].id;
    }
}

bwkb_advice advice_defaults(void)
{
    return (bwkb_advice){.size = sizeof(bwkb_advice),
                         .rule = BWKB_UNSET,
                         .since = BWKB_UNSET,
                         .kind = BWKB_UNSET,
                         .type = BWKB_UNSET,
                         .level = BWKB_UNSET,
                         .count = 1,
                         .next_kind = BWKB_UNSET,
                         .next_type = BWKB_UNSET,
                         .start_at = BWKB_UNSET,
                         .ready_by = BWKB_UNSET,
                         .use_kind = BWKB_UNSET,
                         .use_type = BWKB_UNSET,
                         .tactic = "",
                         .reason = "",
                         .action = "",
                         .where = "",
                         .aim = ""};
}

bwkb_advice advice_for(const struct evaluation *evaluation, int32_t rule)
{
    const struct rule *source = &evaluation->rules->at[rule];
    const struct tactic *tactic = &source->tactic;
    const struct rule_state *state = &evaluation->states[rule];
    const struct item *items = evaluation->game->facts->items;
    struct judge judge;
    judge_init(&judge, evaluation);
    bwkb_advice advice = advice_defaults();
    advice.rule = rule;
    advice.priority = source->about.priority;
    advice.since = state->since;
    advice.count = count_to_have(&judge, tactic);
    advice.target_count = tactic->targets.items.count;
    advice.tactic = source->about.name;
    advice.reason = tactic->reason;
    advice.action = tactic->action;
    advice.where = tactic->where;
    advice.aim = tactic->aim;
    advice.ready_by =
        tactic->learns_timing ? state->timing.ready_by : written_deadline(&judge, tactic);
    advice.start_at = advice.ready_by == BWKB_UNSET ? state->since : advice.ready_by;
    int32_t item = tactic->cancel_value ? thing_to_cancel(&judge, tactic)
                                        : thing_to_get(&judge, tactic, advice.ready_by);
    if (item != NONE) {
        advice.kind = items[item].kind;
        advice.type = items[item].id;
        advice.level = items[item].level;
    }
    if (item != NONE && tactic->cancel_value) {
        advice.minerals = -(int32_t)(items[item].minerals * tactic->refund);
        advice.gas = -(int32_t)(items[item].gas * tactic->refund);
    } else if (item != NONE) {
        schedule_purchase(&advice, &judge, item);
    }
    advice.start_at = max32(advice.start_at, judge.now);
    if (advice.ready_by != BWKB_UNSET)
        advice.ready_by = max32(advice.ready_by, judge.now);
    int32_t means = best_owned(&judge, &tactic->use);
    if (means != NONE) {
        advice.use_kind = items[means].kind;
        advice.use_type = items[means].id;
    }
    return advice;
}
