#include "importers/timing/table.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <xxhash.h>

#include "importers/timing/columns.h"
#include "importers/values.h"

/* ARFF parts values by commas or tabs, and may quote any of them. No name here holds a space. */
static const char separators[] = ",; \t'\"";

/* The next line that is neither empty nor a comment. */
static char *next_line(struct input *input)
{
    char *line;
    while ((line = input_line(input))) {
        line += strspn(line, separators);
        if (*line && *line != '%')
            break;
    }
    return line;
}

/* Finds a matchup such as "PvT" in a name, and in it the race that is not `race`. */
static int32_t opponent_in(const char *name, int32_t race)
{
    for (int32_t races[2]; *name; name++) {
        if (parse_matchup(races, name) && (races[0] == race || races[1] == race) &&
            races[races[0] == race] <= BWKB_PROTOSS)
            return races[races[0] == race];
    }
    return BWKB_UNKNOWN_RACE;
}

/* "FastDT" of the race "Protoss" becomes "protoss_opening_fast_dt". */
static void name_plan(struct timing_label *label, const char *race)
{
    char *end = label->plan + snprintf(label->plan, TIMING_MAX_WORD, "%s_opening_", race);
    for (const char *at = label->word; *at; at++) {
        if (at > label->word && isupper((unsigned char)*at) && islower((unsigned char)at[-1]))
            *end++ = '_';
        *end++ = *at;
    }
    *end = 0;
    for (char *at = label->plan; *at; at++)
        *at = (char)tolower((unsigned char)*at);
}

static bool read_labels(struct timing_table *table, char *list)
{
    if (table->label_count)
        return input_fail(table->input, "a timing table has only one column of labels");
    table->label_place = table->column_count;
    char *rest;
    for (char *word = strtok_r(list, "{}, \t'\"", &rest); word;
         word = strtok_r(NULL, "{}, \t'\"", &rest)) {
        if (table->label_count == TIMING_MAX_LABELS || strlen(word) >= TIMING_MAX_WORD)
            return input_fail(table->input, "past the limit of %d labels of %d bytes each",
                              TIMING_MAX_LABELS, TIMING_MAX_WORD - 1);
        snprintf(table->labels[table->label_count++].word, TIMING_MAX_WORD, "%s", word);
    }
    return true;
}

static bool read_attribute(struct timing_table *table, bwkb *kb, char *text)
{
    char *labels = strchr(text, '{');
    if (labels)
        return read_labels(table, labels);
    if (table->column_count == TIMING_MAX_COLUMNS)
        return input_fail(table->input, "more than the limit of %d columns", TIMING_MAX_COLUMNS);

    text += strspn(text, separators);
    text[strcspn(text, separators)] = 0;
    bwkb_item *item = &table->columns[table->column_count];
    if (!timing_column_find(item, kb, text))
        return input_fail(table->input, "\"%.60s\" is no column of a timing table", text);
    if (table->column_count++ && item->race != table->race)
        return input_fail(table->input, "the column \"%s\" is of another race than the first",
                          text);
    table->race = item->race;
    return true;
}

/* What follows `keyword` at the start of the line, or NULL. */
static char *after(char *line, const char *keyword)
{
    return strncasecmp(line, keyword, strlen(keyword)) == 0 ? line + strlen(keyword) : NULL;
}

bool timing_open(struct timing_table *table, bwkb *kb, struct input *input)
{
    *table = (struct timing_table){.input = input};
    char relation[TIMING_MAX_WORD] = "";
    char *line;
    while ((line = next_line(input)) && !after(line, "@data")) {
        char *attribute = after(line, "@attribute");
        if (after(line, "@relation"))
            snprintf(relation, sizeof relation, "%s", line);
        else if (attribute && !read_attribute(table, kb, attribute))
            return false;
        else if (!attribute && *relation)
            return input_fail(input, "expected @attribute or @data");
    }
    if (!line)
        return input_fail(input, "the file ends before @data");
    if (!table->column_count || !table->label_count)
        return input_fail(input, "a timing table needs columns of frames and one of labels");

    for (int i = 0; i < table->label_count; i++)
        name_plan(&table->labels[i], bwkb_race_name(kb, table->race));
    table->opponent_race = opponent_in(relation, table->race);
    if (table->opponent_race == BWKB_UNKNOWN_RACE)
        table->opponent_race = opponent_in(input_name(input), table->race);
    return true;
}

static bool read_label(struct timing_row *row, struct timing_table *table, const char *field)
{
    for (int i = 0; i < table->label_count; i++) {
        if (strcasecmp(table->labels[i].word, field) == 0) {
            row->plan = table->labels[i].plan;
            return true;
        }
    }
    return input_fail(table->input, "\"%.60s\" is not one of the table's labels", field);
}

static bool read_order(struct timing_row *row, struct input *input, const bwkb_item *item,
                       const char *field)
{
    if (strcmp(field, "?") == 0)
        return true;
    char *end;
    double frame = strtod(field, &end);
    if (*end || !(frame >= -1 && frame <= BWKB_MAX_FRAME) || frame != (int32_t)frame)
        return input_fail(input, "expected a frame up to %d, or -1 for never, not \"%.60s\"",
                          BWKB_MAX_FRAME, field);
    if (frame <= 0) /* The paper writes 0 for never, and so do the data's first columns. */
        return true;

    int32_t place = row->event_count++;
    for (; place > 0 && row->events[place - 1].frame > frame; place--)
        row->events[place] = row->events[place - 1];
    bwkb_event *event = &row->events[place];
    bwkb_event_init(event, sizeof *event);
    event->what = BWKB_EVENT_ORDER;
    event->frame = (int32_t)frame;
    event->kind = item->kind;
    event->type = item->type;
    event->amount = item->kind == BWKB_UPGRADE ? item->level : BWKB_UNSET;
    return true;
}

/* The hash ends up in report ids, so it is made of text and not of this machine's integers. */
static uint64_t hash_row(const struct timing_row *row, const struct timing_table *table)
{
    char text[64];
    int length = snprintf(text, sizeof text, "%d %d", table->race, table->opponent_race);
    uint64_t start =
        XXH3_64bits_withSeed(text, (size_t)length, XXH3_64bits(row->plan, strlen(row->plan)));
    uint64_t sum = start; /* A sum does not depend on the order of the columns. */
    for (int32_t i = 0; i < row->event_count; i++) {
        const bwkb_event *event = &row->events[i];
        length = snprintf(text, sizeof text, "%d %d %d %d", event->frame, event->kind, event->type,
                          event->amount);
        sum += XXH3_64bits_withSeed(text, (size_t)length, start);
    }
    return sum;
}

static void add_label(struct timing_row *row)
{
    int32_t last_frame = row->events[row->event_count - 1].frame;
    bwkb_event *event = &row->events[row->event_count++];
    bwkb_event_init(event, sizeof *event);
    event->what = BWKB_EVENT_LABEL;
    event->frame = last_frame;
    event->name = row->plan;
}

bool timing_next(struct timing_row *row, struct timing_table *table)
{
    char *line = next_line(table->input);
    if (!line)
        return false;

    char *fields[TIMING_MAX_COLUMNS + 1];
    int count = 0;
    char *rest;
    for (char *field = strtok_r(line, separators, &rest); field && *field != '%';
         field = strtok_r(NULL, separators, &rest), count++) {
        if (count <= table->column_count)
            fields[count] = field;
    }
    if (count != table->column_count + 1)
        return input_fail(table->input, "expected %d values, found %d", table->column_count + 1,
                          count);

    row->event_count = 0;
    row->plan = "";
    const bwkb_item *column = table->columns;
    for (int i = 0; i < count; i++) {
        bool read = i == table->label_place ? read_label(row, table, fields[i])
                                            : read_order(row, table->input, column++, fields[i]);
        if (!read)
            return false;
    }
    row->hash = hash_row(row, table);
    if (row->event_count)
        add_label(row);
    return true;
}
