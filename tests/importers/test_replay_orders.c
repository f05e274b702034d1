/* Which of a player's commands become its build order. */
#include "importers/replay/orders.h"
#include "importers/replay_writer.h"
#include "support/test.h"

static bwkb *kb;
static struct replay_draft draft;
static uint8_t player;
static struct replay_orders orders;

static void start(void **state, int race)
{
    kb = *state;
    draft = draft_start("m", 0);
    player = draft_human(&draft, "a", race);
}

static void select_unit(uint32_t frame, uint8_t tag)
{
    draft_block(&draft, frame, player, 0x09, 1, tag, 0);
}

static void build(uint32_t frame, uint8_t builder, const char *name, uint8_t x, uint8_t y)
{
    select_unit(frame, builder);
    draft_block(&draft, frame, player, 0x0c, 30, x, 0, y, 0, type_of(kb, name), 0);
}

static void train(uint32_t frame, uint8_t producer, const char *name)
{
    select_unit(frame, producer);
    draft_block(&draft, frame, player, 0x1f, type_of(kb, name), 0);
}

static void cancel(uint32_t frame, uint8_t building)
{
    select_unit(frame, building);
    draft_block(&draft, frame, player, 0x18);
}

/* The build order as text, with names short of their first word. */
static const char *finish(void)
{
    struct byte_buffer file = draft_finish(&draft, VERSION_1_16);
    struct input *input = input_from_bytes("t.rep", file.at, file.size);
    struct replay replay;
    assert_true(replay_read(&replay, input));
    free(orders.events);
    assert_true(replay_orders(&orders, kb, &replay, &replay.players[0], input));
    replay_free(&replay);
    input_close(input);
    free(file.at);

    static char text[1024];
    FILE *out = fmemopen(text, sizeof text, "w");
    for (int32_t i = 0; i < orders.count; i++) {
        const bwkb_event *event = &orders.events[i];
        fprintf(out, "%s%d %s", i ? ", " : "", event->frame,
                strchr(bwkb_name(kb, event->kind, event->type), '_') + 1);
        if (event->kind == BWKB_UPGRADE)
            fprintf(out, " %d", event->amount);
    }
    fclose(out);
    return text;
}

static void a_building_placed_again_is_one_order(void **state)
{
    start(state, BWKB_PROTOSS);
    build(1000, 1, "Pylon", 10, 10);
    build(1010, 1, "Pylon", 11, 10);
    build(1100, 1, "Pylon", 13, 10);
    build(5000, 1, "Pylon", 11, 10);
    assert_string_equal(finish(), "1000 Pylon, 1100 Pylon, 5000 Pylon");
    assert_int_equal(orders.repeated, 1);
    assert_int_equal(orders.events[0].x, 12 * 32);
    assert_int_equal(orders.events[0].y, 11 * 32);
}

static void a_busy_builder_takes_no_second_order(void **state)
{
    start(state, BWKB_ZERG);
    build(2700, 1, "Evolution Chamber", 10, 10);
    draft_block(&draft, 2701, player, 0x13, 0, 4);
    build(2720, 2, "Extractor", 30, 30);
    draft_block(&draft, 2750, player, 0x13, 1, 4);
    draft_block(&draft, 2750, player, 0x0c, 25, 20, 0, 20, 0, type_of(kb, "Spawning Pool"), 0);
    assert_string_equal(finish(), "2720 Extractor, 2750 Spawning_Pool");
    assert_int_equal(orders.withdrawn, 1);
}

static void an_scv_can_leave_a_building_that_it_has_begun(void **state)
{
    start(state, BWKB_TERRAN);
    build(1200, 1, "Refinery", 30, 30);
    build(1300, 1, "Supply Depot", 10, 10);
    build(2880, 2, "Command Center", 40, 40);
    build(3530, 2, "Barracks", 20, 20);
    assert_string_equal(finish(), "1300 Supply_Depot, 2880 Command_Center, 3530 Barracks");
}

static void a_cancel_counts_where_its_target_is_plain(void **state)
{
    start(state, BWKB_ZERG);
    build(1000, 1, "Extractor", 30, 30);
    cancel(1100, 50);
    build(1105, 2, "Hatchery", 40, 40);
    cancel(1110, 50); /* a second click */
    build(2100, 3, "Spawning Pool", 10, 10);
    build(2150, 4, "Creep Colony", 20, 10);
    cancel(2200, 4);
    cancel(2300, 51); /* either of two */
    assert_string_equal(finish(), "1105 Hatchery, 2100 Spawning_Pool");
}

static void impossible_orders_are_dropped(void **state)
{
    start(state, BWKB_TERRAN);
    train(100, 9, "Marine");
    train(200, 9, "Probe");
    build(300, 1, "Supply Depot", 127, 10);
    draft_block(&draft, 400, player, 0x1f, 255, 255);
    build(1000, 1, "Barracks", 10, 10);
    train(1500, 9, "Marine");
    train(2200, 9, "Marine");
    train(20001, 9, "Marine");
    assert_string_equal(finish(), "1000 Barracks, 2200 Marine");
    assert_int_equal(orders.impossible, 6);
}

static void the_map_reaches_past_the_size_in_the_header(void **state)
{
    start(state, BWKB_TERRAN);
    build(1000, 1, "Barracks", 10, 109);
    build(1100, 2, "Supply Depot", 20, 111);
    assert_string_equal(finish(), "1000 Barracks");
}

static void a_building_that_is_used_was_not_cancelled(void **state)
{
    start(state, BWKB_TERRAN);
    build(1000, 1, "Barracks", 10, 10);
    cancel(1200, 7);
    train(2400, 9, "Marine");
    assert_string_equal(finish(), "1000 Barracks, 2400 Marine");
}

static void landing_builds_nothing(void **state)
{
    start(state, BWKB_TERRAN);
    build(1000, 1, "Barracks", 10, 10);
    draft_block(&draft, 5000, player, 0x0c, 71, 20, 0, 20, 0, type_of(kb, "Barracks"), 0);
    assert_string_equal(finish(), "1000 Barracks");
}

static void clicks_at_one_producer_are_one_order(void **state)
{
    start(state, BWKB_ZERG);
    train(10, 1, "Drone");
    train(14, 1, "Drone");
    train(20, 2, "Drone");
    assert_string_equal(finish(), "10 Drone, 20 Drone");
}

static void an_upgrade_goes_up_a_level_when_it_can(void **state)
{
    start(state, BWKB_PROTOSS);
    uint8_t weapons = (uint8_t)type_of(kb, "Protoss_Air_Weapons");
    build(100, 1, "Pylon", 0, 0);
    build(200, 1, "Assimilator", 10, 0);
    build(1000, 1, "Gateway", 20, 0);
    build(2000, 1, "Cybernetics Core", 30, 0);
    draft_block(&draft, 3000, player, 0x32, weapons);
    draft_block(&draft, 3500, player, 0x32, weapons); /* a repeat */
    build(7000, 1, "Stargate", 40, 0);
    draft_block(&draft, 8000, player, 0x32, weapons); /* before the beacon */
    build(8100, 1, "Fleet Beacon", 50, 0);
    draft_block(&draft, 9500, player, 0x32, weapons);
    assert_contains(finish(), "3000 Air_Weapons 1, 7000 Stargate, 8100 Fleet_Beacon, "
                              "9500 Air_Weapons 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_building_placed_again_is_one_order),
        cmocka_unit_test(a_busy_builder_takes_no_second_order),
        cmocka_unit_test(an_scv_can_leave_a_building_that_it_has_begun),
        cmocka_unit_test(a_cancel_counts_where_its_target_is_plain),
        cmocka_unit_test(impossible_orders_are_dropped),
        cmocka_unit_test(the_map_reaches_past_the_size_in_the_header),
        cmocka_unit_test(a_building_that_is_used_was_not_cancelled),
        cmocka_unit_test(landing_builds_nothing),
        cmocka_unit_test(clicks_at_one_producer_are_one_order),
        cmocka_unit_test(an_upgrade_goes_up_a_level_when_it_can),
    };
    int failures = cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
    free(orders.events);
    return failures;
}
