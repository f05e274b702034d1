#include "support/tsv.h"

#include "base/file.h"
#include "support/test.h"

static int split_row(const char **cells, char **rest)
{
    int count = 0;
    for (char end = '\t'; end == '\t' && count < 128;) {
        cells[count++] = *rest;
        *rest += strcspn(*rest, "\t\n");
        end = **rest;
        if (end)
            *(*rest)++ = '\0';
    }
    return count;
}

void tsv_open(struct tsv *table, const char *name)
{
    struct error error;
    size_t length = 0;
    assert_int_equal(file_read(&table->text, &length, shared_path(name), 1 << 24, &error), BWKB_OK);
    table->rest = table->text;
    table->columns = split_row(table->titles, &table->rest);
}

bool tsv_next(struct tsv *table)
{
    if (!*table->rest) {
        free(table->text);
        return false;
    }
    assert_int_equal(split_row(table->cells, &table->rest), table->columns);
    return true;
}

const char *tsv_text(const struct tsv *table, const char *title)
{
    for (int i = 0; i < table->columns; i++) {
        if (strcmp(table->titles[i], title) == 0)
            return table->cells[i];
    }
    fail_msg("no column %s", title);
    return "";
}

int tsv_int(const struct tsv *table, const char *title)
{
    return (int)strtol(tsv_text(table, title), NULL, 10);
}
