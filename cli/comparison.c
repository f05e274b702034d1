#include "cli/comparison.h"

#include <math.h>
#include <string.h>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/ratings.h"
#include "cli/views.h"

enum {
    /* The priors' deviations. A narrow one for the players would let a harder schedule pass for a
     * weaker version. */
    WIDE_ELO = 1000,
    MATCHUP_ELO = 100, /* by which an opponent suits the bot more or less than others */
    MAP_ELO = 200,
    /* A smaller gain is not worth the games that it would take to prove. */
    LEAST_GAIN_ELO = 10
};

/* The two versions' games against each opponent on each map. */
#define CELLS                                                                                      \
    "WITH cells AS (SELECT opponent, coalesce(map, '') AS map, "                                   \
    "sum(version = ?2) AS games_a, sum(version = ?3) AS games_b, "                                 \
    "sum(version = ?2 AND won) AS wins_a, sum(version = ?3 AND won) AS wins_b, "                   \
    "total(version = ?2 AND result = 'draw') / 2 AS draws_a, "                                     \
    "total(version = ?3 AND result = 'draw') / 2 AS draws_b FROM results "                         \
    "WHERE player = ?1 AND opponent <> ?1 AND version IN (?2, ?3) AND won IS NOT NULL "            \
    "GROUP BY 1, 2) "

/* `extra_wins` are B's wins beyond those that A's rate in the same games would have given. */
#define SUMS                                                                                       \
    "sum(games_a) AS games_a, sum(wins_a) AS wins_a, sum(games_b) AS games_b, "                    \
    "sum(wins_b) AS wins_b, "

static json_t *changes_by(sqlite3 *db, const char *const *texts, bool by_map)
{
    return views_query(
        db,
        by_map ? CELLS
            "SELECT map, " SUMS
            "round(sum(iif(games_b, wins_b - 1.0 * games_b * wins_a / games_a, NULL)), 1)"
            " AS extra_wins FROM cells WHERE map <> '' GROUP BY map"
            " ORDER BY abs(extra_wins) DESC, map"
               : CELLS
            "SELECT opponent, " SUMS
            "round(sum(wins_b) - 1.0 * nullif(sum(games_b), 0) * sum(wins_a) / sum(games_a), 1)"
            " AS extra_wins FROM cells GROUP BY opponent"
            " ORDER BY abs(extra_wins) DESC, opponent",
        texts);
}

static bool has_version(sqlite3 *db, const char *player, const char *version)
{
    json_t *rows = views_query(
        db,
        "SELECT sum(version = ?2) AS found, group_concat(version, ', ') AS known FROM (SELECT "
        "DISTINCT version FROM results WHERE player = ?1 AND opponent <> ?1 AND won IS NOT NULL "
        "ORDER BY 1)",
        (const char *const[]){player, version});
    const char *known = text_in(json_array_get(rows, 0), "known");
    bool found = integer_in(json_array_get(rows, 0), "found") > 0;
    if (rows && !found && known)
        fail("%s has no result with the version \"%s\"; its versions are %.300s", player, version,
             known);
    else if (rows && !found)
        fail("no game of %s has a version; set it when a game starts, or import a CSV with a "
             "\"version\" column",
             player);
    json_decref(rows);
    return found;
}

/* The terms are the players, the bot, its gain, its matchup with each player, and the maps. */
struct terms {
    int bot, gain, first_matchup, first_map, count;
};

static struct terms add_own_games(struct league *league, const json_t *cells)
{
    size_t i = 0;
    const json_t *cell = NULL;
    json_t *maps = json_object();
    json_array_foreach (cells, i, cell)
        index_of_name(league->players, text_in(cell, "opponent"));
    int players = (int)json_object_size(league->players);
    struct terms terms = {players, players + 1, players + 2, 2 * players + 2, 0};
    json_array_foreach (cells, i, cell) {
        static const char *const keys[2][3] = {{"games_a", "wins_a", "draws_a"},
                                               {"games_b", "wins_b", "draws_b"}};
        int opponent = index_of_name(league->players, text_in(cell, "opponent"));
        int map = terms.first_map + index_of_name(maps, text_in(cell, "map"));
        for (int is_after = 0; is_after < 2; is_after++) {
            double games = (double)integer_in(cell, keys[is_after][0]);
            double score = (double)integer_in(cell, keys[is_after][1]) +
                           json_number_value(json_object_get(cell, keys[is_after][2]));
            league_add(league, (struct record){games,
                                               score,
                                               RECORD_TERMS - 1 + is_after,
                                               {opponent, terms.bot, terms.first_matchup + opponent,
                                                map, terms.gain}});
        }
    }
    terms.count = terms.first_map + (int)json_object_size(maps);
    json_decref(maps);
    return terms;
}

/* Gives the gain, and its margin of error. */
static double estimate_gain(double *margin, struct league *league, const json_t *cells)
{
    struct terms terms = add_own_games(league, cells);
    struct regression model = regression_new(league->records, league->count, terms.count, WIDE_ELO);
    for (int term = terms.first_matchup; term < terms.count; term++)
        model.prior_variances[term] =
            pow((term < terms.first_map ? MATCHUP_ELO : MAP_ELO) / ELO_PER_LOGIT, 2);
    regression_fit(&model);
    double gain = ELO_PER_LOGIT * model.values[terms.gain];
    *margin =
        ELO_PER_LOGIT * DEVIATIONS_OF_95_PERCENT * sqrt(regression_variance(&model, terms.gain));
    regression_free(&model);
    return gain;
}

static json_t *verdict_of(double gain, double margin, const json_t *cells)
{
    size_t i = 0;
    const json_t *cell = NULL;
    json_int_t games[2] = {0, 0};
    json_array_foreach (cells, i, cell) {
        games[0] += integer_in(cell, "games_a");
        games[1] += integer_in(cell, "games_b");
    }
    /* The margin falls with the root of the games, if both versions play on as they have. */
    double times = pow(margin / fmax(fabs(gain), LEAST_GAIN_ELO), 2);
    json_int_t more =
        (json_int_t)ceil(fmax(times - 1, 0) * (double)(games[0] + games[1]) / 10) * 10;
    const char *verdict = gain > margin    ? "better"
                          : gain < -margin ? "worse"
                          : more           ? "unclear"
                                           : "equal";
    return json_pack("{sI sI sI ss sI sI sI}", "gain", (json_int_t)lround(gain), "low",
                     (json_int_t)lround(gain - margin), "high", (json_int_t)lround(gain + margin),
                     "verdict", verdict, "more_games", more, "games_a", games[0], "games_b",
                     games[1]);
}

json_t *compare_versions(sqlite3 *db, const char *player, const char *before, const char *after)
{
    if (!has_version(db, player, before) || !has_version(db, player, after))
        return NULL;
    const char *const texts[] = {player, before, after};
    struct league league;
    json_t *answer = NULL;
    json_t *cells = league_read(&league, db, player)
                        ? views_query(db, CELLS "SELECT * FROM cells", texts)
                        : NULL;
    if (cells) {
        double margin = 0;
        double gain = estimate_gain(&margin, &league, cells);
        answer = verdict_of(gain, margin, cells);
        json_object_update_new(answer, json_pack("{so so so so so}", "self", json_text(player), "a",
                                                 json_text(before), "b", json_text(after),
                                                 "opponents", changes_by(db, texts, false), "maps",
                                                 changes_by(db, texts, true)));
    }
    json_decref(cells);
    league_free(&league);
    return answer;
}
