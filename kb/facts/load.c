#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/embedded.h"
#include "base/file.h"
#include "facts/loader.h"

/* In the order of the kinds' bits. Several files may each add to these. */
static const char *const item_sections[] = {"units", "techs", "upgrades", "bullets", "weapons"};

/* The entries of one section, by id. */
struct entries_by_id {
    const struct node *at[FACTS_MAX_ID + 1];
};

static int32_t add_facts_file(struct facts *facts, const char *path, const char *text,
                              size_t length, struct error *error)
{
    static const char *const sections[] = {"races",   "units",   "techs",     "upgrades",
                                           "bullets", "weapons", "inference", "combat",
                                           "memory",  "game",    NULL};
    const struct node **root = ARRAY_ADD(facts->files);
    if (!root)
        return FAIL_MEMORY(error);
    facts->hash = XXH3_64bits_withSeed(text, length, facts->hash);
    TRY(document_parse(root, &facts->arena, path, text, length, error));
    return node_check_keys(*root, sections, error);
}

/* Brood War's files lie in rules/, and each other game's in a folder of its name there. */
static const struct embedded_file *next_shipped_facts(const char *name,
                                                      const struct embedded_file *previous)
{
    char folder[64] = "rules/facts/";
    if (strcmp(name, BROOD_WAR_NAME) != 0)
        snprintf(folder, sizeof folder, "rules/%.40s/facts/", name);
    return embedded_next(folder, previous);
}

bool facts_are_shipped(const char *name)
{
    return next_shipped_facts(name, NULL) != NULL;
}

static int32_t add_facts_files(struct facts *facts, const char *path, struct error *error)
{
    if (facts_are_shipped(path)) {
        const struct embedded_file *file = next_shipped_facts(path, NULL);
        memcpy(facts->shipped_in, file->path, (size_t)(strstr(file->path, "facts/") - file->path));
        for (; file; file = next_shipped_facts(path, file))
            TRY(add_facts_file(facts, file->path, file->text, file->length, error));
        return BWKB_OK;
    }
    char *text = NULL;
    size_t length = 0;
    TRY(file_read(&text, &length, path, DOCUMENT_MAX_BYTES, error));
    int32_t status = add_facts_file(facts, path, text, length, error);
    free(text);
    return status;
}

static int32_t read_game(struct facts *facts, struct error *error)
{
    static const char *const keys[] = {"name", "title", "frames_per_second", NULL};
    const struct node *game = facts_section(facts, "game");
    const struct node *name = NULL;
    double rate = BWKB_FRAMES_PER_SECOND;
    facts->name = BROOD_WAR_NAME;
    facts->title = "Brood War";
    facts->is_brood_war = !game;
    if (game) {
        TRY(node_check_keys(game, keys, error));
        TRY(node_require(&name, game, "name", error));
        TRY(node_text(&facts->name, name, error));
        facts->title = facts->name;
        TRY(node_text(&facts->title, node_get(game, "title"), error));
        TRY(node_real(&rate, node_get(game, "frames_per_second"), error));
        if (strlen(facts->name) >= FACTS_NAME_SIZE)
            return NODE_FAIL(error, name, "a name is limited to %d bytes", FACTS_NAME_SIZE - 1);
        if (!(rate >= 1 && rate <= 1000))
            return NODE_FAIL(error, game, "frames_per_second must be from 1 to 1000");
    }
    facts->frames_per_minute = (int32_t)lround(60 * rate);
    return BWKB_OK;
}

static int32_t index_entries(struct entries_by_id *entries, const struct facts *facts,
                             const char *section, int32_t max_id, struct error *error)
{
    for (int32_t file = 0; file < facts->files.count; file++) {
        const struct node *list = node_get(facts->files.at[file], section);
        for (int32_t i = 0; i < node_length(list); i++) {
            const struct node *entry = node_at(list, i);
            const struct node *field = NULL;
            int32_t id = 0;
            TRY(node_require(&field, entry, "name", error));
            TRY(node_expect(field, NODE_TEXT, error));
            TRY(node_require(&field, entry, "id", error));
            TRY(node_int(&id, field, 0, max_id, error));
            if (entries->at[id])
                return NODE_FAIL(error, field, "the id %d is already used on line %d", (int)id,
                                 (int)entries->at[id]->line);
            entries->at[id] = entry;
        }
    }
    return BWKB_OK;
}

static int32_t levels_of_entry(const struct node *entry)
{
    return max32(1, node_length(node_get(entry, "levels")));
}

static int32_t name_item(struct facts *facts, int32_t row, int32_t id, const struct node *entry,
                         struct error *error)
{
    int32_t levels = levels_of_entry(entry);
    int32_t race = BWKB_NO_RACE;
    const struct node *race_node = node_get(entry, "race");
    if (race_node && facts_find_race(&race, facts, race_node->text, error) != BWKB_OK)
        return NODE_FAIL(error, race_node, "%s", error->message);
    if (levels > FACTS_MAX_LEVEL || facts->count + levels > FACTS_MAX_ITEMS)
        return NODE_FAIL(error, entry, "past the limit of %d levels, or of %d items in all",
                         FACTS_MAX_LEVEL, FACTS_MAX_ITEMS);
    int32_t first = facts->count;
    facts->by_id[row][id] = (int16_t)first;
    for (int32_t level = 1; level <= levels; level++) {
        facts->items[facts->count++] = (struct item){.name = node_get(entry, "name")->text,
                                                     .kind = 1 << row,
                                                     .id = id,
                                                     .level = level,
                                                     .max_level = levels,
                                                     .race = race};
    }
    return facts_add_spellings(facts, first, entry, error);
}

static int32_t name_items(struct facts *facts, struct entries_by_id *entries, struct error *error)
{
    size_t total = 0;
    for (int32_t row = 0; row < COUNT_OF(item_sections); row++) {
        TRY(index_entries(&entries[row], facts, item_sections[row], FACTS_MAX_ID, error));
        for (int32_t id = 0; id <= FACTS_MAX_ID; id++)
            total += entries[row].at[id] ? (size_t)levels_of_entry(entries[row].at[id]) : 0;
    }
    facts->items = arena_alloc(&facts->arena, total, sizeof *facts->items);
    if (!facts->items)
        return FAIL_MEMORY(error);
    for (int32_t row = 0; row < COUNT_OF(item_sections); row++) {
        for (int32_t id = 0; id <= FACTS_MAX_ID; id++) {
            facts->by_id[row][id] = NONE;
            if (entries[row].at[id])
                TRY(name_item(facts, row, id, entries[row].at[id], error));
        }
        if (1 << row == BWKB_UNIT)
            facts->unit_count = facts->count;
        if (1 << row == BWKB_UPGRADE)
            facts->tree_count = facts->count;
    }
    facts_sort_spellings(facts);
    return BWKB_OK;
}

/* `entries` has room for the item sections and, after them, the races. */
static int32_t read_sections(struct facts *facts, struct entries_by_id *entries,
                             struct error *error)
{
    struct entries_by_id *races = &entries[COUNT_OF(item_sections)];
    TRY(index_entries(races, facts, "races", FACTS_RACES - 1, error));
    for (int32_t id = 0; id < FACTS_RACES; id++)
        facts->races[id].name = races->at[id] ? node_get(races->at[id], "name")->text : NULL;
    TRY(name_items(facts, entries, error));
    int32_t row = 0;
    for (int32_t i = 0; i < facts->count; i++) {
        struct item *item = &facts->items[i];
        while (1 << row != item->kind)
            row++;
        TRY(facts_read_figures(facts, item, entries[row].at[item->id], error));
    }
    for (int32_t id = 0; id < FACTS_RACES; id++) {
        if (races->at[id])
            TRY(facts_read_race(facts, &facts->races[id], races->at[id], error));
    }
    return BWKB_OK;
}

int32_t facts_load(struct facts *facts, const char *path, struct error *error)
{
    memset(facts, 0, sizeof *facts);
    path = path ? path : BROOD_WAR_NAME;
    TRY(add_facts_files(facts, path, error));
    TRY(read_game(facts, error));
    struct entries_by_id *entries = calloc(COUNT_OF(item_sections) + 1, sizeof *entries);
    int32_t status = entries ? read_sections(facts, entries, error) : FAIL_MEMORY(error);
    free(entries);
    if (status == BWKB_OK && facts->count == 0)
        return FAIL(error, BWKB_EINVAL, "%s: the facts name no unit, tech or weapon", path);
    return status;
}

void facts_free(struct facts *facts)
{
    free(facts->spellings.at);
    free((void *)facts->files.at);
    arena_free(&facts->arena);
}

int32_t facts_require_brood_war(const struct facts *facts, const char *what, struct error *error)
{
    if (facts->is_brood_war)
        return BWKB_OK;
    return FAIL(error, BWKB_ENOTFOUND,
                "not for this game: bwkb has %s for Brood War, but not for %s", what, facts->title);
}

const struct node *facts_section(const struct facts *facts, const char *name)
{
    for (int32_t file = 0; file < facts->files.count; file++) {
        const struct node *section = node_get(facts->files.at[file], name);
        if (section)
            return section;
    }
    return NULL;
}
