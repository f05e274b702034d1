#include "bench/prediction_table.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

const char *const table_names[TABLES] = {"PvP_Protoss", "PvT_Terran",  "TvZ_Zerg",
                                         "PvT_Protoss", "PvZ_Protoss", "PvZ_Zerg",
                                         "TvT_Terran",  "TvZ_Terran",  "ZvZ_Zerg"};

static void need(bool success, const char *message)
{
    if (success)
        return;
    fprintf(stderr, "prediction: %s\n", message);
    exit(1);
}

void need_ok(const bwkb *kb, int32_t status)
{
    need(status == BWKB_OK, bwkb_error(kb));
}

bwkb *open_memory_kb(void)
{
    bwkb *kb = NULL;
    int32_t status = bwkb_open(&kb, NULL);
    need_ok(kb, status);
    return kb;
}

static bool table_has(const struct table *table, uint64_t hash)
{
    for (int32_t r = 0; r < table->rows.count; r++) {
        if (table->rows.at[r].hash == hash)
            return true;
    }
    return false;
}

bool table_load(struct table *table, const char *name)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/data/timings/scm%s_Mid.arff", BWKB_SHARED, name);
    if (access(path, R_OK) != 0) {
        fprintf(stderr, "prediction: skipped, as there is no %s\n", path);
        return false;
    }
    *table = (struct table){0};
    bwkb *kb = open_memory_kb();
    struct input *input = input_open(path);
    need(input != NULL, "cannot read a table");
    need(timing_open(&table->file, kb, input), "a table has a bad header");
    struct timing_row row;
    while (timing_next(&row, &table->file)) {
        need(ARRAY_RESERVE(table->rows, table->rows.count + 1), "out of memory");
        if (row.event_count > 0 && !table_has(table, row.hash))
            table->rows.at[table->rows.count++] = row;
    }
    need(!input_error(input), input_error(input));
    input_close(input);
    bwkb_close(kb);
    return true;
}

void table_free(struct table *table)
{
    free(table->rows.at);
}

bwkb_game *table_start_game(const struct table *table, bwkb *kb, uint32_t flags)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = flags;
    start.self_race = table->file.opponent_race;
    start.enemy_race = table->file.race;
    bwkb_game *game = NULL;
    need_ok(kb, bwkb_game_start(&game, kb, &start));
    return game;
}

bwkb *table_store_others(const struct table *table, uint64_t fold, uint64_t folds)
{
    bwkb *kb = open_memory_kb();
    need_ok(kb, bwkb_import_begin(kb, NULL));
    need_ok(kb, bwkb_source_begin(kb, "table", "timing-table"));
    for (int32_t r = 0; r < table->rows.count; r++) {
        const struct timing_row *row = &table->rows.at[r];
        if (row_in_fold(row, fold, folds))
            continue;
        char key[32];
        snprintf(key, sizeof key, "%016" PRIx64, row->hash);
        bwkb_report report;
        bwkb_report_init(&report, sizeof report);
        report.origin = BWKB_FROM_DATA_SET;
        report.flags = BWKB_GAME_ORDERS;
        report.key = key;
        report.race[0] = table->file.opponent_race;
        report.race[1] = table->file.race;
        report.events[0] = row->events;
        report.event_count[0] = row->event_count;
        need_ok(kb, bwkb_add_report(kb, &report));
    }
    need_ok(kb, bwkb_source_end(kb, 1));
    need_ok(kb, bwkb_import_end(NULL, kb, 1));
    return kb;
}
