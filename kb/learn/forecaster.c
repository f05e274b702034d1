#include "learn/forecaster.h"

#include <stdlib.h>

static void forget_answers(struct forecaster *forecaster)
{
    for (int32_t i = 0; i < KEPT_CURVES; i++)
        forecaster->curve_topics[i] = NONE;
    for (int32_t i = 0; i < KEPT_ORDERS; i++)
        forecaster->orders[i].first = NONE;
    for (int32_t t = 0; t < forecaster->book.topic_count; t++) {
        forecaster->outlooks[t].has_prior = false;
        forecaster->outlooks[t].usual = -1;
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
    struct arena *arena = &forecaster->book.arena;
    size_t games = (size_t)forecaster->book.game_count + 1;
    size_t topics = (size_t)forecaster->book.topic_count;
    size_t rules = topics - (size_t)forecaster->book.first_rule;
    forecaster->samples[0] = arena_alloc(arena, games, sizeof(struct curve_sample));
    forecaster->samples[1] = arena_alloc(arena, games, sizeof(struct curve_sample));
    forecaster->outlooks = arena_alloc(arena, topics, sizeof *forecaster->outlooks);
    forecaster->clues = arena_alloc(arena, topics, sizeof *forecaster->clues);
    forecaster->scores = arena_alloc(arena, games, sizeof *forecaster->scores);
    forecaster->playing = arena_alloc(arena, games, sizeof *forecaster->playing);
    /* Not zeroed: most games never touch most of these two. */
    forecaster->curves =
        malloc((topics < KEPT_CURVES ? topics : KEPT_CURVES) * sizeof(struct curve));
    forecaster->fits = malloc((topics + rules) * games * sizeof *forecaster->fits);
    return forecaster->samples[0] && forecaster->samples[1] && forecaster->outlooks &&
           forecaster->clues && forecaster->scores && forecaster->playing && forecaster->curves &&
           forecaster->fits;
}

static void share_out_fits(struct forecaster *forecaster)
{
    const struct casebook *book = &forecaster->book;
    float *row = forecaster->fits;
    for (int32_t t = 0; t < book->topic_count; t++, row += book->game_count)
        forecaster->clues[t].fit = row;
    for (int32_t t = book->first_rule; t < book->topic_count; t++, row += book->game_count)
        forecaster->outlooks[t].weights = row;
}

struct forecaster *forecaster_new(const struct facts *facts, const struct history *history,
                                  const struct forecast_scout *scout)
{
    struct forecaster *forecaster = calloc(1, sizeof *forecaster);
    if (!forecaster)
        return NULL;
    forecaster->scout = *scout;
    forecaster->race = NONE;
    if (!casebook_build(&forecaster->book, facts, history) || !reserve_forecaster(forecaster)) {
        forecaster_free(forecaster);
        return NULL;
    }
    share_out_fits(forecaster);
    return forecaster;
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
    int32_t race = forecaster->scout.enemy_race(forecaster->scout.context);
    if (race != forecaster->race) {
        forecaster->race = race;
        forecaster->next_curve = 0;
        casebook_weigh(&forecaster->book, forecaster->scout.self_race, race);
        forget_answers(forecaster);
    }
    return casebook_find(&forecaster->book, topic);
}
