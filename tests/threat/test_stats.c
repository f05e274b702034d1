/* A type's figures with upgrades, static defence, and counted crews. */
#include "threat/field.h"

static bwkb_stats stats_of(int32_t player, const char *type)
{
    bwkb_stats stats;
    bwkb_stats_init(&stats, sizeof stats);
    scene_ok(bwkb_stats_get(&stats, scene_game, player, type_of(scene_kb, type)));
    return stats;
}

static double damage_to(int32_t player, const char *attacker, const char *target)
{
    double damage = -1;
    scene_ok(bwkb_attack_damage(&damage, scene_game, player, type_of(scene_kb, attacker),
                                type_of(scene_kb, target)));
    return damage;
}

static void each_player_has_its_own_upgrades(void **state)
{
    (void)state;
    field_with("Zergling", 0);
    field_upgrade("Metabolic_Boost", 1);
    field_upgrade("Adrenal_Glands", 1);
    field_upgrade("Zerg_Carapace", 2);
    field_upgrade("Zerg_Melee_Attacks", 3);
    field_upgrade("Chitinous_Plating", 1);
    field_own("Antennae", 1);
    const bwkb_stats theirs = stats_of(BWKB_ENEMY, "Zergling");
    const bwkb_stats ours = stats_of(BWKB_SELF, "Zergling");
    assert_true(theirs.ground_damage == 8 && theirs.ground_cooldown == 5 && theirs.armor == 2);
    assert_true(ours.ground_damage == 5 && ours.ground_cooldown == 8 && ours.armor == 0);
    assert_float_equal(ours.speed, 5.49, 0.01);
    assert_float_equal(theirs.speed, 8.23, 0.01);
    assert_true(theirs.air_weapon == BWKB_UNSET && theirs.air_range == 0 && !theirs.air_damage);
    assert_int_equal(stats_of(BWKB_ENEMY, "Ultralisk").armor, 5);
    assert_int_equal(stats_of(BWKB_ENEMY, "Overlord").sight, 288);
    assert_int_equal(stats_of(BWKB_SELF, "Overlord").sight, 352);
    assert_int_equal(stats_of(BWKB_SELF, "Overlord").detection, 352);
}

static void a_type_has_the_weapons_of_what_it_holds(void **state)
{
    (void)state;
    field_with("Marine", 0);
    field_upgrade("U_238_Shells", 1);
    const bwkb_stats bunker = stats_of(BWKB_ENEMY, "Bunker");
    assert_true(bunker.air_range == 224 && bunker.air_damage == 24 && bunker.air_hits == 4);
    assert_int_equal(stats_of(BWKB_ENEMY, "Reaver").ground_damage, 100);
    assert_int_equal(stats_of(BWKB_ENEMY, "Terran_Siege_Tank_Siege_Mode").min_range, 64);
    bwkb_stats stats = bunker;
    assert_int_equal(bwkb_stats_get(&stats, scene_game, 2, 0), BWKB_EINVAL);
    assert_int_equal(bwkb_stats_get(&stats, scene_game, BWKB_ENEMY, 999), BWKB_EINVAL);
}

static void an_upgrade_counts_once_it_must_be_finished(void **state)
{
    (void)state;
    field_with("Dragoon", 0);
    bwkb_event order;
    bwkb_event_init(&order, sizeof order);
    order.what = BWKB_EVENT_ORDER;
    order.frame = 20000;
    order.kind = BWKB_UPGRADE;
    order.type = type_of(scene_kb, "Protoss_Ground_Weapons");
    order.amount = 2;
    assert_int_equal(field_value(BWKB_LAYER_GROUND, 0), 20);
    scene_ok(bwkb_feed(scene_game, &order));
    assert_int_equal(stats_of(BWKB_ENEMY, "Dragoon").ground_damage, 22); /* Level 1 is inferred. */
    assert_int_equal(field_value(BWKB_LAYER_GROUND, 0), 22);
    scene_ok(bwkb_frame_begin(scene_game, 20000 + 4479));
    assert_int_equal(field_value(BWKB_LAYER_GROUND, 0), 22);
    scene_ok(bwkb_frame_begin(scene_game, 20000 + 4480));
    assert_int_equal(field_value(BWKB_LAYER_GROUND, 0), 24);
}

static void an_attack_meets_the_other_players_armour(void **state)
{
    (void)state;
    field_with("Zealot", 0);
    field_upgrade("Protoss_Ground_Weapons", 1);
    field_own("Zerg_Carapace", 2);
    assert_float_equal(damage_to(BWKB_ENEMY, "Zealot", "Zergling"), 2 * (9 - 2), 0);
    assert_float_equal(damage_to(BWKB_ENEMY, "Dragoon", "Mutalisk"), 11, 0);
    assert_float_equal(damage_to(BWKB_ENEMY, "Zealot", "Mutalisk"), 0, 0);
    assert_float_equal(damage_to(BWKB_SELF, "Hydralisk", "Zealot"), (10 - 1) / 2.0, 0);
}

static void static_defence_cannot_move_while_it_can_fire(void **state)
{
    (void)state;
    static const struct {
        const char *type;
        uint32_t flags;
        int32_t ground, air;
    } cases[] = {{"Photon_Cannon", 0, 20, 20},
                 {"Photon_Cannon", BWKB_UNPOWERED, 0, 0},
                 {"Sunken_Colony", 0, 40, 0},
                 {"Missile_Turret", 0, 0, 20},
                 {"Bunker", 0, 24, 24},
                 {"Lurker", BWKB_BURROWED, 20, 0},
                 {"Lurker", 0, 0, 0},
                 {"Terran_Siege_Tank_Siege_Mode", 0, 70, 0},
                 {"Terran_Siege_Tank_Tank_Mode", 0, 0, 0},
                 {"Terran_Vulture_Spider_Mine", BWKB_BURROWED, 0, 0},
                 {"Dragoon", 0, 0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        field_with(cases[i].type, cases[i].flags);
        assert_int_equal(field_value(BWKB_LAYER_STATIC_GROUND, 70), cases[i].ground);
        assert_int_equal(field_value(BWKB_LAYER_STATIC_AIR, 70), cases[i].air);
    }
}

static void a_counted_crew_replaces_the_guess(void **state)
{
    (void)state;
    field_with("Bunker", 0);
    const bwkb_target zergling = field_target("Zergling", 100);
    const int32_t counts[] = {2, 0, BWKB_UNSET, 4};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        int32_t crew = counts[i] == BWKB_UNSET ? 4 : counts[i];
        scene_ok(bwkb_set_crew(scene_game, 1, counts[i]));
        assert_int_equal(field_value(BWKB_LAYER_STATIC_GROUND, 100), 6 * crew);
        assert_float_equal(field_danger(&zergling).damage, 6 * crew, 0);
        assert_int_equal(field_danger(&zergling).attacker_count, crew > 0);
        if (crew)
            assert_int_equal(field_attacker(0).flags,
                             counts[i] == BWKB_UNSET ? BWKB_ATTACKER_GUESSED : 0);
    }
    assert_int_equal(bwkb_set_crew(scene_game, 1, 5), BWKB_EINVAL);
    assert_contains(bwkb_error(scene_kb), "at most 4");
    scene_ok(bwkb_set_crew(scene_game, 2, 1)); /* Its sighting follows in this frame. */
    field_add(2, "Bunker", FIELD + 1000, 0);
    assert_int_equal(field_value(BWKB_LAYER_AIR, 100), 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(each_player_has_its_own_upgrades),
        scene_test(a_type_has_the_weapons_of_what_it_holds),
        scene_test(an_upgrade_counts_once_it_must_be_finished),
        scene_test(an_attack_meets_the_other_players_armour),
        scene_test(static_defence_cannot_move_while_it_can_fire),
        scene_test(a_counted_crew_replaces_the_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
