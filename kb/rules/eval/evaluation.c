#include "rules/eval/evaluation.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rules/eval/advice.h"

static bool allocate_evaluation(struct evaluation *evaluation)
{
    struct arena *arena = &evaluation->arena;
    const bwkb_game *game = evaluation->game;
    size_t count = (size_t)evaluation->rules->count + 1;
    evaluation->states = arena_alloc(arena, count, sizeof *evaluation->states);
    evaluation->schedule = arena_alloc(arena, count, sizeof *evaluation->schedule);
    evaluation->used_at = arena_alloc(arena, count, sizeof *evaluation->used_at);
    evaluation->undo = arena_alloc(arena, count, sizeof *evaluation->undo);
    evaluation->advised = arena_alloc(arena, count, sizeof *evaluation->advised);
    evaluation->visited = arena_alloc(arena, count, sizeof *evaluation->visited);
    evaluation->slots = arena_alloc(arena, 1, sizeof *evaluation->slots);
    evaluation->type_counts =
        arena_alloc(arena, (size_t)game->facts->count + 1, sizeof *evaluation->type_counts);
    if (!evaluation->slots || !evaluation->type_counts ||
        !losses_init(&evaluation->losses, arena, evaluation->game->facts))
        return false;
    evaluation->slots->plans = arena_alloc(arena, count, sizeof *evaluation->slots->plans);
    return sighting_log_init(&evaluation->sightings, game->memory, game->bases, game->inference) &&
           evaluation->states && evaluation->schedule && evaluation->used_at && evaluation->undo &&
           evaluation->advised && evaluation->visited && evaluation->slots->plans;
}

struct evaluation *evaluation_new(const struct compiled_rules *rules, bwkb_game *game)
{
    struct evaluation *evaluation = calloc(1, sizeof *evaluation);
    if (!evaluation)
        return NULL;
    evaluation->rules = rules;
    evaluation->game = game;
    evaluation->stale = true;
    evaluation->race = NONE;
    if (!allocate_evaluation(evaluation)) {
        evaluation_free(evaluation);
        return NULL;
    }
    for (int32_t i = 0; i < rules->count; i++) {
        const struct rule *rule = &rules->at[rules->order[i]];
        struct rule_state *state = &evaluation->states[i];
        /* A span that waits with the clock is out of date in every pass. */
        evaluation->schedule[i] = (struct rule_schedule){
            rules->order[i], 0, rule->is_moment ? UINT32_MAX : rule->reads, rule->tracked};
        evaluation->used_at[i] = NONE;
        state->since = state->first_yes = state->happened_by = state->ended_at = BWKB_UNSET;
        state->asked.ready_by = BWKB_UNSET;
    }
    return evaluation;
}

void evaluation_free(struct evaluation *evaluation)
{
    if (!evaluation)
        return;
    sighting_log_free(&evaluation->sightings);
    free(evaluation->clauses.at);
    arena_free(&evaluation->clause_text);
    arena_free(&evaluation->arena);
    free(evaluation);
}

static void note_change(struct evaluation *evaluation, uint32_t reads)
{
    evaluation->changed |= reads;
    evaluation->stale = true;
}

static void note_counter(struct evaluation *evaluation, int32_t *seen, int32_t count,
                         uint32_t reads)
{
    if (*seen != count)
        note_change(evaluation, reads);
    *seen = count;
}

static void note_movement(struct evaluation *evaluation, int32_t item)
{
    for (; item != NONE; item = infer_counts_as(evaluation->game->inference, item))
        evaluation->moved |= item_bit(item);
    evaluation->stale = true;
}

static void undo_provisional_answers(struct evaluation *evaluation)
{
    for (int32_t i = 0; i < evaluation->undo_count; i++) {
        const struct rule_undo *undo = &evaluation->undo[i];
        struct rule_schedule *entry = &evaluation->schedule[undo->position];
        evaluation->states[entry->rule] = undo->state;
        entry->wake = undo->state.wake;
    }
    evaluation->undo_count = 0;
}

/* Whether a test, or a rule that it refers to, names the type. `visited` is by rule. */
static bool clause_names(const struct compiled_rules *rules, uint8_t *visited,
                         const struct clause *clause, int32_t item)
{
    for (int32_t i = 0; i < clause->part_count; i++) {
        if (clause_names(rules, visited, &clause->parts[i], item))
            return true;
    }
    int32_t rule = clause_rule(clause);
    if (rule != NONE && !visited[rule] && rules->at[rule].when) {
        visited[rule] = 1;
        return clause_names(rules, visited, rules->at[rule].when, item);
    }
    return (clause->moment && things_have(&clause->moment->subject.things, item)) ||
           (clause->quantity && things_have(&clause->quantity->subject.things, item));
}

/* A plan that was latched while a building rose may rest on it. */
static void note_cancelled(struct evaluation *evaluation, const struct entry *building)
{
    const struct compiled_rules *rules = evaluation->rules;
    undo_provisional_answers(evaluation);
    for (int32_t i = 0; i < rules->count; i++) {
        struct rule_state *state = &evaluation->states[i];
        if (!state->latched || state->since < building->met_at)
            continue;
        memset(evaluation->visited, 0, (size_t)rules->count);
        state->latched =
            !clause_names(rules, evaluation->visited, rules->at[i].when, building->item);
    }
    note_change(evaluation, READS_ALL);
}

/* A plan that was recognised while the unit passed for real may rest on it. */
static void note_hallucination(struct evaluation *evaluation, int32_t slot)
{
    int32_t met_at = sighting_log_refute(&evaluation->sightings, slot);
    if (met_at == BWKB_NEVER)
        return;
    undo_provisional_answers(evaluation);
    for (int32_t i = 0; i < evaluation->rules->count; i++)
        evaluation->states[i].latched &= evaluation->states[i].since < met_at;
    note_change(evaluation, READS_ALL);
}

bool evaluation_observe(struct evaluation *evaluation, const bwkb_event *event, int32_t item,
                        int32_t slot, bool routine)
{
    evaluation->unit_news += slot != NONE && !routine;
    if (event->what == BWKB_EVENT_OWN || event->what == BWKB_EVENT_VALUE)
        note_counter(evaluation, &evaluation->seen_own, evaluation->game->own->changes,
                     event->what == BWKB_EVENT_OWN ? READS_OWN : READS_VALUES);
    if (event->what == BWKB_EVENT_CHOICE && text_same_name(event->name, "opening")) {
        evaluation->opening = event->option;
        note_change(evaluation, READS_VALUES);
    }
    int32_t tactic = event->what == BWKB_EVENT_USE
                         ? rules_find(evaluation->rules, BWKB_TACTIC, event->name)
                         : NONE;
    if (tactic != NONE) {
        evaluation->used_at[tactic] = event->frame;
        note_change(evaluation, READS_VALUES);
    }
    if (event->what == BWKB_EVENT_SEE && (event->flags & BWKB_HALLUCINATION))
        note_hallucination(evaluation, slot);
    const struct entry *cancelled =
        slot == NONE || routine ? NULL : sighting_log_cancelled(&evaluation->sightings, slot);
    if (cancelled)
        note_cancelled(evaluation, cancelled);
    int32_t base_changes = evaluation->sightings.base_changes;
    bool changed = sighting_log_observe(&evaluation->sightings, event, item, slot, routine);
    if (changed && routine && base_changes == evaluation->sightings.base_changes)
        note_movement(evaluation, item);
    else if (changed)
        note_change(evaluation, READS_ENEMY);
    return changed;
}

/* A plan's no must be proved. A yes that is only so at present is latched; a guess is not, as it
 * ends only when an exception turns up. */
static enum certainty plan_truth(const struct rule *rule, struct rule_state *state,
                                 enum certainty condition)
{
    state->latched =
        rule->latches && (state->latched || condition == YES_FOR_NOW) && condition > GUESSED_NO;
    if (state->latched && condition != PROVED_YES)
        return GUESSED_YES;
    return condition < 0 && condition != PROVED_NO ? UNDECIDED : condition;
}

static struct answer judge_rule_condition(struct judge *judge, const struct rule *rule)
{
    enum certainty enemy = judge_enemy_race(judge, rule->about.enemy_races);
    enum certainty self = judge_self_race(judge, rule->about.self_races);
    enum certainty races = enemy < self ? enemy : self;
    if (races == PROVED_NO)
        return (struct answer){PROVED_NO, span_between(BWKB_NEVER, BWKB_NEVER)};
    struct answer answer = {PROVED_YES, span_between(0, 0)};
    if (rule->when)
        answer = judge_clause(judge, rule->when);
    if (races < answer.truth) {
        answer.truth = races;
        answer.span.latest = BWKB_NEVER;
    }
    return answer;
}

/* What was found explains a yes better than the exceptions that were not. */
static void keep_evidence(struct rule_state *state, const struct judge *judge, bool holds)
{
    bool positive_only = false;
    for (int32_t i = 0; holds && i < judge->evidence_count; i++)
        positive_only |= judge->evidence[i].truth > 0;
    state->evidence_count = 0;
    for (int32_t i = 0; i < judge->evidence_count && state->evidence_count < EVIDENCE_KEPT; i++) {
        if (!positive_only || judge->evidence[i].truth > 0)
            state->evidence[state->evidence_count++] = judge->evidence[i];
    }
}

static void judge_rule(struct judge *judge, const struct rule *rule, struct rule_state *state)
{
    judge->only_sign = rule->about.kind == BWKB_TACTIC;
    judge->wake = BWKB_NEVER;
    judge->evidence_count = 0;
    struct answer answer = judge_rule_condition(judge, rule);
    enum certainty truth = answer.truth;
    if (rule->about.kind == BWKB_PLAN)
        truth = plan_truth(rule, state, truth);
    else if (rule->about.kind == BWKB_TACTIC)
        truth = advice_judge(judge, rule, state, truth);
    if (truth_state(truth) != truth_state(state->truth)) {
        state->since = truth == UNDECIDED ? BWKB_UNSET : judge->now;
        keep_evidence(state, judge, truth > 0);
    }
    if (truth > 0 && state->first_yes == BWKB_UNSET) {
        state->first_yes = judge->now;
        state->happened_by = answer.span.latest ? answer.span.latest : judge->now;
    }
    if (truth > 0 && answer.span.latest)
        state->happened_by = min32(state->happened_by, answer.span.latest);
    state->truth = truth;
    state->wake = judge->wake;
    state->span = answer.span;
    if (truth > 0) {
        state->span.latest = truth == PROVED_YES ? answer.span.latest : state->happened_by;
        state->span.earliest = min32(answer.span.earliest, state->span.latest);
    }
    state->span.latest_guessed |= truth > 0 && truth != PROVED_YES;
}

static bool looks_alike(const struct rule_state *state, enum certainty truth, struct span span)
{
    return state->truth == truth && state->span.latest == span.latest &&
           state->span.waiting == span.waiting &&
           (span.waiting || state->span.earliest == span.earliest);
}

static void run_pass(struct evaluation *evaluation, bool provisional)
{
    enum { ANY_PASS = READS_LIVE << 1 };
    struct judge judge;
    judge_init(&judge, evaluation);
    uint32_t changed = evaluation->changed | ANY_PASS;
    bool everything = (changed & READS_ALL) == READS_ALL;
    evaluation->wake = BWKB_NEVER;
    evaluation->passes++;
    for (int32_t i = 0; i < evaluation->rules->count; i++) {
        struct rule_schedule *entry = &evaluation->schedule[i];
        if (everything || (entry->reads & changed) || (entry->tracked & evaluation->moved) ||
            entry->wake <= judge.now) {
            struct rule_state *state = &evaluation->states[entry->rule];
            enum certainty truth = state->truth;
            struct span span = state->span;
            if (provisional)
                evaluation->undo[evaluation->undo_count++] = (struct rule_undo){i, *state};
            judge_rule(&judge, &evaluation->rules->at[entry->rule], state);
            entry->wake = state->wake;
            changed |= looks_alike(state, truth, span) ? 0 : READS_RULES;
        }
        evaluation->wake = min32(evaluation->wake, entry->wake);
    }
    evaluation->stale = false;
    evaluation->advised_stale = true;
}

static void catch_up(struct evaluation *evaluation, bool provisional)
{
    const bwkb_game *game = evaluation->game;
    note_counter(evaluation, &evaluation->seen_inference, infer_changes(game->inference),
                 READS_ENEMY);
    note_counter(evaluation, &evaluation->seen_memory, game->memory->changes, READS_ENEMY);
    if (sighting_log_follow_bases(&evaluation->sightings))
        note_change(evaluation, READS_ENEMY);
    if (!evaluation->stale && evaluation->wake > evaluation->frame)
        return;
    note_counter(evaluation, &evaluation->race, infer_race(game->inference), READS_ALL);
    undo_provisional_answers(evaluation);
    run_pass(evaluation, provisional);
}

void evaluation_advance(struct evaluation *evaluation, int32_t next)
{
    evaluation->next_frame = next;
    if (losses_update(&evaluation->losses, evaluation->game))
        note_change(evaluation, READS_OWN);
    catch_up(evaluation, false);
    evaluation->undo_count = 0;
    evaluation->changed = 0;
    evaluation->moved = 0;
    while (evaluation->wake < next) {
        evaluation->frame = evaluation->wake;
        run_pass(evaluation, false);
    }
    evaluation->frame = next;
}

void evaluation_refresh(struct evaluation *evaluation, bool ended)
{
    if (ended != evaluation->ended)
        note_change(evaluation, READS_ALL);
    evaluation->ended = ended;
    catch_up(evaluation, true);
}
