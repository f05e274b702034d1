/* A trace: one game as the library was told it. */
#include "importers/trace.h"

#include "importers/import.h"
#include "importers/json.h"

static enum fit recognise(struct input *input)
{
    if (!json_head_has(input, "event") || !json_head_has(input, "frame"))
        return FIT_NO;
    return json_head_has(input, "self") || json_head_has(input, "enemy") ? FIT_CERTAIN
                                                                         : FIT_POSSIBLE;
}

static bool read(struct import *import, struct input *input)
{
    bwkb_game *game = trace_play(import_kb(import), input, BWKB_NEVER, BWKB_GAME_NO_HISTORY);
    bool is_added = game && import_game(import, input, game);
    bwkb_game_free(game);
    return is_added;
}

const struct format trace_format = {
    .name = "trace",
    .about = "one game's events as JSON lines, as the library writes them",
    .recognise = recognise,
    .read = read,
};
