/* Ways on foot stay close to the slow model's on random maps. */
#include <math.h>

#include "threat/turmoil.h"

enum { SEED_OF_SMALL_MAP = 2, COLUMNS = 33 * 4, ROWS = 47 * 4, QUESTIONS = 100 };

static double walks[COLUMNS * ROWS];

static bwkb_target target_on_ground(struct turmoil *turmoil, const char *type)
{
    bwkb_target target;
    bwkb_target_init(&target, sizeof target);
    target.type = type_of(turmoil->model.kb, type);
    do {
        target.x = turmoil_below(turmoil, COLUMNS) * 8 + 4;
        target.y = turmoil_below(turmoil, ROWS) * 8 + 4;
    } while (!model_walkable(&turmoil->model, target.x, target.y));
    return target;
}

static struct turmoil *small_map(bwkb *kb, int number)
{
    struct turmoil *turmoil = turmoil_new(kb, (uint64_t)number * 5 + SEED_OF_SMALL_MAP, 0);
    turmoil_add_terrain(turmoil);
    return turmoil;
}

static void a_run_takes_about_the_shortest_way(void **state)
{
    int detours = 0, blocked = 0;
    for (int map = 0; map < 6; map++) {
        struct turmoil *turmoil = small_map(*state, map);
        const struct model *model = &turmoil->model;
        bwkb_target zealot = target_on_ground(turmoil, "Protoss_Zealot"); /* 4 pixels a frame */
        model_walks(walks, model, zealot.x, zealot.y);
        for (int i = 0; i < QUESTIONS; i++) {
            bwkb_target goal = target_on_ground(turmoil, "Protoss_Zealot");
            double walk = walks[goal.y / 8 * COLUMNS + goal.x / 8];
            bwkb_run run;
            bwkb_run_init(&run, sizeof run);
            assert_ok(model->kb, bwkb_run_by(&run, model->game, &zealot,
                                             (int32_t[]){goal.x, goal.y}, 1, 1, 0));
            assert_int_equal(run.blocked, isinf(walk) != 0);
            if (!run.blocked)
                assert_in_range(4 * run.frames, (int)fmax(0.9 * walk - 32, 0),
                                (int)(1.1 * walk + 64));
            blocked += run.blocked;
            detours += !run.blocked && walk > 100 + hypot(goal.x - zealot.x, goal.y - zealot.y);
        }
        turmoil_free(turmoil);
    }
    assert_true(detours > 50 && blocked > 5);
}

static double walk_into_range(const struct model *model, int type, const bwkb_target *target,
                              int range)
{
    struct model_box box = model_box_of(model, target->type, target->x, target->y);
    struct model_box body = model_box_of(model, type, 4, 4);
    double least = INFINITY;
    for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
        int x = cell % COLUMNS * 8;
        int y = cell / COLUMNS * 8;
        struct model_box there = {body.left + x, body.top + y, body.right + x, body.bottom + y};
        if (walks[cell] < least && model_distance(there, box) <= range)
            least = walks[cell];
    }
    return least;
}

/* It may be told too early, but never too late. */
static void no_enemy_comes_sooner_than_it_is_said_to(void **state)
{
    static const struct {
        const char *type;
        int range, speed;
    } enemies[] = {{"Protoss_Zealot", 15, 6}, {"Protoss_Dragoon", 128, 5}};
    double said = 0, walked = 0;
    for (int map = 0; map < 6; map++) {
        struct turmoil *turmoil = small_map(*state, map);
        const struct model *model = &turmoil->model;
        bwkb_target place = target_on_ground(turmoil, enemies[map % 2].type);
        bwkb_sighting enemy = sighting_of(model->kb, 1, enemies[map % 2].type);
        enemy.x = place.x;
        enemy.y = place.y;
        assert_ok(model->kb, bwkb_see(model->game, &enemy));
        model_walks(walks, model, enemy.x, enemy.y);
        for (int i = 0; i < QUESTIONS; i++) {
            bwkb_target target = target_on_ground(turmoil, "Terran_Marine");
            double walk = walk_into_range(model, enemy.type, &target, enemies[map % 2].range);
            if (isinf(walk))
                continue;
            double frames = walk / enemies[map % 2].speed;
            bwkb_danger danger; /* The game's distance, used in the open, is up to 4% too long. */
            bwkb_danger_init(&danger, sizeof danger);
            assert_ok(model->kb,
                      bwkb_danger_by(&danger, model->game, &target, (int)(1.04 * frames) + 3));
            assert_int_equal(danger.attacker_count, 1);
            said += danger.first_shot;
            walked += frames;
        }
        turmoil_free(turmoil);
    }
    print_message("%.2f of the true time\n", said / walked);
    assert_true(said > 0.8 * walked);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_run_takes_about_the_shortest_way),
                                       cmocka_unit_test(no_enemy_comes_sooner_than_it_is_said_to)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
