#include "cli/opponent_json.h"

#include "cli/command.h"
#include "cli/output.h"
#include "cli/views.h"

/* In each query ?1 is our bot, or NULL, and ?2 the opponent. */
static const struct {
    const char *key, *sql;
    bool one_row;
} records[] = {{"overall",
                "SELECT games, wins, losses, draws, win_rate FROM standings WHERE player = ?2",
                true},
               {"record",
                "SELECT games, wins, losses, draws, win_rate FROM matchups "
                "WHERE player = ?1 AND opponent = ?2",
                true},
               {"last_games",
                "SELECT game, time, player, result, map, frames, opening, player_race, "
                "opponent_race, player_played_race, opponent_played_race FROM results WHERE "
                "opponent = ?2 AND (?1 IS NULL OR player = ?1) "
                "AND ending <> 'never started' ORDER BY time DESC, sequence DESC, game LIMIT 5",
                false},
               {"races",
                "SELECT opponent_race AS picked, opponent_played_race AS played, count(*) AS games "
                "FROM results WHERE opponent = ?2 AND ending <> 'never started' "
                "AND (?1 IS NULL OR player = ?1) AND opponent_race IS NOT opponent_played_race "
                "AND opponent_played_race IS NOT NULL GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2",
                false},
               {"openings",
                "SELECT opening, games, wins, win_rate FROM opening_results "
                "WHERE player = ?1 AND opponent = ?2 ORDER BY games DESC, opening",
                false},
               {"opponent_openings",
                "SELECT opening, sum(games) AS games, sum(wins) AS wins, "
                "1.0 * sum(wins) / sum(games) AS win_rate FROM opening_results "
                "WHERE player = ?2 GROUP BY opening ORDER BY games DESC, opening",
                false}};

static const struct {
    const char *key;
    json_t *(*make)(const struct next_game *next);
} forecasts[] = {{"plans", next_game_plans},
                 {"timings", next_game_timings},
                 {"next", next_game_choice},
                 {"advice", next_game_advice}};

static bool add_records(json_t *answer, const struct next_game *next)
{
    for (size_t i = 0; i < sizeof records / sizeof *records; i++) {
        json_t *rows = views_query(next->db, records[i].sql, next->players);
        if (!rows)
            return false;
        json_t *value = records[i].one_row ? json_array_get(rows, 0) : rows;
        json_object_set(answer, records[i].key, value ? value : json_null());
        json_decref(rows);
    }
    return true;
}

/* Unless the race is given, the newest game that knows it decides. */
static int32_t settle_race(int32_t given, bwkb *kb, const json_t *games, const char *key)
{
    if (given != BWKB_UNSET)
        return given;
    int32_t race = BWKB_UNKNOWN_RACE;
    for (size_t i = 0; i < json_array_size(games) && race == BWKB_UNKNOWN_RACE; i++) {
        const char *name = text_in(json_array_get(games, i), key);
        if (name && bwkb_race_find(&race, kb, name) != BWKB_OK)
            race = BWKB_UNKNOWN_RACE;
    }
    return race;
}

static bool add_next_game(json_t *answer, struct next_game *next)
{
    bwkb *kb = next->kb;
    const json_t *games = json_object_get(answer, "last_games");
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = BWKB_GAME_UNSAVED;
    start.seed = 1;
    start.self = next->players[0];
    start.enemy = next->players[1];
    start.map = next->map;
    start.enemy_race = settle_race(next->enemy_race, kb, games, "opponent_race");
    start.self_race =
        settle_race(next->self_race, kb, start.self ? games : NULL, "player_played_race");
    json_object_set_new(answer, "self_race", json_text(bwkb_race_name(kb, start.self_race)));
    json_object_set_new(answer, "enemy_race", json_text(bwkb_race_name(kb, start.enemy_race)));
    if (bwkb_game_start(&next->game, kb, &start) != BWKB_OK) {
        fail_with(kb);
        return false;
    }
    bool done = true;
    for (size_t i = 0; done && i < sizeof forecasts / sizeof *forecasts; i++)
        done = json_object_set_new(answer, forecasts[i].key, forecasts[i].make(next)) == 0;
    bwkb_game_free(next->game);
    return done;
}

json_t *json_opponent(struct next_game *next)
{
    json_t *answer = json_pack("{so so}", "opponent", json_text(next->players[1]), "self",
                               json_text(next->players[0]));
    if (add_records(answer, next) && add_next_game(answer, next))
        return answer;
    json_decref(answer);
    return NULL;
}
