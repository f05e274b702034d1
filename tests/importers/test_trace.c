/* What the library writes as a trace, the reader gives back. */
#include "importers/trace.h"
#include "support/test.h"

static bwkb_game *play_file(bwkb *kb, const char *path)
{
    struct input *input = input_open(path);
    bwkb_game *game = trace_play(kb, input, BWKB_NEVER, BWKB_GAME_NO_HISTORY);
    if (!game)
        fail_msg("%s", input_error(input));
    input_close(input);
    return game;
}

static void assert_same_text(const char *first, const char *second)
{
    assert_string_equal(first ? first : "(none)", second ? second : "(none)");
}

static void assert_same_events(bwkb_game *first, bwkb_game *second)
{
    int32_t counts[2] = {0, 0};
    assert_int_equal(bwkb_game_events(&counts[0], first), BWKB_OK);
    assert_int_equal(bwkb_game_events(&counts[1], second), BWKB_OK);
    assert_int_equal(counts[0], counts[1]);
    for (int32_t i = 0; i < counts[0]; i++) {
        bwkb_event events[2];
        bwkb_event_init(&events[0], sizeof *events);
        bwkb_event_init(&events[1], sizeof *events);
        assert_int_equal(bwkb_game_event_at(&events[0], first, i), BWKB_OK);
        assert_int_equal(bwkb_game_event_at(&events[1], second, i), BWKB_OK);
        assert_memory_equal(&events[0], &events[1], offsetof(bwkb_event, name));
        assert_same_text(events[0].name, events[1].name);
        assert_same_text(events[0].option, events[1].option);
        assert_same_text(events[0].options, events[1].options);
    }
}

static void assert_round_trip(bwkb *kb, bwkb_game *game)
{
    const char *path = scratch_path("again.jsonl");
    assert_ok(kb, bwkb_game_write_trace(game, path));
    bwkb_game *again = play_file(kb, path);
    bwkb_start starts[2];
    bwkb_start_init(&starts[0], sizeof *starts);
    bwkb_start_init(&starts[1], sizeof *starts);
    assert_ok(kb, bwkb_game_info(&starts[0], game));
    assert_ok(kb, bwkb_game_info(&starts[1], again));
    assert_int_equal(starts[0].time, starts[1].time);
    assert_same_text(starts[0].id, starts[1].id);
    assert_same_text(starts[0].map, starts[1].map);
    assert_int_equal(bwkb_game_result(game), bwkb_game_result(again));
    assert_int_equal(bwkb_known_count(game), bwkb_known_count(again));
    assert_same_events(game, again);
    bwkb_game_free(again);
    bwkb_game_free(game);
}

static void every_kind_of_event_comes_back(void **state)
{
    bwkb_game *game = play_file(*state, BWKB_SOURCE "/tests/fuzz/seeds/trace/every_event.jsonl");
    uint32_t kinds = 0;
    int32_t count = 0;
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    assert_ok(*state, bwkb_game_events(&count, game));
    for (int32_t i = 0; bwkb_game_event_at(&event, game, i) == BWKB_OK; i++)
        kinds |= 1U << (event.what - 1);
    assert_int_equal(kinds, (1U << BWKB_EVENT_LABEL) - 1);
    assert_round_trip(*state, game);
}

static void awkward_names_and_numbers_come_back(void **state)
{
    bwkb_game *game = start_test_game(*state, BWKB_ZERG, BWKB_TERRAN);
    assert_ok(*state, bwkb_record_choice(game, "\"quoted\" \\ \t", "\xec\x9d\xb4 \x01"));
    assert_ok(*state, bwkb_set_value(game, "third", 1.0 / 3));
    assert_ok(*state, bwkb_set_value(game, "tiny", -1e-300));
    assert_round_trip(*state, game);
}

static void a_real_game_comes_back(void **state)
{
    assert_round_trip(*state,
                      play_file(*state, shared_path("data/traces/cherrypi_vs_skynet_1.jsonl")));
}

/* The error for a sighting with these keys, or "". */
static const char *error_for(bwkb *kb, const char *keys)
{
    static char text[512];
    int length = snprintf(text, sizeof text,
                          "{\"frame\":0,\"event\":\"start\",\"self\":\"a\",\"self_race\":\"Z\","
                          "\"enemy\":\"b\",\"enemy_race\":\"P\",\"seed\":1,\"team\":2}\n"
                          "{\"frame\":9,\"event\":\"see\",\"id\":1,\"type\":\"pylon\",%s}",
                          keys);
    struct input *input = input_from_bytes("t", text, (size_t)length);
    bwkb_game_free(trace_play(kb, input, BWKB_NEVER, BWKB_GAME_NO_HISTORY));
    snprintf(text, sizeof text, "%s", input_error(input) ? input_error(input) : "");
    input_close(input);
    return text;
}

static void a_misspelt_key_is_refused(void **state)
{
    assert_string_equal(error_for(*state, "\"complete\":false"),
                        "t:2: unknown key \"complete\"; did you mean \"completed\"?");
    static const char *const misses[][2] = {{"compelted", "completed"},
                                            {"isCompleted", "completed"},
                                            {"shield", "shields"},
                                            {"cloak", "cloaked"},
                                            {"stim", "stimmed"},
                                            {"cool_down", "cooldown"},
                                            {"enregy", "energy"},
                                            {"burowed", "burrowed"},
                                            {"hallucinated", "hallucination"}};
    for (size_t i = 0; i < sizeof misses / sizeof *misses; i++) {
        char keys[64];
        snprintf(keys, sizeof keys, "\"%s\":0", misses[i][0]);
        assert_contains(strstr(error_for(*state, keys), "did you mean"), misses[i][1]);
    }
}

static void keys_of_ones_own_are_ignored(void **state)
{
    assert_string_equal(
        error_for(*state, "\"z\":1,\"vx\":1,\"max_hp\":1,\"enemy\":1,\"detector\":1,\"note\":1,"
                          "\"completed_at\":1,\"owner\":1,\"\":1,\"Cloaked\":false,\"cloak\":1"),
        "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_event_comes_back),
        cmocka_unit_test(awkward_names_and_numbers_come_back),
        cmocka_unit_test(a_misspelt_key_is_refused),
        cmocka_unit_test(keys_of_ones_own_are_ignored),
        cmocka_unit_test(a_real_game_comes_back),
    };
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
