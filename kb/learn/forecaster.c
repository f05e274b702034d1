#include "learn/forecaster.h"

#include <stdlib.h>

static void forget_answers(struct forecaster *forecaster)
{
    for (int32_t i = 0; i < KEPT_CURVES; i++)
        forecaster->curve_topics[i] = NONE;
    for (int32_t i = 0; i < KEPT_ORDERS; i++)
        forecaster->orders[i].first = NONE;
    for (int32_t t = 0; t < forecaster->book.topic_count; t++)
        forecaster->outlooks[t].has_prior = false;
    forecaster->has_habit = false;
    forecaster->clue_frame = NONE;
}

static bool reserve_forecaster(struct forecaster *forecaster)
{
    struct arena *arena = &forecaster->book.arena;
    size_t games = (size_t)forecaster->book.game_count + 1;
    size_t topics = (size_t)forecaster->book.topic_count;
    forecaster->samples[0] = arena_alloc(arena, games, sizeof(struct curve_sample));
    forecaster->samples[1] = arena_alloc(arena, games, sizeof(struct curve_sample));
    forecaster->outlooks = arena_alloc(arena, topics, sizeof *forecaster->outlooks);
    forecaster->clues = arena_alloc(arena, topics, sizeof *forecaster->clues);
    forecaster->scores = arena_alloc(arena, games, sizeof *forecaster->scores);
    forecaster->playing = arena_alloc(arena, games, sizeof *forecaster->playing);
    forecaster->terms = arena_alloc(arena, 2 * games, sizeof *forecaster->terms);
    /* Not zeroed: most games never touch most of these two. */
    forecaster->curves =
        malloc((topics < KEPT_CURVES ? topics : KEPT_CURVES) * sizeof(struct curve));
    forecaster->fits = malloc(topics * games * sizeof *forecaster->fits);
    return forecaster->samples[0] && forecaster->samples[1] && forecaster->outlooks &&
           forecaster->clues && forecaster->scores && forecaster->playing && forecaster->curves &&
           forecaster->fits && forecaster->terms;
}

struct forecaster *forecaster_new(const struct facts *facts, const struct history *history,
                                  const struct forecast_scout *scout)
{
    struct forecaster *forecaster = calloc(1, sizeof *forecaster);
    if (!forecaster)
        return NULL;
    forecaster->scout = *scout;
    forecaster->race = NONE;
    if (casebook_build(&forecaster->book, facts, history) && reserve_forecaster(forecaster))
        return forecaster;
    forecaster_free(forecaster);
    return NULL;
}

void forecaster_free(struct forecaster *forecaster)
{
    if (!forecaster)
        return;
    arena_free(&forecaster->book.arena);
    free(forecaster->curves);
    free(forecaster->fits);
    free(forecaster);
}

int32_t forecaster_topic(struct forecaster *forecaster, struct forecast_topic topic)
{
    if (!forecaster)
        return NONE;
    int32_t race = forecaster->scout.enemy_race(forecaster->scout.context);
    if (race != forecaster->race) {
        forecaster->race = race;
        forecaster->next_curve = 0;
        casebook_weigh(&forecaster->book, forecaster->scout.self_race, race);
        forget_answers(forecaster);
    }
    return casebook_find(&forecaster->book, topic);
}
