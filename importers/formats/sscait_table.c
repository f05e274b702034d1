/* A season's page on SSCAIT's site: Host, Guest, Result, since 2017 Notes, and Time. */
#include <string.h>

#include "importers/html_table.h"
#include "importers/tournament/sscait.h"
#include "importers/values.h"

enum { HOST, GUEST, RESULT, NOTES };

static const char table_id[] = "resultlist";

static enum fit recognise(struct input *input)
{
    const char *head = input_head(input, NULL);
    bool is_page = strcasestr(head, "<!doctype html") || strcasestr(head, "<html");
    if (!is_page && !strcasestr(head, "<table") && head[strspn(head, " \t\r\n")] != '<')
        return FIT_NO;
    /* A page that is cut short before its games still names the site. */
    bool is_of_site = is_page && strstr(head, "sscaitournament.com");
    const char *page = input_look_ahead(input, HTML_MAX_BYTES);
    if (strcasestr(page, "<table") && strstr(page, table_id))
        return FIT_LIKELY;
    return is_of_site ? FIT_POSSIBLE : FIT_NO;
}

/* Splits "Name (Race)" or "Name (Race, TYPE)". */
static void parse_bot(bwkb_report *report, int side, char *cell)
{
    char *details = strrchr(cell, '('), race[16] = "";
    report->player[side] = cell;
    if (!details)
        return;
    strncat(race, details + 1, strcspn(details + 1, ",)") % sizeof race);
    if (parse_race(&report->race[side], race))
        details[details > cell && details[-1] == ' ' ? -1 : 0] = '\0';
}

static bool read_game(struct import *import, struct html_table *table)
{
    if (table->count != NOTES + 1 && table->count != NOTES + 2)
        return input_fail(table->input, "the row has %d cells, not 4 or 5", table->count);
    bwkb_report report = official_report(NULL);
    parse_bot(&report, 0, table->cells[HOST]);
    parse_bot(&report, 1, table->cells[GUEST]);
    return sscait_add(import, table->input, report, table->cells[RESULT],
                      table->count > NOTES + 1 ? table->cells[NOTES] : NULL,
                      table->cells[table->count - 1]);
}

static bool read(struct import *import, struct input *input)
{
    struct html_table table;
    bool has_table = html_table_open(&table, input, table_id);
    if (!has_table)
        import_skip(import, "a web page without a table of games");
    while (has_table && html_table_next(&table)) {
        bool is_header = table.count > RESULT && is_one_of(table.cells[RESULT], "result");
        if (table.count > 1 && !is_header)
            read_game(import, &table);
    }
    html_table_close(&table);
    return !input_error(input);
}

const struct format sscait_table_format = {
    .name = "sscait-table",
    .about = "SSCAIT: the HTML table of a season's games",
    .recognise = recognise,
    .read = read,
};
