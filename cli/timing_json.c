#include "cli/timing_json.h"

#include <math.h>

#include "cli/output.h"

void json_add_timing(json_t *row, const bwkb_timing *timing)
{
    json_object_update_new(
        row, json_pack("{si si so so so so}", "games", timing->games, "seen", timing->seen,
                       "probability", timing->games ? json_real(timing->probability) : json_null(),
                       "median", json_optional(timing->median), "low", json_optional(timing->low),
                       "high", json_optional(timing->high)));
}

static double rank_of(const json_t *row, const char *key, bool largest_first)
{
    const json_t *value = json_object_get(row, key);
    if (!json_is_number(value))
        return HUGE_VAL;
    return largest_first ? -json_number_value(value) : json_number_value(value);
}

void json_sort_by(json_t *rows, const char *key, bool largest_first)
{
    for (size_t i = 1; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        double rank = rank_of(row, key, largest_first);
        size_t place = i;
        while (place > 0 && rank_of(json_array_get(rows, place - 1), key, largest_first) > rank)
            place--;
        json_array_insert(rows, place, row);
        json_array_remove(rows, i + 1);
    }
}
