/* Points and grids equal the slow model on random scenes, with every set of kernels. */
#include "threat/threats.h"
#include "threat/turmoil.h"

enum { MOST_POINTS = 2200 };

static void use_kernels(bwkb *kb, enum kernel_level level)
{
    kb->combat->kernels = kernels_up_to(level);
    if (kb->combat->kernels->level != level)
        skip();
}

static void check_value(const struct model *model, int layer, int margin, int x, int y, int value,
                        int most)
{
    int expected = min32(model_value(model, layer, margin, x, y), most);
    if (value != expected)
        fail_msg("frame %d, layer %d, margin %d, at %d, %d: %d, not %d",
                 bwkb_game_frame(model->game), layer, margin, x, y, value, expected);
}

static void check_points(const struct model *model, int layer, int margin, const int32_t *xy,
                         int count)
{
    int32_t values[MOST_POINTS + 1];
    values[count] = -7;
    assert_ok(model->kb, bwkb_threat_at_many(values, model->game, layer, margin, xy, count));
    assert_int_equal(values[count], -7);
    for (int i = 0; i < count; i++) {
        int32_t single = 0;
        assert_ok(model->kb,
                  bwkb_threat_at(&single, model->game, layer, margin, xy[2 * i], xy[2 * i + 1]));
        check_value(model, layer, margin, xy[2 * i], xy[2 * i + 1], values[i], INT32_MAX);
        assert_int_equal(single, values[i]);
    }
}

static void check_random_points(struct turmoil *turmoil, int layer)
{
    const struct model *model = &turmoil->model;
    const int32_t strays[] = {-1,           model->width, model->height, 65536 + 100,
                              -65536 + 100, INT32_MIN,    INT32_MAX};
    int32_t xy[2 * MOST_POINTS];
    int count = turmoil_below(turmoil, turmoil_below(turmoil, 12) ? 200 : MOST_POINTS);
    for (int i = 0; i < count; i++) {
        turmoil_place(turmoil, &xy[2 * i], &xy[2 * i + 1]);
        int axis = turmoil_below(turmoil, 40);
        if (axis < 2)
            xy[2 * i + axis] = strays[turmoil_below(turmoil, COUNT_OF(strays))];
    }
    check_points(model, layer, turmoil_margin(turmoil), xy, count);
}

static void check_grid(const struct model *model, int layer, int margin, struct model_box window)
{
    bwkb_grid grid;
    bwkb_grid_init(&grid, sizeof grid);
    assert_ok(model->kb, bwkb_threat_grid(&grid, model->game, layer, margin, window.left,
                                          window.top, window.right, window.bottom));
    assert_int_equal(grid.columns * 8, model->width);
    assert_int_equal(grid.rows * 8, model->height);
    for (int row = max32(window.top, 0) / 8; row <= min32(window.bottom / 8, grid.rows - 1);
         row++) {
        for (int column = max32(window.left, 0) / 8;
             column <= min32(window.right / 8, grid.columns - 1); column++)
            check_value(model, layer, margin, column * 8 + 4, row * 8 + 4,
                        grid.cells[row * grid.stride + column], UINT16_MAX);
    }
}

static void check_random_window(struct turmoil *turmoil, int layer, int margin, int radius)
{
    int32_t x = 0, y = 0;
    turmoil_place(turmoil, &x, &y);
    int dx = turmoil_below(turmoil, radius);
    int dy = turmoil_below(turmoil, radius);
    check_grid(&turmoil->model, layer, margin, (struct model_box){x - dx, y - dy, x + dx, y + dy});
}

static void play_scenes(bwkb *kb, enum kernel_level level)
{
    static const int unit_counts[] = {1, 12, 40, 90, 25, 60, TURMOIL_MAX_UNITS};
    use_kernels(kb, level);
    for (int seed = 0; seed < 14; seed++) {
        int units = unit_counts[seed % COUNT_OF(unit_counts)];
        struct turmoil *turmoil = turmoil_new(kb, 100 * (uint64_t)level + (uint64_t)seed, units);
        int margin = turmoil_margin(turmoil);
        for (int step = 0; step < (units > 100 ? 5 : 30); step++) {
            turmoil_step(turmoil);
            margin = turmoil_below(turmoil, 15) ? margin : turmoil_margin(turmoil);
            check_random_points(turmoil, turmoil_below(turmoil, LAYER_COUNT));
            check_random_window(turmoil, turmoil_below(turmoil, LAYER_COUNT), margin, 250);
            check_random_window(turmoil, BWKB_LAYER_GROUND, margin, 100);
        }
        if (units < 50 && turmoil->model.width <= 2048)
            check_grid(&turmoil->model, seed % LAYER_COUNT, margin,
                       (struct model_box){-9, -9, 9999, 9999});
        turmoil_free(turmoil);
    }
}

static void put_unit(struct model *model, int id, const char *type, int x, int y)
{
    bwkb_sighting sighting = sighting_of(model->kb, id, type);
    sighting.x = x;
    sighting.y = y;
    assert_ok(model->kb, bwkb_see(model->game, &sighting));
}

/* The distance is not monotonic, so the rim of a range is ragged, in a way that depends on the
 * range and on the unit's place within its cell. */
static void walk_through_every_phase(bwkb *kb)
{
    struct turmoil *turmoil = turmoil_new(kb, 2, 0);
    struct model *model = &turmoil->model;
    for (int step = 0; step < 64 * 4; step++) {
        put_unit(model, 1, "Terran_Marine", 500 + step % 8, 700 + step / 8 % 8);
        model_look(model);
        check_grid(model, BWKB_LAYER_AIR, step / 64 * 41, (struct model_box){220, 420, 790, 990});
    }
    for (int margin = 0; margin <= BWKB_MAX_MARGIN; margin += 7)
        check_grid(model, BWKB_LAYER_AIR, margin, (struct model_box){0, 0, 520, 720});
    turmoil_free(turmoil);
}

static void overflow_the_cells(bwkb *kb)
{
    struct turmoil *turmoil = turmoil_new(kb, 4, 0);
    struct model *model = &turmoil->model;
    struct model_box all = {0, 0, model->width, model->height};
    int32_t xy[2 * 100];
    for (int i = 0; i < COUNT_OF(xy); i++)
        xy[i] = i / 2;
    for (int id = 0; id < 600; id++) {
        put_unit(model, id, "Zerg_Infested_Terran", 80 + id % 7, 80);
        if (id != 100 && id != 599)
            continue;
        model_look(model);
        check_grid(model, BWKB_LAYER_GROUND, 0, all);
        check_points(model, BWKB_LAYER_GROUND, 0, xy, COUNT_OF(xy) / 2);
    }
    assert_int_equal(model_value(model, BWKB_LAYER_GROUND, 0, 84, 84), 600 * 500);
    for (int id = 3; id < 600; id++)
        assert_ok(kb, bwkb_destroy(model->game, id));
    model_look(model);
    check_grid(model, BWKB_LAYER_GROUND, 0, all);
    turmoil_free(turmoil);
}

static void check_point(const struct model *model, int margin, int x, int y)
{
    int32_t value = -1;
    assert_ok(model->kb, bwkb_threat_at(&value, model->game, BWKB_LAYER_GROUND, margin, x, y));
    check_value(model, BWKB_LAYER_GROUND, margin, x, y, value, INT32_MAX);
}

/* A single point is answered from what the last one prepared, unless something has changed. */
static void change_things_between_single_points(bwkb *kb)
{
    struct turmoil *turmoil = turmoil_new(kb, 2, 0);
    struct model *model = &turmoil->model;
    for (int id = 0; id < MOST_PACKS * PACK_LANES; id++) {
        put_unit(model, id, id % 3 ? "Zerg_Mutalisk" : "Terran_Siege_Tank_Siege_Mode", 400 + id,
                 500);
        for (int x = 400; x < 1000; x += 50) {
            put_unit(model, 0, "Terran_Siege_Tank_Siege_Mode", 800 - x / 2, 500);
            model_look(model);
            for (int margin = 0; margin < 6; margin++)
                check_point(model, margin / 2 % 2 * 40, x + margin, 550);
        }
    }
    for (int id = 0; id < MOST_PACKS * PACK_LANES; id++)
        assert_ok(kb, bwkb_hide(model->game, id));
    for (int step = 0; step < 40; step++) {
        assert_ok(kb, bwkb_frame_begin(model->game, bwkb_game_frame(model->game) + 24));
        model_look(model);
        check_point(model, 0, 450, 550);
    }
    turmoil_free(turmoil);
}

static void check_kernels(bwkb *kb, enum kernel_level level)
{
    play_scenes(kb, level);
    walk_through_every_phase(kb);
    overflow_the_cells(kb);
    change_things_between_single_points(kb);
}

static void scalar_kernels_equal_the_model(void **state)
{
    check_kernels(*state, KERNELS_SCALAR);
}

static void sse2_kernels_equal_the_model(void **state)
{
    check_kernels(*state, KERNELS_SSE2);
}

static void avx2_kernels_equal_the_model(void **state)
{
    check_kernels(*state, KERNELS_AVX2);
}

/* A shape is traced only near its rim, on a claim about how far the distance can fall back. */
static void range_shapes_hold_exactly_the_gaps_in_range(void **state)
{
    (void)state;
    struct range_shapes shapes = {0};
    for (int range = 0; range <= 2 * COMBAT_MAX_RANGE + BWKB_MAX_MARGIN; range += 1 + range / 12) {
        assert_true(range_shapes_prepare(&shapes, range));
        struct range_shape shape = range_shape_of(&shapes, range);
        int islands = 0;
        for (int dy = 0; dy <= range; dy++) {
            struct slope slope = slope_falling(&shape, dy);
            int width = *slope_at(&slope, 0);
            int misses = 0;
            for (int dx = 0; dx <= range + 1; dx++) {
                bool in_range = model_distance((struct model_box){0},
                                               (struct model_box){dx, dy, dx, dy}) <= range;
                misses += dx <= width && !in_range;
                islands += dx > width && in_range;
            }
            assert_int_equal(misses, 0);
        }
        assert_int_equal(shape.island_count, islands);
    }
    range_shapes_free(&shapes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalar_kernels_equal_the_model),
        cmocka_unit_test(sse2_kernels_equal_the_model),
        cmocka_unit_test(avx2_kernels_equal_the_model),
        cmocka_unit_test(range_shapes_hold_exactly_the_gaps_in_range)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
