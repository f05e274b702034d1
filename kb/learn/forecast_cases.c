#include "learn/forecast_cases.h"

#include <math.h>

enum {
    /* When a rule that never held would have shown itself. */
    CASE_USUAL_YES = 5 * 60 * BWKB_FRAMES_PER_SECOND
};

/* The opponent plays differently against another race. */
#define OTHER_RACE_WEIGHT 0.3
/* However long the opponent's history, it may still do what others do. */
#define LEAST_MATCHUP_WEIGHT 0.1

static int32_t item_topic_slot(const struct casebook *book, int32_t item, int32_t nth)
{
    bool kept = item >= 0 && item < book->facts->count && nth >= 1 && nth <= HISTORY_MAX_NTH;
    return kept ? item * HISTORY_MAX_NTH + nth - 1 : NONE;
}

/* Turns a table of counts into one of topics, with NONE where the count was 0. */
static bool number_topics(struct casebook *book, int32_t *table, int32_t size,
                          const struct history *names_from)
{
    for (int32_t i = 0; i < size; i++) {
        int32_t count = table[i];
        table[i] = count ? book->topic_count++ : NONE;
        if (!count)
            continue;
        struct case_topic *topic = &book->topics[table[i]];
        topic->is = names_from ? (struct forecast_topic){NONE, 1, names_from->names.at[i]}
                               : (struct forecast_topic){i / HISTORY_MAX_NTH,
                                                         i % HISTORY_MAX_NTH + 1, NULL};
        topic->onsets = arena_alloc(&book->arena, (size_t)count, sizeof *topic->onsets);
        if (!topic->onsets)
            return false;
    }
    return true;
}

static bool make_topics(struct casebook *book, int32_t *name_topics, const struct history *history)
{
    int32_t distinct = 1;
    for (int32_t g = 0; g < book->game_count; g++) {
        const struct past_game *past = &history->games.at[g];
        for (int32_t i = 0; i < past->timings.count; i++) {
            const struct past_timing *timing = &history->timings.at[past->timings.first + i];
            int32_t slot = item_topic_slot(book, timing->item, timing->nth);
            distinct += slot != NONE && book->item_topics[slot]++ == 0;
        }
        for (int32_t i = 0; i < past->rules.count; i++)
            distinct += name_topics[history->rules.at[past->rules.first + i].name]++ == 0;
    }
    book->topics = arena_alloc(&book->arena, (size_t)distinct, sizeof *book->topics);
    if (!book->topics ||
        !number_topics(book, book->item_topics, book->facts->count * HISTORY_MAX_NTH, NULL))
        return false;
    book->first_rule = book->topic_count;
    if (!number_topics(book, name_topics, history->names.count, history))
        return false;
    book->blank = book->topic_count++;
    for (int32_t t = book->first_rule; t < book->topic_count; t++) {
        book->topics[t].states = arena_alloc(&book->arena, (size_t)book->game_count + 1, 1);
        if (!book->topics[t].states)
            return false;
    }
    return true;
}

static void add_case_onset(struct casebook *book, struct case_topic *topic, int32_t game,
                           struct onset onset, int32_t said_at)
{
    if (onset.latest == BWKB_NEVER ||
        (topic->onset_count && topic->onsets[topic->onset_count - 1].game == game))
        return;
    onset.latest = clamp32(onset.latest, 0, BWKB_MAX_FRAME);
    onset.earliest = clamp32(onset.earliest, 0, onset.latest);
    topic->onsets[topic->onset_count++] = (struct case_onset){game, onset, said_at};
    topic->in_orders |= book->games[game].past->orders;
}

static void add_case_rule(struct casebook *book, struct case_topic *topic, int32_t game,
                          const struct past_rule *rule)
{
    topic->is_plan |= rule->is_plan || rule->is_label;
    topic->is_label |= rule->is_label;
    book->games[game].labels += rule->is_label;
    book->one_label_each &= book->games[game].labels <= 1;
    const struct past_game *past = book->games[game].past;
    /* The end of a build order rules out all that was still to come. */
    bool at_end = past->orders && rule->frame >= past->watched;
    if (topic->states[game] != BWKB_YES && !(at_end && rule->state == BWKB_NO))
        topic->states[game] = (uint8_t)rule->state;
    if (rule->state != BWKB_YES || rule->is_label)
        return;
    topic->last_yes = max32(topic->last_yes, rule->frame);
    int32_t by = rule->happened_by;
    add_case_onset(book, topic, game, (struct onset){past->orders ? by : 0, by},
                   at_end ? BWKB_NEVER : rule->frame);
}

static void add_case_game(struct casebook *book, const int32_t *name_topics,
                          const struct history *history, int32_t game)
{
    const struct past_game *past = &history->games.at[game];
    struct case_game *entry = &book->games[game];
    *entry = (struct case_game){.past = past, .first_contact = BWKB_NEVER};
    for (int32_t i = 0; i < past->timings.count; i++) {
        const struct past_timing *timing = &history->timings.at[past->timings.first + i];
        int32_t slot = item_topic_slot(book, timing->item, timing->nth);
        if (timing->seen != BWKB_UNSET)
            entry->first_contact = min32(entry->first_contact, timing->seen);
        if (slot != NONE)
            add_case_onset(book, &book->topics[book->item_topics[slot]], game,
                           (struct onset){timing->after, timing->by}, BWKB_NEVER);
    }
    for (int32_t i = 0; i < past->rules.count; i++) {
        const struct past_rule *rule = &history->rules.at[past->rules.first + i];
        add_case_rule(book, &book->topics[name_topics[rule->name]], game, rule);
    }
}

static void finish_rule_topic(const struct casebook *book, struct case_topic *topic)
{
    int64_t sum = 0;
    for (int32_t i = 0; i < topic->onset_count; i++)
        sum += topic->onsets[i].onset.latest;
    topic->usual_yes = topic->onset_count ? (int32_t)(sum / topic->onset_count) : CASE_USUAL_YES;
    topic->last_yes = max32(topic->last_yes, topic->usual_yes);
    /* A data set's labels exclude each other. */
    for (int32_t g = 0; topic->is_label && g < book->game_count; g++) {
        if (book->games[g].labels && !topic->states[g])
            topic->states[g] = BWKB_NO;
    }
}

bool casebook_build(struct casebook *book, const struct facts *facts, const struct history *history)
{
    struct arena *arena = &book->arena;
    book->facts = facts;
    book->one_label_each = true;
    book->game_count = history->games.count;
    book->games = arena_alloc(arena, (size_t)book->game_count + 1, sizeof *book->games);
    book->item_topics = arena_alloc(arena, (size_t)facts->count * HISTORY_MAX_NTH, sizeof(int32_t));
    int32_t *name_topics = arena_alloc(arena, (size_t)history->names.count + 1, sizeof(int32_t));
    if (!book->games || !book->item_topics || !name_topics ||
        !make_topics(book, name_topics, history))
        return false;
    for (int32_t g = 0; g < book->game_count; g++)
        add_case_game(book, name_topics, history, g);
    for (int32_t t = book->first_rule; t < book->topic_count; t++)
        finish_rule_topic(book, &book->topics[t]);
    return true;
}

static bool races_differ(const struct facts *facts, int32_t a, int32_t b)
{
    return a != b && facts_is_race(facts, a) && facts_is_race(facts, b);
}

/* The newest game against this opponent weighs 1, and all games of others together as much as one
 * that is older than its oldest. */
void casebook_weigh(struct casebook *book, int32_t self_race, int32_t enemy_race)
{
    double fading = 1, others = 0;
    for (int32_t g = book->game_count - 1; g >= 0; g--) {
        struct case_game *game = &book->games[g];
        game->weight = 0;
        if (races_differ(book->facts, game->past->played_race, enemy_race))
            continue;
        bool other_race = races_differ(book->facts, game->past->self_race, self_race);
        game->weight = other_race ? OTHER_RACE_WEIGHT : 1;
        if (!game->past->same_opponent) {
            others += game->weight;
            continue;
        }
        game->weight *= fading;
        fading *= CASE_FADE;
    }
    book->matchup_weight = fmax(fading, LEAST_MATCHUP_WEIGHT);
    for (int32_t g = 0; others > 0 && g < book->game_count; g++) {
        if (!book->games[g].past->same_opponent)
            book->games[g].weight *= book->matchup_weight / others;
    }
}

int32_t casebook_find(const struct casebook *book, struct forecast_topic topic)
{
    if (!topic.rule) {
        int32_t slot = item_topic_slot(book, topic.item, topic.nth);
        if (slot == NONE)
            return NONE;
        return book->item_topics[slot] == NONE ? book->blank : book->item_topics[slot];
    }
    int32_t found = book->first_rule;
    while (found < book->blank && strcmp(book->topics[found].is.rule, topic.rule) != 0)
        found++;
    return found;
}

/* A rule may test for an early sighting: a game that met the enemy only later says nothing. */
static bool met_too_late(const struct case_topic *topic, const struct case_game *game)
{
    return topic->onset_count > 0 && game->first_contact > topic->last_yes;
}

static struct curve_sample sample_without_onset(const struct casebook *book,
                                                const struct case_topic *topic, int32_t g)
{
    const struct case_game *game = &book->games[g];
    int32_t watched = max32(game->past->watched, 0);
    struct curve_sample sample = {{0, BWKB_NEVER}, watched, game->weight};
    if (topic->states && topic->states[g] == BWKB_NO)
        sample.onset.earliest = BWKB_NEVER;
    else if (game->past->orders)
        sample.onset.earliest = watched;
    else if (topic->states && met_too_late(topic, game))
        sample.watched = 0;
    return sample;
}

void casebook_samples(struct curve_sample *samples, const struct casebook *book, int32_t topic)
{
    const struct case_topic *about = &book->topics[topic];
    for (int32_t g = 0; g < book->game_count; g++) {
        const struct past_game *past = book->games[g].past;
        samples[g] = sample_without_onset(book, about, g);
        /* Timing tables have no column for some things, and a label has no time. */
        bool unrecorded = past->orders && !past->same_opponent && !about->in_orders;
        if (unrecorded || (about->states && about->states[g] == BWKB_YES))
            samples[g] = (struct curve_sample){{0, BWKB_NEVER}, 0, samples[g].weight};
    }
    for (int32_t i = 0; i < about->onset_count; i++)
        samples[about->onsets[i].game].onset = about->onsets[i].onset;
}

double casebook_tells(const struct casebook *book, int32_t topic, int32_t game)
{
    const struct case_topic *about = &book->topics[topic];
    if (about->states[game])
        return 1;
    struct curve_sample sample = sample_without_onset(book, about, game);
    return sample_would_notice(&sample, about->usual_yes);
}
