/* The start locations and neutral units that a replay's map gives. */
#include <jansson.h>
#include <math.h>

#include "importers/replay/report.h"
#include "importers/replay_writer.h"

#include "support/test.h"

enum { PROBE = 64, MINERALS = 176, GEYSER = 188, START = 214, NEUTRAL = 11 };

static struct replay replay;
static bwkb_report report;

static void forget_replay(void)
{
    replay_report_free(&report);
    bwkb_report_init(&report, sizeof report);
    replay_free(&replay);
}

/* Gives false for a game that is no duel. */
static bool read_input(bwkb *kb, struct input *input)
{
    forget_replay();
    struct replay_duel duel;
    assert_true(replay_read(&replay, input));
    bool is_duel = !replay_find_duel(&duel, &replay);
    assert_true(!is_duel || replay_report(&report, kb, &replay, &duel, input));
    input_close(input);
    return is_duel;
}

static struct replay_draft draft_duel(void)
{
    struct replay_draft draft = draft_start("m", 1);
    uint8_t first = draft_human(&draft, "a", BWKB_PROTOSS);
    uint8_t second = draft_human(&draft, "b", BWKB_PROTOSS);
    draft_block(&draft, 10, first, 0x1f, PROBE, 0, second, 0x1f, PROBE, 0);
    return draft;
}

static void read_draft(bwkb *kb, struct replay_draft *draft, enum replay_version version)
{
    struct byte_buffer file = draft_finish(draft, version);
    assert_true(read_input(kb, input_from_bytes("t.rep", file.at, file.size)));
    free(file.at);
}

static int count_events(int side, int32_t what)
{
    int count = 0;
    for (int32_t i = 0; i < report.event_count[side]; i++)
        count += report.events[side][i].what == what;
    return count;
}

static const bwkb_event *event_at(int side, int32_t what, int32_t x, int32_t y)
{
    for (int32_t i = 0; i < report.event_count[side]; i++) {
        const bwkb_event *event = &report.events[side][i];
        if (event->what == what && event->x == x && event->y == y)
            return event;
    }
    fail_msg("no event %d at %d, %d", what, x, y);
    return NULL;
}

static void each_side_gets_the_starts_and_the_resources(void **state)
{
    for (int version = VERSION_1_16; version <= VERSION_1_21; version++) {
        struct replay_draft draft = draft_duel();
        draft_unit(&draft, START, 0, 288, 240);
        draft_unit(&draft, START, 1, 3820, 250); /* between tiles */
        draft_unit(&draft, START, 2, 288, 3312);
        draft_unit(&draft, START, 3, 2048, 2032); /* an observer's */
        draft_unit(&draft, START, 4, 288, 240);
        draft_unit(&draft, MINERALS, NEUTRAL, 64, 240);
        draft_unit(&draft, MINERALS, 1, 4032, 240);
        draft_unit(&draft, GEYSER, NEUTRAL, 288, 3104);
        draft_unit(&draft, MINERALS, 5, 64, 272);        /* of a player who is not there */
        draft_unit(&draft, MINERALS, NEUTRAL, 64, 3600); /* outside the map */
        read_draft(*state, &draft, version);
        for (int side = 0; side < 2; side++) {
            assert_int_equal(count_events(side, BWKB_EVENT_BASE), 3);
            assert_int_equal(event_at(side, BWKB_EVENT_BASE, side ? 3808 : 288, 240)->flags,
                             BWKB_BASE_START | BWKB_BASE_OUR_MAIN);
            assert_int_equal(event_at(side, BWKB_EVENT_BASE, side ? 288 : 3808, 240)->flags,
                             BWKB_BASE_START | BWKB_BASE_ENEMY_MAIN);
            assert_int_equal(count_events(side, BWKB_EVENT_SEE), 3);
            assert_int_equal(event_at(side, BWKB_EVENT_SEE, 288, 3104)->amount, 1500);
        }
    }
}

static void neutral_buildings_and_eggs_block_the_way(void **state)
{
    struct replay_draft draft = draft_duel();
    draft_unit(&draft, (uint32_t)type_of(*state, "Special_Protoss_Temple"), NEUTRAL, 400, 400);
    draft_unit(&draft, (uint32_t)type_of(*state, "Protoss_Assimilator"), NEUTRAL, 640, 640);
    draft_unit(&draft, (uint32_t)type_of(*state, "Critter_Bengalaas"), NEUTRAL, 800, 800);
    draft_unit(&draft, (uint32_t)type_of(*state, "Protoss_Pylon"), 0, 960, 960); /* not in melee */
    draft_section(&draft, "THG2", 10, "\x24\0\0\1\0\2\x0b\0\0\0");   /* an egg at 256, 512 */
    draft_section(&draft, "THG2", 10, "\x24\0\0\1\0\3\x0b\0\0\x10"); /* only a picture */
    read_draft(*state, &draft, VERSION_1_16);
    assert_int_equal(count_events(0, BWKB_EVENT_SEE), 3);
    assert_int_equal(event_at(0, BWKB_EVENT_SEE, 400, 400)->flags, BWKB_NEUTRAL);
    assert_int_equal(event_at(0, BWKB_EVENT_SEE, 256, 512)->flags, BWKB_NEUTRAL);
    assert_int_equal(event_at(0, BWKB_EVENT_SEE, 640, 640)->type, GEYSER);
}

static void a_protected_map_is_read_as_the_game_reads_it(void **state)
{
    struct replay_draft draft = draft_duel();
    draft_section(&draft, "DIM ", 4, "\x40\0\x40\0"); /* A later one replaces it. */
    draft_section(&draft, "junk", 44, NULL);
    draft_unit(&draft, MINERALS, NEUTRAL, 64, 240); /* never reached */
    draft_section(&draft, "over", 52, NULL);
    draft_unit(&draft, GEYSER, NEUTRAL, 512, 512); /* reached only by the jump back */
    draft_section(&draft, "over", 8, NULL);
    draft_section(&draft, "back", -60, NULL);
    read_draft(*state, &draft, VERSION_1_21);
    assert_int_equal(report.height, 112);
    assert_int_equal(count_events(0, BWKB_EVENT_SEE), 1);
    assert_int_equal(event_at(0, BWKB_EVENT_SEE, 512, 512)->type, GEYSER);

    draft = draft_duel();
    draft_section(&draft, "loop", -8, NULL);
    read_draft(*state, &draft, VERSION_1_21);
    assert_int_equal(report.event_count[0], 1);
}

static void check_against_trace(bwkb *kb, const char *game)
{
    char name[64];
    snprintf(name, sizeof name, "data/games/%sa.jsonl.xz", game);
    struct input *input = input_open(shared_path(name));
    int resources = 0;
    for (const char *line; (line = input_line(input)) && !strstr(line, "\"own\"");) {
        json_t *event = json_loads(line, 0, NULL);
        int32_t x = (int32_t)json_integer_value(json_object_get(event, "x"));
        int32_t y = (int32_t)json_integer_value(json_object_get(event, "y"));
        if (json_object_get(event, "our_main"))
            assert_true(event_at(0, BWKB_EVENT_BASE, x, y)->flags & BWKB_BASE_OUR_MAIN);
        if (json_object_get(event, "resources") && strstr(line, "\"frame\":0,")) {
            const bwkb_event *see = event_at(0, BWKB_EVENT_SEE, x, y);
            assert_string_equal(bwkb_name(kb, BWKB_UNIT, see->type),
                                json_string_value(json_object_get(event, "type")));
            assert_int_equal(see->amount, json_integer_value(json_object_get(event, "resources")));
            resources++;
        }
        json_decref(event);
    }
    input_close(input);
    int ours = 0;
    for (int32_t i = 0; i < report.event_count[0]; i++)
        ours += report.events[0][i].what == BWKB_EVENT_SEE && !report.events[0][i].flags;
    assert_int_equal(ours, resources);
}

/* Gives how many of the ordered buildings stand where the truth has them, in percent. */
static int placed_as_in_truth(bwkb *kb, const char *game)
{
    char name[64];
    snprintf(name, sizeof name, "data/games/%sa.truth.jsonl.xz", game);
    struct input *input = input_open(shared_path(name));
    size_t length;
    const char *truth = input_whole(input, 1 << 24, &length);
    int orders = 0, found = 0;
    for (int32_t i = 0; i < report.event_count[0] && orders < 10; i++) {
        const bwkb_event *event = &report.events[0][i];
        if (event->what != BWKB_EVENT_ORDER || event->x == BWKB_UNSET)
            continue;
        char text[128];
        snprintf(text, sizeof text, "\"%s\",\"x\":%d,\"y\":%d",
                 bwkb_name(kb, BWKB_UNIT, event->type), event->x, event->y);
        orders++;
        found += strstr(truth, text) != NULL;
    }
    input_close(input);
    return orders ? 100 * found / orders : 0;
}

static void real_replays_give_the_places_that_bwapi_gave(void **state)
{
    static const char *const games[][2] = {
        {"data/replays/torchcraft-TL_TvZ_GG6038.rep", "human-tvz-10"},
        {"data/replays/torchcraftai-TL_TvZ_IC420273.rep", "human-tvz-07"},
        {"data/replays/torchcraftai-bwrep_gyvu8.rep", "human-pvz-08"},
        {"data/replays/torchcraftai-cherrypi_vs_skynet_1.rep", "bot-pvz-01"},
        {"data/replays/torchcraftai-cherrypi_vs_skynet_2.rep", "bot-pvz-02"}};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        assert_true(read_input(*state, input_open(shared_path(games[i][0]))));
        check_against_trace(*state, games[i][1]);
        assert_in_range(placed_as_in_truth(*state, games[i][1]), 80, 100);
    }
}

/* The role of the start location that lies nearest to the enemy's first building. */
static uint32_t role_at_first_building(int side)
{
    const bwkb_event *events = report.events[side];
    for (int32_t i = 0; i < report.event_count[side]; i++) {
        if (events[i].what != BWKB_EVENT_ORDER || events[i].x == BWKB_UNSET)
            continue;
        uint32_t role = 0;
        double least = INFINITY;
        for (const bwkb_event *base = events; base->what == BWKB_EVENT_BASE; base++) {
            double distance = hypot(base->x - events[i].x, base->y - events[i].y);
            role = distance < least ? base->flags : role;
            least = fmin(distance, least);
        }
        return role;
    }
    return BWKB_BASE_ENEMY_MAIN;
}

static void players_build_at_their_own_start(void **state)
{
    struct input *list = input_open(shared_path("data/replays/expected.tsv"));
    int sides = 0, at_home = 0;
    input_line(list);
    for (char *line; (line = input_line(list));) {
        char name[256];
        snprintf(name, sizeof name, "data/replays/%s", strsep(&line, "\t"));
        bool is_duel = read_input(*state, input_open(shared_path(name)));
        for (int side = 0; is_duel && side < 2; side++) {
            sides++;
            at_home += (role_at_first_building(side) & BWKB_BASE_ENEMY_MAIN) != 0;
        }
    }
    input_close(list);
    assert_true(sides > 50 && at_home >= sides - 3); /* A few open with a proxy. */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_side_gets_the_starts_and_the_resources),
        cmocka_unit_test(neutral_buildings_and_eggs_block_the_way),
        cmocka_unit_test(a_protected_map_is_read_as_the_game_reads_it),
        cmocka_unit_test(real_replays_give_the_places_that_bwapi_gave),
        cmocka_unit_test(players_build_at_their_own_start),
    };
    int failures = cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
    forget_replay();
    return failures;
}
