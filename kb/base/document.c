/* Builds the tree from libyaml's events: its own loader sets no limit on nesting or aliases. */
#include "base/document.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/array.h"
#include "base/text.h"

struct anchor {
    const char *name;
    const struct node *node;
    int32_t nodes, depth; /* what an alias to it expands to */
};

struct tree_builder {
    yaml_parser_t parser;
    yaml_event_t event;
    struct arena *arena;
    struct error *error;
    const char *file, *text;
    ARRAY(const struct node *) children; /* of all the lists and maps that are still open */
    ARRAY(struct anchor) anchors;
    int32_t nodes, deepest;
};

static struct node node_at_mark(const struct tree_builder *builder, yaml_mark_t mark)
{
    return (struct node){.file = builder->file,
                         .line = (int32_t)mark.line + 1,
                         .column = (int32_t)mark.column + 1,
                         .text = ""};
}

static int32_t next_yaml_event(struct tree_builder *builder)
{
    yaml_parser_t *parser = &builder->parser;
    yaml_event_delete(&builder->event);
    if (yaml_parser_parse(parser, &builder->event))
        return BWKB_OK;
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        return FAIL_MEMORY(builder->error);
    struct node place = node_at_mark(builder, parser->problem_mark);
    if (parser->error == YAML_READER_ERROR) {
        for (size_t i = 0; i < parser->problem_offset; i++, place.column++) {
            if (builder->text[i] == '\n') {
                place.line++;
                place.column = 0;
            }
        }
        return NODE_FAIL(builder->error, &place, "%s; save the file as UTF-8", parser->problem);
    }
    bool at_tab = parser->buffer.pointer && *parser->buffer.pointer == '\t';
    return NODE_FAIL(builder->error, &place, "%s%s%s%s", parser->problem,
                     parser->context ? " " : "", parser->context ? parser->context : "",
                     at_tab ? "; indent with spaces, not tabs" : "");
}

static int32_t count_nodes(struct tree_builder *builder, int32_t nodes, int32_t depth)
{
    struct node place = node_at_mark(builder, builder->event.start_mark);
    builder->nodes += nodes;
    builder->deepest = max32(builder->deepest, depth);
    if (depth > DOCUMENT_MAX_DEPTH)
        node_blame(builder->error, &place, "nested deeper than the limit of %d levels",
                   DOCUMENT_MAX_DEPTH);
    else if (builder->nodes > DOCUMENT_MAX_NODES)
        node_blame(builder->error, &place, "more than the limit of %d values, aliases expanded",
                   DOCUMENT_MAX_NODES);
    else
        return BWKB_OK;
    return BWKB_ELIMIT;
}

static int32_t follow_alias(const struct node **out, struct tree_builder *builder, int32_t depth)
{
    const char *name = (const char *)builder->event.data.alias.anchor;
    for (int32_t i = builder->anchors.count - 1; i >= 0; i--) {
        const struct anchor *anchor = &builder->anchors.at[i];
        if (strcmp(anchor->name, name) == 0) {
            *out = anchor->node;
            return count_nodes(builder, anchor->nodes, depth + anchor->depth);
        }
    }
    struct node place = node_at_mark(builder, builder->event.start_mark);
    return NODE_FAIL(builder->error, &place, "no finished anchor is named \"%.80s\"", name);
}

static int compare_key_nodes(const void *a, const void *b)
{
    const struct node *first = *(const struct node *const *)a;
    const struct node *second = *(const struct node *const *)b;
    int order = sqlite3_stricmp(first->text, second->text);
    if (order)
        return order;
    return first->line != second->line ? first->line - second->line
                                       : first->column - second->column;
}

/* Sorts `scratch`, which has room for the keys. */
static int32_t check_map_keys(const struct node *map, const struct node **scratch,
                              struct error *error)
{
    for (int32_t i = 0; i < map->count; i++) {
        TRY(node_expect(map->keys[i], NODE_TEXT, error));
        scratch[i] = map->keys[i];
    }
    qsort((void *)scratch, (size_t)map->count, sizeof(struct node *), compare_key_nodes);
    for (int32_t i = 1; i < map->count; i++) {
        if (sqlite3_stricmp(scratch[i - 1]->text, scratch[i]->text) == 0)
            return NODE_FAIL(error, scratch[i], "the key \"%.80s\" is already on line %d",
                             scratch[i]->text, (int)scratch[i - 1]->line);
    }
    return BWKB_OK;
}

static int32_t adopt_children(struct node *node, struct tree_builder *builder, int32_t first)
{
    int32_t step = node->kind == NODE_MAP ? 2 : 1;
    node->count = (builder->children.count - first) / step;
    builder->children.count = first;
    if (!node->count)
        return BWKB_OK;
    const struct node **children = builder->children.at + first;
    node->values =
        arena_alloc(builder->arena, (size_t)node->count * (size_t)step, sizeof(struct node *));
    if (!node->values)
        return FAIL_MEMORY(builder->error);
    for (int32_t i = 0; i < node->count; i++)
        node->values[i] = children[i * step + step - 1];
    if (node->kind == NODE_LIST)
        return BWKB_OK;
    node->keys = node->values + node->count;
    for (int32_t i = 0; i < node->count; i++)
        node->keys[i] = children[i + i];
    return check_map_keys(node, children, builder->error);
}

static int32_t build_node(const struct node **out, struct tree_builder *builder, int32_t depth);

static int32_t build_content(struct node *node, struct tree_builder *builder, int32_t depth)
{
    const yaml_event_t *event = &builder->event;
    if (event->type == YAML_SCALAR_EVENT) {
        node->text = arena_text(builder->arena, (const char *)event->data.scalar.value,
                                event->data.scalar.length);
        return node->text ? BWKB_OK : FAIL_MEMORY(builder->error);
    }
    node->kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    int32_t first = builder->children.count;
    TRY(next_yaml_event(builder));
    while (event->type != YAML_MAPPING_END_EVENT && event->type != YAML_SEQUENCE_END_EVENT) {
        const struct node *child = NULL;
        TRY(build_node(&child, builder, depth + 1));
        if (!ARRAY_RESERVE(builder->children, builder->children.count + 1))
            return FAIL_MEMORY(builder->error);
        builder->children.at[builder->children.count++] = child;
        TRY(next_yaml_event(builder));
    }
    return adopt_children(node, builder, first);
}

static const char *anchor_of_event(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return (const char *)event->data.scalar.anchor;
    return (const char *)(event->type == YAML_MAPPING_START_EVENT
                              ? event->data.mapping_start.anchor
                              : event->data.sequence_start.anchor);
}

static int32_t build_anchored(struct node *node, struct tree_builder *builder, int32_t depth)
{
    if (builder->anchors.count >= DOCUMENT_MAX_ANCHORS) {
        node_blame(builder->error, node, "more than the limit of %d anchors", DOCUMENT_MAX_ANCHORS);
        return BWKB_ELIMIT;
    }
    const char *name = arena_copy(builder->arena, anchor_of_event(&builder->event));
    int32_t nodes_before = builder->nodes - 1;
    int32_t deepest_before = builder->deepest;
    builder->deepest = depth;
    TRY(build_content(node, builder, depth));
    struct anchor *anchor = name ? ARRAY_ADD(builder->anchors) : NULL;
    if (!anchor)
        return FAIL_MEMORY(builder->error);
    *anchor = (struct anchor){name, node, builder->nodes - nodes_before, builder->deepest - depth};
    builder->deepest = max32(builder->deepest, deepest_before);
    return BWKB_OK;
}

static int32_t build_node(const struct node **out, struct tree_builder *builder, int32_t depth)
{
    if (builder->event.type == YAML_ALIAS_EVENT)
        return follow_alias(out, builder, depth);
    TRY(count_nodes(builder, 1, depth));
    struct node *node = arena_alloc(builder->arena, 1, sizeof *node);
    if (!node)
        return FAIL_MEMORY(builder->error);
    *node = node_at_mark(builder, builder->event.start_mark);
    *out = node;
    return anchor_of_event(&builder->event) ? build_anchored(node, builder, depth)
                                            : build_content(node, builder, depth);
}

static int32_t build_root(const struct node **root, struct tree_builder *builder)
{
    struct node *empty = arena_alloc(builder->arena, 1, sizeof *empty);
    if (!empty)
        return FAIL_MEMORY(builder->error);
    *empty = (struct node){NODE_MAP, builder->file, 1, 1, "", 0, NULL, NULL};
    *root = empty;
    TRY(next_yaml_event(builder));
    TRY(next_yaml_event(builder));
    while (builder->event.type == YAML_DOCUMENT_START_EVENT) {
        const struct node *content = NULL;
        TRY(next_yaml_event(builder));
        TRY(build_node(&content, builder, 1));
        if (content->kind != NODE_TEXT || *content->text) {
            if (*root != empty)
                return NODE_FAIL(builder->error, content,
                                 "a second YAML document; put it in a file of its own");
            *root = content;
        }
        TRY(next_yaml_event(builder));
        TRY(next_yaml_event(builder));
    }
    return BWKB_OK;
}

int32_t document_parse(const struct node **root, struct arena *arena, const char *file,
                       const char *text, size_t length, struct error *error)
{
    if (length > DOCUMENT_MAX_BYTES)
        return FAIL(error, BWKB_ELIMIT, "%s: larger than the limit of %d bytes", file,
                    DOCUMENT_MAX_BYTES);
    struct tree_builder builder = {
        .arena = arena, .error = error, .file = arena_copy(arena, file), .text = text};
    if (!builder.file || !yaml_parser_initialize(&builder.parser))
        return FAIL_MEMORY(error);
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)text, length);
    int32_t status = build_root(root, &builder);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    free((void *)builder.children.at);
    free(builder.anchors.at);
    return status;
}
