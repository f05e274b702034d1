#include "store/history_details.h"

#include "facts/distance.h"
#include "store/fact_tables.h"
#include "store/report_row.h"

int32_t past_name(struct loaded_history *loaded, struct rows *rows, const char *name)
{
    int32_t index = name ? name_set_add(&loaded->names, name) : NONE;
    if (name && index == NONE)
        rows->status = FAIL_MEMORY(rows->sql->error);
    return index;
}

static int32_t read_past_name(struct loaded_history *loaded, struct rows *rows)
{
    const char *name = rows_text(rows);
    return past_name(loaded, rows, name ? name : "");
}

static int32_t read_past_frame(struct rows *rows)
{
    return clamp32(rows_int(rows), 0, BWKB_MAX_FRAME);
}

static void read_past_decision(struct loaded_history *loaded, struct rows *rows)
{
    struct history *history = &loaded->history;
    int32_t what = rows_int(rows);
    int32_t name = read_past_name(loaded, rows);
    int32_t frame = read_past_frame(rows);
    double value = rows_real(rows);
    if (what == BWKB_EVENT_LABEL) {
        struct past_rule *rule = ROWS_ADD(history->rules, rows);
        if (rule)
            *rule = (struct past_rule){.name = name, .state = BWKB_YES, .is_label = true};
    } else if (what == BWKB_EVENT_CHOICE) {
        struct past_choice *choice = ROWS_ADD(history->choices, rows);
        if (choice) {
            *choice = (struct past_choice){.decision = name, .frame = frame, .chance = value};
            choice->option = read_past_name(loaded, rows);
            choice->options = past_name(loaded, rows, rows_text(rows));
        }
    } else {
        struct past_use *use = ROWS_ADD(history->uses, rows);
        bool has_effect = what == BWKB_EVENT_EFFECT;
        if (use)
            *use = (struct past_use){name, frame, has_effect, has_effect ? value : 0};
    }
}

static int32_t load_past_decisions(struct loaded_history *loaded, struct sql *sql,
                                   int64_t viewpoint)
{
    struct rows rows = sql_query(
        sql, "history/decisions",
        SQL_WITH(sql_int("viewpoint", viewpoint), sql_int("with_choices", loaded->is_own)));
    while (rows_next(&rows))
        read_past_decision(loaded, &rows);
    return rows_end(&rows);
}

/* An opening that a report gives is a choice too, unless the events hold that choice. */
static int32_t add_past_opening(struct loaded_history *loaded, struct sql *sql, int32_t first,
                                int32_t opening)
{
    struct history *history = &loaded->history;
    int32_t decision = name_set_add(&loaded->names, OPENING_DECISION);
    if (decision == NONE || !ARRAY_RESERVE(history->choices, history->choices.count + 1))
        return FAIL_MEMORY(sql->error);
    struct past_choice *choices = history->choices.at + first;
    int32_t count = history->choices.count - first;
    for (int32_t i = 0; i < count; i++) {
        if (choices[i].decision == decision)
            return BWKB_OK;
    }
    memmove(choices + 1, choices, (size_t)count * sizeof *choices);
    choices[0] = (struct past_choice){decision, opening, NONE, 0, BWKB_UNSET};
    history->choices.count++;
    return BWKB_OK;
}

static int32_t load_past_plans(struct loaded_history *loaded, struct sql *sql, int64_t viewpoint)
{
    struct rows rows = sql_query(sql, "history/plans", SQL_WITH(sql_int("viewpoint", viewpoint)));
    struct past_rule *rule = NULL;
    while (rows_next(&rows) && (rule = ROWS_ADD(loaded->history.rules, &rows))) {
        *rule = (struct past_rule){.name = read_past_name(loaded, &rows), .state = BWKB_YES};
        rule->frame = read_past_frame(&rows);
        rule->is_plan = true;
        rule->happened_by = read_past_frame(&rows);
    }
    return rows_end(&rows);
}

static int32_t load_past_values(struct loaded_history *loaded, struct sql *sql, int64_t viewpoint)
{
    struct rows rows = sql_query(sql, "history/values", SQL_WITH(sql_int("viewpoint", viewpoint)));
    struct past_value *value = NULL;
    while (rows_next(&rows) && (value = ROWS_ADD(loaded->history.values, &rows))) {
        value->name = read_past_name(loaded, &rows);
        value->value = rows_real(&rows);
    }
    return rows_end(&rows);
}

/* Moves past the next word whatever it is, so that damaged text comes to an end too. */
static int32_t next_summary_number(const char **text)
{
    int32_t number = 0;
    const char *c = *text;
    for (; *c && *c != ' '; c++)
        number = min32(number * 10 + (*c & 15), BWKB_MAX_FRAME);
    *text = *c ? c + 1 : c;
    return number;
}

static void read_summary_timings(struct history *history, const struct facts *facts,
                                 struct rows *rows)
{
    const char *text = rows_text(rows);
    while (text && *text && rows->status == BWKB_OK) {
        struct past_timing read = {.item = item_of_row_id(facts, next_summary_number(&text))};
        read.nth = next_summary_number(&text);
        read.after = next_summary_number(&text);
        read.by = next_summary_number(&text);
        read.seen = next_summary_number(&text) - 1;
        struct past_timing *timing = read.item == NONE ? NULL : ROWS_ADD(history->timings, rows);
        if (timing)
            *timing = read;
    }
}

static void read_summary_verdicts(struct loaded_history *loaded, struct rows *rows)
{
    const char *text = rows_text(rows);
    struct past_rule *rule = NULL;
    while (text && *text && (rule = ROWS_ADD(loaded->history.rules, rows))) {
        *rule = (struct past_rule){.state = clamp32(next_summary_number(&text), BWKB_YES, BWKB_NO)};
        rule->is_plan = next_summary_number(&text) != 0;
        rule->frame = next_summary_number(&text);
        rule->happened_by = next_summary_number(&text);
        char name[BWKB_MAX_NAME + 1];
        size_t length = 0;
        for (; *text && *text != '\n' && length < BWKB_MAX_NAME; text++)
            name[length++] = *text;
        name[length] = '\0';
        text += *text != '\0';
        rule->name = past_name(loaded, rows, name);
    }
}

static int32_t load_past_summary(struct loaded_history *loaded, struct store *store,
                                 int64_t viewpoint)
{
    struct rows rows =
        sql_query(&store->sql, "history/summary", SQL_WITH(sql_int("viewpoint", viewpoint)));
    if (rows_next(&rows)) {
        read_summary_timings(&loaded->history, store->facts, &rows);
        read_summary_verdicts(loaded, &rows);
    }
    return rows_end(&rows);
}

static int32_t load_past_bases(struct history *history, struct sql *sql, int64_t viewpoint)
{
    struct rows rows = sql_query(sql, "history/bases", SQL_WITH(sql_int("viewpoint", viewpoint)));
    struct past_base *base = NULL;
    while (rows_next(&rows) && (base = ROWS_ADD(history->bases, &rows))) {
        base->x = clamp32(rows_int(&rows), 0, MAP_MAX_PIXELS);
        base->y = clamp32(rows_int(&rows), 0, MAP_MAX_PIXELS);
        base->roles = (uint32_t)rows_int(&rows);
        base->frame = read_past_frame(&rows);
    }
    return rows_end(&rows);
}

int32_t past_load_details(struct past_game *game, struct loaded_history *loaded,
                          struct store *store, int64_t viewpoint, int32_t opening)
{
    struct history *history = &loaded->history;
    struct past_run *const runs[] = {&game->choices, &game->uses,  &game->rules,
                                     &game->timings, &game->bases, &game->values};
    const int32_t *const counts[] = {&history->choices.count, &history->uses.count,
                                     &history->rules.count,   &history->timings.count,
                                     &history->bases.count,   &history->values.count};
    for (int32_t i = 0; i < COUNT_OF(runs); i++)
        runs[i]->first = *counts[i];
    if (viewpoint != NONE)
        TRY(load_past_decisions(loaded, &store->sql, viewpoint));
    if (!loaded->is_own) {
        TRY(load_past_summary(loaded, store, viewpoint));
        TRY(load_past_bases(history, &store->sql, viewpoint));
    } else if (viewpoint != NONE) {
        TRY(load_past_plans(loaded, &store->sql, viewpoint));
        if (game->same_opponent)
            TRY(load_past_values(loaded, &store->sql, viewpoint));
    }
    if (loaded->is_own && opening != NONE)
        TRY(add_past_opening(loaded, &store->sql, game->choices.first, opening));
    for (int32_t i = 0; i < COUNT_OF(runs); i++)
        runs[i]->count = *counts[i] - runs[i]->first;
    return BWKB_OK;
}

int32_t past_load_tallies(struct loaded_history *loaded, struct store *store, const char *player)
{
    struct rows rows =
        sql_query(&store->sql, "history/tallies", SQL_WITH(sql_text("player", player)));
    struct past_tally *tally = NULL;
    while (rows_next(&rows) && (tally = ROWS_ADD(loaded->history.tallies, &rows))) {
        tally->opponent = read_past_name(loaded, &rows);
        tally->same_opponent = tally->opponent == loaded->history.opponent;
        tally->opening = read_past_name(loaded, &rows);
        tally->games = max32(rows_int(&rows), 0);
        tally->wins = clamp32(rows_int(&rows), 0, tally->games);
    }
    return rows_end(&rows);
}
