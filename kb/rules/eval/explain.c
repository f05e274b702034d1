#include "rules/eval/explain.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "rules/eval/advice.h"

/* Text that is cut short, between characters, where it does not fit. */
struct phrase {
    char *text;
    size_t length, size;
};

static void phrase_add(struct phrase *phrase, const char *format, ...) PRINTF_LIKE(2, 3);

static void phrase_add(struct phrase *phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text + phrase->length, phrase->size - phrase->length, format, arguments);
    va_end(arguments);
    phrase->length += strlen(phrase->text + phrase->length);
    if (phrase->length + 1 < phrase->size)
        return;
    size_t end = phrase->length;
    while (end > 0 && (unsigned char)phrase->text[end - 1] >= 0x80)
        end--;
    phrase->text[end] = '\0';
    phrase->length = end;
    phrase->size = end + 1;
}

/* A test reads best as its author wrote it. */
static void phrase_source(struct phrase *phrase, const struct node *node, bool nested)
{
    const char *brackets = node->kind == NODE_LIST ? "[]" : "{}";
    if (node->kind == NODE_TEXT) {
        phrase_add(phrase, "%s", node->text);
        return;
    }
    phrase_add(phrase, "%.*s", (int)nested, brackets);
    for (int32_t i = 0; i < node->count && phrase->length + 1 < phrase->size; i++) {
        phrase_add(phrase, "%s", i ? ", " : "");
        if (node->kind == NODE_MAP)
            phrase_add(phrase, "%s: ", node->keys[i]->text);
        phrase_source(phrase, node->values[i], true);
    }
    phrase_add(phrase, "%.*s", (int)nested, brackets + 1);
}

static void phrase_span(struct phrase *phrase, const struct facts *facts,
                        const struct finding *found)
{
    static const char *const verbs[] = {"seen", "started", "done", "can arrive"};
    const struct moment *moment = found->clause->moment;
    const struct span *span = &found->span;
    char time[TEXT_TIME_SIZE];
    if (span->latest == BWKB_NEVER) {
        if (span->earliest == BWKB_NEVER)
            phrase_add(phrase, "%s", span->earliest_guessed ? "none is known" : "it never comes");
        else if (span->earliest == 0)
            phrase_add(phrase, "none is known");
        else
            phrase_add(phrase, "none is known, and it cannot be before %s",
                       text_from_frame(time, span->earliest, facts->frames_per_minute));
        return;
    }
    if (moment->kind == MOMENT_EVENT && span->item != NONE) {
        phrase_add(phrase, "%s ", facts->items[span->item].name);
        if (moment->subject.count > 1)
            phrase_add(phrase, "no. %d ", (int)moment->subject.count);
        phrase_add(phrase, "%s ", verbs[moment->verb]);
    }
    bool exact = span->earliest == span->latest ||
                 (moment->kind == MOMENT_EVENT && moment->verb == VERB_SEEN);
    phrase_add(phrase, "%s %s", exact ? "at" : "by",
               text_from_frame(time, span->latest, facts->frames_per_minute));
    if (!isnan(found->amount))
        phrase_add(phrase, " on %d supply", (int)found->amount);
    if (span->looked_for && !exact)
        phrase_add(phrase, ", and not before %s",
                   text_from_frame(time, span->earliest, facts->frames_per_minute));
}

/* Without "%f", whose decimal point depends on the locale. */
static void phrase_number(struct phrase *phrase, double number)
{
    if (!(fabs(number) < INT32_MAX)) {
        phrase_add(phrase, "a very large number");
        return;
    }
    double hundredths = floor(fabs(number) * 100 + 0.5);
    phrase_add(phrase, "%s%d", number < 0 ? "-" : "", (int)(hundredths / 100));
    if (fmod(hundredths, 100) > 0)
        phrase_add(phrase, ".%02d", (int)fmod(hundredths, 100));
}

static void phrase_finding(struct phrase *phrase, const struct evaluation *evaluation,
                           const struct finding *found)
{
    const struct clause *clause = found->clause;
    char time[TEXT_TIME_SIZE];
    if (clause->kind == CLAUSE_TIMED || clause->kind == CLAUSE_ABSENT) {
        phrase_span(phrase, evaluation->game->facts, found);
    } else if (clause->kind == CLAUSE_USUALLY && isnan(found->amount)) {
        phrase_add(phrase, "nothing tells, so the default");
    } else if (clause->kind == CLAUSE_USUALLY) {
        phrase_add(phrase, "in %d%% of past games", (int)(found->amount * 100 + 0.5));
    } else if (clause->kind == CLAUSE_AMOUNT && !isnan(found->amount)) {
        phrase_add(phrase, "%s", clause->quantity->kind == QUANTITY_HAS ? "we know of " : "it is ");
        phrase_number(phrase, found->amount);
    } else if (clause->kind == CLAUSE_WALLED) {
        phrase_add(phrase, "%s",
                   isnan(found->amount) ? "the entrance of that base is not known"
                   : found->amount > 0  ? "the buildings that we remember close the entrance"
                                        : "the buildings that we remember leave a gap");
    } else if (clause->kind == CLAUSE_RULE && clause->rule == NONE) {
        phrase_add(phrase, "it is switched off");
    } else if (found->span.latest != BWKB_NEVER && found->span.latest > 0) {
        phrase_add(
            phrase, "by %s",
            text_from_frame(time, found->span.latest, evaluation->game->facts->frames_per_minute));
    }
}

static void phrase_key(struct phrase *phrase, const struct node *map, const char *key)
{
    const struct node *value = map->kind == NODE_MAP ? node_get(map, key) : NULL;
    if (!value)
        return;
    phrase_add(phrase, " %s ", key);
    phrase_source(phrase, value, true);
}

static void phrase_evidence(struct phrase *phrase, const struct evaluation *evaluation,
                            const struct finding *found)
{
    const struct clause *clause = found->clause;
    if (found->truth > 0 && clause->kind == CLAUSE_TIMED && found->span.item != NONE &&
        clause->moment->kind == MOMENT_EVENT) {
        phrase_finding(phrase, evaluation, found);
        phrase_key(phrase, clause->source, "in");
        return;
    }
    if (found->truth > 0 && clause->kind == CLAUSE_ABSENT) {
        phrase_add(phrase, "no ");
        phrase_source(phrase, node_get(clause->source, "absent"), true);
        phrase_key(phrase, clause->source, "in");
        phrase_key(phrase, clause->source, "at");
        return;
    }
    bool of_rule = clause->kind == CLAUSE_TIMED && clause->moment->kind == MOMENT_RULE;
    if (found->truth > 0 && of_rule)
        phrase_source(phrase, node_get(clause->source, "time"), true);
    else
        phrase_source(phrase, clause->source, found->truth <= 0);
    if (found->truth <= 0)
        phrase_add(phrase, " is %s", state_word(truth_state(found->truth)));
    char finding[256] = "";
    phrase_finding(&(struct phrase){finding, 0, sizeof finding}, evaluation, found);
    if (*finding)
        phrase_add(phrase, " (%s)", finding);
}

const char *explain_evidence(struct evaluation *evaluation, int32_t rule)
{
    const struct rule_state *state = &evaluation->states[rule];
    struct phrase phrase = {evaluation->evidence_text, 0, sizeof evaluation->evidence_text};
    phrase.text[0] = '\0';
    if (state->truth == PROVED_NO && !state->evidence_count)
        phrase_add(&phrase, "it is for another race");
    for (int32_t i = 0; state->truth != UNDECIDED && i < state->evidence_count; i++) {
        phrase_add(&phrase, "%s", i ? "; " : "");
        phrase_evidence(&phrase, evaluation, &state->evidence[i]);
    }
    return phrase.text;
}

static bool add_clause_line(struct evaluation *evaluation, const struct node *source, int32_t depth,
                            enum certainty truth, const char *text, const char *finding)
{
    bwkb_clause *line = ARRAY_ADD(evaluation->clauses);
    if (!line)
        return false;
    *line = (bwkb_clause){.size = sizeof *line,
                          .depth = depth,
                          .state = truth_state(truth),
                          .settled = truth_is_proved(truth),
                          .line = source->line,
                          .column = source->column,
                          .file = source->file,
                          .text = arena_copy(&evaluation->clause_text, text),
                          .finding = arena_copy(&evaluation->clause_text, finding)};
    return line->text && line->finding;
}

static bool explain_clause(struct evaluation *evaluation, const struct clause *clause,
                           int32_t depth, enum judge_mode mode)
{
    static const char *const heads[] = {"all of", "any of",     "not",
                                        "unless", "apparently", "possibly"};
    char text[256] = "";
    char finding[256] = "";
    struct judge judge;
    judge_init(&judge, evaluation);
    judge.mode = mode;
    enum certainty truth = judge_clause(&judge, clause).truth;
    if (clause->parts) {
        bool explained =
            add_clause_line(evaluation, clause->source, depth, truth, heads[clause->kind], "");
        if (clause->kind == CLAUSE_APPARENTLY && !truth_is_proved(truth))
            mode = JUDGE_APPARENT;
        else if (clause->kind == CLAUSE_POSSIBLY)
            mode = JUDGE_CERTAIN;
        for (int32_t i = 0; explained && i < clause->part_count; i++)
            explained = explain_clause(evaluation, &clause->parts[i], depth + 1, mode);
        return explained;
    }
    phrase_source(&(struct phrase){text, 0, sizeof text}, clause->source, false);
    if (clause->kind == CLAUSE_RULE && clause->rule != NONE)
        return add_clause_line(evaluation, clause->source, depth, truth, text,
                               explain_evidence(evaluation, clause->rule));
    phrase_finding(&(struct phrase){finding, 0, sizeof finding}, evaluation, judge.evidence);
    return add_clause_line(evaluation, clause->source, depth, truth, text, finding);
}

static bool explain_race(struct evaluation *evaluation, const struct rule *rule, const char *key,
                         enum certainty truth, int32_t race)
{
    const struct node *races = node_get(rule->source, key);
    char text[256] = "";
    struct phrase phrase = {text, 0, sizeof text};
    if (!races)
        return true;
    phrase_add(&phrase, "%s: ", key);
    phrase_source(&phrase, races, true);
    return add_clause_line(evaluation, races, 0, truth, text,
                           facts_race_name(evaluation->game->facts, race));
}

static bool explain_tactic(struct evaluation *evaluation, struct judge *judge, int32_t index)
{
    const struct rule *rule = &evaluation->rules->at[index];
    const struct clause *until = rule->tactic.until;
    struct rule_state state = evaluation->states[index];
    const char *obstacle = advice_obstacle(judge, rule, &state);
    if (obstacle &&
        !add_clause_line(evaluation, rule->source, 0, NO_FOR_NOW, "can be advised", obstacle))
        return false;
    return !until || (add_clause_line(evaluation, until->source, 0,
                                      judge_clause(judge, until).truth, "until", "") &&
                      explain_clause(evaluation, until, 1, JUDGE_CERTAIN));
}

bool explain_rule(struct evaluation *evaluation, int32_t rule)
{
    const struct rule *source = &evaluation->rules->at[rule];
    const bwkb_rule *about = &source->about;
    struct judge judge;
    judge_init(&judge, evaluation);
    evaluation->clauses.count = 0;
    arena_free(&evaluation->clause_text);
    bool explained =
        explain_race(evaluation, source, "enemy_race", judge_enemy_race(&judge, about->enemy_races),
                     evaluation->race) &&
        explain_race(evaluation, source, "self_race", judge_self_race(&judge, about->self_races),
                     evaluation->game->start.self_race) &&
        (!source->when || explain_clause(evaluation, source->when, 0, JUDGE_CERTAIN)) &&
        (about->kind != BWKB_TACTIC || explain_tactic(evaluation, &judge, rule));
    if (!explained)
        evaluation->clauses.count = 0;
    return explained;
}
