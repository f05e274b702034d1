/* Rock, paper, scissors against opponents that react to us, from wins and losses alone. */
#include "learn/decision_guesses.h"
#include "learn/meeting.h"
#include "support/random.h"

enum { GAMES = 60, SEEDS = 100 };

static int32_t favourite_of_five(const int32_t *played, int32_t game)
{
    int32_t times[OPENING_COUNT] = {0}, favourite = 0;
    for (int32_t i = max32(game - 5, 0); i < game; i++)
        favourite = ++times[played[i]] >= times[favourite] ? played[i] : favourite;
    return favourite;
}

static int32_t latest_follower(const int32_t *played, int32_t game)
{
    for (int32_t i = game - 1; i >= 1; i--) {
        if (played[i - 1] == played[game - 1])
            return played[i];
    }
    return 0;
}

/* The opponent counters what it expects. Gives the mean of our chances to win, in percent. */
static int32_t play_against(bwkb *kb, int32_t (*expect)(const int32_t *, int32_t))
{
    static const int32_t percents[OPENING_COUNT] = {10, 50, 90};
    struct random luck = {1};
    int32_t played[GAMES], sum = 0;
    for (int32_t game = 0; game < GAMES; game++) {
        played[game] = pick_opening(kb, skynet).choice;
        int32_t percent =
            percents[(played[game] - expect(played, game) + OPENING_COUNT) % OPENING_COUNT];
        play_opening(kb, skynet, played[game], random_below(&luck, 100) < percent ? "W" : "L");
        sum += percent;
    }
    return sum / GAMES;
}

static void beats_one_that_counters_our_favourite(void **state)
{
    assert_in_range(play_against(*state, favourite_of_five), 55, 90);
}

static void beats_one_that_counters_what_followed_before(void **state)
{
    assert_in_range(play_against(*state, latest_follower), 55, 90);
}

static void a_pair_can_have_another_follower_than_its_last_option(void **state)
{
    (void)state;
    struct guesses guesses = {0};
    for (const char *played = "01221021001"; *played; played++)
        guesses_learn(&guesses, guesses_add(&guesses, *played - '0'), true);
    assert_int_equal(guesses.by[GUESS_USUAL_FOLLOWER].at[0], 0);
    assert_int_equal(guesses.by[GUESS_PAIR_FOLLOWER].count, 1);
    assert_int_equal(guesses.by[GUESS_PAIR_FOLLOWER].at[0], 2);
}

/* Every opening wins once and is then countered, until the learner mixes. */
static struct pick play_until_it_mixes(bwkb *kb)
{
    for (int32_t game = 0; game < GAMES; game++) {
        play_opening(kb, skynet, game % OPENING_COUNT, "WL");
        struct pick pick = pick_opening(kb, skynet);
        if (pick.of[pick.choice].chance > 0.25 && pick.of[pick.choice].chance < 0.75)
            return pick;
    }
    fail_msg("it never mixed");
    return (struct pick){0};
}

static void the_chance_is_true_and_a_seed_repeats(void **state)
{
    struct pick first = play_until_it_mixes(*state);
    int32_t times[OPENING_COUNT] = {0};
    for (struct meeting meeting = skynet; meeting.seed <= SEEDS; meeting.seed++) {
        int32_t choice = 0, events = 0;
        bwkb_game *game = meet(*state, meeting);
        assert_ok(*state, bwkb_choose(&choice, game, "opening", openings, OPENING_COUNT));
        assert_ok(*state, bwkb_game_events(&events, game));
        bwkb_event event;
        bwkb_event_init(&event, sizeof event);
        assert_ok(*state, bwkb_game_event_at(&event, game, 0));
        assert_float_equal(event.value, first.of[choice].chance, 1e-3);
        bwkb_game_free(game);
        assert_true(meeting.seed > 20 || pick_opening(*state, meeting).choice == choice);
        times[choice]++;
    }
    for (int32_t i = 0; i < OPENING_COUNT; i++)
        assert_float_equal((double)times[i] / SEEDS, first.of[i].chance, 0.15);

    bwkb_decision greedy = opening_decision();
    greedy.flags = BWKB_CHOOSE_GREEDY;
    struct pick pick = pick_with(*state, skynet, greedy);
    assert_float_equal(pick.of[pick.choice].chance, 1, 1e-6);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_test_kb, close_test_kb)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(beats_one_that_counters_our_favourite),
        TEST(beats_one_that_counters_what_followed_before),
        cmocka_unit_test(a_pair_can_have_another_follower_than_its_last_option),
        TEST(the_chance_is_true_and_a_seed_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
