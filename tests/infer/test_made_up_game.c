/* The engine with another game's facts. */
#include "infer/scene.h"

enum { GNOME, FAIRY };

static int open_made_up_game(void **state)
{
    return open_facts((bwkb **)state, BWKB_SOURCE "/tests/fuzz/seeds/facts/made_up_game.yaml");
}

static void morphs_merges_power_and_gas_are_data(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, FAIRY, BWKB_RANDOM, "[{frame: 5000, id: 1, type: Golem}]");
    assert_int_equal(bwkb_enemy_race(game), GNOME);
    assert_int_equal(known_of(kb, game, "Keep").started_by, 5000 - 150 - 300);
    assert_int_equal(known_of(kb, game, "Still").started_by, 5000 - 150 - 300 - 100);
    assert_int_equal(known_of(kb, game, "Lantern").started_by, 5000 - 150 - 300 - 200 - 80);
    assert_int_equal(known_of(kb, game, "Tinker").had, 3);
    assert_int_equal(known_of(kb, game, "Tinker").now, 0);
    assert_int_equal(known_of(kb, game, "Mound").had, 1);
    assert_int_equal(known_of(kb, game, "Springs").status, BWKB_NOT_KNOWN);
    assert_int_equal(known_of(kb, game, "Plating 2").earliest_ready, 80 + 200 + 400 + 500);
    bwkb_game_free(game);
}

static void stand_ins_states_and_bullets_are_data(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, FAIRY, GNOME, "[{frame: 900, event: bullet, name: Rivet}]");
    assert_int_equal(known_of(kb, game, "Tinker").started_by, 900 - 120);
    assert_int_equal(known_of(kb, game, "Keep").status, BWKB_NOT_KNOWN);
    feed_events(kb, game, "[{frame: 1000, id: 1, type: Trap}]");
    assert_int_equal(known_of(kb, game, "Springs").started_by, 1000 - 180);
    bwkb_game_free(game);
    game = scene_of(kb, GNOME, FAIRY, "[{frame: 900, id: 1, type: Witch, cloaked: true}]");
    assert_int_equal(known_of(kb, game, "Veil").link, BWKB_LINK_STATE);
    bwkb_game_free(game);
}

static void captures_are_data(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, GNOME, BWKB_RANDOM,
                               "[{frame: 2000, event: capture, id: 1, type: Tinker, by: enemy},"
                               " {frame: 2100, id: 2, type: Trap}]");
    assert_int_equal(bwkb_enemy_race(game), FAIRY);
    assert_int_equal(known_of(kb, game, "Charm").started_by, 2000 - 600);
    assert_int_equal(known_of(kb, game, "Witch").status, BWKB_INFERRED);
    assert_int_equal(known_of(kb, game, "Smithy").status, BWKB_NOT_KNOWN);
    bwkb_game_free(game);
}

static void bad_exceptions_are_refused_with_their_cause(void **state)
{
    static const char *const cases[][2] = {
        {"inference: {units: {Hut: {morph_of: Tent}}}", "facts.yaml:3"},
        {"inference: {units: {Hut: {stands_in: yes}}}", "stands_in needs morph_of"},
        {"inference: {units: {Hut: {morph_of: Hall}, Hall: {morph_of: Hut}}}", "requires itself"},
        {"inference: {units: {Hut: {needs: Hut}}}", "Hut requires itself"},
        {"inference: {states: [{state: asleep, shows: Hut}]}", "asleep"},
        {"inference: {never_paused: Troll}", "no race is called 'Troll'"},
        {"inference: {slak: 1}", "slack"}};
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char text[512];
        bwkb *kb = NULL;
        snprintf(text, sizeof text, "units: [{id: 0, name: Hut},\n  {id: 1, name: Hall}]\n%s\n",
                 cases[i][0]);
        assert_int_not_equal(open_facts(&kb, write_scratch("facts.yaml", text)), BWKB_OK);
        assert_contains(bwkb_error(kb), cases[i][1]);
        bwkb_close(kb);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(morphs_merges_power_and_gas_are_data),
        cmocka_unit_test(stand_ins_states_and_bullets_are_data),
        cmocka_unit_test(captures_are_data),
        cmocka_unit_test(bad_exceptions_are_refused_with_their_cause)};
    return cmocka_run_group_tests(tests, open_made_up_game, close_test_kb);
}
