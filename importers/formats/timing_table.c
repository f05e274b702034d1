/* The timing tables of Weber and Mateas: one player's build order and its label in each row. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "importers/format.h"
#include "importers/timing/table.h"

static enum fit recognise(struct input *input)
{
    size_t length;
    const char *head = input_head(input, &length);
    const char *attribute = strcasestr(head, "@attribute");
    if (!attribute || !strcasestr(head, "@relation"))
        return FIT_NO;
    const char *name = attribute + strlen("@attribute");
    name += strspn(name, " \t'\"");
    const char *const starts[] = {"Protoss", "Terran", "Zerg", "midBuild"};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        if (strncasecmp(name, starts[i], strlen(starts[i])) == 0)
            return FIT_CERTAIN;
    }
    return FIT_NO;
}

static bool import_row(struct import *import, const struct timing_table *table,
                       const struct timing_row *row)
{
    char key[32];
    snprintf(key, sizeof key, "timings:%016" PRIx64, row->hash);

    /* The player is side 1, because a side's events are what it knows of the other. */
    bwkb_report report;
    bwkb_report_init(&report, sizeof report);
    report.origin = BWKB_FROM_DATA_SET;
    report.flags = BWKB_GAME_ORDERS;
    report.key = key;
    report.race[0] = table->opponent_race;
    report.race[1] = table->race;
    report.events[0] = row->events;
    report.event_count[0] = row->event_count;
    return import_report(import, table->input, &report);
}

static bool read_table(struct import *import, struct input *input)
{
    struct timing_table table;
    if (!timing_open(&table, import_kb(import), input))
        return false;
    struct timing_row row;
    while (timing_next(&row, &table)) {
        if (!row.event_count)
            import_skip(import, "an empty row");
        else if (!import_row(import, &table, &row))
            return false;
    }
    return !input_error(input);
}

const struct format timing_table_format = {
    .name = "timing-table",
    .about = "Weber and Mateas's build orders with labels (.arff)",
    .recognise = recognise,
    .read = read_table,
};
