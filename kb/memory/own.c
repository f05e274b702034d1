#include "memory/own.h"

#include <sqlite3.h>

#include "base/text.h"

static bool replace_own_count(struct own *own, int32_t item, int32_t done, int32_t under_way)
{
    struct own_count *count = &own->counts[item];
    if (count->done == done && count->under_way == under_way)
        return false;
    *count = (struct own_count){done, under_way};
    own->changes++;
    return true;
}

bool own_set_count(struct own *own, const struct facts *facts, int32_t item, int32_t done,
                   int32_t under_way)
{
    if (facts->items[item].kind == BWKB_UNIT)
        return replace_own_count(own, item, done, under_way);
    bool changed = false;
    for (int32_t below = 0; below < facts->items[item].max_level; below++)
        changed |= replace_own_count(own, item + below, below < done, below == done && under_way);
    return changed;
}

int32_t own_find_value(const struct own *own, const char *name)
{
    for (int32_t i = 0; i < own->value_count; i++) {
        if (sqlite3_stricmp(own->values[i].name, name) == 0)
            return i;
    }
    return NONE;
}

bool own_set_value(struct own *own, const char *name, double value)
{
    int32_t index = own_find_value(own, name);
    if (index == NONE)
        index = own->value_count++;
    else if (own->values[index].value == value)
        return false;
    own->values[index] = (struct own_value){name, value};
    own->changes++;
    return true;
}
