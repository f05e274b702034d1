#include "store/derived.h"

#include "store/fact_tables.h"
#include "store/viewpoint.h"

static struct sql_value sql_frame(const char *name, int32_t frame)
{
    return sql_optional(name, frame == BWKB_NEVER ? BWKB_UNSET : frame);
}

int32_t derived_clear(struct derived_rows to)
{
    return sql_run(to.sql, "derived/delete", SQL_WITH(sql_int("viewpoint", to.viewpoint)));
}

int32_t derived_add_unit(struct derived_rows to, int32_t slot, const bwkb_unit *unit)
{
    return sql_run(
        to.sql, "derived/add_unit",
        SQL_WITH(sql_int("viewpoint", to.viewpoint), sql_int("slot", slot), sql_int("id", unit->id),
                 sql_int("item", item_row_id(BWKB_UNIT, unit->type, 1)),
                 sql_int("presence", unit->presence), sql_optional("first_seen", unit->first_seen),
                 sql_optional("last_seen", unit->last_seen), sql_optional("x", unit->x),
                 sql_optional("y", unit->y), sql_optional("hp", unit->hp),
                 sql_optional("shields", unit->shields), sql_optional("energy", unit->energy),
                 sql_optional("resources", unit->resources)));
}

int32_t derived_add_timing(struct derived_rows to, struct derived_timing timing)
{
    const bwkb_known *known = timing.known;
    int32_t seen = known->status == BWKB_ORDERED ? known->started_by : known->first_seen;
    bool first = timing.nth == 1;
    int32_t because =
        first && known->because_kind != BWKB_UNSET
            ? item_row_id(known->because_kind, known->because_type, known->because_level)
            : BWKB_UNSET;
    return sql_run(
        to.sql, "derived/add_timing",
        SQL_WITH(sql_int("viewpoint", to.viewpoint),
                 sql_int("item", item_row_id(known->kind, known->type, known->level)),
                 sql_int("nth", timing.nth), sql_int("started_after", timing.after),
                 sql_int("started_by", timing.by), sql_frame("seen", seen),
                 sql_optional("status", first ? known->status : BWKB_UNSET),
                 sql_optional("link", first ? known->link : BWKB_UNSET),
                 sql_optional("because", because),
                 sql_frame("evidence_frame", first ? known->evidence_frame : BWKB_UNSET)));
}

int32_t derived_add_base(struct derived_rows to, const bwkb_base *base)
{
    return sql_run(
        to.sql, "derived/add_base",
        SQL_WITH(sql_int("viewpoint", to.viewpoint), sql_int("id", base->id), sql_int("x", base->x),
                 sql_int("y", base->y), sql_int("roles", base->roles),
                 sql_optional("taken_at", base->taken_by_frame), sql_optional("owner", base->owner),
                 sql_optional("scouted", base->last_scouted),
                 sql_int("mineral_fields", base->mineral_fields), sql_int("geysers", base->geysers),
                 sql_optional("minerals", base->minerals), sql_optional("gas", base->gas)));
}

int32_t derived_add_build(struct derived_rows to, const bwkb_build *build)
{
    return sql_run(to.sql, "derived/add_slot_answer",
                   SQL_WITH(sql_int("viewpoint", to.viewpoint), sql_int("slot", build->slot),
                            sql_int("rank", build->rank), sql_text("plan", build->name),
                            sql_int("permille", (int64_t)(build->probability * 1000))));
}

int32_t derived_add_verdict(struct derived_rows to, const bwkb_rule *rule,
                            const bwkb_verdict *verdict)
{
    if (rule->kind != BWKB_TACTIC)
        return sql_run(
            to.sql, "derived/add_verdict",
            SQL_WITH(sql_int("viewpoint", to.viewpoint), sql_int("state", verdict->state),
                     sql_text("name", rule->name), sql_int("is_plan", rule->kind == BWKB_PLAN),
                     sql_int("settled", verdict->settled), sql_optional("frame", verdict->since),
                     sql_optional("first_yes", verdict->first_yes),
                     sql_optional("happened_by", verdict->happened_by),
                     sql_text("evidence", verdict->state == BWKB_YES ? verdict->evidence : NULL)));
    if (verdict->first_yes == BWKB_UNSET)
        return BWKB_OK;
    return sql_run(to.sql, "derived/add_tactic",
                   SQL_WITH(sql_int("viewpoint", to.viewpoint), sql_text("tactic", rule->name),
                            sql_int("advised_at", verdict->first_yes),
                            sql_frame("start_at", BWKB_UNSET), sql_frame("ready_by", BWKB_UNSET),
                            sql_text("reason", NULL)));
}

int32_t derived_add_advice(struct derived_rows to, const bwkb_advice *advice)
{
    return sql_run(to.sql, "derived/set_advice",
                   SQL_WITH(sql_int("viewpoint", to.viewpoint), sql_text("tactic", advice->tactic),
                            sql_frame("start_at", advice->start_at),
                            sql_frame("ready_by", advice->ready_by),
                            sql_text("reason", advice->reason)));
}

int32_t derived_finish(struct derived_rows to, const struct derived_totals *totals)
{
    const bwkb_economy *economy = &totals->economy;
    const struct sql_value *values =
        SQL_WITH(sql_int("viewpoint", to.viewpoint), sql_int("enemy_race", totals->enemy_race),
                 sql_optional("watched", totals->watched), sql_int("stamp", totals->stamp),
                 sql_int("thinned", KEEP_ALL), sql_int("own_rules", totals->own_rules),
                 sql_optional("resources", totals->resources),
                 sql_optional("borrowed", totals->borrowed_terrain),
                 sql_optional("minerals_mined", economy->minerals_mined),
                 sql_optional("gas_mined", economy->gas_mined),
                 sql_optional("minerals_spent", economy->minerals_spent),
                 sql_optional("gas_spent", economy->gas_spent));
    TRY(sql_run(to.sql, "derived/set_viewpoint", values));
    if (totals->resources != BWKB_UNSET)
        TRY(sql_run(to.sql, "terrain/set_resources", values));
    return sql_run(to.sql, "derived/summarise", values);
}

int32_t derived_rules(struct name_set *names, bool *own_rules, struct derived_rows of)
{
    const struct sql_value *viewpoint = SQL_WITH(sql_int("viewpoint", of.viewpoint));
    int64_t own = 0;
    TRY(sql_number(&own, of.sql, "derived/had_own_rules", viewpoint));
    *own_rules = own > 0;
    return name_set_add_all(names, sql_query(of.sql, "derived/rules", viewpoint));
}

int32_t derived_count_outdated(int64_t *out, struct store *store, int64_t stamp)
{
    return sql_number(out, &store->sql, "derived/count_outdated",
                      SQL_WITH(sql_int("stamp", stamp)));
}
