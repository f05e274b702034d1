#include "store/fact_tables.h"

static int32_t mirrored_id(const struct facts *facts, int32_t index)
{
    if (index == NONE)
        return BWKB_UNSET;
    const struct item *item = &facts->items[index];
    return item_row_id(item->kind, item->id, item->level);
}

static int32_t mirror_item(struct sql *sql, const struct facts *facts, int32_t index)
{
    const struct item *item = &facts->items[index];
    const struct unit_facts *unit = &item->unit;
    struct sql_value id = sql_int("id", mirrored_id(facts, index));
    TRY(sql_run(sql, "facts/add_item",
                SQL_WITH(id, sql_int("kind", item->kind), sql_int("type", item->id),
                         sql_int("level", max32(item->level, 1)), sql_text("name", item->name),
                         sql_optional("race", item->race), sql_optional("minerals", item->minerals),
                         sql_optional("gas", item->gas), sql_optional("frames", item->frames))));
    if (item->kind == BWKB_WEAPON)
        return sql_run(sql, "facts/set_weapon",
                       SQL_WITH(id, sql_int("damage", item->weapon.damage),
                                sql_int("cooldown", item->weapon.cooldown),
                                sql_int("max_range", item->weapon.max_range)));
    if (item->kind != BWKB_UNIT)
        return BWKB_OK;
    return sql_run(sql, "facts/set_unit",
                   SQL_WITH(id, sql_int("is_building", item_is(item, TRAIT_BUILDING)),
                            sql_int("supply", unit->supply), sql_int("hp", unit->hp),
                            sql_int("shields", unit->shields), sql_int("armor", unit->armor),
                            sql_int("sight", unit->sight),
                            sql_optional("ground_weapon", mirrored_id(facts, unit->ground_weapon)),
                            sql_optional("air_weapon", mirrored_id(facts, unit->air_weapon))));
}

static int32_t mirror_need(struct sql *sql, const struct facts *facts, int32_t item, int32_t need,
                           bool is_maker)
{
    if (need == NONE)
        return BWKB_OK;
    return sql_run(sql, "facts/add_need",
                   SQL_WITH(sql_int("item", mirrored_id(facts, item)),
                            sql_int("needs", mirrored_id(facts, need)),
                            sql_int("is_maker", is_maker)));
}

static int32_t mirror_needs(struct sql *sql, const struct facts *facts, int32_t index)
{
    const struct item *item = &facts->items[index];
    TRY(mirror_need(sql, facts, index, item->maker, true));
    for (int32_t i = 0; i < item->needs.count; i++)
        TRY(mirror_need(sql, facts, index, item->needs.at[i], false));
    return mirror_need(sql, facts, index, item->level > 1 ? index - 1 : NONE, false);
}

int32_t fact_tables_update(struct sql *sql, const struct facts *facts)
{
    int64_t hash = (int64_t)(facts->hash >> 1);
    const struct sql_value *setting = SQL_WITH(sql_text("name", "facts"), sql_int("value", hash));
    int64_t mirrored = 0;
    TRY(sql_number(&mirrored, sql, "database/setting", setting));
    if (mirrored == hash)
        return BWKB_OK;
    TRY(sql_run(sql, "facts/clear", NULL));
    for (int32_t race = 0; race <= BWKB_RANDOM; race++) {
        if (facts_is_race(facts, race) || race == BWKB_RANDOM)
            TRY(sql_run(
                sql, "facts/add_race",
                SQL_WITH(sql_int("id", race), sql_text("name", facts_race_name(facts, race)))));
    }
    for (int32_t i = 0; i < facts->count; i++)
        TRY(mirror_item(sql, facts, i));
    for (int32_t i = 0; i < facts->tree_count; i++)
        TRY(mirror_needs(sql, facts, i));
    return sql_run(sql, "database/set", setting);
}
