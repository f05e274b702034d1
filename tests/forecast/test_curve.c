#include <math.h>

#include "support/random.h"
#include "support/test.h"

enum { MOST_GAMES = 2000 };

struct games {
    int32_t earliest[MOST_GAMES], latest[MOST_GAMES], watched[MOST_GAMES];
    int32_t count;
};

static void add(struct games *games, int32_t times, int32_t earliest, int32_t latest,
                int32_t watched)
{
    for (; times > 0; times--) {
        games->earliest[games->count] = earliest;
        games->latest[games->count] = latest;
        games->watched[games->count++] = watched;
    }
}

static bwkb_timing estimate(bwkb *kb, const struct games *games)
{
    bwkb_timing timing;
    bwkb_timing_init(&timing, sizeof timing);
    assert_ok(kb, bwkb_timing_estimate(&timing, kb, games->earliest, games->latest, games->watched,
                                       games->count));
    return timing;
}

static void exact_times_give_the_plain_median(void **state)
{
    struct games games = {0};
    add(&games, 1, 7000, 7000, 9000);
    assert_int_equal(estimate(*state, &games).median, 7000);
    add(&games, 1, 5000, 5000, 9000);
    assert_int_equal(estimate(*state, &games).median, 6000);
    add(&games, 1, 5500, 5500, 9000);
    bwkb_timing timing = estimate(*state, &games);
    assert_int_equal(timing.low, 5000);
    assert_int_equal(timing.median, 5500);
    assert_int_equal(timing.high, 7000);
    assert_float_equal(timing.probability, 1, 1e-6);
}

static void games_that_ended_first_or_saw_nothing_do_not_count_against(void **state)
{
    struct games games = {0};
    add(&games, 3, 7000, 7000, 9000);
    add(&games, 5, 4000, BWKB_NEVER, 4000);
    add(&games, 5, 0, BWKB_NEVER, BWKB_UNSET);
    bwkb_timing timing = estimate(*state, &games);
    assert_float_equal(timing.probability, 1, 1e-6);
    assert_int_equal(timing.games, 3);
}

static void games_that_were_watched_for_long_count_against(void **state)
{
    struct games brief = {0}, thorough = {0};
    add(&brief, 5, 7000, 7000, 9000);
    add(&thorough, 5, 7000, 7000, 9000);
    add(&brief, 5, 0, BWKB_NEVER, 7500);
    add(&thorough, 5, 0, BWKB_NEVER, 30000);
    assert_true(estimate(*state, &brief).probability > 0.8);
    assert_float_equal(estimate(*state, &thorough).probability, 0.5, 0.01);
    assert_int_equal(estimate(*state, &thorough).games, 10);
}

static void what_never_came_has_no_times(void **state)
{
    struct games games = {0};
    assert_int_equal(estimate(*state, &games).games, 0);
    add(&games, 4, 0, BWKB_NEVER, 30000);
    bwkb_timing timing = estimate(*state, &games);
    assert_int_equal(timing.games, 4);
    assert_int_equal(timing.median, BWKB_UNSET);
    assert_float_equal(timing.probability, 0, 1e-6);
}

static void late_sightings_do_not_drag_the_median(void **state)
{
    struct games games = {0};
    add(&games, 4, 2900, 3000, 9000);
    for (int32_t found_at = 4000; found_at <= 6500; found_at += 500)
        add(&games, 1, 1000, found_at, 9000);
    assert_in_range(estimate(*state, &games).median, 2900, 3100); /* The bounds' own is 4250. */
}

/* Seven games in ten have it, evenly from 6000 to 12000, and games end evenly from 3000 to 15000.
 * Counting only what was found would give about 0.35 and a median of 8100. */
static void censored_games_recover_the_true_distribution(void **state)
{
    struct games games = {0};
    struct random random = {1};
    while (games.count < MOST_GAMES) {
        int32_t start =
            random_real(&random) < 0.7 ? 6000 + random_below(&random, 6000) : BWKB_NEVER;
        int32_t end = 3000 + random_below(&random, 12000);
        add(&games, 1, min32(start, end), start <= end ? start : BWKB_NEVER, end);
    }
    bwkb_timing timing = estimate(*state, &games);
    assert_float_equal(timing.probability, 0.7, 0.04);
    assert_in_range(timing.low, 6400, 6800);
    assert_in_range(timing.median, 8700, 9300);
    assert_in_range(timing.high, 11100, 11700);
}

static void any_intervals_give_ordered_answers(void **state)
{
    struct random random = {2};
    for (int32_t trial = 0; trial < 2000; trial++) {
        struct games games;
        games.count = 0;
        int32_t scale = trial % 2 ? BWKB_MAX_FRAME / 2 : 1 + random_below(&random, 20000);
        for (int32_t i = random_below(&random, 6); i >= 0; i--) {
            int32_t from = random_below(&random, scale), to = from + random_below(&random, scale);
            add(&games, 1, from, i % 3 == 2 ? BWKB_NEVER : to, random_below(&random, scale));
        }
        bwkb_timing timing = estimate(*state, &games);
        assert_true(timing.probability > 0 && timing.probability <= 1);
        assert_in_range(timing.low, 0, timing.median);
        assert_in_range(timing.high, timing.median, 2 * scale);
    }
}

static void a_backward_interval_is_refused(void **state)
{
    const int32_t earliest = 500, latest = 400;
    bwkb_timing timing;
    bwkb_timing_init(&timing, sizeof timing);
    assert_int_equal(bwkb_timing_estimate(&timing, *state, &earliest, &latest, &latest, 1),
                     BWKB_EINVAL);
    assert_contains(bwkb_error(*state), "500 to 400");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_times_give_the_plain_median),
        cmocka_unit_test(games_that_ended_first_or_saw_nothing_do_not_count_against),
        cmocka_unit_test(games_that_were_watched_for_long_count_against),
        cmocka_unit_test(what_never_came_has_no_times),
        cmocka_unit_test(late_sightings_do_not_drag_the_median),
        cmocka_unit_test(censored_games_recover_the_true_distribution),
        cmocka_unit_test(any_intervals_give_ordered_answers),
        cmocka_unit_test(a_backward_interval_is_refused),
    };
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
