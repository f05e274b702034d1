/* Plays a scene through the public API, as a bot would. Any failure ends the program. */
#ifndef TESTS_BENCH_FRAME_BOT_H
#define TESTS_BENCH_FRAME_BOT_H

#include "bench/frame_scene.h"

struct frame_bot {
    bwkb *kb;
    bwkb_game *game;
    const struct scene *scene;
    int32_t frame, first_id;
    bwkb_sighting sightings[SCENE_MAX_UNITS];
    int32_t answers[SCENE_QUERIES];
};

_Noreturn void frame_bot_fail(const struct frame_bot *bot);

static inline void frame_bot_check(const struct frame_bot *bot, int32_t status)
{
    if (status != BWKB_OK)
        frame_bot_fail(bot);
}

void frame_bot_start(struct frame_bot *bot, bwkb *kb, const struct scene *scene,
                     const bwkb_start *start);

/* Replaces the units by new ones: all of `type`, or with NULL those of the scene. */
void frame_bot_cast(struct frame_bot *bot, const char *type);

/* Begins the next frame and reports every unit, moved or not. */
void frame_bot_see(struct frame_bot *bot, const struct scene_frame *frame);

/* Fills `answers`, with one call for each layer. */
void frame_bot_ask(struct frame_bot *bot, const struct scene_frame *frame);

#endif
