/* Who shoots and detects, and how far, in figures worked out from the game's rules. */
#include "facts/distance.h"
#include "support/tsv.h"
#include "threat/field.h"

enum { GROUND = BWKB_LAYER_GROUND, AIR = BWKB_LAYER_AIR, DETECTION = BWKB_LAYER_DETECTION };

#define assert_reach(layer, range, amount)                                                         \
    do {                                                                                           \
        assert_int_equal(field_value(layer, range), amount);                                       \
        assert_int_equal(field_value(layer, (range) + 1), 0);                                      \
    } while (0)

static void upgrades_add_range_and_damage(void **state)
{
    (void)state;
    static const struct {
        const char *type, *upgrade;
        int32_t layer, range, amount, better_range, better_amount;
    } cases[] = {{"Marine", "U_238_Shells", GROUND, 128, 6, 160, 6},
                 {"Marine", "Terran_Infantry_Weapons", AIR, 128, 6, 128, 7},
                 {"Bunker", "U_238_Shells", AIR, 192, 24, 224, 24},
                 {"Bunker", "Terran_Infantry_Weapons", GROUND, 192, 24, 192, 28},
                 {"Hydralisk", "Grooved_Spines", AIR, 128, 10, 160, 10},
                 {"Dragoon", "Singularity_Charge", GROUND, 128, 20, 192, 20},
                 {"Goliath", "Charon_Boosters", AIR, 160, 20, 256, 20},
                 {"Goliath", "Charon_Boosters", GROUND, 192, 12, 192, 12},
                 {"Zealot", "Protoss_Ground_Weapons", GROUND, 15, 16, 15, 18},
                 {"Reaver", "Scarab_Damage", GROUND, 256, 100, 256, 125},
                 {"Reaver", "Protoss_Ground_Weapons", GROUND, 256, 100, 256, 100},
                 {"Carrier", "Carrier_Capacity", AIR, 256, 24, 256, 48},
                 {"Overlord", "Antennae", DETECTION, 288, 1, 352, 1},
                 {"Observer", "Sensor_Array", DETECTION, 288, 1, 352, 1},
                 {"Science_Vessel", "Titan_Reactor", DETECTION, 320, 1, 320, 1},
                 {"Photon_Cannon", "Sensor_Array", DETECTION, 224, 1, 224, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        field_with(cases[i].type, 0);
        assert_reach(cases[i].layer, cases[i].range, cases[i].amount);
        field_upgrade(cases[i].upgrade, 1);
        assert_reach(cases[i].layer, cases[i].better_range, cases[i].better_amount);
    }
}

static void a_sieged_tank_has_a_blind_spot_and_splash(void **state)
{
    (void)state;
    field_with("Terran_Siege_Tank_Siege_Mode", 0);
    assert_int_equal(field_value(GROUND, 63), 0);
    assert_int_equal(field_value(GROUND, 64), 70);
    assert_reach(GROUND, 384, 70);
    assert_int_equal(field_value(AIR, 100), 0);
    assert_int_equal(field_value(BWKB_LAYER_GROUND_SPLASH, 384 + 10), 70);
    assert_int_equal(field_value(BWKB_LAYER_GROUND_SPLASH, 384 + 25), 35);
    assert_reach(BWKB_LAYER_GROUND_SPLASH, 384 + 40, 17);
    assert_int_equal(field_value(BWKB_LAYER_GROUND_SPLASH, 64 - 25), 35);
}

static void the_distance_is_not_monotonic(void **state)
{
    (void)state;
    field_with("Drone", 0); /* Its range is 32, and its box ends 12 pixels from its centre. */
    int32_t xy[] = {FIELD + 12 + 31, FIELD + 12 + 8, FIELD + 12 + 32, FIELD + 12 + 8};
    int32_t values[2];
    scene_ok(bwkb_threat_at_many(values, scene_game, GROUND, 0, xy, 2));
    assert_int_equal(values[0], 0);
    assert_int_equal(values[1], 5);
}

static void idle_units_neither_shoot_nor_detect(void **state)
{
    (void)state;
    static const uint32_t flags[] = {BWKB_UNFINISHED, BWKB_UNPOWERED, BWKB_DISABLED,
                                     BWKB_HALLUCINATION};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        field_with("Photon_Cannon", flags[i]);
        bwkb_target target = field_target("Zergling", 10);
        assert_int_equal(
            field_value(GROUND, 10) + field_value(AIR, 10) + field_value(DETECTION, 10), 0);
        assert_int_equal(field_danger(&target).attacker_count, 0);
        field_add(1, "Photon_Cannon", FIELD, 0);
        assert_int_equal(
            field_value(GROUND, 10) + field_value(AIR, 10) + field_value(DETECTION, 10), 41);
    }
    field_with("Photon_Cannon", BWKB_BLIND);
    assert_int_equal(field_value(GROUND, 10), 20);
    assert_int_equal(field_value(DETECTION, 10), 0);
}

static void out_of_sight_a_cannon_finishes_and_a_lockdown_ends(void **state)
{
    (void)state;
    field_with("Photon_Cannon", BWKB_UNFINISHED);
    scene_ok(bwkb_hide(scene_game, 1));
    scene_frame(749 + 71);
    assert_int_equal(field_value(GROUND, 10), 0);
    scene_frame(750 + 71);
    assert_int_equal(field_value(GROUND, 10), 20);
    field_with("Terran_Siege_Tank_Siege_Mode", BWKB_DISABLED);
    scene_ok(bwkb_hide(scene_game, 1));
    scene_frame(1047);
    assert_int_equal(field_value(GROUND, 100), 0);
    scene_frame(1048);
    assert_int_equal(field_value(GROUND, 100), 70);
}

static void a_tank_stays_until_its_place_is_empty_and_a_mutalisk_fades(void **state)
{
    (void)state;
    field_with("Terran_Siege_Tank_Siege_Mode", 0);
    field_add(2, "Mutalisk", FIELD, 0);
    scene_ok(bwkb_hide(scene_game, 1));
    scene_ok(bwkb_hide(scene_game, 2));
    scene_frame(24);
    assert_int_equal(field_value(GROUND, 80), 79);
    scene_frame(240);
    assert_int_equal(field_value(GROUND, 80), 70);
    scene_frame(20000);
    assert_int_equal(field_value(GROUND, 80), 70);
    scene_ok(bwkb_vacate(scene_game, 1));
    assert_int_equal(field_value(GROUND, 80), 0);
}

static void only_lurkers_and_mines_strike_from_the_ground(void **state)
{
    (void)state;
    field_with("Lurker", 0);
    assert_int_equal(field_value(GROUND, 10), 0);
    field_with("Lurker", BWKB_BURROWED);
    assert_reach(GROUND, 192, 20);
    field_with("Hydralisk", BWKB_BURROWED);
    assert_int_equal(field_value(GROUND, 10), 0);
    field_with("Terran_Vulture_Spider_Mine", BWKB_BURROWED);
    int32_t xy[] = {FIELD - 96, FIELD + 96, FIELD + 97, FIELD};
    int32_t values[2];
    scene_ok(bwkb_threat_at_many(values, scene_game, GROUND, 0, xy, 2));
    assert_int_equal(values[0], 125);
    assert_int_equal(values[1], 0);
}

static void scarabs_and_interceptors_are_not_counted_twice(void **state)
{
    (void)state;
    field_with("Scarab", 0);
    field_add(2, "Interceptor", FIELD, 0);
    assert_int_equal(field_value(GROUND, 1), 0);
}

static void storms_and_scans_end(void **state)
{
    (void)state;
    field_storm(FIELD);
    scene_frame(63);
    field_storm(FIELD);
    assert_reach(GROUND, 48, 14);
    assert_reach(AIR, 48, 14);
    scene_frame(64);
    field_storm(FIELD); /* Its bullet outlasts its damage. */
    assert_int_equal(field_value(GROUND, 0), 0);
    scene_frame(80);
    field_storm(FIELD);
    assert_int_equal(field_value(GROUND, 0), 14);
    field_with("Spell_Scanner_Sweep", 0);
    assert_reach(DETECTION, 320, 1);
    scene_frame(300);
    assert_int_equal(field_value(DETECTION, 0), 0);
}

static struct box box_in_row(const struct tsv *table, const char *type, const char *x,
                             const char *y)
{
    static const struct unit_facts point = {.right = -1, .down = -1};
    const char *name = tsv_text(table, type);
    return box_of(strcmp(name, "-") == 0 ? &point : field_figures(name), tsv_int(table, x),
                  tsv_int(table, y));
}

static void distances_equal_those_of_bwapi(void **state)
{
    (void)state;
    struct tsv table;
    int rows = 0;
    for (tsv_open(&table, "data/facts/distances.tsv"); tsv_next(&table); rows++) {
        struct box a = box_in_row(&table, "a_type", "a_x", "a_y");
        struct box b = box_in_row(&table, "b_type", "b_x", "b_y");
        assert_int_equal(box_distance(a, b), tsv_int(&table, "distance"));
        assert_int_equal(distance_of(tsv_int(&table, "a_x") - tsv_int(&table, "b_x"),
                                     tsv_int(&table, "a_y") - tsv_int(&table, "b_y")),
                         tsv_int(&table, "center_distance"));
    }
    assert_true(rows > 0);
}

static void bad_questions_are_refused(void **state)
{
    (void)state;
    int32_t value = 0;
    bwkb_grid grid;
    bwkb_grid_init(&grid, sizeof grid);
    assert_int_equal(bwkb_threat_at(&value, scene_game, 7, 0, 0, 0), BWKB_EINVAL);
    assert_contains(bwkb_error(scene_kb), "a layer must be from 0 to 6");
    assert_int_equal(bwkb_threat_at(&value, scene_game, GROUND, 513, 0, 0), BWKB_EINVAL);
    assert_int_equal(bwkb_threat_at(NULL, scene_game, GROUND, 0, 0, 0), BWKB_EINVAL);
    assert_int_equal(bwkb_threat_at(&value, NULL, GROUND, 0, 0, 0), BWKB_EINVAL);
    assert_int_equal(bwkb_threat_at_many(&value, scene_game, GROUND, 0, &value, -1), BWKB_EINVAL);
    scene_ok(bwkb_threat_at_many(NULL, scene_game, GROUND, 0, NULL, 0));
    assert_int_equal(bwkb_threat_grid(&grid, scene_game, GROUND, 0, 9, 0, 8, 0), BWKB_EINVAL);
    scene_ok(
        bwkb_threat_grid(&grid, scene_game, GROUND, 0, INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX));
    assert_int_equal(grid.cells[(grid.rows - 1) * grid.stride + grid.columns - 1], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(upgrades_add_range_and_damage),
        scene_test(a_sieged_tank_has_a_blind_spot_and_splash),
        scene_test(the_distance_is_not_monotonic),
        scene_test(idle_units_neither_shoot_nor_detect),
        scene_test(out_of_sight_a_cannon_finishes_and_a_lockdown_ends),
        scene_test(a_tank_stays_until_its_place_is_empty_and_a_mutalisk_fades),
        scene_test(only_lurkers_and_mines_strike_from_the_ground),
        scene_test(scarabs_and_interceptors_are_not_counted_twice),
        scene_test(storms_and_scans_end),
        scene_test(distances_equal_those_of_bwapi),
        scene_test(bad_questions_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
