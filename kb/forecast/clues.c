/* How well each past game fits each thing that has been seen, or missed, in this one. */
#include <math.h>

#include "forecast/forecaster.h"
#include "infer/infer.h"

/* Two starts of one build differ by about this many frames, and this share of their time. */
#define START_SPREAD 200.0F
#define START_SPREAD_SHARE 0.06F
/* The fit of a game that had a thing at quite another time, or never. */
#define WORST_FIT 0.002F
/* A whole build order may still lack something that others had by then. */
#define WHOLE_NOTICE_RATE 0.98
/* A scout finds this share of what there is; the belief is worth so many things. */
#define USUAL_NOTICE_RATE 0.5
#define USUAL_NOTICE_WEIGHT 20.0
#define BEST_NOTICE_RATE 0.9
/* The fit of a game in which a rule that holds now did not. */
#define RULE_MISFIT 0.2F
/* The log-likelihood of a game with a plan that this one cannot have. */
#define PLAN_CONFLICT (-6.0F)
#define WHOLE_CONFLICT (-15.0F)

enum { SIGHTING_LAG = 60 * BWKB_FRAMES_PER_SECOND, USUAL_PAUSE = 30 * BWKB_FRAMES_PER_SECOND };

/* Timing tables count only buildings past the first, and starting units tell nothing. */
static bool is_clue_topic(const struct past_games *past_games, const struct past_topic *topic)
{
    bool counted =
        topic->is.nth == 1 || item_is(&past_games->facts->items[topic->is.item], TRAIT_BUILDING);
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

static void fit_sighting(float *fit, const struct past_games *past_games,
                         const struct past_topic *topic, struct onset now)
{
    const float worst = logf(WORST_FIT);
    float sum = 0;
    for (int32_t g = 0; g < past_games->game_count; g++)
        fit[g] = worst;
    for (int32_t i = 0; i < topic->onset_count; i++) {
        float one = onset_fit(now, topic->onsets[i].onset);
        fit[topic->onsets[i].game] = logf(one);
        sum += one;
    }
    /* A scouted game that did not find it may have had it all the same. */
    float average = sum / (float)past_games->game_count;
    int32_t next = 0, frame = onset_likely_frame(now);
    for (int32_t g = 0; g < past_games->game_count; g++) {
        const struct past_game *past = past_games->games[g].past;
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
static bool fit_absence(float *fit, const struct past_games *past_games,
                        const struct past_topic *topic, int32_t frame, float notice_rate)
{
    const float missed = logf(1 - notice_rate);
    bool any = false;
    memset(fit, 0, (size_t)past_games->game_count * sizeof *fit);
    for (int32_t i = 0; i < topic->onset_count; i++) {
        float due = overdue(topic->onsets[i].onset, frame);
        if (due > 0)
            fit[topic->onsets[i].game] = due >= 1 ? missed : logf(1 - notice_rate * due);
        any |= due > 0;
    }
    return any;
}

/* The share of what the enemy had by `frame` that we have seen, going by what past games had. */
static double notice_rate_at(const struct forecaster *forecaster, int32_t frame)
{
    const struct past_games *past_games = &forecaster->past;
    if (forecaster->sees_all)
        return WHOLE_NOTICE_RATE;
    int32_t found = 0, had = 0, games = 0;
    for (int32_t t = 0; t < past_games->first_rule; t++) {
        const struct past_topic *topic = &past_games->topics[t];
        const struct scouted *now = &forecaster->clues[t].scouted;
        if (!is_clue_topic(past_games, topic))
            continue;
        found += now->onset.latest != BWKB_NEVER && !now->inferred;
        for (int32_t i = 0; i < topic->onset_count; i++) {
            const struct game_onset *past = &topic->onsets[i];
            had += past->onset.latest <= frame && past_games->games[past->game].weight > 0;
        }
    }
    for (int32_t g = 0; g < past_games->game_count; g++)
        games += past_games->games[g].weight > 0;
    double usual = (double)had / max32(games, 1);
    return fmin((found + USUAL_NOTICE_RATE * USUAL_NOTICE_WEIGHT) / (usual + USUAL_NOTICE_WEIGHT),
                BEST_NOTICE_RATE);
}

static void summarise_clue(struct clue *clue, const struct past_games *past_games)
{
    double games = 0, sum = 0, squares = 0;
    for (int32_t g = 0; g < past_games->game_count; g++) {
        if (past_games->games[g].weight <= 0)
            continue;
        double value = clue->fit[g];
        games++;
        sum += value;
        squares += value * value;
    }
    double variance = games > 0 ? (squares - sum * sum / games) / games : 0;
    clue->mean = sum / fmax(games, 1);
    clue->deviation = variance > 1e-6 ? sqrt(variance) : 0;
}

/* Gives whether anything is new. */
static bool gather_sightings(struct forecaster *forecaster)
{
    const struct past_games *past_games = &forecaster->past;
    bool news = false;
    for (int32_t t = 0; t < past_games->first_rule; t++) {
        const struct past_topic *topic = &past_games->topics[t];
        struct clue *clue = &forecaster->clues[t];
        if (!is_clue_topic(past_games, topic))
            continue;
        struct scouted now = scouted_start(forecaster->game, topic->is.item, topic->is.nth);
        bool moved = clue->stale || now.onset.earliest != clue->scouted.onset.earliest ||
                     now.onset.latest != clue->scouted.onset.latest;
        news |= moved || now.inferred != clue->scouted.inferred;
        clue->scouted = now;
        clue->stale = false;
        if (moved && now.onset.latest != BWKB_NEVER) {
            fit_sighting(clue->fit, past_games, topic, now.onset);
            summarise_clue(clue, past_games);
        }
    }
    return news;
}

/* What we have not found tells only of the time up to our last sight of the enemy. */
static void gather_absences(struct forecaster *forecaster)
{
    const struct past_games *past_games = &forecaster->past;
    int32_t watched = forecaster->watched;
    float notice_rate = (float)notice_rate_at(forecaster, watched);
    for (int32_t t = 0; t < past_games->first_rule; t++) {
        const struct past_topic *topic = &past_games->topics[t];
        struct clue *clue = &forecaster->clues[t];
        if (!is_clue_topic(past_games, topic) || clue->scouted.onset.latest != BWKB_NEVER)
            continue;
        clue->deviation = 0;
        if (watched > 0 && fit_absence(clue->fit, past_games, topic, watched, notice_rate))
            summarise_clue(clue, past_games);
    }
}

void forecaster_gather_clues(struct forecaster *forecaster, int32_t frame)
{
    int32_t changes = infer_changes(forecaster->game->inference);
    frame -= frame % FORECAST_STEP;
    if (frame == forecaster->clue_frame && changes == forecaster->changes)
        return;
    int32_t watched = min32(scouted_until(forecaster->game), frame);
    watched -= watched % FORECAST_STEP;
    bool news = gather_sightings(forecaster) || watched != forecaster->watched;
    forecaster->clue_frame = frame;
    forecaster->changes = changes;
    forecaster->watched = watched;
    if (!news)
        return;
    gather_absences(forecaster);
    forecaster->stamps[0]++;
    forecaster->stamps[1]++;
}

void forecaster_set_rule(struct forecaster *forecaster, int32_t topic, int32_t state)
{
    const struct past_games *past_games = &forecaster->past;
    struct clue *clue = &forecaster->clues[topic];
    if (!clue->stale && clue->state == state)
        return;
    clue->stale = false;
    clue->state = state;
    clue->deviation = 0;
    forecaster->stamps[1]++;
    if (state != BWKB_YES)
        return;
    const float misfit = logf(RULE_MISFIT);
    for (int32_t g = 0; g < past_games->game_count; g++) {
        uint8_t then = past_games->topics[topic].states[g];
        clue->fit[g] = then == BWKB_YES ? 0 : then == BWKB_NO ? misfit : misfit / 2;
    }
    summarise_clue(clue, past_games);
}

static void score_ruled_out(struct forecaster *forecaster)
{
    const struct past_games *past_games = &forecaster->past;
    for (int32_t t = past_games->first_rule; t < past_games->blank; t++) {
        const struct past_topic *topic = &past_games->topics[t];
        if (!topic->is_plan || forecaster->clues[t].state != BWKB_NO)
            continue;
        for (int32_t i = 0; i < topic->onset_count; i++)
            forecaster->scores[topic->onsets[i].game] = PLAN_CONFLICT;
    }
}

/* Where we see everything, a game in which the plan had shown by now is not like this one. Other
 * plans are left out: the exact starts say more, and any two games differ in some plan. */
static void score_overdue(struct forecaster *forecaster, int32_t asked)
{
    const struct past_games *past_games = &forecaster->past;
    for (int32_t t = past_games->first_rule; t < past_games->blank; t++) {
        const struct past_topic *topic = &past_games->topics[t];
        int32_t state = forecaster->clues[t].state;
        bool is_rival = t == asked || (topic->is_label && past_games->topics[asked].is_label);
        if (!is_rival || state == BWKB_YES || forecaster->plans[t].rule == NONE)
            continue;
        for (int32_t i = 0; i < topic->onset_count; i++) {
            if (state == BWKB_NO || topic->onsets[i].said_at <= forecaster->watched)
                forecaster->scores[topic->onsets[i].game] = WHOLE_CONFLICT;
        }
    }
}

/* A build order that has long had nothing new is like those that were over by now. */
static void score_silence(struct forecaster *forecaster)
{
    const struct past_games *past_games = &forecaster->past;
    int32_t last = 0;
    for (int32_t t = 0; t < past_games->first_rule; t++) {
        int32_t start = forecaster->clues[t].scouted.onset.latest;
        if (is_clue_topic(past_games, &past_games->topics[t]) && start != BWKB_NEVER)
            last = max32(last, start);
    }
    float silence = (float)max32(forecaster->watched - last, 0) / USUAL_PAUSE;
    for (int32_t g = 0; g < past_games->game_count; g++) {
        if (past_games->games[g].past->watched > forecaster->watched)
            forecaster->scores[g] += fmaxf(-silence, WHOLE_CONFLICT);
    }
}

void forecaster_score_conflicts(struct forecaster *forecaster, int32_t topic)
{
    if (!forecaster->sees_all) {
        score_ruled_out(forecaster);
        return;
    }
    score_overdue(forecaster, topic);
    score_silence(forecaster);
}
