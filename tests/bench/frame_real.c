#include "bench/frame_real.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/handles.h"
#include "bench/frame_scene.h"
#include "importers/trace.h"
#include "threat/threats.h"

enum { MINUTE = 60 * BWKB_FRAMES_PER_SECOND, TRACE_STEP_FRAMES = 48, LEAST_UNITS = 5 };

static int kind_named(const char *name)
{
    for (int kind = 0; kind < SCENE_KINDS; kind++) {
        if (strcmp(scene_kinds[kind].name, name) == 0)
            return kind;
    }
    return NONE;
}

/* A unit moves if it is in sight, and not where it was in the game `earlier`. */
static void describe_scene(struct real_scene *scene, bwkb_game *game, const bwkb_game *earlier)
{
    struct roster *roster = &game->threats->roster;
    if (!roster_update(roster, game->frame))
        abort();
    scene->units = 0;
    int length = snprintf(scene->arguments, REAL_SCENE_BYTES, "%d", REAL_SCENE_TILES);
    for (int32_t i = FOE_MAX_SPELLS; i < roster->foes.count && scene->units < SCENE_MAX_UNITS;
         i++) {
        const struct foe *foe = &roster->foes.at[i];
        const struct unit *unit = foe_unit(&roster->sources, i);
        int kind = kind_named(game->facts->items[unit->type].name);
        if (kind == NONE || !foe->counts || (!foe->in_stance && foe->detection == NONE))
            continue;
        int32_t slot = memory_find(earlier->memory, unit->id);
        const struct unit *before = slot == NONE ? NULL : &earlier->memory->units.at[slot];
        bool moves = foe->in_sight && (!before || before->x != unit->x || before->y != unit->y);
        length += snprintf(scene->arguments + length, (size_t)(REAL_SCENE_BYTES - length),
                           " %d %d %d %d", kind, (int)unit->x, (int)unit->y, moves);
        scene->units++;
    }
}

/* Gives false if the game is over by then, is on a larger map or shows next to no enemies. */
static bool take_scene(struct real_scene *scene, bwkb *kb, const char *path, int32_t frame)
{
    struct input *input = input_open(path);
    struct trace trace;
    scene->units = 0;
    if (trace_read(&trace, kb, input) && trace.last_frame >= frame &&
        max32(trace.start.width, trace.start.height) <= REAL_SCENE_TILES) {
        bwkb_game *earlier =
            trace_feed(kb, &trace, input, frame - TRACE_STEP_FRAMES, BWKB_GAME_NO_HISTORY);
        bwkb_game *game = trace_feed(kb, &trace, input, frame, BWKB_GAME_NO_HISTORY);
        if (!earlier || !game)
            abort();
        describe_scene(scene, game, earlier);
        bwkb_game_free(earlier);
        bwkb_game_free(game);
    }
    trace_free(&trace);
    input_close(input);
    return scene->units >= LEAST_UNITS;
}

int real_scenes_at(struct real_scene scenes[REAL_SCENES], int minute)
{
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.flags = BWKB_OPEN_NO_RULES;
    bwkb *kb = NULL;
    if (bwkb_open_with(&kb, &config) != BWKB_OK)
        abort();
    glob_t found = {0};
    glob(BWKB_SHARED "/data/games/*[ab].jsonl.xz", 0, NULL, &found);
    int count = 0;
    for (size_t i = 0; i < found.gl_pathc && count < REAL_SCENES; i++) {
        if (i >= (size_t)count * found.gl_pathc / REAL_SCENES)
            count += take_scene(&scenes[count], kb, found.gl_pathv[i], minute * MINUTE);
    }
    globfree(&found);
    bwkb_close(kb);
    return count;
}
