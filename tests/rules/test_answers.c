/* Verdicts, advice, questions and explanations, as a bot gets them. */
#include "rules/rule_test.h"

static const char rules[] =
    "plans:\n"
    "- name: dark\n"
    "  priority: 90\n"
    "  when: {any: [{started: Templar Archives, by: 8000}, {seen: Dark Templar, by: 10000}]}\n"
    "- {name: greed, priority: 20, when: {done: Nexus, count: 2, by: 6000}}\n"
    "- {name: no_forge, when: [{seen: Zealot}, {unless: {seen: Forge}}]}\n"
    "conditions:\n"
    "- {name: late, when: {time: now, after: 5000}}\n"
    "tactics:\n"
    "- {name: small, priority: 10, when: late, about: Why not., action: hide, where: home, aim: "
    "far}\n"
    "- {name: queen, priority: 80, when: dark, get: Queen, count: 2, ready_by: 20000,\n"
    "   targets: [Dark Templar, Zealot]}\n";

struct scene {
    bwkb *kb;
    bwkb_game *game;
};

static int start_scene(void **state)
{
    static struct scene scene;
    scene.kb = open_with_rules(rules);
    scene.game = start_test_game(scene.kb, BWKB_ZERG, BWKB_PROTOSS);
    *state = &scene;
    return 0;
}

static int end_scene(void **state)
{
    const struct scene *scene = *state;
    bwkb_game_free(scene->game);
    bwkb_close(scene->kb);
    return 0;
}

static bwkb_verdict verdict_on(const struct scene *scene, const char *name)
{
    return verdict_of(scene->kb, scene->game, rule_named(scene->kb, name));
}

static void a_plan_keeps_its_frame_and_evidence(void **state)
{
    const struct scene *scene = *state;
    assert_int_equal(verdict_on(scene, "dark").state, BWKB_UNKNOWN);
    assert_int_equal(verdict_on(scene, "dark").since, BWKB_UNSET);
    see_at(scene->kb, scene->game, 7200, 1, "Templar Archives");
    see_at(scene->kb, scene->game, 9000, 2, "Zealot");
    bwkb_verdict verdict = verdict_on(scene, "dark");
    assert_int_equal(verdict.state, BWKB_YES);
    assert_true(verdict.settled);
    assert_int_equal(verdict.since, 7200);
    assert_int_equal(verdict.first_yes, 7200);
    assert_int_equal(verdict.happened_by, 7200 - 900);
    assert_string_equal(verdict.evidence, "Protoss_Templar_Archives started by 4:22");
    assert_true(bwkb_rule_holds(scene->game, rule_named(scene->kb, "dark")));
    assert_false(bwkb_rule_ruled_out(scene->game, rule_named(scene->kb, "dark")));
    assert_false(bwkb_rule_holds(scene->game, 99));
}

static void a_deadline_between_two_frames_is_dated_exactly(void **state)
{
    const struct scene *scene = *state;
    assert_ok(scene->kb, bwkb_frame_begin(scene->game, 9000));
    assert_int_equal(verdict_on(scene, "late").since, 5001);
}

static void a_question_in_the_middle_of_a_frame_leaves_no_trace(void **state)
{
    const struct scene *scene = *state;
    see_at(scene->kb, scene->game, 4000, 1, "Zealot");
    assert_int_equal(verdict_on(scene, "no_forge").state, BWKB_YES);
    assert_string_equal(verdict_on(scene, "no_forge").evidence, "Protoss_Zealot seen at 2:46");
    see_at(scene->kb, scene->game, 4000, 2, "Forge");
    assert_int_equal(verdict_on(scene, "no_forge").state, BWKB_NO);
    assert_int_equal(verdict_on(scene, "no_forge").first_yes, BWKB_UNSET);
}

static void advice_comes_by_priority_with_its_cost_and_start(void **state)
{
    const struct scene *scene = *state;
    bwkb *kb = scene->kb;
    bwkb_advice advice;
    bwkb_target_type target;
    bwkb_advice_init(&advice, sizeof advice);
    bwkb_target_type_init(&target, sizeof target);
    assert_int_equal(bwkb_advice_count(scene->game), 0);
    assert_ok(kb, bwkb_set_own(scene->game, BWKB_UNIT, type_of(kb, "Lair"), 1, 0));
    assert_ok(kb, bwkb_set_own(scene->game, BWKB_UNIT, type_of(kb, "Extractor"), 1, 0));
    see_at(kb, scene->game, 9000, 1, "Dark Templar");
    assert_int_equal(bwkb_advice_count(scene->game), 2);

    assert_ok(kb, bwkb_advice_at(&advice, scene->game, 0));
    assert_string_equal(advice.tactic, "queen");
    assert_int_equal(advice.since, 9000);
    assert_int_equal(advice.type, type_of(kb, "Queen"));
    assert_int_equal(advice.next_type, type_of(kb, "Queens Nest"));
    assert_int_equal(advice.minerals, 150 + 2 * 100);
    assert_int_equal(advice.gas, 100 + 2 * 100);
    assert_int_equal(advice.start_at, 20000 - 750 - 900);
    assert_int_equal(advice.target_count, 2);
    assert_ok(kb, bwkb_advice_target_at(&target, scene->game, advice.rule, 0));
    assert_int_equal(target.type, type_of(kb, "Dark Templar"));
    assert_int_equal(target.count, 1);
    assert_int_equal(bwkb_advice_target_at(&target, scene->game, advice.rule, 2), BWKB_ENOTFOUND);

    assert_ok(kb, bwkb_advice_at(&advice, scene->game, 1));
    assert_string_equal(advice.reason, "Why not.");
    assert_string_equal(advice.action, "hide");
    assert_string_equal(advice.where, "home");
    assert_string_equal(advice.aim, "far");
    assert_int_equal(advice.type, BWKB_UNSET);
    assert_int_equal(advice.start_at, 9000);
    assert_int_equal(bwkb_advice_at(&advice, scene->game, 2), BWKB_ENOTFOUND);
}

static void expect_question(const struct scene *scene, int32_t index, const char *type,
                            const char *place, int32_t by)
{
    bwkb_question question;
    bwkb_question_init(&question, sizeof question);
    assert_ok(scene->kb, bwkb_question_at(&question, scene->game, index));
    assert_int_equal(question.type, type_of(scene->kb, type));
    assert_string_equal(question.place, place);
    assert_int_equal(question.by, by);
}

static void questions_come_by_priority_and_lapse(void **state)
{
    const struct scene *scene = *state;
    int32_t count = 0;
    assert_ok(scene->kb, bwkb_questions(&count, scene->game, BWKB_UNSET));
    assert_int_equal(count, 2); /* It is too early for archives, and units need no trip. */
    expect_question(scene, 0, "Forge", "enemy_main", BWKB_NEVER);
    assert_ok(scene->kb, bwkb_frame_begin(scene->game, 3000));
    assert_ok(scene->kb, bwkb_questions(&count, scene->game, BWKB_UNSET));
    assert_int_equal(count, 3);
    expect_question(scene, 0, "Templar Archives", "enemy_main", 8000 + 900);
    expect_question(scene, 2, "Nexus", "enemy_natural", 6000);

    assert_ok(scene->kb, bwkb_frame_begin(scene->game, 9000));
    assert_ok(scene->kb, bwkb_questions(&count, scene->game, rule_named(scene->kb, "dark")));
    assert_int_equal(count, 1);
    expect_question(scene, 0, "Dark Templar", "", 10000);
    see_at(scene->kb, scene->game, 9500, 1, "Dark Templar");
    assert_ok(scene->kb, bwkb_questions(&count, scene->game, rule_named(scene->kb, "dark")));
    assert_int_equal(count, 0);
}

static void questions_name_the_enemys_own_things_once(void **state)
{
    (void)state;
    struct scene scene = {
        open_with_rules("conditions:\n"
                        "- {name: gas, when: {started: [Refinery, Extractor, Assimilator]}}\n"
                        "plans:\n"
                        "- {name: early, when: {time: gas, by: 3000}}\n"
                        "- {name: double, when: {started: Assimilator, count: 2}}\n"
                        "- {name: marines, when: {started: Barracks}}\n"
                        "- {name: manners, when: {started: Pylon, in: our_main}}\n"),
        NULL};
    scene.game = start_test_game(scene.kb, BWKB_ZERG, BWKB_PROTOSS);
    int32_t count = 0;
    assert_ok(scene.kb, bwkb_questions(&count, scene.game, BWKB_UNSET));
    assert_int_equal(count, 1);
    assert_ok(scene.kb, bwkb_questions(&count, scene.game, rule_named(scene.kb, "early")));
    assert_int_equal(count, 1);
    expect_question(&scene, 0, "Assimilator", "enemy_main", 3000 + 600);
    end_scene(&(void *){&scene});
}

static void an_explanation_gives_each_test_with_its_place(void **state)
{
    const struct scene *scene = *state;
    bwkb_clause clause;
    bwkb_clause_init(&clause, sizeof clause);
    int32_t count = 0;
    see_at(scene->kb, scene->game, 12000, 1, "Templar Archives");
    assert_ok(scene->kb, bwkb_rule_explain(&count, scene->game, rule_named(scene->kb, "dark")));
    assert_int_equal(count, 3);
    assert_ok(scene->kb, bwkb_clause_at(&clause, scene->game, 1));
    assert_int_equal(clause.depth, 1);
    assert_int_equal(clause.state, BWKB_UNKNOWN);
    assert_int_equal(clause.line, 4);
    assert_int_equal(clause.column, 16);
    assert_string_equal(clause.text, "started: Templar Archives, by: 8000");
    assert_string_equal(clause.finding, "Protoss_Templar_Archives started by 7:42");
    assert_int_equal(bwkb_clause_at(&clause, scene->game, 3), BWKB_ENOTFOUND);
}

#define SCENE_TEST(test) cmocka_unit_test_setup_teardown(test, start_scene, end_scene)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_plan_keeps_its_frame_and_evidence),
        SCENE_TEST(a_deadline_between_two_frames_is_dated_exactly),
        SCENE_TEST(a_question_in_the_middle_of_a_frame_leaves_no_trace),
        SCENE_TEST(advice_comes_by_priority_with_its_cost_and_start),
        SCENE_TEST(questions_come_by_priority_and_lapse),
        cmocka_unit_test(questions_name_the_enemys_own_things_once),
        SCENE_TEST(an_explanation_gives_each_test_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
