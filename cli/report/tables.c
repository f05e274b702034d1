#include "cli/report/tables.h"

#include <string.h>

#include "cli/command.h"
#include "cli/output.h"

void write_text(struct table_writer *writer, const char *text)
{
    writer->bytes += strlen(text);
    if (writer->out)
        fputs(text, writer->out);
}

void write_key(struct table_writer *writer, const char *key)
{
    write_text(writer, ",\"");
    write_text(writer, key);
    write_text(writer, "\":");
}

static int write_escaped(const char *bytes, size_t size, void *writer)
{
    for (size_t i = 0; i < size; i++)
        write_text(writer, bytes[i] == '<' ? "\\u003c" : (char[]){bytes[i], 0});
    return 0;
}

void write_json(struct table_writer *writer, const json_t *value)
{
    json_dump_callback(value, write_escaped, writer,
                       JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(4));
}

/* With the comma that follows it. */
static size_t size_in_list(const json_t *value)
{
    struct table_writer counter = {0};
    write_json(&counter, value);
    return counter.bytes + 1;
}

void write_list(struct table_writer *writer, const char *key, json_t *rows, size_t room)
{
    size_t count = 0, full_at = writer->bytes + room;
    write_key(writer, key);
    write_text(writer, "{\"rows\":[");
    for (; count < json_array_size(rows); count++) {
        const json_t *row = json_array_get(rows, count);
        if (writer->bytes + size_in_list(row) > full_at)
            break;
        write_text(writer, count ? "," : "");
        write_json(writer, row);
    }
    write_text(writer, count < json_array_size(rows) ? "],\"cut\":true}" : "]}");
    json_decref(rows);
}

static void write_number(struct table_writer *writer, json_int_t number)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" JSON_INTEGER_FORMAT, number);
    write_text(writer, digits);
}

static void write_place_of(struct table_writer *writer, const char *text)
{
    json_t *place = json_object_get(writer->numbers, text);
    if (!place) {
        json_t *string = json_text(text);
        place = json_integer((json_int_t)json_array_size(writer->texts));
        writer->bytes += size_in_list(string);
        json_object_set_nocheck(writer->numbers, text, place);
        json_array_append_new(writer->texts, string);
        write_number(writer, json_integer_value(place));
        json_decref(place);
    } else {
        write_number(writer, json_integer_value(place));
    }
}

/* Gives whether the cell is a place in `texts`. */
static bool write_cell(struct table_writer *writer, sqlite3_stmt *query, int column)
{
    int type = sqlite3_column_type(query, column);
    const char *text = (const char *)sqlite3_column_text(query, column);
    const char *quote = type == SQLITE_BLOB && text ? "\"" : "";
    if (type == SQLITE_TEXT && text) {
        write_place_of(writer, text);
        return true;
    }
    write_text(writer, quote);
    write_text(writer, text ? text : "null");
    write_text(writer, quote);
    return false;
}

/* Follows the names of the columns. */
static void end_table(struct table_writer *writer, uint32_t texts, bool cut)
{
    write_text(writer, "\",\"texts\":");
    write_number(writer, texts);
    write_text(writer, cut ? ",\"cut\":true}" : "}");
}

long write_table(struct table_writer *writer, sqlite3_stmt *query)
{
    int columns = sqlite3_column_count(query), status = 0;
    uint32_t texts = 0;
    long rows = 0;
    write_text(writer, "{\"cells\":[");
    for (; (status = sqlite3_step(query)) == SQLITE_ROW && writer->bytes < writer->full_at;
         rows++) {
        for (int i = 0; i < columns; i++) {
            write_text(writer, rows || i ? "," : "");
            texts |= (uint32_t)write_cell(writer, query, i) << i;
        }
    }
    write_text(writer, "],\"columns\":\"");
    for (int i = 0; i < columns; i++) {
        write_text(writer, i ? " " : "");
        write_text(writer, sqlite3_column_name(query, i));
    }
    end_table(writer, texts, status == SQLITE_ROW);
    bool done = status == SQLITE_DONE || status == SQLITE_ROW;
    if (!done)
        fail("%s: %s", sqlite3_db_filename(writer->db, "main"), sqlite3_errmsg(writer->db));
    sqlite3_reset(query);
    return done ? rows : -1;
}

void write_rows(struct table_writer *writer, const char *columns, const json_t *rows)
{
    uint32_t texts = 0;
    size_t count = 0;
    write_text(writer, "{\"cells\":[");
    for (; count < json_array_size(rows) && writer->bytes < writer->full_at; count++) {
        const json_t *row = json_array_get(rows, count);
        for (size_t i = 0; i < json_array_size(row); i++) {
            const json_t *cell = json_array_get(row, i);
            write_text(writer, count || i ? "," : "");
            texts |= (uint32_t)json_is_string(cell) << i;
            if (json_is_string(cell))
                write_place_of(writer, json_string_value(cell));
            else
                write_json(writer, cell);
        }
    }
    write_text(writer, "],\"columns\":\"");
    write_text(writer, columns);
    end_table(writer, texts, count < json_array_size(rows));
}
