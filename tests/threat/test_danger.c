/* What enemies do to one of our units, in figures worked out from the game's rules. */
#include "threat/field.h"

#define assert_points(points, expected) assert_int_equal((points)*256, (expected)*256)

static double damage_to(const char *type)
{
    bwkb_target target = field_target(type, 8);
    return field_danger(&target).damage;
}

static void size_armour_and_hits_set_the_damage(void **state)
{
    (void)state;
    static const struct {
        const char *enemy, *ours;
        double damage;
    } cases[] = {{"Marine", "Zergling", 6},
                 {"Marine", "Ultralisk", 6 - 1},
                 {"Dragoon", "Zergling", 20 * 0.5},
                 {"Dragoon", "Lurker", (20 - 1) * 0.75},
                 {"Dragoon", "Goliath", 20 - 1},
                 {"Dragoon", "Zealot", 20}, /* Shields take all, whatever the size. */
                 {"Vulture", "Marine", 20},
                 {"Vulture", "Hydralisk", 20 * 0.5},
                 {"Vulture", "Ultralisk", (20 - 1) * 0.25},
                 {"Zealot", "Ultralisk", 2 * (8 - 1)},
                 {"Firebat", "Zergling", 3 * 8},
                 {"Goliath", "Battlecruiser", 2 * (10 - 3)},
                 {"Valkyrie", "Mutalisk", 8 * 6 * 0.5},
                 {"Bunker", "Ultralisk", 4 * (6 - 1)},
                 {"Marine", "Larva", 0.5},
                 {"Zealot", "Mutalisk", 0},
                 {"Corsair", "Marine", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        field_with(cases[i].enemy, 0);
        if (damage_to(cases[i].ours) != cases[i].damage)
            fail_msg("%s on %s: %g", cases[i].enemy, cases[i].ours, damage_to(cases[i].ours));
    }
}

static void both_sides_upgrades_count(void **state)
{
    (void)state;
    field_with("Zealot", 0);
    field_upgrade("Protoss_Ground_Weapons", 2);
    field_own("Zerg_Carapace", 3);
    field_own("Chitinous_Plating", 1);
    assert_points(damage_to("Ultralisk"), 2 * (10 - 6));
    assert_points(damage_to("Zergling"), 2 * (10 - 3));
    field_own("Protoss_Plasma_Shields", 1);
    assert_points(damage_to("Archon"), 2 * (10 - 1));
}

static void shields_matrix_spores_and_hallucination_count(void **state)
{
    (void)state;
    field_with("Dragoon", 0);
    bwkb_target target = field_target("Zealot", 8);
    target.shields = 5;
    assert_points(field_danger(&target).damage, 5 + (15 - 1) * 0.5);
    target.shields = 0;
    target.matrix = 11;
    assert_points(field_danger(&target).damage, (9 - 1) * 0.5);
    target.matrix = 250;
    assert_points(field_danger(&target).damage, 0.5);
    target = field_target("Wraith", 8);
    target.acid_spores = 3;
    target.flags = BWKB_HALLUCINATION;
    assert_points(field_danger(&target).damage, 2 * 20 + 3);
}

static void haste_sets_the_rate_of_fire(void **state)
{
    (void)state;
    static const struct {
        const char *enemy;
        uint32_t flags;
        int32_t cooldown;
    } cases[] = {{"Marine", 0, 15},
                 {"Marine", BWKB_STIMMED, 7},
                 {"Marine", BWKB_ENSNARED, 18},
                 {"Marine", BWKB_STIMMED | BWKB_ENSNARED, 15},
                 {"Zergling", 0, 5},
                 {"Reaver", 0, 60}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        field_with(cases[i].enemy, cases[i].flags);
        field_upgrade("Adrenal_Glands", 1);
        bwkb_target target = field_target("Drone", 8);
        bwkb_danger danger = field_danger(&target);
        assert_int_equal(field_attacker(0).cooldown, cases[i].cooldown);
        assert_float_equal(danger.damage_per_second, danger.damage * 24 / cases[i].cooldown, 1e-4);
    }
}

static void attackers_tell_who_fires_and_when(void **state)
{
    (void)state;
    bwkb_sighting tank = scene_sighting(7, "Terran_Siege_Tank_Siege_Mode", FIELD - 100, FIELD);
    tank.cooldown = 50;
    scene_frame(100);
    scene_glimpse(&tank);
    field_add(3, "Bunker", FIELD, 0);
    scene_frame(110);
    bwkb_target target = field_target("Zergling", 192);
    assert_int_equal(field_danger(&target).first_shot, 110);
    assert_int_equal(field_attacker(0).id, 7);
    assert_int_equal(field_attacker(0).next_shot, 150);
    assert_int_equal(field_attacker(0).flags, BWKB_ATTACKER_HIDDEN);
    assert_int_equal(field_attacker(1).distance, 192);
    assert_int_equal(field_attacker(1).flags, BWKB_ATTACKER_GUESSED);
    target.x++;
    assert_int_equal(field_danger(&target).first_shot, 150);
    bwkb_attacker attacker = field_attacker(0);
    assert_int_equal(bwkb_attacker_at(&attacker, scene_game, 1), BWKB_ENOTFOUND);
}

static void a_burrowed_zergling_is_safe_until_it_is_detected(void **state)
{
    (void)state;
    field_with("Marine", 0);
    bwkb_target target = field_target("Zergling", 100);
    target.flags = BWKB_BURROWED;
    assert_int_equal(field_danger(&target).detected, 0);
    assert_int_equal(field_danger(&target).attacker_count, 0);
    field_add(2, "Missile_Turret", FIELD, 0);
    assert_int_equal(field_danger(&target).detected, 1);
    assert_points(field_danger(&target).damage, 6);
    target.x = field_target("Zergling", 224).x;
    assert_int_equal(field_danger(&target).detected, 1);
    target.x++;
    assert_int_equal(field_danger(&target).detected, 0);
}

static void spells_show_a_cloaked_unit(void **state)
{
    (void)state;
    field_with("Marine", 0);
    const bwkb_target hidden = field_target("Dark_Templar", 100);
    bwkb_target shown[] = {hidden, hidden, hidden, hidden, hidden};
    shown[0].flags = BWKB_DISABLED;
    shown[1].flags = BWKB_ENSNARED;
    shown[2].revealed = shown[3].matrix = shown[4].acid_spores = 1;
    assert_int_equal(field_danger(&hidden).attacker_count, 0);
    for (int i = 0; i < COUNT_OF(shown); i++) {
        assert_int_equal(field_danger(&shown[i]).attacker_count, 1);
        assert_int_equal(field_danger(&shown[i]).detected, 1);
    }
}

static void mines_storms_and_splash_need_no_detector(void **state)
{
    (void)state;
    field_with("Terran_Vulture_Spider_Mine", BWKB_BURROWED);
    bwkb_target target = field_target("Dark_Templar", 8);
    assert_points(field_danger(&target).damage, 40 + (85 - 1) * 0.5);
    assert_points(field_danger(&target).damage_per_second, 0);
    assert_int_equal(field_attacker(0).flags, BWKB_ATTACKER_ONCE);
    assert_points(
        damage_to("Probe") + damage_to("Vulture") + damage_to("Pylon") + damage_to("Scout"), 0);

    scene_restart("Them", NULL);
    field_storm(FIELD + 1);
    field_storm(FIELD);
    assert_points(damage_to("Observer"), 14);
    assert_points(damage_to("Battlecruiser"), 14);
    assert_points(damage_to("Pylon"), 0);

    field_with("Terran_Siege_Tank_Siege_Mode", 0);
    target = field_target("Zergling", 384 + 25);
    assert_points(field_danger(&target).damage, 0);
    target.crowded = 1;
    assert_points(field_danger(&target).damage, 70 * 0.5 * 0.5);
    assert_int_equal(field_attacker(0).flags, BWKB_ATTACKER_SPLASH);
    target.flags = BWKB_BURROWED;
    assert_points(field_danger(&target).damage, 0);
}

/* The first frame by which anything can have the target in range. */
static int32_t first_danger(const bwkb_target *target)
{
    bwkb_danger danger;
    bwkb_danger_init(&danger, sizeof danger);
    for (int32_t frame = bwkb_game_frame(scene_game); frame < 2000; frame++) {
        scene_ok(bwkb_danger_by(&danger, scene_game, target, frame));
        if (danger.attacker_count)
            return frame;
    }
    return BWKB_NEVER;
}

static void enemies_can_come_into_range(void **state)
{
    (void)state;
    field_with("Dragoon", 0); /* 5 pixels a frame */
    bwkb_target target = field_target("Zergling", 128 + 1500);
    scene_frame(10);
    assert_int_equal(first_danger(&target), 10 + 300);
    scene_ok(bwkb_hide(scene_game, 1));
    scene_frame(250); /* Its memory has faded, and it may have walked since its sighting. */
    assert_int_equal(first_danger(&target), 300);

    field_with("Terran_Siege_Tank_Tank_Mode", 0);
    target = field_target("Zergling", 384 + 400);
    assert_int_equal(first_danger(&target), (784 - 224) / 4);
    field_with("Lurker", 0);
    target = field_target("Zergling", 100);
    assert_int_equal(first_danger(&target), 20);
    field_with("Photon_Cannon", BWKB_UNFINISHED);
    target = field_target("Zergling", 224);
    assert_int_equal(first_danger(&target), 750 + 71); /* Warping in takes 71 more. */
    target.x++;
    assert_int_equal(first_danger(&target), BWKB_NEVER);
}

static void a_tank_can_siege(void **state)
{
    (void)state;
    field_with("Terran_Siege_Tank_Tank_Mode", 0);
    bwkb_target target = field_target("Ultralisk", 384);
    bwkb_danger danger = field_danger(&target);
    scene_ok(bwkb_danger_by(&danger, scene_game, &target, 100));
    assert_points(danger.damage, 70 - 1);
    assert_int_equal(danger.first_shot, (384 - 224) / 4);
    scene_ok(bwkb_danger_by(&danger, scene_game, &target, 59));
    assert_points(danger.damage, 30 - 1);
}

static bwkb_run run_east(const bwkb_target *target, int32_t pixels, int32_t group, int32_t spacing)
{
    const int32_t goal[] = {target->x + pixels, target->y};
    bwkb_run run;
    bwkb_run_init(&run, sizeof run);
    scene_ok(bwkb_run_by(&run, scene_game, target, goal, 1, group, spacing));
    return run;
}

static void speed_decides_a_run_past_a_cannon(void **state)
{
    (void)state;
    /* A cannon fires every 22 frames. Each runner starts 300 pixels from leaving its range. */
    field_with("Photon_Cannon", 0);
    bwkb_target zealot = field_target("Zealot", 224 - 300);
    bwkb_run run = run_east(&zealot, 400, 1, 0);
    assert_int_equal(run.frames, 100);
    assert_int_equal(run.attacks, 4);
    assert_points(run.damage, 60 + 19);
    assert_int_equal(run.hp, 81);
    field_own("Leg_Enhancements", 1);
    run = run_east(&zealot, 400, 1, 0);
    assert_int_equal(run.frames, 67);
    assert_int_equal(run.attacks, 3);

    bwkb_target marine = field_target("Marine", 224 - 300);
    run = run_east(&marine, 400, 5, 0);
    assert_int_equal(run.first_death, 22);
    assert_int_equal(run.arrivals, 3);
    marine.flags = BWKB_STIMMED;
    assert_int_equal(run_east(&marine, 400, 5, 0).arrivals, 4);
    assert_int_equal(run_east(&marine, 400, 1, 0).arrivals, 0);
}

static void a_mine_strikes_once_and_splashes_on_a_tight_file(void **state)
{
    (void)state;
    field_with("Terran_Vulture_Spider_Mine", BWKB_BURROWED);
    bwkb_target target = field_target("Zergling", -500);
    assert_int_equal(run_east(&target, 1000, 6, 200).arrivals, 5);
    assert_int_equal(run_east(&target, 1000, 6, 5).arrivals, 0);
}

static void a_whole_storm_deals_112_in_8_hits(void **state)
{
    (void)state;
    field_storm(FIELD);
    bwkb_target overlord = field_target("Overlord", -90); /* Too slow to leave it. */
    bwkb_run run = run_east(&overlord, 100, 1, 0);
    assert_int_equal(run.attacks, 8);
    assert_points(run.damage, 112);
}

static void bad_targets_and_runs_are_refused(void **state)
{
    (void)state;
    bwkb_target target = field_target("Zergling", 100);
    bwkb_danger danger = field_danger(&target);
    bwkb_run run = run_east(&target, 0, 1, 0);
    int32_t xy[] = {4000, 4000, 0, 4096};
    assert_int_equal(run.arrivals, 1);
    assert_int_equal(bwkb_run_by(&run, scene_game, &target, xy, 2, 1, 0), BWKB_EINVAL);
    assert_int_equal(bwkb_run_by(&run, scene_game, &target, xy, 0, 1, 0), BWKB_EINVAL);
    assert_int_equal(bwkb_run_by(&run, scene_game, &target, xy, 1, 201, 0), BWKB_ELIMIT);
    assert_int_equal(bwkb_run_by(&run, scene_game, &target, xy, 1, 200, 8000), BWKB_ELIMIT);
    target.type = type_of(scene_kb, "Pylon");
    assert_int_equal(bwkb_run_by(&run, scene_game, &target, xy, 1, 1, 0), BWKB_EINVAL);
    assert_contains(bwkb_error(scene_kb), "cannot move");
    assert_int_equal(bwkb_danger_by(&danger, scene_game, &target, -1), BWKB_EINVAL);
    target.hp = 0;
    assert_int_equal(bwkb_danger_now(&danger, scene_game, &target), BWKB_EINVAL);
    bwkb_target_init(&target, sizeof target);
    assert_int_equal(bwkb_danger_now(&danger, scene_game, &target), BWKB_EINVAL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {scene_test(size_armour_and_hits_set_the_damage),
                                       scene_test(both_sides_upgrades_count),
                                       scene_test(shields_matrix_spores_and_hallucination_count),
                                       scene_test(haste_sets_the_rate_of_fire),
                                       scene_test(attackers_tell_who_fires_and_when),
                                       scene_test(a_burrowed_zergling_is_safe_until_it_is_detected),
                                       scene_test(spells_show_a_cloaked_unit),
                                       scene_test(mines_storms_and_splash_need_no_detector),
                                       scene_test(enemies_can_come_into_range),
                                       scene_test(a_tank_can_siege),
                                       scene_test(speed_decides_a_run_past_a_cannon),
                                       scene_test(a_mine_strikes_once_and_splashes_on_a_tight_file),
                                       scene_test(a_whole_storm_deals_112_in_8_hits),
                                       scene_test(bad_targets_and_runs_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
