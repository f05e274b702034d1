#include "games/seats.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "importers/trace.h"
#include "support/engine.h"

enum { CENSUS_FRAMES = 240 };

static void require(bool holds, const struct seat *seat, const char *why)
{
    if (holds)
        return;
    fprintf(stderr, "%s: %s\n", seat->name, why);
    abort();
}

static void play_seat(struct seat *seat, struct trace *trace, seat_visitor *visit, void *context)
{
    bwkb *kb = seat->kb;
    trace->start.flags |= BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY;
    int32_t status = bwkb_game_start(&seat->game, kb, &trace->start);
    size_t fed = 0;
    for (seat->frame = 0; status == BWKB_OK && seat->frame < trace->last_frame;) {
        seat->frame = min32(seat->frame + CENSUS_FRAMES, trace->last_frame);
        for (; status == BWKB_OK && fed < trace->count &&
               trace->lines[fed].event.frame <= seat->frame;
             fed++) {
            const bwkb_event *event = &trace->lines[fed].event;
            real_truth_advance(seat->truth, event->frame);
            real_truth_note(seat->truth, event);
            status = bwkb_feed(seat->game, event);
        }
        real_truth_advance(seat->truth, seat->frame);
        require(seat->truth->census_at == seat->frame, seat, "the truth lacks a census");
        if (status == BWKB_OK)
            status = bwkb_frame_begin(seat->game, seat->frame);
        if (status == BWKB_OK)
            visit(seat, context);
    }
    require(status == BWKB_OK, seat, bwkb_error(kb));
    bwkb_game_free(seat->game);
}

int32_t seats_visit(bwkb *kb, seat_visitor *visit, void *context)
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
        struct seat seat = {
            .name = input_name(input), .game_number = i / 2, .kb = kb, .truth = &truth};
        struct trace trace;
        bool read = trace_read(&trace, kb, input);
        require(read, &seat, input_error(input));
        real_truth_open(&truth, kb->facts, found.gl_pathv[i]);
        play_seat(&seat, &trace, visit, context);
        real_truth_close(&truth);
        trace_free(&trace);
        input_close(input);
    }
    globfree(&found);
    return count;
}
