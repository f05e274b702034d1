#include "tool_support/real_maps.h"

#include <math.h>

#include "importers/trace.h"
#include "support/test.h"
#include "support/tsv.h"

bwkb_game *real_map_open(bwkb *kb, const char *path)
{
    struct input *input = input_open(path);
    struct trace trace;
    bwkb_game *game = NULL;
    assert_true(trace_read(&trace, kb, input));
    trace.start.flags |= BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY;
    assert_ok(kb, bwkb_game_start(&game, kb, &trace.start));
    for (size_t i = 0; i < trace.count && trace.lines[i].event.frame == 0; i++) {
        const bwkb_event *event = &trace.lines[i].event;
        if (event->what == BWKB_EVENT_BASE ? event->flags & BWKB_BASE_START
                                           : event->what != BWKB_EVENT_SCOUT)
            assert_ok(kb, bwkb_feed(game, event));
    }
    trace_free(&trace);
    input_close(input);
    return game;
}

static double way_to(const bwkb_base *base, const int32_t point[2])
{
    return hypot(base->x - point[0], base->y - point[1]);
}

void real_map_score(struct natural_score *score, bwkb_game *game, const int32_t start[2],
                    const int32_t natural[2])
{
    bwkb_base base = {.size = sizeof base};
    bwkb_base by_air = {.x = INT16_MAX};
    score->starts++;
    for (int32_t id = 0; id < bwkb_base_count(game); id++) {
        if (bwkb_base_get(&base, game, id) != BWKB_OK)
            continue;
        if (way_to(&base, start) < 128)
            score->found += bwkb_base_get(&base, game, base.natural) == BWKB_OK &&
                            way_to(&base, natural) <= 128;
        else if (base.geysers && way_to(&base, start) < way_to(&by_air, start))
            by_air = base;
    }
    score->found_by_air += way_to(&by_air, natural) <= 128;
}

struct natural_score real_maps_score(bwkb *kb)
{
    struct natural_score score = {0};
    struct tsv table;
    for (tsv_open(&table, "data/maps/naturals.tsv"); tsv_next(&table);) {
        char name[100];
        snprintf(name, sizeof name, "data/maps/%s", tsv_text(&table, "file"));
        bwkb_game *game = real_map_open(kb, shared_path(name));
        real_map_score(&score, game,
                       (int32_t[]){tsv_int(&table, "start_x"), tsv_int(&table, "start_y")},
                       (int32_t[]){tsv_int(&table, "natural_x"), tsv_int(&table, "natural_y")});
        bwkb_game_free(game);
    }
    return score;
}
