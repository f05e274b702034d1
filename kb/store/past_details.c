/* The choices, plans, timings and bases of the games in a history. */
#include "bwkb/map.h"
#include "facts/distance.h"
#include "store/past_loader.h"

/* Gives a new last element of one of the history's arrays, or ends the rows and gives NULL. */
#define PAST_ADD(array, rows)                                                                      \
    (ARRAY_RESERVE(array, (array).count + 1)                                                       \
         ? &(array).at[(array).count++]                                                            \
         : ((rows)->status = FAIL_MEMORY((rows)->sql->error), NULL))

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
        struct past_rule *rule = PAST_ADD(history->rules, rows);
        if (rule)
            *rule = (struct past_rule){.name = name, .state = BWKB_YES, .is_label = true};
    } else if (what == BWKB_EVENT_CHOICE) {
        struct past_choice *choice = PAST_ADD(history->choices, rows);
        if (choice) {
            *choice = (struct past_choice){.decision = name, .frame = frame, .chance = value};
            choice->option = read_past_name(loaded, rows);
            choice->options = past_name(loaded, rows, rows_text(rows));
        }
    } else {
        struct past_use *use = PAST_ADD(history->uses, rows);
        bool has_effect = what == BWKB_EVENT_EFFECT;
        if (use)
            *use = (struct past_use){name, frame, has_effect, has_effect ? value : 0};
    }
}

static int32_t load_past_decisions(struct loaded_history *loaded, struct sql *sql,
                                   int64_t viewpoint)
{
    struct rows rows =
        sql_query(sql,
                  "SELECT what, name, coalesce(used_at, frame), value, option, "
                  "options FROM decision WHERE viewpoint = ? AND what >= ?",
                  "li", viewpoint, loaded->kind == PAST_OWN ? BWKB_EVENT_CHOICE : BWKB_EVENT_LABEL);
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
    struct rows rows = sql_query(sql,
                                 "SELECT name, frame, is_plan, coalesce(happened_by, frame) "
                                 "FROM verdict WHERE viewpoint = ? AND state = 1",
                                 "l", viewpoint);
    struct past_rule *rule = NULL;
    while (rows_next(&rows) && (rule = PAST_ADD(loaded->history.rules, &rows))) {
        *rule = (struct past_rule){.name = read_past_name(loaded, &rows), .state = BWKB_YES};
        rule->frame = read_past_frame(&rows);
        rule->is_plan = rows_int(&rows) > 0;
        rule->happened_by = read_past_frame(&rows);
    }
    return rows_end(&rows);
}

/* Moves past the next word whatever it is, so that damaged text comes to an end too. */
static int32_t next_sketch_number(const char **text)
{
    int32_t number = 0;
    const char *c = *text;
    for (; *c && *c != ' '; c++)
        number = min32(number * 10 + (*c & 15), BWKB_MAX_FRAME);
    *text = *c ? c + 1 : c;
    return number;
}

static void read_sketch_timings(struct history *history, const struct facts *facts,
                                struct rows *rows)
{
    const char *text = rows_text(rows);
    while (text && *text && rows->status == BWKB_OK) {
        struct past_timing read = {.item = item_of_row_id(facts, next_sketch_number(&text))};
        read.nth = next_sketch_number(&text);
        read.after = next_sketch_number(&text);
        read.by = next_sketch_number(&text);
        read.seen = next_sketch_number(&text) - 1;
        struct past_timing *timing = read.item == NONE ? NULL : PAST_ADD(history->timings, rows);
        if (timing)
            *timing = read;
    }
}

static void read_sketch_verdicts(struct loaded_history *loaded, struct rows *rows)
{
    const char *text = rows_text(rows);
    struct past_rule *rule = NULL;
    while (text && *text && (rule = PAST_ADD(loaded->history.rules, rows))) {
        *rule = (struct past_rule){.state = clamp32(next_sketch_number(&text), BWKB_YES, BWKB_NO)};
        rule->is_plan = next_sketch_number(&text) != 0;
        rule->frame = next_sketch_number(&text);
        rule->happened_by = next_sketch_number(&text);
        char name[BWKB_MAX_NAME + 1];
        size_t length = 0;
        for (; *text && *text != '\n' && length < BWKB_MAX_NAME; text++)
            name[length++] = *text;
        name[length] = '\0';
        text += *text != '\0';
        rule->name = past_name(loaded, rows, name);
    }
}

static int32_t load_past_sketch(struct loaded_history *loaded, struct store *store,
                                int64_t viewpoint)
{
    struct rows rows = sql_query(
        &store->sql, "SELECT timings, verdicts FROM sketch WHERE viewpoint = ?", "l", viewpoint);
    if (rows_next(&rows)) {
        read_sketch_timings(&loaded->history, store->facts, &rows);
        read_sketch_verdicts(loaded, &rows);
    }
    return rows_end(&rows);
}

static int32_t load_past_bases(struct history *history, struct sql *sql, int64_t viewpoint)
{
    struct rows rows = sql_query(sql,
                                 "SELECT x, y, roles, taken_at FROM base WHERE viewpoint = ? "
                                 "AND (taken_at IS NOT NULL OR roles & ?) ORDER BY taken_at, id",
                                 "li", viewpoint, (int32_t)BWKB_BASE_ENEMY_MAIN);
    struct past_base *base = NULL;
    while (rows_next(&rows) && (base = PAST_ADD(history->bases, &rows))) {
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
    struct past_run *const runs[] = {&game->choices, &game->uses, &game->rules, &game->timings,
                                     &game->bases};
    const int32_t *const counts[] = {&history->choices.count, &history->uses.count,
                                     &history->rules.count, &history->timings.count,
                                     &history->bases.count};
    for (int32_t i = 0; i < COUNT_OF(runs); i++)
        runs[i]->first = *counts[i];
    if (viewpoint != NONE)
        TRY(load_past_decisions(loaded, &store->sql, viewpoint));
    if (loaded->kind == PAST_ENEMY) {
        TRY(load_past_sketch(loaded, store, viewpoint));
        TRY(load_past_bases(history, &store->sql, viewpoint));
    } else if (viewpoint != NONE) {
        TRY(load_past_plans(loaded, &store->sql, viewpoint));
    }
    if (loaded->kind == PAST_OWN && opening != NONE)
        TRY(add_past_opening(loaded, &store->sql, game->choices.first, opening));
    for (int32_t i = 0; i < COUNT_OF(runs); i++)
        runs[i]->count = *counts[i] - runs[i]->first;
    return BWKB_OK;
}

/* Reports with the same opening are taken to be among the tallied games, and so are left out. */
int32_t past_load_tallies(struct loaded_history *loaded, struct store *store, const char *player)
{
    struct rows rows = sql_query(
        &store->sql,
        "SELECT t.opponent, t.opening, t.games - count(r.id), "
        "t.wins - count(nullif(r.winner = s.side, 0)) FROM total t "
        "JOIN seat s USING (player, opponent) LEFT JOIN report r ON r.pair = s.pair "
        "AND " TELLING_REPORT " AND iif(s.side, opening1, opening0) = t.opening "
        "AND part_of IS NULL AND winner IS NOT NULL AND ending <> 4 "
        "WHERE t.player = ? AND tallied AND t.opening <> '' GROUP BY t.opponent, t.opening",
        "t", player);
    struct past_tally *tally = NULL;
    while (rows_next(&rows) && (tally = PAST_ADD(loaded->history.tallies, &rows))) {
        tally->opponent = read_past_name(loaded, &rows);
        tally->same_opponent = tally->opponent == loaded->history.opponent;
        tally->opening = read_past_name(loaded, &rows);
        tally->games = max32(rows_int(&rows), 0);
        tally->wins = clamp32(rows_int(&rows), 0, tally->games);
    }
    return rows_end(&rows);
}
