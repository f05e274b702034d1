#include "importers/tournament/basil.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void basil_key(bwkb_report *report, char key[OFFICIAL_KEY_BYTES], const char *hash)
{
    /* The hash has only 32 bits, but the players and the map are part of a game's identity. */
    snprintf(key, OFFICIAL_KEY_BYTES, "%.40s %s", hash + (strncmp(hash, "CTR_", 4) == 0 ? 4 : 0),
             map_stem(report->map).text);
    report->format = "basil";
    report->key = key;
}

bool basil_hex_time(struct moment *out, const char *text, int32_t unit)
{
    size_t digits = text ? strspn(text, "0123456789abcdefABCDEF") : 0;
    if (digits == 0 || digits > 8 || text[digits])
        return false;
    int64_t time = strtoll(text, NULL, 16) * unit;
    *out = (struct moment){.time = time, .error = unit, .written = time};
    return time > 0;
}

json_t *basil_item(const json_t *list, int32_t index, int32_t first)
{
    return index >= first ? json_array_get(list, (size_t)(index - first)) : NULL;
}
