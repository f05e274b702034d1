/* The kept events of a game give the same memory as all of them. */
#include "memory/scene.h"
#include "support/engine.h"
#include "support/random.h"

static void feed_a_random_event(struct random *random)
{
    static const char *const types[] = {"zergling", "broodling", "hatchery", "lair", "lurker"};
    int32_t id = random_below(random, 40);
    int32_t roll = random_below(random, 100);
    const char *type = id == 0  ? "carrier"
                       : id < 5 ? "interceptor"
                                : types[(id + (roll == 50)) % 5];
    bwkb_sighting sighting = scene_sighting(id, type, random_below(random, 4000), 9);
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

/* Plays what a trace would hold, and compares the enemies that are left. */
static void expect_trace_to_show(const bwkb_unit *units, int32_t unit_count, int32_t frame)
{
    const struct journal *journal = scene_game->journal;
    bwkb_game *played = start_test_game(scene_kb, BWKB_ZERG, BWKB_UNKNOWN_RACE);
    for (int32_t i = 0; i < journal->gathered.count && journal->gathered.at[i].frame <= frame; i++)
        scene_ok(bwkb_feed(played, &journal->gathered.at[i]));
    scene_ok(bwkb_frame_begin(played, frame));
    assert_int_equal(bwkb_unit_count(played), unit_count);
    for (int32_t i = 0; i < unit_count; i++) {
        bwkb_unit unit = {.size = sizeof unit};
        scene_ok(bwkb_unit_at(&unit, played, i));
        assert_int_equal(unit.presence, units[i].presence);
        if (unit.enemy)
            assert_memory_equal(&unit, &units[i], offsetof(bwkb_unit, confidence));
    }
    bwkb_game_free(played);
}

static void with_moves_a_trace_is_right_at_the_end_of_any_second(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        struct random random = {seed};
        int32_t moment = (int32_t)seed * 5 * BWKB_FRAMES_PER_SECOND - 1;
        bwkb_unit units[200];
        int32_t unit_count = 0;
        scene_restart("Them", NULL);
        scene_game->start.flags |= BWKB_GAME_MOVES;
        for (int32_t frame = 1; frame <= 3000; frame++) {
            scene_frame(frame);
            feed_a_random_event(&random);
            for (; frame == moment && unit_count < bwkb_unit_count(scene_game); unit_count++) {
                bwkb_unit_init(&units[unit_count], sizeof *units);
                scene_ok(bwkb_unit_at(&units[unit_count], scene_game, unit_count));
            }
        }
        scene_ok(journal_gather(scene_game->journal, scene_game->memory, true, &scene_kb->error));
        expect_trace_to_show(units, unit_count, moment);
        int32_t stored = 0;
        scene_ok(bwkb_game_events(&stored, scene_game));
        assert_in_range(stored, 40, 1000);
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
        scene_test(with_moves_a_trace_is_right_at_the_end_of_any_second),
        scene_test(the_last_sighting_before_we_take_a_unit_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
