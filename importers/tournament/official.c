#include "importers/tournament/official.h"

#include <ctype.h>
#include <string.h>

#define SWAP_SIDES(type, pair)                                                                     \
    do {                                                                                           \
        type first = (pair)[0];                                                                    \
        (pair)[0] = (pair)[1];                                                                     \
        (pair)[1] = first;                                                                         \
    } while (0)

bwkb_report official_report(const char *key_format)
{
    bwkb_report report;
    bwkb_report_init(&report, sizeof report);
    report.origin = BWKB_FROM_TOURNAMENT;
    report.format = key_format;
    return report;
}

void official_winner(bwkb_report *report, int side)
{
    report->result = side == NO_SIDE ? BWKB_NO_RESULT : side == 0 ? BWKB_WIN : BWKB_LOSS;
}

void official_end_time(bwkb_report *report, struct moment end, int32_t longest)
{
    report->time = end.time;
    report->time_error = end.error + longest;
}

static void turn(bwkb_report *report)
{
    SWAP_SIDES(const char *, report->player);
    SWAP_SIDES(const char *, report->opening);
    SWAP_SIDES(const char *, report->version);
    SWAP_SIDES(const bwkb_event *, report->events);
    SWAP_SIDES(int32_t, report->event_count);
    SWAP_SIDES(int32_t, report->race);
    SWAP_SIDES(int32_t, report->score);
    if (report->result == BWKB_WIN || report->result == BWKB_LOSS)
        official_winner(report, report->result == BWKB_WIN);
    if (report->culprit != NO_SIDE)
        report->culprit = !report->culprit;
}

bool official_add(struct import *import, struct input *input, bwkb_report report)
{
    if (!report.player[0] || !report.player[1] || !*report.player[0] || !*report.player[1])
        return input_fail(input, "a player has no name");
    if (strcmp(report.player[0], report.player[1]) > 0)
        turn(&report);
    return import_report(import, input, &report);
}

struct map_stem map_stem(const char *map)
{
    struct map_stem stem = {""};
    const char *players = map ? strchr(map, ')') : NULL;
    size_t length = 0;
    for (const char *c = players ? players : map; c && *c && *c != '.'; c++) {
        if (isalnum((unsigned char)*c) && length + 1 < sizeof stem.text)
            stem.text[length++] = (char)tolower((unsigned char)*c);
    }
    return stem;
}
