#include "store/terrain.h"

#include <stdlib.h>
#include <xxhash.h>

#include "memory/journal.h"

struct packed_terrain {
    const unsigned char *bytes;
    size_t length;
};

static int64_t packed_terrain_id(struct packed_terrain packed)
{
    return (int64_t)(XXH3_64bits(packed.bytes, packed.length) >> 1);
}

static int32_t insert_terrain(struct store *store, struct packed_terrain packed)
{
    return sql_run(&store->sql, "terrain/add",
                   SQL_WITH(sql_int("terrain", packed_terrain_id(packed)),
                            sql_blob("tiles", packed.bytes, (int)packed.length)));
}

int32_t terrain_save(struct store *store, int64_t viewpoint, const bwkb_event *events,
                     int32_t count)
{
    struct stored_terrain terrain = {0};
    for (int32_t i = 0; i < count; i++) {
        if (events[i].what == BWKB_EVENT_TERRAIN) {
            terrain.frame = events[i].frame; /* It counts only from its last row on. */
            terrain.rows.width = events[i].amount;
            terrain.rows.at[events[i].id] = events[i].tiles;
        }
    }
    if (!terrain.rows.width)
        return BWKB_OK;
    unsigned char *bytes = malloc(tiles_packed_limit(terrain.rows.width));
    if (!bytes)
        return FAIL_MEMORY(store->sql.error);
    struct packed_terrain packed = {bytes, tiles_pack(bytes, &terrain.rows)};
    terrain.id = packed_terrain_id(packed);
    int32_t status = insert_terrain(store, packed);
    free(bytes);
    TRY(status);
    return sql_run(&store->sql, "terrain/link",
                   SQL_WITH(sql_int("viewpoint", viewpoint), sql_int("terrain", terrain.id),
                            sql_int("frame", terrain.frame), sql_optional("resources", BWKB_UNSET),
                            sql_optional("borrowed", BWKB_UNSET)));
}

/* Reads the next row's id and tiles, and gives false unless there is one and they agree. */
static bool next_packed_terrain(struct packed_terrain *out, struct rows *rows)
{
    if (!rows_next(rows))
        return false;
    int64_t id = rows_long(rows);
    out->bytes = rows_blob(&out->length, rows);
    if (rows->status == BWKB_OK && id != packed_terrain_id(*out))
        rows->status = sql_check(rows->sql, SQLITE_CORRUPT);
    return rows->status == BWKB_OK;
}

static struct rows query_terrain(struct store *store, int64_t viewpoint)
{
    return sql_query(&store->sql, "terrain/of_viewpoint",
                     SQL_WITH(sql_int("viewpoint", viewpoint)));
}

int32_t terrain_copy(struct store *store, struct store *other, int64_t viewpoint)
{
    struct rows rows = query_terrain(other, viewpoint);
    struct packed_terrain packed;
    if (next_packed_terrain(&packed, &rows))
        rows.status = insert_terrain(store, packed);
    return rows_end(&rows);
}

static int32_t read_terrain(struct stored_terrain *out, struct rows rows, struct arena *arena)
{
    struct packed_terrain packed;
    *out = (struct stored_terrain){.id = BWKB_UNSET};
    if (next_packed_terrain(&packed, &rows)) {
        out->id = packed_terrain_id(packed);
        out->frame = rows_int(&rows);
        int32_t status = tiles_unpack(&out->rows, packed.bytes, packed.length, arena);
        if (status != BWKB_OK)
            rows.status =
                sql_check(rows.sql, status == BWKB_ENOMEM ? SQLITE_NOMEM : SQLITE_CORRUPT);
    }
    return rows_end(&rows);
}

int32_t terrain_of_viewpoint(struct stored_terrain *out, struct store *store, int64_t viewpoint,
                             struct arena *arena)
{
    return read_terrain(out, query_terrain(store, viewpoint), arena);
}

int32_t terrain_to_borrow(struct stored_terrain *out, struct store *store, int64_t resources,
                          struct arena *arena)
{
    return read_terrain(
        out, sql_query(&store->sql, "terrain/to_borrow", SQL_WITH(sql_int("resources", resources))),
        arena);
}

bwkb_event terrain_row_event(const struct stored_terrain *terrain, int32_t y)
{
    bwkb_event event = event_defaults(BWKB_EVENT_TERRAIN, terrain->frame);
    event.id = y;
    event.amount = terrain->rows.width;
    event.tiles = terrain->rows.at[y];
    return event;
}

int64_t hash_of_resources(const struct facts *facts, int32_t width, int32_t height,
                          const bwkb_event *events, int32_t count)
{
    unsigned char taken[MAP_MAX_TILES][MAP_MAX_TILES / 8] = {{0}};
    bool has_resources = false;
    for (const bwkb_event *event = events; count-- > 0 && event->frame == 0; event++) {
        if (event->what != BWKB_EVENT_SEE || event->x == BWKB_UNSET ||
            !item_is(&facts->items[facts_item(facts, BWKB_UNIT, event->type)],
                     TRAIT_RESOURCE_CONTAINER))
            continue;
        int32_t x = clamp32(event->x / TILE_PIXELS, 0, MAP_MAX_TILES - 1);
        int32_t y = clamp32(event->y / TILE_PIXELS, 0, MAP_MAX_TILES - 1);
        taken[y][x / 8] |= (unsigned char)(1 << x % 8);
        has_resources = true;
    }
    if (!has_resources || width < 1 || height < 1)
        return BWKB_UNSET;
    return (int64_t)(XXH3_64bits_withSeed(taken, sizeof taken,
                                          (uint64_t)width << 32 | (uint64_t)height) >>
                     1);
}
