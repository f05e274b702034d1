#include "importers/dates.h"
#include "support/test.h"

enum { EVENING = 1743453780 }; /* 2025-03-31 20:43:00 UTC */

static struct moment moment_of(const char *text, struct date_style style)
{
    struct moment moment = {0};
    const char *problem = parse_date(&moment, text, &style);
    if (problem)
        fail_msg("\"%s\" %s", text, problem);
    return moment;
}

static void spellings_of_one_moment_agree(void **state)
{
    (void)state;
    static const char *const spellings[] = {"2025-03-31T20:43:00Z",
                                            "2025-03-31 22:43:00+02:00",
                                            "2025-03-31T20:43:00.250Z",
                                            "20250331_204300",
                                            "2025.03.31 08:43 pm",
                                            "31.3.2025 20:43",
                                            "31/03/2025 20:43",
                                            "3/31/25 8:43 PM",
                                            "31 March 2025 20:43",
                                            "Mar 31, 2025 20:43",
                                            "31-Mar-25 20:43",
                                            "1743453780",
                                            "1743453780.25",
                                            "Mon Mar 31 20:43:00 2025",
                                            "March 31, 2025 at 8:43 PM",
                                            "2025-03-31_20-43-00",
                                            "1743453780000",
                                            "1.74345378E+12",
                                            "1,74345378E+09",
                                            "45747.8631944444",
                                            "45747,863194",
                                            "45747 20:43",
                                            "45747 0.863194",
                                            "2025-03-31 0.863194",
                                            "4.57478631944E+04",
                                            "Mon, 31 Mar 2025 20:43:00 GMT"};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        assert_int_equal(moment_of(spellings[i], (struct date_style){0}).time, EVENING);
}

static void what_is_left_open_becomes_an_error_bar(void **state)
{
    (void)state;
    struct date_style berlin = {.has_zone = true, .zone = 2 * 3600};
    assert_int_equal(moment_of("2025-03-31 20:43:00Z", (struct date_style){0}).error, 0);
    assert_int_equal(moment_of("2025-03-31 20:43:00", (struct date_style){0}).error, 14 * 3600);
    assert_int_equal(moment_of("2025-03-31 22:43", berlin).error, 60);
    assert_int_equal(moment_of("2025-03-31 22:43", berlin).time, EVENING);
    assert_int_equal(moment_of("2025-03-31", berlin).error, 12 * 3600);
    assert_int_equal(moment_of("45747", berlin).time, moment_of("2025-03-31", berlin).time);
    assert_int_equal(moment_of("45747", berlin).error, 12 * 3600);
    assert_int_equal(moment_of("45747.86", berlin).error, 432);
    assert_int_equal(moment_of("1.74345E+12", berlin).error, 5000);
}

static void doubtful_and_impossible_dates_are_refused(void **state)
{
    (void)state;
    static const char *const bad[] = {
        "",      "soon",          "2025-02-30", "2025-13-01", "2025-03-31 25:00",
        "11904", "45747.5 20:43", "1E+999",     "NaN",        "2025-03-31 20:43 CEST"};
    struct moment moment;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_contains(parse_date(&moment, bad[i], &(struct date_style){0}), "is not a date");
    assert_contains(parse_date(&moment, "01/02/2025", &(struct date_style){0}), "--dates");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_of_one_moment_agree),
        cmocka_unit_test(what_is_left_open_becomes_an_error_bar),
        cmocka_unit_test(doubtful_and_impossible_dates_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
