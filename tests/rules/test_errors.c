/* Mistakes in rule files, and files past the limits. */
#include <sqlite3.h>

#include "rules/rule_test.h"

/* In these, a test starts at line 3, column 9. */
#define PLAN(when) "plans:\n- name: p\n  when: " when "\n"
#define TACTIC(key) "tactics:\n- name: t\n  " key "\n"
#define EXAMPLE(example) PLAN("{seen: Probe}") "  examples: [" example "]\n"

struct mistake {
    const char *text, *place, *cause;
};

static const struct mistake mistakes[] = {
    {"plan: []", "1:1", "did you mean plans?"},
    {"version: 2", "1:10", "needs version 2"},
    {"- name: p", "1:1", "expected keys with values"},
    {"plans: {name: p}", "1:8", "expected a list"},
    {"plans:\n- name: p\n when: x", "3:2", ""},
    {"plans:\n- when: x", "2:3", "\"name\""},
    {"plans:\n- name: p", "2:3", "\"when\""},
    {"plans:\n- name: ''\n  when: x", "2:9", "a name is one line"},
    {"plans:\n- name: p\n  whne: x", "3:3", "did you mean when?"},
    {"plans:\n- {name: know, enabled: no}", "2:10", "did you mean known?"},
    {PLAN("known") "  when: known", "4:3", "when"},
    {PLAN("known") "  get: Queen", "4:3", "unknown key \"get\""},
    {PLAN("known") "  enemy_race: Portoss", "4:15", "did you mean Protoss?"},
    {PLAN("known") "  priority: 101", "4:13", "100"},
    {PLAN("known") "conditions:\n- {name: p, when: known}", "5:10",
     "already defined at bad.yaml:2"},
    {PLAN("knwon"), "3:9", "did you mean known?"},
    {PLAN("{startd: Gateway}"), "3:10", "did you mean started?"},
    {PLAN("{started: Gatewya}"), "3:19", "did you mean Protoss_Gateway?"},
    {PLAN("{started: fliers}"), "3:19", "did you mean flyers?"},
    {PLAN("{started: Gateway, cuont: 2}"), "3:28", "did you mean count?"},
    {PLAN("{started: Gateway, count: 201}"), "3:35", "200"},
    {PLAN("{started: Gateway, by: 5:75}"), "3:32", "m:ss"},
    {PLAN("{started: Gateway, by: -5}"), "3:32", "m:ss"},
    {PLAN("{started: Gateway, by: knwon}"), "3:32", "did you mean known?"},
    {PLAN("{started: Gateway, in: enemy_mian}"), "3:32", "did you mean enemy_main?"},
    {PLAN("{started: Zealot, in: proxy}"), "3:19", "only buildings"},
    {PLAN("{started: Forge, in: proxy, within: 3}"), "3:45", "around a base"},
    {PLAN("{started: Forge, seen: Zealot}"), "3:9", "do not go together"},
    {PLAN("{absent: Forge, in: proxy}"), "3:29", "only a base"},
    {PLAN("{seen: Zealot}") "  enemy_race: Terran", "3:16",
     "Zealot is not of the rule's enemy_race"},
    {PLAN("{own: Zealot}") "  self_race: Zerg", "3:15", "self_race"},
    {TACTIC("get: Missile Turret") "  self_race: Zerg", "3:8", "self_race"},
    {PLAN("{by: 100}"), "3:10", "by"},
    {PLAN("{}"), "3:9", "expected a key"},
    {PLAN("{any: []}"), "3:15", "empty"},
    {PLAN("{time: now}"), "3:16", "needs by, before or after"},
    {PLAN("{has: Zealot, state: burowed}"), "3:30", "did you mean burrowed?"},
    {PLAN("{has: Zealot, at_least: many}"), "3:33", "number"},
    {PLAN("{usually: Observer}"), "3:9", "\"default\""},
    {PLAN("{usually: {seen: Observer}, default: no}"), "3:19", "give anything else a name"},
    {PLAN("{usually: Observer, share: 50, default: no}"), "3:36", "from 0 to 1"},
    {PLAN("{threat: ground}"), "3:18", "same answer in a stored game"},
    {PLAN("live") "conditions:\n- {name: live, when: {likely: known}}", "3:9", "same answer"},
    {PLAN("p"), "3:9", "cycle of references: p -> p"},
    {PLAN("q") "- {name: q, when: {time: p, by: 5}}", "4:26", "cycle of references: p -> q -> p"},
    {"groups:\n- {name: a, of: b}\n- {name: b, of: a}", "3:17", "cycle of references: a -> b -> a"},
    {"groups:\n- {name: a, with: flier}", "2:19", "did you mean flyer?"},
    {"groups:\n- {name: a, of: Probe, except: Probe}", "2:3", "names no unit"},
    {TACTIC("learn: timming"), "3:10", "did you mean timing?"},
    {TACTIC("targets: Stim Packs"), "3:12", "Stim"},
    {TACTIC("ready_by: {usual: known}"), "3:13", "\"default\""},
    {TACTIC("get: Queen\n  cancel: {unit: egg}"), "4:11", "not both"},
    {EXAMPLE("{seen: Probe}"), "4:14", "\"expect\""},
    {EXAMPLE("{expect: maybe}"), "4:23", "yes"},
    {EXAMPLE("{sene: Probe, expect: yes}"), "4:15", "did you mean seen?"},
    {EXAMPLE("{seen: {100: 2 Porbe}, expect: yes}"), "4:27", "did you mean Protoss_Probe?"},
    {EXAMPLE("{destroyed: Probe, expect: yes}"), "4:26", "none of these is left"},
    {EXAMPLE("{scouted: proxy, expect: yes}"), "4:24", "only a base"},
    {EXAMPLE("{used: nothing, expect: yes}"), "4:21", "no tactic is named"},
    {EXAMPLE("{get: Queen, expect: yes}"), "4:20", "only a tactic"},
    {EXAMPLE("{history: {Observr: 5}, expect: yes}"), "4:25", "did you mean Protoss_Observer?"},
};

static int open_kb(void **state)
{
    *state = open_with_rules("groups: [{name: flyers, with: flyer}]\n"
                             "conditions: [{name: known, when: {seen: Probe}}]");
    return 0;
}

static void a_mistake_gets_its_place_and_cause_and_changes_nothing(void **state)
{
    bwkb *kb = *state;
    uint64_t hash = bwkb_rules_hash(kb);
    int wrong = 0;
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        char place[32];
        snprintf(place, sizeof place, "bad.yaml:%s: ", mistakes[i].place);
        assert_int_equal(bwkb_rules_load_text(kb, "bad.yaml", mistakes[i].text), BWKB_EINVAL);
        const char *message = bwkb_error(kb);
        if (strstr(message, place) != message || !strstr(message, mistakes[i].cause)) {
            print_error("expected %s%s, but got %s\n", place, mistakes[i].cause, message);
            wrong++;
        }
        assert_int_equal(bwkb_rule_count(kb), 1);
        assert_true(bwkb_rules_hash(kb) == hash);
    }
    assert_int_equal(wrong, 0);
}

/* Loads `head`, then `line` for each number from 1 to `count` with that number and the one before.
 */
static int32_t load_repeated(bwkb *kb, const char *head, const char *line, int count)
{
    sqlite3_str *builder = sqlite3_str_new(NULL);
    sqlite3_str_appendall(builder, head);
    for (int i = 1; i <= count; i++)
        sqlite3_str_appendf(builder, line, i, i - 1, i - 1);
    char *text = sqlite3_str_finish(builder);
    int32_t status = bwkb_rules_load_text(kb, "big.yaml", text);
    sqlite3_free(text);
    return status;
}

static void each_limit_admits_its_number_and_refuses_more(void **state)
{
    (void)state;
    static const char first[] = "plans:\n- {name: p0, when: &a0 {seen: Probe}}\n";
    static const struct {
        const char *line;
        int most;
        const char *cause;
    } limits[] = {
        {"- {name: p%d, when: p0}\n", 1999, "limit of 2000 rules"},
        {"- {name: p%d, when: [p%d, p%d]}\n", 15, "limit of 16"},
        {"- {name: p%d, when: [*a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0]}\n",
         1851, "limit of 50000"},
    };
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        bwkb *kb = open_with_rules("");
        assert_int_not_equal(load_repeated(kb, first, limits[i].line, limits[i].most + 1), BWKB_OK);
        assert_contains(bwkb_error(kb), limits[i].cause);
        assert_ok(kb, load_repeated(kb, first, limits[i].line, limits[i].most));
        bwkb_close(kb);
    }
}

static void huge_deep_and_exploding_files_are_refused(void **state)
{
    bwkb *kb = *state;
    assert_int_not_equal(load_repeated(kb, "", "# a comment, number %d\n", 50000), BWKB_OK);
    assert_contains(bwkb_error(kb), "1048576");
    assert_int_not_equal(load_repeated(kb, "plans: ", "{not: ", 100000), BWKB_OK);
    assert_contains(bwkb_error(kb), "32");
    assert_int_not_equal(load_repeated(kb, "- &a0 x\n", "- &a%d [*a%d, *a%d]\n", 30), BWKB_OK);
    assert_contains(bwkb_error(kb), "200000");
    assert_int_not_equal(load_repeated(kb,
                                       PLAN("known") "  examples:\n  - expect: yes\n    seen:\n",
                                       "      %d: 200 Probe\n", 10),
                         BWKB_OK);
    assert_contains(bwkb_error(kb), "2000 events");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_gets_its_place_and_cause_and_changes_nothing),
        cmocka_unit_test(each_limit_admits_its_number_and_refuses_more),
        cmocka_unit_test(huge_deep_and_exploding_files_are_refused),
    };
    return cmocka_run_group_tests(tests, open_kb, close_test_kb);
}
