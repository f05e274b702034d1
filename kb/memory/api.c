#include "memory/api.h"

void bwkb_unit_init(bwkb_unit *out, uint32_t size)
{
    static const bwkb_unit defaults = {.id = BWKB_UNSET, .type = BWKB_UNSET};
    SIZED_INIT(out, size, defaults);
}

bwkb_unit describe_unit(const struct memory *memory, int32_t slot, int32_t frame)
{
    const struct unit *unit = &memory->units.at[slot];
    struct vitals vitals = unit_vitals(memory, unit, frame);
    return (bwkb_unit){
        .size = sizeof(bwkb_unit),
        .id = unit->id,
        .type = memory->facts->items[unit->type].id,
        .presence = BWKB_VISIBLE + (int32_t)unit->presence,
        .enemy = unit_is_enemy(memory, unit),
        .captured = unit->captured,
        .first_seen = unit->first_seen,
        .last_seen = unit->last_seen,
        .x = unit->x,
        .y = unit->y,
        .hp = unit->hp,
        .shields = unit->shields,
        .energy = unit->energy,
        .resources = unit->resources,
        .flags = unit->flags,
        .hp_now = vitals.hp,
        .shields_now = vitals.shields,
        .energy_now = vitals.energy,
        .finish_frame = unit_finish_frame(memory, unit),
        .reach = unit_reach(memory, unit, frame, frame),
        .confidence = unit_confidence(memory, unit, frame),
        .crew = unit->crew,
    };
}

int32_t bwkb_unit_count(const bwkb_game *game)
{
    return game ? game->memory->units.count : 0;
}

static int32_t write_unit(bwkb_unit *out, bwkb_game *game, int32_t slot)
{
    TRY(api_check_handle(game, sized_valid(out)));
    if (slot < 0 || slot >= game->memory->units.count)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no such unit");
    bwkb_unit unit = describe_unit(game->memory, slot, game->frame);
    SIZED_WRITE(out, unit);
    return BWKB_OK;
}

int32_t bwkb_unit_at(bwkb_unit *out, bwkb_game *game, int32_t index)
{
    return write_unit(out, game, index);
}

int32_t bwkb_unit_get(bwkb_unit *out, bwkb_game *game, int32_t id)
{
    return write_unit(out, game, game ? memory_find(game->memory, id) : NONE);
}
