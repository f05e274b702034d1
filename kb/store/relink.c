#include "store/relink.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "store/combine.h"
#include "store/names.h"
#include "store/report_row.h"

struct combined_row {
    int64_t row, digest;
    bool kept;
};

struct linking {
    struct store *store;
    struct link_counts *counts;
    const struct sql_value *players;
    bool named; /* both of them */
    ARRAY(struct claim) claims;
    ARRAY(struct combined_row) combined; /* in order of rows */
    struct name_set maps;
};

static uint64_t hash_column(struct rows *rows, uint64_t seed)
{
    const char *text = rows_text(rows);
    return text ? XXH3_64bits_withSeed(text, strlen(text), seed) : 0;
}

static const char *read_map_key(struct linking *linking, struct rows *rows)
{
    const char *map = rows_text(rows);
    char key[TEXT_KEY_SIZE] = "";
    if (map)
        map_key_of(key, map);
    int32_t index = *key ? name_set_add(&linking->maps, key) : NONE;
    if (*key && index == NONE)
        rows->status = FAIL_MEMORY(rows->sql->error);
    return index == NONE ? NULL : linking->maps.texts.at[index];
}

static void read_claim(struct claim *claim, struct linking *linking, struct rows *rows)
{
    int32_t turned = rows_int(rows) != 0;
    claim->turned = turned;
    claim->part_of = rows_long(rows);
    claim->origin = (int8_t)rows_int(rows);
    int32_t author = (rows_int(rows) != 0) ^ turned;
    claim->author = (int8_t)author;
    claim->writer = hash_column(rows, origin_is_own(claim->origin) ? (uint64_t)author : 2);
    claim->identity = hash_column(rows, claim->writer);
    claim->time = rows_long(rows);
    claim->time_error = rows_int(rows);
    claim->frames = rows_int(rows);
    claim->frames_error = rows_int(rows);
    int32_t winner = rows_int(rows);
    claim->winner =
        (int8_t)(winner == 0 || winner == 1 ? winner ^ turned : clamp32(winner, BWKB_UNSET, DRAWN));
    claim->ending = (int8_t)rows_int(rows);
    claim->race[turned] = (int8_t)rows_int(rows);
    claim->race[1 - turned] = (int8_t)rows_int(rows);
    claim->event_sides = (int8_t)turn_side_bits(rows_int(rows), turned);
    claim->map = read_map_key(linking, rows);
    unsigned char hash[HASH_BYTES];
    rows_hash(rows, hash);
    claim->sequence = rows_int(rows);
    claim->digest =
        XXH3_64bits_withSeed(hash, sizeof hash, claim->digest + (uint64_t)claim->sequence);
}

static int compare_combined(const void *a, const void *b)
{
    int64_t first = ((const struct combined_row *)a)->row;
    int64_t second = ((const struct combined_row *)b)->row;
    return (first > second) - (first < second);
}

static int32_t load_claims(struct linking *linking)
{
    struct sql *sql = &linking->store->sql;
    struct rows rows = sql_query(sql, "link/reports", linking->players);
    while (rows_next(&rows)) {
        int64_t row = rows_long(&rows);
        int64_t digest = rows_long(&rows);
        if (!ARRAY_RESERVE(linking->claims, linking->claims.count + 1) ||
            !ARRAY_RESERVE(linking->combined, linking->combined.count + 1)) {
            rows.status = FAIL_MEMORY(sql->error);
        } else if (rows_int(&rows) == COMBINED_REVISION) {
            linking->combined.at[linking->combined.count++] =
                (struct combined_row){row, digest, false};
        } else {
            struct claim *claim = &linking->claims.at[linking->claims.count++];
            *claim = (struct claim){.row = row, .digest = (uint64_t)digest};
            read_claim(claim, linking, &rows);
        }
    }
    if (linking->combined.count > 1)
        qsort(linking->combined.at, (size_t)linking->combined.count, sizeof(struct combined_row),
              compare_combined);
    return rows_end(&rows);
}

static bool is_new_claim(const struct linking *linking, const struct claim *claim)
{
    return claim->row > linking->counts->last_old_report;
}

static int32_t write_doubts(struct linking *linking)
{
    struct store *store = linking->store;
    TRY(sql_run(&store->sql, "link/delete_doubts", linking->players));
    for (int32_t i = 0; i < linking->claims.count; i++) {
        const struct claim *claim = &linking->claims.at[i];
        if (claim->doubt == DOUBT_NONE)
            continue;
        int64_t other =
            claim->doubted == NONE ? BWKB_UNSET : linking->claims.at[claim->doubted].row;
        TRY(sql_run(&store->sql, "link/add_doubt",
                    SQL_WITH(sql_int("report", claim->row), sql_optional("other", other),
                             sql_int("reason", claim->doubt))));
        linking->counts->doubtful += is_new_claim(linking, claim);
    }
    return BWKB_OK;
}

static bool is_spent_checkpoint(const struct claim *claim)
{
    return claim->superseded && claim->origin == BWKB_FROM_CHECKPOINT;
}

static int compare_by_game(const void *first, const void *second)
{
    const struct claim *a = first;
    const struct claim *b = second;
    if (a->game != b->game)
        return a->game - b->game;
    if (is_spent_checkpoint(a) != is_spent_checkpoint(b))
        return is_spent_checkpoint(a) ? 1 : -1;
    if (a->superseded != b->superseded)
        return a->superseded ? 1 : -1;
    return claim_compare_trust(a, b);
}

static struct linked_game linked_game_at(const struct linking *linking, int32_t first)
{
    struct linked_game game = {.claims = &linking->claims.at[first]};
    uint64_t digest = 0;
    for (; first + game.with_spent < linking->claims.count; game.with_spent++) {
        const struct claim *claim = &game.claims[game.with_spent];
        if (claim->game != game.claims[0].game)
            break;
        if (!is_spent_checkpoint(claim)) {
            game.count++;
            digest += claim->digest + (uint64_t)claim->clock_offset;
        }
    }
    game.digest = (int64_t)(digest >> 1);
    return game;
}

/* The combined row that is still right for the game, or NULL. */
static struct combined_row *combined_row_of(const struct linking *linking, struct linked_game game)
{
    for (int32_t i = 0; i < game.count; i++) {
        if (game.claims[i].part_of != game.claims[0].part_of)
            return NULL;
    }
    struct combined_row wanted = {.row = game.claims[0].part_of};
    struct combined_row *found =
        game.count > 1 && linking->combined.count > 0
            ? bsearch(&wanted, linking->combined.at, (size_t)linking->combined.count, sizeof wanted,
                      compare_combined)
            : NULL;
    return found && found->digest == game.digest ? found : NULL;
}

static void count_game(int32_t outcomes[3], struct linking *linking, struct linked_game game)
{
    const struct claim *judge = game.claims;
    int32_t new_claims = 0;
    bool overruled = false;
    for (int32_t i = 0; i < game.with_spent; i++) {
        const struct claim *claim = &game.claims[i];
        new_claims += is_new_claim(linking, claim);
        if (i < game.count && judge->winner == BWKB_UNSET && judge->ending != BWKB_NEVER_STARTED)
            judge = claim->winner == BWKB_UNSET ? judge : claim;
    }
    for (int32_t i = 0; i < game.count; i++) {
        const struct claim *claim = &game.claims[i];
        /* A report without a verdict is corrected only by a later import. */
        bool news = claim->winner == BWKB_UNSET
                        ? is_new_claim(linking, judge) && !is_new_claim(linking, claim)
                        : is_new_claim(linking, judge) || is_new_claim(linking, claim);
        overruled |= news && claim->winner != judge->winner;
    }
    linking->counts->added += new_claims == game.with_spent;
    linking->counts->corrected += overruled;
    if (judge->winner != BWKB_UNSET && judge->ending != BWKB_NEVER_STARTED)
        outcomes[judge->winner]++;
}

static int32_t delete_report_row(struct store *store, int64_t row)
{
    return sql_run(&store->sql, "report/delete", SQL_WITH(sql_int("report", row)));
}

static int32_t write_games(int32_t outcomes[3], struct linking *linking)
{
    struct linked_game game = {0};
    for (int32_t i = 0; i < linking->claims.count; i += game.with_spent) {
        game = linked_game_at(linking, i);
        count_game(outcomes, linking, game);
        struct combined_row *combined = combined_row_of(linking, game);
        if (combined)
            combined->kept = true;
        for (int32_t spent = game.count; spent < game.with_spent; spent++)
            TRY(delete_report_row(linking->store, game.claims[spent].row));
    }
    for (int32_t i = 0; i < linking->combined.count; i++) {
        if (!linking->combined.at[i].kept)
            TRY(delete_report_row(linking->store, linking->combined.at[i].row));
    }
    for (int32_t i = 0; i < linking->claims.count; i += game.with_spent) {
        game = linked_game_at(linking, i);
        if (game.count > 1 && !combined_row_of(linking, game))
            TRY(write_combined(linking->store, game));
    }
    return BWKB_OK;
}

static int32_t run_linking(int32_t outcomes[3], struct linking *linking)
{
    TRY(load_claims(linking));
    if (!match_claims(linking->claims.at, linking->claims.count, linking->named))
        return FAIL_MEMORY(linking->store->sql.error);
    TRY(write_doubts(linking));
    if (linking->claims.count > 1)
        qsort(linking->claims.at, (size_t)linking->claims.count, sizeof(struct claim),
              compare_by_game);
    return write_games(outcomes, linking);
}

int32_t relink_players(int32_t outcomes[3], struct link_counts *counts, struct store *store,
                       const char *const players[2])
{
    struct linking linking = {
        .store = store,
        .counts = counts,
        .players = SQL_WITH(sql_text("player", players[0]), sql_text("opponent", players[1])),
        .named = *players[0] && *players[1]};
    int32_t status = run_linking(outcomes, &linking);
    free(linking.claims.at);
    free(linking.combined.at);
    name_set_free(&linking.maps);
    return status;
}
