#include "importers/html_table.h"

#include <ctype.h>
#include <gumbo.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* The first tag from `text` on that starts with `name`, or `end`. */
static const char *find_tag(const char *text, const char *end, const char *name)
{
    size_t length = strlen(name);
    for (; (text = memchr(text, '<', (size_t)(end - text))); text++) {
        if (strncasecmp(text + 1, name, length) == 0 && !isalnum((unsigned char)text[1 + length]))
            return text;
    }
    return end;
}

const char *html_find_table(const char *text, const char *id)
{
    const char *end = text + strlen(text);
    while ((text = find_tag(text, end, "table")) < end) {
        size_t length = strcspn(text, ">");
        if (memmem(text, length, id, strlen(id)))
            return text + length;
        text += length;
    }
    return NULL;
}

static void move_to(struct html_table *table, const char *place)
{
    for (; table->next < place; table->next++)
        table->line += *table->next == '\n';
}

bool html_table_open(struct html_table *table, struct input *input, const char *text,
                     const char *id)
{
    const char *start = html_find_table(text, id);
    if (!start)
        return input_fail(input, "there is no table with the id \"%s\"", id);
    *table = (struct html_table){.input = input, .next = text, .line = 1};
    table->end = find_tag(start, start + strlen(start), "/table");
    move_to(table, *table->end ? start : table->end);
    return *table->end ||
           input_fail_at(input, table->line, "the file is cut short: the table is not closed");
}

static void append(char *cell, const char *text)
{
    size_t length = strlen(cell);
    for (; *text && length + 1 < HTML_MAX_CELL; text++) {
        bool is_hard_space = strncmp(text, "\xC2\xA0", 2) == 0;
        text += is_hard_space;
        if (!is_hard_space && !isspace((unsigned char)*text))
            cell[length++] = *text;
        else if (length > 0 && cell[length - 1] != ' ')
            cell[length++] = ' ';
    }
    cell[length] = '\0';
}

/* `cell` is the one that `node` lies in, or NULL. The size of a row bounds the depth. */
static void gather(struct html_table *table, const GumboNode *node, char *cell)
{
    if (cell && (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE))
        append(cell, node->v.text.text);
    if (node->type != GUMBO_NODE_ELEMENT)
        return;
    const GumboElement *element = &node->v.element;
    bool is_cell = !cell && (element->tag == GUMBO_TAG_TD || element->tag == GUMBO_TAG_TH);
    if (is_cell && table->count == HTML_MAX_CELLS)
        return;
    if (is_cell)
        *(cell = table->cells[table->count++]) = '\0';
    if (cell && element->tag == GUMBO_TAG_BR)
        append(cell, " ");
    for (unsigned i = 0; i < element->children.length; i++)
        gather(table, element->children.data[i], cell);
    if (is_cell && *cell && cell[strlen(cell) - 1] == ' ')
        cell[strlen(cell) - 1] = '\0';
}

/* Gumbo 0.10 can abort on these within a table. */
static bool has_foreign_tag(const char *row, const char *end)
{
    static const char *const tags[] = {"svg", "math", "template", "select", "isindex", "frameset"};
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        if (find_tag(row, end, tags[i]) < end)
            return true;
    }
    return false;
}

/* Each row is parsed by itself, as the tree of a whole page takes a hundred times its size. */
bool html_table_next(struct html_table *table)
{
    move_to(table, find_tag(table->next + (*table->next == '<'), table->end, "tr"));
    if (table->next == table->end || input_error(table->input))
        return false;
    const char *end = find_tag(table->next + 1, table->end, "tr");
    if (end - table->next > HTML_MAX_ROW || has_foreign_tag(table->next, end))
        return input_fail_at(table->input, table->line,
                             "a row is longer than the limit of %d bytes, or is not plain text",
                             HTML_MAX_ROW);
    char page[HTML_MAX_ROW + sizeof "<table>"];
    int length = snprintf(page, sizeof page, "<table>%.*s", (int)(end - table->next), table->next);
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    GumboOutput *output = gumbo_parse_with_options(&options, page, (size_t)length);
    table->count = 0;
    gather(table, output->root, NULL);
    gumbo_destroy_output(&options, output);
    return true;
}
