#include "cli/army_json.h"

#include <math.h>
#include <stdio.h>

#include "cli/output.h"

static json_t *army_amount(double estimate, double low, double high)
{
    return json_pack("{sf sf sf}", "estimate", estimate, "low", low, "high", high);
}

json_t *json_army(bwkb *kb, bwkb_game *game)
{
    bwkb_army army;
    bwkb_army_type types[BWKB_MAX_ARMY_TYPES];
    int32_t count = 0;
    bwkb_army_init(&army, sizeof army);
    bwkb_army_type_init(types, sizeof *types);
    if (bwkb_army_get(&army, game, BWKB_UNSET) != BWKB_OK ||
        bwkb_army_types(&count, types, BWKB_MAX_ARMY_TYPES, game, BWKB_UNSET) != BWKB_OK)
        return json_null();
    json_t *rows = json_array();
    for (const bwkb_army_type *type = types; type < types + count; type++)
        json_array_append_new(
            rows, json_pack("{ss sf si si si si}", "type", bwkb_name(kb, BWKB_UNIT, type->type),
                            "estimate", type->estimate, "low", type->low, "high", type->high,
                            "at_most", type->at_most, "remembered", type->remembered));
    return json_pack("{so so so si so}", "supply",
                     army_amount(army.supply, army.supply_low, army.supply_high), "value",
                     army_amount(army.value, army.value_low, army.value_high), "workers",
                     army_amount(army.workers, army.workers_low, army.workers_high), "past_games",
                     army.past_games, "types", rows);
}

static double real_in(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static void add_army_row(json_t *rows, const char *name, const json_t *amount)
{
    json_t *row = json_copy((json_t *)amount);
    json_object_set_new(row, "name", json_string(name));
    json_object_set_new(row, "estimate", json_integer(llround(real_in(amount, "estimate"))));
    json_object_set_new(row, "range",
                        json_sprintf("%g to %g", real_in(amount, "low"), real_in(amount, "high")));
    json_array_append_new(rows, row);
}

void print_army(const json_t *army)
{
    static const struct column columns[] = {
        {"what", "name", CELL_TEXT},           {"remembered", "remembered", CELL_NUMBER},
        {"estimate", "estimate", CELL_NUMBER}, {"90% range", "range", CELL_TEXT},
        {"at most", "at_most", CELL_NUMBER},   {0}};
    if (!json_is_object(army))
        return;
    json_t *rows = json_array();
    const json_t *types = json_object_get(army, "types");
    for (size_t i = 0; i < json_array_size(types); i++) {
        const json_t *type = json_array_get(types, i);
        if (real_in(type, "estimate") >= 0.5)
            add_army_row(rows, text_in(type, "type"), type);
    }
    add_army_row(rows, "army supply", json_object_get(army, "supply"));
    add_army_row(rows, "workers", json_object_get(army, "workers"));
    putchar('\n');
    print_heading("What they are likely to have now");
    print_table(rows, columns);
    json_decref(rows);
}
