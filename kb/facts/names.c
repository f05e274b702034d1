/* Finds items, races and times by any of their spellings. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "facts/loader.h"

/* A real name beats a short form, so "Dark Swarm" is the tech before it is Spell_Dark_Swarm. */
enum { RANK_NAME = 0, RANK_SHORT_FORM = 100 };

static int32_t add_spelling(struct facts *facts, int32_t item, const char *text, int32_t rank,
                            struct error *error)
{
    char key[TEXT_KEY_SIZE];
    text_key(key, text);
    if (!*key)
        return BWKB_OK;
    const char *copy = arena_copy(&facts->arena, key);
    struct item_spelling *spelling = copy ? ARRAY_ADD(facts->spellings) : NULL;
    if (!spelling)
        return FAIL_MEMORY(error);
    int32_t kind = facts->items[item].kind;
    int32_t outside_tree = kind > BWKB_UPGRADE ? 2 * RANK_SHORT_FORM : 0;
    *spelling = (struct item_spelling){copy, item, rank + kind + outside_tree};
    return BWKB_OK;
}

int32_t facts_add_spellings(struct facts *facts, int32_t item, const struct node *entry,
                            struct error *error)
{
    const struct item *named = &facts->items[item];
    const char *race = facts_race_name(facts, named->race);
    const char *underscore = strchr(named->name, '_');
    const struct node *aliases = node_get(entry, "aliases");
    TRY(add_spelling(facts, item, named->name, RANK_NAME, error));
    if (underscore && (named->kind == BWKB_UNIT || strncmp(named->name, race, strlen(race)) == 0))
        TRY(add_spelling(facts, item, underscore, RANK_SHORT_FORM, error));
    for (int32_t i = 0; i < node_length(aliases); i++)
        TRY(add_spelling(facts, item, node_at(aliases, i)->text, RANK_SHORT_FORM - 50, error));
    return BWKB_OK;
}

static int compare_spellings(const void *a, const void *b)
{
    const struct item_spelling *first = a;
    const struct item_spelling *second = b;
    int order = strcmp(first->key, second->key);
    if (order)
        return order;
    return first->rank != second->rank ? first->rank - second->rank : first->item - second->item;
}

void facts_sort_spellings(struct facts *facts)
{
    if (facts->spellings.count)
        qsort(facts->spellings.at, (size_t)facts->spellings.count, sizeof *facts->spellings.at,
              compare_spellings);
}

static int32_t item_by_key(const struct facts *facts, int32_t kinds, const char *key)
{
    const struct item_spelling *spellings = facts->spellings.at;
    int32_t low = 0;
    int32_t high = facts->spellings.count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (strcmp(spellings[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < facts->spellings.count && strcmp(spellings[low].key, key) == 0; low++) {
        if (facts->items[spellings[low].item].kind & kinds)
            return spellings[low].item;
    }
    return NONE;
}

/* Tries "zealots", "nexuses", "hatcheries" and "carapace 2". Changes `key`. */
static int32_t item_by_inflected_key(const struct facts *facts, int32_t kinds, char *key)
{
    static const char *const plurals[][2] = {{"s", ""}, {"es", ""}, {"ies", "y"}};
    size_t length = strlen(key);
    if (length && key[length - 1] >= '1' && key[length - 1] <= '9') {
        int32_t level = key[length - 1] - '0';
        key[length - 1] = '\0';
        return facts_level(facts, item_by_key(facts, kinds & BWKB_UPGRADE, key), level);
    }
    for (int32_t i = 0; i < COUNT_OF(plurals); i++) {
        size_t ending = strlen(plurals[i][0]);
        if (length <= ending || strcmp(key + length - ending, plurals[i][0]) != 0)
            continue;
        char singular[TEXT_KEY_SIZE] = "";
        memcpy(singular, key, length - ending);
        singular[length - ending] = plurals[i][1][0];
        int32_t item = item_by_key(facts, kinds, singular);
        if (item != NONE)
            return item;
    }
    return NONE;
}

static const char *kinds_in_words(int32_t kinds)
{
    static const char *const words[] = {[BWKB_UNIT] = "unit type",
                                        [BWKB_TECH] = "tech",
                                        [BWKB_UPGRADE] = "upgrade",
                                        [BWKB_BULLET] = "bullet",
                                        [BWKB_WEAPON] = "weapon"};
    return kinds > 0 && kinds < COUNT_OF(words) && words[kinds] ? words[kinds] : "name";
}

static const char *kinds_with_article(int32_t kinds)
{
    static const char *const words[] = {[BWKB_UNIT] = "a unit type",
                                        [BWKB_TECH] = "a tech",
                                        [BWKB_UPGRADE] = "an upgrade",
                                        [BWKB_TECH | BWKB_UPGRADE] = "a tech or an upgrade",
                                        [BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE] =
                                            "a unit type, a tech or an upgrade",
                                        [BWKB_BULLET] = "a bullet",
                                        [BWKB_WEAPON] = "a weapon"};
    return kinds > 0 && kinds < COUNT_OF(words) && words[kinds] ? words[kinds] : "what fits here";
}

int32_t facts_find(int32_t *item, const struct facts *facts, int32_t kinds, const char *name,
                   struct error *error)
{
    char key[TEXT_KEY_SIZE];
    text_key(key, name);
    int32_t other_kind = NONE;
    int32_t found = item_by_key(facts, kinds, key);
    if (found == NONE) {
        other_kind = item_by_key(facts, BWKB_ANY_KIND, key);
        found = item_by_inflected_key(facts, kinds, key);
    }
    if (found != NONE) {
        *item = found;
        return BWKB_OK;
    }
    if (other_kind != NONE)
        return FAIL(error, BWKB_ENOTFOUND, "%s is %s, not %s", facts->items[other_kind].name,
                    kinds_with_article(facts->items[other_kind].kind), kinds_with_article(kinds));
    struct suggestion suggestion = {.typed = name};
    for (int32_t i = 0; i < facts->spellings.count; i++) {
        const struct item *candidate = &facts->items[facts->spellings.at[i].item];
        if ((candidate->kind & kinds) && !item_is(candidate, TRAIT_CAMPAIGN))
            suggestion_offer(&suggestion, facts->spellings.at[i].key, candidate->name);
    }
    return FAIL(error, BWKB_ENOTFOUND, "unknown %s \"%.80s\"%s", kinds_in_words(kinds), name,
                suggestion_phrase(&suggestion));
}

int32_t facts_node_item(int32_t *item, const struct facts *facts, int32_t kinds,
                        const struct node *node, struct error *error)
{
    if (!node)
        return BWKB_OK;
    TRY(node_expect(node, NODE_TEXT, error));
    if (facts_find(item, facts, kinds, node->text, error) != BWKB_OK)
        return NODE_FAIL(error, node, "%s", error->message);
    return BWKB_OK;
}

int32_t facts_node_items(struct item_list *list, struct arena *arena, const struct facts *facts,
                         int32_t kinds, const struct node *node, struct error *error)
{
    int32_t count = node_length(node);
    int32_t *items = arena_alloc(arena, (size_t)count, sizeof *items);
    if (!items)
        return FAIL_MEMORY(error);
    for (int32_t i = 0; i < count; i++)
        TRY(facts_node_item(&items[i], facts, kinds, node_at(node, i), error));
    *list = (struct item_list){items, count};
    return BWKB_OK;
}

int32_t facts_node_frame(int32_t *out, const struct facts *facts, const struct node *node,
                         struct error *error)
{
    if (node && !text_to_frame(out, node->text, facts->frames_per_minute))
        return NODE_FAIL(error, node, "expected a time in frames or as m:ss, not \"%.80s\"",
                         node->text);
    return BWKB_OK;
}

const char *facts_race_name(const struct facts *facts, int32_t race)
{
    if (facts_is_race(facts, race))
        return facts->races[race].name;
    if (race == BWKB_RANDOM)
        return "Random";
    return race == BWKB_NO_RACE ? "None" : "Unknown";
}

int32_t facts_find_race(int32_t *race, const struct facts *facts, const char *name,
                        struct error *error)
{
    char key[TEXT_KEY_SIZE];
    text_key(key, name);
    struct suggestion suggestion = {.typed = name};
    for (int32_t id = 0; id <= BWKB_UNKNOWN_RACE; id++) {
        if (id < FACTS_RACES && !facts_is_race(facts, id))
            continue;
        char known[TEXT_KEY_SIZE];
        text_key(known, facts_race_name(facts, id));
        if (strcmp(key, known) == 0 || (*key && key[0] == known[0] && !key[1])) {
            *race = id;
            return BWKB_OK;
        }
    }
    for (int32_t id = 0; id <= BWKB_UNKNOWN_RACE; id++)
        suggestion_offer(&suggestion, facts_race_name(facts, id), facts_race_name(facts, id));
    return FAIL(error, BWKB_ENOTFOUND, "unknown race \"%.80s\"%s", name,
                suggestion_phrase(&suggestion));
}

int32_t facts_node_race(int32_t *race, const struct facts *facts, const struct node *node,
                        struct error *error)
{
    TRY(node_expect(node, NODE_TEXT, error));
    if (facts_find_race(race, facts, node->text, error) != BWKB_OK || !facts_is_race(facts, *race))
        return NODE_FAIL(error, node, "no race is called '%s'", node->text);
    return BWKB_OK;
}
