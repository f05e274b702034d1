/* The kept events of a game give the same memory as all of them. */
#include "base/random.h"
#include "memory/scene.h"

static void feed_a_random_event(struct random *random)
{
    static const char *const types[] = {"zergling", "broodling", "hatchery", "lair", "lurker"};
    int32_t id = random_below(random, 40);
    int32_t roll = random_below(random, 100);
    bwkb_sighting sighting =
        scene_sighting(id, types[(id + (roll == 50)) % 5], random_below(random, 4000), 9);
    sighting.hp = 1 + random_below(random, 30);
    sighting.flags = roll > 97 ? BWKB_BURROWED | BWKB_UNDETECTED : 0;
    if (roll < 1)
        scene_ok(bwkb_destroy(scene_game, id));
    else if (roll < 3)
        scene_ok(bwkb_vacate(scene_game, id));
    else if (roll < 20)
        scene_ok(bwkb_hide(scene_game, id));
    else
        scene_ok(bwkb_see(scene_game, &sighting));
}

static void a_thinned_game_ends_in_the_same_memory(void **state)
{
    (void)state;
    enum { EVENTS = 3000 };
    for (uint64_t seed = 1; seed <= 20; seed++) {
        struct random random = {seed};
        scene_restart("Them", NULL);
        for (int32_t frame = 1; frame <= EVENTS; frame++) {
            scene_frame(frame);
            feed_a_random_event(&random);
        }
        bwkb_game *thin = start_test_game(scene_kb, BWKB_ZERG, BWKB_UNKNOWN_RACE);
        bwkb_event event;
        bwkb_event_init(&event, sizeof event);
        int32_t count = 0;
        scene_ok(bwkb_game_events(&count, scene_game));
        assert_in_range(count, 40, EVENTS / 3);
        for (int32_t i = 0; i < count; i++) {
            scene_ok(bwkb_game_event_at(&event, scene_game, i));
            scene_ok(bwkb_feed(thin, &event));
        }
        scene_ok(bwkb_frame_begin(thin, EVENTS));
        assert_int_equal(bwkb_unit_count(thin), bwkb_unit_count(scene_game));
        for (int32_t i = 0; i < bwkb_unit_count(thin); i++) {
            bwkb_unit units[2];
            bwkb_unit_init(&units[0], sizeof units[0]);
            bwkb_unit_init(&units[1], sizeof units[1]);
            scene_ok(bwkb_unit_at(&units[0], scene_game, i));
            scene_ok(bwkb_unit_at(&units[1], thin, i));
            assert_memory_equal(&units[0], &units[1], offsetof(bwkb_unit, reach));
            assert_true(units[0].confidence == units[1].confidence);
        }
        bwkb_game_free(thin);
    }
}

static void the_last_sighting_before_we_take_a_unit_is_kept(void **state)
{
    (void)state;
    bwkb_sighting zealot = scene_sighting(1, "zealot", 100, 100);
    for (int32_t frame = 9000; frame <= 9100; frame += 50, zealot.x += 50) {
        scene_frame(frame);
        scene_ok(bwkb_see(scene_game, &zealot));
    }
    scene_frame(9101);
    scene_ok(bwkb_capture(scene_game, 1, zealot.type, BWKB_SELF));
    int32_t count = 0;
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    scene_ok(bwkb_game_events(&count, scene_game));
    scene_ok(bwkb_game_event_at(&event, scene_game, count - 2));
    assert_true(event.what == BWKB_EVENT_SEE && event.frame == 9100 && event.x == 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(a_thinned_game_ends_in_the_same_memory),
        scene_test(the_last_sighting_before_we_take_a_unit_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
