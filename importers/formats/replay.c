/* Replays of StarCraft 1.16 and Remastered. */
#include "importers/replay/replay.h"

#include <stdlib.h>

#include "importers/alloc.h"
#include "importers/format.h"
#include "importers/replay/orders.h"

enum {
    LOWEST_FRESH_SEED = 1000000, /* below it, a seed was set for repeatable games */
    CLOCK_ERROR = 600,           /* seconds */
    LEAVING_FRAMES = 240         /* by which the two players' files of one game differ */
};

static enum fit recognise(struct input *input)
{
    return replay_has_magic(input) ? FIT_CERTAIN : FIT_NO;
}

/* Both players' files of a game share the seed, but not the length. */
static char *make_key(const struct replay *replay)
{
    if (replay->seed >= LOWEST_FRESH_SEED)
        return need_text("%u %s", replay->seed, replay->map);
    return need_text("%u %s %d", replay->seed, replay->map, replay->frames);
}

static bool report_duel(struct import *import, struct input *input, const struct replay *replay,
                        const struct replay_duel *duel)
{
    char *key = make_key(replay);
    bwkb_report report;
    bwkb_report_init(&report, sizeof report);
    report.origin = BWKB_FROM_REPLAY;
    report.flags = BWKB_GAME_ORDERS;
    report.key = key;
    report.time = replay->time;
    report.time_error = replay->time == BWKB_UNSET ? 0 : CLOCK_ERROR;
    report.frames = replay->frames;
    report.frames_error = LEAVING_FRAMES;
    report.map = *replay->map ? replay->map : NULL;
    report.width = replay->width;
    report.height = replay->height;
    report.result = duel->result;

    struct replay_orders orders[2] = {0};
    bool good = true;
    for (int side = 0; side < 2 && good; side++) {
        const struct replay_player *player = duel->players[side];
        report.player[side] = player->name;
        report.race[side] = player->race;
        good = replay_orders(&orders[side], import_kb(import), replay, player, input);
        /* A side's events are what it knows of the other. */
        report.events[!side] = orders[side].events;
        report.event_count[!side] = orders[side].count;
    }
    good = good && import_report(import, input, &report);
    free(orders[0].events);
    free(orders[1].events);
    free(key);
    return good;
}

static bool read_replay(struct import *import, struct input *input)
{
    struct replay replay;
    bool good = replay_read(&replay, input);
    if (good) {
        struct replay_duel duel;
        const char *no_duel = replay_find_duel(&duel, &replay);
        if (no_duel)
            import_skip(import, no_duel);
        else
            good = report_duel(import, input, &replay, &duel);
    }
    replay_free(&replay);
    return good;
}

const struct format replay_format = {
    .name = "replay",
    .about = "a replay of StarCraft 1.16 or Remastered (.rep)",
    .recognise = recognise,
    .read = read_replay,
};
