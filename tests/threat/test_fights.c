/* Danger and run-bys equal the slow model on random scenes. */
#include "threat/threats.h"
#include "threat/turmoil.h"

static bwkb_target random_target(struct turmoil *turmoil)
{
    static const char *const types[] = {
        "Zerg_Zergling",    "Zerg_Ultralisk",       "Zerg_Mutalisk",   "Zerg_Drone",
        "Zerg_Hydralisk",   "Protoss_Dark_Templar", "Protoss_Dragoon", "Protoss_Archon",
        "Protoss_Observer", "Terran_Vulture",       "Terran_Marine",   "Terran_Battlecruiser"};
    static const uint32_t flags[] = {0,
                                     0,
                                     0,
                                     BWKB_CLOAKED,
                                     BWKB_BURROWED,
                                     BWKB_HALLUCINATION,
                                     BWKB_STIMMED,
                                     BWKB_ENSNARED | BWKB_CLOAKED,
                                     BWKB_DISABLED | BWKB_CLOAKED};
    bwkb_target target;
    bwkb_target_init(&target, sizeof target);
    target.type = type_of(turmoil->model.kb, types[turmoil_below(turmoil, COUNT_OF(types))]);
    turmoil_place(turmoil, &target.x, &target.y);
    target.hp = turmoil_below(turmoil, 2) ? BWKB_UNSET : 1 + turmoil_below(turmoil, 900);
    target.shields = turmoil_below(turmoil, 3) ? BWKB_UNSET : turmoil_below(turmoil, 30);
    target.matrix = turmoil_below(turmoil, 8) ? 0 : turmoil_below(turmoil, 40);
    target.acid_spores = turmoil_below(turmoil, 8) ? 0 : turmoil_below(turmoil, 10);
    target.margin = turmoil_below(turmoil, 2) * turmoil_below(turmoil, 64);
    target.revealed = turmoil_below(turmoil, 8) == 0;
    target.crowded = turmoil_below(turmoil, 2);
    target.flags = flags[turmoil_below(turmoil, COUNT_OF(flags))];
    return target;
}

static int check_danger(struct turmoil *turmoil)
{
    const struct model *model = &turmoil->model;
    bwkb_target target = random_target(turmoil);
    int ids[MODEL_MAX_ENEMIES];
    bwkb_danger expected = model_danger(ids, model, &target);
    bwkb_danger danger;
    bwkb_attacker attacker;
    bwkb_danger_init(&danger, sizeof danger);
    bwkb_attacker_init(&attacker, sizeof attacker);
    assert_ok(model->kb, bwkb_danger_now(&danger, model->game, &target));
    assert_int_equal(danger.attacker_count, expected.attacker_count);
    for (int i = 0; i < danger.attacker_count; i++) {
        assert_ok(model->kb, bwkb_attacker_at(&attacker, model->game, i));
        assert_int_equal(attacker.id, ids[i]);
    }
    assert_int_equal(danger.damage * 256, expected.damage * 256);
    assert_float_equal(danger.damage_per_second, expected.damage_per_second, 1e-3);
    assert_int_equal(danger.first_shot, expected.first_shot);
    assert_int_equal(danger.detected, expected.detected);

    /* Time can only add to those who are in range. */
    int32_t frame = bwkb_game_frame(model->game);
    assert_ok(model->kb, bwkb_danger_by(&danger, model->game, &target, frame));
    assert_true(danger.attacker_count >= expected.attacker_count);
    return expected.attacker_count;
}

static void danger_equals_the_model(void **state)
{
    int attackers = 0;
    for (int seed = 0; seed < 20; seed++) {
        struct turmoil *turmoil = turmoil_new(*state, (uint64_t)seed, 10 + 6 * seed);
        if (seed % 5 == 1 || seed % 5 == 2) /* the small maps */
            turmoil_add_terrain(turmoil);
        for (int question = 0; question < 600; question++) {
            if (question % 20 == 0)
                turmoil_step(turmoil);
            attackers += check_danger(turmoil);
        }
        turmoil_free(turmoil);
    }
    assert_true(attackers > 10000);
}

/* Gives whether some, but not all, arrive. */
static bool check_run(struct turmoil *turmoil)
{
    const struct model *model = &turmoil->model;
    bwkb_target target = random_target(turmoil);
    int32_t xy[8];
    int count = 1 + turmoil_below(turmoil, COUNT_OF(xy) / 2);
    for (int i = 0; i < count; i++)
        turmoil_place(turmoil, &xy[2 * i], &xy[2 * i + 1]);
    int group = 1 + turmoil_below(turmoil, 6);
    int spacing = turmoil_below(turmoil, 5) * turmoil_below(turmoil, 30);
    bwkb_run run;
    bwkb_run_init(&run, sizeof run);
    assert_ok(model->kb, bwkb_run_by(&run, model->game, &target, xy, count, group, spacing));
    if (run.blocked)
        return false;
    /* test_walks.c checks the way itself. */
    const struct approaches *ways = &model->game->threats->approaches;
    bool walks = model->tiles && !item_is(model_type(model, target.type), TRAIT_FLYER);
    bwkb_run expected = model_run(model, &target, walks ? ways->route.at : xy,
                                  walks ? ways->route.count / 2 : count, group, spacing);
    assert_int_equal(run.arrivals, expected.arrivals);
    assert_int_equal(run.damage * 256, expected.damage * 256);
    assert_int_equal(run.frames, expected.frames);
    assert_int_equal(run.attacks, expected.attacks);
    assert_int_equal(run.first_death, expected.first_death);
    assert_int_equal(run.hp, expected.hp);
    assert_int_equal(run.shields, expected.shields);
    assert_int_equal(run.detected, expected.detected);
    return run.arrivals > 0 && run.arrivals < group;
}

static void runs_equal_the_model(void **state)
{
    int close_calls = 0;
    for (int seed = 0; seed < 30; seed++) {
        struct turmoil *turmoil = turmoil_new(*state, (uint64_t)seed, 3 + seed);
        if (seed % 5 == 1 || seed % 5 == 2) /* the small maps */
            turmoil_add_terrain(turmoil);
        for (int step = 0; step < 12; step++) {
            turmoil_step(turmoil);
            close_calls += check_run(turmoil);
        }
        turmoil_free(turmoil);
    }
    assert_true(close_calls > 30);
}

static void add_bases(const struct model *model, int first)
{
    for (int id = first; id < first + 2; id++) {
        bwkb_base base;
        bwkb_base_init(&base, sizeof base);
        base.id = id;
        base.x = id % 2 * (model->width - 1);
        base.y = id / 2 * (model->height - 1);
        base.roles = id == 2 ? BWKB_BASE_OUR_MAIN : BWKB_BASE_START;
        assert_ok(model->kb, bwkb_set_base(model->game, &base));
    }
}

static void expect_same_events(const struct model *one, const struct model *other)
{
    int32_t count = 0, other_count = 0;
    assert_ok(one->kb, bwkb_game_events(&count, one->game));
    assert_ok(one->kb, bwkb_game_events(&other_count, other->game));
    assert_int_equal(count, other_count);
    for (int i = 0; i < count; i++)
        assert_memory_equal(&one->game->journal->gathered.at[i],
                            &other->game->journal->gathered.at[i], offsetof(bwkb_event, name));
}

/* bwkb_see() spares the engine's parts most sightings of units that stand still. */
static void the_short_cut_for_sightings_keeps_the_same_events(void **state)
{
    for (int seed = 0; seed < 60; seed++) {
        struct turmoil *both[2];
        for (int side = 0; side < 2; side++) {
            both[side] = turmoil_new(*state, (uint64_t)seed, 2 + seed % 10);
            both[side]->by_events = side;
            for (int step = 0; step < 120; step++) {
                if (step == 30 || step == 60)
                    add_bases(&both[side]->model, step / 15 - 2);
                turmoil_step(both[side]);
            }
        }
        expect_same_events(&both[0]->model, &both[1]->model);
        turmoil_free(both[0]);
        turmoil_free(both[1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(danger_equals_the_model), cmocka_unit_test(runs_equal_the_model),
        cmocka_unit_test(the_short_cut_for_sightings_keeps_the_same_events)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
