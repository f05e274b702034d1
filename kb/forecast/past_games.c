#include "forecast/past_games.h"

#include <math.h>

enum {
    /* When a rule that never held would have shown itself. */
    CASE_USUAL_YES = 5 * 60 * BWKB_FRAMES_PER_SECOND
};

/* The opponent plays differently against another race. */
#define OTHER_RACE_WEIGHT 0.3
/* However long the opponent's history, it may still do what others do. */
#define LEAST_MATCHUP_WEIGHT 0.1

static int32_t item_topic_slot(const struct past_games *past_games, int32_t item, int32_t nth)
{
    bool kept = item >= 0 && item < past_games->facts->count && nth >= 1 && nth <= HISTORY_MAX_NTH;
    return kept ? item * HISTORY_MAX_NTH + nth - 1 : NONE;
}

/* Turns a table of counts into one of topics, with NONE where the count was 0. */
static bool number_topics(struct past_games *past_games, int32_t *table, int32_t size,
                          const struct history *names_from)
{
    for (int32_t i = 0; i < size; i++) {
        int32_t count = table[i];
        table[i] = count ? past_games->topic_count++ : NONE;
        if (!count)
            continue;
        struct past_topic *topic = &past_games->topics[table[i]];
        topic->is = names_from ? (struct forecast_topic){NONE, 1, names_from->names.at[i]}
                               : (struct forecast_topic){i / HISTORY_MAX_NTH,
                                                         i % HISTORY_MAX_NTH + 1, NULL};
        topic->onsets = arena_alloc(&past_games->arena, (size_t)count, sizeof *topic->onsets);
        if (!topic->onsets)
            return false;
    }
    return true;
}

/* A rule that no past game had still has its own share in the priors. */
static void add_prior_topics(struct past_games *past_games)
{
    const struct priors *priors = past_games->priors;
    int32_t known = past_games->topic_count;
    for (int32_t i = priors->first_rule; i < priors->count; i++) {
        int32_t t = past_games->first_rule;
        while (t < known && strcmp(past_games->topics[t].is.rule, priors->at[i].rule) != 0)
            t++;
        if (t == known)
            past_games->topics[past_games->topic_count++].is =
                (struct forecast_topic){NONE, 1, priors->at[i].rule};
    }
}

static bool make_topics(struct past_games *past_games, int32_t *name_topics,
                        const struct history *history)
{
    bool with_priors = past_games->priors && past_games->game_count > 0;
    int32_t distinct =
        1 + (with_priors ? past_games->priors->count - past_games->priors->first_rule : 0);
    for (int32_t g = 0; g < past_games->game_count; g++) {
        const struct past_game *past = &history->games.at[g];
        for (int32_t i = 0; i < past->timings.count; i++) {
            const struct past_timing *timing = &history->timings.at[past->timings.first + i];
            int32_t slot = item_topic_slot(past_games, timing->item, timing->nth);
            distinct += slot != NONE && past_games->item_topics[slot]++ == 0;
        }
        for (int32_t i = 0; i < past->rules.count; i++)
            distinct += name_topics[history->rules.at[past->rules.first + i].name]++ == 0;
    }
    past_games->topics =
        arena_alloc(&past_games->arena, (size_t)distinct, sizeof *past_games->topics);
    if (!past_games->topics || !number_topics(past_games, past_games->item_topics,
                                              past_games->facts->count * HISTORY_MAX_NTH, NULL))
        return false;
    past_games->first_rule = past_games->topic_count;
    if (!number_topics(past_games, name_topics, history->names.count, history))
        return false;
    if (with_priors)
        add_prior_topics(past_games);
    past_games->blank = past_games->topic_count++;
    for (int32_t t = past_games->first_rule; t < past_games->topic_count; t++) {
        past_games->topics[t].states =
            arena_alloc(&past_games->arena, (size_t)past_games->game_count + 1, 1);
        if (!past_games->topics[t].states)
            return false;
    }
    return true;
}

static void add_game_onset(struct past_games *past_games, struct past_topic *topic, int32_t game,
                           struct onset onset, int32_t said_at)
{
    if (onset.latest == BWKB_NEVER ||
        (topic->onset_count && topic->onsets[topic->onset_count - 1].game == game))
        return;
    onset.latest = clamp32(onset.latest, 0, BWKB_MAX_FRAME);
    onset.earliest = clamp32(onset.earliest, 0, onset.latest);
    topic->onsets[topic->onset_count++] = (struct game_onset){game, onset, said_at};
    topic->in_orders |= past_games->games[game].past->orders;
}

static void add_case_rule(struct past_games *past_games, struct past_topic *topic, int32_t game,
                          const struct past_rule *rule)
{
    topic->is_plan |= rule->is_plan || rule->is_label;
    topic->is_label |= rule->is_label;
    past_games->games[game].labels += rule->is_label;
    past_games->one_label_each &= past_games->games[game].labels <= 1;
    const struct past_game *past = past_games->games[game].past;
    /* The end of a build order rules out all that was still to come. */
    bool at_end = past->orders && rule->frame >= past->watched;
    if (topic->states[game] != BWKB_YES && !(at_end && rule->state == BWKB_NO))
        topic->states[game] = (uint8_t)rule->state;
    if (rule->state != BWKB_YES || rule->is_label)
        return;
    topic->last_yes = max32(topic->last_yes, rule->frame);
    int32_t by = rule->happened_by;
    add_game_onset(past_games, topic, game, (struct onset){past->orders ? by : 0, by},
                   at_end ? BWKB_NEVER : rule->frame);
}

static void add_weighed_game(struct past_games *past_games, const int32_t *name_topics,
                             const struct history *history, int32_t game)
{
    const struct past_game *past = &history->games.at[game];
    struct weighed_game *entry = &past_games->games[game];
    *entry = (struct weighed_game){.past = past, .first_contact = BWKB_NEVER};
    for (int32_t i = 0; i < past->timings.count; i++) {
        const struct past_timing *timing = &history->timings.at[past->timings.first + i];
        int32_t slot = item_topic_slot(past_games, timing->item, timing->nth);
        if (timing->seen != BWKB_UNSET)
            entry->first_contact = min32(entry->first_contact, timing->seen);
        if (slot != NONE)
            add_game_onset(past_games, &past_games->topics[past_games->item_topics[slot]], game,
                           (struct onset){timing->after, timing->by}, BWKB_NEVER);
    }
    for (int32_t i = 0; i < past->rules.count; i++) {
        const struct past_rule *rule = &history->rules.at[past->rules.first + i];
        add_case_rule(past_games, &past_games->topics[name_topics[rule->name]], game, rule);
    }
}

static void finish_rule_topic(const struct past_games *past_games, struct past_topic *topic)
{
    int64_t sum = 0;
    for (int32_t i = 0; i < topic->onset_count; i++)
        sum += topic->onsets[i].onset.latest;
    topic->usual_yes = topic->onset_count ? (int32_t)(sum / topic->onset_count) : CASE_USUAL_YES;
    topic->last_yes = max32(topic->last_yes, topic->usual_yes);
    /* A data set's labels exclude each other. */
    for (int32_t g = 0; topic->is_label && g < past_games->game_count; g++) {
        if (past_games->games[g].labels && !topic->states[g])
            topic->states[g] = BWKB_NO;
    }
}

bool past_games_build(struct past_games *past_games, const struct facts *facts,
                      const struct priors *priors, const struct history *history)
{
    struct arena *arena = &past_games->arena;
    past_games->facts = facts;
    past_games->priors = priors;
    past_games->one_label_each = true;
    past_games->game_count = history->games.count;
    past_games->games =
        arena_alloc(arena, (size_t)past_games->game_count + 1, sizeof *past_games->games);
    past_games->item_topics =
        arena_alloc(arena, (size_t)facts->count * HISTORY_MAX_NTH, sizeof(int32_t));
    int32_t *name_topics = arena_alloc(arena, (size_t)history->names.count + 1, sizeof(int32_t));
    if (!past_games->games || !past_games->item_topics || !name_topics ||
        !make_topics(past_games, name_topics, history))
        return false;
    for (int32_t g = 0; g < past_games->game_count; g++)
        add_weighed_game(past_games, name_topics, history, g);
    for (int32_t t = past_games->first_rule; t < past_games->topic_count; t++)
        finish_rule_topic(past_games, &past_games->topics[t]);
    return true;
}

static bool races_differ(const struct facts *facts, int32_t a, int32_t b)
{
    return a != b && facts_is_race(facts, a) && facts_is_race(facts, b);
}

/* The newest game against this opponent weighs 1, and all games of others together as much as one
 * that is older than its oldest. */
void past_games_weigh(struct past_games *past_games, int32_t self_race, int32_t enemy_race)
{
    double fading = 1, others = 0;
    for (int32_t g = past_games->game_count - 1; g >= 0; g--) {
        struct weighed_game *game = &past_games->games[g];
        game->weight = 0;
        if (races_differ(past_games->facts, game->past->played_race, enemy_race))
            continue;
        bool other_race = races_differ(past_games->facts, game->past->self_race, self_race);
        game->weight = other_race ? OTHER_RACE_WEIGHT : 1;
        if (!game->past->same_opponent) {
            others += game->weight;
            continue;
        }
        game->weight *= fading;
        fading *= GAME_FADE;
    }
    past_games->matchup_weight = fmax(fading, LEAST_MATCHUP_WEIGHT);
    /* An opponent keeps to its own times far more closely than a matchup does to the usual ones. */
    past_games->prior_weight = fading * fading * fading * PRIOR_GAMES / (PRIOR_GAMES + others);
    for (int32_t g = 0; others > 0 && g < past_games->game_count; g++) {
        if (!past_games->games[g].past->same_opponent)
            past_games->games[g].weight *= past_games->matchup_weight / others;
    }
}

int32_t past_games_find(const struct past_games *past_games, struct forecast_topic topic)
{
    if (!topic.rule) {
        int32_t slot = item_topic_slot(past_games, topic.item, topic.nth);
        if (slot == NONE)
            return NONE;
        return past_games->item_topics[slot] == NONE ? past_games->blank
                                                     : past_games->item_topics[slot];
    }
    int32_t found = past_games->first_rule;
    while (found < past_games->blank &&
           !is_same_rule_name(past_games->topics[found].is.rule, topic.rule))
        found++;
    return found;
}

/* A rule may test for an early sighting: a game that met the enemy only later says nothing. */
static bool met_too_late(const struct past_topic *topic, const struct weighed_game *game)
{
    return topic->onset_count > 0 && game->first_contact > topic->last_yes;
}

static struct curve_sample sample_without_onset(const struct past_games *past_games,
                                                const struct past_topic *topic, int32_t g)
{
    const struct weighed_game *game = &past_games->games[g];
    int32_t watched = max32(game->past->watched, 0);
    struct curve_sample sample = {{0, BWKB_NEVER}, watched, game->weight, false};
    if (topic->states && topic->states[g] == BWKB_NO)
        sample.onset.earliest = BWKB_NEVER;
    else if (game->past->orders)
        sample.onset.earliest = watched;
    else if (topic->states && met_too_late(topic, game))
        sample.watched = 0;
    return sample;
}

void past_games_samples(struct curve_sample *samples, const struct past_games *past_games,
                        int32_t topic)
{
    const struct past_topic *about = &past_games->topics[topic];
    for (int32_t g = 0; g < past_games->game_count; g++) {
        const struct past_game *past = past_games->games[g].past;
        samples[g] = sample_without_onset(past_games, about, g);
        /* Timing tables have no column for some things, and a label has no time. */
        bool unrecorded = past->orders && !past->same_opponent && !about->in_orders;
        if (unrecorded || (about->states && about->states[g] == BWKB_YES))
            samples[g] = (struct curve_sample){{0, BWKB_NEVER}, 0, samples[g].weight, false};
    }
    for (int32_t i = 0; i < about->onset_count; i++)
        samples[about->onsets[i].game].onset = about->onsets[i].onset;
}

double past_games_tells(const struct past_games *past_games, int32_t topic, int32_t game)
{
    const struct past_topic *about = &past_games->topics[topic];
    if (about->states[game])
        return 1;
    struct curve_sample sample = sample_without_onset(past_games, about, game);
    return sample_would_notice(&sample, about->usual_yes);
}
