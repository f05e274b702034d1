#include "importers/replay/possible.h"

#include <stdlib.h>

#include "importers/alloc.h"

struct first_order {
    int32_t kind, type, level;
    int32_t frame, ready;
};

struct tech_progress {
    bwkb_game *opening; /* stays at frame 0, so that it lacks all that an item needs */
    struct first_order *firsts;
    size_t count, capacity;
};

struct tech_progress *tech_progress_start(bwkb *kb, int32_t race)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY;
    start.enemy_race = race;
    bwkb_game *opening;
    if (bwkb_game_start(&opening, kb, &start) != BWKB_OK)
        return NULL;
    struct tech_progress *progress = need(calloc(1, sizeof *progress));
    progress->opening = opening;
    return progress;
}

void tech_progress_free(struct tech_progress *progress)
{
    bwkb_game_free(progress->opening);
    free(progress->firsts);
    free(progress);
}

static const struct first_order *find_first(const struct tech_progress *progress, int32_t kind,
                                            int32_t type, int32_t level)
{
    for (size_t i = 0; i < progress->count; i++) {
        const struct first_order *first = &progress->firsts[i];
        if (first->type == type && first->kind == kind && first->level == level)
            return first;
    }
    return NULL;
}

int32_t tech_progress_first(const struct tech_progress *progress, const bwkb_item *item)
{
    const struct first_order *first = find_first(progress, item->kind, item->type, item->level);
    return first ? first->frame : BWKB_NEVER;
}

static bool needs_are_ready(struct tech_progress *progress, const bwkb_item *item, int32_t frame)
{
    int32_t steps;
    if (bwkb_missing(&steps, progress->opening, BWKB_ENEMY, item->kind, item->type, item->level))
        return false;
    for (int32_t i = 0; i < steps - 1; i++) { /* The last step is the item itself. */
        bwkb_step step;
        bwkb_step_init(&step, sizeof step);
        bwkb_missing_at(&step, progress->opening, i);
        const struct first_order *first = find_first(progress, step.kind, step.type, step.level);
        if (!first || first->ready - TECH_SLACK_FRAMES > frame)
            return false;
    }
    return true;
}

bool tech_progress_order(struct tech_progress *progress, const bwkb_item *item, int32_t frame)
{
    if (tech_progress_first(progress, item) != BWKB_NEVER)
        return true;
    if (!needs_are_ready(progress, item, frame))
        return false;
    progress->firsts = need_room(progress->firsts, &progress->capacity, progress->count + 1,
                                 sizeof *progress->firsts);
    progress->firsts[progress->count++] =
        (struct first_order){item->kind, item->type, item->level, frame, frame + item->frames};
    return true;
}

int tech_progress_needs(int32_t out[TECH_MOST_NEEDS], struct tech_progress *progress,
                        const bwkb_item *item)
{
    int32_t steps;
    if (bwkb_missing(&steps, progress->opening, BWKB_ENEMY, item->kind, item->type, item->level))
        return 0;
    int count = 0;
    for (int32_t i = 0; i < steps - 1 && count < TECH_MOST_NEEDS; i++) {
        bwkb_step step;
        bwkb_step_init(&step, sizeof step);
        bwkb_missing_at(&step, progress->opening, i);
        if (step.kind == BWKB_UNIT)
            out[count++] = step.type;
    }
    return count;
}
