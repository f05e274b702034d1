/* High ground and ways on foot, on a map laid out by hand. */
#include "threat/field.h"

/* In tiles. A cliff runs from north to south, with one ramp. East of it is high ground, and an
 * island lies in the south-east. */
enum { SIDE = 128, CLIFF = 66, CLIFF_WIDTH = 3, RAMP = 40, RAMP_WIDTH = 3, ISLAND = 100 };
enum { TOP = (CLIFF + CLIFF_WIDTH) * 32 }; /* the first walkable x of the high ground */

static void field_below_cliff(const char *type, uint32_t flags)
{
    static bwkb_tile tiles[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        bool cliff = x >= CLIFF && x < CLIFF + CLIFF_WIDTH && (y < RAMP || y >= RAMP + RAMP_WIDTH);
        bool water = min32(x, y) / 2 == ISLAND / 2;
        tiles[i] = (bwkb_tile){cliff || water ? 0 : 0xffff, x >= CLIFF, !cliff && !water};
    }
    field_with(type, flags);
    scene_ok(bwkb_set_terrain(scene_game, tiles, SIDE, SIDE));
}

static bwkb_target target_at(const char *type, int32_t x, int32_t y)
{
    bwkb_target target = field_target(type, 0);
    target.x = x;
    target.y = y;
    return target;
}

static void shots_uphill_miss_120_of_256(void **state)
{
    (void)state;
    static const struct {
        const char *enemy, *ours;
        uint32_t flags;
        double damage, average;
    } cases[] = {{"Photon_Cannon", "Marine", 0, 20, 20 * 136 / 256.0},
                 {"Photon_Cannon", "Wraith", 0, 20, 20},
                 {"Guardian", "Marine", 0, 20, 20},
                 {"Lurker", "Marine", BWKB_BURROWED, 20, 20},
                 {"Reaver", "Marine", 0, 100, 100},
                 /* A miss lands 22 pixels from a goliath, in the ring of half damage. */
                 {"Terran_Siege_Tank_Siege_Mode", "Goliath", 0, 69, (69 * 136 + 34 * 120) / 256.0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        field_below_cliff(cases[i].enemy, cases[i].flags);
        bwkb_target target = target_at(cases[i].ours, TOP, FIELD);
        bwkb_danger danger = field_danger(&target);
        bwkb_attacker attacker = field_attacker(0);
        assert_float_equal(danger.damage, cases[i].damage, 1e-6);
        assert_float_equal(attacker.average_damage, cases[i].average, 1e-6);
        assert_float_equal(danger.damage_per_second, cases[i].average * 24 / attacker.cooldown,
                           1e-4);
        assert_int_equal(!!(attacker.flags & BWKB_ATTACKER_UPHILL),
                         cases[i].average < cases[i].damage);
        target.x = FIELD - 150;
        danger = field_danger(&target);
        assert_float_equal(field_attacker(0).average_damage, danger.damage, 1e-6);
    }
}

static void high_ground_is_out_of_sight_until_an_enemy_is_up_there(void **state)
{
    (void)state;
    field_below_cliff("Terran_Siege_Tank_Siege_Mode", 0);
    bwkb_target target = target_at("Marine", TOP + 50, FIELD);
    assert_int_equal(field_danger(&target).above_sight, 1);
    assert_int_equal(field_danger(&target).attacker_count, 1);
    bwkb_target on_the_edge = target_at("Marine", CLIFF * 32 + 16, RAMP * 32 + 48);
    assert_int_equal(field_danger(&on_the_edge).above_sight, 0);
    field_add(2, "SCV", TOP + 1000, 0);
    assert_int_equal(field_danger(&target).above_sight, 1);
    field_add(2, "SCV", TOP + 200, 0);
    assert_int_equal(field_danger(&target).above_sight, 0);
    scene_ok(bwkb_destroy(scene_game, 2));
    field_add(3, "Barracks", FIELD, BWKB_LIFTED);
    assert_int_equal(field_danger(&target).above_sight, 0);
}

static int32_t first_shot_at(const char *type, int32_t x, int32_t y)
{
    bwkb_target target = target_at(type, x, y);
    bwkb_danger danger = field_danger(&target);
    scene_ok(bwkb_danger_by(&danger, scene_game, &target, BWKB_NEVER));
    int32_t first = danger.first_shot;
    if (first == BWKB_NEVER)
        return first;
    scene_ok(bwkb_danger_by(&danger, scene_game, &target, first));
    assert_int_equal(danger.attacker_count, 1);
    scene_ok(bwkb_danger_by(&danger, scene_game, &target, first - 1));
    assert_int_equal(danger.attacker_count, 0);
    return first;
}

static void walkers_come_by_the_ramp(void **state)
{
    (void)state;
    /* The way is about 640 + 96 + 640 pixels, at 6 a frame with the upgrade. */
    field_below_cliff("Zealot", 0);
    assert_in_range(first_shot_at("Marine", TOP + 100, FIELD), 1150 / 6, 1340 / 6);
    assert_int_equal(first_shot_at("Marine", 3600, 3600), BWKB_NEVER);
    field_below_cliff("Dragoon", 0); /* It can shoot across. */
    assert_in_range(first_shot_at("Marine", TOP + 20, FIELD), 1, 20);
    field_below_cliff("Mutalisk", 0);
    assert_in_range(first_shot_at("Marine", 3600, 3600), 285, 320);
}

static bwkb_run run_to(const bwkb_target *target, int32_t x, int32_t y)
{
    bwkb_run run;
    bwkb_run_init(&run, sizeof run);
    scene_ok(bwkb_run_by(&run, scene_game, target, (const int32_t[]){x, y}, 1, 1, 0));
    return run;
}

static void a_run_goes_around_a_cliff_and_not_over_water(void **state)
{
    (void)state;
    field_below_cliff("Pylon", 0);
    bwkb_target zealot = target_at("Zealot", FIELD, FIELD);
    bwkb_target wraith = target_at("Wraith", FIELD, FIELD);
    assert_in_range(run_to(&zealot, TOP + 100, FIELD).frames, 1360 / 4, 1450 / 4);
    assert_int_equal(run_to(&zealot, FIELD - 400, FIELD).frames, 100);
    assert_int_equal(run_to(&zealot, CLIFF * 32 + 8, FIELD).arrivals,
                     1); /* It stops at the foot. */
    assert_int_equal(run_to(&zealot, 3600, 3600).arrivals, 0);
    assert_int_equal(run_to(&zealot, 3600, 3600).blocked, 1);
    assert_int_equal(run_to(&wraith, 3600, 3600).arrivals, 1);

    bwkb_sighting temple = scene_sighting(9, "Special_Protoss_Temple", CLIFF * 32, RAMP * 32 + 48);
    temple.flags = BWKB_NEUTRAL;
    scene_ok(bwkb_see(scene_game, &temple));
    assert_int_equal(run_to(&zealot, TOP + 100, FIELD).blocked, 1);
    scene_ok(bwkb_destroy(scene_game, 9));
    assert_int_equal(run_to(&zealot, TOP + 100, FIELD).blocked, 0);
}

static void a_run_along_high_ground_takes_half_the_hits(void **state)
{
    (void)state;
    field_below_cliff("Photon_Cannon", 0);
    bwkb_target ultralisk = target_at("Ultralisk", TOP + 8, FIELD - 300);
    bwkb_run run = run_to(&ultralisk, TOP + 8, FIELD + 300);
    assert_int_equal(run.attacks, 4);
    assert_float_equal(run.damage, 2 * 19, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(shots_uphill_miss_120_of_256),
        scene_test(high_ground_is_out_of_sight_until_an_enemy_is_up_there),
        scene_test(walkers_come_by_the_ramp),
        scene_test(a_run_goes_around_a_cliff_and_not_over_water),
        scene_test(a_run_along_high_ground_takes_half_the_hits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
