#include "cli/ratings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/output.h"
#include "importers/alloc.h"

/* Wide enough to leave a rating alone after a handful of games. */
enum { RATING_PRIOR_ELO = 800 };

struct standing {
    const char *name;
    int group; /* a player that stands for all whom a chain of games joins */
    int group_size, term;
    json_int_t games, wins;
    double rating, margin;
};

int index_of_name(json_t *names, const char *name)
{
    json_t *index = json_object_get(names, name);
    if (!index) {
        index = need(json_integer((json_int_t)json_object_size(names)));
        json_object_set_new_nocheck(names, name, index);
    }
    return (int)json_integer_value(index);
}

void league_add(struct league *league, struct record record)
{
    league->records =
        need_room(league->records, &league->capacity, league->count + 1, sizeof record);
    league->records[league->count++] = record;
}

/* Steps through a query, and gives false at its end. `*good` turns false after printing why. */
static bool next_row(bool *good, sqlite3 *db, sqlite3_stmt *rows)
{
    int status = rows ? sqlite3_step(rows) : SQLITE_ERROR;
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        *good = !fail("%s", sqlite3_errmsg(db));
    if (status != SQLITE_ROW)
        sqlite3_finalize(rows);
    return status == SQLITE_ROW;
}

bool league_read(struct league *league, sqlite3 *db, const char *left_out)
{
    /* One side's tallies may hold more games than the other side knows of. */
    static const char sql[] =
        "SELECT player, opponent, games, wins + draws / 2.0 FROM matchups AS ours"
        " WHERE games > 0 AND player NOT IN (opponent, '', ?1) AND opponent NOT IN ('', ?1)"
        " AND NOT EXISTS (SELECT 1 FROM matchups WHERE player = ours.opponent"
        " AND opponent = ours.player AND (games, opponent) > (ours.games, ours.opponent))";
    *league = (struct league){.players = need(json_object())};
    sqlite3_stmt *rows = NULL;
    bool good = true;
    if (sqlite3_prepare_v2(db, sql, -1, &rows, NULL) == SQLITE_OK)
        sqlite3_bind_text(rows, 1, left_out ? left_out : "", -1, SQLITE_STATIC);
    while (next_row(&good, db, rows)) {
        int player = index_of_name(league->players, (const char *)sqlite3_column_text(rows, 0));
        int opponent = index_of_name(league->players, (const char *)sqlite3_column_text(rows, 1));
        league_add(league, (struct record){sqlite3_column_double(rows, 2),
                                           sqlite3_column_double(rows, 3),
                                           2,
                                           {opponent, player}});
    }
    return good;
}

void league_free(struct league *league)
{
    json_decref(league->players);
    free(league->records);
}

static int group_of(struct standing *standings, int player)
{
    while (standings[player].group != player)
        player = standings[player].group = standings[standings[player].group].group;
    return player;
}

static void find_groups(struct standing *standings, int count, const struct league *league)
{
    for (int player = 0; player < count; player++)
        standings[player].group = player;
    for (size_t i = 0; i < league->count; i++) {
        int first = group_of(standings, league->records[i].terms[0]);
        int second = group_of(standings, league->records[i].terms[1]);
        standings[first > second ? first : second].group = first > second ? second : first;
    }
    for (int player = 0; player < count; player++) {
        standings[player].group = group_of(standings, player);
        standings[player].term = standings[standings[player].group].group_size++;
    }
    for (int player = 0; player < count; player++)
        standings[player].group_size = standings[standings[player].group].group_size;
}

static int compare_standings(const void *a, const void *b)
{
    const struct standing *first = a;
    const struct standing *second = b;
    if (first->group_size != second->group_size)
        return second->group_size - first->group_size;
    if (first->group != second->group)
        return first->group - second->group;
    if (first->rating != second->rating)
        return first->rating < second->rating ? 1 : -1;
    return strcmp(first->name, second->name);
}

/* Fits each group by itself, so that its mean is 0. */
static void rate_groups(struct standing *standings, int count, const struct league *league)
{
    struct league *groups = need(calloc((size_t)count + 1, sizeof *groups));
    struct regression *models = need(calloc((size_t)count + 1, sizeof *models));
    double **variances = need(calloc((size_t)count + 1, sizeof *variances));
    for (size_t i = 0; i < league->count; i++) {
        struct record record = league->records[i];
        struct league *group = &groups[standings[record.terms[0]].group];
        for (int side = 0; side < 2; side++)
            record.terms[side] = standings[record.terms[side]].term;
        league_add(group, record);
    }
    for (int player = 0; player < count; player++) {
        struct standing *standing = &standings[player];
        int group = standing->group;
        if (!variances[group]) {
            models[group] = regression_new(groups[group].records, groups[group].count,
                                           standing->group_size, RATING_PRIOR_ELO);
            regression_fit(&models[group]);
            variances[group] = regression_variances_around_mean(&models[group]);
        }
        standing->rating = round(10 * ELO_PER_LOGIT * models[group].values[standing->term]) / 10;
        standing->margin =
            ELO_PER_LOGIT * DEVIATIONS_OF_95_PERCENT * sqrt(variances[group][standing->term]);
    }
    for (int group = 0; group < count; group++) {
        league_free(&groups[group]);
        regression_free(&models[group]);
        free(variances[group]);
    }
    free(groups);
    free(models);
    free((void *)variances);
}

static bool read_totals(struct standing *standings, const struct league *league, sqlite3 *db)
{
    const char *name = NULL;
    const json_t *index = NULL;
    json_object_foreach (league->players, name, index)
        standings[json_integer_value(index)].name = name;
    sqlite3_stmt *rows = NULL;
    bool good = true;
    sqlite3_prepare_v2(db, "SELECT player, games, wins FROM standings", -1, &rows, NULL);
    while (next_row(&good, db, rows)) {
        index = json_object_get(league->players, (const char *)sqlite3_column_text(rows, 0));
        if (index) {
            standings[json_integer_value(index)].games = sqlite3_column_int64(rows, 1);
            standings[json_integer_value(index)].wins = sqlite3_column_int64(rows, 2);
        }
    }
    return good;
}

static json_t *rows_of_standings(const struct standing *standings, int count)
{
    json_t *rows = json_array();
    int group = 0;
    for (int i = 0; i < count; i++) {
        const struct standing *row = &standings[i];
        group += i == 0 || row->group != standings[i - 1].group;
        json_array_append_new(rows, json_pack("{so sI sI sI sI sI si}", "player",
                                              json_text(row->name), "games", row->games, "wins",
                                              row->wins, "rating", (json_int_t)lround(row->rating),
                                              "low", (json_int_t)lround(row->rating - row->margin),
                                              "high", (json_int_t)lround(row->rating + row->margin),
                                              "group", group));
    }
    return rows;
}

json_t *rated_standings(sqlite3 *db)
{
    struct league league;
    bool good = league_read(&league, db, NULL);
    int count = (int)json_object_size(league.players);
    struct standing *standings = need(calloc((size_t)count + 1, sizeof *standings));
    json_t *rows = NULL;
    if (good && read_totals(standings, &league, db)) {
        find_groups(standings, count, &league);
        rate_groups(standings, count, &league);
        qsort(standings, (size_t)count, sizeof *standings, compare_standings);
        rows = rows_of_standings(standings, count);
    }
    free(standings);
    league_free(&league);
    return rows;
}
