#include "importers/html_table.h"

#include <ctype.h>
#include <libxml/HTMLparser.h>
#include <string.h>

#include "importers/alloc.h"

static bool is_element(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, name) == 0;
}

/* The node after `node` in the order of the text, as long as it lies within `root`. */
static const xmlNode *next_within(const xmlNode *root, const xmlNode *node)
{
    if (node->type == XML_ELEMENT_NODE && node->children)
        return node->children;
    while (node != root && !node->next)
        node = node->parent;
    return node == root ? NULL : node->next;
}

static const xmlNode *find_table(const xmlNode *root, const char *id)
{
    for (const xmlNode *node = root; node; node = next_within(root, node)) {
        xmlChar *own_id = is_element(node, "table") ? xmlGetProp(node, BAD_CAST "id") : NULL;
        bool is_wanted = xmlStrcasecmp(own_id, BAD_CAST id) == 0;
        xmlFree(own_id);
        if (is_wanted)
            return node;
    }
    return NULL;
}

/* HTML lets a page stop anywhere, so the parser does not complain of one that was cut. */
static bool closes_last(const char *text, const char *opening, const char *closing)
{
    const char *last = text;
    for (const char *at = text; (at = strchr(at, '<')); at++) {
        if (strncasecmp(at, opening, strlen(opening)) == 0)
            last = at;
    }
    return strcasestr(last, closing) != NULL;
}

bool html_table_open(struct html_table *table, struct input *input, const char *id)
{
    *table = (struct html_table){.input = input};
    size_t length = 0;
    const char *text = input_whole(input, HTML_MAX_BYTES, &length);
    if (!text)
        return false;
    htmlParserCtxt *parser = need(htmlNewParserCtxt());
    table->page = htmlCtxtReadMemory(parser, text, (int)length, NULL, "UTF-8",
                                     HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING);
    if (parser->disableSAX || strlen(text) < length)
        input_fail_at(input, parser->lastError.line, "the page is damaged, or nested too deeply");
    htmlFreeParserCtxt(parser);
    table->table = table->row = find_table(xmlDocGetRootElement(table->page), id);
    if (table->table ? !closes_last(text, "<table", "</table") : !strcasestr(text, "</html>"))
        input_fail_at(input, 0, "the page is cut short");
    return table->table && !input_error(input);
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

static void read_cell(char *text, const xmlNode *cell)
{
    *text = '\0';
    for (const xmlNode *node = cell; node; node = next_within(cell, node)) {
        if (node->type == XML_TEXT_NODE)
            append(text, (const char *)node->content);
        else if (is_element(node, "br"))
            append(text, " ");
    }
    if (*text && text[strlen(text) - 1] == ' ')
        text[strlen(text) - 1] = '\0';
}

bool html_table_next(struct html_table *table)
{
    do
        table->row = next_within(table->table, table->row);
    while (table->row && !is_element(table->row, "tr"));
    if (!table->row || input_error(table->input))
        return false;
    input_set_line(table->input, xmlGetLineNo(table->row));
    table->count = 0;
    for (const xmlNode *cell = table->row->children; cell; cell = cell->next) {
        if ((is_element(cell, "td") || is_element(cell, "th")) && table->count < HTML_MAX_CELLS)
            read_cell(table->cells[table->count++], cell);
    }
    return true;
}

void html_table_close(struct html_table *table)
{
    xmlFreeDoc(table->page);
}
