/* A game on its way into the database, and out again. */
#include "generator/generator.h"
#include "store/databases.h"

static const char dragoon_plan[] = "version: 1\n"
                                   "plans:\n"
                                   "  - name: dragoons\n"
                                   "    about: A dragoon was seen.\n"
                                   "    when: {seen: Dragoon}\n";

static void a_saved_game_shows_its_inferences(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("g.db");
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_WIN);
    assert_answer("g.db", "SELECT time, player, opponent, result, map, length, opening FROM games",
                  "2023-11-14 22:13:20|Us|Them|win|Python|6:56|pool");
    assert_answer("g.db",
                  "SELECT status, started_by, started_by_frame, reason FROM inferences "
                  "WHERE name = 'Protoss_Gateway'",
                  "inferred|2:23|3450|Protoss_Cybernetics_Core requires it");
    assert_answer("g.db", "SELECT type, presence, first_seen FROM units",
                  "Protoss_Dragoon|visible|4:10");
    assert_answer("g.db",
                  "SELECT at, event, name FROM timeline WHERE event <> 'inferred' ORDER BY frame",
                  "0:00|choice|opening\n4:10|seen|Protoss_Dragoon\n6:56|end|win");
    bwkb_close(kb);
}

static void unknown_flags_are_refused(void **state)
{
    (void)state;
    bwkb *kb = NULL;
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.flags = 2 * BWKB_OPEN_ANY_GAME;
    assert_int_equal(bwkb_open_with(&kb, &config), BWKB_EINVAL);
    bwkb_close(kb);

    kb = open_fresh("g.db");
    bwkb_game *game = NULL;
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = 2 * BWKB_GAME_NO_PRIORS;
    assert_int_equal(bwkb_game_start(&game, kb, &start), BWKB_EINVAL);

    bwkb_report report;
    bwkb_report_init(&report, sizeof report);
    report.origin = BWKB_FROM_BOT;
    report.key = "1";
    report.flags = BWKB_GAME_MOVES;
    assert_int_equal(bwkb_add_report(kb, &report), BWKB_EINVAL);
    assert_string_equal(bwkb_error(kb), "the report has unknown flags");
    bwkb_close(kb);
}

static void a_time_that_cannot_be_saved_is_refused_at_the_start(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("g.db");
    bwkb_game *game = NULL;
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.time = NOON * INT64_C(1000);
    assert_int_equal(bwkb_game_start(&game, kb, &start), BWKB_EINVAL);
    assert_contains(bwkb_error(kb), "in seconds");
    start.time = -2;
    assert_int_equal(bwkb_game_start(&game, kb, &start), BWKB_EINVAL);
    bwkb_close(kb);
}

static void usual_timings_give_the_quartiles(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("g.db");
    const int32_t frames[] = {9000, 5000, 12000, 7000, 6000};
    for (int32_t i = 0; i < 5; i++) {
        bwkb_game *game = start_saved_game(kb, "Them", NOON + 5000 * i);
        see_at(kb, game, frames[i] + 750, 1, "Dragoon");
        assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
        bwkb_game_free(game);
    }
    assert_answer("g.db",
                  "SELECT games, earliest_frame, first_quartile_frame, median_frame, median, "
                  "third_quartile_frame, latest_frame FROM usual_timings "
                  "WHERE name = 'Protoss_Dragoon'",
                  "5|5000|6000|7000|4:51|9000|12000");
    bwkb_close(kb);
}

static void bases_and_resources_are_stored(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("g.db");
    bwkb_game *game = start_saved_game(kb, "Them", NOON);
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    base.id = 3;
    base.x = base.y = 1000;
    base.roles = BWKB_BASE_ENEMY_NATURAL;
    assert_ok(kb, bwkb_set_base(game, &base));
    assert_ok(kb, bwkb_frame_begin(game, 4800));
    bwkb_sighting sightings[] = {sighting_of(kb, 1, "Nexus"),
                                 sighting_of(kb, 2, "Resource_Mineral_Field")};
    sightings[1].resources = 1200;
    for (int i = 0; i < 2; i++) {
        sightings[i].x = 1000 + 200 * i;
        sightings[i].y = 1000;
        assert_ok(kb, bwkb_see(game, &sightings[i]));
    }
    assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    assert_answer("g.db", "SELECT id, role, owner, taken_by, mineral_fields, minerals FROM bases",
                  "3|opponent natural|opponent|3:20|1|1200");
    assert_answer("g.db", "SELECT resources FROM units WHERE id = 2", "1200");
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void tactics_keep_use_and_effect_apart(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("g.db");
    bwkb_game *game = start_saved_game(kb, "Them", NOON);
    const int32_t whats[] = {BWKB_EVENT_USE, BWKB_EVENT_USE, BWKB_EVENT_EFFECT};
    for (int32_t i = 0; i < 3; i++) {
        bwkb_event event;
        bwkb_event_init(&event, sizeof event);
        event.what = whats[i];
        event.frame = 1440 * (i + 1);
        event.name = "watch";
        event.amount = 1440;
        event.value = 0.5;
        assert_ok(kb, bwkb_feed(game, &event));
    }
    assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    assert_answer("g.db", "SELECT used_at, value FROM tactic_uses ORDER BY 1", "1:00|0.5\n2:00|");
    assert_answer("g.db", "SELECT uses, effects, mean_value, games, wins FROM tactic_effects",
                  "2|1|0.5|1|1");
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void a_checkpoint_gives_way_to_the_next_and_to_the_end(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("g.db");
    const char *saved = "SELECT origin, result, (SELECT count(*) FROM units) FROM reports";
    bwkb_game *game = start_saved_game(kb, "Them", NOON);
    for (int32_t i = 0; i < 3; i++) {
        see_at(kb, game, i < 2 ? 3000 : 4000, i, "Zealot");
        assert_ok(kb, bwkb_checkpoint(game));
        char expected[32];
        snprintf(expected, sizeof expected, "checkpoint||%d", (int)i + 1);
        assert_answer("g.db", saved, expected);
    }
    assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    assert_answer("g.db", saved, "bot|win|3");
    assert_int_equal(bwkb_checkpoint(game), BWKB_ESTATE);
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void a_new_rule_judges_old_games(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("g.db");
    bwkb_changes changes = {.size = sizeof changes};
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_WIN);
    play_dragoon_game(kb, "Them", NOON + 5000, "pool", BWKB_LOSS);
    assert_ok(kb, bwkb_derive(&changes, kb, 0));
    assert_int_equal(changes.derived, 0);
    assert_ok(kb, bwkb_rules_load_text(kb, "mine.yaml", dragoon_plan));
    assert_ok(kb, bwkb_derive(&changes, kb, 0));
    assert_int_equal(changes.derived, 2);
    assert_answer("g.db", "SELECT plan, games, wins FROM plan_results", "dragoons|2|1");
    assert_answer("g.db", "SELECT DISTINCT recognised FROM plans", "4:10");
    assert_ok(kb, bwkb_derive(&changes, kb, 0));
    assert_int_equal(changes.derived, 0);
    bwkb_close(kb);
}

static void save_generated_games(bwkb *kb, uint64_t count)
{
    struct generator *generator = generator_new(kb);
    for (uint64_t seed = 1; seed <= count; seed++) {
        struct generated generated;
        struct recipe recipe = recipe_of(seed);
        assert_true(generate_game(&generated, generator, &recipe));
        bwkb_game *game = generated_play(kb, &generated, BWKB_NEVER);
        assert_non_null(game);
        assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
        assert_ok(kb, bwkb_add_game(game));
        bwkb_game_free(game);
        generated_free(&generated);
    }
    generator_free(generator);
}

static void deriving_again_and_copying_change_nothing(void **state)
{
    (void)state;
    bwkb *kb = NULL;
    bwkb *copy = NULL;
    assert_int_equal(bwkb_open(&kb, scratch_path("live.db")), BWKB_OK);
    assert_int_equal(bwkb_open(&copy, scratch_path("played.db")), BWKB_OK);
    save_generated_games(kb, 6);
    bwkb *kept = open_fresh("kept.db");
    merge_database(kept, "live.db");
    bwkb_close(kept);
    assert_ok(kb, bwkb_derive(NULL, kb, 1));
    assert_same_contents("kept.db", "live.db");

    bwkb_selection selection = {.size = sizeof selection, .what = BWKB_SELECT_REPORTS};
    int32_t count = 0;
    assert_ok(kb, bwkb_select(&count, kb, &selection));
    assert_int_equal(count, 6);
    for (int32_t i = 0; i < count; i++) {
        bwkb_report report = {.size = sizeof report};
        assert_ok(kb, bwkb_selected_at(&report, kb, i));
        assert_ok(copy, bwkb_add_report(copy, &report));
    }
    assert_same_contents("played.db", "live.db");
    bwkb_close(copy);
    bwkb_close(kb);
}

static void a_selection_is_turned_to_the_named_side(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("g.db");
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_WIN);
    play_dragoon_game(kb, "Other", NOON - 5000, "pool", BWKB_WIN);
    bwkb_report report = report_of(BWKB_FROM_TOURNAMENT, "1", "Them", "Us", NOON);
    import_reports(kb, "results", &report, 1);
    int32_t count = 0;
    assert_ok(kb, bwkb_select(&count, kb, NULL));
    assert_ok(kb, bwkb_selected_at(&report, kb, 0));
    assert_int_equal(count, 2);
    assert_string_equal(report.player[1], "Other");

    bwkb_selection selection = {sizeof selection, BWKB_SELECT_GAMES, "Them", NULL, NULL};
    assert_ok(kb, bwkb_select(&count, kb, &selection));
    assert_ok(kb, bwkb_selected_at(&report, kb, 0));
    assert_true(count == 1 && report.result == BWKB_WIN && report.event_count[1] == 0);
    assert_string_equal(report.opening[1], "pool");
    assert_int_equal(bwkb_selected_at(&report, kb, 1), BWKB_ENOTFOUND);

    char id[7];
    snprintf(id, sizeof id, "%.6s", report.game);
    selection = (bwkb_selection){sizeof selection, BWKB_SELECT_PLAYABLE, NULL, NULL, id};
    assert_ok(kb, bwkb_select(&count, kb, &selection));
    assert_ok(kb, bwkb_selected_at(&report, kb, 0));
    assert_true(count == 1 && report.result == BWKB_LOSS);
    for (int32_t frame = 5999; frame <= 6000; frame++) {
        bwkb_game *game = NULL;
        assert_ok(kb, bwkb_play(&game, kb, &report, 0, frame));
        assert_int_equal(bwkb_ever_had(game, BWKB_UNIT, type_of(kb, "Gateway")), frame == 6000);
        bwkb_game_free(game);
    }
    bwkb_close(kb);
}

static void any_bytes_are_a_name(void **state)
{
    (void)state;
    static char longest[BWKB_MAX_NAME + 1];
    memset(longest, 'x', BWKB_MAX_NAME);
    const char *const names[] = {"'; DROP TABLE report; --",
                                 "<script>",
                                 "=1+1",
                                 "%s%n",
                                 "007",
                                 "7",
                                 "them",
                                 "THEM",
                                 "\xff\xfe",
                                 "a\nb",
                                 "",
                                 "Us",
                                 longest};
    bwkb *kb = open_fresh("g.db");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        play_dragoon_game(kb, names[i], NOON, *names[i] ? names[i] : "x", BWKB_WIN);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        bwkb_selection selection = {sizeof selection, BWKB_SELECT_GAMES, "Us", names[i], NULL};
        bwkb_report report = {.size = sizeof report};
        int32_t count = 0;
        assert_ok(kb, bwkb_select(&count, kb, &selection));
        assert_int_equal(count, 1);
        assert_ok(kb, bwkb_selected_at(&report, kb, 0));
        assert_string_equal(report.player[1], names[i]);
    }
    assert_answer("g.db", "SELECT count(*), sum(wins) FROM matchups WHERE player = 'Us'", "13|13");
    assert_answer("g.db", "SELECT opening FROM games WHERE opponent = '007'", "007");
    bwkb_close(kb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_game_shows_its_inferences),
        cmocka_unit_test(unknown_flags_are_refused),
        cmocka_unit_test(a_time_that_cannot_be_saved_is_refused_at_the_start),
        cmocka_unit_test(usual_timings_give_the_quartiles),
        cmocka_unit_test(bases_and_resources_are_stored),
        cmocka_unit_test(tactics_keep_use_and_effect_apart),
        cmocka_unit_test(a_checkpoint_gives_way_to_the_next_and_to_the_end),
        cmocka_unit_test(a_new_rule_judges_old_games),
        cmocka_unit_test(deriving_again_and_copying_change_nothing),
        cmocka_unit_test(a_selection_is_turned_to_the_named_side),
        cmocka_unit_test(any_bytes_are_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
