/* The estimate of the enemy's army. How good it is, is measured by the benchmark `army`. */
#include <math.h>

#include "forecast/forecast_games.h"
#include "generator/generator.h"
#include "support/engine.h"

static bwkb_army army_at(bwkb *kb, bwkb_game *game, int32_t frame)
{
    bwkb_army army;
    bwkb_army_init(&army, sizeof army);
    assert_ok(kb, bwkb_army_get(&army, game, frame));
    return army;
}

static bwkb_army_type count_at(bwkb *kb, bwkb_game *game, const char *type, int32_t frame)
{
    bwkb_army_type count;
    bwkb_army_type_init(&count, sizeof count);
    assert_ok(kb, bwkb_army_count(&count, game, type_of(kb, type), frame));
    return count;
}

static void a_game_starts_with_four_workers_and_no_army(void **state)
{
    const int32_t races[] = {BWKB_ZERG, BWKB_TERRAN, BWKB_PROTOSS, BWKB_RANDOM};
    for (int32_t i = 0; i < COUNT_OF(races); i++) {
        bwkb_game *game = start_test_game(*state, BWKB_TERRAN, races[i]);
        bwkb_army army = army_at(*state, game, BWKB_UNSET);
        assert_true(army.supply == 0 && army.supply_high == 0 && army.value_high == 0);
        assert_true(army.workers == 4 && army.workers_high == 4);
        army = army_at(*state, game, MINUTES(8));
        assert_in_range(army.supply, 10, 60);
        assert_in_range(army.workers, 15, 60);
        bwkb_game_free(game);
    }
}

static void known_tech_decides_what_is_hidden(void **state)
{
    const char *const tech[] = {"Spire", "Hydralisk Den"};
    double mutalisks[2], hydralisks[2];
    for (int32_t i = 0; i < 2; i++) {
        bwkb_game *game = start_test_game(*state, BWKB_PROTOSS, BWKB_ZERG);
        see_at(*state, game, MINUTES(6), 1, tech[i]);
        mutalisks[i] = count_at(*state, game, "Mutalisk", MINUTES(8)).estimate;
        hydralisks[i] = count_at(*state, game, "Hydralisk", MINUTES(8)).estimate;
        bwkb_game_free(game);
    }
    assert_true(mutalisks[0] > 2 * mutalisks[1] && hydralisks[1] > 2 * hydralisks[0]);
}

static void less_is_hidden_after_a_look_at_their_main(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = start_test_game(kb, BWKB_TERRAN, BWKB_PROTOSS);
    bwkb_event event = event_defaults(BWKB_EVENT_BASE, 0);
    event.id = 0;
    event.x = event.y = 500;
    event.flags = BWKB_BASE_ENEMY_MAIN;
    assert_ok(kb, bwkb_feed(game, &event));
    see_at(kb, game, MINUTES(7), 1, "Dragoon");
    double before = army_at(kb, game, BWKB_UNSET).supply;
    event = event_defaults(BWKB_EVENT_SCOUT, MINUTES(7));
    event.id = 0;
    assert_ok(kb, bwkb_feed(game, &event));
    assert_true(army_at(kb, game, BWKB_UNSET).supply < before - 1);
    bwkb_game_free(game);
}

static void both_modes_of_a_tank_are_one_type(void **state)
{
    bwkb_game *game = start_test_game(*state, BWKB_PROTOSS, BWKB_TERRAN);
    see_at(*state, game, MINUTES(7), 1, "Terran_Siege_Tank_Tank_Mode");
    see_at(*state, game, MINUTES(7), 2, "Terran_Siege_Tank_Siege_Mode");
    assert_int_equal(count_at(*state, game, "Terran_Siege_Tank_Siege_Mode", BWKB_UNSET).remembered,
                     2);
    bwkb_game_free(game);
}

static void an_opponent_is_expected_to_have_its_usual_units(void **state)
{
    static const struct moment rush[] = {{MINUTES(5.4), "Dark Templar"},
                                         {MINUTES(5.5), "Dark Templar"},
                                         {MINUTES(5.6), "Dark Templar"},
                                         {MINUTES(9), "Probe"},
                                         {MINUTES(10), NULL}};
    bwkb *kb = *state;
    for (int32_t i = 0; i < 4; i++)
        store_game(kb, "Sneaky", 0, BWKB_LOSS, rush);
    bwkb_game *known = start_against(kb, "Sneaky", BWKB_PROTOSS, BWKB_GAME_UNSAVED);
    bwkb_game *stranger = start_against(kb, "Stranger", BWKB_PROTOSS, BWKB_GAME_UNSAVED);
    assert_int_equal(army_at(kb, known, MINUTES(6)).past_games, 4);
    assert_true(count_at(kb, stranger, "Dark Templar", MINUTES(6)).estimate < 0.5);
    double usual = count_at(kb, known, "Dark Templar", MINUTES(6)).estimate;
    assert_true(usual > 2);
    for (int32_t id = 1; id <= 6; id++)
        see_at(kb, known, MINUTES(5), id, "Dragoon");
    assert_true(count_at(kb, known, "Dark Templar", MINUTES(6)).estimate < usual / 2);
    bwkb_game_free(known);
    bwkb_game_free(stranger);
}

static void expect_consistent(bwkb *kb, bwkb_game *game, int32_t frame)
{
    bwkb_army army = army_at(kb, game, frame);
    assert_true(army.supply_low <= army.supply && army.supply <= army.supply_high);
    assert_true(army.value_low <= army.value && army.value <= army.value_high);
    assert_true(army.workers_low <= army.workers && army.workers <= army.workers_high);
    bwkb_army_type types[BWKB_MAX_ARMY_TYPES];
    int32_t count = 0;
    bwkb_army_type_init(types, sizeof *types);
    assert_ok(kb, bwkb_army_types(&count, types, BWKB_MAX_ARMY_TYPES, game, frame));
    double supply = 0;
    for (const bwkb_army_type *type = types; type < types + count; type++) {
        assert_true(type->remembered <= type->low && type->low <= type->estimate &&
                    type->estimate <= type->high && type->high <= type->at_most);
        bwkb_known known;
        bwkb_known_init(&known, sizeof known);
        assert_ok(kb, bwkb_known_get(&known, game, BWKB_UNIT, type->type, 1));
        assert_true(type->low >= known.now_done);
        assert_true(type->estimate == 0 || known.earliest_ready <= frame);
        int32_t item = facts_item(kb->facts, BWKB_UNIT, type->type);
        supply += type->estimate * kb->facts->items[item].unit.supply / 2;
    }
    assert_true(fabs(supply - army.supply) < 1e-6);
}

/* The second game is told only the events that the first one keeps for its store. */
static void answers_are_consistent_and_the_same_from_kept_events(void **state)
{
    enum { GAMES = 24, STEP = 700 };
    bwkb *kb = *state;
    struct generator *generator = generator_new(kb);
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        struct recipe recipe = recipe_of(seed);
        recipe.style = seed % 4 ? NULL : WILD_STYLE;
        recipe.race_hidden = seed % 5 == 0;
        struct generated game;
        assert_true(generate_game(&game, generator, &recipe));
        bwkb_game *live = generated_play(kb, &game, 0);
        bwkb_game *stored = generated_play(kb, &game, 0);
        int32_t fed = 0, kept = live->journal->kept.count;
        for (int32_t frame = STEP; frame < game.last_frame; frame += STEP) {
            for (; fed < game.events.count && game.events.at[fed].frame <= frame; fed++) {
                if (game.events.at[fed].frame > 0)
                    assert_ok(kb, bwkb_feed(live, &game.events.at[fed]));
            }
            assert_ok(kb, bwkb_frame_begin(live, frame));
            for (; kept < live->journal->kept.count; kept++)
                assert_ok(kb, bwkb_feed(stored, &live->journal->kept.at[kept]));
            assert_ok(kb, bwkb_frame_begin(stored, frame));
            expect_consistent(kb, live, frame);
            expect_consistent(kb, live, frame + BWKB_MAX_ARMY_AHEAD);
            bwkb_army first = army_at(kb, live, frame), second = army_at(kb, stored, frame);
            assert_true(first.supply == second.supply && first.value == second.value &&
                        first.workers == second.workers);
        }
        bwkb_game_free(live);
        bwkb_game_free(stored);
        generated_free(&game);
    }
    generator_free(generator);
}

static void bad_questions_are_refused(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = start_test_game(kb, BWKB_ZERG, BWKB_TERRAN);
    bwkb_army army;
    bwkb_army_type count;
    bwkb_army_init(&army, sizeof army);
    bwkb_army_type_init(&count, sizeof count);
    assert_ok(kb, bwkb_frame_begin(game, 100));
    assert_int_equal(bwkb_army_get(&army, game, 99), BWKB_EINVAL);
    assert_int_equal(bwkb_army_get(&army, game, BWKB_NEVER), BWKB_ELIMIT);
    assert_int_equal(bwkb_army_get(NULL, game, BWKB_UNSET), BWKB_EINVAL);
    assert_int_equal(bwkb_army_count(&count, game, type_of(kb, "Barracks"), 100), BWKB_EINVAL);
    assert_contains(bwkb_error(kb), "Terran_Barracks is no part of an army");
    bwkb_game_free(game);
}

static void other_facts_give_no_estimate(void **state)
{
    (void)state;
    bwkb *kb = NULL;
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.facts_path = BWKB_SOURCE "/tests/fuzz/seeds/facts/made_up_game.yaml";
    config.flags = BWKB_OPEN_NO_RULES;
    assert_int_equal(bwkb_open_with(&kb, &config), BWKB_OK);
    bwkb_game *game = start_test_game(kb, BWKB_RANDOM, BWKB_RANDOM);
    bwkb_army army;
    bwkb_army_init(&army, sizeof army);
    assert_int_equal(bwkb_army_get(&army, game, BWKB_UNSET), BWKB_ENOTFOUND);
    assert_contains(bwkb_error(kb), "cannot be estimated with these facts");
    bwkb_game_free(game);
    bwkb_close(kb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_starts_with_four_workers_and_no_army),
        cmocka_unit_test(known_tech_decides_what_is_hidden),
        cmocka_unit_test(less_is_hidden_after_a_look_at_their_main),
        cmocka_unit_test(both_modes_of_a_tank_are_one_type),
        cmocka_unit_test(an_opponent_is_expected_to_have_its_usual_units),
        cmocka_unit_test(answers_are_consistent_and_the_same_from_kept_events),
        cmocka_unit_test(bad_questions_are_refused),
        cmocka_unit_test(other_facts_give_no_estimate)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
