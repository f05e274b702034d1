/* Choosing the games of a history. */
#include <stdlib.h>

#include "store/order.h"
#include "store/past_loader.h"

struct past_candidate {
    struct listed listed; /* first, for listed_compare() */
    struct past_game game;
    int32_t opening; /* a name */
    int32_t layer;
};

struct past_search {
    struct store *store;
    struct loaded_history *loaded;
    const char *player, *opponent; /* their main names */
    ARRAY(struct past_candidate) candidates;
    struct name_set maps;     /* as spelled, */
    ARRAY(int32_t) map_names; /* and the name of each in the history */
    struct arena arena;
};

/* Layer 0 is the store itself, which alone is asked about this opponent. */
static struct store *layer_at(const struct past_search *search, int32_t layer)
{
    return layer ? search->store->layers[layer - 1] : search->store;
}

#define PAST_COLUMNS                                                                               \
    "SELECT " LISTED_COLUMNS(                                                                      \
        "v.id") ", s.opponent, s.player = ?1, "                                                    \
                "s.opponent = ?2 AND r.origin <> 6, r.map, iif(s.side, r.version1, r.version0), "  \
                "iif(s.side, r.opening1, r.opening0), iif(s.side, r.race1, r.race0), "             \
                "iif(s.side, r.race0, r.race1), v.enemy_race, r.winner, r.ending, r.culprit <> "   \
                "s.side, "                                                                         \
                "r.frames, v.orders, v.watched "

/* A game is not part of its own history. */
#define PAST_GAME                                                                                  \
    "+r.id > ?4 AND r.part_of IS NULL AND r.ending <> 4 AND (r.key <> ?3 OR r.format <> 'bwkb') "

/* What the bot saw goes before the enemy's orders, as it holds the bot's choices. */
#define OWN_PAST                                                                                   \
    PAST_COLUMNS                                                                                   \
    "FROM seat s CROSS JOIN report r ON r.pair = s.pair "                                          \
    "LEFT JOIN viewpoint v ON v.id = (SELECT id FROM viewpoint WHERE r.event_sides > 0 "           \
    "AND game = r.id AND game_side = s.side ORDER BY orders) "                                     \
    "WHERE s.player = ?1 AND r.origin <> 6 AND " PAST_GAME                                         \
    "AND (s.player <> s.opponent OR s.side = r.first_side OR v.id IS NOT NULL "                    \
    "OR iif(s.side, r.opening1, r.opening0) IS NOT NULL) "

/* Here the enemy's orders go first, as they tell more. */
#define ENEMY_PAST                                                                                 \
    "WHERE v.watched IS NOT NULL AND v.thinned < 3 AND " PAST_GAME                                 \
    "AND (v.orders OR NOT EXISTS (SELECT 1 FROM "                                                  \
    "viewpoint WHERE game = v.game AND game_side = v.game_side AND orders = 1)) "

static int32_t name_of_map(struct past_search *search, struct rows *rows, const char *map)
{
    if (!map || !*map)
        return NONE;
    int32_t known = search->map_names.count;
    int32_t index =
        ARRAY_RESERVE(search->map_names, known + 1) ? name_set_add(&search->maps, map) : NONE;
    if (index == NONE)
        rows->status = FAIL_MEMORY(rows->sql->error);
    else if (index == known)
        rows->status = alias_resolve(&map, search->store, BWKB_ALIAS_MAP, map, &search->arena);
    if (rows->status != BWKB_OK)
        return NONE;
    if (index == known) {
        char key[TEXT_KEY_SIZE];
        map_key_of(key, map);
        search->map_names.at[search->map_names.count++] =
            past_name(search->loaded, rows, *key ? key : map);
    }
    return search->map_names.at[index];
}

static int32_t read_past_race(const struct facts *facts, struct rows *rows)
{
    int32_t race = rows_int(rows);
    return facts_is_race(facts, race) || race == BWKB_RANDOM ? race : BWKB_UNKNOWN_RACE;
}

static void read_candidate(struct past_candidate *out, struct past_search *search,
                           struct rows *rows)
{
    const struct facts *facts = search->store->facts;
    *out = (struct past_candidate){.listed = listed_read(rows)};
    struct past_game *game = &out->game;
    game->opponent = past_name(search->loaded, rows, rows_text(rows));
    game->ours = rows_int(rows) > 0;
    game->same_opponent = rows_int(rows) > 0;
    if (rows->status != BWKB_OK)
        return;
    game->map = name_of_map(search, rows, rows_text(rows));
    game->version = past_name(search->loaded, rows, rows_text(rows));
    out->opening = past_name(search->loaded, rows, rows_text(rows));
    game->self_race = read_past_race(facts, rows);
    game->enemy_race = read_past_race(facts, rows);
    int32_t played = rows_int(rows);
    game->played_race = facts_is_race(facts, played) ? played : game->enemy_race;
    game->result = result_for_side(rows_int(rows), out->listed.side);
    game->ending = rows_int(rows);
    game->culprit = rows_int(rows);
    game->frames = clamp32(rows_int(rows), BWKB_UNSET, BWKB_MAX_FRAME);
    game->orders = rows_int(rows) > 0;
    game->watched = clamp32(rows_int(rows), BWKB_UNSET, BWKB_MAX_FRAME);
}

static void sort_candidates(struct past_search *search, int32_t first)
{
    if (search->candidates.count > first)
        qsort(search->candidates.at + first, (size_t)(search->candidates.count - first),
              sizeof(struct past_candidate), listed_compare);
}

static int32_t add_candidates(struct past_search *search, int32_t layer, struct rows rows)
{
    while (rows_next(&rows)) {
        struct past_candidate *candidate = ARRAY_ADD(search->candidates);
        if (candidate) {
            read_candidate(candidate, search, &rows);
            candidate->layer = layer;
        } else {
            rows.status = FAIL_MEMORY(rows.sql->error);
        }
    }
    return rows_end(&rows);
}

/* Brings the copies of a game together, the best first. */
static int compare_copies(const void *first, const void *second)
{
    const struct past_candidate *a = first;
    const struct past_candidate *b = second;
    ORDER_BY(a->listed.hash, b->listed.hash);
    ORDER_BY(a->listed.side, b->listed.side);
    ORDER_BY(a->game.result == BWKB_NO_RESULT, b->game.result == BWKB_NO_RESULT);
    ORDER_BY(a->layer, b->layer);
    return 0;
}

static void drop_copies(struct past_search *search, int32_t first)
{
    struct past_candidate *at = search->candidates.at;
    if (!search->store->layer_count || search->candidates.count == first)
        return;
    qsort(at + first, (size_t)(search->candidates.count - first), sizeof *at, compare_copies);
    int32_t last = first;
    for (int32_t i = first + 1; i < search->candidates.count; i++) {
        if (at[i].listed.hash != at[last].listed.hash || at[i].listed.side != at[last].listed.side)
            at[++last] = at[i];
    }
    search->candidates.count = last + 1;
}

/* Keeps the newest `most` of the candidates from `first` on. */
static void keep_newest(struct past_search *search, int32_t first, int32_t most)
{
    drop_copies(search, first);
    int32_t extra = search->candidates.count - first - most;
    if (extra > 0 && search->candidates.at) {
        struct past_candidate *added = search->candidates.at + first;
        sort_candidates(search, first);
        memmove(added, added + extra, (size_t)most * sizeof *added);
        search->candidates.count -= extra;
    }
}

static int32_t query_past(struct past_search *search, int32_t layer, const char *text)
{
    struct store *store = layer_at(search, layer);
    return add_candidates(search, layer,
                          sql_query(&store->sql, text, "tttl", search->player, search->opponent,
                                    search->loaded->start->id, store->rows_passed_over));
}

/* Against others, a bare result teaches nothing about an option. */
#define OWN_OTHERS "AND s.opponent <> ?2 AND " TELLING_REPORT

/* The index alone gives a time after which there are usually enough games, though each can have
 * several reports. Only if there are not are all of them read. */
static int32_t find_games_against_others(struct past_search *search, int32_t layer)
{
    if (layer_at(search, layer)->rows_passed_over) /* There are few to read. */
        return query_past(search, layer, OWN_PAST OWN_OTHERS);
    int32_t first = search->candidates.count;
    TRY(query_past(search, layer,
                   OWN_PAST OWN_OTHERS
                   " AND r.time >= (SELECT r.time FROM seat s CROSS JOIN report r "
                   "ON r.pair = s.pair WHERE s.player = ?1 " OWN_OTHERS
                   " ORDER BY r.time DESC LIMIT 1 OFFSET 6000)"));
    if (search->candidates.count - first >= HISTORY_OWN_OTHERS)
        return BWKB_OK;
    search->candidates.count = first;
    return query_past(search, layer, OWN_PAST OWN_OTHERS);
}

static int32_t find_own_games(struct past_search *search)
{
    TRY(query_past(search, 0, OWN_PAST "AND s.opponent = ?2"));
    keep_newest(search, 0, HISTORY_OWN_GAMES);
    int32_t first = search->candidates.count;
    for (int32_t layer = 0; layer <= search->store->layer_count; layer++)
        TRY(find_games_against_others(search, layer));
    keep_newest(search, first, HISTORY_OWN_OTHERS);
    return past_load_tallies(search->loaded, search->store, search->player);
}

static int32_t find_matchup_games(struct past_search *search, int32_t race, int32_t most)
{
    const bwkb_start *start = search->loaded->start;
    bool settled = facts_is_race(search->store->facts, start->self_race);
    int32_t first = search->candidates.count;
    for (int32_t layer = 0; layer <= search->store->layer_count; layer++) {
        struct rows rows = sql_query(
            &layer_at(search, layer)->sql,
            PAST_COLUMNS "FROM viewpoint v INDEXED BY viewpoint_matchup "
                         "CROSS JOIN report r ON r.id = v.game "
                         "CROSS JOIN seat s ON s.pair = r.pair AND s.side = v.game_side " ENEMY_PAST
                         "AND (s.opponent <> ?2 OR r.origin = 6) AND v.enemy_race = ?5 "
                         "AND (?6 IS NULL OR v.self_race = ?6 OR v.self_race >= 6) "
                         "ORDER BY v.recency DESC LIMIT ?7",
            "tttliIi", search->player, search->opponent, start->id,
            layer_at(search, layer)->rows_passed_over, race,
            settled ? start->self_race : BWKB_UNSET, most);
        TRY(add_candidates(search, layer, rows));
    }
    keep_newest(search, first, most);
    return BWKB_OK;
}

static int32_t find_enemy_games(struct past_search *search)
{
    const struct facts *facts = search->store->facts;
    TRY(query_past(search, 0,
                   PAST_COLUMNS
                   "FROM seat s CROSS JOIN report r ON r.pair = s.pair "
                   "CROSS JOIN viewpoint v ON v.game = r.id AND v.game_side = s.side " ENEMY_PAST
                   "AND s.opponent = ?2 AND r.origin <> 6 AND r.event_sides > 0"));
    keep_newest(search, 0, HISTORY_OPPONENT_GAMES);
    int32_t declared = search->loaded->start->enemy_race;
    if (facts_is_race(facts, declared))
        return find_matchup_games(search, declared, HISTORY_MATCHUP_GAMES);
    int32_t races = 0;
    for (int32_t race = 0; race < FACTS_RACES; race++)
        races += facts_is_race(facts, race);
    for (int32_t race = 0; race < FACTS_RACES; race++) {
        if (facts_is_race(facts, race))
            TRY(find_matchup_games(search, race, HISTORY_MATCHUP_GAMES / max32(races, 1)));
    }
    return BWKB_OK;
}

static int32_t name_present_game(struct past_search *search)
{
    struct loaded_history *loaded = search->loaded;
    const bwkb_start *start = loaded->start;
    struct store *store = search->store;
    TRY(alias_resolve(&search->player, store, BWKB_ALIAS_PLAYER, start->self, &search->arena));
    TRY(alias_resolve(&search->opponent, store, BWKB_ALIAS_PLAYER, start->enemy, &search->arena));
    struct rows outcome = {.sql = &store->sql};
    loaded->history.map = name_of_map(search, &outcome, start->map);
    loaded->history.opponent = past_name(loaded, &outcome, search->opponent);
    loaded->history.version =
        past_name(loaded, &outcome, start->version && *start->version ? start->version : NULL);
    return outcome.status;
}

static int32_t search_past(struct past_search *search)
{
    struct loaded_history *loaded = search->loaded;
    struct history *history = &loaded->history;
    TRY(name_present_game(search));
    TRY(loaded->kind == PAST_OWN ? find_own_games(search) : find_enemy_games(search));
    drop_copies(search, 0);
    sort_candidates(search, 0);
    if (!ARRAY_RESERVE(history->games, search->candidates.count))
        return FAIL_MEMORY(search->store->sql.error);
    for (int32_t i = 0; i < search->candidates.count; i++) {
        struct past_candidate *candidate = &search->candidates.at[i];
        TRY(past_load_details(&candidate->game, loaded, layer_at(search, candidate->layer),
                              candidate->listed.viewpoint, candidate->opening));
        history->games.at[history->games.count++] = candidate->game;
    }
    history->names.at = loaded->names.texts.at;
    history->names.count = loaded->names.texts.count;
    return BWKB_OK;
}

static int32_t read_past(struct loaded_history *loaded, struct store *store)
{
    struct past_search search = {.store = store, .loaded = loaded};
    TRY(store_read_begin(store));
    int32_t status = store_read_end(store, search_past(&search));
    free(search.candidates.at);
    free(search.map_names.at);
    name_set_free(&search.maps);
    arena_free(&search.arena);
    return status;
}

static void free_past(struct loaded_history *loaded)
{
    free(loaded->history.games.at);
    free(loaded->history.choices.at);
    free(loaded->history.uses.at);
    free(loaded->history.rules.at);
    free(loaded->history.timings.at);
    free(loaded->history.bases.at);
    free(loaded->history.tallies.at);
    name_set_free(&loaded->names);
    free(loaded);
}

int32_t past_load(const struct history **out, struct store *store, const bwkb_start *start,
                  enum past_kind kind)
{
    struct loaded_history *loaded = store->histories;
    while (loaded && (loaded->start != start || loaded->kind != kind))
        loaded = loaded->next;
    if (!loaded) {
        loaded = malloc(sizeof *loaded);
        if (!loaded)
            return FAIL_MEMORY(store->sql.error);
        *loaded = (struct loaded_history){.start = start, .kind = kind, .next = store->histories};
        int32_t status = read_past(loaded, store);
        if (status != BWKB_OK) {
            free_past(loaded);
            return status;
        }
        store->histories = loaded;
    }
    *out = &loaded->history;
    return BWKB_OK;
}

void past_forget(struct store *store, const bwkb_start *start)
{
    struct loaded_history **link = &store->histories;
    while (*link) {
        struct loaded_history *loaded = *link;
        if (loaded->start == start) {
            *link = loaded->next;
            free_past(loaded);
        } else {
            link = &loaded->next;
        }
    }
}
