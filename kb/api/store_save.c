/* Games into reports, and reports into games. */
#include "api/store_games.h"
#include "facts/distance.h"

void bwkb_report_init(bwkb_report *out, uint32_t size)
{
    bwkb_report defaults = store_report_defaults();
    SIZED_INIT(out, size, defaults);
}

void bwkb_tally_init(bwkb_tally *out, uint32_t size)
{
    static const bwkb_tally defaults = {0};
    SIZED_INIT(out, size, defaults);
}

static int32_t read_callers_report(bwkb_report *full, bwkb *kb, const bwkb_report *report)
{
    *full = store_report_defaults();
    SIZED_READ(*full, report);
    if (full->flags & ~(uint32_t)BWKB_GAME_ORDERS)
        return FAIL(&kb->error, BWKB_EINVAL, "the report has unknown flags");
    full->sequence = max32(full->sequence, BWKB_UNSET);
    for (int32_t side = 0; side < 2; side++) {
        int32_t count = full->event_count[side];
        if (count < 0 || (count > 0 && !sized_valid(full->events[side])))
            return FAIL(&kb->error, BWKB_EINVAL, "a report's events missed bwkb_event_init()");
    }
    return BWKB_OK;
}

/* The caller's events may be of another version's size. */
static bwkb_event report_event_at(const bwkb_report *report, int32_t side, int32_t index)
{
    const bwkb_event *first = report->events[side];
    bwkb_event event = event_defaults(BWKB_UNSET, BWKB_UNSET);
    sized_copy(&event, (const char *)first + (size_t)index * first->size, first, sizeof event);
    return event;
}

/* The last opening that was chosen, as a bot may overrule the one that it was offered. */
static const char *chosen_opening(const bwkb_report *report, int32_t side)
{
    for (int32_t i = report->event_count[side] - 1; i >= 0; i--) {
        bwkb_event event = report_event_at(report, side, i);
        if (event.what == BWKB_EVENT_CHOICE && event.name &&
            strcmp(event.name, OPENING_DECISION) == 0)
            return event.option;
    }
    return NULL;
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
        store_turn_report(&turned);
    return bwkb_game_end(game, turned.result);
}

int32_t bwkb_play(bwkb_game **out, bwkb *kb, const bwkb_report *report, int32_t side, int32_t frame)
{
    if (out)
        *out = NULL;
    TRY(api_check(kb, out && sized_valid(report)));
    if ((side != 0 && side != 1) || frame < 0)
        return FAIL(&kb->error, BWKB_EINVAL, "a side is 0 or 1, and a frame is not negative");
    bwkb_report full;
    bwkb_game *game = NULL;
    TRY(read_callers_report(&full, kb, report));
    TRY(start_playing(&game, kb, &full, side));
    int32_t status = play_events(game, &full, side, frame);
    if (status == BWKB_OK)
        *out = game;
    else
        bwkb_game_free(game);
    return status;
}

/* The game's events must have been gathered. */
static int32_t write_viewpoint(bwkb_game *game, const struct added_report *added,
                               const bwkb_report *report, int32_t side)
{
    struct store *store = game->kb->store;
    int64_t viewpoint = BWKB_UNSET;
    TRY(viewpoint_add(&viewpoint, store, added, report, side));
    TRY(viewpoint_add_events(store, viewpoint, game->journal.gathered.at,
                             game->journal.gathered.count));
    return api_write_derived(game, viewpoint);
}

static int32_t play_and_write(bwkb *kb, const struct added_report *added, const bwkb_report *report,
                              int32_t side)
{
    bwkb_game *game = NULL;
    int32_t count = 0;
    TRY(bwkb_play(&game, kb, report, side, BWKB_NEVER));
    int32_t status = bwkb_game_events(&count, game);
    if (status == BWKB_OK)
        status = write_viewpoint(game, added, report, side);
    bwkb_game_free(game);
    return status;
}

static int32_t write_report(bwkb *kb, const bwkb_report *report, int32_t event_sides)
{
    struct added_report added;
    TRY(store_add_report(&added, kb->store, report, event_sides));
    for (int32_t side = 0; added.is_new && side < 2; side++) {
        if (event_sides >> side & 1)
            TRY(play_and_write(kb, &added, report, side));
    }
    return BWKB_OK;
}

/* Begins a write to the open source, or one of its own. */
static int32_t enter_addition(struct store_counts *mark, struct store *store)
{
    return store->source_open ? store_enter(mark, store) : store_enter_alone(mark, store);
}

int32_t bwkb_add_report(bwkb *kb, const bwkb_report *report)
{
    TRY(api_check(kb, sized_valid(report)));
    TRY(api_check_at_home(kb));
    bwkb_report full;
    TRY(read_callers_report(&full, kb, report));
    int32_t event_sides = 0;
    for (int32_t side = 0; side < 2; side++) {
        event_sides |= (full.event_count[side] > 0) << side;
        if (!full.opening[side])
            full.opening[side] = chosen_opening(&full, side);
    }
    /* A bare result is one row, and a savepoint would cost as much again. */
    if (kb->store->source_open && !event_sides)
        return write_report(kb, &full, 0);
    struct store_counts mark;
    TRY(enter_addition(&mark, kb->store));
    return store_leave(&mark, kb->store, write_report(kb, &full, event_sides));
}

int32_t bwkb_add_tally(bwkb *kb, const bwkb_tally *tally)
{
    TRY(api_check(kb, sized_valid(tally)));
    TRY(api_check_at_home(kb));
    bwkb_tally full = {.size = sizeof full};
    SIZED_READ(full, tally);
    struct store_counts mark;
    TRY(enter_addition(&mark, kb->store));
    return store_leave(&mark, kb->store, store_add_tally(kb->store, &full));
}

static bwkb_report report_of_game(const bwkb_game *game, int32_t origin)
{
    const bwkb_start *start = &game->start;
    bwkb_report report = store_report_defaults();
    bool is_build_order = (start->flags & BWKB_GAME_ORDERS) && !*start->self && !*start->enemy;
    report.origin = is_build_order && game->ended ? BWKB_FROM_DATA_SET : origin;
    report.time = start->time;
    report.frames = game->frame;
    /* Imported games have no order but the one that they state. */
    report.sequence = game->kb->store->import ? BWKB_UNSET : SEQUENCE_NEXT;
    report.format = "bwkb";
    report.key = start->id;
    report.player[0] = start->self;
    report.player[1] = start->enemy;
    report.race[0] = start->self_race;
    report.race[1] = start->enemy_race;
    report.version[0] = start->version;
    report.map = start->map;
    report.width = start->width;
    report.height = start->height;
    report.result = game->result;
    report.flags = start->flags & BWKB_GAME_ORDERS;
    report.events[0] = game->journal.gathered.at;
    report.event_count[0] = game->journal.gathered.count;
    report.opening[0] = chosen_opening(&report, 0);
    return report;
}

static int32_t write_game(bwkb_game *game, int32_t origin)
{
    struct added_report added;
    int32_t count = 0;
    TRY(bwkb_game_events(&count, game));
    bwkb_report report = report_of_game(game, origin);
    TRY(store_add_report(&added, game->kb->store, &report, 1));
    return added.is_new ? write_viewpoint(game, &added, &report, 0) : BWKB_OK;
}

int32_t api_store_game(bwkb_game *game, int32_t origin)
{
    struct store_counts mark;
    TRY(enter_addition(&mark, game->kb->store));
    return store_leave(&mark, game->kb->store, write_game(game, origin));
}

int32_t api_save_game(bwkb_game *game, int32_t origin)
{
    return game->kb->venue ? api_save_at_venue(game, origin) : api_store_game(game, origin);
}

int32_t bwkb_add_game(bwkb_game *game)
{
    TRY(api_check_game(game, true));
    return api_save_game(game, game->ended ? BWKB_FROM_BOT : BWKB_FROM_CHECKPOINT);
}

int32_t bwkb_checkpoint(bwkb_game *game)
{
    TRY(api_check_game(game, true));
    if (game->ended)
        return FAIL(&game->kb->error, BWKB_ESTATE, "the game has ended");
    return game->start.flags & BWKB_GAME_UNSAVED ? BWKB_OK
                                                 : api_save_game(game, BWKB_FROM_CHECKPOINT);
}
