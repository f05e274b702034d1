#include "base/document.h"
#include "base/text.h"
#include "support/test.h"

static struct arena arena;
static struct error error;
static const struct node *root;

static int32_t parse(const char *text)
{
    return document_parse(&root, &arena, "a.yaml", text, strlen(text), &error);
}

static void scalars_stay_text_and_know_their_place(void **state)
{
    (void)state;
    assert_int_equal(parse("\xef\xbb\xbf# note\r\nBy: 5:30\r\nlist: [yes, &a {k: v}, *a]\r\n"),
                     BWKB_OK);
    assert_string_equal(node_get(root, "by")->text, "5:30");
    assert_int_equal(node_get(root, "by")->line, 2);
    assert_int_equal(node_get(root, "by")->column, 5);
    assert_string_equal(node_at(node_get(root, "list"), 0)->text, "yes");
    assert_string_equal(node_get(node_at(node_get(root, "list"), 2), "k")->text, "v");
    assert_int_equal(parse("# nothing\n---\n"), BWKB_OK);
    assert_int_equal(root->kind, NODE_MAP);
}

static void mistakes_are_named_with_line_and_column(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"a: 1\nb: 2\nA: 3\n", "a.yaml:3:1: the key \"A\" is already on line 1"},
        {"a:\n\tb: 1\n", "indent with spaces"},
        {"a: 1\nb: caf\xe9\n", "a.yaml:2:"},
        {"a: &x [*x]\n", "a.yaml:1:8: no finished anchor"},
        {"a: 1\n---\nb: 2\n", "a.yaml:3:1: a second YAML document"},
        {"a: [1, 2\n", "a.yaml:2:1: did not find expected"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(parse(cases[i][0]), BWKB_EINVAL);
        assert_contains(error.message, cases[i][1]);
    }
}

static void nesting_and_aliases_have_limits(void **state)
{
    (void)state;
    char text[1024] = "";
    memset(text, '[', 100);
    assert_int_equal(parse(text), BWKB_ELIMIT);
    int length = snprintf(text, sizeof text, "a0: &a0 [x, x, x, x, x, x, x, x]\n");
    for (int i = 1; i < 12; i++)
        length +=
            snprintf(text + length, sizeof text - length, "a%d: &a%d [*a%d, *a%d, *a%d, *a%d]\n", i,
                     i, i - 1, i - 1, i - 1, i - 1);
    assert_int_equal(parse(text), BWKB_ELIMIT);
    assert_contains(error.message, "aliases expanded");
}

static void numbers_and_text_are_checked(void **state)
{
    (void)state;
    double real = 0;
    int32_t whole = 0;
    assert_true(text_to_real(&real, "-0.25") && real == -0.25);
    assert_false(text_to_real(&real, "0,25") || text_to_real(&real, "."));
    assert_false(text_to_int(&whole, "99999999999"));
    assert_true(text_to_frame(&whole, "1:00:00", 1440) && whole == 86400);
    assert_true(text_is_utf8("\xed\x95\x9c\xf0\x9f\x90\x9b", 7));
    assert_false(text_is_utf8("\xc0\x80", 2) || text_is_utf8("\xed\xa0\x80", 3) ||
                 text_is_utf8("\xe2\x82", 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalars_stay_text_and_know_their_place),
        cmocka_unit_test(mistakes_are_named_with_line_and_column),
        cmocka_unit_test(nesting_and_aliases_have_limits),
        cmocka_unit_test(numbers_and_text_are_checked),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
