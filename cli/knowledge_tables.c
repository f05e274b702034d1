/* The short form of what a game knows, for people. */
#include <stdio.h>
#include <string.h>

#include "cli/army_json.h"
#include "cli/build_json.h"
#include "cli/counters_json.h"
#include "cli/knowledge.h"
#include "cli/output.h"
#include "cli/rule_json.h"
#include "cli/timing_json.h"

enum { SHOWN_QUESTIONS = 3 };
static const double likely = 0.2;

static void print_section(const char *title, const json_t *rows, const struct column *columns)
{
    putchar('\n');
    print_heading("%s", title);
    print_table(rows, columns);
}

/* Inserts after the rows whose key is no greater, so that equal ones keep their order. */
static void insert_by(json_t *rows, json_t *row, const char *key)
{
    size_t at = json_array_size(rows);
    json_int_t value = integer_in(row, key);
    while (at && integer_in(json_array_get(rows, at - 1), key) > value)
        at--;
    json_array_insert_new(rows, at, row);
}

static void print_known(const json_t *known)
{
    static const struct column columns[] = {{"name", "name", CELL_TEXT},
                                            {"status", "status", CELL_TEXT},
                                            {"started by", "started_by", CELL_TIME},
                                            {"now", "now", CELL_NUMBER},
                                            {"why", "reason", CELL_TEXT},
                                            {0}};
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(known); i++) {
        json_t *row = json_copy(json_array_get(known, i));
        json_int_t level = integer_in(row, "level");
        if (level > 1)
            json_object_set_new(row, "name",
                                json_sprintf("%s %d", text_in(row, "name"), (int)level));
        insert_by(rows, row, "started_by");
    }
    print_section("What they have had", rows, columns);
    json_decref(rows);
}

static void print_plans(const json_t *plans)
{
    static const struct column seen_columns[] = {{"plan", "name", CELL_TEXT},
                                                 {"since", "since", CELL_TIME},
                                                 {"evidence", "evidence", CELL_TEXT},
                                                 {0}};
    static const struct column likely_columns[] = {
        {"plan", "name", CELL_TEXT}, {"chance", "probability", CELL_PERCENT}, {0}};
    json_t *seen = json_array();
    json_t *expected = json_array();
    for (size_t i = 0; i < json_array_size(plans); i++) {
        json_t *plan = json_array_get(plans, i);
        if (strcmp(text_in(plan, "state"), "yes") == 0)
            json_array_append(seen, plan);
        else if (json_number_value(json_object_get(plan, "probability")) >= likely)
            json_array_append(expected, plan);
    }
    json_sort_by(expected, "probability", true);
    print_section("Plans recognised", seen, seen_columns);
    if (json_array_size(expected))
        print_section("Plans that are likely", expected, likely_columns);
    json_decref(seen);
    json_decref(expected);
}

static void print_questions(const json_t *questions)
{
    static const struct column columns[] = {{"look for", "look_for", CELL_TEXT},
                                            {"place", "place", CELL_TEXT},
                                            {"by", "by", CELL_TIME},
                                            {"to settle", "plan", CELL_TEXT},
                                            {0}};
    json_t *first = json_array();
    for (size_t i = 0; i < json_array_size(questions) && i < SHOWN_QUESTIONS; i++)
        json_array_append(first, json_array_get(questions, i));
    if (json_array_size(first))
        print_section("Worth scouting", first, columns);
    json_decref(first);
}

void print_knowledge(const json_t *knowledge)
{
    print_heading("%s (%s) against %s (%s) at %s; %zu enemy units remembered",
                  text_in(knowledge, "self"), text_in(knowledge, "self_race"),
                  text_in(knowledge, "enemy"), text_in(knowledge, "enemy_race"),
                  clock_of(integer_in(knowledge, "frame")).text,
                  json_array_size(json_object_get(knowledge, "units")));
    print_known(json_object_get(knowledge, "known"));
    print_army(json_object_get(knowledge, "army"));
    print_build(json_object_get(knowledge, "build"));
    print_plans(json_object_get(knowledge, "plans"));
    print_counters(json_object_get(knowledge, "counters"));
    putchar('\n');
    print_heading("Advice");
    print_advice(json_object_get(knowledge, "advice"), integer_in(knowledge, "frame"));
    if (!text_in(knowledge, "result"))
        print_questions(json_object_get(knowledge, "scout"));
}
