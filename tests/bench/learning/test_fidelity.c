/* The benchmark keeps the model from game to game. A bot rebuilds it from its database, and must
 * come to the same choices. */
#include "bench/learning/learning.h"
#include "support/test.h"

enum { OPTION_COUNT = 5, GAMES = 20 };

static const char *const names[SIM_OPPONENTS] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"};
static bwkb *kb;
static bwkb_game *game;
static int games_played;

static int choose_both_ways(void *memory, const struct turn *turn, struct random *random)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = "Us";
    start.enemy = names[turn->opponent];
    start.map = turn->map == NONE ? NULL : names[turn->map];
    start.self_race = start.enemy_race = BWKB_TERRAN;
    start.time = 1700000000 + 3600 * games_played++;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    bwkb_decision decision;
    bwkb_decision_init(&decision, sizeof decision);
    decision.flags = BWKB_CHOOSE_UNRECORDED;
    decision.options = names;
    decision.option_count = turn->option_count;
    int32_t index = 0;
    assert_ok(kb, bwkb_choose_with(&index, game, &decision));

    int choice = our_method(0).choose(memory, turn, random);
    bwkb_estimate estimate;
    bwkb_estimate_init(&estimate, sizeof estimate);
    assert_ok(kb, bwkb_estimate_at(&estimate, game, choice));
    assert_true(estimate.chance > 0); /* The library could have chosen it. */
    return choice;
}

static void learn_both_ways(void *memory, const struct turn *turn)
{
    our_method(0).learn(memory, turn);
    if (turn->plan != NONE) {
        bwkb_event label;
        bwkb_event_init(&label, sizeof label);
        label.what = BWKB_EVENT_LABEL;
        label.name = names[turn->plan];
        assert_ok(kb, bwkb_feed(game, &label));
    }
    assert_ok(kb, bwkb_record_choice(game, "opening", names[turn->option]));
    assert_ok(kb, bwkb_frame_begin(game, 9000));
    assert_ok(kb, bwkb_game_end(game, turn->won ? BWKB_WIN : BWKB_LOSS));
    bwkb_game_free(game);
}

static void the_benchmark_chooses_as_the_library_does(void **state)
{
    struct method both = our_method(0);
    struct score scores[SCENARIO_COUNT] = {{0}};
    kb = *state;
    both.choose = choose_both_ways;
    both.learn = learn_both_ways;
    play_world(scores, &both, &(struct trial){.series = 1}, FIXED, GAMES, OPTION_COUNT);
    assert_int_equal(games_played, GAMES * SIM_OPPONENTS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_benchmark_chooses_as_the_library_does)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
