#include "store/viewpoint.h"

#include <string.h>

#include "memory/journal.h"
#include "store/terrain.h"

int32_t viewpoint_add(int64_t *out, struct store *store, const struct added_report *added,
                      const bwkb_report *report, int32_t side)
{
    TRY(sql_run(&store->sql, "viewpoint/add",
                SQL_WITH(sql_int("report", added->row), sql_int("side", side ^ added->turned),
                         sql_int("orders", (report->flags & BWKB_GAME_ORDERS) != 0),
                         sql_int("self_race", report->race[side]),
                         sql_int("recency", added->recency))));
    *out = sqlite3_last_insert_rowid(store->sql.db);
    return BWKB_OK;
}

static int32_t insert_event(struct sql *sql, int64_t viewpoint, int32_t number, const bwkb_event *e)
{
    struct sql_value value =
        sql_real("value", e->value, e->value < 0 && e->what != BWKB_EVENT_VALUE);
    if (e->what >= BWKB_EVENT_CHOICE && e->what <= BWKB_EVENT_LABEL)
        return sql_run(sql, "viewpoint/add_decision",
                       SQL_WITH(sql_int("viewpoint", viewpoint), sql_int("number", number),
                                sql_int("what", e->what), sql_int("frame", e->frame),
                                sql_text("name", e->name), value,
                                sql_optional("used_at", e->amount), sql_text("option", e->option),
                                sql_text("options", e->options)));
    return sql_run(sql, "viewpoint/add_event",
                   SQL_WITH(sql_int("viewpoint", viewpoint), sql_int("number", number),
                            sql_int("what", e->what), sql_int("frame", e->frame),
                            sql_optional("id", e->id), sql_optional("kind", e->kind),
                            sql_optional("type", e->type), sql_optional("x", e->x),
                            sql_optional("y", e->y), sql_optional("hp", e->hp),
                            sql_optional("shields", e->shields), sql_optional("energy", e->energy),
                            sql_optional("cooldown", e->cooldown),
                            sql_optional("amount", e->amount), sql_optional("extra", e->extra),
                            sql_int("flags", e->flags), sql_text("name", e->name), value));
}

int32_t viewpoint_add_events(struct store *store, int64_t viewpoint, const bwkb_event *events,
                             int32_t count)
{
    int32_t number = 0;
    for (int32_t i = 0; i < count; i++) {
        if (events[i].what != BWKB_EVENT_TERRAIN)
            TRY(insert_event(&store->sql, viewpoint, number++, &events[i]));
    }
    return terrain_save(store, viewpoint, events, count);
}

int32_t viewpoint_find(struct found_viewpoint *out, struct store *store, int64_t report,
                       int32_t side)
{
    struct rows rows = sql_query(&store->sql, "viewpoint/find",
                                 SQL_WITH(sql_int("report", report), sql_int("side", side)));
    *out = (struct found_viewpoint){.id = BWKB_UNSET};
    if (rows_next(&rows)) {
        out->id = rows_long(&rows);
        out->detail = (enum detail)clamp32(rows_int(&rows), KEEP_ALL, KEEP_CHOICES);
    }
    return rows_end(&rows);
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

/* Puts the terrain before the other events of its frame. */
static bool insert_terrain_events(struct event_list *list, const struct stored_terrain *terrain)
{
    int32_t rows = 0;
    for (int32_t y = 0; y < MAP_MAX_TILES; y++)
        rows += terrain->rows.at[y] != NULL;
    if (!ARRAY_RESERVE(list->events, list->events.count + rows))
        return false;
    bwkb_event *place = list->events.at;
    const bwkb_event *end = place + list->events.count;
    while (place < end && place->frame < terrain->frame)
        place++;
    memmove(place + rows, place, (size_t)(end - place) * sizeof *place);
    for (int32_t y = 0; y < MAP_MAX_TILES; y++) {
        if (terrain->rows.at[y])
            *place++ = terrain_row_event(terrain, y);
    }
    list->events.count += rows;
    return true;
}

int32_t viewpoint_read_events(struct event_list *out, struct store *store, int64_t viewpoint,
                              struct arena *arena)
{
    struct rows rows =
        sql_query(&store->sql, "viewpoint/events", SQL_WITH(sql_int("viewpoint", viewpoint)));
    bwkb_event *event = NULL;
    out->events.count = 0;
    while (rows_next(&rows) && (event = ROWS_ADD(out->events, &rows)))
        *event = read_event_columns(&rows, arena);
    TRY(rows_end(&rows));
    struct stored_terrain terrain;
    TRY(terrain_of_viewpoint(&terrain, store, viewpoint, arena));
    bool done = terrain.id == BWKB_UNSET || insert_terrain_events(out, &terrain);
    return done ? BWKB_OK : FAIL_MEMORY(store->sql.error);
}
