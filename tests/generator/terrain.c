/* The one map of generated games: 128 tiles square, with two start locations. */
#include "generator/world.h"

static const struct point centres[PLACE_COUNT] = {
    [MAIN] = {3520, 3536},   [NATURAL] = {2368, 3664},    [THIRD] = {3648, 2160},
    [FOURTH] = {576, 3536},  [FIFTH] = {3520, 560},       [SIXTH] = {448, 1936},
    [OUR_MAIN] = {576, 560}, [OUR_NATURAL] = {1728, 432}, [PROXY] = {2048, 1900},
    [FIELD] = {1760, 1100}};

struct point place_centre(enum place place)
{
    return centres[place];
}

/* Plots lie in rings around the centre, and are used again when all are taken. */
struct point next_plot(struct world *world, enum place place)
{
    static const struct point offsets[] = {
        {-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -2},  {0, 2},  {-2, 0}, {2, 0},
        {-1, -2}, {1, -2}, {-1, 2}, {1, 2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1},
        {-2, -2}, {2, -2}, {-2, 2}, {2, 2}, {0, -3},  {0, 3},  {-3, 0}, {3, 0},
        {-1, -3}, {1, -3}, {-1, 3}, {1, 3}, {-3, -1}, {3, -1}, {-3, 1}, {3, 1}};
    struct point offset = offsets[world->plots[place]++ % COUNT_OF(offsets)];
    return (struct point){centres[place].x + 128 * offset.x, centres[place].y + 96 * offset.y};
}

void announce_bases(struct world *world)
{
    static const uint32_t roles[BASE_COUNT] = {[MAIN] = BWKB_BASE_START | BWKB_BASE_ENEMY_MAIN,
                                               [NATURAL] = BWKB_BASE_ENEMY_NATURAL,
                                               [OUR_NATURAL] = BWKB_BASE_OUR_NATURAL,
                                               [OUR_MAIN] = BWKB_BASE_START | BWKB_BASE_OUR_MAIN |
                                                            BWKB_BASE_OURS};
    for (int32_t base = 0; base < BASE_COUNT; base++) {
        bwkb_event *event = emit(world, BWKB_EVENT_BASE);
        event->id = base;
        event->x = centres[base].x;
        event->y = centres[base].y;
        event->flags = roles[base];
    }
}
