/* The facts as tables, so that views can show names. */
#include "store/tables.h"

static int32_t mirrored_id(const struct facts *facts, int32_t index)
{
    if (index == NONE)
        return BWKB_UNSET;
    const struct item *item = &facts->items[index];
    return item_row_id(item->kind, item->id, item->level);
}

static int32_t mirror_item(struct store *store, int32_t index)
{
    const struct facts *facts = store->facts;
    const struct item *item = &facts->items[index];
    const struct unit_facts *unit = &item->unit;
    int32_t id = mirrored_id(facts, index);
    TRY(sql_run(&store->sql,
                "INSERT INTO item (id, kind, type, level, name, race, minerals, gas, frames) "
                "VALUES (?1, ?2, ?3, ?1 % 16, ?4, ?5, ?6, ?7, ?8)",
                "iiitIIII", id, item->kind, item->id, item->name, item->race, item->minerals,
                item->gas, item->frames));
    if (item->kind == BWKB_WEAPON)
        return sql_run(
            &store->sql, "UPDATE item SET damage = ?, cooldown = ?, max_range = ? WHERE id = ?",
            "iiii", item->weapon.damage, item->weapon.cooldown, item->weapon.max_range, id);
    if (item->kind != BWKB_UNIT)
        return BWKB_OK;
    return sql_run(&store->sql,
                   "UPDATE item SET is_building = ?, supply = ?, hp = ?, shields = ?, armor = ?, "
                   "sight = ?, ground_weapon = ?, air_weapon = ? WHERE id = ?",
                   "iiiiiiIIi", (int32_t)item_is(item, TRAIT_BUILDING), unit->supply, unit->hp,
                   unit->shields, unit->armor, unit->sight, mirrored_id(facts, unit->ground_weapon),
                   mirrored_id(facts, unit->air_weapon), id);
}

static int32_t mirror_need(struct store *store, int32_t item, int32_t need, int32_t is_maker)
{
    if (need == NONE)
        return BWKB_OK;
    return sql_run(&store->sql, "INSERT OR IGNORE INTO need VALUES (?, ?, ?)", "iii",
                   mirrored_id(store->facts, item), mirrored_id(store->facts, need), is_maker);
}

static int32_t mirror_needs(struct store *store, int32_t index)
{
    const struct item *item = &store->facts->items[index];
    TRY(mirror_need(store, index, item->maker, 1));
    for (int32_t i = 0; i < item->needs.count; i++)
        TRY(mirror_need(store, index, item->needs.at[i], 0));
    return mirror_need(store, index, item->level > 1 ? index - 1 : NONE, 0);
}

int32_t store_mirror_facts(struct store *store)
{
    const struct facts *facts = store->facts;
    struct sql *sql = &store->sql;
    int64_t hash = (int64_t)(facts->hash >> 1);
    int64_t mirrored = hash;
    if (!store->bare)
        TRY(sql_number(&mirrored, sql, "SELECT value FROM setting WHERE name = 'facts'", ""));
    if (mirrored == hash)
        return BWKB_OK;
    TRY(sql_script(sql, "DELETE FROM need; DELETE FROM item; DELETE FROM race"));
    for (int32_t race = 0; race <= BWKB_RANDOM; race++) {
        if (facts_is_race(facts, race) || race == BWKB_RANDOM)
            TRY(sql_run(sql, "INSERT INTO race VALUES (?, ?)", "it", race,
                        facts_race_name(facts, race)));
    }
    for (int32_t i = 0; i < facts->count; i++)
        TRY(mirror_item(store, i));
    for (int32_t i = 0; i < facts->tree_count; i++)
        TRY(mirror_needs(store, i));
    return sql_run(sql, "REPLACE INTO setting VALUES ('facts', ?)", "l", hash);
}
