#include "threat/turmoil.h"

#include "support/random.h"

int turmoil_below(struct turmoil *turmoil, int bound)
{
    return random_below(&turmoil->random, bound);
}

static int around(struct turmoil *turmoil, int centre, int radius, int side)
{
    return clamp32(centre - radius + turmoil_below(turmoil, 2 * radius + 1), 0, side - 1);
}

void turmoil_place(struct turmoil *turmoil, int32_t *x, int32_t *y)
{
    int spot = turmoil_below(turmoil, COUNT_OF(turmoil->spots));
    int radius = turmoil_below(turmoil, 8) ? 500 : 4000;
    *x = around(turmoil, turmoil->spots[spot].x, radius, turmoil->model.width);
    *y = around(turmoil, turmoil->spots[spot].y, radius, turmoil->model.height);
}

int turmoil_margin(struct turmoil *turmoil)
{
    int kind = turmoil_below(turmoil, 8);
    return kind < 3   ? 0
           : kind < 7 ? turmoil_below(turmoil, 100)
                      : BWKB_MAX_MARGIN - turmoil_below(turmoil, 3);
}

static const struct item *any_item(struct turmoil *turmoil, int kind)
{
    const struct facts *facts = turmoil->model.kb->facts;
    for (;;) {
        const struct item *item = &facts->items[turmoil_below(turmoil, facts->tree_count)];
        bool fights = item_is(item, TRAIT_CAN_ATTACK) || item_is(item, TRAIT_DETECTOR) ||
                      strstr(item->name, "Bunker");
        if (item->kind == kind && !item_is(item, TRAIT_CAMPAIGN) &&
            (kind != BWKB_UNIT || fights || !turmoil_below(turmoil, 10)))
            return item;
    }
}

static uint32_t any_flags(struct turmoil *turmoil, int type)
{
    uint32_t flags = 0;
    for (uint32_t flag = 1; flag <= BWKB_ENSNARED; flag *= 2)
        flags |= turmoil_below(turmoil, 20) ? 0 : flag;
    return type == type_of(turmoil->model.kb, "Zerg_Lurker") ? flags ^ BWKB_BURROWED : flags;
}

static void show_unit(struct turmoil *turmoil, const bwkb_sighting *unit)
{
    bwkb_event event = event_defaults(BWKB_EVENT_SEE, BWKB_UNSET);
    event.id = unit->id;
    event.type = unit->type;
    event.x = unit->x;
    event.y = unit->y;
    event.hp = unit->hp;
    event.energy = unit->energy;
    event.cooldown = unit->cooldown;
    event.amount = unit->resources;
    event.flags = unit->flags;
    bwkb_game *game = turmoil->model.game;
    assert_ok(turmoil->model.kb,
              turmoil->by_events ? bwkb_feed(game, &event) : bwkb_see(game, unit));
}

static void change_unit(struct turmoil *turmoil, bwkb_sighting *unit)
{
    int what = unit->type == BWKB_UNSET ? 0 : turmoil_below(turmoil, 60);
    if (what == 0)
        unit->type = any_item(turmoil, BWKB_UNIT)->id;
    if (what <= 1)
        unit->flags = any_flags(turmoil, unit->type);
    if (what == 0 || what == 2)
        turmoil_place(turmoil, &unit->x, &unit->y);
    if (what == 3)
        unit->energy = turmoil_below(turmoil, 251);
    if (what == 4)
        unit->resources = turmoil_below(turmoil, 3) * 700 - 1;
    if (what > 30) { /* Now and then this takes it off a small map. */
        int step = what > 55 ? 140 : 9;
        unit->x = around(turmoil, unit->x, step, 8192);
        unit->y = around(turmoil, unit->y, step, 8192);
    }
    unit->hp = 1 + turmoil_below(turmoil, 300);
    unit->cooldown = turmoil_below(turmoil, 2) * turmoil_below(turmoil, 40);
    show_unit(turmoil, unit);
}

static void play_unit(struct turmoil *turmoil, bwkb_sighting *unit)
{
    bwkb *kb = turmoil->model.kb;
    bwkb_game *game = turmoil->model.game;
    int what = unit->type == BWKB_UNSET ? 99 : turmoil_below(turmoil, 100);
    bool seldom_seen = unit->id % 4 == 0;
    if (what < (seldom_seen ? 40 : 3))
        assert_ok(kb, bwkb_hide(game, unit->id));
    else if (what == 40)
        assert_ok(kb, bwkb_destroy(game, unit->id));
    else if (what == 41)
        assert_ok(kb, bwkb_vacate(game, unit->id));
    else if (what == 42)
        assert_ok(kb, bwkb_capture(game, unit->id, unit->type, turmoil_below(turmoil, 2)));
    else if (!seldom_seen || what > 90)
        change_unit(turmoil, unit);
}

static void cast_storm(struct turmoil *turmoil, int frame)
{
    struct model *model = &turmoil->model;
    bwkb_item bullet;
    bwkb_item_init(&bullet, sizeof bullet);
    assert_ok(model->kb, bwkb_item_find(&bullet, model->kb, BWKB_BULLET, "Psionic_Storm"));
    /* No two at one place: a bullet that is seen again is the same storm. */
    int32_t x = 0, y = 0;
    turmoil_place(turmoil, &x, &y);
    x = x / MODEL_MAX_STORMS * MODEL_MAX_STORMS + model->storm_count;
    model->storms[model->storm_count++] = (struct model_storm){x, y, frame + 64};
    assert_ok(model->kb, bwkb_see_bullet(model->game, bullet.type, x, y));
}

static void research(struct turmoil *turmoil)
{
    struct model *model = &turmoil->model;
    const struct item *theirs = any_item(turmoil, BWKB_UPGRADE);
    model->levels[theirs->id] = max32(model->levels[theirs->id], theirs->level);
    assert_ok(model->kb, bwkb_see_upgrade(model->game, theirs->id, theirs->level));
    const struct item *ours = any_item(turmoil, BWKB_UPGRADE);
    if (ours->max_level == 1 && !strstr(ours->name, "Plating"))
        return; /* The model knows no speed upgrades. */
    model->own_levels[ours->id] = max32(model->own_levels[ours->id], ours->level);
    assert_ok(model->kb,
              bwkb_set_own(model->game, BWKB_UPGRADE, ours->id, model->own_levels[ours->id], 0));
}

void turmoil_step(struct turmoil *turmoil)
{
    struct model *model = &turmoil->model;
    int frame = bwkb_game_frame(model->game);
    frame += turmoil_below(turmoil, 6) ? turmoil_below(turmoil, 3) : turmoil_below(turmoil, 500);
    assert_ok(model->kb, bwkb_frame_begin(model->game, frame));
    bool calm = turmoil_below(turmoil, 8) == 0;
    for (int i = 0; i < turmoil->unit_count && !calm; i++)
        play_unit(turmoil, &turmoil->units[i]);
    for (int i = turmoil_below(turmoil, 3) ? 0 : 5; i > 0; i--)
        research(turmoil);
    if (model->storm_count < MODEL_MAX_STORMS && turmoil_below(turmoil, 3) == 0)
        cast_storm(turmoil, frame);
    model_look(model);
}

struct turmoil *turmoil_new(bwkb *kb, uint64_t seed, int unit_count)
{
    static const int sizes[][2] = {{256, 256}, {64, 96}, {33, 47}, {128, 128}, {7, 5}};
    const int *tiles = sizes[seed % COUNT_OF(sizes)];
    struct turmoil *turmoil = calloc(1, sizeof *turmoil);
    if (!turmoil)
        abort();
    struct model *model = &turmoil->model;
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY;
    start.width = tiles[0];
    start.height = tiles[1];
    assert_ok(kb, bwkb_game_start(&model->game, kb, &start));
    model->kb = kb;
    model->width = tiles[0] * 32;
    model->height = tiles[1] * 32;
    turmoil->random.state = seed;
    turmoil->unit_count = unit_count;
    turmoil->spots[1].x = turmoil_below(turmoil, model->width);
    turmoil->spots[1].y = turmoil_below(turmoil, model->height);
    turmoil->spots[2].x = model->width - 200;
    turmoil->spots[2].y = model->height - 200;
    for (int i = 0; i < unit_count; i++) {
        bwkb_sighting_init(&turmoil->units[i], sizeof turmoil->units[i]);
        turmoil->units[i].id = i;
    }
    return turmoil;
}

void turmoil_add_terrain(struct turmoil *turmoil)
{
    struct model *model = &turmoil->model;
    int columns = model->width / 32;
    int rows = model->height / 32;
    model->tiles = calloc((size_t)columns * (size_t)rows, sizeof *model->tiles);
    if (!model->tiles)
        abort();
    for (int i = 0; i < columns * rows; i++)
        model->tiles[i] =
            (bwkb_tile){0xffff, (uint8_t)((i % columns / 3 + i / columns / 5) % 3), 1};
    for (int wall = 0; wall < columns * rows / 100; wall++) {
        int left = turmoil_below(turmoil, 2 * columns) - 10; /* in halves of a tile */
        int top = turmoil_below(turmoil, 2 * rows) - 10;
        int width = wall % 2 ? 4 : 32;
        for (int y = max32(top, 0); y < min32(top + 36 - width, 2 * rows); y++) {
            for (int x = max32(left, 0); x < min32(left + width, 2 * columns); x++)
                model->tiles[y / 2 * columns + x / 2].walkable &=
                    (uint16_t) ~(0x33 << (y % 2 * 8 + x % 2 * 2));
        }
    }
    assert_ok(model->kb, bwkb_set_terrain(model->game, model->tiles, columns, rows));
}

void turmoil_free(struct turmoil *turmoil)
{
    free(turmoil->model.tiles);
    bwkb_game_free(turmoil->model.game);
    free(turmoil);
}
