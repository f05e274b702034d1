/* The timing tables of Weber and Mateas: one player's build order and its label in each row. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "importers/format.h"
#include "importers/replay/possible.h"
#include "importers/timing/table.h"

static enum fit recognise(struct input *input)
{
    const char *head = input_head(input, NULL);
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

static bool is_second_level(const bwkb_event *event)
{
    return event->what == BWKB_EVENT_ORDER && event->kind == BWKB_UPGRADE && event->amount > 1;
}

/* The tables take a second click on an upgrade for its second level. */
static bool drop_repeated_upgrades(struct timing_row *row, bwkb *kb,
                                   const struct timing_table *table)
{
    int32_t first = 0;
    while (first < row->event_count && !is_second_level(&row->events[first]))
        first++;
    if (first == row->event_count)
        return true;
    struct tech_progress *progress = tech_progress_start(kb, table->race);
    if (!progress)
        return input_fail(table->input, "%s", bwkb_error(kb));
    int32_t kept = 0;
    for (int32_t i = 0; i < row->event_count; i++) {
        const bwkb_event *event = &row->events[i];
        bwkb_item item;
        bwkb_item_init(&item, sizeof item);
        int32_t level = is_second_level(event) ? event->amount : 1;
        bool possible = event->what == BWKB_EVENT_ORDER &&
                        bwkb_item_get(&item, kb, event->kind, event->type, level) == BWKB_OK &&
                        tech_progress_order(progress, &item, event->frame);
        if (possible || level == 1)
            row->events[kept++] = *event;
    }
    row->event_count = kept;
    tech_progress_free(progress);
    return true;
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
    report.format = "bwkb"; /* so that the row keeps its id when it is exported as a trace */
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
        else if (!drop_repeated_upgrades(&row, import_kb(import), &table) ||
                 !import_row(import, &table, &row))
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
