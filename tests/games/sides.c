#include "games/sides.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "importers/trace.h"
#include "support/engine.h"

enum { CENSUS_FRAMES = 240 };

static void require(bool holds, const struct side *side, const char *why)
{
    if (holds)
        return;
    fprintf(stderr, "%s: %s\n", side->name, why);
    abort();
}

static void play_side(struct side *side, struct trace *trace, side_visitor *visit, void *context)
{
    bwkb *kb = side->kb;
    trace->start.flags |= BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY;
    int32_t status = bwkb_game_start(&side->game, kb, &trace->start);
    size_t fed = 0;
    for (side->frame = 0; status == BWKB_OK && side->frame < trace->last_frame;) {
        side->frame = min32(side->frame + CENSUS_FRAMES, trace->last_frame);
        for (; status == BWKB_OK && fed < trace->count &&
               trace->lines[fed].event.frame <= side->frame;
             fed++) {
            const bwkb_event *event = &trace->lines[fed].event;
            real_truth_advance(side->truth, event->frame);
            real_truth_note(side->truth, event);
            status = bwkb_feed(side->game, event);
        }
        real_truth_advance(side->truth, side->frame);
        require(side->truth->census_at == side->frame, side, "the truth lacks a census");
        if (status == BWKB_OK)
            status = bwkb_frame_begin(side->game, side->frame);
        if (status == BWKB_OK)
            visit(side, context);
    }
    require(status == BWKB_OK, side, bwkb_error(kb));
    bwkb_game_free(side->game);
}

int32_t sides_visit(bwkb *kb, side_visitor *visit, void *context)
{
    static const char ending[] = ".truth.jsonl.xz";
    static struct real_truth truth;
    glob_t found = {0};
    glob(BWKB_SHARED "/data/games/*.truth.jsonl.xz", 0, NULL, &found);
    int32_t count = (int32_t)found.gl_pathc;
    for (int32_t i = 0; i < count; i++) {
        char path[4096];
        snprintf(path, sizeof path, "%.*s.jsonl.xz",
                 (int)(strlen(found.gl_pathv[i]) - strlen(ending)), found.gl_pathv[i]);
        struct input *input = input_open(path);
        struct side side = {
            .name = input_name(input), .game_number = i / 2, .kb = kb, .truth = &truth};
        struct trace trace;
        bool read = trace_read(&trace, kb, input);
        require(read, &side, input_error(input));
        real_truth_open(&truth, kb->facts, found.gl_pathv[i]);
        play_side(&side, &trace, visit, context);
        real_truth_close(&truth);
        trace_free(&trace);
        input_close(input);
    }
    globfree(&found);
    return count;
}
