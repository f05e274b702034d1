#include "store/history.h"

#include <stdlib.h>

#include "store/alias.h"
#include "store/order.h"
#include "store/select.h"

struct past_candidate {
    struct listed listed; /* first, for listed_compare() */
    struct past_game game;
    int32_t opening; /* a name */
    int32_t source;
};

struct past_search {
    const struct history_source *sources;
    int32_t source_count;
    struct store *store; /* of the first source */
    const bwkb_start *start;
    struct loaded_history *loaded;
    const char *player, *opponent; /* their main names */
    struct name_set players;       /* just `player` */
    struct name_set opponents;     /* every name of the opponent */
    ARRAY(int64_t) times;
    int64_t *newest; /* of those, in each source; INT64_MIN if it has none */
    ARRAY(struct past_candidate) candidates;
    struct name_set maps;     /* as spelled, */
    ARRAY(int32_t) map_names; /* and the name of each in the history */
    struct arena arena;
};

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

static const struct name_set *own_names_in(const struct past_search *search, int32_t source)
{
    const struct name_set *names = search->sources[source].own_names;
    return names ? names : &search->players;
}

static void read_candidate(struct past_candidate *out, struct past_search *search, int32_t source,
                           struct rows *rows)
{
    const struct facts *facts = search->store->facts;
    *out = (struct past_candidate){.listed = listed_read(rows), .source = source};
    struct past_game *game = &out->game;
    const char *opponent = rows_text(rows);
    bool has_its_name = name_set_has(&search->opponents, opponent);
    game->opponent = past_name(search->loaded, rows, has_its_name ? search->opponent : opponent);
    game->ours = name_set_has(own_names_in(search, source), rows_text(rows));
    game->same_opponent = rows_int(rows) > 0 && has_its_name;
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

/* A kind of games. `times` gives their times from an index alone, so that of all the sources only
 * the newest games need to be read. */
struct past_kind {
    const char *games, *times; /* statements */
    bool is_own, is_against_opponent;
    int32_t most, enemy_race;
};

static int32_t add_times(struct past_search *search, int32_t source, struct rows rows)
{
    int64_t *time = NULL;
    while (rows_next(&rows) && (time = ROWS_ADD(search->times, &rows))) {
        *time = rows_long(&rows);
        search->newest[source] = *time > search->newest[source] ? *time : search->newest[source];
    }
    return rows_end(&rows);
}

static int32_t add_candidates(struct past_search *search, const struct past_kind *kind,
                              int32_t source, struct rows rows)
{
    struct past_candidate *candidate = NULL;
    while (rows_next(&rows) && (candidate = ROWS_ADD(search->candidates, &rows))) {
        read_candidate(candidate, search, source, &rows);
        /* A source may know the opponent by an alias. */
        search->candidates.count -= candidate->game.same_opponent && !kind->is_against_opponent;
    }
    return rows_end(&rows);
}

/* Runs one of the kind's two statements in every source, for each name that it can be under. */
static int32_t ask_sources(struct past_search *search, const struct past_kind *kind,
                           const char *file, int64_t since)
{
    const bwkb_start *start = search->start;
    bool knows_race = facts_is_race(search->store->facts, start->self_race);
    bool by_player = kind->is_own && !(kind->is_against_opponent && file == kind->times);
    int32_t opponents = kind->is_against_opponent ? search->opponents.texts.count : 1;
    bool has_bare_results = kind->is_own && kind->is_against_opponent; /* which `times` omits */
    for (int32_t source = 0; source < search->source_count; source++) {
        /* Preparing `games` costs more than all else that is asked of a small file. */
        if (file == kind->games && search->newest[source] < (has_bare_results ? BWKB_UNSET : since))
            continue;
        const struct name_set *players = own_names_in(search, source);
        for (int32_t i = 0; i < opponents * (by_player ? players->texts.count : 1); i++) {
            struct rows rows = sql_query(
                &search->sources[source].store->sql, file,
                SQL_WITH(sql_text("player", players->texts.at[i / opponents]),
                         sql_text("opponent", search->opponents.texts.at[i % opponents]),
                         sql_text("key", start->id), sql_optional("since", since),
                         sql_int("most", kind->most), sql_int("enemy_race", kind->enemy_race),
                         sql_optional("self_race", knows_race ? start->self_race : BWKB_UNSET)));
            TRY(file == kind->times ? add_times(search, source, rows)
                                    : add_candidates(search, kind, source, rows));
        }
    }
    return BWKB_OK;
}

/* Brings the copies of a game together, the best first. */
static int compare_copies(const void *first, const void *second)
{
    const struct past_candidate *a = first;
    const struct past_candidate *b = second;
    ORDER_BY(a->listed.hash, b->listed.hash);
    ORDER_BY(a->listed.side, b->listed.side);
    ORDER_BY(a->game.result == BWKB_NO_RESULT, b->game.result == BWKB_NO_RESULT);
    ORDER_BY(a->source, b->source);
    return 0;
}

static void drop_copies(struct past_search *search, int32_t first)
{
    struct past_candidate *at = search->candidates.at;
    if (search->candidates.count == first)
        return;
    qsort(at + first, (size_t)(search->candidates.count - first), sizeof *at, compare_copies);
    int32_t last = first;
    for (int32_t i = first + 1; i < search->candidates.count; i++) {
        if (at[i].listed.hash != at[last].listed.hash || at[i].listed.side != at[last].listed.side)
            at[++last] = at[i];
    }
    search->candidates.count = last + 1;
}

static int compare_newest_first(const void *first, const void *second)
{
    ORDER_BY(*(const int64_t *)second, *(const int64_t *)first);
    return 0;
}

/* A game can have several reports, so the search goes further back until it has enough. */
static int32_t find_newest(struct past_search *search, struct past_kind kind)
{
    int32_t first = search->candidates.count;
    search->times.count = 0;
    search->newest = arena_alloc(&search->arena, (size_t)search->source_count, sizeof(int64_t));
    if (!search->newest)
        return FAIL_MEMORY(search->store->sql.error);
    for (int32_t i = 0; i < search->source_count; i++)
        search->newest[i] = INT64_MIN;
    TRY(ask_sources(search, &kind, kind.times, BWKB_UNSET));
    if (search->times.count > kind.most)
        qsort(search->times.at, (size_t)search->times.count, sizeof(int64_t), compare_newest_first);
    int32_t extra = -1;
    int64_t since = 0;
    for (int64_t place = kind.most + kind.most / 8; extra < 0 && since >= 0; place *= 2) {
        since = place < search->times.count ? search->times.at[place] : BWKB_UNSET;
        search->candidates.count = first;
        TRY(ask_sources(search, &kind, kind.games, since));
        drop_copies(search, first);
        extra = search->candidates.count - first - kind.most;
    }
    if (extra > 0 && search->candidates.at) {
        struct past_candidate *added = search->candidates.at + first;
        sort_candidates(search, first);
        memmove(added, added + extra, (size_t)kind.most * sizeof *added);
        search->candidates.count -= extra;
    }
    return BWKB_OK;
}

static int32_t find_own_games(struct past_search *search)
{
    TRY(find_newest(search, (struct past_kind){.games = "history/own_against_opponent",
                                               .times = "history/times_against_opponent",
                                               .is_own = true,
                                               .is_against_opponent = true,
                                               .most = HISTORY_OWN_GAMES}));
    TRY(find_newest(search, (struct past_kind){.games = "history/own_against_others",
                                               .times = "history/times_against_others",
                                               .is_own = true,
                                               .most = HISTORY_OWN_OTHERS}));
    const struct name_set *players = own_names_in(search, 0);
    for (int32_t i = 0; i < players->texts.count; i++)
        TRY(past_load_tallies(search->loaded, search->store, players->texts.at[i]));
    return BWKB_OK;
}

static int32_t find_matchup_games(struct past_search *search, int32_t race, int32_t most)
{
    return find_newest(search, (struct past_kind){.games = "history/games_of_matchup",
                                                  .times = "history/times_of_matchup",
                                                  .most = most,
                                                  .enemy_race = race});
}

static int32_t find_enemy_games(struct past_search *search)
{
    const struct facts *facts = search->store->facts;
    TRY(find_newest(search, (struct past_kind){.games = "history/games_of_opponent",
                                               .times = "history/times_against_opponent",
                                               .is_against_opponent = true,
                                               .most = HISTORY_OPPONENT_GAMES}));
    int32_t declared = search->start->enemy_race;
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
    const bwkb_start *start = search->start;
    struct store *store = search->store;
    TRY(alias_resolve(&search->player, store, BWKB_ALIAS_PLAYER, start->self, &search->arena));
    TRY(alias_resolve(&search->opponent, store, BWKB_ALIAS_PLAYER, start->enemy, &search->arena));
    if (name_set_add(&search->players, search->player) == NONE ||
        name_set_add(&search->opponents, search->opponent) == NONE)
        return FAIL_MEMORY(store->sql.error);
    TRY(alias_names_of(&search->opponents, store, search->opponent));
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
    TRY(loaded->is_own ? find_own_games(search) : find_enemy_games(search));
    sort_candidates(search, 0);
    if (!ARRAY_RESERVE(history->games, search->candidates.count))
        return FAIL_MEMORY(search->store->sql.error);
    for (int32_t i = 0; i < search->candidates.count; i++) {
        struct past_candidate *candidate = &search->candidates.at[i];
        TRY(past_load_details(&candidate->game, loaded, search->sources[candidate->source].store,
                              candidate->listed.viewpoint, candidate->opening));
        history->games.at[history->games.count++] = candidate->game;
    }
    history->names.at = loaded->names.texts.at;
    history->names.count = loaded->names.texts.count;
    return BWKB_OK;
}

static int32_t load_history(struct loaded_history *loaded, const struct history_source *sources,
                            int32_t source_count, const bwkb_start *start)
{
    struct past_search search = {.sources = sources,
                                 .source_count = source_count,
                                 .store = sources[0].store,
                                 .start = start,
                                 .loaded = loaded};
    TRY(store_read_begin(search.store));
    int32_t status = store_read_end(search.store, search_past(&search));
    free(search.candidates.at);
    free(search.map_names.at);
    free(search.times.at);
    name_set_free(&search.players);
    name_set_free(&search.opponents);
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
    free(loaded->history.values.at);
    free(loaded->history.tallies.at);
    name_set_free(&loaded->names);
}

int32_t histories_load(struct histories *out, const struct history_source *sources,
                       int32_t source_count, const bwkb_start *start)
{
    out->own.is_own = true;
    int32_t status = load_history(&out->own, sources, source_count, start);
    if (status == BWKB_OK)
        status = load_history(&out->enemy, sources, source_count, start);
    if (status != BWKB_OK)
        histories_free(out);
    return status;
}

void histories_free(struct histories *histories)
{
    free_past(&histories->own);
    free_past(&histories->enemy);
    memset(histories, 0, sizeof *histories);
}
