#include "forecast/forecaster.h"

#include <stdlib.h>

#include "infer/infer.h"

static void forget_answers(struct forecaster *forecaster)
{
    for (int32_t i = 0; i < KEPT_CURVES; i++)
        forecaster->curve_topics[i].index = NONE;
    for (int32_t i = 0; i < KEPT_ORDERS; i++)
        forecaster->orders[i].first.index = NONE;
    for (int32_t t = 0; t < forecaster->past.topic_count; t++) {
        forecaster->plans[t].has_prior = false;
        forecaster->plans[t].usual = -1;
        forecaster->clues[t].stale = true;
        forecaster->clues[t].deviation = 0;
    }
    forecaster->stamps[0]++;
    forecaster->stamps[1]++;
    forecaster->has_habit = false;
    forecaster->clue_frame = NONE;
}

static bool reserve_forecaster(struct forecaster *forecaster)
{
    struct arena *arena = &forecaster->past.arena;
    size_t games = (size_t)forecaster->past.game_count + 1;
    size_t topics = (size_t)forecaster->past.topic_count;
    size_t rules = topics - (size_t)forecaster->past.first_rule;
    forecaster->samples[0] = arena_alloc(arena, games + PRIOR_SAMPLES, sizeof(struct curve_sample));
    forecaster->samples[1] = arena_alloc(arena, games, sizeof(struct curve_sample));
    forecaster->plans = arena_alloc(arena, topics, sizeof *forecaster->plans);
    forecaster->clues = arena_alloc(arena, topics, sizeof *forecaster->clues);
    forecaster->scores = arena_alloc(arena, games, sizeof *forecaster->scores);
    forecaster->playing = arena_alloc(arena, games, sizeof *forecaster->playing);
    /* Not zeroed: most games never touch most of these two. */
    forecaster->curves = malloc((KEPT_CURVES + DEEPEST_NEED) * sizeof(struct curve));
    forecaster->fits = malloc((topics + rules) * games * sizeof *forecaster->fits);
    return forecaster->samples[0] && forecaster->samples[1] && forecaster->plans &&
           forecaster->clues && forecaster->scores && forecaster->playing && forecaster->curves &&
           forecaster->fits;
}

static void share_out_fits(struct forecaster *forecaster)
{
    const struct past_games *past_games = &forecaster->past;
    float *row = forecaster->fits;
    for (int32_t t = 0; t < past_games->topic_count; t++, row += past_games->game_count)
        forecaster->clues[t].fit = row;
    for (int32_t t = past_games->first_rule; t < past_games->topic_count;
         t++, row += past_games->game_count)
        forecaster->plans[t].weights = row;
}

struct forecaster *forecaster_new(const bwkb_game *game)
{
    struct forecaster *forecaster = calloc(1, sizeof *forecaster);
    if (!forecaster)
        return NULL;
    forecaster->game = game;
    forecaster->sees_all = game->start.flags & BWKB_GAME_ORDERS;
    forecaster->race = NONE;
    const struct priors *priors = game->start.flags & BWKB_GAME_NO_PRIORS ? NULL : game->kb->priors;
    if (!past_games_build(&forecaster->past, game->facts, priors, game->enemy_history) ||
        !reserve_forecaster(forecaster)) {
        forecaster_free(forecaster);
        return NULL;
    }
    forecaster->unfinished_curves = forecaster->curves + KEPT_CURVES;
    share_out_fits(forecaster);
    return forecaster;
}

void forecaster_free(struct forecaster *forecaster)
{
    if (!forecaster)
        return;
    arena_free(&forecaster->past.arena);
    free(forecaster->curves);
    free(forecaster->fits);
    free(forecaster);
}

int32_t forecaster_topic(struct forecaster *forecaster, struct forecast_topic topic)
{
    int32_t race = infer_race(forecaster->game->inference);
    if (race != forecaster->race) {
        forecaster->race = race;
        forecaster->next_curve = 0;
        past_games_weigh(&forecaster->past, forecaster->game->start.self_race, race);
        forget_answers(forecaster);
    }
    return past_games_find(&forecaster->past, topic);
}
