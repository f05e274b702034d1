/* How well each past game fits each thing that has been seen, or missed, in this one. */
#include <math.h>

#include "learn/forecaster.h"

/* Two starts of one build differ by about this many frames, and this share of their time. */
#define START_SPREAD 200.0F
#define START_SPREAD_SHARE 0.06F
/* The fit of a game that had a thing at quite another time, or never. */
#define WORST_FIT 0.002F
/* A whole build order may still lack something that others had by then. */
#define WHOLE_NOTICE_RATE 0.98
#define BEST_SCOUT_NOTICE_RATE 0.9
/* The fit of a game in which a rule that holds now did not. */
#define RULE_MISFIT 0.2F

enum { SIGHTING_LAG = 60 * BWKB_FRAMES_PER_SECOND };

/* Timing tables count only buildings past the first, and starting units tell nothing. */
static bool is_clue_topic(const struct casebook *book, const struct case_topic *topic)
{
    bool counted =
        topic->is.nth == 1 || item_is(&book->facts->items[topic->is.item], TRAIT_BUILDING);
    return counted && topic->onset_count > 0 && topic->onsets[0].onset.latest > 0;
}

static float onset_fit(struct onset now, struct onset past)
{
    int32_t frame = onset_likely_frame(past);
    int32_t nearest = clamp32(frame, now.earliest, now.latest);
    float spread = START_SPREAD + START_SPREAD_SHARE * (float)nearest;
    float blurred = spread + (float)(past.latest - frame);
    float distance = (float)(frame - nearest) / blurred;
    float closeness = 1 / (1 + distance * distance / 2);
    /* We tend to find a thing soon after its start, but may find it much later. */
    float promptness = 0.25F + 0.75F / (1 + (float)(now.latest - nearest) / SIGHTING_LAG);
    return WORST_FIT + closeness * closeness * promptness * spread / blurred;
}

static void fit_sighting(float *fit, const struct casebook *book, const struct case_topic *topic,
                         struct onset now)
{
    const float worst = logf(WORST_FIT);
    float sum = 0;
    for (int32_t g = 0; g < book->game_count; g++)
        fit[g] = worst;
    for (int32_t i = 0; i < topic->onset_count; i++) {
        float one = onset_fit(now, topic->onsets[i].onset);
        fit[topic->onsets[i].game] = logf(one);
        sum += one;
    }
    /* A scouted game that did not find it may have had it all the same. */
    float average = sum / (float)book->game_count;
    int32_t next = 0, frame = onset_likely_frame(now);
    for (int32_t g = 0; g < book->game_count; g++) {
        const struct past_game *past = book->games[g].past;
        if (next < topic->onset_count && topic->onsets[next].game == g) {
            next++;
        } else if (!past->orders) {
            float watched_for = (float)max32(past->watched - frame, 0) / SIGHTING_LAG;
            fit[g] = logf(WORST_FIT + average / (1 + watched_for));
        }
    }
}

/* From 0 for a start that is still to come to 1 for one that is past, without a sharp edge. */
static float overdue(struct onset past, int32_t frame)
{
    float share = 0.5F + (float)(frame - onset_likely_frame(past)) / (2 * START_SPREAD);
    return share < 0 ? 0 : share > 1 ? 1 : share;
}

/* Gives false if no past game had it by now, so that missing it tells nothing. */
static bool fit_absence(float *fit, const struct casebook *book, const struct case_topic *topic,
                        int32_t frame, float notice_rate)
{
    const float missed = logf(1 - notice_rate);
    bool any = false;
    memset(fit, 0, (size_t)book->game_count * sizeof *fit);
    for (int32_t i = 0; i < topic->onset_count; i++) {
        float due = overdue(topic->onsets[i].onset, frame);
        if (due > 0)
            fit[topic->onsets[i].game] = due >= 1 ? missed : logf(1 - notice_rate * due);
        any |= due > 0;
    }
    return any;
}

static struct onset scouted_onset(const struct forecaster *forecaster,
                                  const struct case_topic *topic)
{
    return forecaster->scout.onset(forecaster->scout.context, topic->is.item, topic->is.nth);
}

/* The share of what the enemy has that we have found, going by what past games had by now. With no
 * scouting it is near 0, and then what has not been seen counts for next to nothing. */
static double notice_rate_at(const struct forecaster *forecaster, int32_t frame)
{
    const struct casebook *book = &forecaster->book;
    if (forecaster->scout.sees_all)
        return WHOLE_NOTICE_RATE;
    int32_t found = 0, had = 0, games = 0;
    for (int32_t t = 0; t < book->first_rule; t++) {
        const struct case_topic *topic = &book->topics[t];
        if (!is_clue_topic(book, topic))
            continue;
        found += scouted_onset(forecaster, topic).latest != BWKB_NEVER;
        for (int32_t i = 0; i < topic->onset_count; i++) {
            const struct case_onset *past = &topic->onsets[i];
            had += past->onset.latest <= frame && book->games[past->game].weight > 0;
        }
    }
    for (int32_t g = 0; g < book->game_count; g++)
        games += book->games[g].weight > 0;
    return fmin(found / ((double)had / max32(games, 1) + 1), BEST_SCOUT_NOTICE_RATE);
}

static float *next_clue_fit(const struct forecaster *forecaster, int32_t count)
{
    return forecaster->fits + (size_t)count * (size_t)forecaster->book.game_count;
}

/* Keeps the fit that was just written, unless it is the same for every game. */
static void keep_clue(struct forecaster *forecaster, int32_t *count)
{
    const struct casebook *book = &forecaster->book;
    float *fit = next_clue_fit(forecaster, *count);
    double games = 0, sum = 0, squares = 0;
    for (int32_t g = 0; g < book->game_count; g++) {
        if (book->games[g].weight <= 0)
            continue;
        double value = fit[g];
        games++;
        sum += value;
        squares += value * value;
    }
    double variance = games > 0 ? (squares - sum * sum / games) / games : 0;
    if (variance > 1e-6)
        forecaster->clues[(*count)++] = (struct clue){fit, sum / games, sqrt(variance)};
}

static int32_t gather_item_clues(struct forecaster *forecaster, int32_t frame)
{
    const struct casebook *book = &forecaster->book;
    float notice_rate = (float)notice_rate_at(forecaster, frame);
    int32_t count = 0;
    for (int32_t t = 0; t < book->first_rule; t++) {
        const struct case_topic *topic = &book->topics[t];
        if (!is_clue_topic(book, topic))
            continue;
        struct onset now = scouted_onset(forecaster, topic);
        float *fit = next_clue_fit(forecaster, count);
        if (now.latest != BWKB_NEVER)
            fit_sighting(fit, book, topic, now);
        else if (!fit_absence(fit, book, topic, frame, notice_rate))
            continue;
        keep_clue(forecaster, &count);
    }
    return count;
}

static int32_t gather_rule_clues(struct forecaster *forecaster, int32_t count)
{
    const struct casebook *book = &forecaster->book;
    const float misfit = logf(RULE_MISFIT);
    for (int32_t t = book->first_rule; t < book->blank; t++) {
        if (!forecaster->outlooks[t].holds)
            continue;
        float *fit = next_clue_fit(forecaster, count);
        for (int32_t g = 0; g < book->game_count; g++) {
            uint8_t state = book->topics[t].states[g];
            fit[g] = state == BWKB_YES ? 0 : state == BWKB_NO ? misfit : misfit / 2;
        }
        keep_clue(forecaster, &count);
    }
    return count;
}

void forecaster_set_rule(struct forecaster *forecaster, int32_t topic, bool holds)
{
    forecaster->rules_changed |= forecaster->outlooks[topic].holds != holds;
    forecaster->outlooks[topic].holds = holds;
}

void forecaster_gather_clues(struct forecaster *forecaster, int32_t frame)
{
    int32_t changes = forecaster->scout.changes(forecaster->scout.context);
    frame -= frame % FORECAST_STEP;
    if (frame != forecaster->clue_frame || changes != forecaster->changes) {
        forecaster->clue_frame = frame;
        forecaster->changes = changes;
        forecaster->clue_counts[0] = gather_item_clues(forecaster, frame);
        forecaster->stamps[0]++;
        forecaster->rules_changed = true;
    }
    if (forecaster->rules_changed) {
        forecaster->clue_counts[1] = gather_rule_clues(forecaster, forecaster->clue_counts[0]);
        forecaster->stamps[1]++;
        forecaster->rules_changed = false;
    }
}
