#include "cli/labels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/rule_json.h"
#include "cli/views.h"
#include "importers/alloc.h"
#include "importers/table.h"

enum { FILE_NAME, GAME, PLAN, LABEL, PLAYER, RACE, SHORTEST_ID = 4 };

static const struct table_column label_columns[] = {
    [FILE_NAME] = {"file|filename|path|replay", false},
    [GAME] = {"game|id", false},
    [PLAN] = {"plan|plans", false},
    [LABEL] = {"label|build", false},
    [PLAYER] = {"player", false},
    [RACE] = {"race", false},
    {0}};

struct label_reader {
    bwkb *kb;
    struct table *table;
    json_t *labels, *sources, *unknown_plans;
    bool is_filtered;
};

static bool is_slash(char c)
{
    return c == '/' || c == '\\';
}

/* Whether one path is the end of the other. */
static bool names_file(const char *typed, const char *path)
{
    size_t a = strlen(typed);
    size_t b = path ? strlen(path) : 0;
    if (!a || !b)
        return false;
    for (; a && b; a--, b--) {
        if (typed[a - 1] != path[b - 1] && !(is_slash(typed[a - 1]) && is_slash(path[b - 1])))
            return false;
    }
    return a ? is_slash(typed[a - 1]) : b == 0 || is_slash(path[b - 1]);
}

/* Gives the rule's index, or -1. */
static int32_t find_plan(bwkb *kb, const char *word)
{
    int32_t by_label = -1;
    for (int32_t i = 0; i < bwkb_rule_count(kb); i++) {
        bwkb_rule rule = rule_at(kb, i);
        if (strcasecmp(word, rule.name) == 0)
            return i;
        if (by_label < 0 && rule.label && strcasecmp(word, rule.label) == 0)
            by_label = i;
    }
    return by_label;
}

/* "a, b|c" becomes [[a], [b, c]], as indexes of rules. */
static json_t *read_plans(struct label_reader *reader, const char *cell)
{
    json_t *plans = need(json_array());
    json_t *alternatives = NULL;
    for (const char *at = cell; *at;) {
        size_t gap = strspn(at, " ,;|");
        size_t length = strcspn(at + gap, " ,;|");
        if (!memchr(at, '|', gap) || !alternatives) {
            alternatives = need(json_array());
            json_array_append_new(plans, alternatives);
        }
        char word[128];
        snprintf(word, sizeof word, "%.*s", (int)length, at + gap);
        int32_t rule = find_plan(reader->kb, word);
        if (rule >= 0)
            json_array_append_new(alternatives, json_integer(rule));
        else if (length)
            json_object_set_new_nocheck(reader->unknown_plans, word, json_true());
        at += gap + length;
    }
    return plans;
}

static bool add_label(struct label_reader *reader)
{
    struct table *table = reader->table;
    int column = *table_cell(table, FILE_NAME) || !table_has(table, GAME) ? FILE_NAME : GAME;
    const char *typed = table_cell(table, column);
    const char *player = table_cell(table, PLAYER);
    const char *game = NULL;
    size_t i = 0;
    const json_t *source = NULL;
    json_array_foreach (reader->sources, i, source) {
        const char *id = text_in(source, "game");
        bool by_file = names_file(typed, text_in(source, "source"));
        if (!by_file && (strlen(typed) < SHORTEST_ID || strncmp(id, typed, strlen(typed)) != 0))
            continue;
        if (game && strcmp(game, id) != 0)
            return table_fail(table, column, "fits several games; give more of its path or id");
        game = id;
        if (by_file && !*player && !*table_cell(table, RACE) && text_in(source, "enemy"))
            player = text_in(source, "enemy");
    }
    int32_t race = BWKB_UNSET;
    if (!game)
        return reader->is_filtered ||
               table_fail(table, column, "is no file or id of a stored game");
    if (*table_cell(table, RACE) &&
        bwkb_race_find(&race, reader->kb, table_cell(table, RACE)) != BWKB_OK)
        return table_fail(table, RACE, "is no race");
    if (!json_object_get(reader->labels, game))
        json_object_set_new(reader->labels, game, json_array());
    const char *plans = table_cell(table, table_has(table, PLAN) ? PLAN : LABEL);
    json_array_append_new(json_object_get(reader->labels, game),
                          json_pack("{so so si}", "plans", read_plans(reader, plans), "player",
                                    json_text(player), "race", race));
    return true;
}

json_t *labels_read(const char *path, bwkb *kb, sqlite3 *db, bool is_filtered)
{
    /* A replay shows both players. Any other file shows the enemy of the bot that wrote it. */
    json_t *sources =
        views_query(db,
                    "SELECT game, source, iif(origin = 'replay', NULL, opponent) AS enemy "
                    "FROM reports WHERE game IN (SELECT game FROM viewpoints)",
                    NULL);
    if (!sources)
        return NULL;
    struct input *input = input_open(path);
    struct table *table = table_open(input, label_columns);
    struct label_reader reader = {kb, table, json_object(), sources, json_object(), is_filtered};
    if ((!table_has(table, PLAN) && !table_has(table, LABEL)) ||
        (!table_has(table, FILE_NAME) && !table_has(table, GAME)))
        input_fail(input, "the labels need the columns \"file\" and \"plan\"");
    while (table_next(table) && add_label(&reader))
        continue;
    if (!table_close(table)) {
        fail("%s", input_error(input));
        json_decref(reader.labels);
        reader.labels = NULL;
    }
    const char *word = NULL;
    const json_t *unused = NULL;
    json_object_foreach (reader.unknown_plans, word, unused)
        fprintf(stderr, "bwkb: %s: no rule is named \"%s\"\n", path, word);
    input_close(input);
    json_decref(sources);
    json_decref(reader.unknown_plans);
    return reader.labels;
}

/* Of plans that are all right, one that was recognised stands for the rest. */
static void add_plans(json_t *plans, const json_t *alternatives, bwkb *kb, bwkb_game *game)
{
    bool any_holds = false;
    for (size_t i = json_array_size(alternatives); i-- > 0;) {
        int32_t rule = (int32_t)json_integer_value(json_array_get(alternatives, i));
        if (bwkb_rule_holds(game, rule) || (i == 0 && !any_holds)) {
            json_object_set_new_nocheck(plans, rule_at(kb, rule).name, json_true());
            any_holds = true;
        }
    }
}

json_t *labels_of_report(const json_t *labels, const bwkb_report *report, bwkb *kb, bwkb_game *game)
{
    json_t *plans = NULL;
    size_t i = 0;
    const json_t *label = NULL;
    json_array_foreach (json_object_get(labels, report->game), i, label) {
        const char *player = text_in(label, "player");
        json_int_t race = integer_in(label, "race");
        if ((race != BWKB_UNSET && race != report->race[1] && race != report->played_race[1]) ||
            (*player && (!report->player[1] || strcasecmp(player, report->player[1]) != 0)))
            continue;
        plans = plans ? plans : need(json_object());
        const json_t *named = json_object_get(label, "plans");
        for (size_t plan = 0; plan < json_array_size(named); plan++)
            add_plans(plans, json_array_get(named, plan), kb, game);
    }
    for (int32_t event = 0; !labels && event < report->event_count[0]; event++) {
        if (report->events[0][event].what != BWKB_EVENT_LABEL)
            continue;
        plans = plans ? plans : need(json_object());
        json_object_set_new_nocheck(plans, report->events[0][event].name, json_true());
    }
    return plans;
}
