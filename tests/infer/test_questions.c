/* Times, reasons and what is missing, through the public API. */
#include "infer/scene.h"

static const char *reason_of(bwkb *kb, bwkb_game *game, const char *name)
{
    bwkb_known known = known_of(kb, game, name);
    const char *reason = NULL;
    assert_ok(kb, bwkb_known_reason(&reason, game, known.kind, known.type, known.level));
    return reason;
}

/* The steps as "name start_in ready_in minerals gas; ...". */
static const char *steps_to(bwkb *kb, bwkb_game *game, int32_t player, const char *name)
{
    static char text[1024];
    bwkb_known goal = known_of(kb, game, name);
    int32_t count = 0;
    int length = 0;
    text[0] = '\0';
    assert_ok(kb, bwkb_missing(&count, game, player, goal.kind, goal.type, goal.level));
    for (int32_t i = 0; i < count; i++) {
        bwkb_step step;
        bwkb_step_init(&step, sizeof step);
        assert_ok(kb, bwkb_missing_at(&step, game, i));
        length += snprintf(text + length, sizeof text - (size_t)length, "%s %d %d %d %d; ",
                           bwkb_name(kb, step.kind, step.type), (int)step.start_in,
                           (int)step.ready_in, (int)step.minerals, (int)step.gas);
    }
    return text;
}

static void a_dragoon_proves_its_tree_with_reasons(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, BWKB_ZERG, BWKB_RANDOM, "{frame: 6000, id: 7, type: Dragoon}");
    bwkb_known gateway = known_of(kb, game, "Gateway");
    assert_int_equal(gateway.started_by, 3450);
    assert_int_equal(gateway.evidence_frame, 6000);
    assert_int_equal(gateway.evidence_id, 7);
    assert_int_equal(gateway.depth, 2);
    assert_int_equal(known_of(kb, game, "Dragoon").depth, 0);
    assert_string_equal(
        reason_of(kb, game, "Gateway"),
        "required by Protoss_Cybernetics_Core; required by Protoss_Dragoon; seen at 4:10");
    assert_string_equal(reason_of(kb, game, "Assimilator"),
                        "gas for Protoss_Dragoon; seen at 4:10");
    assert_string_equal(reason_of(kb, game, "Forge"), "not known");
    bwkb_game_free(game);
}

static void a_reason_says_what_was_seen(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, BWKB_ZERG, BWKB_PROTOSS,
                               "[{frame: 14400, id: 1, type: Zealot, cloaked: yes},"
                               " {id: 2, type: High Templar, energy: 230},"
                               " {id: 3, type: Lurker, event: capture, by: enemy},"
                               " {id: 4, type: Ultralisk}]");
    assert_string_equal(reason_of(kb, game, "Arbiter"),
                        "shown by a cloaked Protoss_Zealot, seen at 10:00");
    assert_string_equal(reason_of(kb, game, "Khaydarin_Amulet"),
                        "shown by the energy of Protoss_High_Templar, seen at 10:00");
    assert_string_equal(reason_of(kb, game, "Lurker"), "captured at 10:00");
    assert_string_equal(reason_of(kb, game, "Ultralisk"), "perhaps captured, and seen at 10:00");
    feed_events(kb, game, "{event: upgrade, name: Protoss_Ground_Armor}");
    assert_string_equal(reason_of(kb, game, "Forge"),
                        "researches Protoss_Ground_Armor 1; seen at 10:00");
    bwkb_game_free(game);
}

static void the_count_of_changes_moves_only_with_news(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, BWKB_ZERG, BWKB_PROTOSS, "{frame: 6000, id: 1, type: Dragoon}");
    int32_t changes = bwkb_known_changes(game);
    feed_events(kb, game, "{frame: 6001, id: 1, type: Dragoon}");
    assert_int_equal(bwkb_known_changes(game), changes);
    feed_events(kb, game, "{frame: 6002, id: 1, event: destroy}");
    assert_int_not_equal(bwkb_known_changes(game), changes);
    bwkb_game_free(game);
}

static void hit_points_tell_how_long_a_building_has_been_rising(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, BWKB_TERRAN, BWKB_ZERG,
                               "[{frame: 7000, id: 1, type: Spire, completed: no, hp: 300},"
                               " {frame: 9000, id: 2, type: Hive, completed: no, hp: 1800}]");
    assert_int_equal(known_of(kb, game, "Spire").started_by, 7000 - 795);
    assert_int_equal(known_of(kb, game, "Spire").done_by, BWKB_NEVER);
    assert_int_equal(known_of(kb, game, "Lair").started_by, 7000 - 795 - 1500);
    assert_int_equal(known_of(kb, game, "Hive").started_by, 9000); /* It keeps the lair's points. */
    bwkb_game_free(game);
}

static void energy_past_the_usual_limit_proves_the_upgrade(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, BWKB_ZERG, BWKB_PROTOSS,
                               "{frame: 15000, id: 1, type: High Templar, energy: 200}");
    assert_int_equal(known_of(kb, game, "Khaydarin_Amulet").status, BWKB_NOT_KNOWN);
    feed_events(kb, game, "{frame: 15040, id: 1, type: High Templar, energy: 201}");
    assert_int_equal(known_of(kb, game, "Khaydarin_Amulet").started_by, 15040 - 2500);
    bwkb_game_free(game);
}

static void what_is_not_known_has_an_earliest_frame(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = start_test_game(kb, BWKB_ZERG, BWKB_PROTOSS);
    /* The gateway has to wait for its money, and the rest follows at once. */
    assert_int_equal(known_of(kb, game, "Dark Templar").earliest_ready, 816 + 4 * 900 + 750);
    assert_in_range(known_of(kb, game, "Zergling").earliest_ready, 5000,
                    known_of(kb, game, "Mind_Control").earliest_ready);
    bwkb_game_free(game);
    game = start_test_game(kb, BWKB_ZERG, BWKB_TERRAN);
    assert_int_equal(known_of(kb, game, "Dark Templar").earliest_ready, BWKB_NEVER);
    bwkb_game_free(game);
}

static void later_units_have_their_own_times(void **state)
{
    bwkb *kb = *state;
    int32_t started_by = 0;
    int32_t done_by = 0;
    int32_t type = type_of(kb, "Nexus");
    bwkb_game *game =
        scene_of(kb, BWKB_ZERG, BWKB_PROTOSS, "{frame: 4000, id: 1, type: Nexus, completed: no}");
    assert_ok(kb, bwkb_known_nth(&started_by, &done_by, game, type, 2));
    assert_int_equal(started_by, 4000);
    assert_int_equal(done_by, BWKB_NEVER);
    assert_ok(kb, bwkb_known_nth(&started_by, NULL, game, type, INT32_MAX));
    assert_int_equal(started_by, BWKB_NEVER);
    assert_int_equal(bwkb_known_nth(NULL, NULL, game, type, 0), BWKB_EINVAL);
    bwkb_game_free(game);
}

static void two_refineries_on_one_geyser_do_not_share_a_start(void **state)
{
    bwkb *kb = *state;
    int32_t started_by = 0;
    bwkb_game *game = scene_of(kb, BWKB_ZERG, BWKB_TERRAN,
                               "[{frame: 2000, id: 1, type: Refinery, completed: no},"
                               " {frame: 5000, id: 2, type: Vulture},"
                               " {frame: 9000, id: 1, type: Refinery, completed: no}]");
    assert_ok(kb, bwkb_known_nth(&started_by, NULL, game, type_of(kb, "Refinery"), 2));
    assert_int_equal(known_of(kb, game, "Refinery").started_by, 2000);
    assert_int_equal(started_by, 9000);
    bwkb_game_free(game);
}

static void an_order_that_must_have_failed_tightens_no_other_order(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game =
        scene_of(kb, BWKB_ZERG, BWKB_PROTOSS,
                 "[{frame: 9000, event: order, name: Protoss_Ground_Armor},"
                 " {frame: 9005, event: order, name: Protoss_Ground_Armor, level: 2}]");
    assert_int_equal(known_of(kb, game, "Protoss_Ground_Armor").started_by, 9000);
    assert_int_equal(known_of(kb, game, "Forge").started_by, 9000 - 600);
    bwkb_game_free(game);
}

static void the_enemy_lacks_what_is_not_known_or_is_gone(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, BWKB_ZERG, BWKB_PROTOSS,
                               "[{frame: 5000, id: 1, type: Dragoon},"
                               " {frame: 5000, id: 2, type: Citadel of Adun, completed: no}]");
    assert_ok(kb, bwkb_frame_begin(game, 5300));
    assert_string_equal(
        steps_to(kb, game, BWKB_ENEMY, "Archon"),
        "Protoss_Citadel_of_Adun 0 600 0 0; Protoss_Templar_Archives 600 1500 150 200; "
        "Protoss_High_Templar 1500 2250 100 300; Protoss_Archon 2250 2550 0 0; ");
    assert_string_equal(steps_to(kb, game, BWKB_ENEMY, "Cybernetics Core"), "");
    feed_events(kb, game, "{frame: 5400, event: destroy, id: 2}");
    assert_contains(steps_to(kb, game, BWKB_ENEMY, "Archon"), "Citadel_of_Adun 0 900 150 100; ");
    bwkb_game_free(game);
}

static void we_lack_what_we_have_not_reported(void **state)
{
    bwkb *kb = *state;
    int32_t count = 0;
    bwkb_game *game = scene_of(kb, BWKB_ZERG, BWKB_PROTOSS,
                               "[{frame: 3000, event: own, name: Spawning Pool, done: 1},"
                               " {event: own, name: Extractor, done: 1},"
                               " {event: own, name: Lair, done: 0, under_way: 1}]");
    assert_string_equal(steps_to(kb, game, BWKB_SELF, "Lurker_Aspect"),
                        "Zerg_Hydralisk_Den 0 600 100 50; Zerg_Lair 0 1500 0 0; "
                        "Lurker_Aspect 1500 3300 200 200; ");
    assert_int_equal(bwkb_missing(&count, game, BWKB_SELF, BWKB_UNIT, type_of(kb, "Marine"), 1),
                     BWKB_ENOTFOUND);
    assert_contains(bwkb_error(kb), "we cannot make Terran_Marine");
    assert_int_equal(bwkb_missing(&count, game, 2, BWKB_UNIT, 0, 1), BWKB_EINVAL);
    bwkb_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dragoon_proves_its_tree_with_reasons),
        cmocka_unit_test(a_reason_says_what_was_seen),
        cmocka_unit_test(the_count_of_changes_moves_only_with_news),
        cmocka_unit_test(hit_points_tell_how_long_a_building_has_been_rising),
        cmocka_unit_test(energy_past_the_usual_limit_proves_the_upgrade),
        cmocka_unit_test(what_is_not_known_has_an_earliest_frame),
        cmocka_unit_test(later_units_have_their_own_times),
        cmocka_unit_test(two_refineries_on_one_geyser_do_not_share_a_start),
        cmocka_unit_test(an_order_that_must_have_failed_tightens_no_other_order),
        cmocka_unit_test(the_enemy_lacks_what_is_not_known_or_is_gone),
        cmocka_unit_test(we_lack_what_we_have_not_reported)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
