#include "cli/report/tables.h"

#include <string.h>

#include "cli/command.h"
#include "cli/output.h"

static int write_escaped(const char *bytes, size_t size, void *out)
{
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '<')
            fputs("\\u003c", out);
        else
            fputc(bytes[i], out);
    }
    return 0;
}

void write_json(FILE *out, const json_t *value)
{
    json_dump_callback(value, write_escaped, out,
                       JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(4));
}

static json_int_t number_of(struct table_writer *writer, const char *text)
{
    const json_t *known = json_object_get(writer->numbers, text);
    if (known)
        return json_integer_value(known);
    json_int_t number = (json_int_t)json_array_size(writer->texts);
    json_object_set_new_nocheck(writer->numbers, text, json_integer(number));
    json_array_append_new(writer->texts, json_text(text));
    return number;
}

/* Gives whether the cell is a place in `texts`. */
static bool write_cell(struct table_writer *writer, sqlite3_stmt *query, int column)
{
    int type = sqlite3_column_type(query, column);
    const char *text = (const char *)sqlite3_column_text(query, column);
    if (type == SQLITE_TEXT && text)
        fprintf(writer->out, "%" JSON_INTEGER_FORMAT, number_of(writer, text));
    else if (type == SQLITE_BLOB && text)
        fprintf(writer->out, "\"%s\"", text); /* Hex digits that do not repeat. */
    else
        fputs(text ? text : "null", writer->out);
    return type == SQLITE_TEXT;
}

long write_table(struct table_writer *writer, sqlite3_stmt *query)
{
    int columns = sqlite3_column_count(query), status = 0;
    uint32_t texts = 0;
    long rows = 0;
    fputs("{\"cells\":[", writer->out);
    for (; (status = sqlite3_step(query)) == SQLITE_ROW; rows++) {
        for (int i = 0; i < columns; i++) {
            if (rows || i)
                fputc(',', writer->out);
            texts |= (uint32_t)write_cell(writer, query, i) << i;
        }
    }
    fputs("],\"columns\":[", writer->out);
    for (int i = 0; i < columns; i++)
        fprintf(writer->out, "%s\"%s\"", i ? "," : "", sqlite3_column_name(query, i));
    fprintf(writer->out, "],\"texts\":%u}", (unsigned)texts);
    if (status != SQLITE_DONE)
        fail("%s: %s", sqlite3_db_filename(writer->db, "main"), sqlite3_errmsg(writer->db));
    sqlite3_reset(query);
    return status == SQLITE_DONE ? rows : -1;
}
