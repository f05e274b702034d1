/* The shipped burrow_watch against four kinds of opponent, game after game, through the public API.
 */
#include "support/test.h"

enum { SECOND = BWKB_FRAMES_PER_SECOND, MINUTE = 60 * SECOND, BURROW_FRAMES = 1200 };

struct foe {
    int32_t race;
    int32_t expands_at; /* or 0 if it stays on one base */
    double gain;        /* if burrow is ready by then */
    const char *answer; /* what it is seen to have, or NULL */
    int32_t answer_at;
    bool unscouted; /* then only the effects tell */
};

static const struct foe blocked = {BWKB_PROTOSS, 7 * MINUTE, 0.9, NULL, 0, false};
static const struct foe delayed = {BWKB_TERRAN,      6 * MINUTE, 0.3,
                                   "Comsat Station", 7 * MINUTE, false};
static const struct foe one_base = {BWKB_PROTOSS, 0, 0, "Observer", 7 * MINUTE, false};
static const struct foe turrets = {BWKB_TERRAN, 6 * MINUTE, 0, "Missile Turret", 5 * MINUTE, false};

static bwkb_game *start_against(bwkb *kb, const char *name, int32_t race)
{
    static int64_t clock = 1700000000;
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = "Us";
    start.self_race = BWKB_ZERG;
    start.enemy = name;
    start.enemy_race = race;
    start.flags = BWKB_GAME_NO_PRIORS; /* The first try is then at the default time of the rule. */
    start.time = clock += 3600;
    bwkb_game *game = NULL;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    return game;
}

static int32_t advised_start(bwkb *kb, bwkb_game *game, const char *tactic)
{
    bwkb_advice advice;
    bwkb_advice_init(&advice, sizeof advice);
    for (int32_t i = 0; i < bwkb_advice_count(game); i++) {
        assert_ok(kb, bwkb_advice_at(&advice, game, i));
        if (strcmp(advice.tactic, tactic) == 0)
            return advice.start_at;
    }
    return BWKB_NEVER;
}

/* Plays a game as a bot that follows the advice, and gives the frame at which it started the
 * tactic. */
static int32_t play_tactic(bwkb *kb, const char *tactic, struct foe foe)
{
    bool protoss = foe.race == BWKB_PROTOSS;
    const char *depot = protoss ? "Nexus" : "Command Center";
    bwkb_game *game = start_against(kb, "Them", foe.race);
    int32_t used_at = BWKB_NEVER;
    assert_ok(kb, bwkb_set_own(game, BWKB_UNIT, type_of(kb, "Hatchery"), 1, 0));
    assert_ok(kb, bwkb_set_own(game, BWKB_UNIT, type_of(kb, "Extractor"), 1, 0));
    for (int32_t frame = 0; frame <= 12 * MINUTE; frame += SECOND) {
        assert_ok(kb, bwkb_frame_begin(game, frame));
        if (!foe.unscouted && frame >= 2 * MINUTE && frame % MINUTE == 0)
            see_at(kb, game, frame, 1, depot);
        if (!foe.unscouted && foe.expands_at && frame == foe.expands_at) {
            bwkb_sighting expansion = sighting_of(kb, 2, depot);
            expansion.flags = BWKB_UNFINISHED;
            assert_ok(kb, bwkb_see(game, &expansion));
        }
        if (!foe.unscouted && foe.answer && frame == foe.answer_at)
            see_at(kb, game, frame, 3, foe.answer);
        if (used_at == BWKB_NEVER && advised_start(kb, game, tactic) <= frame) {
            assert_ok(kb, bwkb_record_use(game, tactic));
            used_at = frame;
        }
    }
    if (used_at != BWKB_NEVER) {
        double value = used_at + BURROW_FRAMES <= foe.expands_at ? foe.gain : 0;
        assert_ok(kb, bwkb_record_effect(game, tactic, BWKB_UNSET, value));
    }
    assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    bwkb_game_free(game);
    return used_at;
}

struct series {
    int32_t used, just_in_time;
};

static struct series play_many(bwkb *kb, const char *tactic, struct foe foe, int32_t games)
{
    struct series series = {0, 0};
    for (int32_t i = 0; i < games; i++) {
        int32_t used_at = play_tactic(kb, tactic, foe);
        int64_t spare = (int64_t)foe.expands_at - BURROW_FRAMES - used_at;
        series.used += used_at != BWKB_NEVER;
        series.just_in_time += spare >= 0 && spare <= MINUTE / 2;
    }
    return series;
}

static struct series play_burrow(bwkb *kb, struct foe foe, int32_t games)
{
    return play_many(kb, "burrow_watch", foe, games);
}

static void expect_just_in_time(bwkb *kb, struct foe foe)
{
    assert_int_equal(play_burrow(kb, foe, 9).used, 9);
    struct series settled = play_burrow(kb, foe, 10);
    assert_int_equal(settled.used, 10);
    assert_in_range(settled.just_in_time, 9, 10);
}

static void expect_dropped_until_it_changes(bwkb *kb, struct foe foe)
{
    assert_in_range(play_burrow(kb, foe, 5).used, 1, 4);
    assert_int_equal(play_burrow(kb, foe, 6).used, 0);
    assert_in_range(play_burrow(kb, foe, 54).used, 0, 6);
    struct foe reformed = {foe.race, 6 * MINUTE, 0.9, NULL, 0, foe.unscouted};
    play_burrow(kb, reformed, 10);
    assert_int_equal(play_burrow(kb, reformed, 10).used, 10);
}

static struct foe unscouted(struct foe foe)
{
    foe.unscouted = true;
    return foe;
}

static void blocks_a_late_expansion_just_in_time(void **state)
{
    expect_just_in_time(*state, blocked);
}

static void finds_that_time_from_effects_alone(void **state)
{
    expect_just_in_time(*state, unscouted(blocked));
}

static void finds_an_earlier_time_from_effects_alone(void **state)
{
    struct foe early = unscouted(blocked);
    early.expands_at = 3 * MINUTE + 20 * SECOND;
    expect_just_in_time(*state, early);
}

static void keeps_it_for_a_small_delay(void **state)
{
    expect_just_in_time(*state, delayed);
}

static void drops_it_against_one_base_with_an_observer(void **state)
{
    expect_dropped_until_it_changes(*state, one_base);
}

static void drops_it_against_turrets_first(void **state)
{
    expect_dropped_until_it_changes(*state, turrets);
}

static void drops_it_from_effects_alone(void **state)
{
    expect_dropped_until_it_changes(*state, unscouted(turrets));
}

static void drops_it_when_it_stops_paying(void **state)
{
    struct foe wiser = blocked;
    wiser.gain = 0;
    play_burrow(*state, blocked, 15);
    play_burrow(*state, wiser, 10);
    assert_in_range(play_burrow(*state, wiser, 9).used, 0, 1);
}

static void learns_any_tactic_of_a_rule_file(void **state)
{
    assert_ok(*state, bwkb_rules_load_text(*state, "mine",
                                           "version: 1\ntactics:\n"
                                           "  - {name: mine, about: Any., when: {own: Hatchery}, "
                                           "get: Burrowing, ready_by: '4:00',\n"
                                           "     learn: timing}\n"));
    play_many(*state, "mine", unscouted(blocked), 10);
    assert_in_range(play_many(*state, "mine", unscouted(blocked), 10).just_in_time, 9, 10);
    /* What was learned for one tactic is not applied to another. */
    assert_int_equal(play_tactic(*state, "burrow_watch", unscouted(blocked)),
                     5 * MINUTE - BURROW_FRAMES);
}

static void each_opponent_has_its_own_verdict(void **state)
{
    play_burrow(*state, unscouted(turrets), 6);
    bwkb_game *game = start_against(*state, "Another", BWKB_TERRAN);
    assert_int_not_equal(advised_start(*state, game, "burrow_watch"), BWKB_NEVER);
    assert_int_equal(bwkb_record_effect(game, "burrow_watch", BWKB_UNSET, 1), BWKB_ESTATE);
    bwkb_game_free(game);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_test_kb, close_test_kb)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(blocks_a_late_expansion_just_in_time),
        TEST(finds_that_time_from_effects_alone),
        TEST(finds_an_earlier_time_from_effects_alone),
        TEST(keeps_it_for_a_small_delay),
        TEST(drops_it_against_one_base_with_an_observer),
        TEST(drops_it_against_turrets_first),
        TEST(drops_it_from_effects_alone),
        TEST(drops_it_when_it_stops_paying),
        TEST(learns_any_tactic_of_a_rule_file),
        TEST(each_opponent_has_its_own_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
