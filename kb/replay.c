#include "replay.h"

#include "feed.h"
#include "game.h"
#include "store/report_row.h"
#include "store/terrain.h"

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
    return game_start(out, kb, &start);
}

int64_t resources_of_game(const bwkb_game *game)
{
    const struct terrain *terrain = &game->survey->ground.terrain;
    bool is_known = terrain_is_known(terrain);
    if (terrain->row_count && !is_known)
        return BWKB_UNSET;
    return hash_of_resources(game->facts, is_known ? terrain->width : game->start.width,
                             is_known ? terrain->height : game->start.height,
                             game->journal->kept.at, game->journal->kept.count);
}

static int32_t borrow_terrain(bwkb_game *game, struct store *lender)
{
    int64_t resources =
        game->survey->ground.terrain.row_count ? BWKB_UNSET : resources_of_game(game);
    if (resources == BWKB_UNSET)
        return BWKB_OK;
    struct arena arena = {0};
    struct stored_terrain terrain;
    int32_t status = terrain_to_borrow(&terrain, lender, resources, &arena);
    terrain.frame = game->frame;
    for (int32_t y = 0; y < MAP_MAX_TILES && status == BWKB_OK && terrain.rows.at[y]; y++) {
        bwkb_event row = terrain_row_event(&terrain, y);
        status = game_feed(game, &row);
        game->borrowed_terrain = terrain.id;
    }
    arena_free(&arena);
    return status;
}

int32_t bwkb_borrow_terrain(bwkb_game *game)
{
    TRY(api_check_handle(game, true));
    return borrow_terrain(game, game->kb->store);
}

/* Feeds the events from `*next` on, up to those of `frame`. */
static int32_t feed_report(bwkb_game *game, const bwkb_report *report, int32_t side, int32_t *next,
                           int32_t frame)
{
    struct error *error = &game->kb->error;
    for (; *next < report->event_count[side]; ++*next) {
        bwkb_event event = report_event_at(report, side, *next);
        if (event.frame > frame)
            break;
        int32_t status = game_feed(game, &event);
        if (status != BWKB_OK)
            return FAIL(error, status, "event %d: %s", (int)*next + 1, error->message);
    }
    return BWKB_OK;
}

static bool report_has_terrain(const bwkb_report *report, int32_t side)
{
    for (int32_t i = 0; i < report->event_count[side]; i++) {
        if (report_event_at(report, side, i).what == BWKB_EVENT_TERRAIN)
            return true;
    }
    return false;
}

static int32_t play_events(bwkb_game *game, const bwkb_report *report, int32_t side, int32_t frame,
                           struct store *lender)
{
    int32_t next = 0;
    TRY(feed_report(game, report, side, &next, 0));
    if (lender && !report_has_terrain(report, side))
        TRY(borrow_terrain(game, lender));
    TRY(feed_report(game, report, side, &next, frame));
    if (frame != BWKB_NEVER)
        return game_move_to(game, frame);
    TRY(game_move_to(game, max32(report->frames, game->frame)));
    bwkb_report turned = *report;
    if (side)
        report_turn(&turned);
    return game_end(game, turned.result);
}

int32_t play_report(bwkb_game **out, bwkb *kb, const bwkb_report *report, int32_t side,
                    int32_t frame, struct store *lender)
{
    bwkb_game *game = NULL;
    TRY(start_playing(&game, kb, report, side));
    int32_t status = play_events(game, report, side, frame, lender);
    if (status == BWKB_OK)
        *out = game;
    else
        game_free(game);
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
    return play_report(out, kb, &full, side, frame, kb->store);
}
