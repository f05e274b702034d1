#include "importers/timing/table.h"
#include "support/test.h"

#define HEADER                                                                                     \
    "@relation Starcraft_PvT_Protoss\n"                                                            \
    "@attribute ProtossGateway numeric\n"                                                          \
    "@attribute ProtossSecondGatway numeric\n"                                                     \
    "@attribute ProtossPylon numeric\n"                                                            \
    "@attribute ProtossShields2 numeric\n"                                                         \
    "@attribute midBuild {FastDT,Unknown}\n"                                                       \
    "@data\n"

static struct timing_table table;

static struct input *open_text(bwkb *kb, const char *name, const char *text)
{
    struct input *input = input_from_bytes(name, text, strlen(text));
    assert_true(timing_open(&table, kb, input));
    return input;
}

static struct timing_row first_row(bwkb *kb, const char *text)
{
    struct input *input = open_text(kb, "t.arff", text);
    struct timing_row row;
    assert_true(timing_next(&row, &table));
    input_close(input);
    return row;
}

static void a_row_is_its_orders_by_frame_and_then_its_label(void **state)
{
    struct timing_row row = first_row(*state, HEADER "1800,5000,1100,20000,FastDT\n");
    assert_int_equal(table.race, BWKB_PROTOSS);
    assert_int_equal(table.opponent_race, BWKB_TERRAN);
    assert_int_equal(row.event_count, 5);
    assert_int_equal(row.events[0].type, type_of(*state, "Protoss_Pylon"));
    assert_int_equal(row.events[1].type, type_of(*state, "Protoss_Gateway"));
    assert_int_equal(row.events[2].type, type_of(*state, "Protoss_Gateway"));
    assert_int_equal(row.events[2].frame, 5000);
    assert_int_equal(row.events[3].kind, BWKB_UPGRADE);
    assert_int_equal(row.events[3].amount, 2);
    assert_int_equal(row.events[4].what, BWKB_EVENT_LABEL);
    assert_string_equal(row.events[4].name, "protoss_opening_fast_dt");
}

static void ties_keep_the_order_of_the_columns(void **state)
{
    struct timing_row row = first_row(*state, HEADER "1800,-1,1800,-1,Unknown\n");
    assert_int_equal(row.events[0].type, type_of(*state, "Protoss_Gateway"));
    assert_int_equal(row.events[1].type, type_of(*state, "Protoss_Pylon"));
}

static void zero_and_missing_values_are_no_orders(void **state)
{
    assert_int_equal(first_row(*state, HEADER "0,-1,?,-1,Unknown\n").event_count, 0);
}

static void a_copy_has_the_same_hash_however_it_is_saved(void **state)
{
    uint64_t hash = first_row(*state, HEADER "1800,-1,1100,-1,FastDT\n").hash;
    const char *saved = "% a comment\r\n@RELATION 'pvt'\r\n\r\n"
                        "@ATTRIBUTE 'protosspylon' REAL\r\n@ATTRIBUTE midBuild { 'FastDT' }\r\n"
                        "@ATTRIBUTE\tProtossGateway\tREAL\r\n@DATA\r\n\r\n1100.0, 'fastdt',\t1800";
    assert_true(first_row(*state, saved).hash == hash);
    assert_true(first_row(*state, HEADER "1800,-1,1102,-1,FastDT\n").hash != hash);
    assert_true(first_row(*state, HEADER "1800,-1,1100,-1,Unknown\n").hash != hash);
}

static void the_file_name_can_give_the_matchup(void **state)
{
    const char *text = "@relation r\n@attribute ZergPool numeric\n@attribute b {A}\n@data\n";
    input_close(open_text(*state, "scmPvZ_Zerg_Mid.arff", text));
    assert_int_equal(table.opponent_race, BWKB_PROTOSS);
    input_close(open_text(*state, "zerg.arff", text));
    assert_int_equal(table.opponent_race, BWKB_UNKNOWN_RACE);
}

static void bad_tables_are_refused_with_line_and_cause(void **state)
{
    const char *const cases[][2] = {
        {HEADER "1,2,3\n", "t.arff:8: expected 5 values, found 3"},
        {HEADER "1,2,3,4,FastDT,6\n", "t.arff:8: expected 5 values, found 6"},
        {HEADER "1,2,3,4,Fast", "t.arff:8: \"Fast\" is not one of the table's labels"},
        {HEADER "1,2,x,4,FastDT\n", "t.arff:8: expected a frame"},
        {HEADER "1,2,1e99,4,FastDT\n", "t.arff:8: expected a frame"},
        {"@relation r\n@attribute ProtossPylo", "t.arff:2: \"ProtossPylo\" is no column"},
        {"@attribute ZergPool real\n@attribute TerranGas real\n", "of another race"},
        {"@attribute ZergPool real\n", "the file ends before @data"},
        {"@attribute ZergPool real\n@data\n", "and one of labels"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct input *input = input_from_bytes("t.arff", cases[i][0], strlen(cases[i][0]));
        struct timing_row row;
        assert_false(timing_open(&table, *state, input) && timing_next(&row, &table));
        assert_contains(input_error(input), cases[i][1]);
        input_close(input);
    }
}

static int compare_hashes(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(uint64_t));
}

static void the_real_tables_have_their_known_copies_and_empty_rows(void **state)
{
    const char *const names[] = {"PvP_Protoss", "PvT_Protoss", "PvT_Terran",
                                 "PvZ_Protoss", "PvZ_Zerg",    "TvT_Terran",
                                 "TvZ_Terran",  "TvZ_Zerg",    "ZvZ_Zerg"};
    static uint64_t hashes[8192];
    size_t count = 0;
    int empty = 0;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char name[64];
        snprintf(name, sizeof name, "data/timings/scm%s_Mid.arff", names[i]);
        struct input *input = input_open(shared_path(name));
        assert_true(timing_open(&table, *state, input));
        assert_string_equal(bwkb_race_name(*state, table.race), names[i] + 4);
        struct timing_row row;
        while (timing_next(&row, &table) && count < 8192) {
            if (row.event_count)
                hashes[count++] = row.hash;
            else
                empty++;
        }
        assert_null(input_error(input));
        input_close(input);
    }
    qsort(hashes, count, sizeof *hashes, compare_hashes);
    int copies = 0;
    for (size_t i = 1; i < count; i++)
        copies += hashes[i] == hashes[i - 1];
    assert_int_equal(count + empty, 6612);
    assert_int_equal(empty, 289);
    assert_int_equal(copies, 960);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_is_its_orders_by_frame_and_then_its_label),
        cmocka_unit_test(ties_keep_the_order_of_the_columns),
        cmocka_unit_test(zero_and_missing_values_are_no_orders),
        cmocka_unit_test(a_copy_has_the_same_hash_however_it_is_saved),
        cmocka_unit_test(the_file_name_can_give_the_matchup),
        cmocka_unit_test(bad_tables_are_refused_with_line_and_cause),
        cmocka_unit_test(the_real_tables_have_their_known_copies_and_empty_rows),
    };
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
