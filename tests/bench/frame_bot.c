#include "bench/frame_bot.h"

#include <stdio.h>
#include <stdlib.h>

void frame_bot_fail(const struct frame_bot *bot)
{
    fprintf(stderr, "%s\n", bwkb_error(bot->kb));
    exit(EXIT_FAILURE);
}

void frame_bot_start(struct frame_bot *bot, bwkb *kb, const struct scene *scene,
                     const bwkb_start *start)
{
    *bot = (struct frame_bot){.kb = kb, .scene = scene};
    frame_bot_check(bot, bwkb_game_start(&bot->game, kb, start));
}

void frame_bot_cast(struct frame_bot *bot, const char *type)
{
    enum { IDS_OF_A_CAST = 10000 };
    for (int unit = 0; unit < bot->scene->unit_count && bot->first_id; unit++)
        frame_bot_check(bot, bwkb_destroy(bot->game, bot->sightings[unit].id));
    bot->first_id += IDS_OF_A_CAST;
    for (int unit = 0; unit < bot->scene->unit_count; unit++) {
        const struct scene_kind *kind = &scene_kinds[bot->scene->kinds[unit]];
        bwkb_sighting *sighting = &bot->sightings[unit];
        bwkb_item item;
        bwkb_item_init(&item, sizeof item);
        frame_bot_check(bot, bwkb_item_find(&item, bot->kb, BWKB_UNIT, type ? type : kind->name));
        bwkb_sighting_init(sighting, sizeof *sighting);
        sighting->id = bot->first_id + unit;
        sighting->type = item.type;
        sighting->flags = type ? 0 : kind->flags;
        sighting->hp = 30;
        sighting->shields = sighting->cooldown = 0;
    }
}

void frame_bot_see(struct frame_bot *bot, const struct scene_frame *frame)
{
    frame_bot_check(bot, bwkb_frame_begin(bot->game, bot->frame++));
    for (int unit = 0; unit < bot->scene->unit_count; unit++) {
        bwkb_sighting *sighting = &bot->sightings[unit];
        if (sighting->id != bot->first_id + frame->units[unit].id)
            frame_bot_check(bot, bwkb_destroy(bot->game, sighting->id));
        sighting->id = bot->first_id + frame->units[unit].id;
        sighting->x = frame->units[unit].x;
        sighting->y = frame->units[unit].y;
        frame_bot_check(bot, bwkb_see(bot->game, sighting));
    }
}

void frame_bot_ask(struct frame_bot *bot, const struct scene_frame *frame)
{
    for (int layer = 0; layer < SCENE_LAYERS; layer++) {
        int first = scene_query_starts[layer];
        frame_bot_check(bot, bwkb_threat_at_many(bot->answers + first, bot->game, layer,
                                                 SCENE_MARGIN, frame->queries + 2 * first,
                                                 scene_query_starts[layer + 1] - first));
    }
}
