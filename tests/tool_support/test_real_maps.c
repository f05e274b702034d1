/* The tournament maps: their naturals, distances and entrances. */
#include "support/test.h"
#include "support/tsv.h"
#include "tool_support/real_maps.h"

static void every_natural_is_found(void **state)
{
    struct natural_score score = real_maps_score(*state);
    assert_true(score.starts >= 50);
    assert_int_equal(score.found, score.starts);
}

/* Command centers in a row across an entrance close it, and nothing else does. */
static void check_entrances(bwkb *kb, bwkb_game *game, int32_t base)
{
    bwkb_entrance entrances[BWKB_MAX_ENTRANCES];
    int32_t count = 0;
    bwkb_entrance_init(entrances, sizeof *entrances);
    assert_ok(kb, bwkb_entrances(&count, entrances, BWKB_MAX_ENTRANCES, game, base));
    assert_in_range(count, 1, 3);
    const bwkb_entrance *way = entrances;
    bwkb_building wall[9];
    for (int32_t i = 0; i < 9; i++)
        wall[i] =
            (bwkb_building){type_of(kb, "command center"), way->x1 + (way->x2 - way->x1) * i / 8,
                            way->y1 + (way->y2 - way->y1) * i / 8};
    for (int32_t pieces = 0; pieces <= 9; pieces += 9) {
        int32_t closes = 0;
        assert_ok(kb,
                  bwkb_wall_closes(&closes, game, base, 0, type_of(kb, "zergling"), wall, pieces));
        if (closes != (pieces > 0))
            fail_msg("%d pieces from %d, %d to %d, %d", pieces, way->x1, way->y1, way->x2, way->y2);
    }
}

static void distances_and_entrances_hold(void **state)
{
    bwkb *kb = *state;
    struct tsv table;
    for (tsv_open(&table, "data/maps/naturals.tsv"); tsv_next(&table);) {
        char name[100];
        snprintf(name, sizeof name, "data/maps/%s", tsv_text(&table, "file"));
        bwkb_game *game = real_map_open(kb, shared_path(name));
        const int32_t x[] = {tsv_int(&table, "start_x"), tsv_int(&table, "natural_x")};
        const int32_t y[] = {tsv_int(&table, "start_y"), tsv_int(&table, "natural_y")};
        int32_t distance = 0;
        int32_t truth = tsv_int(&table, "ground_distance");
        assert_ok(kb, bwkb_ground_distance(&distance, game, x[0], y[0], x[1], y[1]));
        assert_in_range(distance, truth * 9 / 10, truth * 11 / 10);
        for (int32_t i = 0; i < 2; i++) {
            int32_t base = 0;
            assert_ok(kb, bwkb_base_at(&base, game, x[i], y[i]));
            check_entrances(kb, game, base);
        }
        bwkb_game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_natural_is_found),
                                       cmocka_unit_test(distances_and_entrances_hold)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
