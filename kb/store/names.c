#include "store/names.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static int32_t *name_slot(const struct name_set *set, const char *text)
{
    uint32_t mask = (uint32_t)set->slots.count - 1;
    uint32_t at = (uint32_t)XXH3_64bits(text, strlen(text)) & mask;
    while (set->slots.at[at] && strcmp(set->texts.at[set->slots.at[at] - 1], text) != 0)
        at = (at + 1) & mask;
    return &set->slots.at[at];
}

static bool grow_name_slots(struct name_set *set)
{
    int32_t count = max32(2 * set->slots.count, 64);
    if (!ARRAY_RESERVE(set->slots, count))
        return false;
    set->slots.count = count;
    memset(set->slots.at, 0, (size_t)count * sizeof *set->slots.at);
    for (int32_t i = 0; i < set->texts.count; i++)
        *name_slot(set, set->texts.at[i]) = i + 1;
    return true;
}

int32_t name_set_add(struct name_set *set, const char *text)
{
    if (2 * set->texts.count >= set->slots.count && !grow_name_slots(set))
        return NONE;
    int32_t *slot = name_slot(set, text);
    if (!*slot) {
        const char *copy = arena_copy(&set->arena, text);
        if (!copy || !ARRAY_RESERVE(set->texts, set->texts.count + 1))
            return NONE;
        set->texts.at[set->texts.count++] = copy;
        *slot = set->texts.count;
    }
    return *slot - 1;
}

bool name_set_has(const struct name_set *set, const char *text)
{
    return text && set->slots.count > 0 && *name_slot(set, text);
}

int32_t name_set_add_all(struct name_set *set, struct rows rows)
{
    while (rows_next(&rows)) {
        const char *text = rows_text(&rows);
        if (text && name_set_add(set, text) == NONE)
            rows.status = FAIL_MEMORY(rows.sql->error);
    }
    return rows_end(&rows);
}

void name_set_free(struct name_set *set)
{
    free((void *)set->texts.at);
    free(set->slots.at);
    arena_free(&set->arena);
    memset(set, 0, sizeof *set);
}

static bool is_map_digit(char c)
{
    return c >= '0' && c <= '9';
}

void map_key_of(char key[TEXT_KEY_SIZE], const char *map)
{
    for (const char *c = map; *c; c++) {
        if ((*c == '/' || *c == '\\') && c[1])
            map = c + 1;
    }
    /* Ladders put a tag before the name, as in "| iCCup | Python". */
    const char *tag_end = map[0] == '|' ? strchr(map + 1, '|') : NULL;
    if (tag_end && tag_end[1])
        map = tag_end + 1 + strspn(tag_end + 1, " ");
    if (map[0] == '(' && is_map_digit(map[1]) && map[2] == ')')
        map += 3;
    char bare[4 * TEXT_KEY_SIZE] = {0};
    size_t length = strlen(map);
    if (length > 4 && (sqlite3_stricmp(map + length - 4, ".scx") == 0 ||
                       sqlite3_stricmp(map + length - 4, ".scm") == 0))
        length -= 4;
    length = length < sizeof bare ? length : sizeof bare - 1;
    memcpy(bare, map, length);
    /* A version such as "1.1" ends the name. Other numbers may tell two maps apart. */
    for (size_t i = 2; i + 1 < length; i++) {
        if (bare[i] == '.' && is_map_digit(bare[i - 1]) && is_map_digit(bare[i + 1]))
            bare[i - 1] = '\0';
    }
    text_key(key, bare);
}
