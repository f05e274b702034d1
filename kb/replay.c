#include "replay.h"

#include "facts/distance.h"
#include "store/report_row.h"

int32_t report_from_caller(bwkb_report *out, bwkb *kb, const bwkb_report *report)
{
    *out = report_defaults();
    SIZED_READ(*out, report);
    if (out->flags & ~(uint32_t)BWKB_GAME_ORDERS)
        return FAIL(&kb->error, BWKB_EINVAL, "the report has unknown flags");
    out->sequence = max32(out->sequence, BWKB_UNSET);
    for (int32_t side = 0; side < 2; side++) {
        int32_t count = out->event_count[side];
        if (count < 0 || (count > 0 && !sized_valid(out->events[side])))
            return FAIL(&kb->error, BWKB_EINVAL, "a report's events missed bwkb_event_init()");
    }
    return BWKB_OK;
}

bwkb_event report_event_at(const bwkb_report *report, int32_t side, int32_t index)
{
    const bwkb_event *first = report->events[side];
    bwkb_event event = event_defaults(BWKB_UNSET, BWKB_UNSET);
    sized_copy(&event, (const char *)first + (size_t)index * first->size, first, sizeof event);
    return event;
}

static int32_t playable_tiles(int32_t tiles)
{
    return tiles >= 1 && tiles <= MAP_MAX_TILES ? tiles : BWKB_UNSET;
}

static int32_t start_playing(bwkb_game **out, bwkb *kb, const bwkb_report *report, int32_t side)
{
    bwkb_start start = {.size = sizeof start,
                        .flags = BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY |
                                 (report->flags & BWKB_GAME_ORDERS),
                        .time = report->time ? report->time : BWKB_UNSET,
                        .seed = 1,
                        .self = report->player[side],
                        .enemy = report->player[1 - side],
                        .map = report->map,
                        .version = report->version[side],
                        .id = report->key,
                        .self_race = report->race[side],
                        .enemy_race = report->race[1 - side],
                        .width = playable_tiles(report->width),
                        .height = playable_tiles(report->height)};
    return bwkb_game_start(out, kb, &start);
}

static int32_t play_events(bwkb_game *game, const bwkb_report *report, int32_t side, int32_t frame)
{
    struct error *error = &game->kb->error;
    for (int32_t i = 0; i < report->event_count[side]; i++) {
        bwkb_event event = report_event_at(report, side, i);
        if (event.frame > frame)
            break;
        int32_t status = bwkb_feed(game, &event);
        if (status != BWKB_OK)
            return FAIL(error, status, "event %d: %s", (int)i + 1, error->message);
    }
    if (frame != BWKB_NEVER)
        return bwkb_frame_begin(game, frame);
    TRY(bwkb_frame_begin(game, max32(report->frames, game->frame)));
    bwkb_report turned = *report;
    if (side)
        report_turn(&turned);
    return bwkb_game_end(game, turned.result);
}

int32_t play_report(bwkb_game **out, bwkb *kb, const bwkb_report *report, int32_t side,
                    int32_t frame)
{
    bwkb_game *game = NULL;
    TRY(start_playing(&game, kb, report, side));
    int32_t status = play_events(game, report, side, frame);
    if (status == BWKB_OK)
        *out = game;
    else
        bwkb_game_free(game);
    return status;
}

int32_t bwkb_play(bwkb_game **out, bwkb *kb, const bwkb_report *report, int32_t side, int32_t frame)
{
    if (out)
        *out = NULL;
    TRY(api_check(kb, out && sized_valid(report)));
    if ((side != 0 && side != 1) || frame < 0)
        return FAIL(&kb->error, BWKB_EINVAL, "a side is 0 or 1, and a frame is not negative");
    bwkb_report full;
    TRY(report_from_caller(&full, kb, report));
    return play_report(out, kb, &full, side, frame);
}
