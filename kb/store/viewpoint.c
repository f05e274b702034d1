#include "store/viewpoint.h"

#include "memory/journal.h"
#include "store/tables.h"

int32_t viewpoint_add(int64_t *out, struct store *store, const struct added_report *added,
                      const bwkb_report *report, int32_t side)
{
    TRY(sql_run(&store->sql,
                "INSERT INTO viewpoint (report, side, game, game_side, orders, self_race, recency, "
                "tag) SELECT ?1, ?2, ?1, ?2, ?3, ?4, ?5, printf('%s%06x%d', "
                "lower(hex(substr(hash, 1, 8))), digest % 16777216, ?2) FROM report WHERE id = ?1",
                "liiil", added->row, side ^ added->turned,
                (int32_t)((report->flags & BWKB_GAME_ORDERS) != 0), report->race[side],
                added->recency));
    *out = sqlite3_last_insert_rowid(store->sql.db);
    return BWKB_OK;
}

static int32_t insert_event(struct sql *sql, int64_t viewpoint, int32_t number, const bwkb_event *e)
{
    if (e->what >= BWKB_EVENT_CHOICE)
        return sql_run(sql, "INSERT INTO decision VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", "liiitDItt",
                       viewpoint, number, e->what, e->frame, e->name, e->value, e->amount,
                       e->option, e->options);
    return sql_run(
        sql, "INSERT INTO event VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        e->what == BWKB_EVENT_VALUE ? "liiiIIIIIIIIIIIitd" : "liiiIIIIIIIIIIIitD", viewpoint,
        number, e->what, e->frame, e->id, e->kind, e->type, e->x, e->y, e->hp, e->shields,
        e->energy, e->cooldown, e->amount, e->extra, (int32_t)e->flags, e->name, e->value);
}

int32_t viewpoint_add_events(struct store *store, int64_t viewpoint, const bwkb_event *events,
                             int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        TRY(insert_event(&store->sql, viewpoint, i, &events[i]));
    return BWKB_OK;
}

static bwkb_event read_event_columns(struct rows *rows, struct arena *arena)
{
    bwkb_event event = event_defaults(BWKB_UNSET, BWKB_UNSET);
    int32_t *const numbers[] = {&event.what,    &event.frame,  &event.id,       &event.kind,
                                &event.type,    &event.x,      &event.y,        &event.hp,
                                &event.shields, &event.energy, &event.cooldown, &event.amount,
                                &event.extra};
    for (int32_t i = 0; i < COUNT_OF(numbers); i++)
        *numbers[i] = rows_int(rows);
    event.flags = (uint32_t)rows_int(rows);
    event.name = rows_copy(rows, arena);
    event.value = rows_real(rows);
    event.option = rows_copy(rows, arena);
    event.options = rows_copy(rows, arena);
    return event;
}

int32_t viewpoint_read_events(struct reading *out, struct store *store, int64_t viewpoint,
                              int32_t side)
{
    struct rows rows = sql_query(
        &store->sql,
        "SELECT what, frame, id, kind, type, x, y, hp, shields, energy, cooldown, amount, extra, "
        "flags, name, value, NULL, NULL, number FROM event WHERE viewpoint = ?1 UNION ALL "
        "SELECT what, frame, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, used_at, NULL, "
        "0, name, value, option, options, number FROM decision WHERE viewpoint = ?1 "
        "ORDER BY number",
        "l", viewpoint);
    out->events[side].count = 0;
    while (rows_next(&rows)) {
        bwkb_event *event = ARRAY_ADD(out->events[side]);
        if (event)
            *event = read_event_columns(&rows, &out->arena);
        else
            rows.status = FAIL_MEMORY(store->sql.error);
    }
    out->report.events[side] = out->events[side].at;
    out->report.event_count[side] = out->events[side].count;
    return rows_end(&rows);
}

int32_t viewpoint_start_deriving(struct store *store, int64_t viewpoint,
                                 struct viewpoint_summary summary)
{
    static const char *const deletions[] = {
        "DELETE FROM unit WHERE viewpoint = ?",    "DELETE FROM timing WHERE viewpoint = ?",
        "DELETE FROM verdict WHERE viewpoint = ?", "DELETE FROM counsel WHERE viewpoint = ?",
        "DELETE FROM base WHERE viewpoint = ?",    "DELETE FROM sketch WHERE viewpoint = ?"};
    for (int32_t i = 0; i < COUNT_OF(deletions); i++)
        TRY(sql_run(&store->sql, deletions[i], "l", viewpoint));
    return sql_run(
        &store->sql,
        "UPDATE viewpoint SET enemy_race = ?, watched = ?, stamp = ?, minerals_mined = ?, "
        "gas_mined = ?, minerals_spent = ?, gas_spent = ? WHERE id = ?",
        "iIlIIIIl", summary.enemy_race, summary.watched, summary.stamp,
        summary.economy.minerals_mined, summary.economy.gas_mined, summary.economy.minerals_spent,
        summary.economy.gas_spent, viewpoint);
}

static int32_t unless_never(int32_t frame)
{
    return frame == BWKB_NEVER ? BWKB_UNSET : frame;
}

int32_t viewpoint_add_unit(struct store *store, int64_t viewpoint, int32_t slot,
                           const bwkb_unit *unit)
{
    return sql_run(&store->sql, "INSERT INTO unit VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   "liiiiIIIIIIII", viewpoint, slot, unit->id,
                   item_row_id(BWKB_UNIT, unit->type, 1), unit->presence, unit->first_seen,
                   unit->last_seen, unit->x, unit->y, unit->hp, unit->shields, unit->energy,
                   unit->resources);
}

int32_t viewpoint_add_timing(struct store *store, int64_t viewpoint, struct viewpoint_timing timing)
{
    const bwkb_known *known = timing.known;
    int32_t seen = known->status == BWKB_ORDERED ? known->started_by : known->first_seen;
    bool first = timing.nth == 1;
    int32_t because =
        first && known->because_kind != BWKB_UNSET
            ? item_row_id(known->because_kind, known->because_type, known->because_level)
            : BWKB_UNSET;
    return sql_run(&store->sql, "INSERT INTO timing VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   "liiiiIIIII", viewpoint, item_row_id(known->kind, known->type, known->level),
                   timing.nth, timing.after, timing.by, unless_never(seen),
                   first ? known->status : BWKB_UNSET, first ? known->link : BWKB_UNSET, because,
                   first ? unless_never(known->evidence_frame) : BWKB_UNSET);
}

int32_t viewpoint_add_base(struct store *store, int64_t viewpoint, const bwkb_base *base)
{
    return sql_run(&store->sql, "INSERT INTO base VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   "liiiiIIIiiII", viewpoint, base->id, base->x, base->y, (int32_t)base->roles,
                   base->taken_by_frame, base->owner, base->last_scouted, base->mineral_fields,
                   base->geysers, base->minerals, base->gas);
}

int32_t viewpoint_add_verdict(struct store *store, int64_t viewpoint, const bwkb_rule *rule,
                              const bwkb_verdict *verdict)
{
    if (rule->kind != BWKB_TACTIC)
        return sql_run(&store->sql, "INSERT INTO verdict VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       "litiiIIIt", viewpoint, verdict->state, rule->name,
                       (int32_t)(rule->kind == BWKB_PLAN), verdict->settled, verdict->since,
                       verdict->first_yes, verdict->happened_by,
                       verdict->state == BWKB_YES ? verdict->evidence : NULL);
    if (verdict->first_yes == BWKB_UNSET)
        return BWKB_OK;
    return sql_run(&store->sql,
                   "INSERT INTO counsel (viewpoint, tactic, advised_at) VALUES (?, ?, ?)", "lti",
                   viewpoint, rule->name, verdict->first_yes);
}

int32_t viewpoint_add_advice(struct store *store, int64_t viewpoint, const bwkb_advice *advice)
{
    return sql_run(&store->sql,
                   "UPDATE counsel SET start_at = ?, ready_by = ?, reason = ? "
                   "WHERE viewpoint = ? AND tactic = ?",
                   "IItlt", unless_never(advice->start_at), unless_never(advice->ready_by),
                   advice->reason, viewpoint, advice->tactic);
}

int32_t viewpoint_end_deriving(struct store *store, int64_t viewpoint)
{
    return sql_run(&store->sql,
                   "INSERT INTO sketch SELECT ?1, (SELECT group_concat(printf('%d %d %d %d %d', "
                   "item, nth, started_after, started_by, seen + 1), ' ') "
                   "FROM (SELECT * FROM timing WHERE viewpoint = ?1 ORDER BY item, nth)), "
                   "(SELECT group_concat(printf('%d %d %d %d %s', state, is_plan, frame, "
                   "iif(state = 1, coalesce(happened_by, frame), frame), name), char(10)) "
                   "FROM (SELECT * FROM verdict WHERE viewpoint = ?1 AND state < 3 "
                   "ORDER BY state, name))",
                   "l", viewpoint);
}
