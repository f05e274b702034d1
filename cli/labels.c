#include "cli/labels.h"

#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/views.h"
#include "importers/alloc.h"
#include "importers/table.h"

enum { GAME, PLAN, LABEL, PLAYER, RACE, SHORTEST_ID = 4 };

static const struct table_column label_columns[] = {
    [GAME] = {"file|filename|path|replay|game|id", true},
    [PLAN] = {"plan|plans", false},
    [LABEL] = {"label|build", false},
    [PLAYER] = {"player", false},
    [RACE] = {"race", false},
    {0}};

/* Whether `typed` is the end of the game's file, or the start of its id. */
static bool names_game(const char *typed, const json_t *source)
{
    const char *path = text_in(source, "source");
    size_t length = strlen(typed);
    size_t rest = path && strlen(path) >= length ? strlen(path) - length : SIZE_MAX;
    return (length >= SHORTEST_ID && strncmp(text_in(source, "game"), typed, length) == 0) ||
           (rest != SIZE_MAX && strcmp(path + rest, typed) == 0 &&
            (rest == 0 || strchr("/\\", path[rest - 1])));
}

static bool add_label(json_t *labels, struct table *table, bwkb *kb, const json_t *sources)
{
    const char *game = NULL;
    size_t i = 0;
    const json_t *source = NULL;
    json_array_foreach (sources, i, source) {
        if (!names_game(table_cell(table, GAME), source))
            continue;
        if (game && strcmp(game, text_in(source, "game")) != 0)
            return table_fail(table, GAME, "fits several games; give more of its path or id");
        game = text_in(source, "game");
    }
    int32_t race = BWKB_UNSET;
    if (!game)
        return table_fail(table, GAME, "is no file or id of a stored game");
    if (*table_cell(table, RACE) && bwkb_race_find(&race, kb, table_cell(table, RACE)) != BWKB_OK)
        return table_fail(table, RACE, "is no race");
    if (!json_object_get(labels, game))
        json_object_set_new(labels, game, json_array());
    json_array_append_new(
        json_object_get(labels, game),
        json_pack("{so so si}", "plans",
                  json_text(table_cell(table, table_has(table, PLAN) ? PLAN : LABEL)), "player",
                  json_text(table_cell(table, PLAYER)), "race", race));
    return true;
}

json_t *labels_read(const char *path, bwkb *kb, sqlite3 *db)
{
    json_t *sources = views_query(
        db, "SELECT game, source FROM reports WHERE game IN (SELECT game FROM viewpoints)", NULL);
    if (!sources)
        return NULL;
    struct input *input = input_open(path);
    struct table *table = table_open(input, label_columns);
    json_t *labels = json_object();
    if (!table_has(table, PLAN) && !table_has(table, LABEL))
        input_fail(input, "the labels need a column \"plan\"");
    while (table_next(table) && add_label(labels, table, kb, sources))
        continue;
    if (!table_close(table)) {
        fail("%s", input_error(input));
        json_decref(labels);
        labels = NULL;
    }
    input_close(input);
    json_decref(sources);
    return labels;
}

static json_t *with_plans(json_t *plans, const char *names, const char *separators)
{
    plans = plans ? plans : need(json_object());
    for (names += strspn(names, separators); *names; names += strspn(names, separators)) {
        size_t length = strcspn(names, separators);
        json_object_setn_new_nocheck(plans, names, length, json_true());
        names += length;
    }
    return plans;
}

json_t *labels_of_report(const json_t *labels, const bwkb_report *report)
{
    json_t *plans = NULL;
    size_t i = 0;
    const json_t *label = NULL;
    json_array_foreach (json_object_get(labels, report->game), i, label) {
        const char *player = text_in(label, "player");
        json_int_t race = integer_in(label, "race");
        if ((race == BWKB_UNSET || race == report->race[1] || race == report->played_race[1]) &&
            (!*player || (report->player[1] && strcmp(player, report->player[1]) == 0)))
            plans = with_plans(plans, text_in(label, "plans"), " ,;");
    }
    for (int32_t event = 0; !labels && event < report->event_count[0]; event++) {
        if (report->events[0][event].what == BWKB_EVENT_LABEL)
            plans = with_plans(plans, report->events[0][event].name, "");
    }
    return plans;
}
