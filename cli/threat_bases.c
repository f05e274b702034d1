#include "cli/threat_bases.h"

#include <stdbool.h>
#include <string.h>

#include "cli/output.h"

static bool has_role(const json_t *base, const char *role)
{
    const json_t *roles = json_object_get(base, "roles");
    for (size_t i = 0; i < json_array_size(roles); i++) {
        if (strcmp(json_string_value(json_array_get(roles, i)), role) == 0)
            return true;
    }
    return false;
}

const char *kind_of_base(const json_t *map, const json_t *base)
{
    const json_t *bases = json_object_get(map, "bases");
    if (has_role(base, "start") || has_role(base, "our_main") || has_role(base, "enemy_main"))
        return "main";
    for (size_t i = 0; i < json_array_size(bases); i++) {
        if (json_equal(json_object_get(json_array_get(bases, i), "natural"),
                       json_object_get(base, "id")))
            return "natural";
    }
    return has_role(base, "our_natural") || has_role(base, "enemy_natural") ? "natural" : NULL;
}

const char *role_in_words(const json_t *map, const json_t *base)
{
    static const char *const roles[][2] = {{"our_main", "our main"},
                                           {"enemy_main", "enemy main"},
                                           {"our_natural", "our natural"},
                                           {"enemy_natural", "enemy natural"},
                                           {"start", "start"},
                                           {"island", "island"}};
    for (size_t i = 0; i < sizeof roles / sizeof *roles; i++) {
        if (has_role(base, roles[i][0]))
            return roles[i][1];
    }
    return kind_of_base(map, base) ? "natural" : "";
}

void print_bases(const json_t *map)
{
    static const struct column columns[] = {{"base", "id", CELL_NUMBER},
                                            {"x", "x", CELL_NUMBER},
                                            {"y", "y", CELL_NUMBER},
                                            {"role", "role", CELL_TEXT},
                                            {"owner", "owner", CELL_TEXT},
                                            {"natural", "natural", CELL_NUMBER},
                                            {"entrances", "entrances", CELL_TEXT},
                                            {0}};
    json_t *rows = json_deep_copy(json_object_get(map, "bases"));
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *base = json_array_get(rows, i);
        json_t *entrances = json_object_get(base, "entrances");
        json_object_set_new(base, "role", json_string(role_in_words(map, base)));
        for (size_t n = 0; n < json_array_size(entrances); n++) {
            const json_t *at = json_array_get(entrances, n);
            json_array_set_new(entrances, n,
                               json_sprintf("%d wide at (%d, %d)", (int)integer_in(at, "width"),
                                            (int)integer_in(at, "x"), (int)integer_in(at, "y")));
        }
    }
    if (json_array_size(rows))
        print_table(rows, columns);
    json_decref(rows);
}
