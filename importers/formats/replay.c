/* Replays of StarCraft 1.16 and Remastered. */
#include "importers/format.h"
#include "importers/replay/report.h"

static enum fit recognise(struct input *input)
{
    return replay_has_magic(input) ? FIT_CERTAIN : FIT_NO;
}

static bool report_duel(struct import *import, struct input *input, const struct replay *replay,
                        const struct replay_duel *duel)
{
    bwkb_report report;
    bool good = replay_report(&report, import_kb(import), replay, duel, input) &&
                import_report(import, input, &report);
    replay_report_free(&report);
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
        if (!no_duel && replay.lacks_map)
            import_skip(import, "the map of a replay that is cut short; its game was read");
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
